"""A pattern that someone proposes, with its evidence. `Saver` checks and stores it."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from coachkit.known_pattern import Cited
from coachkit.phrases import Phrase, say
from learner.config import LearningConfig
from learner.store.pattern import PatternType, Wording
from learner.transcripts.entry import Entry

WEIGHTS = {
    "non_obvious": 0.20,
    "time_investment": 0.15,
    "root_cause_depth": 0.20,
    "recurrence": 0.20,
    "transferability": 0.10,
    "specificity": 0.10,
    "actionability": 0.05,
}


@dataclass(frozen=True)
class Factors:
    """Each from 0 to 1."""

    non_obvious: float
    time_investment: float
    root_cause_depth: float
    recurrence: float
    transferability: float
    specificity: float
    actionability: float

    def by_name(self) -> dict[str, float]:
        return {name: round(min(1.0, max(0.0, value)), 2) for name, value in asdict(self).items()}


@dataclass(frozen=True)
class Quote:
    """Words of the transcript. A wrong line number is put right by the check."""

    line: int
    text: str


@dataclass(frozen=True)
class Proposal:
    type: PatternType
    wording: Wording
    factors: Factors
    quotes: Sequence[Quote] = ()
    cited: Sequence[Cited] = ()
    tags: Sequence[str] = ()
    steps: int | None = None  # of investigation, where they can be counted
    tries: int = 1
    replaces: str = ""  # the id of a stored pattern that says the same, or that this one overrules
    holds_anywhere: bool = False  # a claim: it is granted only if the wording names nothing private
    identity: str = ""  # names the subject exactly, as the key of an interview's point does
    doubt: Phrase | None = None  # why its own finder would not keep it
    accepted: bool = False  # by the user, so no threshold applies
    edited: bool = False

    @property
    def quality(self) -> float:
        # Plain `sum` rounds differently from Python 3.12 on.
        return round(math.fsum(WEIGHTS[name] * value for name, value in self.factors.by_name().items()), 2)

    @property
    def lines(self) -> list[int]:
        return sorted({quote.line for quote in self.quotes})

    def reason_to_skip(self, config: LearningConfig) -> Phrase | None:
        """Why its finder or the user's settings would not keep it."""
        if self.accepted:
            return None
        if self.doubt:
            return self.doubt
        if self.type == "error_resolution" and config.require_root_cause and not self.wording.why:
            return say("extraction.skip_no_cause")
        is_investigated = self.type in ("error_resolution", "debugging_technique")
        if is_investigated and self.steps is not None and self.steps < config.min_investigation_steps:
            return say("extraction.skip_few_steps", steps=self.steps, needed=config.min_investigation_steps)
        is_new_word = self.type == "user_correction" and self.replaces  # or the old rule would stay in force
        if self.quality < config.threshold and not is_new_word:
            return say("extraction.skip_threshold", quality=self.quality, threshold=config.threshold)
        return None


@dataclass(frozen=True)
class Withdrawal:
    """The transcript takes a stored pattern back. There is no quote if the user rewound past it."""

    pattern_id: str
    quote: Quote | None


@dataclass
class Findings:
    proposals: list[Proposal] = field(default_factory=list)
    withdrawals: list[Withdrawal] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)  # those that the quotes may come from
