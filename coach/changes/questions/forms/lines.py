"""Changes on a function's normal path: a new step, steps in another order, a rewritten statement."""

import difflib
import re
from collections.abc import Iterator

from coach.changes.diffs.edits import Edit, FunctionEdit, Hunk
from coach.changes.questions.novelty import (
    bound_note,
    is_extracted,
    locals_of,
    real_difference,
    ways_to_name,
    words_of,
)
from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.index import is_commonplace
from coach.codebase.facts.model import Call, Function
from coach.codebase.logic.statements import Statement, squeezed
from coach.codebase.syntax.languages import LANGUAGES
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import (
    Draft,
    code,
    codes,
    file_label,
    key_of,
    located,
    named,
    naming_point,
)
from coach.interview.offline.points.values import Ways
from coachkit.phrases import Phrase, join, say

_MOST_CALLS = 3
_FEW = 6  # statements
_LONGEST = 130
_ALIKE = 0.6
_NO_BEHAVIOUR = re.compile(
    r"(?i)^ (?:import|from|use|using|package|export \{|@|#|type|assert)\W"
    r"|\b(?:log|logger|logging|debug|console|warnings) [.(]"
    r"|\brequire \(|version|\b(?:raise|throw|Errorf|panic|anyhow|bail)\b"
)


def calls(facts: Facts, edit: Edit, function: FunctionEdit) -> Iterator[Draft]:
    old, new = function.old, function.new
    if old is None:
        return
    before, now = ({call.name: call for call in f.calls if _is_step(call)} for f in (old, new))
    known = set(re.findall(r"\w+", " ".join(function.old_lines[old.start - 1 : old.end])))
    fresh = [call for name, call in now.items() if name not in known and edit.touches(_place(new, call))]
    own = [call for call in fresh if isinstance(facts.callee(new, call), Function)]
    # What stood in the very place of the new calls.
    gave_way = [
        s
        for h in function.hunks
        for s in h.removed
        if any(f" {c.name} (" in a.text for a in h.added for c in own)
    ]
    defined = {other.name for other in edit.old.functions if other.name != new.name}
    dropped = [
        name
        for name, call in before.items()
        if name not in now and any(s.start <= call.line <= s.end for s in gave_way)
        if name in defined or facts.callee(new, call)
    ]
    went = {word for s in gave_way for word in words_of(s.text)} - words_of(facts.repo.excerpt(new.citation))
    only_moved = bool(went) and is_extracted(facts, new, " ".join(f"{call.name}(" for call in own), went)
    if own and len(fresh) <= _MOST_CALLS:
        points = tuple(
            naming_point(
                key_of(new.path, new.label, "now calls", call.name),
                say("changes.call_fact", name=named(facts, new), call=code(call.name)),
                _place(new, call),
                say("changes.hint_call"),
                [call.name],
                new.name,
            )
            for call in own
        )
        key = "instead" if 0 < len(dropped) <= 2 else "step" if len(own) == 1 else "steps"
        text = say(f"changes.new_{key}", name=located(facts, new), before=codes(dropped), count=len(own))
        yield Draft(new.label, text, points, 0.4 if only_moved else 0.66)
    yield from _reordered(facts, old, new)


def replaced(facts: Facts, edit: Edit, function: FunctionEdit) -> Iterator[Draft]:
    new = function.new
    for before, after in _rewritten(function.hunks) if function.old else ():
        is_own = facts.of(new.path).function_at(after.start) is new
        if is_own and _is_inside(after, new) and after in edit.added:
            sides = _source(function.old_lines, before), _source(facts.repo.lines(new.path), after)
            place = Citation(new.path, after.start, after.end)
            is_whole = not after.text.endswith(("(", "[", "{")) and sides[1][-1:] != ","
            if is_whole and (spelt := real_difference(facts, function, *sides)):
                ways = ways_to_name(spelt[1], f"{sides[0]} , {spelt[0]}", f"{new.label} {locals_of(new)}")
                yield from _line_draft(
                    new.label, located(facts, new), sides, ways, place, 0.5 + _weight(after)
                )


def come_or_gone(facts: Facts, edit: Edit, function: FunctionEdit) -> Iterator[Draft]:
    """A last resort for a small edit of any shape: name something that has come, or else gone."""
    old, new = function.old, function.new
    if old is None or any(new.start < other.new.start <= new.end for other in edit.functions):
        return  # the edit is an inner function's
    come = [s for h in function.hunks for s in h.added if s in edit.added and _is_inside(s, new)]
    gone = [
        s for h in function.hunks for s in h.removed if edit.takes_away(s.start, s.end) and _is_inside(s, old)
    ]
    given = " ".join([new.label, locals_of(new), locals_of(old), *(p.name for p in new.parameters)])
    sides = (("come", come, gone, facts.repo.lines(new.path)), ("gone", gone, come, function.old_lines))
    for key, these, others, lines in sides:
        shown = " … ".join(dict.fromkeys(_source(lines, statement) for statement in these))
        ways = ways_to_name(
            shown,
            " ".join(statement.text for statement in others),
            given,
        )
        if (
            ways
            and len(these) <= _FEW
            and len(shown) <= 2 * _LONGEST
            and (key == "come" or len(gone) > len(come))
        ):
            line = function.hunks[0].line if key == "gone" else these[0].start
            place = Citation(new.path, line, line if key == "gone" else min(these[-1].end, line + 20))
            fact = say(f"changes.lines_{key}_fact", lines=code(shown, 2 * _LONGEST))
            point = Point(
                key_of(new.path, key, shown), fact, place, say("changes.hint_line"), Check(ways, (new.name,))
            )
            yield Draft(new.label, say(f"changes.lines_{key}", name=located(facts, new)), (point,), 0.3)
            return


def outside_functions(facts: Facts, edit: Edit) -> Iterator[Draft]:
    """Scripts, tables, and the languages that have no grammar here."""
    file, info = facts.of(edit.path), facts.repo.files[edit.path]
    for before, after in _rewritten(edit.hunks) if info.role == "code" else ():
        if not any(f.start <= after.end and after.start <= f.end for f in file.functions):
            sides = _source(edit.before.split("\n"), before), _source(facts.repo.lines(edit.path), after)
            label, place = file_label(edit.path), Citation(edit.path, after.start, after.end)
            if len(sides[1]) > _LONGEST:
                yield from _new_entries(facts, edit, place)
            interest = (0.42 if info.language in LANGUAGES else 0.5) + _weight(after)
            yield from _line_draft(
                label,
                Phrase.same(code(label)),
                sides,
                ways_to_name(sides[1], sides[0], label),
                place,
                interest,
            )


def _new_entries(facts: Facts, edit: Edit, place: Citation) -> Iterator[Draft]:
    """A table that is too long to quote has gained a few lines."""
    head, *rows = (line.strip() for line in facts.repo.excerpt(place).split("\n"))
    before = {squeezed(line) for line in edit.before.split("\n")}
    new = [row for row in rows if squeezed(row) not in before]
    table = re.search(r"(\w+)\W*(?::[^=]*)?=", head)
    if table and 0 < len(new) <= _FEW and (ways := ways_to_name(" ".join(new), head)):
        fact = say("changes.lines_come_fact", lines=code(" ".join(new).rstrip(","), 2 * _LONGEST))
        point = Point(
            key_of(edit.path, *new), fact, place, say("changes.hint_line"), Check(ways, (table[1],))
        )
        yield Draft(
            table[1],
            say("changes.new_entries", name=code(table[1]), file=file_label(edit.path)),
            (point,),
            0.55,
        )


def _line_draft(
    subject: str, where: Phrase, sides: tuple[str, str], ways: Ways, place: Citation, interest: float
) -> Iterator[Draft]:
    before, now = sides
    if ways and max(len(before), len(now)) <= _LONGEST:
        fact = join([say("changes.line_fact", now=code(now, _LONGEST)), bound_note(now, before)])
        point = Point(
            key_of(place.path, subject, now), fact, place, say("changes.hint_line"), Check(ways, (subject,))
        )
        yield Draft(
            subject, say("changes.new_line", name=where, before=code(before, _LONGEST)), (point,), interest
        )


def _reordered(facts: Facts, old: Function, new: Function) -> Iterator[Draft]:
    """One step that now comes before another, where each is made once."""
    before, now = ([c.name for c in f.calls if c.always and _is_step(c)] for f in (old, new))
    shared = [name for name in now if now.count(name) == before.count(name) == 1]
    lines = {call.name: call.line for call in new.calls}
    for at, name in enumerate(shared):
        passed = [
            o for o in shared[at + 1 :] if before.index(o) < before.index(name) and lines[o] != lines[name]
        ]
        if passed:
            fact = say("changes.order_fact", name=named(facts, new), second=code(passed[0]))
            place = Citation(new.path, *sorted((lines[name], lines[passed[0]])))
            key = key_of(new.path, new.label, "order", name)
            point = naming_point(key, fact, place, say("changes.hint_order"), passed, new.name)
            yield Draft(
                new.label, say("changes.new_order", name=located(facts, new), call=code(name)), (point,), 0.72
            )
            return


def _rewritten(hunks: list[Hunk]) -> Iterator[tuple[Statement, Statement]]:
    """Statements that are plainly an edit of one that stood in their place."""
    for hunk in hunks:
        for after in hunk.added if 0 < len(hunk.removed) <= 4 >= len(hunk.added) else ():
            before = max(hunk.removed, key=lambda statement: _likeness(statement, after))
            is_best = after is max(hunk.added, key=lambda statement: _likeness(before, statement))
            if is_best and _likeness(before, after) >= _ALIKE and not _NO_BEHAVIOUR.search(after.text):
                yield before, after


def _is_inside(statement: Statement, function: Function) -> bool:
    return statement.start > function.start and statement.start >= function.body_start


def _weight(statement: Statement) -> float:
    """A decision matters more than a result, and that more than any other line."""
    opening = re.match(r"\W*(?:else )?(if|elif|unless|while|return)?", statement.text)
    return {None: 0, "return": 0.08}.get(opening[1] if opening else None, 0.22)


def _likeness(one: Statement, other: Statement) -> float:
    first, second = (re.findall(r"\w+|[^\w\s().]", statement.text[:2000]) for statement in (one, other))
    matcher = difflib.SequenceMatcher(None, first, second)
    was_extended = 3 < len(first) == sum(block.size for block in matcher.get_matching_blocks())
    return max(matcher.ratio(), _ALIKE * was_extended)


def _source(lines: list[str], statement: Statement) -> str:
    shown = (re.split(r"\s(?:#|//) ", line)[0].strip() for line in lines[statement.start - 1 : statement.end])
    return " ".join(shown).strip(" {};")


def _is_step(call: Call) -> bool:
    return not is_commonplace(call.name) and not _NO_BEHAVIOUR.search(f" {call.receiver} .")


def _place(function: Function, call: Call) -> Citation:
    return Citation(function.path, call.line, max(call.line, min(call.end, call.line + 8)))
