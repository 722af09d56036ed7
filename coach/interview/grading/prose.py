"""How much of a reference sentence an answer says. Interviews and `calibrate` both use this."""

import math

from rapidfuzz import fuzz, process

from coach.interview.grading.cues import light_terms
from coach.interview.grading.senses import senses_in, vocabulary

_LIGHT = 0.4  # a word that fits almost any answer
_ENOUGH = 6.0  # nobody repeats all of a long sentence
_SPELLING = 82


def wanted_from(reference: str, question: str) -> dict[frozenset[str], float]:
    """The reference's ideas with their weights. The question's own words are worth nothing."""
    given = vocabulary(question)
    return {
        senses: _LIGHT if senses & light_terms() else 1.0
        for senses in senses_in(reference)
        if senses.isdisjoint(given)
    }


def closeness(reference: str, answer: str, question: str) -> float:
    """From 0 to 1."""
    wanted = wanted_from(reference, question) or wanted_from(reference, "")
    said = vocabulary(answer)
    found = sum(weight for senses, weight in wanted.items() if says(said, senses))
    return math.sqrt(min(1.0, found / min(sum(wanted.values()), _ENOUGH))) if wanted else 0.0


def says(said: frozenset[str], senses: frozenset[str]) -> bool:
    if not said.isdisjoint(senses):
        return True
    long = [sense for sense in senses if len(sense) > 4 and sense.isascii()]
    return any(process.extractOne(sense, said, scorer=fuzz.ratio, score_cutoff=_SPELLING) for sense in long)
