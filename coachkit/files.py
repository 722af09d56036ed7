"""Reading files as people save them, and writing so that a crash loses nothing."""

import codecs
import contextlib
import hashlib
import os
import stat
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from coachkit.errors import UserError
from coachkit.folders import data_folder
from coachkit.phrases import say

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


@dataclass(frozen=True)
class Decoded:
    """A file's text, line ends untouched, with what is needed to write it back the same way."""

    text: str
    encoding: str = "utf-8"
    bom: bytes = b""

    def encode(self, text: str) -> bytes:
        return self.bom + text.encode(self.encoding)


def decode(data: bytes) -> Decoded:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            with contextlib.suppress(UnicodeDecodeError):
                return Decoded(data[len(mark) :].decode(encoding), encoding, mark)
    for encoding in ("utf-8", "gb18030", "cp1252"):
        with contextlib.suppress(UnicodeDecodeError):
            return Decoded(data.decode(encoding), encoding)
    return Decoded(data.decode("latin-1"), "latin-1")


def read_bytes(path: Path, limit: int) -> bytes:
    """Read a regular file of at most `limit` bytes. A named pipe would block for ever."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise UserError(say("files.not_regular", path=path))
        if status.st_size > limit:
            raise UserError(say("files.too_large", path=path, size=status.st_size, limit=limit))
        return path.read_bytes()
    except OSError as error:
        raise UserError(say("files.unreadable", path=path, cause=error.strerror)) from error


def read_text(path: Path, limit: int) -> Decoded:
    return decode(read_bytes(path, limit))


def is_inside(root: Path, path: Path) -> bool:
    """Whether `path` stays under `root` once links and `..` are followed."""
    try:
        return path.resolve().is_relative_to(root.resolve())
    except (OSError, RuntimeError, ValueError):
        return False


def write_atomic(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replace `path` whole or not at all."""
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700 if private else 0o777)
        mode = 0o600 if private else stat.S_IMODE(path.stat().st_mode) if path.exists() else 0o644
        handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".tmp")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            os.chmod(temporary, mode)
            _replace(temporary, path)
        finally:
            Path(temporary).unlink(missing_ok=True)


def append_line(path: Path, line: bytes) -> None:
    """Add one line to a private file, and return only when it is on disk."""
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            if file.seek(0, os.SEEK_END):
                file.seek(-1, os.SEEK_END)
                if file.read(1) != b"\n":  # a killed writer's half line must not swallow this one
                    line = b"\n" + line
            file.write(line + b"\n")
            file.flush()
            os.fsync(file.fileno())


@contextlib.contextmanager
def locked(path: Path, seconds: float = 30) -> Iterator[None]:
    """Hold the lock for `path`. It lives in the data folder, and the system frees it if we die."""
    import filelock

    name = hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:20]
    lock_path = data_folder() / "locks" / f"{name}.lock"
    lock = filelock.FileLock(lock_path)
    with _writing(lock_path):
        lock_path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(timeout=seconds)
        except filelock.Timeout as error:
            raise UserError(say("files.busy", path=path)) from error
    try:
        yield
    finally:
        lock.release()


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(say("files.unwritable", path=path, cause=error.strerror)) from error


def _replace(source: str, target: Path) -> None:
    # Windows refuses while an editor or a virus scanner has the target open, usually for a moment.
    for pause in (0.05, 0.2, 0.5) if os.name == "nt" else ():
        try:
            return os.replace(source, target)
        except PermissionError:
            time.sleep(pause)
    return os.replace(source, target)
