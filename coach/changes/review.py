"""What an attempt on a topic must come back to: changed code, the user's patterns, and missed points."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from coach.changes.lessons import Placed
from coach.changes.notebook import Notebook
from coach.changes.questions.on_lessons import FORM, lesson_question
from coach.changes.questions.rewording import ways_to_ask
from coach.codebase.citation import Citation, CitedCode
from coach.codebase.facts import Facts
from coach.codebase.logic.digests import Finder
from coach.interview.attempt import Brief, Point, Question
from coach.interview.grading.judge import check_of
from coach.interview.journal import Journal
from coach.interview.report import findings_of
from coach.progress.model import AttemptDetail
from coachkit.phrases import say

_MOST_OF_A_SORT = 2
_MOST_FOLLOW_UPS = 3  # so that the examiner has a round left for a dimension that lacks evidence


def plan_review(
    facts: Facts,
    journal: Journal,
    notebook: Notebook,
    brief: Brief,
    last: AttemptDetail | None,
    lessons: Sequence[Placed],
) -> tuple[Question, ...]:
    changes = []
    if last and brief.stale:
        from coach.changes.questions.on_stale import on_changes

        changes = list(islice(on_changes(facts, notebook, brief, last), _MOST_OF_A_SORT))
    taught = (
        lesson_question(facts.repo, p.lesson, p.places[0]) for p in lessons if not p.lesson.from_interview
    )
    own = sorted(filter(None, taught), key=lambda question: question.key in brief.asked)[:1]
    again = _on_missed_points(facts, journal, brief, last, [p for p in lessons if p.lesson.from_interview])
    planned = [*changes, *own, *islice(again, _MOST_OF_A_SORT)]
    if (changes or own) and (opening := _as_opening(planned[0], brief, last)):
        return (opening, *planned[1 : _MOST_FOLLOW_UPS + 1])
    return tuple(planned[:_MOST_FOLLOW_UPS])


def _as_opening(question: Question, brief: Brief, last: AttemptDetail | None) -> Question | None:
    """A main question is never a repeat, and takes another angle than the last one."""
    if question.key in brief.asked or (brief.insists and question.angle != brief.angles[0]):
        return None
    angle = question.angle
    if last and angle == last.angle and not brief.insists:
        if any(point.lesson for point in question.points):
            return None
        angle = "what" if angle == "compare" else "compare"  # asking what differs now is both
    return replace(question, kind="main", angle=angle)


def _on_missed_points(
    facts: Facts, journal: Journal, brief: Brief, last: AttemptDetail | None, lessons: Sequence[Placed]
) -> Iterator[Question]:
    """Last time's missed points, then older ones that were kept as patterns. Each in words not yet used."""
    lesson_at = {(place.path, place.end): p.lesson.id for p in lessons for place in p.places}
    missed = list(_missed(facts, journal, brief, last)) if last else []
    kept = [(p.places[0], None) for p in lessons]
    done: list[Citation] = []
    revisited: set[str] = set()  # one point of each question, as its wording may tell the others
    for place, earlier in (*missed, *kept):
        if any(place.overlaps(other) for other in done) or (earlier and earlier[0].key in revisited):
            continue
        ways = [q for q in ways_to_ask(facts, place, earlier) if not earlier or q.key != earlier[0].key]
        recency = {key: turn for turn, key in enumerate(brief.asked)}
        # Of the wordings not yet used, the other way round is the least like the old one.
        was_outcome = check_of(earlier[1]).is_outcome if earlier else True
        ways.sort(key=lambda q: (recency.get(q.key, -1), check_of(q.points[0]).is_outcome == was_outcome))
        for question in ways[:1]:
            done.append(place)
            revisited.update([earlier[0].key] if earlier else [])
            lesson = lesson_at.get((place.path, place.end), "")
            points = tuple(replace(point, lesson=lesson) for point in question.points)
            yield replace(question, text=say("changes.again", question=question.text), points=points)


def _missed(
    facts: Facts, journal: Journal, brief: Brief, last: AttemptDetail
) -> Iterator[tuple[Citation, tuple[Question, Point] | None]]:
    """Wrong ones first, and only those whose code is as it was."""
    attempt = journal.finished_if_readable(last.id)
    finder, order = Finder(facts.repo), ("wrong", "missed", "partial", "unverified")
    findings = [f for f in findings_of(attempt) if f.judgement.verdict in order] if attempt else []
    for finding in sorted(findings, key=lambda finding: order.index(finding.judgement.verdict)):
        point, place = finding.point, finding.point.evidence
        if facts.repo.excerpt(place) != point.code:
            cited = CitedCode(place.path, place.start, place.end, point.symbol, point.digest)
            if not (places := finder.places(cited, brief.topic.files) if point.digest else []):
                continue
            place = _with_its_comment(facts, places[0], point.code)
        if finding.round.question.form != FORM:  # a transcript's pattern comes back by itself
            yield place, (finding.round.question, point)


def _with_its_comment(facts: Facts, place: Citation, cited: str) -> Citation:
    """Code is found again without the comment above it, which may be the very evidence."""
    whole = replace(place, start=max(place.end - cited.count("\n"), 1))
    return whole if facts.repo.excerpt(whole) == cited else place
