"""Questions that were written before an attempt began. They go ahead of the examiner's own."""

from collections.abc import Sequence
from dataclasses import replace

from coach.codebase.repository import Repository
from coach.interview.attempt import Attempt, Kind, Point, Question


def planned_opening(attempt: Attempt) -> Question | None:
    return next((question for question in attempt.brief.planned if question.kind == "main"), None)


def planned_follow_up(attempt: Attempt, kinds: Sequence[Kind], repo: Repository) -> Question | None:
    """The next that is still true of the code and not yet touched on, of an unused kind if there is one."""
    asked = [point for round_ in attempt.rounds for point in round_.question.points]
    used = {round_.question.kind for round_ in attempt.rounds}
    left = [
        replace(question, kind=kinds[0]) if question.kind == "main" else question
        for question in attempt.brief.planned
        if not any(is_same_fact(point, other) for point in question.points for other in asked)
        if all(repo.excerpt(point.evidence) == point.code for point in question.points)
    ]
    return min(left, key=lambda question: question.kind in used, default=None)


def is_in_scope(attempt: Attempt, question: Question) -> bool:
    """A catch-up asks about its change and nothing else."""
    catch_up = attempt.brief.catch_up
    return catch_up is None or any(
        point.evidence.overlaps(lines) for lines in catch_up.changed for point in question.points
    )


def is_same_fact(one: Point, other: Point) -> bool:
    """What some lines do and why they do it are two facts."""
    return one.key == other.key or (one.evidence == other.evidence and _is_prose(one) == _is_prose(other))


def _is_prose(point: Point) -> bool:
    return point.check is None or all(way[0].kind == "prose" for way in point.check.ways[:1])
