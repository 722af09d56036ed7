"""How much of a reference sentence an answer says. Interviews and `calibrate` both use this."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from coach.interview.grading.cues import cue, light_terms
from coach.interview.grading.senses import senses_in, vocabulary
from coachkit.words import terms

_SENTENCES = 4
_PART, _WHOLE = 0.5, 0.64  # of closeness
_ON_TOPIC = 3  # words shared with the question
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


@dataclass(frozen=True)
class Passage:
    sentence: int  # the one that comes nearest
    says_it: bool  # otherwise it has only part of it
    dismisses_it: bool


def best_passage(reference: str, sentences: Sequence[str], question: str) -> Passage | None:
    """A reason takes a few sentences at most; words gathered from a whole essay prove nothing."""
    windows = [
        range(first, min(first + _SENTENCES, len(sentences)))
        for first in range(max(len(sentences) - _SENTENCES, 0) + 1)
    ]
    texts = [" . ".join(sentences[index] for index in window) for window in windows]
    best, text, window = max(
        (
            (overlap(reference, text, question), text, window)
            for text, window in zip(texts, windows, strict=True)
        ),
        key=lambda found: found[0].closeness,
    )
    if not best.telling or best.closeness < _PART:
        return None
    # One telling word is luck in a vague answer, and enough in one that is plainly about this question.
    on_topic = len((vocabulary(question) & vocabulary(text)) - light_terms()) >= _ON_TOPIC
    # A dictionary gives a word many senses, so two that meet only there may meet by chance.
    meets_directly = not (set(terms(reference)) - light_terms()).isdisjoint(terms(text))
    if not on_topic and best.telling < (2 if best.wanted > 2 else 1) + (not meets_directly):
        return None
    says_it = on_topic or best.closeness >= _WHOLE
    # A sentence that says what does not happen is not repeated by one in which it does.
    lost_its_not = cue("negative").match(reference.lower()) and not cue("any_negative").search(text.lower())
    nearest = max(window, key=lambda index: closeness(reference, sentences[index], question))
    return Passage(nearest, says_it and not lost_its_not, _dismisses(reference, sentences[nearest]))


def _dismisses(reference: str, sentence: str) -> bool:
    """Whether a sentence names the reason only to wave it away: "It has nothing to do with..."."""
    found = cue("dismissal").search(sentence.lower())
    dismissed = re.split(r"\bbut\b|,|而是", sentence[found.start() :])[0] if found else ""
    wanted = set(terms(reference)) - light_terms()
    return 2 * len(wanted.intersection(terms(dismissed))) > len(wanted.intersection(terms(sentence)))


def _says(said: frozenset[str], senses: frozenset[str]) -> bool:
    if not said.isdisjoint(senses):
        return True
    long = [sense for sense in senses if len(sense) > 4 and sense.isascii()]
    near = (
        (sense, process.extractOne(sense, said, scorer=fuzz.ratio, score_cutoff=_SPELLING)) for sense in long
    )
    # A misspelling keeps its first letter, and an opposite such as "invalid" does not.
    return any(found and found[0][0] == sense[0] for sense, found in near)
