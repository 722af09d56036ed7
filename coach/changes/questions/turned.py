"""One branch the other way round: given what the code does, when does it do so?"""

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import FAILURES, Branch, Function
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import any_of, code, key_of, named
from coach.interview.offline.points.cases import trouble_of
from coach.interview.offline.points.conditions import condition_of
from coach.interview.offline.points.effects import GENERIC_ERRORS, effect_of
from coach.interview.offline.points.values import Ways
from coachkit.phrases import NOTHING, Phrase, say


def what_it_does(function: Function, branch: Branch) -> Phrase:
    """Empty where that cannot be put plainly."""
    if effect := effect_of(branch, function, ""):
        return effect.text
    ending = branch.ending
    if ending and ending.kind in FAILURES:
        return (
            say("effects.error")
            if ending.name in GENERIC_ERRORS
            else say("effects.raise", error=code(ending.name))
        )
    return NOTHING


def situation_of(facts: Facts, function: Function, branch: Branch) -> tuple[Phrase, Ways] | None:
    if branch.kind == "catch":
        trouble = trouble_of(function, branch)
        return (trouble[0], any_of("name", trouble[1])) if trouble and trouble[1] else None
    condition = condition_of(branch, function, facts.repo.files[function.path].language or "")
    return (condition.text, condition.ways) if condition and condition.ways else None


def turned_point(facts: Facts, function: Function, branch: Branch) -> Point | None:
    situation, effect = situation_of(facts, function, branch), what_it_does(function, branch)
    if situation is None or not effect:
        return None
    is_argument = any(parameter.name in branch.condition for parameter in function.parameters)
    hint = "below" if branch.kind == "catch" else "argument" if is_argument else "state"
    return Point(
        key_of(function.path, function.label, branch.condition, "cause"),
        say("questions.case_fact", situation=situation[0], name=named(facts, function), effect=effect),
        Citation(function.path, branch.start, branch.end),
        say(f"changes.hint_{hint}"),
        Check(situation[1], (function.name,)),
    )
