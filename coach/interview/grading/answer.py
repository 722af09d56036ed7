"""An answer cut into clauses, and each clause given to the part of the question that it speaks of."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from coach.interview.grading.check import Check
from coach.interview.grading.senses import vocabulary
from coachkit.words import terms

_BREAK = re.compile(
    r"(?P<sentence>[.!?](?=\s|$)(?<!e\.g\.)(?<!i\.e\.)(?<!\.\.\.)|[。;\n]"
    r"|(?<![a-z0-9_\]) ])(?=\([2-4]\))|\s(?=\(?[2-4]\)\s?[^\s.,;]))"
    r"|,(?!\d{3})|、|\s(?=(?:but|while|whereas|and (?:if|when|for|on)) )"
)
_PART = re.compile(
    r"(?:^|(?<=[\s。;,]))\(?([1-4])(?:\)|[.:、](?!\d))|第([一二三四])[种个问,、]|(?:for|in) the "
    r"(first|second|third)\b",
    re.MULTILINE,
)
_ORDINALS = {"一": 1, "二": 2, "三": 3, "四": 4, "first": 1, "second": 2, "third": 3}
IDENTIFIER = re.compile(r"\b\w*(?:[a-z]_[a-z]|[a-z][A-Z])\w*", re.ASCII)
_LONGEST_QUOTE = 400
_LONGEST_READ = 6000  # nobody needs more to answer one question, and grading stays instant


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    sentence: int
    text: str  # folded
    written: str

    @cached_property
    def in_words(self) -> frozenset[str]:
        """Without its identifiers: `prepare_auth` is no paraphrase of `prepare_request`."""
        return vocabulary(IDENTIFIER.sub(" ", self.written))

    @cached_property
    def spoken(self) -> str:
        return f" {' '.join(terms(IDENTIFIER.sub(' ', self.written)))} "

    @cached_property
    def said(self) -> frozenset[str]:
        return vocabulary(self.written)


class Answer:
    def __init__(self, original: str, own: str | None = None) -> None:
        self.original = original
        # Folding keeps every position, so that a quote is always the learner's very words.
        self.written = "".join(map(_plain, (original if own is None else own)[:_LONGEST_READ]))
        self.folded = "".join(c.lower() if c.isascii() else c for c in self.written)
        self.clauses: list[Clause] = []
        start = sentence = 0
        for found in _BREAK.finditer(self.folded + "\n"):
            if self.folded[start : found.start()].strip():
                piece = slice(start, found.start())
                self.clauses.append(
                    Clause(start, found.start(), sentence, self.folded[piece], self.written[piece])
                )
            start, sentence = found.end(), sentence + bool(found["sentence"])

    def sentence_at(self, position: int) -> list[Clause]:
        number = next((c.sentence for c in reversed(self.clauses) if c.start <= position), 0)
        return [clause for clause in self.clauses if clause.sentence == number]

    def quote(self, position: int) -> str:
        clauses = self.sentence_at(position) or self.clauses[:1]
        if not clauses:
            return ""
        start, end = clauses[0].start, clauses[-1].end
        if end - start > _LONGEST_QUOTE:
            start = max(start, position - _LONGEST_QUOTE // 2)
        return self.original[start : min(end, start + _LONGEST_QUOTE)].strip()

    def scopes(self, checks: Sequence[Check]) -> list[list[Clause]]:
        """For each check, the clauses that are about it. Empty when the answer does not tell."""
        return self._by_number(checks) or self._by_subject(checks)

    def _by_number(self, checks: Sequence[Check]) -> list[list[Clause]]:
        parts = sorted({check.part for check in checks if check.part})
        starts: dict[int, int] = {}
        for found in _PART.finditer(self.folded):
            number = int(found[1]) if found[1] else _ORDINALS[found[2] or found[3]]
            if number == len(starts) + 1:
                starts[number] = found.start()
        if len(parts) < 2 or sorted(starts) != parts:
            return []

        def part_of(clause: Clause) -> int:
            return max((number for number, start in starts.items() if start < clause.end), default=0)

        return [[clause for clause in self.clauses if part_of(clause) == check.part] for check in checks]

    def _by_subject(self, checks: Sequence[Check]) -> list[list[Clause]]:
        subjects = [frozenset(terms(" ".join(check.about))) for check in checks]
        distinct = [own.difference(*(other for other in subjects if other != own)) for own in subjects]
        scopes: list[list[Clause]] = [[] for _ in checks]
        if len(set(subjects)) < 2:
            return scopes

        def owners(clause: Clause) -> list[int]:
            shares = [len(own & clause.said) / len(own) if own else 0 for own in distinct]
            return [index for index, share in enumerate(shares) if share == max(shares) > 0]

        current: list[int] = []
        for _, grouped in groupby(self.clauses, lambda clause: clause.sentence):
            named = [(clause, owners(clause)) for clause in grouped]
            current = next((found for _, found in named if found), current)
            for clause, found in named:
                current = found or current
                for index in current:
                    scopes[index].append(clause)
        return scopes


def _plain(character: str) -> str:
    if character in "`*“”":
        return " "
    if character.isascii():
        return character
    plain = "'" if character == "’" else unicodedata.normalize("NFKC", character)
    return plain if len(plain) == 1 else character
