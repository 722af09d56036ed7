"""Choosing the source lines and mined facts that a model is shown, within a budget of tokens."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest

from coach.codebase.citation import Citation
from coach.codebase.docs import sections_about
from coach.codebase.facts import Facts
from coach.codebase.repository import Repository
from coach.interview.attempt import Brief, Point, Question
from coachkit.models.prompts import fenced
from coachkit.models.usage import estimate
from coachkit.redaction import MASK, redact

_LONGEST_LINE = 240
_WHOLE_FUNCTION = 130  # lines; of a longer one, only the head and the lines near the evidence
_SHORTEST_SECRET = 6
_HEAD = 8
_MARGIN = 10
_CHUNK = 40
_CONSTRUCTORS = ("__init__", "__post_init__", "constructor", "initialize", "__construct")
_MISFITS = 8  # blocks that did not fit, before the budget counts as spent


def safe_lines(repo: Repository, path: str) -> list[str]:
    """Redacted as a whole, as a key can span lines. Secret files are not among the repository's files."""
    return _redacted_lines(repo.text(path)) if path in repo.files else []


@lru_cache(maxsize=32)
def _redacted_lines(text: str) -> list[str]:
    return [line[:_LONGEST_LINE] for line in redact(text).removesuffix("\n").split("\n")] if text else []


def without_secrets(text: str, points: Iterable[Point]) -> str:
    """An offline question, or an answer, can spell out a secret of the cited code in plain prose."""
    for point in points:
        for line, masked in zip(point.code.split("\n"), redact(point.code).split("\n"), strict=False):
            pattern = "(.+?)".join(map(re.escape, masked.split(MASK, 4)))
            found = re.fullmatch(pattern, line) if masked != line else None
            for secret in found.groups() if found else ():
                text = text.replace(secret, MASK) if len(secret) >= _SHORTEST_SECRET else text
    return text


def numbered(path: str, lines: Sequence[str], numbers: Iterable[int]) -> str:
    rows, last = [f"# {path}"], None
    for number in sorted(numbers):
        if last is not None and number > last + 1:
            rows.append("...")
        if lines[number - 1].strip():
            rows.append(f"{number}|{lines[number - 1].rstrip()}")
        last = number
    return "\n".join(rows)


def point_key(path: str, line: str) -> str:
    """A model words a fact differently each time, so the line that proves it is its name."""
    return f"model:{hashlib.sha256(line.strip().encode(errors='replace')).hexdigest()[:10]}:{path}"


class Material:
    """Blocks of text, the most needed first, and a record of which lines they show."""

    def __init__(self, repo: Repository, budget: int) -> None:
        self.repo = repo
        self.blocks: list[str] = []
        self.missed: list[Citation] = []  # where the learner went wrong last time
        self.size = 0  # in tokens
        self._budget = budget
        self._shown: dict[str, set[int]] = defaultdict(set)

    def shows(self, citation: Citation) -> bool:
        shown = self._shown.get(citation.path, set())
        numbers = range(citation.start, citation.end + 1)
        return self.repo.resolves(citation) and shown.issuperset(numbers)

    def lines(self, citation: Citation) -> list[str]:
        return safe_lines(self.repo, citation.path)[citation.start - 1 : citation.end]

    def mentions(self, name: str) -> bool:
        return any(name in block for block in self.blocks)

    def add(self, ranges: Iterable[Citation], facts: Sequence[str] = ()) -> bool:
        """All of it or, when it does not fit, none."""
        fresh: dict[str, set[int]] = defaultdict(set)
        for cited in ranges:
            last = min(cited.end, len(safe_lines(self.repo, cited.path)))
            fresh[cited.path] |= set(range(max(cited.start, 1), last + 1)) - self._shown[cited.path]
        parts = [numbered(path, safe_lines(self.repo, path), new) for path, new in fresh.items() if new]
        block = fenced("source", "\n".join([*parts, *facts])) if parts or facts else ""
        if (size := self.size + estimate(block)) > self._budget:
            return False
        self.size = size
        self.blocks += [block] if block else []
        for path, numbers in fresh.items():
            self._shown[path] |= numbers
        return True


def gather(facts: Facts, mined: Sequence[Question], brief: Brief, budget: int) -> Material:
    """One mined question in its surroundings, then what is nearest to it, then the topic's other code."""
    material = Material(facts.repo, budget)
    leads = _by_nearness(mined, brief)
    missed = _missed(facts.repo, leads, brief)
    for place in missed[:1]:
        if material.add(_around(facts, place, _CHUNK)):
            material.missed.append(place)
    misfits = 0
    told: set[Citation] = set()
    last_on_subject = next((lead for lead in reversed(leads) if lead.subject == leads[0].subject), None)
    for lead in leads:
        points = [point for point in lead.points if point.evidence not in told]
        evidence, lines = [point.evidence for point in points], _fact_lines(facts.repo, points)
        told.update(evidence)
        ways = [[c for place in evidence for c in _around(facts, place, n)] for n in (_WHOLE_FUNCTION, 0)]
        misfits += not any(
            material.add(way, lines) for way in (ways if material.blocks else [*ways, evidence])
        )
        if misfits == _MISFITS:
            break
        if lead is last_on_subject:
            _add_docs(material, lead.subject)
    misfits = 0
    for chunk in _rest(facts, brief.topic.files):
        misfits += not material.add([chunk])
        if misfits == _MISFITS:
            break
    return material


def _by_nearness(mined: Sequence[Question], brief: Brief) -> list[Question]:
    fresh = [question for question in mined if question.key not in brief.asked] or list(mined)
    if not fresh:
        return []
    # Each revisit starts from another subject, so that a large topic is covered in time.
    subjects = list(dict.fromkeys(question.subject for question in fresh))
    subjects.sort(key=lambda name: name.endswith(_CONSTRUCTORS))  # mostly checks of arguments
    subject = subjects[(len(brief.asked_texts) + brief.seed) % len(subjects)]
    # The other files take turns, so that follow-ups can reach the whole topic.
    by_file: dict[str, list[Question]] = defaultdict(list)
    for question in fresh:
        by_file[question.points[0].evidence.path].append(question)
    turns = [question for turn in zip_longest(*by_file.values()) for question in turn if question]
    return sorted(turns, key=lambda question: question.subject != subject)


def _missed(repo: Repository, mined: Sequence[Question], brief: Brief) -> list[Citation]:
    places = [point.evidence for question in mined for point in question.points if point.key in brief.missed]
    for key in brief.missed:
        path = key.split(":", 2)[-1] if key.startswith("model:") else ""
        lines = enumerate(safe_lines(repo, path), 1)
        places += [Citation(path, n, n) for n, line in lines if point_key(path, line) == key][:1]
    return places


def _around(facts: Facts, place: Citation, longest_function: int) -> list[Citation]:
    near = Citation(place.path, place.start - _MARGIN, min(place.end, place.start + _CHUNK) + _MARGIN)
    function = facts.of(place.path).function_at(place.start)
    if function is None:
        return [near]
    if function.end - function.start < max(longest_function, _MARGIN):
        return [function.citation, place]
    return [Citation(place.path, function.start, function.start + _HEAD), near]


def _fact_lines(repo: Repository, points: Sequence[Point]) -> list[str]:
    """Without those drawn from a line that holds a secret, as their sentences may spell it out."""
    lines = []
    for point in points:
        cited = point.evidence
        if MASK not in "".join(safe_lines(repo, cited.path)[cited.start - 1 : cited.end]):
            lines.append(f"Fact ({cited}): {point.text.en}")
    return lines


def _add_docs(material: Material, subject: str) -> None:
    for section in sections_about(material.repo, subject.split(".")[:1], limit=1):
        cited = section.citation
        if estimate(section.text) < 400:
            material.add([cited])


def _rest(facts: Facts, paths: Sequence[str]) -> Iterator[Citation]:
    for path in paths[:8]:
        functions = facts.of(path).functions
        yield from (f.citation for f in functions if f.end - f.start < _WHOLE_FUNCTION)
        for start in range(1, min(len(facts.repo.lines(path)), 10 * _CHUNK) + 1, _CHUNK):
            yield Citation(path, start, start + _CHUNK - 1)
