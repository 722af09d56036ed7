"""Two ways of doing one thing: what sets them apart?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.index import is_commonplace
from coach.codebase.facts.model import Function
from coach.codebase.facts.snippets import is_logging
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import Draft, any_of, code, key_of, located, new_ideas, numbered
from coach.interview.offline.points.cases import Case, point_of, standalone_cases
from coach.interview.offline.points.effects import GENERIC_ERRORS
from coachkit.phrases import Phrase, join, say
from coachkit.words import words

_SHOWN = 2
_FARTHEST_TWIN = 300  # lines
_LONGEST_BODY = 90
_OPPOSITES = (
    *("get", "set", "add", "remove", "read", "write", "encode", "decode", "start", "stop"),
    *("begin", "end", "is", "has", "list", "delete", "create", "update"),
)


@dataclass(frozen=True)
class _Trait:
    name: str
    text: Phrase
    line: int
    is_behaviour: bool = True


def implementations(facts: Facts, function: Function) -> Iterator[Draft]:
    """The same method in two classes with one base."""
    owners = [
        c
        for c in facts.of(function.path).classes
        if c.name == function.owner and c.start <= function.start <= c.end
    ]
    if not _is_comparable(function) or function.name.startswith("__"):
        return
    folder = function.path.rpartition("/")[0]
    for base in (base for owner in owners for base in owner.bases[:2]):
        family = [c for c in facts.subclasses(base, folder) or [] if c.name != function.owner]
        others = [
            m for c in family for m in facts.methods(c) if m.name == function.name and _is_comparable(m)
        ]
        declared = facts.class_named(base) if others else None
        if declared is None or all(method.name != function.name for method in facts.methods(declared)):
            continue
        alike = [other for other in others if _likeness(facts, function, other) >= 25]
        for other in sorted(alike, key=lambda other: -_likeness(facts, function, other))[:2]:
            text = say(
                "questions.implementations",
                one=located(facts, function),
                other=located(facts, other),
                base=code(base),
            )
            yield from _same_situation(facts, function, other)
            yield from _both_sides(facts, function, other, text)


def twins(facts: Facts, function: Function) -> Iterator[Draft]:
    """Two functions of one class or file whose names and bodies are alike."""
    own = words(function.name)
    near = [f for f in facts.of(function.path).functions if abs(f.start - function.start) < _FARTHEST_TWIN]
    for other in near if _is_comparable(function) else ():
        theirs = words(other.name)
        if (
            other.owner != function.owner
            or other.name == function.name
            or other.role != "function"
            or other.nested
        ):
            continue
        extends = 0 < len(theirs) < len(own) and set(theirs) < set(own) and theirs[0] == own[0]
        if extends and any(
            call.always and call.name == other.name and facts.callee(function, call) is other
            for call in function.calls
        ):
            text = say("questions.wrapper", one=located(facts, function), other=code(other.label))
            if side := _side(facts, function, other, text):
                yield Draft(function.label, text, side[:1], side[1] - 0.1)
            continue
        differing = set(own) ^ set(theirs)
        parallel = len(own) == len(theirs) > 1 and len(differing) == 2 and function.start < other.start
        if (extends or parallel) and differing.isdisjoint(_OPPOSITES) and _is_comparable(other):
            calls_other = any(c.name in (other.name, function.name) for c in (*function.calls, *other.calls))
            if not calls_other and _likeness(facts, function, other) >= 62:
                text = say("questions.twins", one=located(facts, function), other=code(other.label))
                yield from _same_situation(facts, function, other)
                yield from _both_sides(facts, function, other, text)


def _same_situation(facts: Facts, one: Function, other: Function) -> Iterator[Draft]:
    theirs = {case.situation: case for case in standalone_cases(facts, other)}
    for case in standalone_cases(facts, one):
        twin = theirs.get(case.situation)
        if twin and _part_ways(one, case, other, twin):
            names = numbered([located(facts, one), located(facts, other)])
            text = say("questions.same_situation", situation=case.situation, names=names)
            sides = [replace(c, about=(f.label,)) for c, f in ((case, one), (twin, other))]
            points = (point_of(facts, one, sides[0], 1), point_of(facts, other, sides[1], 2))
            interest = 0.1 + (case.interest + twin.interest) / 2
            yield Draft(one.label, text, points, interest, numbered(point.text for point in points))


def _part_ways(one: Function, case: Case, other: Function, twin: Case) -> bool:
    """Whether they end differently, and not just as their names do."""
    if not (case.branch.ending and twin.branch.ending):
        return False
    if all(c.effect.gist in ("empty", "none", "false", "0") for c in (case, twin)):
        return False  # each gives the nothing of its own type
    differing = set(words(case.effect.gist)) ^ set(words(twin.effect.gist))
    return bool(differing) and differing.isdisjoint(set(words(one.label)) ^ set(words(other.label)))


def _both_sides(facts: Facts, one: Function, other: Function, text: Phrase) -> Iterator[Draft]:
    ours, theirs = _side(facts, one, other, text), _side(facts, other, one, text)
    if ours and theirs:
        yield Draft(one.label, text, (ours[0], theirs[0]), min(ours[1], theirs[1]))
    elif ours or theirs:
        richer, plainer = (one, other) if ours else (other, one)
        text = say("questions.one_side", one=located(facts, richer), other=located(facts, plainer))
        if side := _side(facts, richer, plainer, text):
            yield Draft(one.label, text, side[:1], side[1] - 0.1)


def _side(facts: Facts, function: Function, other: Function, question: Phrase) -> tuple[Point, float] | None:
    """The point, and its interest. Any true difference earns it, not only those that the rubric shows."""
    called = {call.name for call in other.calls}
    helpers = [f for f in facts.of(other.path).functions if f.name in called and f is not function]
    rest = " ".join(
        [*(_body(facts, f) for f in (other, *helpers)), question.en, *(p.name for p in other.parameters)]
    )
    known = set(re.findall(r"\w+", rest)) | {branch.ending.name for branch in other.branches if branch.ending}
    new = [
        trait for trait in _traits(facts, function) if trait.name not in known and new_ideas(trait.name, rest)
    ]
    traits = list({trait.name: trait for trait in reversed(new)}.values())[::-1]
    if not traits:
        return None
    shown = traits[:_SHOWN]
    own_helpers = [
        f for f in facts.of(function.path).functions if any(f.name == trait.name for trait in traits)
    ]
    source = " ".join(_body(facts, f) for f in (function, *own_helpers))
    more = [
        name
        for name in re.findall(r"[A-Za-z_]\w{3,}", source)
        if name not in known and not is_commonplace(name)
    ]
    coined = [name for name in more if re.search(r"_|[a-z][A-Z]", name)]
    ways = (
        *any_of("name", (trait.name for trait in traits[:8])),
        *any_of("exact", list(dict.fromkeys(coined))[:40]),
    )
    lines = [trait.line for trait in shown]
    point = Point(
        key_of(function.path, function.label, "unlike", other.label),
        say(
            "questions.unlike_fact",
            one=code(function.label),
            other=code(other.label),
            traits=join((t.text for t in shown), "; ", "；"),
        ),
        Citation(function.path, min(lines), max(lines)),
        say("hints.unlike", name=code(function.label)),
        Check(ways, (function.owner if function.owner != other.owner else function.name,), exclusive=True),
    )
    return point, (0.15, 0.48, 0.62)[sum(trait.is_behaviour for trait in shown)]


def _traits(facts: Facts, function: Function) -> Iterator[_Trait]:
    """The most telling first."""
    told = set()
    for case in sorted(standalone_cases(facts, function), key=lambda case: -case.interest):
        if (
            case.about
            and "unexpected" not in case.about
            and case.interest >= 0.35
            and len(case.situation.en + case.effect.text.en) < 130
        ):
            text = say("effects.trait_case", situation=case.situation, effect=case.effect.text)
            told.add(case.branch.start)
            yield _Trait(case.about[0], text, case.branch.start)
    for branch in function.branches:
        if (
            branch.start not in told
            and branch.ending
            and branch.ending.kind == "raise"
            and branch.ending.name not in GENERIC_ERRORS
        ):
            yield _Trait(
                branch.ending.name, say("effects.trait_raise", error=code(branch.ending.name)), branch.end
            )
    for call in function.calls:
        is_error = call.name.endswith(("Error", "Exception", "Map", "List", "Set", "Builder"))
        if (
            not (is_commonplace(call.name) or is_logging(call.label) or is_error)
            and call.name != function.name
        ):
            label = code(call.label if len(call.label) < 40 and "(" not in call.label else call.name)
            yield _Trait(call.name, say("effects.trait_call", name=label), call.line, is_behaviour=False)


def _is_comparable(function: Function) -> bool:
    size = function.end - function.body_start
    return (
        2 <= size <= _LONGEST_BODY
        and not function.abstract
        and not function.is_constructor
        and function.role == "function"
    )


def _body(facts: Facts, function: Function) -> str:
    source = facts.repo.excerpt(Citation(function.path, function.body_start, function.end))
    return re.sub(r"(?m)(?:^|\s)(?:#|//).*$", "", source)


def _likeness(facts: Facts, one: Function, other: Function) -> float:
    return fuzz.ratio(_body(facts, one).split(), _body(facts, other).split())
