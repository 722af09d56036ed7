"""Recognising a project's folder after a move, by facts of the file system that no repository can carry."""

import contextlib
import ctypes
import os
import sys
from dataclasses import dataclass
from pathlib import Path

_MOST_STAMPS = 24
_LONGEST_LINK = 4096
_STATX_BTIME = 0x800


@dataclass(frozen=True)
class Identity:
    path: str
    inode: int = 0
    # When the system last changed a few of the folder's entries. A rename keeps that; a copy does not.
    stamps: tuple[str, ...] = ()
    # When git made this clone. A move to another disk keeps that, but so may a copy.
    cloned: str = ""
    # When the folder was made, where the system knows. Linux gives a deleted folder's inode to the next one.
    born: float = 0

    def is_same_folder(self, other: "Identity") -> bool:
        """Whether `other` is this folder later on. A path, an inode or a time alone may have been reused."""
        same_path, same_inode = self.path == other.path, (self.inode, self.born) == (other.inode, other.born)
        if not set(self.stamps).isdisjoint(other.stamps):
            return same_path or self.inode == other.inode  # some systems let a birth time change
        if self.cloned:
            return (same_path or same_inode) and self.is_same_clone(other)
        return same_inode and (same_path or bool(self.born))

    def is_same_clone(self, other: "Identity") -> bool:
        return bool(self.cloned) and self.cloned == other.cloned


def identity_of(folder: Path) -> Identity:
    """The identity of a resolved folder. One that cannot be read has only its path."""
    path = os.path.normcase(folder)
    try:
        inode, names = folder.stat().st_ino, sorted(os.listdir(folder))
    except OSError:
        return Identity(path)
    stamps, cloned = [], ""
    for name in names[:_MOST_STAMPS]:
        with contextlib.suppress(OSError):
            stamps.append(f"{name!a} {_stamp(os.lstat(folder / name))}")
    top = checkout_of(folder)
    if top and not os.path.islink(top / ".git"):
        with contextlib.suppress(OSError):
            status = os.lstat(top / ".git" / "description")  # git writes it once, and never again
            inside = ascii(folder.relative_to(top).as_posix())
            stamps.append(f"{inside} in git {_stamp(status)}")
            # An archive keeps whole seconds, and gives them to everyone who unpacks it.
            cloned = f"{inside} {status.st_mtime_ns}" if status.st_mtime_ns % 10**9 else ""
    return Identity(path, inode, tuple(stamps), cloned, _birth_time(folder))


def _birth_time(folder: Path) -> float:
    if sys.platform != "linux":
        return getattr(folder.stat(), "st_birthtime", 0)
    status = (ctypes.c_int64 * 32)()  # a `struct statx`, which Python does not offer
    with contextlib.suppress(AttributeError):  # an old C library
        ctypes.CDLL(None).statx(0, os.fsencode(folder), 0, _STATX_BTIME, status)
    return float(status[10] + status[11] / 1e9)


def _stamp(status: os.stat_result) -> str:
    """An entry's change time. On Windows an archive can set it, so the file's id is added."""
    return f"{status.st_ctime_ns} {status.st_ino}" if os.name == "nt" else str(status.st_ctime_ns)


def checkout_of(folder: Path) -> Path | None:
    """The top of the git checkout that holds `folder`."""
    return next((above for above in (folder, *folder.parents) if os.path.lexists(above / ".git")), None)


def in_main_checkout(folder: Path) -> Path:
    """The same folder in the main checkout, if it lies in a linked worktree. Otherwise `folder` itself."""
    top = checkout_of(folder)
    entry = linked_from(top / ".git") if top else None
    # Anyone can ship a `.git` file that names another repository. Only git makes that one name us back.
    if not (top and entry and entry.parent.name == "worktrees"):
        return folder
    common = entry.parent.parent
    if linked_from(entry / "gitdir") != top / ".git" or not os.path.isfile(common / "HEAD"):
        return folder
    return (common.parent if common.name == ".git" else common) / folder.relative_to(top)


def linked_from(file: Path) -> Path | None:
    """The path in one of git's one-line link files."""
    if not os.path.isfile(file):
        return None
    try:
        with file.open("rb") as opened:
            line = os.fsdecode(opened.readline(_LONGEST_LINK))
        return Path(os.path.realpath(file.parent / line.removeprefix("gitdir:").strip()))
    except (OSError, ValueError):
        return None
