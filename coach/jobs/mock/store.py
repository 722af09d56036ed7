"""A mock interview as plain data, kept whole in the user's data folder after every step."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec

from coach.interview.attempt import Attempt
from coachkit.files import write_atomic
from coachkit.folders import project_data_folder
from coachkit.jsonfiles import read_versioned

VERSION = 1
_LARGEST = 64 << 20


@dataclass
class Mock:
    number: int  # the first in this repository is 1
    started: datetime
    minutes: int
    seed: int
    waiting: list[str]  # ids of the topics that are still to come
    parts: list[Attempt] = field(default_factory=list)  # the walk-through, then one for each topic
    seconds_used: float = 0
    ended: Literal["complete", "time", "stopped"] | None = None
    closed: bool = False  # its scores have gone to the progress file
    version: int = VERSION


class MockStore:
    def __init__(self, root: Path, *, saving: bool) -> None:
        self._folder = project_data_folder(root) / "mocks"
        self._saving = saving

    def keep(self, mock: Mock) -> None:
        if self._saving:
            write_atomic(self._folder / f"{mock.number}.json", msgspec.json.encode(mock), private=True)

    def next_number(self) -> int:
        return max(self._numbers(), default=0) + 1

    def unfinished(self) -> Mock | None:
        newest = next((self._read(number) for number in self._numbers()), None)
        return newest if newest and not newest.closed else None

    def last_finished(self) -> Mock | None:
        mocks = map(self._read, self._numbers())
        return next((mock for mock in mocks if mock.closed and any(p.judged for p in mock.parts)), None)

    def _numbers(self) -> list[int]:
        names = (path.stem for path in self._folder.glob("*.json"))
        return sorted((int(name) for name in names if name.isdecimal()), reverse=True)

    def _read(self, number: int) -> Mock:
        path = self._folder / f"{number}.json"
        return read_versioned(
            path, Mock, version=VERSION, limit=_LARGEST, newer="mock.newer", broken="mock.broken"
        )
