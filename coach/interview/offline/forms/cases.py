"""Given a situation, what does the code do? Guards, chains of branches and error handlers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import Branch, Function
from coach.codebase.facts.snippets import last_name
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.conditions import condition_of
from coach.interview.offline.drafting import Draft, code, key_of, located, named, numbered, short_call
from coach.interview.offline.effects import GENERIC_ERRORS, Effect, claims_of, effect_of
from coachkit.phrases import Phrase, join, say

_UNNAMED = ("unexpected",)  # the subject of a handler that takes anything from anywhere
_MOST_PARTS = 3
_WORTH_A_PART = 0.36
# Catching one of these and going on is a way to write a look-up, not a policy on failure.
_IDIOMS = {"KeyError", "IndexError", "AttributeError", "StopIteration", "TypeError", "ValueError"}
_CHORE = re.compile(
    r"(?:^|\.)(?:append|extend|push|add|get|len|str|int|format|join|strip|isinstance|time|monotonic"
    r"|now|record_stage|collect)$|^(?:new )?[A-Z]\w*$"
)


@dataclass(frozen=True)
class Case:
    branch: Branch
    situation: Phrase
    about: tuple[str, ...]
    effect: Effect
    appeal: float  # what the situation adds to the interest, or takes from it

    @property
    def interest(self) -> float:
        return self.effect.surprise + self.appeal


def guards(facts: Facts, function: Function) -> Iterator[Draft]:
    """Several special cases of one function, which end in different ways."""
    cases = [
        case
        for case in standalone_cases(facts, function)
        if case.branch.kind != "catch" and case.branch.ending
    ]
    yield from _together(facts, function, cases, "questions.cases")


def chains(facts: Facts, function: Function) -> Iterator[Draft]:
    """The branches of one if-chain or switch."""
    decisions = sorted(
        (b for b in function.branches if b.kind != "catch" and not b.within), key=lambda b: b.group
    )
    for _, grouped in groupby(decisions, lambda branch: branch.group):
        branches = list(grouped)
        cases: list[Case] = []
        for branch in branches:
            whole = len(cases) == len(branches) - 1 > 1
            case = case_of(facts, function, branch) or (
                _last_case(function, branch, cases) if whole else None
            )
            if case:
                cases.append(case)
            elif branch.kind == "if":
                break  # the later branches depend on this one's condition
        if len(branches) > 2:
            ordered = branches[0].kind == "if" and not all(map(_is_exclusive, branches[1:-1]))
            chosen = (
                cases[:_MOST_PARTS]
                if ordered or len(cases) <= _MOST_PARTS
                else [c for c in cases if c.branch.kind != "else"]
            )
            yield from _together(
                facts, function, chosen, "questions.chain" if ordered else "questions.cases", 0.1
            )


def failures(facts: Facts, function: Function) -> Iterator[Draft]:
    """What becomes of several errors that arise inside a function."""
    cases = [case for case in standalone_cases(facts, function) if _is_failure(case)]
    yield from _together(facts, function, cases, "questions.failures", 0.1)


def recovery(facts: Facts, function: Function) -> Iterator[Draft]:
    """A handler that decides what to do: retry or give up, fall back or fail."""
    for handler in (branch for branch in function.branches if branch.kind == "catch" and not branch.within):
        inside = [
            b for b in function.branches if handler.start < b.start <= handler.end and len(b.within) == 1
        ]
        trouble = trouble_of(function, handler)
        if trouble is None or not inside or inside[0].kind != "if" or len(inside) > 2:
            continue
        first = case_of(facts, function, replace(inside[0], within=()))
        has_else = len(inside) == 2 and inside[1].kind == "else"
        if first is None or not (first.branch.ending and (has_else or len(inside) == 1)):
            continue
        cases = [
            first,
            *filter(
                None,
                [
                    _last_case(
                        function, inside[1], [replace(first, situation=join([trouble[0], first.situation]))]
                    )
                ]
                if has_else
                else [],
            ),
        ]
        parts = [first.situation, say("conditions.not_so")][: len(cases)]
        key = "questions.recovery" if len(cases) > 1 else "questions.recovery_one"
        text = say(
            key,
            name=located(facts, function),
            trouble=trouble[0],
            cases=numbered(parts) if len(cases) > 1 else parts[0],
        )
        whole = [
            replace(case, situation=say("conditions.nested", outer=trouble[0], inner=part))
            for case, part in zip(cases, parts, strict=True)
        ]
        if len(whole) > 1:
            whole[1] = replace(
                whole[1], situation=say("conditions.but_not", trouble=trouble[0], case=first.situation)
            )
        points = tuple(point_of(facts, function, case, part) for part, case in enumerate(whole, 1))
        interest = max(case.interest for case in cases) + 0.12 * len(cases)
        yield Draft(function.label, text, points, interest, numbered(point.text for point in points))


def failure(facts: Facts, function: Function) -> Iterator[Draft]:
    for case in filter(_is_failure, standalone_cases(facts, function)):
        yield _alone(facts, function, case, "questions.failure")


def resilience(facts: Facts, function: Function) -> Iterator[Draft]:
    """The same as a trade-off, where the code chose to go on with less."""
    for case in filter(_is_failure, standalone_cases(facts, function)):
        ending = case.branch.ending
        if (
            ending
            and ending.kind == "return"
            and ending.value
            and not re.search(r"(?i)err|^-?\d$", ending.value)
        ):
            yield _alone(facts, function, case, "questions.resilience")


def edge(facts: Facts, function: Function) -> Iterator[Draft]:
    for case in standalone_cases(facts, function):
        if case.about != _UNNAMED:
            yield _alone(facts, function, case, "questions.edge")


def case_of(facts: Facts, function: Function, branch: Branch) -> Case | None:
    if branch.kind == "catch":
        return _handler(function, branch)
    condition = condition_of(branch, function, facts.repo.files[function.path].language or "")
    if condition is None or (branch.intercepted and branch.ending and branch.ending.kind == "raise"):
        return None
    effect = effect_of(branch, function, f"{function.label} {condition.text.en}")
    if effect is None:
        return None
    in_a_chain = sum(other.group == branch.group for other in function.branches) > 2
    stands_in = condition.shapes[-1] in ("null", "empty", "not_set") and branch.outcomes[-1].kind == "set"
    is_routine = not (branch.ending or in_a_chain or stands_in)
    succeeds = re.search(r"(?i)success|\bok\(", effect.gist) is not None
    is_main_path = succeeds or (
        condition.shapes[-1] in ("not_null", "not_empty", "set", "not_fails") and not in_a_chain
    )
    appeal = (
        (0.05 if condition.is_unusual else -0.05) - 0.35 * is_routine - 0.25 * is_main_path - condition.effort
    )
    shadowed = any(
        b.ending and b.end < branch.start and branch.condition in b.condition.split(" || ")
        for b in function.branches
    )
    return (
        None
        if shadowed
        else Case(
            branch,
            condition.text,
            condition.about,
            effect,
            appeal + 0.15 * condition.shapes[-1].startswith("fails"),
        )
    )


def point_of(facts: Facts, function: Function, case: Case, part: int | None = None) -> Point:
    branch, effect = case.branch, case.effect
    reason = next((r.sentence for r in function.reasons if branch.start <= r.end <= branch.end), "")
    fact = say(
        "questions.case_fact", situation=case.situation, name=named(facts, function), effect=effect.text
    )
    return Point(
        key=key_of(function.path, function.label, branch.condition, effect.gist),
        text=join([fact, say("questions.note", note=branch.note) if 15 < len(branch.note) <= 140 else ""]),
        evidence=Citation(function.path, branch.start, branch.end),
        hint=say("hints.case", situation=case.situation, hint=effect.hint),
        check=Check(effect.ways, case.about, part=part, true_of_code=claims_of(function), is_outcome=True),
        reason=reason,
        error=effect.error,
    )


def trouble_of(function: Function, branch: Branch) -> tuple[Phrase, tuple[str, ...]] | None:
    """What goes wrong for a handler to run, and the names in it."""
    errors = [name for name in branch.condition.split(", ") if name not in GENERIC_ERRORS][:3]
    shown = join(map(code, errors), " or ", " 或 ")
    calls = [call for call in branch.tried if not _CHORE.search(call.partition("(")[0])] or list(
        branch.tried[:1] * (branch.start - branch.group <= 2)
    )
    # These come from a subscript, an attribute or an import as often as from the call beside it.
    may_be_a_look_up = not {"KeyError", "IndexError", "AttributeError", "ImportError"}.isdisjoint(errors)
    call = short_call(calls[0]) if len(calls) == 1 and not may_be_a_look_up else ""
    handlers = [other for other in function.branches if other.kind == "catch"]
    is_whole = branch.start - branch.group > (function.end - function.body_start) / 3
    is_whole = is_whole or (bool(errors) and not set(errors) <= _IDIOMS)  # a particular error places itself
    is_alone = sum(other.condition == branch.condition for other in handlers) == 1
    if call:
        has_narrower = any(other.group == branch.group and other.start < branch.start for other in handlers)
        key = "call_raises" if errors else "call_raises_other" if has_narrower else "call_fails"
        return say(f"conditions.{key}", call=code(call), error=shown), (
            *errors,
            last_name(call.removeprefix("new ")),
        )
    if is_whole and is_alone:
        return say("conditions.work_raises" if errors else "conditions.work_fails", error=shown), tuple(
            errors
        )
    return None


def _handler(function: Function, branch: Branch) -> Case | None:
    trouble = trouble_of(function, branch) if "?" not in branch.within and len(branch.within) < 2 else None
    effect = effect_of(branch, function, f"{function.label} {trouble[0].en}") if trouble else None
    if trouble is None or effect is None:
        return None
    is_silent = branch.ending is None and effect.gist == "carries_on"  # what follows is then the real answer
    only_renames = effect.error.startswith("Runtime") or (bool(effect.error) and not trouble[1])
    is_idiom = set(branch.condition.split(", ")) <= _IDIOMS and effect.gist in ("carries_on", "skips")
    return Case(
        branch,
        trouble[0],
        trouble[1] or _UNNAMED,
        effect,
        -0.2 if is_idiom else (0.05 if trouble[1] else -0.1) if is_silent else 0 if only_renames else 0.2,
    )


def _last_case(function: Function, branch: Branch, cases: list[Case]) -> Case | None:
    given = " ".join([function.label, *(case.situation.en for case in cases)])
    effect = effect_of(branch, function, given) if branch.kind == "else" and not branch.intercepted else None
    situation = say("conditions.none_of", cases=join((c.situation for c in cases), "; ", "；"))
    return Case(branch, situation, ("else", "default"), effect, 0.05) if effect else None


def standalone_cases(facts: Facts, function: Function) -> list[Case]:
    branches = [branch for branch in function.branches if not branch.earlier or _is_exclusive(branch)]
    cases = [case for branch in branches if (case := case_of(facts, function, branch))]
    situations = [case.situation for case in cases]
    return [case for case in cases if situations.count(case.situation) == 1]


def _is_exclusive(branch: Branch) -> bool:
    """Whether a later branch holds regardless of the earlier ones, as in `elif kind == "b"`."""
    subjects = {condition.partition(" ==")[0] for condition in (*branch.earlier, branch.condition)}
    return len(subjects) == 1 and " ==" in branch.condition


def _is_failure(case: Case) -> bool:
    return case.branch.kind == "catch" or case.situation.en.endswith(" fails")


def _alone(facts: Facts, function: Function, case: Case, template: str) -> Draft:
    text = say(template, name=located(facts, function), situation=case.situation)
    return Draft(function.label, text, (point_of(facts, function, case),), case.interest - 0.05)


def _together(
    facts: Facts, function: Function, cases: list[Case], template: str, bonus: float = 0
) -> Iterator[Draft]:
    if template != "questions.chain":
        worthy = [case for case in cases if case.interest >= _WORTH_A_PART]
        different = {case.effect.gist: case for case in sorted(worthy, key=lambda case: case.interest)}
        cases = sorted(different.values(), key=lambda case: -case.interest)[:_MOST_PARTS]
    cases = sorted(cases, key=lambda case: case.branch.start)
    if len({case.effect.ways[0] for case in cases}) < 2 or max(case.interest for case in cases) < 0.45:
        return
    parts = [say("conditions.otherwise") if case.branch.kind == "else" else case.situation for case in cases]
    text = say(template, name=located(facts, function), cases=numbered(parts))
    points = tuple(point_of(facts, function, case, part) for part, case in enumerate(cases, 1))
    bonus -= 0.15 * all(
        case.branch.ending is None and not case.branch.note for case in cases
    )  # mere assignments
    # A switch that maps each name to its like tells nothing that the names do not.
    bonus -= 0.25 * all(case.branch.kind == "case" and not case.effect.error for case in cases)
    bonus += 0.2 * all("error" in case.situation.en for case in cases)  # a ladder of fallbacks
    interest = sum(case.interest for case in cases) / len(cases) + 0.12 + bonus - len(text.en) / 4000
    yield Draft(function.label, text, points, interest, numbered(point.text for point in points))
