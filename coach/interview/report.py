"""The report on an attempt: every figure in it follows from the verdicts."""

from dataclasses import dataclass

from coach.interview import scoring
from coach.interview.attempt import Attempt, Judgement, Point, Round
from coach.interview.scoring import Dimension, Score
from coachkit.phrases import Phrase, say


@dataclass(frozen=True)
class Finding:
    """A rubric point with its verdict."""

    round: Round
    index: int  # within the round

    @property
    def point(self) -> Point:
        return self.round.question.points[self.index]

    @property
    def judgement(self) -> Judgement:
        return self.round.judgements[self.index]


@dataclass(frozen=True)
class Report:
    attempt: Attempt
    scores: dict[Dimension, Score]
    overall: float
    findings: tuple[Finding, ...]

    @classmethod
    def of(cls, attempt: Attempt) -> "Report":
        scores = scoring.score(attempt)
        return cls(attempt, scores, scoring.overall(scores), tuple(findings_of(attempt)))

    @property
    def rounds(self) -> list[Round]:
        """Those that were asked and answered."""
        return [round_ for round_ in self.attempt.judged if not round_.covered]

    @property
    def engine(self) -> str:
        return "+".join(dict.fromkeys(round_.engine for round_ in self.attempt.judged))

    @property
    def self_assessed(self) -> bool:
        return any(finding.judgement.self_marked for finding in self.findings)

    @property
    def carries_over(self) -> bool:
        """Whether the topic's previous score stands in for a dimension."""
        could = self.attempt.ended == "passed" and self.attempt.brief.previous_score is not None
        return could and not all(score.probed for score in self.scores.values())

    @property
    def level(self) -> Phrase:
        floors = (("expert", 9), ("solid", 7), ("basic", 4), ("surface", 0))
        return next(say(f"report.level_{name}") for name, floor in floors if self.overall >= floor)

    @property
    def strengths(self) -> list[Phrase]:
        return [finding.point.text for finding in self.findings if finding.judgement.verdict == "hit"]

    @property
    def gaps(self) -> list[Phrase]:
        return [finding.point.text for finding in self.findings if finding.judgement.verdict != "hit"]


def findings_of(attempt: Attempt) -> list[Finding]:
    return [Finding(round_, index) for round_ in attempt.judged for index in range(len(round_.judgements))]
