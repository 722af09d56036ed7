"""Branches that are written without an `if`: preconditions, and fallbacks inside an expression."""

import re

from coach.codebase.facts.model import Call, Outcome
from coach.codebase.facts.outcomes import message_in
from coach.codebase.facts.snippets import split_outside_brackets

# call: (the condition under which it throws, what it throws)
_PRECONDITIONS = {
    "requireNonNull": ("{} == null", "NullPointerException"),
    "checkNotNull": ("{} == null", "NullPointerException"),
    "checkArgument": ("!({})", "IllegalArgumentException"),
    "checkState": ("!({})", "IllegalStateException"),
    # Many projects have an `Assert` of their own, so what these throw is not known.
    "Assert.notNull": ("{} == null", ""),
    "Assert.isTrue": ("!({})", ""),
    "Assert.hasText": ("{}.isEmpty()", ""),
    "Assert.state": ("!({})", ""),
    "assert": ("!({})", ""),
    "ArgumentNullException.ThrowIfNull": ("{} == null", "ArgumentNullException"),
}
_PLAIN = r"[\w.$?]+"
_FALLBACKS = tuple(
    (re.compile(pattern), condition)
    for pattern, condition in (
        (rf"(?P<x>{_PLAIN}) if (?P=x) is not None else (?P<y>.+)", "{} is None"),
        (rf"(?P<y>.+) if (?P<x>{_PLAIN}) is None else (?P=x)", "{} is None"),
        (rf"(?P<x>{_PLAIN}) !==? (?:null|undefined) \? (?P=x) : (?P<y>.+)", "{} == null"),
        (rf"(?P<x>{_PLAIN}) ===? (?:null|undefined) \? (?P<y>.+) : (?P=x)", "{} == null"),
        (rf"(?P<x>{_PLAIN}) (?:\?\?|\?:) (?P<y>.+)", "{} == null"),
        (rf"(?P<x>{_PLAIN})\.unwrap_or(?:\(|_else\(\|\| )(?P<y>.+)\)", "{} == None"),
        (rf"(?P<x>{_PLAIN}) (?:or|\|\|) (?P<y>[^=<>!]+)", "!{}"),
    )
)


def precondition(call: Call) -> tuple[str, Outcome] | None:
    if call.name == "orElseThrow" and (thrown := re.search(r"new (\w+)|(\w+)::new", call.arguments)):
        outcome = Outcome("raise", thrown[1] or thrown[2], call.arguments, message_in(call.arguments))
        return f"{call.receiver}.isEmpty()", outcome
    known = _PRECONDITIONS.get(call.label) or _PRECONDITIONS.get(call.name)
    if known is None or not call.arguments:
        return None
    checked, *rest = split_outside_brackets(call.arguments, ",")
    if call.name == "assert" and not rest:
        return None  # with no message it is the author's own check, not a caller's
    return known[0].format(checked), Outcome("raise", known[1], message=message_in(" ".join(rest)))


def fallback(target: str, value: str) -> tuple[str, Outcome] | None:
    for pattern, condition in _FALLBACKS if " " in value or "unwrap_or" in value else ():
        if (found := pattern.fullmatch(value)) and not re.match(
            r"_?(?:is|has|should|can)(?:_|[A-Z])", target
        ):
            return condition.format(found["x"]), Outcome("set", target, found["y"])
    return None
