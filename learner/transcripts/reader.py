"""Opening a transcript: telling its format from its content, and streaming its entries."""

import contextlib
import hashlib
import itertools
import json
import os
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from coachkit.errors import UserError
from coachkit.phrases import Phrase, say
from coachkit.text import one_line
from coachkit.transcript import VERSION
from learner.transcripts import aider, claude_code, codex, interview, timestamped
from learner.transcripts.entry import Call, Entry
from learner.transcripts.lines import MAX_LINE, Line, Position, read_lines

EMPTY = "empty"
START = Position()

_JSON_FORMATS = {"interview": interview, "codex": codex, "claude-code": claude_code}
_TEXT_FORMATS = {"aider": aider, "text": timestamped}
_LINES_TO_DECIDE = 500
_MAX_WARNINGS = 20
_OPEN_CALLS = 200


class Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.warnings: list[Phrase] = []
        self.position = START  # after the last whole line that was read
        self.size = 0  # where reading stopped, a half-written line included
        self._unknown: set[str] = set()
        self._warn_after = 0
        self.format, opening = self._identify()
        self.fingerprint = _digest(os.fsencode(path.resolve()) + opening.encode(errors="replace"))

    def entries(self, start: Position = START, warn_after: int = 0) -> Iterator[Entry]:
        """Entries from `start` on. Faults up to the line `warn_after` were reported by an earlier run."""
        self.position, self.size, self._warn_after = start, start.offset, warn_after
        calls: dict[str, Call] = {}
        if self.format == EMPTY:
            return
        with self._open() as file:
            lines = self._followed(read_lines(file, start))
            is_text = self.format in _TEXT_FORMATS
            for entry in _TEXT_FORMATS[self.format].entries(lines) if is_text else self._from_json(lines):
                if entry.call and entry.call_id:
                    calls[entry.call_id] = entry.call
                    if len(calls) > _OPEN_CALLS:
                        del calls[next(iter(calls))]
                elif entry.kind == "result":
                    entry.call = calls.pop(entry.call_id, None)
                if entry.text or entry.call or entry.record:
                    yield entry

    def checksum(self, offset: int) -> str:
        """Of the first and last bytes before `offset`. It changes when the file is cut or replaced."""
        with self._open() as file:
            head = file.read(min(offset, 1 << 16))
            file.seek(max(0, offset - (1 << 16)))
            return _digest(head + file.read(min(offset, 1 << 16)))

    def _followed(self, lines: Iterator[Line]) -> Iterator[Line]:
        for line in lines:
            self.size = line.end
            if line.ended:
                self.position = Position(line.end, line.number)
            if line.text is None:
                self._warn(line, "line_too_long", limit=MAX_LINE)
            else:
                yield line

    def _from_json(self, lines: Iterator[Line]) -> Iterator[Entry]:
        reader = _JSON_FORMATS[self.format]
        for line in lines:
            if not line.text or line.text.isspace():
                continue
            try:
                record = _record(line.text)
                if reader is interview or record.get("type") in reader.KINDS:
                    yield from reader.entries(line, record)
                elif not {"record_type", "instructions"} & record.keys():  # early Codex bookkeeping
                    self._warn_unknown(line, record.get("type"))
            except msgspec.ValidationError:
                self._warn_unknown(line, record.get("kind"))
            except RecursionError:
                self._warn(line, "line_too_deep")
            except ValueError:
                if line.ended:  # otherwise it is still being written
                    self._warn(line, "line_broken")

    def _identify(self) -> tuple[str, str]:
        """The format, and the line that showed it."""
        undecided = True
        with self._open() as file:
            for line in itertools.islice(read_lines(file, START), _LINES_TO_DECIDE):
                text = line.text or ""
                for name, reader in _TEXT_FORMATS.items():
                    if reader.recognises(text):
                        return name, text[:30]
                with contextlib.suppress(ValueError, RecursionError):
                    record = _record(text)
                    if interview.recognises(record) and record.get("version") != VERSION:
                        raise UserError(say("learner.newer", path=self.path))
                    for name, reader in _JSON_FORMATS.items():
                        if reader.recognises(record):
                            return name, text[:1000]
                half_written = not line.ended and text.startswith("{") and not text.rstrip().endswith("}")
                undecided &= line.text is not None and (half_written or not text.strip())
        if not undecided:
            raise UserError(say("learner.unknown_format", path=self.path))
        return EMPTY, ""

    @contextlib.contextmanager
    def _open(self) -> Iterator[BinaryIO]:
        try:
            if not stat.S_ISREG(self.path.stat().st_mode):  # a named pipe would block for ever
                raise UserError(say("files.not_regular", path=self.path))
            with self.path.open("rb") as file:
                yield file
        except OSError as error:
            raise UserError(say("files.unreadable", path=self.path, cause=error.strerror)) from error

    def _warn_unknown(self, line: Line, kind: object) -> None:
        name = one_line(kind, 40) if isinstance(kind, str) else "?"
        if name not in self._unknown and len(self._unknown) <= _MAX_WARNINGS:
            self._unknown.add(name)
            self._warn(line, "line_unknown", kind=name)

    def _warn(self, line: Line, name: str, **values: object) -> None:
        if line.number <= self._warn_after:
            return
        if len(self.warnings) < _MAX_WARNINGS:
            self.warnings.append(say(f"learner.{name}", path=self.path, line=line.number, **values))
        elif len(self.warnings) == _MAX_WARNINGS:
            self.warnings.append(say("learner.more_warnings", path=self.path, count=_MAX_WARNINGS))


def _record(text: str) -> dict[str, Any]:
    record = json.loads(text, strict=False)
    if not isinstance(record, dict):
        return {}
    return record if isinstance(record.get("type", ""), str) else record | {"type": ""}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
