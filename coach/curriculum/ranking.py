"""How central each file is: what it decides, who relies on it, and how often it changes."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from coach.codebase.manifests import declared_entry_points, entry_points, is_named_as_entry
from coach.codebase.repository import Repository
from coach.codebase.roles import folder_of, is_peripheral, stem_of
from coach.curriculum.names import home_of, is_folder_file, is_helper, keys_of, name_of

_COMMITS = 400
_ENOUGH_BEHAVIOUR = 250  # beyond this a file is long, not more important
_IMPORTS_TELL_ALL = frozenset({"python", "javascript", "typescript", "tsx", "rust", "c", "cpp", "shell"})
_OPTIONAL = frozenset({"contrib", "extras", "experimental", "legacy", "deprecated", "static", "ui"})


@dataclass(frozen=True)
class Ranking:
    importance: dict[str, float]
    uses: dict[str, set[str]]
    users: dict[str, set[str]]
    entries: frozenset[str]
    peripheral: frozenset[str]

    def worth(self, files: Sequence[str]) -> float:
        """Of a topic: mostly that of its first files."""
        return sum(self.importance.get(path, 0) * 0.6**place for place, path in enumerate(files))

    def ordered(self, paths: list[str] | set[str]) -> list[str]:
        return sorted(paths, key=lambda path: (-self.importance.get(path, 0), path))


def rank(repo: Repository, *, with_history: bool) -> Ranking:
    uses = _dependencies(repo)
    users: dict[str, set[str]] = {path: set() for path in uses}
    for path, used in uses.items():
        for other in used:
            users[other].add(path)
    around = _surrounding(list(uses))
    # A `tools` or `scripts` folder that the project's own code imports is part of it.
    peripheral = frozenset(path for path in around if repo.importers(path, ("code",)) <= around)
    front_doors = (path for path in uses if keys_of(stem_of(path)) == keys_of(repo.root.name))  # of a library
    entries = frozenset(
        [*declared_entry_points(repo), *filter(is_named_as_entry, entry_points(repo)), *front_doors]
    )
    churn = repo.git.churn(_COMMITS) if with_history and repo.git else Counter()
    busiest = max((churn[path] for path in uses), default=0) or 1
    reliance = _reliance(repo, uses, users, peripheral)
    documented = _documented(repo)

    def importance(path: str) -> float:
        value = math.sqrt(min(repo.outlines[path].behaviour, _ENOUGH_BEHAVIOUR))
        value *= 1 + 0.45 * math.log1p(reliance[path])
        value *= 1 + 0.15 * math.log1p(len(uses[path]))  # what draws on much ties the project together
        value *= 1 + 0.5 * math.sqrt(churn[path] / busiest)
        names = (name_of(path), *home_of(path)[-2:])
        known_by = names if is_folder_file(path) or names[0] == "base" else names[:1]
        value *= 1.35 if any(keys_of(name) in documented for name in known_by) else 1
        value *= 1.5 if path in entries else 1
        value *= 0.3 if path in peripheral else 1
        value *= 0.55 if any(map(is_helper, (*home_of(path)[-1:], name_of(path)))) else 1
        return value * (0.7 if _OPTIONAL.intersection(home_of(path)) else 1)

    return Ranking({path: importance(path) for path in uses}, uses, users, entries - peripheral, peripheral)


def _surrounding(paths: list[str]) -> set[str]:
    """Examples, benchmarks and scripts, with the rest of any folder that is mostly made of them."""
    inside = Counter(map(folder_of, paths))
    around = set(filter(is_peripheral, paths))
    mostly = Counter(folder_of(path) for path in around if not path.endswith("sh"))
    return around | {path for path in paths if 2 * mostly[folder_of(path)] > inside[folder_of(path)]}


def _documented(repo: Repository) -> set[frozenset[str]]:
    """The subjects that have a page of their own in the documentation."""
    return {keys_of(stem_of(path)) for path in repo.paths("doc")}


def _dependencies(repo: Repository) -> dict[str, set[str]]:
    """Imports, and in languages that need none within a package, the names that a file uses."""
    uses = {path: repo.imports(path) for path in repo.outlines}
    by_names = [path for path in uses if repo.files[path].language not in _IMPORTS_TELL_ALL]
    if not by_names:
        return uses
    definers: dict[bytes, list[str]] = defaultdict(list)
    for path in by_names:
        for symbol in repo.outlines[path].symbols:
            if len(symbol) > 3:
                definers[symbol.encode()].append(path)
    words = repo.words("code")
    for path in by_names:
        is_go = repo.files[path].language == "go"
        named = set()
        for word in definers.keys() & words[path].split():
            found = definers[word][:50]
            if is_go:  # an import names a whole package; keep the files of it that are really used
                found = [
                    other for other in found if other in uses[path] or folder_of(other) == folder_of(path)
                ]
            if len(found) == 1:
                named.add(found[0])
        uses[path] = (named if is_go else named | uses[path]) - {path}
    return uses


def _reliance(
    repo: Repository, uses: dict[str, set[str]], users: dict[str, set[str]], peripheral: frozenset[str]
) -> dict[str, float]:
    """How many files rely on each. A file that only re-exports hands its users on."""
    direct = {
        path: sum(0.3 if user in peripheral else 1.0 for user in sorted(found))
        for path, found in users.items()
    }
    reliance = dict(direct)
    for path, exported in uses.items():
        if is_folder_file(path) and repo.outlines[path].behaviour < 15:
            for other in exported:
                reliance[other] += direct[path] / math.sqrt(len(exported))
    return reliance
