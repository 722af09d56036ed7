"""From a topic's history to the brief for its next attempt, and from a report back to history."""

import re
from collections.abc import Sequence

from coach.codebase.citation import CitedCode
from coach.curriculum.model import Topic
from coach.interview.attempt import ANGLES, Angle, Brief
from coach.interview.report import Report
from coach.progress.model import AttemptDetail, FinishedAttempt, HistoryRow, Progress, self_assessed_note
from coachkit.phrases import Lang, Phrase, join
from coachkit.text import one_line

_REMEMBERED = 60  # attempts


def brief_for(topic: Topic, progress: Progress | None, lang: Lang, seed: int, angle: Angle | None) -> Brief:
    rows = [row for row in progress.history if row.topic == topic.id] if progress else []
    details = [row.detail for row in rows if row.detail]
    last_used = {detail.angle: turn for turn, detail in enumerate(details)}
    # Rows from the prompt-based skill have no angle, so their count moves the starting one along.
    # So does the topic's number, or every first visit would open in the same way.
    place = sum(int(number) - 1 for number in re.findall(r"\d{1,4}", topic.id))
    start = (seed + place + len(rows) - len(details)) % len(ANGLES)
    others = (
        [row.detail for row in progress.history if row.detail and row.topic != topic.id] if progress else []
    )
    angles = sorted(ANGLES[start:] + ANGLES[:start], key=lambda a: (a != angle, last_used.get(a, -1)))
    return Brief(
        topic,
        tuple(angles),
        lang,
        seed,
        insists=angle is not None,
        asked=tuple(key for detail in details for key in detail.asked),
        asked_elsewhere=tuple(key for detail in others[-_REMEMBERED:] for key in detail.asked),
        asked_texts=tuple(row.question for row in rows),
        missed=details[-1].missed if details else (),
        stale=progress is not None and progress.topic(topic.id).stale,
        previous_score=progress.topic(topic.id).last if progress else None,
    )


def finished_attempt(
    report: Report, commit: str | None, cited: tuple[CitedCode, ...], history: Sequence[HistoryRow]
) -> FinishedAttempt:
    """`history` is needed only when the report carries a score over."""
    attempt, main = report.attempt, report.rounds[0].question
    missed = [finding for finding in report.findings if finding.judgement.verdict != "hit"]
    detail = AttemptDetail(
        id=attempt.id,
        time=attempt.finished or attempt.started,
        topic=attempt.brief.topic.id,
        angle=main.angle,
        overall=report.overall,
        scores={dimension: score.value for dimension, score in report.scores.items()},
        engine=report.engine,
        asked=tuple(round_.question.key for round_ in attempt.judged),
        missed=tuple(finding.point.key for finding in missed),
        points=len(report.findings),
        hinted=sum(finding.judgement.hinted for finding in report.findings),
        self_marked=sum(finding.judgement.self_marked for finding in report.findings),
        commit=commit,
        cited=cited,
    )
    # The file is shared through git, so a gap names its subject and never the answer.
    subjects = dict.fromkeys(finding.round.question.subject for finding in missed)
    question = Phrase(one_line(main.text.en, 200), one_line(main.text.zh, 140))
    gaps = join((f"`{subject}`" for subject in subjects), ", ", "、")
    note = self_assessed_note(_inherits_a_self_mark(report, history))
    return FinishedAttempt(detail, question, len(report.rounds) - 1, join([gaps, note], " ", " "))


def _inherits_a_self_mark(report: Report, history: Sequence[HistoryRow]) -> bool:
    """Or one right answer and a pass would turn a self-assessed score into an examined one."""
    attempt = report.attempt
    scored = [row for row in history if row.topic == attempt.brief.topic.id and row.score is not None]
    earlier = [row for row in scored if not (row.detail and row.detail.id == attempt.id)]
    return report.carries_over and not report.self_assessed and any(row.self_assessed for row in earlier[-1:])
