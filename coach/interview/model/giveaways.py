"""The words that make a rubric point, and whether a text gives them away."""

import re

from coach.interview.attempt import Point
from coach.interview.grading.judge import gives_away
from coachkit.words import terms

_LITERAL = re.compile(r"`([^`]+)`|(?<![\w.])(\d+(?:\.\d+)?|\w+_\w+|[A-Z][a-z]+[A-Z]\w*)(?!\w)", re.ASCII)
_TELLING = 3  # of a claim's own words


def reveals(text: str, point: Point, question: str) -> bool:
    """A hint may share a word or two with a long claim, but none of its names and numbers."""
    if any(holds(text, literal) for literal in literals(point.text.en, question)):
        return True
    own = set(terms(point.text.en)) - set(terms(question))
    shared = len(own.intersection(terms(text)))
    return 2 * shared >= len(own) > 0 or (
        (shared >= _TELLING or not own) and gives_away(text, point, question)
    )


def literals(claim: str, question: str) -> set[str]:
    """The claim's names and numbers that the question does not give."""
    found = {(quoted or bare).strip("\"'") for quoted, bare in _LITERAL.findall(claim)}
    return {literal for literal in found if literal and not holds(question, literal)}


def holds(text: str, literal: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(literal)}(?!\w)", text, re.ASCII | re.IGNORECASE) is not None
