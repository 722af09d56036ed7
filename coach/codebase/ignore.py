"""The rules of `.gitignore` files, applied without git."""

import re
from dataclasses import dataclass
from pathlib import Path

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
    rules: tuple[_Rule, ...] = ()  # the one that wins comes first

    def extended(self, root: Path, folder: str, name: str) -> "IgnoreRules":
        """With the rules of the file `name` in `folder`, which is empty or ends in a slash."""
        file = root / folder / name
        try:
            lines = read_text(file, _MAX_BYTES).text.splitlines() if is_inside(root, file) else []
        except UserError:
            return self
        added = [rule for line in reversed(lines) if (rule := _parse(folder, line))]
        return IgnoreRules((*added, *self.rules))

    def ignores(self, path: str) -> bool:
        """A folder's path ends in a slash. Its parents are known not to be ignored."""
        for rule in self.rules:
            if rule.needle in path and rule.pattern.match(path[len(rule.folder) :]):
                return rule.ignores
        return False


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
