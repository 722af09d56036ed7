"""How much of a reference sentence an answer says. Interviews and `calibrate` both use this."""

import math
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from coach.interview.grading.cues import light_terms
from coach.interview.grading.senses import senses_in, vocabulary

_SPELLING = 82  # how alike, from 0 to 100, a misspelt word must be


@dataclass(frozen=True)
class Weights:
    light: float = 0.4  # of a word that fits almost any answer
    enough: float = 4.0  # words' worth; nobody repeats all of a long sentence


USUAL = Weights()


def closeness(reference: str, answer: str, question: str, weights: Weights = USUAL) -> float:
    """From 0 to 1. The question's own words are worth nothing."""
    given, said = vocabulary(question), vocabulary(answer)
    ideas = dict.fromkeys(senses_in(reference))
    new = [senses for senses in ideas if senses.isdisjoint(given)] or list(ideas)
    worth = {senses: weights.light if senses & light_terms() else 1.0 for senses in new}
    found = sum(weight for senses, weight in worth.items() if _says(said, senses))
    return math.sqrt(min(1.0, found / min(sum(worth.values()), weights.enough))) if worth else 0.0


def _says(said: frozenset[str], senses: frozenset[str]) -> bool:
    if not said.isdisjoint(senses):
        return True
    long = [sense for sense in senses if len(sense) > 4 and sense.isascii()]
    return any(process.extractOne(sense, said, scorer=fuzz.ratio, score_cutoff=_SPELLING) for sense in long)
