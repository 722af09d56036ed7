"""One branch as a case: its situation, what the code then does, and how much that is worth asking."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import UNSTATED, Branch, Function
from coach.codebase.facts.snippets import last_name, names_in
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import code, key_of, named, short_call
from coach.interview.offline.points.conditions import Condition, condition_of
from coach.interview.offline.points.effects import (
    EXPECTED_ERRORS,
    GENERIC_ERRORS,
    Effect,
    claims_of,
    effect_of,
)
from coachkit.phrases import Phrase, join, say
from coachkit.words import terms, words

UNNAMED = ("unexpected",)  # the subject of a handler that takes anything from anywhere
# Catching one of these and going on is a way to write a look-up, not a policy on failure.
_IDIOMS = {"KeyError", "IndexError", "AttributeError", "StopIteration", "TypeError", "ValueError"}
_LONGEST_TRY = 20  # lines
_ABSENCES = ("null", "empty", "not_set")
_PREDICATE = re.compile(r"^(?:is|has|can|contains|exists|check|try|safe)(?:_|$)|match|equal|valid")
_CHORE = re.compile(
    r"(?:^|\.)(?:append|extend|push|add|get|len|str|int|format|join|strip|isinstance|time|monotonic"
    r"|now|record_stage|collect|enumerate|next|range|zip|list|sorted)$|^(?:new )?[A-Z]\w*$"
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


def case_of(facts: Facts, function: Function, branch: Branch) -> Case | None:
    if branch.kind == "catch":
        return _handler(function, branch)
    condition = condition_of(branch, function, facts.repo.files[function.path].language or "")
    if condition is None or (branch.intercepted and branch.ending and branch.ending.kind == "raise"):
        return None
    effect = effect_of(
        _with_constants(facts, function, branch), function, f"{function.label} {condition.text.en}"
    )
    if effect is None:
        return None
    is_shadowed = any(
        b.ending and b.end < branch.start and branch.condition in b.condition.split(" || ")
        for b in function.branches
    )
    if is_shadowed:
        return None
    appeal = _appeal(function, branch, condition, effect) - 0.35 * _is_obvious(
        function, branch, condition.about, effect
    )
    return Case(branch, condition.text, condition.about, effect, appeal)


def _with_constants(facts: Facts, function: Function, branch: Branch) -> Branch:
    """Anyone can guess that it takes `DEFAULT_TIMEOUT`, so the answer is that constant's value."""
    last = branch.outcomes[-1] if branch.outcomes else None
    if last is None or last.kind != "set" or not re.fullmatch(r"(?i)_?default\w+", last.value):
        return branch
    value = next((c.value for c in facts.of(function.path).constants if c.name == last.value), last.value)
    return replace(branch, outcomes=(*branch.outcomes[:-1], replace(last, value=value)))


def _appeal(function: Function, branch: Branch, condition: Condition, effect: Effect) -> float:
    """An edge is worth asking about; the normal path and its bookkeeping are not."""
    shape, last = condition.shapes[-1], branch.outcomes[-1]
    in_a_chain = sum(other.group == branch.group for other in function.branches) > 2
    is_unset = shape in _ABSENCES or branch.condition.endswith("== 0")
    stands_in = is_unset and last.kind == "set" and not function.private and len(condition.shapes) == 1
    is_routine = not (branch.ending or stands_in or (in_a_chain and last.kind == "call"))
    is_main_path = re.search(r"(?i)success|\bok\(", effect.gist) is not None or (
        shape in ("not_null", "not_empty", "set", "not_fails") and not in_a_chain
    )
    empty_in_empty_out = shape in _ABSENCES and effect.gist in ("none", "empty", "false", "nothing")
    return (
        (0.05 if condition.is_unusual else -0.05)
        + 0.15 * (shape.startswith("fails") and bool(last.value or len(branch.outcomes) > 1))
        + 0.1 * bool(branch.ending and branch.ending.kind == "return" and last.value and branch.note)
        - 0.15
        * (effect.error.startswith(EXPECTED_ERRORS) and is_an_argument_check(function, branch, condition))
        - 0.35 * is_routine
        - 0.25 * is_main_path
        - 0.15 * (empty_in_empty_out and not branch.note)
        - condition.effort
    )


def is_an_argument_check(function: Function, branch: Branch, condition: Condition) -> bool:
    is_argument = any(parameter.name in names_in(branch.condition) for parameter in function.parameters)
    return (
        condition.shapes[-1] == "not_type"
        or "arguments.length" in branch.condition
        or (is_argument and condition.shapes in (("null",), ("not_set",)))
    )


def _is_obvious(function: Function, branch: Branch, about: tuple[str, ...], effect: Effect) -> bool:
    """Whether the names in the question are enough to guess the outcome."""
    if re.search(r"ServerError|\b500\b", effect.text.en):
        return True  # what every handler does with a failure
    if effect.gist in ("true", "false"):
        return _PREDICATE.search("_".join(words(function.name))) is not None
    value = branch.outcomes[-1].value if branch.outcomes and not effect.error else ""
    named_like = set(terms(last_name(value.removeprefix("new "))))
    return 2 * len(named_like.intersection(terms(" ".join(about)))) >= len(named_like) > 0 and not re.search(
        r"(?i)default|config|settings|options", value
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
    if any(name.islower() and name != "error" for name in errors):
        return None  # a variable holds the types
    shown = join(map(code, errors), " or ", " 或 ")
    handlers = [other for other in function.branches if other.kind == "catch"]
    body_end = min((other.start for other in handlers if other.group == branch.group), default=branch.start)
    calls = [call for call in branch.tried if not _CHORE.search(call.partition("(")[0])]
    if (
        len(branch.tried) > 3 or body_end - branch.group > _LONGEST_TRY
    ):  # among so many, any may be the one that fails
        calls = []
    elif not calls and len(branch.tried) == 1 and branch.tried[0].count("(") == 1:
        calls = list(branch.tried)
    # These come from a subscript, an attribute, an import or an unpacking as often as from a call.
    may_be_a_look_up = not {"KeyError", "IndexError", "AttributeError", "ImportError"}.isdisjoint(errors)
    may_be_a_look_up |= any(
        "," in a.name and branch.group <= a.line < body_end for a in function.assignments
    ) and errors == ["ValueError"]
    call = short_call(calls[0]) if len(calls) == 1 and not may_be_a_look_up else ""
    is_whole = branch.start - branch.group > (function.end - function.body_start) / 3
    is_whole = is_whole or (bool(errors) and not set(errors) <= _IDIOMS)  # a particular error places itself
    # Another `try` that takes the same error, or any error, leaves open which of them is meant.
    is_alone = not any(
        other.group != branch.group
        and (not errors or not {*errors, *GENERIC_ERRORS}.isdisjoint(other.condition.split(", ")))
        for other in handlers
    )
    if call:
        narrower = [
            other.condition
            for other in handlers
            if other.group == branch.group and other.start < branch.start
        ]
        key = "call_raises" if errors else "call_raises_other" if narrower else "call_fails"
        text = say(
            f"conditions.{key}", call=code(call), error=shown, known=join(map(code, narrower), " or ", "、")
        )
        return text, (*errors, last_name(call.removeprefix("new ")))
    if is_whole and is_alone:
        return say("conditions.work_raises" if errors else "conditions.work_fails", error=shown), tuple(
            errors
        )
    return None


def _handler(function: Function, branch: Branch) -> Case | None:
    can_be_told = UNSTATED not in branch.within and len(branch.within) < 2
    trouble = trouble_of(function, branch) if can_be_told else None
    effect = effect_of(branch, function, f"{function.label} {trouble[0].en}") if trouble else None
    if trouble is None or effect is None:
        return None
    is_silent = branch.ending is None and effect.gist == "carries_on"  # what follows is then the real answer
    only_renames = effect.error.startswith("Runtime") or (bool(effect.error) and not trouble[1])
    is_idiom = set(branch.condition.split(", ")) <= _IDIOMS and effect.gist in ("carries_on", "skips")
    if is_idiom or branch.condition == "KeyboardInterrupt" or _is_obvious(function, branch, (), effect):
        appeal = -0.2
    elif is_silent:
        appeal = 0.05 if trouble[1] and (branch.outcomes or branch.note) else -0.1
    else:
        appeal = 0 if only_renames else 0.2
    return Case(branch, trouble[0], trouble[1] or UNNAMED, effect, appeal)


def last_case(function: Function, branch: Branch, cases: list[Case]) -> Case | None:
    given = " ".join([function.label, *(case.situation.en for case in cases)])
    effect = effect_of(branch, function, given) if branch.kind == "else" and not branch.intercepted else None
    situation = say("conditions.none_of", cases=join((c.situation for c in cases), "; ", "；"))
    return Case(branch, situation, ("else", "default"), effect, 0.05) if effect else None


@lru_cache(maxsize=256)  # six forms ask for the same ones
def standalone_cases(facts: Facts, function: Function) -> list[Case]:
    branches = [branch for branch in function.branches if not branch.earlier or is_exclusive(branch)]
    cases = [case for branch in branches if (case := case_of(facts, function, branch))]
    situations = [case.situation for case in cases]
    return [case for case in cases if situations.count(case.situation) == 1]


def is_exclusive(branch: Branch) -> bool:
    """Whether a later branch holds regardless of the earlier ones, as in `elif kind == "b"`."""
    subjects = {condition.partition(" ==")[0] for condition in (*branch.earlier, branch.condition)}
    return len(subjects) == 1 and " ==" in branch.condition
