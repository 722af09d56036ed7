"""The learner, behind a guard: whatever goes wrong in it, the interview goes on."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypeVar

from coachkit.crashes import log_crash
from coachkit.errors import UserError
from coachkit.phrases import Lang, Phrase, say
from learner.live import Card, LiveLearner, PanelState
from learner.summary import Summary

T = TypeVar("T")
Decision = Literal["accept", "dismiss"]


class Learning:
    """Every method blocks."""

    def __init__(self, transcript: Path, root: Path, lang: Lang) -> None:
        self.failure: Phrase | None = None
        self._learner = self._guarded(lambda: LiveLearner(transcript, root, lang))

    def poll(self) -> PanelState | None:
        return None if self.failure else self._ask(LiveLearner.poll)

    def decide(self, card: Card, decision: Decision) -> None:
        self._ask(lambda learner: (learner.accept if decision == "accept" else learner.dismiss)(card.key))

    def edit(self, card: Card, title: str, text: str) -> None:
        self._ask(lambda learner: learner.edit(card.key, title=title, text=text))

    def to_ask_about(self) -> list[Card]:
        """With `interactive: true`, nothing is saved unasked."""
        self.poll()
        return self._ask(lambda learner: learner.undecided() if learner.interactive else []) or []

    def finish(self) -> Summary | None:
        """Save the patterns. None when that failed, or the user's settings want no summary."""
        self.failure = None
        summary = self._ask(LiveLearner.finish)
        return summary if self._ask(lambda learner: learner.wants_summary) else None

    def _ask(self, question: Callable[[LiveLearner], T]) -> T | None:
        learner = self._learner
        return self._guarded(lambda: question(learner)) if learner else None

    def _guarded(self, work: Callable[[], T]) -> T | None:
        try:
            return work()
        except UserError as error:
            self.failure = say("panel.stopped", cause=error.phrase)
        except Exception as error:
            self.failure = say("panel.crashed", error=type(error).__name__, log=log_crash(error))
        return None
