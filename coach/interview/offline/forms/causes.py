"""Given a failure, what caused it? The cases asked the other way round."""

import re
from collections.abc import Iterator

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.index import is_commonplace
from coach.codebase.facts.model import Branch, Call, Function
from coach.codebase.facts.snippets import last_name
from coach.interview.offline.drafting import (
    Draft,
    code,
    key_of,
    located,
    named,
    naming_point,
)
from coach.interview.offline.points.causes import (
    Cause,
    causes_of,
    fails,
    hands_an_error_on,
    is_a_rejection,
    rejection_in,
    tells,
)
from coach.interview.offline.points.effects import EXPECTED_ERRORS, GENERIC_ERRORS
from coach.interview.offline.points.values import literal_cue
from coachkit.phrases import Phrase, say
from coachkit.words import words

_FAILED_CALL = re.compile(r"(?i)err\w* (?:!= nil|is not None)|(?-i:\bErr\()")
_MOST_CAUSES = 4
_STATES = frozenset(
    (
        "closed",
        "full",
        "lookup",
        "duplicate",
        "unknown",
        "unsupported",
        "already",
        "not",
        "no",
        "required",
        "missing",
        "empty",
        "too",
    )
)
_CHECKER = re.compile(r"_?(?:assert|ensure|require|must)")  # the rest of its name is the answer
_LOOP = re.compile(r"(?m)^\s*(?:async )?(?:for|while|loop)\b")
_RAISING = re.compile(
    r"[^#/\"'*]*(?:\b(?:raise|throw|panic|bail|abort|ensure!|ok_or|ok_or_else|map_err)\b|\bErr\((?!.*=[> ])"
    r"|\berrors\.New\(|\bErrorf\(|\breturn .*\b[Ee]rr[A-Z]|\breject\(|\bnew \w*Error\()"
)


def refusals(facts: Facts, function: Function) -> Iterator[Draft]:
    """Everything that a function refuses."""
    branches = [branch for branch in function.branches if fails(branch)]
    checks = [b for b in branches if b.kind != "catch" and not _FAILED_CALL.search(b.condition)]
    if any(check.intercepted for check in checks) or _has_other_failures(facts, function, branches):
        return
    causes = causes_of(facts, function, checks)
    as_values = any(check.ending and check.ending.kind == "fail" for check in checks)
    is_routine = all(cause.is_routine for cause in causes) or function.name.startswith("unwrap")
    key = "questions.own_refusal" if as_values or len(checks) < len(branches) else "questions.refusal"
    if 2 <= len(causes) <= _MOST_CAUSES:
        text = say(f"{key}s", name=located(facts, function), count=len(causes))
        yield _draft(function, text, causes, 0.5 if is_routine else 0.82)
    elif len(causes) == 1 and not (
        is_routine or _CHECKER.match(function.name) or tells(function.name, causes[0])
    ):
        yield _draft(function, say(key, name=located(facts, function)), causes, 0.68)


def _has_other_failures(facts: Facts, function: Function, branches: list[Branch]) -> bool:
    """Whether the source makes an error somewhere that none of these branches accounts for."""
    known = {line for branch in branches for line in range(branch.start, branch.end + 1)}
    lines = enumerate(_body(facts, function).split("\n"), function.body_start)
    return any(number not in known and _RAISING.match(line) for number, line in lines)


def rejections(facts: Facts, function: Function) -> Iterator[Draft]:
    """Everything for which a handler answers with a failure, where it throws nothing."""
    branches = [branch for branch in function.branches if rejection_in(branch) and branch.kind != "catch"]
    known = {
        line
        for branch in function.branches
        for line in range(branch.start, branch.end + 1)
        if rejection_in(branch)
    }
    lines = enumerate(_body(facts, function).split("\n"), function.body_start)
    if not branches or any(number not in known and is_a_rejection(line) for number, line in lines):
        return
    checks = [branch for branch in branches if not _FAILED_CALL.search(branch.condition)]
    causes = causes_of(facts, function, checks)
    if 0 < len(causes) <= _MOST_CAUSES and not any(map(fails, function.branches)):
        key = "questions.rejection" if len(causes) == 1 else "questions.rejections"
        text = say(key, name=located(facts, function), count=len(causes))
        is_slight = len(causes) == 1 and (causes[0].is_routine or tells(function.name, causes[0]))
        yield _draft(function, text, causes, 0.4 if is_slight else 0.66 if len(causes) == 1 else 0.84)


def symptom(facts: Facts, function: Function) -> Iterator[Draft]:
    """From the kind of error that a caller sees, back to its causes."""
    if any(call.receiver.startswith("super") for call in function.calls):
        return  # the parent may raise the same error
    raising: dict[str, list[Branch]] = {}
    for branch in filter(fails, function.branches):
        if (ending := branch.ending) and (ending.kind != "fail" or "err" in ending.value.lower()):
            raising.setdefault("panic" if ending.kind == "panic" else ending.name, []).append(branch)
    for error, branches in raising.items():
        if error in (*GENERIC_ERRORS, "NullPointerException") or not _are_its_only_sources(
            facts, function, error, branches
        ):
            continue
        causes = causes_of(facts, function, branches, error)
        if 0 < len(causes) <= 3:
            seen = say("questions.a_panic") if error == "panic" else Phrase.same(code(error))
            key = "questions.symptom" if len(causes) == 1 else "questions.symptoms"
            text = say(key, name=located(facts, function), error=seen, count=len(causes))
            yield _draft(function, text, causes, _interest_of_symptom(function, error, causes))


def _are_its_only_sources(facts: Facts, function: Function, error: str, branches: list[Branch]) -> bool:
    name = re.escape(error)
    sites = re.findall(
        rf"\b(?:raise|throw|return|Err|map_err|ok_or\w*)\b[^;\n]*(?:\{{\s*)?\b{name}\b|\b(?=panic){name}!?\(",
        _body(facts, function),
    )
    known = sum(error in facts.repo.excerpt(Citation(function.path, b.start, b.end)) for b in branches)
    return len(sites) <= known and not any(branch.intercepted for branch in branches)


def _interest_of_symptom(function: Function, error: str, causes: list[Cause]) -> float:
    name = words(error)
    spells_it_out = len(set(name) - {"err", "error", "exception"}) > 2 or not _STATES.isdisjoint(name)
    if all(cause.is_routine for cause in causes) or (
        len(causes) == 1 and (spells_it_out or _CHECKER.match(function.name))
    ):
        return 0.46
    if len(causes) == 1 and (
        error in (*EXPECTED_ERRORS, "panic") or tells(f"{error} {function.name}", causes[0])
    ):
        return 0.58
    return 0.62 + 0.08 * len(causes)


def early_exits(facts: Facts, function: Function) -> Iterator[Draft]:
    """When does it come back with nothing, say no, or pass an item over?"""
    exits: dict[str, list[Branch]] = {}
    for branch in function.branches:
        if (
            branch.ending
            and branch.kind != "case"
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
        if statement == "return" and re.search(r"\breturn [^\s/#]", _body(facts, function)):
            continue  # it has other returns, which are as early
        if statement == "continue" and len(_LOOP.findall(_body(facts, function))) > 1:
            continue
        causes = causes_of(facts, function, branches)
        if 2 <= len(causes) <= _MOST_CAUSES and not all(cause.is_routine for cause in causes):
            if statement == "return" and any(
                re.search(r"!==? n[iu]ll?$|is not None$", b.condition) and b.origins for b in branches
            ):
                continue  # it has found what it looked for, which is no leaving early
            key = "skips" if statement == "continue" else "returns" if value else "leaves"
            text = say(
                f"questions.exits_{key}", name=located(facts, function), count=len(causes), value=code(value)
            )
            yield _draft(function, text, causes, 0.78)


def fallible(facts: Facts, function: Function) -> Iterator[Draft]:
    """Where errors are values: which steps can make a function give up."""
    calls = {call.name: call for call in function.calls if call.propagates}
    for branch in filter(hands_an_error_on, function.branches):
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
        yield Draft(function.label, text, points, 0.42)


def _draft(function: Function, text: Phrase, causes: list[Cause], interest: float) -> Draft:
    effort = sum(cause.effort for cause in causes) / len(causes)
    return Draft(function.label, text, tuple(cause.point for cause in causes), interest - effort)


def _body(facts: Facts, function: Function) -> str:
    return facts.repo.excerpt(Citation(function.path, function.body_start, function.end))
