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


@dataclass(frozen=True)
class Overlap:
    closeness: float  # from 0 to 1
    telling: int  # the reference's own ideas that were said, the light ones aside
    wanted: int  # how many it has


def overlap(reference: str, answer: str, question: str, weights: Weights = USUAL) -> Overlap:
    """The question's own words are worth nothing."""
    given, said = vocabulary(question), vocabulary(answer)
    ideas = dict.fromkeys(senses_in(reference))
    new = [senses for senses in ideas if senses.isdisjoint(given)]
    worth = {senses: weights.light if senses <= light_terms() else 1.0 for senses in new or ideas}
    found = [senses for senses in worth if _says(said, senses)]
    share = sum(map(worth.__getitem__, found)) / min(sum(worth.values()), weights.enough) if worth else 0
    telling = [senses for senses in new if not senses <= light_terms()]
    return Overlap(math.sqrt(min(1.0, share)), sum(senses in found for senses in telling), len(telling))


def closeness(reference: str, answer: str, question: str, weights: Weights = USUAL) -> float:
    return overlap(reference, answer, question, weights).closeness


def _says(said: frozenset[str], senses: frozenset[str]) -> bool:
    if not said.isdisjoint(senses):
        return True
    long = [sense for sense in senses if len(sense) > 4 and sense.isascii()]
    return any(process.extractOne(sense, said, scorer=fuzz.ratio, score_cutoff=_SPELLING) for sense in long)
