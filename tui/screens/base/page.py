"""What every full screen has: a top bar, a footer, and a way to do slow work."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen

from tui.keys import key
from tui.styled import Text, joined, muted, styled
from tui.widgets.bars import KeyBar, TopBar
from tui.widgets.text import Bilingual

if TYPE_CHECKING:
    from tui.app import LearnerApp

# From each size on, a page has that class.
_WIDTHS = [(0, "narrow"), (110, "wide"), (160, "vast")]
_HEIGHTS = [(0, "low"), (44, "high")]


class Page(Bilingual, Screen[None]):
    app: "LearnerApp"
    BINDINGS: ClassVar[list[BindingType]] = [key("escape", "back", "back")]
    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS
    place: Text = ""

    def compose(self) -> ComposeResult:
        # Textual adds these only after the first layout, and then styles every widget again.
        for steps, size in zip((_WIDTHS, _HEIGHTS), self.app.size, strict=True):
            self.add_class(max(step for step in steps if step[0] <= size)[1])
        yield TopBar()
        with Horizontal():
            with Vertical(id="body"):
                yield from self.body()
            yield from self.beside()
        yield KeyBar()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def beside(self) -> ComposeResult:
        yield from ()

    def status(self) -> Text:
        return ""

    def progress_changed(self) -> None:
        """Called when the page comes into view, and after any save or outside edit."""

    def panel_changed(self) -> None:
        """Called when the page comes into view, and when the learner has news."""

    def on_screen_resume(self) -> None:
        self.progress_changed()
        self.panel_changed()
        self.show_place()

    def on_screen_suspend(self) -> None:
        if self not in self.app.screen_stack:  # now, while the widgets that its jobs use still exist
            self.workers.cancel_node(self)

    def show_place(self) -> None:
        name = self.app.session.overview.name if self.app.session else self.app.title
        trail = [styled("◆ ", name, style="bold $text-primary"), self.place and muted("›"), self.place]
        self.query_one(TopBar).show(joined(" ", trail), self.status())

    def do(self, job: Callable[[], Awaitable[object]], group: str | None = None) -> None:
        """Run `job` without holding up the keyboard. A later job in the same `group` replaces it."""

        async def work() -> None:
            if self in self.app.screen_stack:
                await self.app.reporting(job)

        self.run_worker(work, group=group or "default", exclusive=group is not None)  # type: ignore[arg-type]

    def action_back(self) -> None:
        if self.is_mounted and self.app.screen is self:
            self.app.pop_screen()
