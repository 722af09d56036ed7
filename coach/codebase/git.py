"""Git history, read so that nothing in the repository's own git settings can run a program."""

import os
import re
import subprocess
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from coach.codebase.citation import Citation
from coachkit.files import decode

_TIMEOUT_SECONDS = 20
_SWEEPING = 30  # files in one commit

_SETTINGS = (
    "core.fsmonitor=",
    f"core.hooksPath={os.devnull}",
    f"core.attributesFile={os.devnull}",
    f"core.excludesFile={os.devnull}",
    "core.alternateRefsCommand=",
    "core.quotePath=false",
    "color.ui=false",
    "color.diff=false",
    f"diff.orderFile={os.devnull}",
    "diff.autoRefreshIndex=false",  # looking must write nothing
    "diff.noprefix=false",
    "diff.mnemonicPrefix=false",
    "diff.submodule=short",
    "gc.auto=0",
    *(f"gpg.{kind}program={os.devnull}" for kind in ("", "openpgp.", "x509.", "ssh.")),
    "i18n.logOutputEncoding=UTF-8",
    "log.showSignature=false",
    f"mailmap.file={os.devnull}",
    "maintenance.auto=false",
    "protocol.allow=never",
    "submodule.recurse=false",
)
_ENVIRONMENT = {
    "GIT_ALLOW_PROTOCOL": "none",  # a partial clone would fetch a missing object, through any program
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_LITERAL_PATHSPECS": "1",
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_TERMINAL_PROMPT": "0",
}
_DIFF = ("--no-ext-diff", "--no-textconv", "--ignore-submodules=all")  # a submodule has settings of its own
# Only commands that read, each with the flags that keep it from running a driver.
_COMMANDS = {
    "blame": ("--no-textconv", "--no-ignore-revs-file"),
    "status": ("--ignore-submodules=all",),
    **dict.fromkeys(("diff", "diff-index", "diff-tree", "log", "show"), _DIFF),
    **dict.fromkeys(("cat-file", "config", "for-each-ref", "ls-files", "ls-tree"), ()),
    **dict.fromkeys(("merge-base", "rev-list", "rev-parse", "symbolic-ref"), ()),
}
_BLAMED = re.compile(r"^([0-9a-f]{40,64}) \d+ \d+", re.MULTILINE)


@dataclass(frozen=True)
class Commit:
    sha: str
    time: datetime
    subject: str
    body: str
    files_changed: int


def work_tree_of(root: Path) -> Path | None:
    return next((folder for folder in (root, *root.parents) if os.path.exists(folder / ".git")), None)


class GitHistory:
    """Paths are relative to the studied folder, which may lie below the top of the work tree."""

    def __init__(self, root: Path, top: Path) -> None:
        self._root = root
        self._environment = _ENVIRONMENT | {"GIT_WORK_TREE": str(top)}  # core.worktree could point anywhere
        self._settings = list(_SETTINGS)

    @classmethod
    def open(cls, root: Path) -> "GitHistory | None":
        top = work_tree_of(root)
        if top is None:
            return None
        history = cls(root, top)
        names = history._output("config", "--null", "--name-only", "--list")
        if names is None:
            return None
        filters = {n.rpartition(".")[0] for n in os.fsdecode(names).split("\0") if n.startswith("filter.")}
        if any("=" in name for name in filters):  # `-c` cannot switch such a filter off
            return None
        for name in filters:
            history._settings += [
                f"{name}.{key}" for key in ("clean=", "smudge=", "process=", "required=false")
            ]
        return history if history.run("rev-parse", "--git-dir") else None

    def run(self, *args: str) -> str:
        """The output of one reading command. Empty when git fails or takes too long."""
        output = self._output(*args) or b""
        try:
            return output.decode()
        except UnicodeDecodeError:  # a diff can hold files in several encodings
            return "\n".join(
                decode(line).text if not line.isascii() else line.decode() for line in output.split(b"\n")
            )

    def head(self) -> str | None:
        return self.run("rev-parse", "--verify", "--quiet", "HEAD").strip() or None

    def show(self, revision: str, path: str) -> str | None:
        data = None if revision.startswith("-") else self._output("cat-file", "blob", f"{revision}:./{path}")
        return None if data is None else decode(data).text.replace("\r\n", "\n")

    def commits_touching(self, citation: Citation, limit: int = 5) -> list[Commit]:
        """The commits that last wrote the cited lines, newest first."""
        blame = self.run(
            "blame", "--porcelain", "-w", f"-L{citation.start},{citation.end}", "--", citation.path
        )
        shas = sorted({sha for sha in _BLAMED.findall(blame) if sha.strip("0")})[:200]
        if not shas:
            return []
        newest = self.run("rev-list", "--no-walk=sorted", *shas, "--").split()[:limit]
        layout = "--format=%x00%H%x00%ct%x00%s%x00%b%x00"
        fields = self.run("log", "--no-walk=unsorted", "--root", "--name-only", layout, *newest, "--").split(
            "\0"
        )[1:]
        return [
            Commit(sha, _time(seconds), subject, body.strip(), len(names.strip().splitlines()))
            for sha, seconds, subject, body, names in zip(*[iter(fields)] * 5, strict=False)
        ]

    def recent_commits(self, limit: int) -> list[tuple[str, datetime]]:
        """The author and the time of each, newest first."""
        rows = (line.partition(" ") for line in self.run("log", f"-{limit}", "--format=%ct %an").split("\n"))
        return [(author, _time(seconds)) for seconds, _, author in rows if seconds]

    def churn(self, commits: int) -> Counter[str]:
        """How many of the latest commits changed each file. Sweeping changes say nothing about one file."""
        log = self.run("log", f"-{commits}", "--format=%x00", "--name-only", "--no-renames", "--relative")
        changes = (entry.strip().split("\n") for entry in log.split("\0"))
        return Counter(path for paths in changes if len(paths) <= _SWEEPING for path in paths)

    def _output(self, command: str, *args: str) -> bytes | None:
        flags = _COMMANDS[command]
        os.environ.setdefault("GIT_PYTHON_REFRESH", "quiet")  # or the import fails where git is missing
        import git

        settings = [part for setting in self._settings for part in ("-c", setting)]
        try:
            started = git.Git(self._root).execute(
                ["git", "--no-pager", *settings, command, *flags, *args],
                as_process=True,
                env=self._environment,
            )
        except (git.GitError, OSError, ValueError):
            return None
        process = started.proc
        assert process is not None
        try:
            output: bytes = process.communicate(timeout=_TIMEOUT_SECONDS)[0]
        except subprocess.TimeoutExpired:
            process.kill()
            return None
        return output if process.returncode == 0 else None


def _time(seconds: str) -> datetime:
    try:
        return datetime.fromtimestamp(int(seconds), UTC)
    except (ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(0, UTC)
