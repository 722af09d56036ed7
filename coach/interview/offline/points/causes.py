"""One branch as a cause: from how a function ends, back to the condition that made it."""

import re
from dataclasses import dataclass

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import FAILURES, Branch, Function, Outcome
from coach.codebase.facts.snippets import names_in
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import (
    any_of,
    code,
    key_of,
    named,
    new_ideas,
)
from coach.interview.offline.points.cases import is_an_argument_check, trouble_of
from coach.interview.offline.points.conditions import Condition, as_written, condition_of
from coach.interview.offline.points.effects import GENERIC_ERRORS
from coach.interview.offline.points.values import status_in
from coachkit.phrases import Phrase, join, say
from coachkit.words import words

_FAILED_RESULT = re.compile(
    r"\b(?:R|\w*(?:Result|Response|Resp|Return)\w*|response)\.(?i:\w*(?:fail\w*|error)|forbidden|unauthorized|badRequest|notFound)\("
    r"(?<!ServerError\()"
)
# A message that uses one of these says its own cause.
_SPELLED_OUT = re.compile(
    r"(?i)must|require|not found|invalid|can ?not|can't|missing|unknown|unsupported|empty|should"
    r"|expect|\bnot\b|\bno\b"
    r"|\btoo\b|already|only|n't|exceed|fail|unable|duplicate|error|incomp|不|未|必须|缺|无|已"
)


@dataclass(frozen=True)
class Cause:
    point: Point
    about: tuple[str, ...]
    effort: float
    is_routine: bool  # an argument that is null or of the wrong type


def rejection_in(branch: Branch) -> Outcome | None:
    if branch.ending is None or branch.ending.kind != "return":
        return None
    return next(
        (o for o in branch.outcomes if o.kind in ("return", "call") and is_a_rejection(o.value)), None
    )


def is_a_rejection(source: str) -> bool:
    status = status_in(source.strip().removeprefix("return "))
    return 400 <= status < 500 if status else _FAILED_RESULT.search(source) is not None


def causes_of(facts: Facts, function: Function, branches: list[Branch], given: str = "") -> list[Cause]:
    """All of them, or none: a rubric that leaves a right answer out would be unfair."""
    causes = [cause for branch in branches if (cause := _cause(facts, function, branch, given))]
    distinct = {cause.point.key for cause in causes}
    tried = [branch.tried for branch in branches if branch.kind == "catch"]
    is_one_call = len(set(tried)) < len(tried)  # naming it would earn every cause
    return causes if len(distinct) == len(branches) and not is_one_call else []


def _cause(facts: Facts, function: Function, branch: Branch, given: str) -> Cause | None:
    ending = rejection_in(branch) or branch.ending
    assert ending
    said = ending.message or next((o.message for o in branch.outcomes if o.kind == "log"), "")
    in_words = [
        text
        for text in (said, branch.note)
        if len(text) <= 100 and len(new_ideas(text, f"{function.label} {given}")) > 1
    ]
    name, effect = named(facts, function), _told(ending, given)
    condition = _condition(facts, function, branch)
    if (
        condition is None
        and _SPELLED_OUT.search(said)
        and said in in_words
        and branch.kind != "catch"
        and (source := as_written(branch))
    ):
        # Too tangled to put in words, but its message does.
        coined = [word for word in names_in(branch.condition) if len(words(word)) > 1]
        condition = Condition(
            source, (*any_of("prose", [said]), *any_of("name", coined)), (said,), ("told",), 0.08
        )
    if condition is None:
        return None
    fact = say("questions.case_fact", situation=condition.text, name=name, effect=effect)
    ways = (*condition.ways, *(way for text in in_words for way in any_of("prose", [text])))
    point = Point(
        key=key_of(function.path, function.label, branch.condition, ending.name),
        text=join([fact, _unless(facts, function, branch)]),
        evidence=Citation(function.path, branch.start, branch.end),
        hint=say(_hint_key(function, branch)),
        check=Check(tuple(dict.fromkeys(ways)), (function.name,)),
        error=": ".join(filter(None, (ending.name, ending.message))),
    )
    is_routine = is_an_argument_check(function, branch, condition) or ending.name == "NullPointerException"
    return Cause(point, condition.about, condition.effort, is_routine)


def _unless(facts: Facts, function: Function, failure: Branch) -> Phrase | str:
    """The return just before a check spares some callers from it."""
    earlier = [b for b in function.branches if b.end < failure.start and b.ending and not b.within]
    is_spared = earlier and earlier[-1].ending and earlier[-1].ending.kind == "return" and fails(failure)
    condition = _condition(facts, function, earlier[-1]) if is_spared else None
    return say("questions.unless", situation=condition.text) if condition else ""


def _condition(facts: Facts, function: Function, branch: Branch) -> Condition | None:
    if branch.kind != "catch":
        condition = condition_of(branch, function, facts.repo.files[function.path].language or "")
        return condition if condition and condition.ways and condition.effort < 0.3 else None
    trouble, raised = trouble_of(function, branch), branch.ending.name if branch.ending else ""
    about = tuple(name for name in trouble[1] if name != raised) if trouble else ()
    if (
        not (trouble and about)
        or len(branch.tried) > 2
        or raised in branch.condition
        or "KeyError" in branch.condition
    ):
        return None
    return Condition(trouble[0], any_of("name", about), about, ("fails",))


def _told(ending: Outcome, given: str) -> Phrase:
    if ending.kind in ("return", "call") and is_a_rejection(ending.value):
        return say("effects.rejects", value=code(ending.value, 110))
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


def tells(text: str, cause: Cause) -> bool:
    about = " ".join(cause.about)
    return len(new_ideas(about, text)) < len(new_ideas(about, "")) or not new_ideas(about, "")


def _hint_key(function: Function, branch: Branch) -> str:
    if branch.kind == "catch" or hands_an_error_on(branch):
        return "hints.cause_below"
    if any(re.search(rf"\b{re.escape(p.name)}\b", branch.condition) for p in function.parameters):
        return "hints.cause_argument"
    return "hints.cause_state"


def fails(branch: Branch) -> bool:
    return branch.ending is not None and branch.ending.kind in FAILURES


def hands_an_error_on(branch: Branch) -> bool:
    checks_error = re.fullmatch(r"\w*[eE]rr\w* != nil", branch.condition) is not None
    return checks_error and branch.ending is not None and branch.ending.kind in ("fail", "reraise")
