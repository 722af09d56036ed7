"""Whether a quote can carry the credit that a model gave for it. A failed check earns nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from rapidfuzz import fuzz

from coach.interview.attempt import Judgement, Point
from coach.interview.grading.bluffs import own_words
from coach.interview.model.giveaways import holds, literals
from coachkit.phrases import say
from coachkit.words import terms

_ALIKE = 92  # per cent: models mend a typo or a quotation mark as they copy
_LONGEST_LOOSE_QUOTE = 1000  # matching loosely costs the square of this
_GAP = re.compile(r"\.{3,}|…+|\[redacted\]")
_SENTENCE = re.compile(r".{1,300}?(?:[.!?;](?=\s)|[。！？；\n]|$)|.{300}", re.DOTALL)
_PASSAGE = 2  # sentences; words that lie further apart do not make one claim
_SHORTEST_PASTE = 20  # characters; a name or a value is an answer
_ENOUGH = 2.0


def located(quote: str, answer: str) -> str:
    """The passage of the answer that the model meant, as the learner wrote it; empty if there is none."""
    if quote in answer:
        return quote
    if len(quote) > _LONGEST_LOOSE_QUOTE:
        return ""
    start, end = None, 0
    for part in filter(None, (part.strip(" \"'“”「」") for part in _GAP.split(quote))):
        found = fuzz.partial_ratio_alignment(part.lower(), answer[end:].lower(), score_cutoff=_ALIKE)
        if found is None or found.src_end - found.src_start < len(part) * 0.9:
            return ""
        start = end + found.dest_start if start is None else start
        end += found.dest_end
    return answer[start:end].strip()


@dataclass
class QuoteChecker:
    """For one answer. It remembers the words that have earned a point, as they cannot earn a second."""

    answer: str
    question: str
    sources: Sequence[str]
    _spent: dict[int, set[str]] = field(default_factory=dict)  # by where their sentence starts

    def checked(self, judgement: Judgement, point: Point) -> Judgement:
        if judgement.verdict == "missed":
            return Judgement("missed", note=judgement.note)
        quote = located(judgement.quote, self.answer)
        if not quote.strip():
            return Judgement("unverified", note=say("examiner.no_quote"))
        if judgement.verdict != "wrong":
            # A few words cut from a pasted block look like anyone's own, so the whole answer decides.
            own, start = own_words(self.answer, self.question, self.sources), self.answer.rfind(quote)
            place = slice(start, start + len(quote))
            if not own[place].strip(" \n,.?!，。？！`") or self._is_pasted(quote):
                return Judgement("unverified", quote, say("examiner.not_own_words"))
            if not self._bears_on(point, own, place, share=1 if judgement.verdict == "hit" else 0.5):
                return Judgement("unverified", quote, say("examiner.unrelated_quote"))
        return Judgement(judgement.verdict, quote, judgement.note)

    def _is_pasted(self, quote: str) -> bool:
        packed = _packed(quote)
        is_long = len(packed) >= _SHORTEST_PASTE and " " in quote
        return is_long and any(packed in _packed(source) for source in self.sources)

    def _bears_on(self, point: Point, own: str, place: slice, share: float) -> bool:
        """The quote, helped by the rest of its sentence, must use words that were fixed with the rubric."""
        asked, claim = set(terms(self.question)), set(terms(f"{point.text.en} {point.text.zh}"))
        expected = claim | set(terms(" ".join(point.check.about if point.check else ())))
        exact = literals(point.text.en, self.question)  # nobody says these by chance, so they count double

        def found_in(text: str) -> set[str]:
            return expected.intersection(terms(text)) | {f"`{x}`" for x in exact if holds(text, x)}

        sentences = [
            sentence.span()
            for sentence in _SENTENCE.finditer(self.answer)
            if sentence.start() < place.stop and place.start < sentence.end()
        ]
        needed = share * min(_ENOUGH, max(1, len(claim - asked) / 2))
        for first in range(len(sentences)):
            passage = sentences[first : first + _PASSAGE]
            used = set[str]().union(*(found_in(own[a:b]) - self._spent.get(a, set()) for a, b in passage))
            new = used - asked
            # "Which comes first?" is answered in the question's words, so those count, but for little.
            borrowed = min(len(used & asked) / 3, needed / 2) if claim - asked else len(used)
            weight = len(new) + sum(word.startswith("`") for word in new) + borrowed
            if weight >= needed and used & found_in(own[place]):
                for start, _ in passage:
                    self._spent.setdefault(start, set()).update(new)
                return True
        return False


def _packed(text: str) -> str:
    return "".join(text.replace("`", "").split())
