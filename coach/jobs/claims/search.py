"""Finding the code that a sentence speaks of, in either language."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.roles import is_peripheral, stem_of
from coach.interview.grading.senses import senses_in
from coachkit.phrases import load_reference
from coachkit.words import terms, words

_FILES_READ = 14
_PLACES = 8
_IN_A_NAME = 3  # times what the same word is worth in a body


@dataclass(frozen=True)
class Place:
    citation: Citation
    symbol: str
    named: frozenset[str]  # the claim's words that its names or its summary hold
    held: frozenset[str]  # those that stand anywhere in it
    score: float


@dataclass(frozen=True)
class Search:
    weights: dict[str, float]  # of each of the claim's words: the rarer in the code, the heavier
    places: list[Place]  # the best first, each adding what those before it lack

    def share(self, found: frozenset[str]) -> float:
        return sum(self.weights[word] for word in found) / (sum(self.weights.values()) or 1)


class CodeIndex:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        repo = facts.repo
        self._bodies = {
            path: frozenset(term for word in known.decode(errors="replace").split() for term in _terms(word))
            for path, known in repo.words("code").items()
        }
        self._names = {
            path: frozenset(terms(" ".join([*path.rpartition(".")[0].split("/")[-2:], *outline.symbols])))
            for path, outline in repo.outlines.items()
        }

    def search(self, text: str) -> Search:
        senses = self._senses(text)
        total = len(self._bodies)
        counts = {word: sum(not s.isdisjoint(b) for b in self._bodies.values()) for word, s in senses.items()}
        # A word that the code lacks counts against the claim, though not as much as its rarity would say.
        weights = {word: math.log(1 + total / (count or total / 6)) for word, count in counts.items()}

        def found_in(known: frozenset[str]) -> frozenset[str]:
            return frozenset(word for word, meanings in senses.items() if not meanings.isdisjoint(known))

        def worth(named: frozenset[str], held: frozenset[str], path: str) -> float:
            outline = self._facts.repo.outlines[path]
            plain = (_IN_A_NAME - 1) * sum(map(weights.__getitem__, named)) + sum(
                map(weights.__getitem__, held)
            )
            return plain * (0.6 if is_peripheral(path) else 1) * (1 if outline.behaviour >= 1 else 0.6)

        files = {
            p: (found_in(self._names[p]), found_in(self._bodies[p] | self._names[p])) for p in self._names
        }
        best = sorted((p for p in files if files[p][1]), key=lambda p: (-worth(*files[p], p), p))
        # Each word's own best file too, or a claim about five things would find only the wordiest.
        specialists = (next((p for p in best if word in files[p][0]), None) for word in senses)
        places = []
        for path in dict.fromkeys([*best[:_FILES_READ], *filter(None, specialists)]):
            for citation, symbol, summary in self._units(path):
                name = found_in(frozenset(terms(f"{stem_of(path)} {symbol}")))
                named = name | found_in(frozenset(terms(summary)))
                held = named | found_in(frozenset(terms(self._facts.repo.excerpt(citation)[:8000])))
                size = min(1.0, 0.6 + (citation.end - citation.start) / 40)
                score = size * (worth(name, held, path) + worth(named, named, path) / 3)
                places.append(Place(citation, symbol, named, held, score + worth(*files[path], path) / 3))
        return Search(weights, _varied([place for place in places if place.held], weights))

    def _senses(self, text: str) -> dict[str, frozenset[str]]:
        found: dict[str, frozenset[str]] = {}
        for word in words(text):
            for meanings in senses_in(word)[:1]:
                own = terms(word)
                is_telling = len(word) > 1 and not word[0].isdigit() and _filler().isdisjoint(own)
                if is_telling and not any(meanings <= other for other in found.values()):
                    found[word] = meanings - _filler()
        return found

    def _units(self, path: str) -> list[tuple[Citation, str, str]]:
        functions = [f for f in self._facts.of(path).functions if not (f.is_test or f.abstract or f.nested)]
        units = [(f.citation, f.label, f.doc.strip().split("\n")[0][:160]) for f in functions]
        lines = len(self._facts.repo.lines(path))
        return units or ([(Citation(path, 1, min(lines, 80)), stem_of(path), "")] if lines else [])


def _varied(places: list[Place], weights: dict[str, float]) -> list[Place]:
    chosen: list[Place] = []
    named: set[str] = set()

    def gain(place: Place) -> float:
        own = sum(weights[word] for word in place.named) or 1
        fresh = sum(weights[word] for word in place.named - named) / own
        is_near = any(place.citation.path == other.citation.path for other in chosen)
        return place.score * (0.5 + 0.5 * fresh) * (0.8 if is_near else 1)

    while places and len(chosen) < _PLACES:
        chosen.append(max(places, key=gain))
        named |= chosen[-1].named
        places = [place for place in places if place is not chosen[-1]]
    return chosen


@lru_cache(maxsize=100_000)
def _terms(word: str) -> tuple[str, ...]:
    return tuple(terms(word[:200]))


@cache
def _filler() -> frozenset[str]:
    return frozenset(terms(load_reference("resume_words.yaml")["filler"]))
