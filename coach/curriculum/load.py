"""Choosing a repository's curriculum."""

from collections import defaultdict
from pathlib import Path

from coach.codebase.repository import Repository
from coach.curriculum.model import Curriculum, Domain, Topic
from coachkit.phrases import Phrase


def load_curriculum(repo: Repository, folder: Path, scope: str | None = None) -> Curriculum:
    """`folder` is where the progress file is. Nothing is written there."""
    by_folder = defaultdict(list)
    for path, outline in sorted(repo.outlines.items(), key=lambda item: -item[1].behaviour):
        if outline.behaviour > 1 and path.startswith(scope or ""):
            by_folder[path.rpartition("/")[0]].append(path)
    domains = []
    for number, (name, paths) in enumerate(list(by_folder.items())[:10], 1):
        topics = [
            Topic(f"D{number}.{n}", Phrase.same(Path(p).stem), (p,)) for n, p in enumerate(paths[:5], 1)
        ]
        domains.append(Domain(f"D{number}", Phrase.same(name or repo.root.name), tuple(topics)))
    return Curriculum(tuple(domains))


def pin_curriculum(repo: Repository, curriculum: Curriculum, folder: Path) -> None:
    """Called at every save, so that ids stay."""
