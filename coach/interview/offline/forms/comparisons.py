"""Two ways of doing one thing: what sets them apart?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.index import is_commonplace
from coach.codebase.facts.model import Function
from coach.codebase.facts.outcomes import is_logging
from coach.codebase.facts.snippets import names_in
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.conditions import condition_of
from coach.interview.offline.drafting import Draft, any_of, code, key_of, located, new_ideas
from coach.interview.offline.effects import GENERIC_ERRORS
from coachkit.phrases import Phrase, listing, say
from coachkit.words import words

_SHOWN = 3
_LONGEST_BODY = 90
_OPPOSITES = (
    "get",
    "set",
    "add",
    "remove",
    "read",
    "write",
    "encode",
    "decode",
    "start",
    "stop",
    "begin",
    "end",
    "is",
    "has",
    "list",
    "delete",
    "create",
    "update",
)


@dataclass(frozen=True)
class _Trait:
    name: str
    text: Phrase
    line: int


def implementations(facts: Facts, function: Function) -> Iterator[Draft]:
    """The same method in two classes with one base."""
    owners = [
        c
        for c in facts.of(function.path).classes
        if c.name == function.owner and c.start <= function.start <= c.end
    ]
    if not _is_comparable(function) or function.name.startswith("__"):
        return
    for base in (base for owner in owners for base in owner.bases[:2]):
        declared = facts.class_named(base)
        if declared is None or all(method.name != function.name for method in facts.methods(declared)):
            continue
        family = facts.subclasses(base) or []
        others = [
            m for c in family if c.name != function.owner for m in facts.methods(c) if m.name == function.name
        ]
        ranked = sorted(filter(_is_comparable, others), key=lambda other: -_likeness(facts, function, other))
        for other in ranked[:2]:
            text = say(
                "questions.implementations",
                one=located(facts, function),
                other=located(facts, other),
                base=code(base),
            )
            yield from _both_sides(facts, function, other, text, 0.8)


def twins(facts: Facts, function: Function) -> Iterator[Draft]:
    """Two functions of one class or file whose names and bodies are alike."""
    own = words(function.name)
    for other in facts.of(function.path).functions if _is_comparable(function) else ():
        theirs = words(other.name)
        if (
            other.owner != function.owner
            or other.name == function.name
            or other.role != "function"
            or other.nested
        ):
            continue
        extends = len(theirs) < len(own) and set(theirs) < set(own) and theirs[0] == own[0]
        if extends and any(call.name == other.name and call.always for call in function.calls):
            text = say("questions.wrapper", one=located(facts, function), other=code(other.label))
            if point := _side(facts, function, other, text):
                yield Draft(function.label, text, (point,), 0.65)
            continue
        differing = set(own) ^ set(theirs)
        parallel = len(own) == len(theirs) > 1 and len(differing) == 2 and function.start < other.start
        if (extends or parallel) and differing.isdisjoint(_OPPOSITES) and _is_comparable(other):
            calls_other = any(c.name in (other.name, function.name) for c in (*function.calls, *other.calls))
            if not calls_other and _likeness(facts, function, other) >= 62:
                text = say("questions.twins", one=located(facts, function), other=code(other.label))
                yield from _both_sides(facts, function, other, text, 0.7)


def _both_sides(
    facts: Facts, one: Function, other: Function, text: Phrase, interest: float
) -> Iterator[Draft]:
    points = tuple(filter(None, (_side(facts, one, other, text), _side(facts, other, one, text))))
    if len(points) == 1:
        richer, plainer = (one, other) if _side(facts, one, other, text) else (other, one)
        text = say("questions.one_side", one=located(facts, richer), other=located(facts, plainer))
        points, interest = tuple(filter(None, [_side(facts, richer, plainer, text)])), interest - 0.1
    if points:
        yield Draft(one.label, text, points, interest)


def _side(facts: Facts, function: Function, other: Function, question: Phrase) -> Point | None:
    """Any true difference earns the point, not only those that the rubric shows."""
    rest = f"{_body(facts, other)} {question.en} {' '.join(p.name for p in other.parameters)}"
    known = set(names_in(rest)) | set(re.findall(r"\w+", rest))
    traits = list(
        {
            t.name: t
            for t in _traits(facts, function)
            if t.name not in known and new_ideas(t.name, question.en)
        }.values()
    )
    if not traits:
        return None
    shown = traits[:_SHOWN]
    more = [
        name
        for name in re.findall(r"[A-Za-z_]\w{3,}", _body(facts, function))
        if name not in known and not is_commonplace(name)
    ]
    coined = [name for name in more if re.search(r"_|[a-z][A-Z]", name)]
    in_words = [trait.name for trait in traits[:8] if new_ideas(trait.name, rest)]
    lines = [trait.line for trait in shown]
    side = function.owner if function.owner != other.owner else function.name
    return Point(
        key_of(function.path, function.label, "unlike", other.label),
        say(
            "questions.unlike_fact",
            one=code(function.label),
            other=code(other.label),
            traits=listing(t.text for t in shown),
        ),
        Citation(function.path, min(lines), max(lines)),
        say("hints.unlike", name=code(function.label)),
        Check(
            (*any_of("name", in_words), *any_of("exact", [*(t.name for t in traits), *coined[:30]])),
            (side,),
            exclusive=True,
        ),
    )


def _traits(facts: Facts, function: Function) -> Iterator[_Trait]:
    """The most telling first."""
    language = facts.repo.files[function.path].language or ""
    for branch in function.branches:
        ending = branch.ending
        condition = condition_of(branch, function, language) if ending else None
        if condition and condition.about and len(condition.shapes) == 1 and len(condition.text.en) < 70:
            yield _Trait(
                condition.about[0], say("effects.trait_case", situation=condition.text), branch.start
            )
    for call in function.calls:
        is_error = call.name.endswith(("Error", "Exception"))
        if (
            not (is_commonplace(call.name) or is_logging(call.label) or is_error)
            and call.name != function.name
        ):
            yield _Trait(
                call.name,
                say("effects.call", value=code(call.label if len(call.label) < 40 else call.name)),
                call.line,
            )
    for branch in function.branches:
        if branch.ending and branch.ending.kind == "raise" and branch.ending.name not in GENERIC_ERRORS:
            yield _Trait(
                branch.ending.name, say("effects.trait_raise", error=code(branch.ending.name)), branch.end
            )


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
