"""Finding where an answer says one thing: a name, an error, a number, a cue or a sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from coach.interview.grading.answer import IDENTIFIER, Answer, Clause
from coach.interview.grading.check import Need
from coach.interview.grading.cues import cue, is_condition_cue, light_terms, outcome_cues
from coachkit.phrases import load_reference
from coachkit.words import terms, words

_ERROR_NAME = re.compile(
    r"(?<![A-Za-z0-9_])(?:[A-Z]\w*(?:Error|Exception)|Err[A-Z]\w+)(?![A-Za-z0-9_])", re.ASCII
)
_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:[,_]\d{3})*(?:\.\d+)?(?![\d_])", re.ASCII)
_NUMBER_WORD = re.compile(
    r"\b(zero|one|two|three|four|five|six|seven|eight|nine|ten)\b|(零|(?<!第)[一两二三四五六七八九十](?=[次个秒条倍天层位]))",
    re.ASCII,
)
_NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


@dataclass(frozen=True)
class Mention:
    what: str
    start: int
    end: int
    strength: float = 1.0
    denied: bool = False
    exact: bool = True


class Reader:
    """Reads one answer to one question."""

    def __init__(self, answer: Answer, question: str) -> None:
        self.answer = answer
        self._question = question
        self._spoken = " ".join(terms(question))
        self._given = frozenset(self._spoken.split())

    def mentions(self, need: Need, scope: Sequence[Clause]) -> list[Mention]:
        find = {
            "name": self._name,
            "exact": self.exactly,
            "subject": self._subject,
            "error": self._error,
            "cue": self._cue,
            "number": self._number,
            "prose": self._prose,
        }[need.kind]
        found = [mention for form in need.forms for mention in find(form, scope)]
        if need.count == 1:
            return found
        clear = [mention for mention in found if mention.strength == 1]
        different = min(len({m.what for m in clear}), len({m.start for m in clear}))
        return [replace(mention, strength=min(1, different / need.count)) for mention in clear]

    def new_terms(self, scope: Sequence[Clause]) -> set[str]:
        return {term for clause in scope for term in terms(clause.written)} - self._given

    def is_given(self, number: str) -> bool:
        return any(number_key(found) == number for found in _NUMBER.findall(self._question))

    def claims(self, scope: Sequence[Clause]) -> list[Mention]:
        """Every outcome and every error that the answer asserts."""
        found = [mention for name in outcome_cues() for mention in self._cue(name, scope)]
        for clause in scope:
            for match in _ERROR_NAME.finditer(clause.written):
                if match[0] not in self._question:
                    found.append(self._mention(match[0], clause, match))
        return [mention for mention in found if not mention.denied]

    def numbers(self, scope: Sequence[Clause]) -> Iterator[Mention]:
        for clause in scope:
            for match in _NUMBER.finditer(clause.text):
                before, after = clause.text[: match.start()], self.answer.folded[clause.start + match.end() :]
                numbers_a_part = (
                    re.fullmatch(r"\s*\(?", before)
                    and len(match[0]) == 1
                    and re.match(r"[).、:]\s*\S", after)
                )
                if not (numbers_a_part or re.search(r"(?:lines? |[a-z]:|第 ?)$", before)):
                    yield self._mention(number_key(match[0]), clause, match)

    def exactly(self, name: str, scope: Sequence[Clause]) -> Iterator[Mention]:
        """The name as written, give or take its case and the underscores."""
        parts = words(name) if re.fullmatch(r"[\w$#]+", name, re.ASCII) else [name.lower()]
        pattern = r"[_ -]?".join(map(re.escape, parts))
        for clause in scope if parts and parts[0] else ():
            if parts[0] in clause.text:
                for match in re.finditer(rf"(?<![a-z0-9_])_*{pattern}(?![a-z0-9]|_[a-z0-9])", clause.text):
                    yield self._mention(name, clause, match)

    def _name(self, name: str, scope: Sequence[Clause]) -> Iterator[Mention]:
        exact = list(self.exactly(name, scope))
        yield from exact or [*self._nearly(name, scope), *self._in_words(name, scope)]

    def _nearly(self, name: str, scope: Sequence[Clause]) -> Iterator[Mention]:
        """The name misremembered by a word's ending, or cut down to its telling start."""
        for clause in scope if len(name) > 7 else ():
            for match in IDENTIFIER.finditer(clause.written):
                if match[0] not in self._question and _is_near(match[0], name):
                    yield self._mention(name, clause, match)
        start = "".join(words(name)[:2])
        if (
            len(words(name)) > 2
            and len(start) > (5 if name[0].isupper() else 7)  # a class is often known by a short brand
            and " " not in name
            and start not in self._question.lower()
        ):
            yield from (replace(mention, what=name) for mention in self.exactly(start, scope))

    def _in_words(self, name: str, scope: Sequence[Clause]) -> Iterator[Mention]:
        spoken = " ".join(terms(name))
        new = [term for term in dict.fromkeys(spoken.split()) if term not in self._given and len(term) > 1]
        weights = {term: 0.3 if term in light_terms() else 1.0 for term in new}
        for clause in scope:
            said = clause.said if " " in name else clause.in_words
            share = sum(weights[term] for term in new if term in said) / max(sum(weights.values()), 0.6)
            # "Run the query" is `_run_query`, however plain each word is.
            in_a_row = " " in spoken and spoken not in self._spoken and f" {spoken} " in clause.spoken
            if in_a_row or (share >= 0.45 and sum(weights.values()) >= 0.6):
                start, end = self._place_of(set(spoken.split() if in_a_row else new), clause)
                strength = 1.0 if in_a_row or share >= 0.6 else 0.5
                yield Mention(name, start, end, strength, self._is_denied(start), exact=False)

    def _subject(self, name: str, scope: Sequence[Clause]) -> Iterator[Mention]:
        yield from self.exactly(name, scope)
        wanted = {term for term in terms(name) if len(term) > 1}
        wanted = wanted - light_terms() - self._given or wanted - light_terms() or wanted
        for clause in scope:
            if 2 * len(wanted & clause.said) >= len(wanted) > 0:
                yield Mention(name, *self._place_of(wanted, clause), exact=False)

    def _error(self, name: str, scope: Sequence[Clause]) -> Iterator[Mention]:
        found = list(self.exactly(name, scope))
        short = re.sub(r"(?:Error|Exception)$|^[Ee]rr(?=[A-Z])", "", name)
        if not found and len(words(short)) > 1:
            found = list(self.exactly(short, scope))
        if said_as := load_reference("cues.yaml")["errors"].get(name):
            found += [self._mention(name, c, match) for c in scope for match in re.finditer(said_as, c.text)]
        for mention in found:
            caught = name not in self._question and cue("caught").search(self._before(mention.start))
            if not caught:
                yield mention

    def _cue(self, name: str, scope: Sequence[Clause]) -> Iterator[Mention]:
        for clause in scope:
            # "None." alone is a whole answer, so a very short one is read as what is returned.
            lead = (
                "returns "
                if len(re.sub(r"\(?\d[.)]", "", clause.text).split()) <= 4 and self._stands_alone(clause)
                else ""
            )
            for match in cue(name).finditer(lead + clause.text):
                start = clause.start + max(match.start() - len(lead), 0)
                end = clause.start + match.end() - len(lead)
                denied = not is_condition_cue(name) and self._is_denied(start)
                if end > start and (match.start() >= len(lead) or name in ("none", "empty", "true", "false")):
                    yield Mention(name, start, end, denied=denied)

    def _stands_alone(self, clause: Clause) -> bool:
        conditional = re.search(r"\b(?:if|when|is|are|for)\b|如果|当|若|时|为|是", clause.text)
        return (
            not conditional and len(clause.text) < 30 and clause is self.answer.sentence_at(clause.start)[0]
        )

    def _number(self, number: str, scope: Sequence[Clause]) -> Iterator[Mention]:
        yield from (mention for mention in self.numbers(scope) if mention.what == number_key(number))
        for clause in scope:
            for match in _NUMBER_WORD.finditer(clause.text):
                value = (
                    _NUMBER_WORDS.index(match[1])
                    if match[1]
                    else "零一二三四五六七八九十".index(match[2].replace("两", "二"))
                )
                if str(value) == number_key(number) and value != 1:  # "one" is mostly a pronoun
                    yield self._mention(number, clause, match)

    def _prose(self, reference: str, scope: Sequence[Clause]) -> Iterator[Mention]:
        from coach.interview.grading.prose import best_passage

        sentences = [list(group) for _, group in groupby(scope, lambda clause: clause.sentence)]
        texts = [" , ".join(clause.written for clause in sentence) for sentence in sentences]
        if passage := best_passage(reference, texts, self._question):
            clauses = sentences[passage.sentence]
            strength = 1.0 if passage.says_it else 0.5
            yield Mention(
                reference, clauses[0].start, clauses[-1].end, strength, passage.dismisses_it, exact=False
            )

    def _mention(self, what: str, clause: Clause, match: re.Match[str]) -> Mention:
        start = clause.start + match.start()
        return Mention(what, start, clause.start + match.end(), denied=self._is_denied(start))

    def _is_denied(self, position: int) -> bool:
        return cue("denial").search(self._before(position)) is not None

    def _before(self, position: int) -> str:
        return re.sub(r" +", " ", self.answer.folded[max(0, position - 50) : position])

    def _place_of(self, wanted: set[str], clause: Clause) -> tuple[int, int]:
        for word in words(clause.written):
            if wanted.intersection(terms(word)) and (at := clause.text.find(word)) >= 0:
                return clause.start + at, clause.start + at + len(word)
        return clause.start, clause.end


def _is_near(said: str, name: str) -> bool:
    return terms(said) == terms(name) or (len(terms(name)) > 2 and terms(said) == terms(name)[1:])


def number_key(number: str) -> str:
    return f"{float(re.sub('[,_]', '', number)):.12g}"
