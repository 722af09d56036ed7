"""What an examiner proposes. The state machine owns the rules, the arithmetic and the saving."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from coach.codebase.citation import Citation
from coach.interview.attempt import Attempt, Brief, Judgement, Kind, Question, Round
from coachkit.errors import UserError
from coachkit.phrases import Phrase


class ExaminerFault(UserError):
    """The examiner could not do its step. Nothing was scored, and the step can be tried again."""


@dataclass(frozen=True)
class Reading:
    citation: Citation
    note: Phrase


@dataclass(frozen=True)
class Guide:
    code: tuple[Reading, ...]
    docs: tuple[Reading, ...]
    concepts: tuple[Phrase, ...]
    commands: tuple[str, ...]  # shown, never run
    steps: tuple[Phrase, ...]


class Examiner(Protocol):
    name: str

    def open(self, brief: Brief) -> Question:
        """The main question with its rubric."""

    def follow_up(self, attempt: Attempt, kinds: Sequence[Kind]) -> Question | None:
        """A question of one of `kinds`, the most wanted first; None when there is nothing left to ask."""

    def judge(self, question: Question, answer: str) -> list[Judgement]:
        """One judgement for each point."""

    def volunteered(self, question: Question, answer: str) -> list[Judgement]:
        """The same for an answer that was given to another question, so it must name its subject."""

    def clarify(self, attempt: Attempt, request: str) -> Phrase:
        """Explain a term from the code and docs, without giving the open round away."""

    def appeal(self, round_: Round, index: int, plea: str) -> Judgement | None:
        """Judge one point again; None when this examiner cannot hear appeals."""

    def guide(self, attempt: Attempt) -> Guide:
        """What to study next."""
