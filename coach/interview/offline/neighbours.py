"""The files next door to a topic, for when its own give too little to ask."""

import re
from collections import Counter
from collections.abc import Sequence

from coach.codebase.repository import Repository
from coach.codebase.roles import is_peripheral, stem_of
from coachkit.words import words

_READS_CONFIGURATION = re.compile(r"(?i)config|settings|options|^env")


def neighbours(repo: Repository, own: Sequence[str]) -> list[str]:
    """Source files, the closest first."""
    links = Counter(
        other for path in own for other in (*repo.imports(path), *repo.importers(path, ("code",)))
    )
    roles = {repo.files[path].role for path in own if path in repo.files}
    if "test" in roles:  # `test_mux.py` is about `mux.py`, however it is imported
        subjects = {word for path in own for word in words(stem_of(path))}
        links.update({path: 3 for path in repo.outlines if stem_of(path).lower() in subjects})
    if "config" in roles:
        links.update(path for path in repo.outlines if _READS_CONFIGURATION.search(stem_of(path)))
    if not links and "code" in roles:  # in Go, Java and Rust, a package needs no imports to use itself
        folders = {path.rpartition("/")[0] for path in own}
        names = [name for path in own if path in repo.outlines for name in repo.outlines[path].symbols[:3]]
        links.update(p for name in names for p in repo.mentioning(name) if p.rpartition("/")[0] in folders)
    paths = [path for path in links if path not in own and path in repo.outlines and not is_peripheral(path)]
    return sorted(paths, key=lambda path: (-links[path], -min(repo.files[path].size, 20_000), path))
