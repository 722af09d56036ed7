"""Source lines as a model is shown them: numbered, redacted, and with a record of which were sent."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from coach.codebase.citation import Citation
from coach.codebase.repository import Repository
from coach.interview.attempt import Point
from coachkit.models.prompts import fenced
from coachkit.models.usage import estimate
from coachkit.redaction import MASK, redact

_LONGEST_LINE = 240
_SHORTEST_SECRET = 6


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
        parts = [numbered(path, safe_lines(self.repo, path), new) for path, new in fresh.items()]
        parts = [part for part in parts if "|" in part]  # not those that add only blank lines
        block = fenced("source", "\n".join([*parts, *facts])) if parts or facts else ""
        if (size := self.size + estimate(block)) > self._budget:
            return False
        self.size = size
        self.blocks += [block] if block else []
        for path, numbers in fresh.items():
            self._shown[path] |= numbers
        return True
