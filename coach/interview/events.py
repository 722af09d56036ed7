"""What the state machine tells a view."""

from dataclasses import dataclass
from typing import Literal

from coach.interview.attempt import Round
from coach.interview.examiner import Guide
from coach.interview.report import Report
from coachkit.phrases import Phrase


@dataclass(frozen=True)
class Asked:
    """A reply is wanted. `again` is set when the same round is repeated."""

    round: Round
    again: bool = False


@dataclass(frozen=True)
class Told:
    kind: Literal["clarification", "hint", "skipped", "warning"]
    text: Phrase


@dataclass(frozen=True)
class Faulted:
    """The examiner failed. Call `proceed` to retry or `go_offline` to finish, or leave it suspended."""

    text: Phrase


@dataclass(frozen=True)
class Evaluated:
    report: Report


@dataclass(frozen=True)
class Guided:
    guide: Guide


Event = Asked | Told | Faulted | Evaluated | Guided
