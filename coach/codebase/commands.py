"""A command that the learner can run to see some files at work. It is shown, never run."""

import shlex
from collections.abc import Sequence

from coach.codebase.repository import Repository


def hands_on_command(repo: Repository, files: Sequence[str]) -> str | None:
    for path in files:
        for test in sorted(repo.importers(path, ("test",))):
            if test.endswith(".py"):
                return f"python -m pytest {shlex.quote(test)}"
    return None
