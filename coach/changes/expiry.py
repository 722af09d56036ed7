"""What exactly has changed under a stale topic."""

import difflib
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from coach.changes.digests import Finder, places_in
from coach.changes.logic import read_statements
from coach.changes.stale import changed
from coach.codebase.citation import Citation
from coach.codebase.repository import Repository
from coach.codebase.roles import classify
from coach.curriculum.model import Topic
from coach.progress.model import AttemptDetail, CitedCode

if TYPE_CHECKING:
    from coach.study import Study

_CONTEXT = 2
_SAME_FILE = 0.5  # of its lines


@dataclass(frozen=True)
class Expired:
    cited: CitedCode  # as it was
    now: Citation | None  # None when its file is gone
    before: str | None  # the whole file as it was, if that is known
    diff: list[str]  # lines that begin with " ", "-" or "+"


def expired(study: "Study", topic: Topic, detail: AttemptDetail) -> list[Expired]:
    repo, finder, kept = study.repo, Finder(study.repo), study.notebook.studied(topic.id)
    found: list[Expired] = []
    for cited in changed(finder, detail.cited, topic.files):
        before = kept.files.get(cited.path) if kept.attempt == detail.id else None
        if before is None and repo.git and re.fullmatch(r"[0-9a-f]+", detail.commit or ""):
            before = repo.git.show(detail.commit or "", cited.path)
        was = _place_in(repo, before or "", cited)
        before = before if was else None
        path = (
            cited.path if cited.path in repo.files else _heir(repo, finder.homes(cited, topic.files), before)
        )
        now, diff = _aligned(before or "", repo.lines(path) if path else [], was) if was else (None, [])
        if path and now is None:
            scope = [s for s in finder.statements(path) if s.scope == cited.symbol and s.scope]
            last = max(len(repo.lines(path)), 1)
            now = (scope[0].start, scope[-1].end) if scope else (min(cited.start, last), min(cited.end, last))
        if not diff or all(diff != other.diff for other in found):
            found.append(Expired(cited, Citation(path, *now) if path and now else None, before, diff))
    return found


def _place_in(repo: Repository, text: str, cited: CitedCode) -> Citation | None:
    """A commit lacks what was uncommitted then, so a text counts only if it holds the cited logic."""
    info = repo.files.get(cited.path)
    kind = (info.role, info.language) if info else classify(cited.path.rpartition("/")[2], None)
    places = places_in(read_statements(cited.path, *kind, text), cited, cited.path) if kind else []
    return min(places, key=lambda place: abs(place.start - cited.start), default=None)


def _heir(repo: Repository, paths: list[str], before: str | None) -> str | None:
    """The file that a vanished one has become."""
    old = {line.strip() for line in (before or "").split("\n")} - {""}
    shared = {path: len(old.intersection(map(str.strip, repo.lines(path)))) for path in paths}
    return max((p for p in paths if shared[p] > _SAME_FILE * len(old)), key=shared.__getitem__, default=None)


def _aligned(before: str, new: list[str], was: Citation) -> tuple[tuple[int, int] | None, list[str]]:
    """The present lines that stand where the cited ones did, and the difference."""
    old = before.split("\n")
    first, last = was.start - 1 - _CONTEXT, was.end + _CONTEXT
    diff: list[str] = []
    numbers: list[int] = []
    for tag, a, b, c, d in difflib.SequenceMatcher(None, old, new).get_opcodes():
        low, high = max(a, first), min(b, last)
        if tag == "equal":
            diff += [f" {line}" for line in old[low : max(low, high)]]
            numbers += range(c + low - a + 1, c + high - a + 1)
        elif low < high or (a == b and first < a < last):
            room = was.end - was.start + 20  # a rewrite of the whole file is not shown whole
            diff += [*(f"-{line}" for line in old[low:high]), *(f"+{line}" for line in new[c:d][:room])]
            numbers += range(c + 1, min(d, c + room) + 1)
    return (numbers[0], numbers[-1]) if numbers else None, diff
