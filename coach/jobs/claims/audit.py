"""Holding each claim against the repository."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.roles import LANGUAGES, is_peripheral, language_name, stem_of
from coach.jobs.claims.figures import figures_in, without_figures
from coach.jobs.claims.resume import Claim
from coach.jobs.claims.search import CodeIndex, Place, Search
from coach.jobs.stack import Technology, Uses, technologies
from coachkit.phrases import Phrase, join, load_reference, say
from coachkit.text import has_chinese
from coachkit.words import stem, words

Status = Literal["backed", "partly", "none"]

_SHOWN = 3
_ENOUGH, _MOST = 0.45, 0.55  # shares of a claim's words that its code holds
_ITS_SUBJECT = 0.28  # the share that one function's names must hold when little else fits
_ABOUT_TESTS = re.compile(
    r"(?i)\btest(?:s|ing| suite| cases)\b|(?:单元|集成|自动化|端到端)测试|测试(?:用例|体系)"
)
_LATIN_NAME = re.compile(r"(?<![A-Za-z0-9])[A-Z][A-Za-z0-9]*(?:[+#]+|(?![A-Za-z0-9]))")


@dataclass(frozen=True)
class Evidence:
    citation: Citation
    name: str  # of the function, the technology or the figure
    is_code: bool = True  # code to be interviewed on, as a dependency's line is not


@dataclass(frozen=True)
class Doubt:
    kind: Literal["technology", "figure", "code", "model"]
    subject: str
    text: Phrase


@dataclass(frozen=True)
class Audited:
    claim: Claim
    evidence: tuple[Evidence, ...]
    doubts: tuple[Doubt, ...]
    candidates: tuple[Evidence, ...] = ()  # for a model to choose from
    engine: str = "offline"

    @property
    def status(self) -> Status:
        return "none" if not self.evidence else "partly" if self.doubts else "backed"

    @property
    def code(self) -> list[Evidence]:
        return [evidence for evidence in self.evidence if evidence.is_code]


def tally(audits: list[Audited]) -> Phrase:
    counts = {status: sum(audited.status == status for audited in audits) for status in get_args(Status)}
    by_words = any(audited.code and audited.engine == "offline" for audited in audits)
    return join([say("claims.tally", **counts), say("claims.by_words") if by_words else ""])


class Auditor:
    def __init__(self, facts: Facts) -> None:
        self._repo = facts.repo
        self._index = CodeIndex(facts)
        self._uses = Uses(facts.repo)
        self._languages = {language_name(name).lower(): name for name in LANGUAGES.values() if len(name) > 1}

    def audit(self, claim: Claim) -> Audited:
        text = unicodedata.normalize("NFKC", claim.text)
        figures = figures_in(text, self._repo)
        rest = without_figures(text)
        doubts, used, lacks_a_tool = [], [], False
        for written, technology, is_known in list(self._named(rest)):
            if place := self._use_of(technology):
                used += [Evidence(place, written, is_code=False)] if is_known else []
                rest = rest.replace(written, " ") if written.lower() in self._languages else rest
            elif is_known or not self._uses.mention_of(technology):
                doubts.append(Doubt("technology", written, self._absence(written, technology)))
                lacks_a_tool |= is_known or written.isupper()  # any other name may be a company's
                rest = rest.replace(written, " ")
        tools = {word for evidence in used for word in words(evidence.name)}
        search = self._index.search(rest, tools)
        places = _backing(search, sceptical=lacks_a_tool and not used)
        tests = [path for path in self._repo.paths("test") if self._repo.files[path].language]
        if _ABOUT_TESTS.search(text):
            places = []
            if largest := max(tests, key=lambda path: self._repo.files[path].size, default=None):
                used.append(Evidence(Citation(largest, 1, 1), stem_of(largest), is_code=False))
            else:
                doubts.append(Doubt("code", "", say("claims.no_tests")))
        elif _is_a_list(text, [*(e.name for e in used), *(doubt.subject for doubt in doubts)]):
            places = []
        elif not places and (len(search.weights.keys() - tools) > 1 if used else not doubts):
            doubts.append(Doubt("code", "", say("claims.only_the_tools" if used else "claims.no_code")))
        elif places and (lacking := [word for word in _lacking(search, places) if word not in tools]):
            doubts.append(
                Doubt("code", " ".join(lacking), say("claims.lacks", words=join(lacking, ", ", "、")))
            )
        doubts += [Doubt("figure", figure.text, figure.doubt) for figure in figures if not figure.recorded]
        results = [Evidence(f.recorded, f.text, is_code=False) for f in figures if f.recorded]
        code = [Evidence(place.citation, place.symbol) for place in places]
        candidates = tuple(Evidence(place.citation, place.symbol) for place in search.places)
        return Audited(claim, (*code, *used, *results), tuple(doubts), candidates)

    def _named(self, text: str) -> Iterator[tuple[str, Technology, bool]]:
        """The technologies that we know, the longest name first; then whatever else is written as a name."""
        found = [(match[0], t) for t in technologies() if (match := t.in_prose.search(text))]
        for written, technology in sorted(found, key=lambda pair: -len(pair[0])):
            if technology.in_prose.search(text):
                text = technology.in_prose.sub("、", text)
                yield written, technology, True
        general = load_reference("resume_words.yaml")["general"].split()
        for name in dict.fromkeys(match[0] for match in _LATIN_NAME.finditer(text) if _is_a_name(match)):
            if len(name) > 1 and name.lower() not in general:
                yield name, Technology((name.removesuffix("s") or name,)), name.lower() in self._languages

    def _use_of(self, technology: Technology) -> Citation | None:
        names = (technology.name.lower(), f"{technology.name.lower()}s")
        if language := next((self._languages[name] for name in names if name in self._languages), None):
            paths = [
                path for path, info in self._repo.files.items() if info.language == language and info.size
            ]
            return Citation(max(paths, key=lambda p: p in self._repo.outlines), 1, 1) if paths else None
        return self._uses.use_of(technology)

    def _absence(self, written: str, technology: Technology) -> Phrase:
        if written.lower() not in self._languages and (place := self._uses.mention_of(technology)):
            return say("claims.only_mentioned", name=written, place=str(place))
        return say("claims.not_used", name=written)


def _is_a_name(match: re.Match[str]) -> bool:
    """In English, a capital at the start of a sentence says nothing."""
    before = match.string[: match.start()].rstrip()
    opens = not before or before[-1] in ".:;!|-–—"
    is_listed = match.string[match.end() :].startswith((",", "、", " +", " /"))
    return has_chinese(match.string) or is_listed or not opens or not match[0][1:].islower()


def _is_a_list(text: str, names: list[str]) -> bool:
    """A list of tools claims no more than that they are used."""
    items = [item for item in re.split(r"[,、+/|;]| and ", text.rpartition(":")[2]) if item.strip()]
    return (
        len(items) >= 2
        and bool(names)
        and all(len(item.split()) <= 3 for item in items)
        and (sum(len(item.strip()) for item in items) <= 1.6 * sum(map(len, names)))
    )


def _backing(search: Search, *, sceptical: bool) -> list[Place]:
    """`sceptical`: the claim's tools are missing, so words in common are more likely to be chance."""
    named = [place for place in search.places if place.named]
    if not named:
        return []

    def around(best: Place) -> list[Place]:
        others = (place for place in named if place is not best and place.score >= 0.5 * best.score)
        near = (p for p in others if len(p.held - search.guessed) >= 2 or p.named == best.named)
        return [best, *near][:_SHOWN]

    # One rare word can put a stray function first, so those that hold several go ahead.
    anchors = [place for place in named if len(place.held - search.guessed) >= 2] or named
    places = max(map(around, anchors[:_SHOWN]), key=lambda found: round(_held(search, found) / 0.2))
    best = places[0]
    if sceptical:
        spelt = _spelt_out(best)
        return places if len(spelt) >= 2 and search.share(spelt) >= 0.5 else []
    in_names = frozenset().union(*(place.named for place in places))
    together = max(len(place.held) for place in places) >= min(2, len(search.weights))
    if together and _held(search, places) >= _ENOUGH and search.share(in_names) >= _ENOUGH / 2:
        return places

    on_its_subject = (
        around(place)
        for place in named
        if search.share(_spelt_out(place) - search.guessed) >= _ITS_SUBJECT
        if not is_peripheral(place.citation.path)
    )
    return max(on_its_subject, key=lambda found: sum(place.score for place in found), default=[])


def _spelt_out(place: Place) -> frozenset[str]:
    """The words that its very name holds. With little else to go on, a synonym will not do."""
    spelt = {stem(word) for word in words(f"{stem_of(place.citation.path)} {place.symbol}")}
    return frozenset(word for word in place.named if stem(word) in spelt or not word.isascii())


def _held(search: Search, places: list[Place]) -> float:
    """A word elsewhere in the same file counts for half."""
    held = frozenset().union(*(place.held for place in places))
    return (search.share(held) + search.share(held.union(*(place.near for place in places)))) / 2


def _lacking(search: Search, places: list[Place]) -> list[str]:
    held = frozenset().union(*(place.held for place in places))
    return [] if _held(search, places) >= _MOST else [word for word in search.weights if word not in held][:6]
