"""The examiner's own forms, kept where all that they ask about has just been written."""

from collections.abc import Iterator
from dataclasses import replace

from coach.changes.diffs.edits import Edit, FunctionEdit
from coach.changes.questions.forms.branches import carried_over
from coach.changes.questions.ready import kind_of
from coach.codebase.facts import Facts
from coach.interview.attempt import Angle, Kind
from coach.interview.offline.drafting import Draft
from coach.interview.offline.forms import FORMS, Form, changes, reasons

_HAVE_THEIR_OWN = (changes.callers, reasons.in_commit)
_SMALL = 4  # lines


def in_function(facts: Facts, edit: Edit, function: FunctionEdit) -> Iterator[tuple[Angle, Kind, Draft]]:
    new = function.new
    bonus = 0.05 - 0.2 * (new.end - new.body_start < _SMALL)
    old_branches = carried_over(function)
    for form in FORMS if edit.touches(new.citation) else ():
        if form.of_function and form.of_function not in _HAVE_THEIR_OWN:
            for draft in form.of_function(facts, new):
                is_old = form.angle != "why" and any(p.evidence.start in old_branches for p in draft.points)
                if not is_old and _is_new(edit, draft, form, whole=function.old is None):
                    yield form.angle, kind_of(form), replace(draft, interest=draft.interest + bonus)


def in_file(facts: Facts, edit: Edit) -> Iterator[tuple[Angle, Kind, Draft]]:
    for form in FORMS if edit.added else ():
        for draft in form.of_file(facts, facts.of(edit.path)) if form.of_file else ():
            if _is_new(edit, draft, form, whole=not edit.before):
                yield form.angle, kind_of(form), replace(draft, interest=draft.interest - 0.1)


def _is_new(edit: Edit, draft: Draft, form: Form, *, whole: bool) -> bool:
    """A reason is new when its own words are. Anything else, when the lines that open it are."""
    if form.angle == "why":
        before = " ".join(edit.before.split())
        return all(edit.touches(p.evidence) and p.reason[:40] not in before for p in draft.points)
    touched = [edit.touches(replace(p.evidence, end=p.evidence.start)) for p in draft.points]
    return any(touched) if whole else all(touched)
