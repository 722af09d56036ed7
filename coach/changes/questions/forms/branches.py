"""Guards, cases and error handlers that are new, do something else, or are gone."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from coach.changes.diffs.edits import Edit, FunctionEdit, with_names
from coach.changes.questions.novelty import bare, bound_note, real_difference, ways_to_name, words_of
from coach.changes.questions.turned import situation_of, turned_point, what_it_does
from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import FAILURES, Branch, Function
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import Draft, code, key_of, located, named
from coach.interview.offline.points.cases import Case, case_of, point_of
from coach.interview.offline.points.effects import effect_of
from coachkit.phrases import join, say
from coachkit.words import terms

_LONGEST_CONDITION = 110


def added(facts: Facts, edit: Edit, function: FunctionEdit) -> Iterator[Draft]:
    new, name = function.new, located(facts, function.new)
    fresh = _matched(function)[1] if function.old else []
    for branch in (b for b in fresh if edit.touches(Citation(new.path, b.start, b.start))):
        if case := case_of(facts, new, branch) or _as_written(new, branch):
            key = "changes.new_handler" if branch.kind == "catch" else "changes.new_case"
            text = say(key, name=name, situation=case.situation)
            yield Draft(new.label, text, (point_of(facts, new, case),), 0.35 + case.interest)
        effect, point = what_it_does(new, branch), turned_point(facts, new, branch)
        is_only = sum(what_it_does(new, other) == effect for other in fresh) == 1
        if effect and point and is_only and branch.ending:
            text = say("changes.new_cause", name=name, effect=effect)
            yield Draft(new.label, text, (point,), 0.8 if branch.ending.kind in FAILURES else 0.62)


def altered(facts: Facts, edit: Edit, function: FunctionEdit) -> Iterator[Draft]:
    old, new, name = function.old, function.new, located(facts, function.new)
    if old is None:
        return
    for before, after in _matched(function)[0]:
        was, effect = what_it_does(old, before), what_it_does(new, after)
        if _test(before, function) == _test(after, function):
            case = case_of(facts, new, after)
            if case and was and was != effect:
                text = say("changes.new_outcome", name=name, situation=case.situation, before=was)
                yield Draft(new.label, text, (point_of(facts, new, case),), 0.95)
        elif effect and max(len(before.condition), len(after.condition)) <= _LONGEST_CONDITION:
            yield from _new_condition(facts, function, before, after)


def removed(facts: Facts, edit: Edit, function: FunctionEdit) -> Iterator[Draft]:
    old, new = function.old, function.new
    if old is None:
        return
    gone = [b for b in _matched(function)[2] if b.ending and edit.takes_away(b.start, b.start)]
    still = {_test(branch, function) for branch in new.branches}
    for branch in gone:
        effect, point = what_it_does(old, branch), turned_point(facts, old, branch)
        is_only = sum(what_it_does(old, other) == effect for other in gone) == 1
        situation = situation_of(facts, old, branch)
        if effect and point and situation and is_only and _test(branch, function) not in still:
            fact = say("changes.removed_fact", name=named(facts, new), situation=situation[0], effect=effect)
            point = replace(
                point,
                key=key_of(point.key, "gone"),
                text=fact,
                evidence=_where_it_was(function, branch),
                error="",
            )
            text = say("changes.removed", name=located(facts, new), effect=effect)
            yield Draft(new.label, text, (point,), 0.75 if len(gone) < 3 else 0.5)


def carried_over(function: FunctionEdit) -> set[int]:
    """The first lines of the branches that the function had before, in whatever shape."""
    fresh = _matched(function)[1]
    return {branch.start for branch in function.new.branches if branch not in fresh}


def _as_written(function: Function, branch: Branch) -> Case | None:
    """Someone who has just read the diff knows a short guard by its own text."""
    is_plain = branch.kind == "if" and branch.ending and not branch.within and not branch.intercepted
    if (
        not is_plain
        or len(branch.condition) > _LONGEST_CONDITION
        or re.search(r"\b(?:err|ok)\b", branch.condition)
    ):
        return None
    effect = effect_of(branch, function, f"{function.label} {branch.condition}")
    situation = say("changes.as_written", condition=code(branch.condition, _LONGEST_CONDITION))
    return Case(branch, situation, (function.name,), effect, -0.2) if effect else None


def _new_condition(facts: Facts, function: FunctionEdit, before: Branch, after: Branch) -> Iterator[Draft]:
    """Whichever side has something to name is the one that is asked for."""
    new, was = function.new, before.condition
    if (spelt := real_difference(facts, function, was, after.condition)) is None:
        return
    effect, name = what_it_does(new, after), located(facts, new)
    kind = "errors" if after.kind == "catch" else "condition"
    if ways := ways_to_name(f"{after.condition} , {spelt[1]}", f"{was} , {spelt[0]}", effect.en):
        text = say(f"changes.new_{kind}", name=name, before=code(was, _LONGEST_CONDITION), effect=effect)
    elif words_of(after.condition) < words_of(was) and (ways := ways_to_name(*spelt, effect.en)):
        text = say(
            f"changes.fewer_{kind}", name=name, now=code(after.condition, _LONGEST_CONDITION), effect=effect
        )
    else:
        return
    sides = {"before": code(was, _LONGEST_CONDITION), "now": code(after.condition, _LONGEST_CONDITION)}
    fact = say(f"changes.{kind}_fact", name=named(facts, new), **sides)
    point = Point(
        key_of(new.path, new.label, "condition", after.condition),
        join([fact, bound_note(after.condition, was)]),
        Citation(new.path, after.start, min(after.end, after.start + 12)),
        say("changes.hint_condition"),
        Check(ways, (new.name,)),
    )
    yield Draft(new.label, text, (point,), 0.9)


def _matched(function: FunctionEdit) -> tuple[list[tuple[Branch, Branch]], list[Branch], list[Branch]]:
    """The branches that changed in one respect, those that are new, and those that are gone."""
    old, new = list(function.old.branches if function.old else ()), list(function.new.branches)

    def take(mark: Callable[[Branch], object], *, related: bool = False) -> list[tuple[Branch, Branch]]:
        pairs = []
        for after in list(new):
            alike = (b for b in old if mark(b) == mark(after) and (not related or _are_related(b, after)))
            if before := next(alike, None):
                pairs.append((before, after))
                old.remove(before)
                new.remove(after)
        return pairs

    def outcomes(branch: Branch) -> object:
        return [
            (o.kind, with_names(o.name, function.renamed), bare(with_names(o.value, function.renamed)))
            for o in branch.outcomes
            if o.kind != "log"
        ] or id(branch)

    take(lambda branch: (_test(branch, function), outcomes(branch)))
    pairs = take(lambda branch: _test(branch, function))
    pairs += take(lambda branch: (branch.kind, outcomes(branch)), related=True)
    # A branch that was rewritten in both respects is neither new nor gone, and no one question fits it.
    for after in list(new):
        if before := next((b for b in old if _are_related(b, after, 0.5) and b.kind != "catch"), None):
            old.remove(before)
            new.remove(after)
    return pairs, new, old


def _are_related(one: Branch, other: Branch, share: float = 0.01) -> bool:
    if "catch" in (one.kind, other.kind):
        return one.tried == other.tried
    told = (
        b.origins[0][1] if b.origins and b.condition == b.origins[0][0] else b.condition for b in (one, other)
    )
    first, second = (set(terms(condition)) for condition in told)
    return len(first & second) >= share * max(len(first), len(second), 1)


def _test(branch: Branch, function: FunctionEdit) -> tuple[str, str]:
    tested = f"{branch.subject} {branch.condition or branch.earlier}"
    # Where errors are values, every check reads `err != nil`, and only its origin tells it apart.
    origins = [value.partition("(")[0] for name, value in branch.origins if name in ("err", "ok")]
    return branch.kind, bare(with_names(" ".join([tested, *origins]), function.renamed))


def _where_it_was(function: FunctionEdit, branch: Branch) -> Citation:
    new = function.new
    took = (h.line for h in function.hunks if any(s.start <= branch.start <= s.end for s in h.removed))
    line = next(took, new.start)
    return Citation(new.path, max(new.start, line - 1), min(new.end, line + 2))
