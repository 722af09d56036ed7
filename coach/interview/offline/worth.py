"""How likely a demanding reader is to find a draft worth asking.

A draft shows signs, and `references/worth.yaml` has a weight for each. `benchmarks/worth.py` fits those.
"""

import math
import re
from collections.abc import Callable
from functools import cache

from coach.codebase.facts.model import FAILURES, Branch, Function
from coach.codebase.facts.snippets import names_in
from coach.interview.offline.drafting import Draft, new_ideas
from coachkit.phrases import load_reference

Signs = dict[str, float]

_PLACES = {
    "beside the product": r"(?:^|/)(?:scripts?|examples?|samples?|bench\w*|perf\w*|docs?|website"
    r"|tests?|testing|ci|\.github)/",
    "in a helper file": r"util|helper|common|compat|\blog",
    "in a command": r"(?:^|/)(?:cli|main|cmd|apps?|bin)[/.]",
}
_WORDS = {
    "gives a cause": r"\b(?:because|since|so|otherwise|avoid\w*|prevent\w*|in order to|instead of"
    r"|rather than)\b|因为|由于|为了|避免|防止|否则",
    "names a hazard": r"\b(?:race|racy|leak|deadlock|hang|block|lock|concurren|atomic|secur|secret|attack"
    r"|retr[yi]|stale|twice|duplicate|order|before|after|shut|compat|legacy|rfc|spec\b|transaction|expir)"
    r"|死锁|泄|并发|重复",
    "tells what may happen": r"\b(?:might|may|could|would|will|can|cannot|\w+n't|never|must)\b"
    r"|可能|不能|不会",
    "is about mechanics": r"\b(?:types?|cast|bytes?|strings?|characters?|index|slice|array|import|buffer"
    r"|log\w*)\b",
}
_DOCUMENTS = (".md", ".mdx", ".rst", ".txt", ".adoc")
_MOST_IDEAS = 14
_ROUTINE = re.compile(r"(?i)_*(?:is|has|to|from|set|with|parse|read|write|encode|decode|format|print|main)")
_FAILED_CALL = re.compile(r"err\w* != nil|\bErr\(")
_ABSENT = re.compile(r"is (?:`(?:None|null|nil|undefined)`|empty|missing|not of type)")
_AGAINST_ZERO = re.compile(r"is (?:greater than|less than|at least|at most) `[01]`")


def worth_of(signs: Signs) -> float:
    """From 0 to 1."""
    weights = _weights()
    return 1 / (1 + math.exp(-sum(weights.get(sign, 0) * amount for sign, amount in signs.items())))


def signs_of(draft: Draft, form: str, centrality: float, function: Function | None) -> Signs:
    path = draft.points[0].evidence.path.lower()
    signs: Signs = {
        "any": 1,
        f"form {form}": 1,
        "interest": 3 * draft.interest,
        "central": 4 * centrality,
        "several points": min(len(draft.points) - 1, 2),
        **dict.fromkeys(draft.signs, 1),
        **{sign: re.search(pattern, path) is not None for sign, pattern in _PLACES.items()},
    }
    if function:
        signs["function without a name"] = function.role != "function"
        signs["constructor"] = function.is_constructor
        signs["in a routine function"] = _ROUTINE.match(function.name) is not None
    if path.endswith(_DOCUMENTS):
        return signs  # every sentence there says much, which does not make it worth reciting
    ways = [way for point in draft.points if point.check for way in point.check.ways]
    if ways and all(need.kind == "prose" for way in ways for need in way):
        return signs | _of_words(" ".join(text for way in ways for text in way[0].forms), draft, function)
    return signs | (_of_branches(draft, function) if function else {})


def _of_words(answer: str, draft: Draft, function: Function | None) -> Signs:
    """Where the answer is something that the authors wrote."""
    return {
        "says much": math.log(1 + min(len(new_ideas(answer, draft.text.en)), _MOST_IDEAS)),
        "from a narrated file": function is not None and function.narrated,
        **{sign: re.search(pattern, answer.lower()) is not None for sign, pattern in _WORDS.items()},
    }


def _of_branches(draft: Draft, function: Function) -> Signs:
    """Where the answer is what some branches do. Each sign is the share of them that show it."""
    starts = {branch.start: branch for branch in function.branches}
    cases = [(starts[p.evidence.start], p.text.en) for p in draft.points if p.evidence.start in starts]
    parameters = {parameter.name for parameter in function.parameters}
    own = ("self.", "this.", f"{function.self_name or 'self'}.")
    tests: dict[str, Callable[[Branch, str], object]] = {
        "handles an error": lambda branch, _: branch.kind == "catch",
        "only renames an error": lambda branch, _: _is_a_handler(branch) and _fails(branch),
        "passes an error on": lambda branch, _: branch.ending and branch.ending.kind == "reraise",
        "acts before it leaves": lambda branch, _: any(
            o.kind in ("call", "set") for o in branch.outcomes[:-1]
        ),
        "only sets a value": lambda branch, _: [outcome.kind for outcome in branch.outcomes] == ["set"],
        "ends the process": lambda branch, _: branch.ending and branch.ending.kind == "exit",
        "one arm of a switch": lambda branch, _: branch.kind == "case" or branch.earlier,
        "has a comment": lambda branch, _: len(branch.note) > 15 and not function.narrated,
        "tests its own state": lambda branch, _: any(name in branch.condition for name in own),
        "tests an argument": lambda branch, _: not parameters.isdisjoint(names_in(branch.condition)),
        "tests two things": lambda branch, _: re.search("&&| and ", branch.condition),
        "inside another test": lambda branch, _: branch.within,
        "tests a type": lambda _, text: "of type" in text,
        "comes first": lambda branch, _: branch.start - function.body_start < 3,
        "tests for absence": lambda _, text: _ABSENT.search(text),
        "refuses what is absent": lambda branch, text: _fails(branch) and _ABSENT.search(text),
        "compares with zero": lambda _, text: _AGAINST_ZERO.search(text),
    }
    return {
        sign: sum(bool(test(*case)) for case in cases) / len(cases) for sign, test in tests.items() if cases
    }


def _is_a_handler(branch: Branch) -> bool:
    return branch.kind == "catch" or _FAILED_CALL.search(branch.condition) is not None


def _fails(branch: Branch) -> bool:
    return branch.ending is not None and branch.ending.kind in FAILURES


@cache
def _weights() -> dict[str, float]:
    return dict(load_reference("worth.yaml"))
