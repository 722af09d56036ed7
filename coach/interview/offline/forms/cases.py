"""Given a situation, what does the code do? Guards, chains of branches and error handlers."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from coach.codebase.facts import Facts
from coach.codebase.facts.model import Function
from coach.interview.offline.drafting import Draft, located, numbered
from coach.interview.offline.points.cases import (
    UNNAMED,
    Case,
    case_of,
    is_exclusive,
    last_case,
    point_of,
    standalone_cases,
    trouble_of,
)
from coachkit.phrases import join, say

_MOST_PARTS = 3
_WORTH_A_PART = 0.36
_MECHANICS = 0.46  # the most interest that it can have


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
            case = case_of(facts, function, branch) or (last_case(function, branch, cases) if whole else None)
            if case:
                cases.append(case)
            elif branch.kind == "if":
                break  # the later branches depend on this one's condition
        if len(branches) > 2:
            ordered = branches[0].kind == "if" and not all(map(is_exclusive, branches[1:-1]))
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
                    last_case(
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
        if case.branch.ending:
            yield _alone(facts, function, case, "questions.failure")
        elif case.about == UNNAMED:  # `edge` asks the others
            yield _alone(facts, function, case, "questions.edge")


def resilience(facts: Facts, function: Function) -> Iterator[Draft]:
    """The same as a trade-off, where the code chose to go on with less."""
    for case in filter(_is_failure, standalone_cases(facts, function)):
        ending = case.branch.ending
        if ending and ending.kind == "return" and not re.search(r"(?i)err|^-?\d?$", ending.value):
            yield _alone(facts, function, case, "questions.resilience")


def edge(facts: Facts, function: Function) -> Iterator[Draft]:
    for case in standalone_cases(facts, function):
        if case.about == UNNAMED:
            continue
        draft = _alone(facts, function, case, "questions.edge")
        # What one branch returns or sets is mostly mechanics, unless its author remarked on it.
        is_remarked = case.branch.ending and 15 < len(case.branch.note) <= 140
        matters = case.effect.error or _is_failure(case) or is_remarked or case.effect.surprise >= 0.8
        yield draft if matters else replace(draft, interest=min(draft.interest - 0.1, _MECHANICS))


def _is_failure(case: Case) -> bool:
    return case.branch.kind == "catch" or case.situation.en.endswith((" fails", " holds an error"))


def _alone(facts: Facts, function: Function, case: Case, template: str) -> Draft:
    text = say(template, name=located(facts, function), situation=case.situation)
    return Draft(function.label, text, (point_of(facts, function, case),), case.interest - 0.05)


def _together(
    facts: Facts, function: Function, cases: list[Case], template: str, bonus: float = 0
) -> Iterator[Draft]:
    if template != "questions.chain":
        worthy = [case for case in cases if case.interest >= _WORTH_A_PART]
        different = {case.effect.gist: case for case in sorted(worthy, key=lambda case: case.interest)}
        chosen = sorted(different.values(), key=lambda case: -case.interest)[:_MOST_PARTS]
        # "None of these" is true only beside all the others.
        cases = [case for case in chosen if case.branch.kind != "else" or len(chosen) == len(cases)]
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
    bonus -= 0.25 * all(case.branch.subject and not case.effect.error for case in cases)
    bonus -= 0.25 * all(case.effect.ways[0][0].kind == "number" for case in cases)
    bonus -= 0.25 * all(re.search(r"\d\)?$", case.branch.condition) for case in cases)  # a table of codes
    bonus -= 0.15 * all(not (case.effect.error or case.branch.note or _is_failure(case)) for case in cases)
    bonus += 0.2 * all("error" in case.situation.en for case in cases)  # a ladder of fallbacks
    interest = sum(case.interest for case in cases) / len(cases) + 0.12 + bonus - len(text.en) / 4000
    yield Draft(function.label, text, points, interest, numbered(point.text for point in points))
