"""The forms of question about a change, ranked together."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from coach.changes.diffs.edits import Edit, FunctionEdit
from coach.changes.questions.forms import branches, lines, new_code, reach, values
from coach.changes.questions.ready import ready
from coach.codebase.facts import Facts
from coach.interview.attempt import Angle, Kind, Question
from coach.interview.grading.judge import check_of
from coach.interview.offline.drafting import Draft
from coach.interview.planned import is_same_fact
from coachkit.phrases import NOTHING, Phrase, say

_MOST_FUNCTIONS = 60

_OF_FUNCTION: tuple[tuple[Angle, Kind, Callable[[Facts, Edit, FunctionEdit], Iterator[Draft]]], ...] = (
    ("what", "edge", branches.added),
    ("compare", "tradeoff", branches.altered),
    ("compare", "tradeoff", branches.removed),
    ("what", "edge", values.parameters),
    ("how", "tradeoff", lines.calls),
    ("compare", "tradeoff", lines.replaced),
    ("compare", "tradeoff", lines.come_or_gone),
    ("extend", "redesign", reach.callers),
    ("why", "rationale", reach.commit_reason),
)
_OF_FILE: tuple[tuple[Angle, Kind, Callable[[Facts, Edit], Iterator[Draft]]], ...] = (
    ("extend", "redesign", values.constants),
    ("compare", "tradeoff", values.settings),
    ("compare", "tradeoff", lines.outside_functions),
    ("extend", "redesign", reach.orphans),
)


@dataclass(frozen=True)
class Offer:
    question: Question
    merit: float
    path: str  # of the change that it is about
    intro: Phrase  # for a question that does not itself say that something changed


def offers_on(facts: Facts, edits: Sequence[Edit]) -> list[Offer]:
    """Fair questions, the best first, no two about one fact."""
    offers: list[Offer] = []
    for edit, intro, angle, kind, draft in _drafts(facts, edits):
        aside = facts.repo.files[edit.path].role != "code" or reach.is_side_show(edit.path)
        if question := ready(facts.repo, draft, angle, kind):
            offers.append(Offer(question, draft.interest - 0.25 * aside, edit.path, intro))
    chosen: list[Offer] = []
    for offer in sorted(offers, key=lambda offer: -offer.merit):
        told = [point for other in chosen for point in other.question.points]
        is_new = not any(is_same_fact(point, other) for point in offer.question.points for other in told)
        if is_new and not any(_are_twins(offer.question, other.question) for other in chosen):
            chosen.append(offer)
    return chosen


def _are_twins(one: Question, other: Question) -> bool:
    """One edit that was made in several places is asked about once."""
    leads = [[check_of(point).ways[0][0] for point in question.points] for question in (one, other)]
    answers = [[(need.kind, need.forms[:1]) for need in needs] for needs in leads]
    is_telling = any(need.kind not in ("cue", "subject") for need in leads[0])
    return one.text == other.text or (answers[0] == answers[1] and is_telling and one.kind == other.kind)


def _drafts(facts: Facts, edits: Sequence[Edit]) -> Iterator[tuple[Edit, Phrase, Angle, Kind, Draft]]:
    present = [edit for edit in edits if edit.path in facts.repo.files]
    functions = [
        (edit, function)
        for edit in present
        for function in edit.functions
        if facts.repo.files[edit.path].role != "test" and not (function.new.is_test or function.new.abstract)
    ]
    functions.sort(key=lambda pair: -len(pair[1].new.branches) - sum(len(h.added) for h in pair[1].hunks))
    for edit, function in functions[:_MOST_FUNCTIONS]:
        for angle, kind, form in _OF_FUNCTION:
            yield from ((edit, NOTHING, angle, kind, draft) for draft in form(facts, edit, function))
        intro = say("changes.in_changed" if function.old else "changes.in_new")
        yield from ((edit, intro, *found) for found in new_code.in_function(facts, edit, function))
    for edit in present:
        for angle, kind, of_file in _OF_FILE:
            yield from ((edit, NOTHING, angle, kind, draft) for draft in of_file(facts, edit))
        intro = say("changes.in_changed" if edit.before else "changes.in_new")
        yield from ((edit, intro, *found) for found in new_code.in_file(facts, edit))
