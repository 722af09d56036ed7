"""Handing out ids that no topic has ever had."""

import functools
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from coach.curriculum.model import Domain, Record
from coachkit.errors import UserError
from coachkit.files import read_text

_MAX_PROGRESS_BYTES = 16 * 1024 * 1024
_ID = re.compile(r"(?<![A-Za-z\d])[A-Za-z]{1,3}\d{1,4}\.\d{1,4}(?!\.?\d)")


def progress_lines(progress_file: Path) -> list[str]:
    """The lines of a progress file that can name a topic or a domain. Its faults are reported elsewhere."""
    try:
        text = read_text(progress_file, _MAX_PROGRESS_BYTES).text
    except UserError:
        return []
    return [line for line in text.splitlines() if "|" in line or line.startswith("#")]


def ids_in(line: str) -> list[str]:
    """The topic ids that open a cell. One inside a sentence may be the version of something."""
    cells = (cell.strip(" \t*`[]#") for cell in line.split("|"))
    return [found.upper() for cell in cells if _ID.match(cell) for found in _ID.findall(cell)]


class Ids:
    def __init__(self, record: Record, progress_file: Path) -> None:
        self._progress_file = progress_file
        self._given = record.ids()

    @functools.cached_property
    def _taken(self) -> set[str]:
        return self._given | {key for line in progress_lines(self._progress_file) for key in ids_in(line)}

    def new_domain(self) -> str:
        return self._take("D", (key.partition(".")[0] for key in self._taken))

    def new_topic(self, domain_id: str) -> str:
        return self._take(f"{domain_id}.", self._taken)

    def completed(self, domain: Domain) -> Domain:
        """With an id wherever the user left it out."""
        key = domain.id or self.new_domain()
        topics = tuple(
            topic if topic.id else replace(topic, id=self.new_topic(key)) for topic in domain.topics
        )
        return Domain(key, domain.title, topics)

    def _take(self, prefix: str, used: Iterable[str]) -> str:
        numbers = (key.removeprefix(prefix) for key in used if key.startswith(prefix))
        key = f"{prefix}{max((int(n) for n in numbers if n.isdecimal() and len(n) < 9), default=0) + 1}"
        self._taken.add(key)
        return key
