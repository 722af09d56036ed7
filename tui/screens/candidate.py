"""A pattern that the learner proposes: accept, edit or dismiss it."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult

from coachkit.phrases import Phrase, say
from learner.labels import type_label
from learner.live import Card
from tui.background import in_thread
from tui.learning import Learning
from tui.screens.base.dialogs import Choice, Field, Form
from tui.styled import bold, muted
from tui.widgets.charts import Bars
from tui.widgets.panel import card_facts, factor_bars
from tui.widgets.text import Words

if TYPE_CHECKING:
    from tui.app import LearnerApp


class CandidateScreen(Choice):
    def __init__(self, card: Card) -> None:
        choices = {name: say(f"keys.{name}") for name in ("accept", "edit", "dismiss")}
        super().__init__(say("panel.candidate", type=type_label(card.type)), **choices)
        self._card = card

    def explanation(self) -> ComposeResult:
        yield Words(bold(Phrase.same(self._card.title)))
        yield Words(Phrase.same(self._card.text))
        yield Words(muted(card_facts(self._card)), classes="spaced")
        yield Bars(factor_bars(self._card))


async def handle_candidate(app: "LearnerApp", learning: Learning, card: Card, action: str | None) -> None:
    if action == "open":
        action = await app.push_screen_wait(CandidateScreen(card))
    if action == "edit":
        fields = [
            Field("title", say("browser.field_title"), card.title),
            Field("text", say("browser.field_text"), card.text, long=True),
        ]
        if edited := await app.push_screen_wait(Form(say("browser.edit"), fields)):
            await in_thread(learning.edit, card, edited["title"], edited["text"])
    if action in ("accept", "dismiss"):
        await in_thread(learning.decide, card, "accept" if action == "accept" else "dismiss")
    await app.read_transcript()


async def ask_about_candidates(app: "LearnerApp", learning: Learning) -> None:
    for card in await in_thread(learning.to_ask_about):
        await handle_candidate(app, learning, card, "open")
