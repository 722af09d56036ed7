"""The rules of `.gitignore` files, applied without git."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from coach.codebase.git import work_tree_of
from coachkit.errors import UserError
from coachkit.files import is_inside, read_text

_MAX_BYTES = 200_000
_MAX_STARS = 4  # each further star multiplies the time that matching one long name can take


@dataclass(frozen=True)
class _Rule:
    folder: str
    pattern: re.Pattern[str]
    ignores: bool
    needle: str  # plain text that every match holds: most paths are settled without the pattern


@dataclass(frozen=True)
class IgnoreRules:
    top: Path  # of the work tree
    base: str  # from there to the studied folder: empty, or ending in a slash
    rules: tuple[_Rule, ...] = ()  # the one that wins comes first

    @classmethod
    def above(cls, root: Path) -> "IgnoreRules":
        """The rules that reach a folder from its work tree. None if they would hide the folder itself."""
        top = work_tree_of(root) or root
        rules, base = cls(top, "")._read("", ".git/info/exclude"), ""
        for part in root.relative_to(top).parts:
            rules, base = rules._read(base, ".gitignore"), f"{base}{part}/"
            if rules.ignores(base):
                return cls(root, "")
        return cls(top, base, rules.rules)

    def within(self, folder: str) -> "IgnoreRules":
        """With the rules of the `.gitignore` in `folder`, which is empty or ends in a slash."""
        return self._read(self.base + folder, ".gitignore")

    def ignores(self, path: str) -> bool:
        """A folder's path ends in a slash. Its parents are known not to be ignored."""
        path = self.base + path
        for rule in self.rules:
            if rule.needle in path and rule.pattern.match(path[len(rule.folder) :]):
                return rule.ignores
        return False

    def _read(self, folder: str, name: str) -> "IgnoreRules":
        file = self.top / folder / name
        if not os.path.isfile(file) or not is_inside(self.top, file):
            return self
        try:
            lines = read_text(file, _MAX_BYTES).text.splitlines()
        except UserError:
            return self
        added = [rule for line in reversed(lines) if (rule := _parse(folder, line))]
        return IgnoreRules(self.top, self.base, (*added, *self.rules))


def _parse(folder: str, line: str) -> _Rule | None:
    from pathspec import GitIgnoreSpec

    if not line.strip() or line.startswith("#") or len(re.findall(r"\*+", line)) > _MAX_STARS:
        return None
    try:
        pattern = next(iter(GitIgnoreSpec.from_lines([line]).patterns))
    except (ValueError, re.error, StopIteration):
        return None
    regex = getattr(pattern, "regex", None)
    if regex is None or pattern.include is None:
        return None
    needle = max(re.split(r"\[.*\]|[*?/\\!\s]", line), key=len)
    return _Rule(folder, regex, pattern.include, needle)
