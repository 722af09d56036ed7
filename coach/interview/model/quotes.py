"""Whether a quote can carry the credit that a model gave for it. A failed check earns nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from rapidfuzz import fuzz

from coach.interview.attempt import Judgement, Point
from coach.interview.grading.bluffs import own_words
from coachkit.phrases import say
from coachkit.words import terms

_ALIKE = 92  # per cent: models mend a typo or a quotation mark as they copy
_GAP = re.compile(r"\.{3,}|…+|\[redacted\]")
_LITERAL = re.compile(r"`([^`]+)`|(?<![\w.])(\d+(?:\.\d+)?)(?!\w)", re.ASCII)
_PASSAGE = 40  # terms; words that lie further apart than this do not make one claim
_SHORTEST_PASTE = 20  # characters; a name or a value is an answer
_ENOUGH = 2.0
_ENOUGH_WHEN_SHARED = 3.0


def located(quote: str, answer: str) -> str:
    """The passage of the answer that the model meant, as the learner wrote it; empty if there is none."""
    if quote in answer:
        return quote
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
    _spent: list[tuple[str, set[str]]] = field(default_factory=list)

    def checked(self, judgement: Judgement, point: Point) -> Judgement:
        if judgement.verdict == "missed":
            return Judgement("missed", note=judgement.note)
        quote = located(judgement.quote, self.answer)
        if not quote.strip():
            return Judgement("unverified", note=say("examiner.no_quote"))
        if judgement.verdict != "wrong":
            own = self._own(quote)
            if not re.search(r"[^\s,.?!，。？！`]", own):
                return Judgement("unverified", quote, say("examiner.not_own_words"))
            if not self._bears_on(quote, own, point, share=1 if judgement.verdict == "hit" else 0.5):
                return Judgement("unverified", quote, say("examiner.unrelated_quote"))
        return Judgement(judgement.verdict, quote, judgement.note)

    def _own(self, quote: str) -> str:
        """A few words cut from a pasted block look like anyone's own, so the whole answer decides."""
        packed = "".join(quote.replace("`", "").split())
        is_long = len(packed) >= _SHORTEST_PASTE and " " in quote
        if is_long and any(packed in "".join(source.split()) for source in self.sources):
            return ""
        start = self.answer.rfind(quote)
        return own_words(self.answer, self.question, self.sources)[start : start + len(quote)]

    def _bears_on(self, quote: str, own: str, point: Point, share: float) -> bool:
        """It must use some of the words that were fixed with the rubric, beyond the question's own."""
        asked = set(terms(self.question))
        claim = set(terms(f"{point.text.en} {point.text.zh}"))
        expected = claim | set(terms(" ".join(point.check.about if point.check else ())))
        shared = [used for other, used in self._spent if fuzz.partial_ratio(quote, other) >= _ALIKE]
        spent = set[str]().union(*shared)
        said = terms(own)
        passages = (set(said[i : i + _PASSAGE]) for i in range(0, len(said) or 1, _PASSAGE // 4))
        used = max((passage & expected - spent for passage in passages), key=lambda found: len(found - asked))
        needed = share * min(_ENOUGH_WHEN_SHARED if shared else _ENOUGH, max(1, len(claim - asked) / 2))
        # "Which comes first?" is answered in the question's words, so those count, but for little.
        borrowed = min(len(used & asked) / 3, needed if len(claim - asked) < 2 else needed / 2)
        exact = self._literals(point, own) - spent
        if len(used - asked) + borrowed + 2 * len(exact) < needed:
            return False
        self._spent.append((quote, used - asked | exact))
        return True

    def _literals(self, point: Point, own: str) -> set[str]:
        """The point's own names and numbers, which nobody says by chance."""

        def holds(text: str, literal: str) -> bool:
            return (
                re.search(rf"(?<!\w){re.escape(literal)}(?!\w)", text, re.ASCII | re.IGNORECASE) is not None
            )

        literals = {(name or number).strip("\"'") for name, number in _LITERAL.findall(point.text.en)}
        return {f"`{x}`" for x in literals if x and holds(own, x) and not holds(self.question, x)}
