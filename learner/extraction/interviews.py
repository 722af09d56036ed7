"""Lessons from our own interviews. Each states what the code shows, never the learner's claim."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from coachkit.phrases import Lang, say
from coachkit.text import one_line
from coachkit.transcript import JudgedPoint, Record
from learner.config import LearningConfig
from learner.extraction.candidate import Candidate, Cited, Factors

SUBJECTS_AN_ATTEMPT = 2  # the weightiest gaps; a pattern for every point would bury them
_SURPRISE = {"wrong": 1.0, "missed": 0.85, "partial": 0.3}


@dataclass
class _Attempt:
    evaluation: Record | None = None  # the last one holds
    line: int = 0
    answers: dict[int, int] = field(default_factory=dict)  # round: line
    appeals: list[int] = field(default_factory=list)


class InterviewLessons:
    def __init__(self, lang: Lang, config: LearningConfig) -> None:
        self._lang = lang
        self._config = config
        self._attempts: dict[str, _Attempt] = defaultdict(_Attempt)

    def add(self, line: int, record: Record) -> None:
        attempt = self._attempts[record.attempt]
        if record.kind == "answer":
            attempt.answers[record.round] = line
        elif record.kind == "appeal":
            attempt.appeals.append(line)
        elif record.kind == "evaluation":
            attempt.evaluation, attempt.line = record, line

    def candidates(self) -> dict[str, Candidate]:
        """By a key that stays the same while the transcript grows."""
        found: dict[str, Candidate] = {}
        seen: Counter[str] = Counter()
        for name, attempt in self._attempts.items():
            if not (record := attempt.evaluation):
                continue
            gaps = defaultdict(list)
            for point in record.points:
                if point.verdict in _SURPRISE and point.fact:
                    gaps[f"{point.path}::{point.subject}"].append(point)
            lessons = [self._gap(attempt, record, key, points, seen[key]) for key, points in gaps.items()]
            seen.update(gaps.keys())
            lessons = sorted(lessons, key=lambda lesson: -lesson.quality)[:SUBJECTS_AN_ATTEMPT]
            upheld = [point for point in record.points if point.appeal_upheld and not point.self_marked]
            lessons += [self._appeal(attempt, record, point) for point in upheld]
            lessons += self._technique(attempt, record)
            found |= {f"{name}/{lesson.type}/{lesson.identity}": lesson for lesson in lessons}
        return found

    def _gap(
        self, attempt: _Attempt, record: Record, key: str, points: list[JudgedPoint], earlier: int
    ) -> Candidate:
        points = sorted(points, key=lambda point: -_SURPRISE[point.verdict])[:4]
        first = points[0]
        reason = " ".join(_distinct([point.reason for point in points]))
        factors = Factors(
            non_obvious=_SURPRISE[first.verdict],
            time_investment=0.4
            + 0.15 * min(max(1, len(attempt.answers)), 3 if first.verdict == "partial" else 4),
            root_cause_depth=1.0 if reason else 0.7 if first.code else 0.3,
            recurrence=0.6 + 0.1 * (len(points) - 1) + 0.3 * earlier,
            transferability=0.7 if reason else 0.5,
            specificity=1.0 if first.path and first.subject else 0.5,
            actionability=1.0 if first.start else 0.5,
        )
        facts = _distinct([f"{point.fact} ({_place(point)})" for point in points])
        questions = _distinct([point.question for point in points])
        if first.error and len(points) == 1 and len(attempt.answers) >= self._config.min_investigation_steps:
            kind, key = "error_resolution", f"{key}::{first.key}"
            body: dict[str, Any] = {
                "trigger": first.error,
                "symptoms": questions,
                "root_cause": " ".join([*facts, reason]).strip(),
                "solution": {
                    "steps": [self._say("check_guard", place=_place(first))],
                    "code_example": first.code,
                },
                "context": {"framework": "", "version": "", "environment": record.title},
            }
        else:
            kind = "project_specific"
            about = {"name": first.subject, "category": record.title, "description": "\n".join(facts)}
            body = {
                "pattern": about | {"rationale": reason},
                "examples": [
                    {
                        "file": point.path,
                        "line_range": f"{point.start}-{point.end}",
                        "description": point.fact,
                    }
                    for point in points
                    if point.path
                ],
                "applies_to": questions,
                "anti_patterns": [],
            }
        return self._candidate(kind, _title(first), body, factors, attempt, record, points, key)

    def _appeal(self, attempt: _Attempt, record: Record, point: JudgedPoint) -> Candidate:
        body = {
            "original_approach": self._say("appeal_original", question=point.question),
            "corrected_approach": self._say("appeal_corrected", quote=point.quote or point.fact),
            "reasoning": f"{point.fact} ({_place(point)})",
            "applies_when": [point.question],
        }
        factors = Factors(0.9, 0.6, 1.0 if point.reason else 0.8, 0.6, 0.5, 1.0, 1.0)
        title = self._say("appeal_title", subject=point.subject)
        lesson = self._candidate("user_correction", title, body, factors, attempt, record, [point], point.key)
        lesson.lines = sorted({*lesson.lines, *attempt.appeals})
        return lesson

    def _technique(self, attempt: _Attempt, record: Record) -> list[Candidate]:
        """A sound answer on the debugging angle: one that an examiner, not the learner, found right."""
        main = [point for point in record.points if point.round == 0]
        if record.angle != "debug" or not main or any(p.verdict != "hit" or p.self_marked for p in main):
            return []
        hits = [point for point in record.points if point.verdict == "hit" and not point.self_marked]
        title = self._say("technique_title", subject=main[0].subject)
        body = {
            "problem_class": main[0].question,
            "indicators": _distinct([point.error for point in main]) or [main[0].question],
            "technique": {
                "name": title,
                "description": " ".join(_distinct([point.fact for point in main])),
                "steps": _distinct([f"{_place(point)}: {point.fact}" for point in hits])[:6],
                "tools_used": [],
            },
            "example_application": "\n".join(_distinct([point.quote for point in main])),
            "effectiveness": {"typical_time_saved": "", "success_rate": ""},
        }
        effort = 0.4 + 0.15 * len(attempt.answers)
        factors = Factors(0.55 + 0.1 * len(hits), effort, 0.8, 0.6, 0.6, 1.0, 1.0)
        key = f"{main[0].path}::{main[0].subject}"
        lesson = self._candidate("debugging_technique", title, body, factors, attempt, record, hits[:6], key)
        lesson.steps = len(hits) + 1  # tracing the symptom to this code was the first step
        return [lesson]

    def _candidate(
        self,
        kind: str,
        title: str,
        body: dict[str, Any],
        factors: Factors,
        attempt: _Attempt,
        record: Record,
        points: list[JudgedPoint],
        identity: str,
    ) -> Candidate:
        answers = {attempt.answers[point.round] for point in points if point.round in attempt.answers}
        tags = ["interview", record.topic, points[0].subject, PurePosixPath(points[0].path).stem]
        cited = dict.fromkeys(Cited(p.path, p.start, p.end, p.code[:2000]) for p in points if p.path)
        return Candidate(
            kind,
            title,
            body,
            factors,
            lines=sorted({*answers, attempt.line}),
            steps=len(attempt.answers),
            tags=_distinct(tags),
            cited=list(cited),
            identity=identity,
        )

    def _say(self, name: str, **values: str) -> str:
        return say(f"learner.{name}", **values)[self._lang]


def _title(point: JudgedPoint) -> str:
    """The subject, then the fact without its asides."""
    fact = point.reason if point.reason and point.reason in point.fact else point.fact
    fact = re.sub(r" ?[(（](?:from |来自)?(?:`[^`]*`|[\w./-]+\.\w+)[)）]", "", fact)
    return one_line(fact if point.subject in fact[:60] else f"{point.subject}: {fact}", 110)


def _place(point: JudgedPoint) -> str:
    return f"{point.path}:{point.start}" + (f"-{point.end}" if point.end != point.start else "")


def _distinct(texts: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))
