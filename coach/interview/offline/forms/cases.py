"""Given a situation, what does the code do? Guards, chains of branches and error handlers."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.index import is_commonplace
from coach.codebase.facts.model import Branch, Function
from coach.codebase.facts.snippets import last_name
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.conditions import condition_of
from coach.interview.offline.drafting import Draft, code, key_of, located, named, numbered
from coach.interview.offline.effects import GENERIC_ERRORS, Effect, claims_of, effect_of
from coachkit.phrases import Phrase, join, say

_MOST_PARTS = 3


@dataclass(frozen=True)
class Case:
    branch: Branch
    situation: Phrase
    about: tuple[str, ...]
    effect: Effect
    unusual: bool

    @property
    def interest(self) -> float:
        return (
            self.effect.surprise
            + (0.15 if self.branch.kind == "catch" else 0)
            - (0 if self.unusual else 0.15)
        )


def guards(facts: Facts, function: Function) -> Iterator[Draft]:
    """Several special cases of one function, which end in different ways."""
    cases = [
        case for case in _standalone(facts, function) if case.branch.kind != "catch" and case.branch.ending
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
    cases = [case for case in _standalone(facts, function) if _is_failure(case)]
    yield from _together(facts, function, cases, "questions.failures", 0.1)


def failure(facts: Facts, function: Function) -> Iterator[Draft]:
    for case in filter(_is_failure, _standalone(facts, function)):
        yield _alone(facts, function, case, "questions.failure")


def resilience(facts: Facts, function: Function) -> Iterator[Draft]:
    """The same as a trade-off: failing loudly, or going on with less."""
    for case in filter(_is_failure, _standalone(facts, function)):
        yield _alone(facts, function, case, "questions.resilience")


def edge(facts: Facts, function: Function) -> Iterator[Draft]:
    for case in _standalone(facts, function):
        if case.branch.ending or case.unusual:
            yield _alone(facts, function, case, "questions.edge")


def case_of(facts: Facts, function: Function, branch: Branch) -> Case | None:
    if branch.kind == "catch":
        return _handler(function, branch)
    condition = condition_of(branch, function, facts.repo.files[function.path].language or "")
    if condition is None or (branch.intercepted and branch.ending and branch.ending.kind == "raise"):
        return None
    effect = effect_of(branch, f"{function.label} {condition.text.en}")
    return Case(branch, condition.text, condition.about, effect, condition.is_unusual) if effect else None


def point_of(facts: Facts, function: Function, case: Case, part: int | None = None) -> Point:
    branch, effect = case.branch, case.effect
    reason = next((r.sentence for r in function.reasons if branch.start <= r.end <= branch.end), "")
    return Point(
        key=key_of(function.path, function.label, branch.condition, effect.gist),
        text=say(
            "questions.case_fact", situation=case.situation, name=named(facts, function), effect=effect.text
        ),
        evidence=Citation(function.path, branch.start, branch.end),
        hint=say("hints.case", situation=case.situation, hint=effect.hint),
        check=Check(effect.ways, case.about, part=part, true_of_code=claims_of(function), is_outcome=True),
        reason=reason,
        error=effect.error,
    )


def guarded_calls(branch: Branch) -> list[str]:
    """The calls in a try that a reader would expect to fail."""
    made_here = [
        label for label in branch.tried if len(label) <= 50 and not label.endswith(("Error", "Exception"))
    ]
    return [label for label in made_here if not is_commonplace(last_name(label))] or made_here[:1] * (
        len(made_here) <= 2
    )


def _handler(function: Function, branch: Branch) -> Case | None:
    if branch.within and ("?" in branch.within or len(branch.within) > 1):
        return None
    errors = [name for name in branch.condition.split(", ") if name not in GENERIC_ERRORS]
    calls = guarded_calls(branch)
    rivals = [b for b in function.branches if b.kind == "catch" and b.condition == branch.condition]
    shown = join(map(code, errors[:3]), " or ", " 或 ")
    has_narrower = any(
        b.kind == "catch" and b.group == branch.group and b.start < branch.start for b in function.branches
    )
    if errors and len(calls) == 1:
        situation = say("conditions.call_raises", call=code(calls[0]), error=shown)
    elif errors and len(rivals) == 1:
        situation = say("conditions.work_raises", error=shown)
    elif 0 < len(calls) <= 2 and not errors:
        key = "conditions.call_raises_other" if has_narrower else "conditions.call_fails"
        situation = say(key, call=join(map(code, calls), " or ", " 或 "))
    elif (
        not errors
        and len(rivals) == 1
        and branch.start - branch.group > (function.end - function.body_start) / 2
    ):
        situation = say("conditions.work_fails")
    else:
        return None
    effect = effect_of(branch, f"{function.label} {situation.en}")
    about = (*errors[:3], *map(last_name, calls[:2])) or ("unexpected",)
    return Case(branch, situation, about, effect, True) if effect else None


def _last_case(function: Function, branch: Branch, cases: list[Case]) -> Case | None:
    given = " ".join([function.label, *(case.situation.en for case in cases)])
    effect = effect_of(branch, given) if branch.kind == "else" else None
    situation = say("conditions.none_of", cases=join((c.situation for c in cases), "; ", "；"))
    return Case(branch, situation, ("else", "default"), effect, True) if effect else None


def _standalone(facts: Facts, function: Function) -> list[Case]:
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
    return Draft(function.label, text, (point_of(facts, function, case),), case.interest - 0.1)


def _together(
    facts: Facts, function: Function, cases: list[Case], template: str, bonus: float = 0
) -> Iterator[Draft]:
    if template != "questions.chain":
        different = {case.effect.gist: case for case in sorted(cases, key=lambda case: case.interest)}
        cases = sorted(different.values(), key=lambda case: -case.interest)[:_MOST_PARTS]
    cases = sorted(cases, key=lambda case: case.branch.start)
    if len({case.effect.gist for case in cases}) < 2:
        return
    parts = [say("conditions.otherwise") if case.branch.kind == "else" else case.situation for case in cases]
    text = say(template, name=located(facts, function), cases=numbered(parts))
    points = tuple(point_of(facts, function, case, part) for part, case in enumerate(cases, 1))
    interest = sum(case.interest for case in cases) / len(cases) + 0.25 + bonus - len(text.en) / 4000
    yield Draft(function.label, text, points, interest, numbered(point.text for point in points))
