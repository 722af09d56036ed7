"""Given a failure, what caused it? The cases asked the other way round."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.index import is_commonplace
from coach.codebase.facts.model import FAILURES, Branch, Call, Function, Outcome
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
from coach.interview.offline.effects import EXPECTED_ERRORS, GENERIC_ERRORS, literal_cue
from coach.interview.offline.forms.cases import trouble_of
from coachkit.phrases import Phrase, say
from coachkit.words import words

_FAILED_CALL = re.compile(r"(?i)err(?:or)? (?:!= nil|is not None)|(?-i:\bErr\()")
_MOST_CAUSES = 4
_RAISING = re.compile(r"^[^#/\"'*]*\b(?:raise|throw|panic|bail|abort)\b", re.MULTILINE)
# A message that uses one of these says its own cause.
_SPELLED_OUT = re.compile(
    r"(?i)must|require|not found|invalid|can ?not|can't|missing|unknown|unsupported|empty|should"
    r"|expect|\bnot\b|\bno\b"
    r"|\btoo\b|already|only|n't|exceed|fail|incomp|不|未|必须|缺|无|已"
)


@dataclass(frozen=True)
class _Cause:
    point: Point
    about: tuple[str, ...]
    effort: float


def refusals(facts: Facts, function: Function) -> Iterator[Draft]:
    """Everything that a function refuses."""
    branches = [branch for branch in function.branches if _fails(branch)]
    checks = [
        branch for branch in branches if branch.kind != "catch" and not _FAILED_CALL.search(branch.condition)
    ]
    as_values = any(branch.ending and branch.ending.kind == "fail" for branch in checks)
    written = [
        b for b in branches if _RAISING.search(facts.repo.excerpt(Citation(function.path, b.start, b.end)))
    ]
    complete = as_values or len(_RAISING.findall(_body(facts, function))) <= len(written)
    causes = _causes(facts, function, checks) if complete and not any(b.intercepted for b in checks) else []
    only_null_checks = all(cause.point.error.startswith("NullPointerException") for cause in causes)
    if 2 <= len(causes) <= _MOST_CAUSES and not only_null_checks:
        passes_on = as_values or len(checks) < len(branches)
        text = say(
            "questions.own_refusals" if passes_on else "questions.refusals",
            name=located(facts, function),
            count=len(causes),
        )
        yield _draft(function, text, causes, 0.5 if function.name.startswith("unwrap") else 0.8)
    elif causes and as_values and len(causes) == 1:
        yield _draft(function, say("questions.refusal", name=located(facts, function)), causes, 0.58)


def symptom(facts: Facts, function: Function) -> Iterator[Draft]:
    """From the kind of error that a caller sees, back to its causes."""
    if any(call.receiver.startswith("super") for call in function.calls):
        return  # the parent may raise the same error
    failing = [(branch, branch.ending) for branch in function.branches if branch.ending and _fails(branch)]
    failing = [(b, ending) for b, ending in failing if ending.kind != "fail" or "err" in ending.value.lower()]
    for error in dict.fromkeys(_error_name(ending.kind, ending.name) for _, ending in failing):
        branches = [b for b, ending in failing if _error_name(ending.kind, ending.name) == error]
        sites = re.findall(
            rf"\b(?:raise|throw|return|Err)\b.*\b{re.escape(error)}\b|\b(?=panic){re.escape(error)}!?\(",
            _body(facts, function),
        )
        if (
            error in (*GENERIC_ERRORS, "NullPointerException")
            or len(sites)
            > sum(error in facts.repo.excerpt(Citation(function.path, b.start, b.end)) for b in branches)
            or any(b.intercepted for b in branches)
        ):
            continue
        causes = _causes(facts, function, branches, error)
        is_particular = re.search(r"""["']\w|\d\d|[2-9]| in """, branches[0].condition) is not None
        is_particular = is_particular or (error == "panic" and not _FAILED_CALL.search(branches[0].condition))
        told = len(causes) == 1 and (
            (error in (*EXPECTED_ERRORS, "panic") and not is_particular)
            or _tells(f"{error} {function.name}", causes[0])
        )
        told = told or (len(causes) == 1 and len(set(words(error)) - {"err", "error", "exception"}) > 2)
        if 0 < len(causes) <= 3:
            seen = say("questions.a_panic") if error == "panic" else Phrase.same(code(error))
            key = "questions.symptom" if len(causes) == 1 else "questions.symptoms"
            text = say(key, name=located(facts, function), error=seen, count=len(causes))
            yield _draft(function, text, causes, 0.45 if told else 0.6 + 0.08 * len(causes))


def message(facts: Facts, function: Function) -> Iterator[Draft]:
    """From an error's message back to its cause, where the message does not spell the cause out."""
    for branch in function.branches:
        said = branch.ending.message if branch.ending and _fails(branch) and branch.kind != "catch" else ""
        twins = sum(bool(b.ending and b.ending.message == said) for b in function.branches)
        if 15 <= len(said) <= 140 and twins == 1 and not branch.intercepted and not _SPELLED_OUT.search(said):
            causes = _causes(facts, function, [branch], said)
            if causes and not _tells(said, causes[0]):
                text = say("questions.message", name=located(facts, function), message=said)
                yield _draft(function, text, causes, 0.7)


def early_exits(facts: Facts, function: Function) -> Iterator[Draft]:
    """When does it come back with nothing, say no, or pass an item over?"""
    exits: dict[str, list[Branch]] = {}
    for branch in function.branches:
        if (
            branch.ending
            and branch.ending.kind in ("return", "skip")
            and all(o.kind == "log" for o in branch.outcomes[:-1])
        ):
            value = branch.ending.value
            statement = "continue" if branch.ending.kind == "skip" else f"return {value}".strip()
            if not value or literal_cue(value):
                exits.setdefault(statement, []).append(branch)
    for statement, branches in exits.items():
        value = statement.removeprefix("return").strip()
        sites = re.findall(
            rf"(?m)\b{re.escape(statement)}\s*(?:[;}}#]|//|$| if | unless )", _body(facts, function)
        )
        is_verdict = literal_cue(value) in ("true", "false")
        if len(sites) != len(branches) or (is_verdict and not literal_cue(function.result)) or value == "nil":
            continue
        causes = _causes(facts, function, branches)
        if 2 <= len(causes) <= _MOST_CAUSES:
            key = "skips" if statement == "continue" else "returns" if value else "leaves"
            text = say(
                f"questions.exits_{key}", name=located(facts, function), count=len(causes), value=code(value)
            )
            yield _draft(function, text, causes, 0.78)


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
    source = facts.repo.excerpt(function.citation)
    # In Rust, `?` also passes on a None, and the last expression may be one more source of errors.
    is_whole = not function.path.endswith(".rs") or (
        "Result" in source.partition("{")[0]
        and len(re.findall(r"\?[;.,)]", source)) == len(calls)
        and re.search(r"Ok\([^;]*\}\s*$", source)
    )
    if 2 <= len(calls) <= _MOST_CAUSES and is_whole and not any(map(is_commonplace, calls)):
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
        yield Draft(function.label, text, points, 0.52)


def _draft(function: Function, text: Phrase, causes: list[_Cause], interest: float) -> Draft:
    effort = sum(cause.effort for cause in causes) / len(causes)
    return Draft(function.label, text, tuple(cause.point for cause in causes), interest - effort)


def _causes(facts: Facts, function: Function, branches: list[Branch], given: str = "") -> list[_Cause]:
    """All of them, or none: a rubric that leaves a right answer out would be unfair."""
    causes = [cause for branch in branches if (cause := _cause(facts, function, branch, given))]
    distinct = {cause.point.key for cause in causes}
    return causes if len(distinct) == len(branches) else []


def _cause(facts: Facts, function: Function, branch: Branch, given: str) -> _Cause | None:
    ending = branch.ending
    assert ending
    if branch.kind == "catch":
        trouble = trouble_of(function, branch)
        if (
            trouble is None
            or not trouble[1]
            or len(branch.tried) > 2
            or ending.name in branch.condition
            or "KeyError" in branch.condition
        ):
            return None
        situation, about = trouble[0], tuple(name for name in trouble[1] if name != ending.name)
        ways, effort = any_of("name", about), 0.0
    else:
        condition = condition_of(branch, function, facts.repo.files[function.path].language or "")
        if condition is None or not condition.ways:
            return None
        situation, ways, about, effort = condition.text, condition.ways, condition.about, condition.effort
    said = ending.message or next((o.message for o in branch.outcomes if o.kind == "log"), "")
    if len(new_ideas(said, f"{function.label} {given}")) > 1:
        ways = (*ways, *any_of("prose", [said]))
    if len(new_ideas(branch.note, f"{function.label} {given}")) > 1 and len(branch.note) <= 140:
        ways = (*ways, *any_of("prose", [branch.note]))
    if not ways:
        return None
    point = Point(
        key=key_of(function.path, function.label, branch.condition, ending.name),
        text=say(
            "questions.case_fact",
            situation=situation,
            name=named(facts, function),
            effect=_told(ending, given),
        ),
        evidence=Citation(function.path, branch.start, branch.end),
        hint=say(_hint_key(function, branch)),
        check=Check(ways, (function.name,)),
        error=": ".join(filter(None, (ending.name, ending.message))),
    )
    return _Cause(point, about, effort)


def _told(ending: Outcome, given: str) -> Phrase:
    unnamed = ending.name in GENERIC_ERRORS and ending.kind in ("raise", "fail")
    key = (
        "error"
        if unnamed
        else "returns_early"
        if ending.kind == "return" and not ending.value
        else ending.kind
    )
    effect = say(f"effects.{key}", error=code(ending.name), value=code(ending.value))
    shows_message = 0 < len(ending.message) <= 100 and ending.message != given
    return say("effects.with_message", effect=effect, message=ending.message) if shows_message else effect


def _tells(text: str, cause: _Cause) -> bool:
    about = " ".join(cause.about)
    return len(new_ideas(about, text)) < len(new_ideas(about, "")) or not new_ideas(about, "")


def _body(facts: Facts, function: Function) -> str:
    return facts.repo.excerpt(Citation(function.path, function.body_start, function.end))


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
