"""One attempt as plain data: a question with its follow-ups, rubrics, answers and verdicts."""

import os
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, get_args

from coach.codebase.citation import Citation
from coach.curriculum.model import Topic
from coach.interview.grading.check import Check
from coachkit.phrases import NOTHING, Lang, Phrase

Angle = Literal["how", "what", "debug", "why", "compare", "extend"]
Kind = Literal["main", "rationale", "tradeoff", "edge", "redesign"]
Verdict = Literal["hit", "partial", "missed", "wrong", "unverified"]

ANGLES: tuple[Angle, ...] = get_args(Angle)
FOLLOW_UPS: tuple[Kind, ...] = get_args(Kind)[1:]
ATTEMPT_VERSION = 1


@dataclass(frozen=True)
class Point:
    key: str  # the same fact has the same key in any attempt
    text: Phrase  # what the code shows, in a sentence that stands on its own
    evidence: Citation
    hint: Phrase
    check: Check | None = None  # without one, the offline examiner matches against `text`
    reason: str = ""  # why the code is so, where the repository says
    error: str = ""  # the error raised here, with its message
    code: str = ""  # the cited lines as they were when asked; the state machine fills it in
    symbol: str = ""  # likewise: the function that holds them,
    digest: str = ""  # and a digest of their logic
    lesson: str = ""  # the id of the user's pattern that it asks about


@dataclass(frozen=True)
class Question:
    key: str
    kind: Kind
    angle: Angle
    subject: str  # the symbol or setting that is asked about
    text: Phrase
    points: tuple[Point, ...]
    model_answer: Phrase
    form: str = ""  # which of the offline examiner's forms made it


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    quote: str = ""  # the learner's own words
    note: Phrase = NOTHING  # why, where the verdict alone would puzzle
    hinted: bool = False
    self_marked: bool = False
    disputed: bool = False  # appealed to an examiner that cannot hear appeals
    appeal_upheld: bool = False

    @property
    def markable(self) -> bool:
        return self.verdict == "unverified" or self.self_marked or self.disputed


@dataclass
class Round:
    number: int
    question: Question
    feedback: Phrase = NOTHING  # on the answer before
    hint: Phrase = NOTHING
    second_chance: int | None = None  # the point of the round before that `hint` aims at
    hinted: set[int] = field(default_factory=set)  # this round's points that were helped beforehand
    answer: str | None = None
    judgements: list[Judgement] = field(default_factory=list)
    engine: str = ""  # who judged it
    covered: bool = False  # never asked: the answer in round `number` had already said it


@dataclass(frozen=True)
class CatchUp:
    """Marks an attempt on a diff."""

    covers: bool  # the diff wrote most of the topic, so the score may count for it
    changed: tuple[Citation, ...]


@dataclass(frozen=True)
class Brief:
    """What an examiner is told before the first question."""

    topic: Topic
    angles: tuple[Angle, ...] = ANGLES  # the most wanted first
    lang: Lang = "en"
    seed: int = 0
    asked: tuple[str, ...] = ()  # keys of this topic's earlier questions, the oldest first
    asked_elsewhere: tuple[str, ...] = ()  # keys of other topics' questions, as topics may share files
    asked_texts: tuple[str, ...] = ()  # the same as the progress file has them
    missed: tuple[str, ...] = ()  # keys of the points missed last time
    previous_score: float | None = None
    insists: bool = False  # the first angle was asked for by name
    planned: tuple[Question, ...] = ()  # asked ahead of the examiner's own
    stale: bool = False
    catch_up: CatchUp | None = None
    practice: bool = False  # it covers too little of its topic to change that topic's score


def new_attempt_id() -> str:
    return os.urandom(8).hex()


@dataclass
class Attempt:
    id: str
    started: datetime
    brief: Brief
    rounds: list[Round] = field(default_factory=list)
    ended: Literal["complete", "passed"] | None = None
    finished: datetime | None = None  # when it was first saved
    version: int = ATTEMPT_VERSION
    lessons_recorded: list[str] = field(default_factory=list)  # a second save must not count them again

    @property
    def asked(self) -> list[Round]:
        return [round_ for round_ in self.rounds if not round_.covered]

    @property
    def judged(self) -> list[Round]:
        return [round_ for round_ in self.rounds if round_.judgements]
