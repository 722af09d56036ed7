"""The one-line strips: where you are, the tabs, the work under way, and the keys that apply."""

import contextlib
import time
from collections.abc import Iterator

from textual.content import Content
from textual.message import Message

from coachkit.phrases import say
from tui.keys import ActiveKey, active_keys, key_name
from tui.styled import KEY, Styled, Text, clickable, content, fitted, joined, muted, styled
from tui.widgets.text import Drawing

_SPINNER = ("●··", "·●·", "··●", "·●·")  # older Windows fonts have no braille


def key_hint(pressed: str, label: Text) -> Styled:
    """A key with what it does. A click presses it."""
    hint = styled(styled(key_name(pressed, short=True), style=KEY), " ", label)
    return clickable(hint, f"app.simulate_key({pressed!r})")


class Ends(Drawing):
    """One text at each end of a line. The left one is cut to fit."""

    _left: Text = ""
    _right: Text = ""

    def show(self, left: Text, right: Text) -> None:
        self._left, self._right = left, right
        self.refresh()

    def draw(self, width: int) -> list[Content]:
        right = content(self._right, self.lang)
        return [fitted(content(self._left, self.lang), width - right.cell_length - 2) + "  " + right]


class TopBar(Ends):
    DEFAULT_CSS = "TopBar { dock: top; height: 1; padding: 0 1; background: $panel; }"


class KeyBar(Drawing):
    """The footer. Where room is short the app's own keys go first; help and the way back stay."""

    DEFAULT_CSS = "KeyBar { dock: bottom; height: 1; padding: 0 1; background: $panel; }"
    ALLOW_SELECT = False

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda screen: self.refresh())

    def draw(self, width: int) -> list[Content]:
        keys = [active for active in active_keys(self.screen) if active.in_footer]
        local = [active for active in keys if active.node is not self.app]
        everywhere = [active for active in keys if active.node is self.app]
        while True:
            left, right = self._strip(local), self._strip(everywhere)
            gap = width - left.cell_length - right.cell_length
            if gap >= 2 or not local:
                return [left + " " * gap + right]
            if len(everywhere) > 1:
                everywhere.pop()
            else:
                local.pop(-2 if len(local) > 1 and "escape" in local[-1].keys else -1)

    def _strip(self, keys: list[ActiveKey]) -> Content:
        return joined("  ", (key_hint(active.keys[0], active.label) for active in keys))[self.lang]


class TabBar(Drawing):
    DEFAULT_CSS = "TabBar { height: 1; }"
    ALLOW_SELECT = False

    class Changed(Message):
        pass

    def __init__(self, **tabs: Text) -> None:
        super().__init__()
        self.tabs = tabs
        self.current = next(iter(tabs))

    def offer(self, **tabs: Text) -> None:
        self.tabs = tabs
        self.action_choose(self.current if self.current in tabs else next(iter(tabs)))

    def move(self, step: int) -> None:
        names = list(self.tabs)
        self.action_choose(names[(names.index(self.current) + step) % len(names)])

    def action_choose(self, name: str) -> None:
        self.current = name
        self.refresh()
        self.post_message(self.Changed())

    def draw(self, width: int) -> list[Content]:
        def tab(name: str, title: Text) -> Styled:
            if name == self.current:
                return styled(" ", title, " ", style="bold reverse $text-primary")
            return clickable(muted(" ", title, " "), f"choose({name!r})")

        return [joined(" ", (tab(name, title) for name, title in self.tabs.items()))[self.lang]]


class Activity(Drawing):
    """Shown while something is under way: what it is, for how long, and how to stop it."""

    DEFAULT_CSS = "Activity { height: 1; display: none; }"
    _doing: Text = ""
    _since = 0.0

    def start(self, doing: Text) -> None:
        if not self.display:
            self.restart_clock()
        self._doing, self.display, self.auto_refresh = doing, True, 0.2
        self.refresh()

    @contextlib.contextmanager
    def during(self, doing: Text) -> Iterator[None]:
        self.start(doing)
        try:
            yield
        finally:
            self.stop()

    def restart_clock(self) -> None:
        self._since = time.monotonic()

    def stop(self) -> None:
        self.display, self.auto_refresh = False, None

    def draw(self, width: int) -> list[Content]:
        seconds = time.monotonic() - self._since
        spinner = styled(_SPINNER[int(seconds * 5) % len(_SPINNER)], style="$text-primary")
        waited = muted(say("app.seconds", count=int(seconds))) if seconds >= 2 else ""
        line = joined(
            "  ", [styled(spinner, " ", self._doing), waited, key_hint("escape", say("keys.cancel"))]
        )
        return [line[self.lang]]
