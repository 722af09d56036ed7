"""The side panel: what the learner notices while you are interviewed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.message import Message

from coachkit.phrases import Phrase, say
from learner.labels import factor_label, state_label, type_label
from learner.live import Card, PanelState
from tui.keys import key
from tui.styled import Styled, bold, joined, muted, styled
from tui.widgets.charts import Bar, Bars
from tui.widgets.listing import Listing, Row
from tui.widgets.text import Items, Words

_SIGNALS_SHOWN = 5
_SYMBOLS = {"accepted": "✓", "saved": "✓", "dismissed": "✗"}


def factor_bars(card: Card) -> list[Bar]:
    return [
        Bar(muted(factor_label(name)), value, "$text-primary", f"{value:.2f}")
        for name, value in card.factors.items()
    ]


def card_facts(card: Card) -> Styled:
    fate = say("panel.will_save" if card.over_threshold else "panel.too_low")
    state = fate if card.state == "pending" else state_label(card.state)
    return joined(" · ", [say("panel.quality", quality=card.quality), state])


class LearnerPanel(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    LearnerPanel { width: 42; max-width: 55%; padding: 0 1 0 2; background: $surface; display: none; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("a", "want('accept')", "accept"),
        key("e", "want('edit')", "edit"),
        key("d", "want('dismiss')", "dismiss"),
        key("escape", "leave", "back"),
    ]

    @dataclass
    class Wanted(Message):
        card: Card
        action: str

    class Left(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._cards: dict[str, Card] = {}

    def compose(self) -> ComposeResult:
        yield Words(say("panel.title"), classes="heading")
        yield Words(muted(say("panel.about")), id="about")
        yield Items(id="troubles", classes="spaced")
        yield Words(id="cards-title", classes="spaced")
        yield Listing()
        yield Words(id="factors-title", classes="spaced")
        yield Bars()
        yield Words(id="signals-title", classes="spaced")
        yield Items(id="signals")

    def show(self, state: PanelState | None, failure: Phrase | None, hidden: Callable[[Card], bool]) -> None:
        signals, cards = (state.signals, state.candidates) if state else ([], [])
        troubles = [*(state.warnings if state else []), *([failure] if failure else [])]
        self._cards = {card.key: card for card in cards if not hidden(card)}
        rows = [self._row(card) for card in reversed(self._cards.values())]
        if veiled := len(cards) - len(self._cards):
            rows.append(
                Row(None, [muted("…"), muted(say("panel.hidden", count=veiled))], say("panel.why_hidden"))
            )
        self.query_one("#about").display = not (signals or cards)
        self.query_one("#troubles", Items).show(
            *((styled("!", style="$text-error"), text) for text in troubles)
        )
        self.query_one("#signals-title", Words).show(bold(say("panel.signals")) if signals else "")
        self.query_one("#signals", Items).show(*((muted("·"), one.text) for one in signals[-_SIGNALS_SHOWN:]))
        self.query_one("#cards-title", Words).show(bold(say("panel.candidates")) if cards else "")
        listing = self.query_one(Listing)
        listing.display, listing.disabled = bool(rows), not self._cards
        listing.show(rows)

    def enter(self) -> None:
        if self._cards:
            self.query_one(Listing).enter()

    def action_want(self, action: str) -> None:
        if card := self._current:
            self.post_message(self.Wanted(card, action))

    def action_leave(self) -> None:
        self.post_message(self.Left())

    @on(Listing.Chosen)
    def _chosen(self, event: Listing.Chosen) -> None:
        event.stop()
        self.action_want("open")

    @on(Listing.Moved)
    def _moved(self, event: Listing.Moved) -> None:
        event.stop()
        card = self._current
        self.query_one("#factors-title", Words).show(bold(say("panel.factors")) if card else "")
        bars = self.query_one(Bars)
        bars.display = card is not None
        bars.show(factor_bars(card) if card else [])

    @property
    def _current(self) -> Card | None:
        return self._cards.get(self.query_one(Listing).current or "")

    def _row(self, card: Card) -> Row:
        symbol = styled(_SYMBOLS.get(card.state, "◆" if card.over_threshold else "◇"), style="$text-accent")
        note = styled(styled(Phrase.same(card.title), style="$foreground"), "\n", card_facts(card))
        return Row(card.key, [symbol, muted(type_label(card.type))], note)
