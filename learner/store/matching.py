"""How well a pattern fits a question, and how alike two patterns are. Terms make both language-neutral."""

import re
from collections.abc import Mapping

from coachkit.text import one_line
from coachkit.words import terms
from learner.extraction.errors import error_lines, signature
from learner.extraction.wording import contrast, subject_terms
from learner.store.pattern import Pattern, as_list, as_text

MERGE_AT = 0.8
RELATED_AT = 0.5

_TRIGGER_FIELDS = ("trigger", "problem_class", "limitation", "applies_when", "applies_to", "symptom")
_SIGN_FIELDS = ("symptoms", "indicators", "context.framework", "context.tool", "pattern.category")


def triggers_of(pattern: Pattern) -> list[str]:
    found = (
        one_line(as_text(item), 200) for name in _TRIGGER_FIELDS for item in as_list(pattern.field(name))
    )
    return list(filter(None, found)) or [pattern.title]


def search_terms(pattern: Pattern) -> dict[str, float]:
    """The pattern's terms. Those that say when it applies count for more than the rest."""
    telling = [pattern.title, *triggers_of(pattern), *pattern.tags]
    rest = [pattern.trigger, pattern.cause, pattern.fix, *(as_text(pattern.field(n)) for n in _SIGN_FIELDS)]
    weights = dict.fromkeys(terms("\n".join(rest)[:6000]), 0.7)
    weights |= dict.fromkeys(terms("\n".join(telling)[:3000]), 1.0)
    return ({_identity(pattern): 1.0} if _identity(pattern) else {}) | weights


def query_terms(text: str) -> list[str]:
    """Of a pasted log, the error lines; of a question, its subject."""
    errors = error_lines(text[-20_000:]) if "\n" in text.strip() else []
    return list(dict.fromkeys(subject_terms("\n".join(errors[-3:]) or text[:2000])))[:60]


def fit(pattern: Pattern, text: str, rarity: Mapping[str, float], unasked: bool) -> float:
    """Above 0 if the text holds the pattern's trigger, or the pattern covers most of the text.

    Advice that nobody asked for has to fit more closely: any prompt shares a few words with some pattern.
    """
    weights = search_terms(pattern)
    shared = [term for term in rarity if term in weights]
    telling = sum(weights[term] == 1 for term in shared)
    covered = sum(rarity[term] * weights[term] for term in shared) / (sum(rarity.values()) or 1)
    for trigger in (pattern.title, *triggers_of(pattern)):
        wanted = set(subject_terms(signature(trigger)))
        if len(wanted & rarity.keys()) >= max(2 if len(rarity) <= 10 else 3, 0.8 * len(wanted)):
            return max(covered, 0.6) + 0.1
    message = _message(pattern)
    if len(message) >= 12 and len(shared) >= 2 and message in text.lower():
        return max(covered, 0.6)
    forbidden = contrast(pattern.fix)[0] if pattern.type == "user_correction" else set()
    if forbidden and forbidden <= rarity.keys() and telling >= 2:  # about to do what was ruled out
        return max(covered, 0.5)
    if _error_classes(text) & _error_classes(pattern.trigger) and len(rarity) > 3:
        is_close = covered >= 0.75  # one class of error, but perhaps another message
    elif unasked:
        is_close = telling >= 3 and covered >= 0.5
    elif len(shared) == len(rarity):
        is_close = True
    else:
        is_close = len(shared) >= 2 and telling >= 1 and covered >= (0.4 if telling >= 3 else 0.5)
    return covered if is_close else 0


def _message(pattern: Pattern) -> str:
    """The error as people quote it: without its class, and a workaround's without the paths of that day."""
    error = pattern.trigger if pattern.type == "error_resolution" else ""
    if pattern.type == "workaround":
        error = " ".join(word for word in as_text(pattern.field("symptoms")).split() if "/" not in word)
    return error.rpartition(": ")[2].rstrip(":").lower()


def similarity(one: Pattern, other: Pattern) -> float:
    if one.type != other.type:
        return 0
    if _identity(one) and _identity(other):
        return 1 if _identity(one) == _identity(other) else 0
    if one.type == "user_correction":
        (avoid, prefer), (other_avoid, other_prefer) = contrast(one.fix), contrast(other.fix)
        if conflicts(one, other):
            return RELATED_AT
        if avoid and prefer and other_avoid and other_prefer:
            return (_overlap(avoid, other_avoid) + _overlap(prefer, other_prefer)) / 2
        return _dice(_terms(one.fix), _terms(other.fix))
    lesson = _overlap(_terms(one.cause, one.fix), _terms(other.cause, other.fix))
    if one.type == "error_resolution":  # one message can have two causes, so the lesson counts too
        return 0.7 * _dice(_terms(signature(one.trigger)), _terms(signature(other.trigger))) + 0.3 * lesson
    if one.type == "debugging_technique":
        return 0.7 * _dice(_terms(one.trigger), _terms(other.trigger)) + 0.3 * lesson
    return (lesson + _dice(_terms(one.cause, one.fix), _terms(other.cause, other.fix))) / 2


def conflicts(one: Pattern, other: Pattern) -> bool:
    """Whether one correction asks for what the other forbids."""
    if not one.type == other.type == "user_correction":
        return False
    (avoid, prefer), (other_avoid, other_prefer) = contrast(one.fix), contrast(other.fix)
    crossed = _overlap(avoid, other_prefer) + _overlap(prefer, other_avoid)
    return crossed >= 1 and crossed > _overlap(avoid, other_avoid) + _overlap(prefer, other_prefer)


def _identity(pattern: Pattern) -> str:
    """An interview's pattern is about one symbol, and a workaround about one error, whatever their words."""
    stated = as_text(pattern.document.get("identity"))
    return f"={stated}" if stated else ""


def _error_classes(text: str) -> set[str]:
    return set(re.findall(r"\b[A-Z]\w{0,60}(?:Error|Exception)\b", text[:20_000]))


def _terms(*texts: str) -> set[str]:
    return set(terms("\n".join(texts)[:6000]))


def _dice(one: set[str], other: set[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other)) if one and other else 0


def _overlap(one: set[str], other: set[str]) -> float:
    return len(one & other) / min(len(one), len(other)) if one and other else 0
