"""The lines of a file of any size, in any common encoding, from any position."""

import codecs
from collections.abc import Iterator
from dataclasses import dataclass
from typing import BinaryIO

from coachkit.files import decode

MAX_LINE = 16_000_000  # bytes; a pasted screenshot makes a line of a few million

_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_CHUNK = 1 << 18


@dataclass(frozen=True, slots=True)
class Position:
    offset: int = 0
    lines: int = 0  # before the offset


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    offset: int
    end: int
    text: str | None  # None: over the limit
    ended: bool  # False: the last line, which may be half written


def read_lines(file: BinaryIO, start: Position) -> Iterator[Line]:
    file.seek(0)
    encoding, newline = _encoding_and_newline(file.read(1 << 16))
    file.seek(start.offset)
    offset = start.offset
    for number, (data, size, ended) in enumerate(_split(file, newline), start.lines + 1):
        text = None if data is None else _decoded(data, encoding).lstrip("\ufeff").rstrip("\r\n")
        yield Line(number, offset, offset + size, text, ended)
        offset += size


def _encoding_and_newline(head: bytes) -> tuple[str, bytes]:
    def fits(encoding: str) -> bool:
        start = head[:16].decode(encoding, "replace")
        return start.startswith("\ufeff") or (b"\0" in head[:4] and start.isascii() and "\0" not in start)

    encoding = next(filter(fits, _WIDE), "utf-8")
    text = head.decode(encoding, "replace")
    return encoding, ("\r" if "\n" not in text and "\r" in text[:-1] else "\n").encode(encoding)


def _split(file: BinaryIO, newline: bytes) -> Iterator[tuple[bytes | None, int, bool]]:
    pieces: list[bytes] = []
    size = 0
    while chunk := file.read(_CHUNK):
        start = search = 0
        while (at := chunk.find(newline, search)) >= 0:
            search = at + 1
            if at % len(newline) == 0:  # otherwise it is the halves of two wide characters
                size += at + len(newline) - start
                yield b"".join([*pieces, chunk[start:at]]) if size <= MAX_LINE else None, size, True
                pieces, size, start = [], 0, at + len(newline)
        size += len(chunk) - start
        pieces = [*pieces, chunk[start:]] if size <= MAX_LINE else []
    if size:
        yield b"".join(pieces) if size <= MAX_LINE else None, size, False


def _decoded(data: bytes, encoding: str) -> str:
    if encoding != "utf-8":
        return data.decode(encoding, "replace")
    try:  # a character cut short at the end is a line still being written, not another encoding
        return codecs.getincrementaldecoder("utf-8")().decode(data)
    except UnicodeDecodeError:
        return decode(data).text
