"""Given a failure, what caused it? The cases asked the other way round."""

import re
from collections.abc import Iterator

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import FAILURES, Branch, Call, Function
from coach.codebase.facts.snippets import last_name
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.conditions import condition_of
from coach.interview.offline.drafting import (
    Draft,
    any_of,
    code,
    key_of,
    located,
    named,
    naming_point,
    new_ideas,
)
from coach.interview.offline.effects import GENERIC_ERRORS
from coach.interview.offline.forms.cases import guarded_calls
from coachkit.phrases import Phrase, join, say

_MOST_CAUSES = 4
_RAISING = re.compile(r"^[^#/\"'*]*\b(?:raise|throw|panic|bail|abort)\b", re.MULTILINE)


def refusals(facts: Facts, function: Function) -> Iterator[Draft]:
    """Everything that a function refuses."""
    branches = [branch for branch in function.branches if _fails(branch)]
    body = facts.repo.excerpt(Citation(function.path, function.body_start, function.end))
    checks = [branch for branch in branches if branch.kind != "catch" and not _passes_on(branch)]
    as_values = any(branch.ending and branch.ending.kind == "fail" for branch in checks)
    complete = as_values or len(_RAISING.findall(body)) == len(branches)
    points = [point for branch in checks if (point := _cause(facts, function, branch))]
    if (
        complete
        and 2 <= len(points) == len(checks) <= _MOST_CAUSES
        and not any(b.intercepted for b in checks)
    ):
        text = say("questions.refusals", name=located(facts, function), count=len(points))
        yield Draft(function.label, text, tuple(points), 0.7 + 0.04 * len(points))


def symptom(facts: Facts, function: Function) -> Iterator[Draft]:
    """From the kind of error that a caller sees, back to its causes."""
    body = facts.repo.excerpt(Citation(function.path, function.body_start, function.end))
    failing = [(branch, branch.ending) for branch in function.branches if branch.ending and _fails(branch)]
    for error in dict.fromkeys(_error_name(ending.kind, ending.name) for _, ending in failing):
        branches = [b for b, ending in failing if _error_name(ending.kind, ending.name) == error]
        points = [point for branch in branches if (point := _cause(facts, function, branch, error))]
        sites = len(
            re.findall(
                rf"\b(?:raise|throw|return|Err)\b.*\b{re.escape(error)}\b|\b(?=panic){error}!?\(", body
            )
        )
        if (
            error in GENERIC_ERRORS
            or not len(points) == len(branches) == sites <= 3
            or any(b.intercepted for b in branches)
        ):
            continue
        seen = say("questions.a_panic") if error == "panic" else Phrase.same(code(error))
        key = "questions.symptom" if len(points) == 1 else "questions.symptoms"
        text = say(key, name=located(facts, function), error=seen, count=len(points))
        obvious = error in (
            "ValueError",
            "TypeError",
            "IllegalArgumentException",
            "ImportError",
            "NullPointerException",
            "FileNotFoundError",
        )
        yield Draft(function.label, text, tuple(points), 0.55 + 0.12 * len(points) - (0.2 if obvious else 0))


def message(facts: Facts, function: Function) -> Iterator[Draft]:
    """From an error's message back to its cause, where the message does not spell the cause out."""
    for branch in function.branches:
        said = branch.ending.message if branch.ending and _fails(branch) else ""
        twins = sum(bool(b.ending and b.ending.message == said) for b in function.branches)
        point = _cause(facts, function, branch, said) if 15 <= len(said) <= 140 and twins == 1 else None
        if point and point.check and not branch.intercepted and branch.kind != "catch":
            about = " ".join(point.check.about)
            if len(new_ideas(about, said)) == len(new_ideas(about, "")) > 0:
                text = say("questions.message", name=located(facts, function), message=said)
                yield Draft(function.label, text, (point,), 0.7)


def fallible(facts: Facts, function: Function) -> Iterator[Draft]:
    """Where errors are values: which steps can make a function give up."""
    calls = {call.name: call for call in function.calls if call.propagates}
    for branch in filter(_passes_on, function.branches):
        origin = last_name(next((value for name, value in branch.origins if "err" in name.lower()), ""))
        call = next(
            (c for c in reversed(function.calls) if c.name == origin and c.line <= branch.start), None
        )
        if call is None:
            return
        calls[call.name] = Call(call.name, call.receiver, "", call.line, branch.end, call.always)
    if 2 <= len(calls) <= _MOST_CAUSES:
        name = named(facts, function)
        points = tuple(
            naming_point(
                key_of(function.path, function.label, "fallible", call.name),
                say(
                    "questions.fallible_fact",
                    name=name,
                    call=code(call.label if len(call.label) < 40 else call.name),
                ),
                Citation(function.path, call.line, max(call.line, call.end)),
                say("hints.fallible"),
                [call.name],
                function.name,
            )
            for call in sorted(calls.values(), key=lambda call: call.line)
        )
        text = say("questions.fallible", name=located(facts, function), count=len(points))
        yield Draft(function.label, text, points, 0.65)


def _cause(facts: Facts, function: Function, branch: Branch, given: str = "") -> Point | None:
    ending = branch.ending
    assert ending
    if branch.kind == "catch":
        errors = [
            name
            for name in branch.condition.split(", ")
            if name not in GENERIC_ERRORS and name != ending.name
        ]
        calls = guarded_calls(branch)[:2]
        if not errors and (not calls or len(guarded_calls(branch)) > 2):
            return None
        shown = join(map(code, errors), " or ", " 或 ")
        situation = (
            say("conditions.call_raises", call=code(calls[0]), error=shown)
            if errors and len(calls) == 1
            else say("conditions.work_raises", error=shown)
            if errors
            else say("conditions.call_fails", call=join(map(code, calls), " or ", " 或 "))
        )
        about = (*errors, *map(last_name, calls))
        ways = any_of("name", about)
    else:
        condition = condition_of(branch, function, facts.repo.files[function.path].language or "")
        if condition is None or not condition.ways:
            return None
        situation, ways, about = condition.text, condition.ways, condition.about
    if len(new_ideas(ending.message, f"{function.label} {given}")) > 1:
        ways = (*ways, *any_of("prose", [ending.message]))
    unnamed = ending.name in GENERIC_ERRORS and ending.kind in ("raise", "fail")
    effect = say("effects.error" if unnamed else f"effects.{ending.kind}", error=code(ending.name))
    if ending.message and len(ending.message) <= 100 and ending.message != given:
        effect = say("effects.with_message", effect=effect, message=ending.message)
    return Point(
        key=key_of(function.path, function.label, branch.condition, ending.name),
        text=say("questions.case_fact", situation=situation, name=named(facts, function), effect=effect),
        evidence=Citation(function.path, branch.start, branch.end),
        hint=say(_hint_key(function, branch)),
        check=Check(ways, (function.name,)),
        error=": ".join(filter(None, (ending.name, ending.message))),
    )


def _hint_key(function: Function, branch: Branch) -> str:
    if branch.kind == "catch" or _passes_on(branch):
        return "hints.cause_below"
    if any(re.search(rf"\b{re.escape(p.name)}\b", branch.condition) for p in function.parameters):
        return "hints.cause_argument"
    return "hints.cause_state"


def _fails(branch: Branch) -> bool:
    return branch.ending is not None and branch.ending.kind in FAILURES


def _passes_on(branch: Branch) -> bool:
    checks_error = re.fullmatch(r"\w*[eE]rr\w* != nil", branch.condition) is not None
    return checks_error and branch.ending is not None and branch.ending.kind in ("fail", "reraise")


def _error_name(kind: str, name: str) -> str:
    return "panic" if kind == "panic" else name
