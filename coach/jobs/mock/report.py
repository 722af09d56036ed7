"""The one report on a mock interview."""

from dataclasses import dataclass, replace

from coach.interview import scoring
from coach.interview.attempt import Attempt
from coach.interview.report import Report
from coach.jobs.mock.store import Mock
from coach.jobs.walkthrough import WALKTHROUGH
from coach.progress.model import self_assessed_note
from coachkit.phrases import Phrase, join, say

ROUNDS_A_TOPIC = 3


@dataclass(frozen=True)
class Part:
    report: Report

    @property
    def title(self) -> Phrase:
        return title_of(self.report.attempt)

    @property
    def score(self) -> float:
        return as_probed(self.report).overall

    @property
    def counts(self) -> bool:
        """Whether the topic was covered well enough for this to become its score."""
        answered = sum(bool(round_.answer) for round_ in self.report.attempt.judged)
        return answered >= ROUNDS_A_TOPIC and all(score.probed for score in self.report.scores.values())

    @property
    def standing(self) -> Phrase:
        is_a_topic = self.report.attempt.brief.topic != WALKTHROUGH
        key = "not_a_topic" if not is_a_topic else "counts" if self.counts else "keeps_score"
        return join([say(f"mock.{key}"), self_assessed_note(self.report.self_assessed)])


@dataclass(frozen=True)
class MockReport:
    mock: Mock
    warnings: tuple[Phrase, ...] = ()

    @property
    def parts(self) -> list[Part]:
        return [Part(Report.of(attempt)) for attempt in self.mock.parts if attempt.judged]

    @property
    def overall(self) -> float | None:
        scores = [part.score for part in self.parts]
        return int(2 * sum(scores) / len(scores) + 0.5) / 2 if scores else None

    @property
    def not_reached(self) -> list[str]:
        unanswered = [attempt.brief.topic for attempt in self.mock.parts if not attempt.judged]
        return [*(topic.id for topic in unanswered if topic != WALKTHROUGH), *self.mock.waiting]

    def summary(self) -> list[Phrase]:
        if self.overall is None:
            return [say("mock.nothing_answered")]
        mock, parts = self.mock, self.parts
        names = dict.fromkeys(name for part in parts for name in part.report.engine.split("+"))
        engines = join((say("app.offline") if name == "offline" else name for name in names), "+", "+")
        unchecked = sum(f.judgement.verdict == "unverified" for part in parts for f in part.report.findings)
        note = self_assessed_note(any(part.report.self_assessed for part in parts))
        lines = [
            join([say("mock.overall", score=self.overall, engine=engines), note]),
            say(f"mock.ended_{mock.ended}", used=clock_face(mock.seconds_used), minutes=mock.minutes),
        ]
        if self.not_reached:
            lines.append(say("mock.not_reached", topics=join(self.not_reached, ", ", "、")))
        return [*lines, say("mock.unchecked", count=unchecked)] if unchecked else lines


def as_probed(report: Report) -> Report:
    """From this mock's answers alone: a dimension that no question reached is left out, not filled in."""
    scores = {name: score for name, score in report.scores.items() if score.probed}
    return replace(report, scores=scores, overall=scoring.overall(scores))


def title_of(attempt: Attempt) -> Phrase:
    topic = attempt.brief.topic
    return topic.title if topic == WALKTHROUGH else topic.label


def clock_face(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(max(seconds, 0)), 60))
