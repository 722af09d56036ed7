"""A topic's files and functions, ranked by how much they matter, and the drafts that they yield."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from coach.codebase.facts import Facts
from coach.codebase.facts.model import Function
from coach.curriculum.model import Topic
from coach.interview.grading.cues import light_terms
from coach.interview.offline.drafting import Draft
from coach.interview.offline.forms import Form
from coachkit.words import terms

_CENTRAL = 0.6
_MOST_IMPORTERS = 40
_FILES_AT_ONCE = 8
_BYTES_AT_ONCE = 160_000  # so that a first question never waits on a whole large topic
_CEREMONY = re.compile(
    r"(?i)_*(?:repr|str|eq|ne|hash|len|bool|tostring|hashcode|equals|fmt|getstate|setstate|reduce|deconstruct|clone|string)_*|_*(?:print|log|debug|dump)_?\w*"
)


@dataclass(frozen=True)
class Candidate:
    draft: Draft
    form: Form
    weight: float  # of the code that it asks about, from 0 to 1

    @property
    def quality(self) -> float:
        """A good question about a five-line helper is not a good question."""
        return self.draft.interest - 0.6 * max(_CENTRAL - self.weight, 0)


class Material:
    def __init__(self, facts: Facts, topic: Topic, paths: Sequence[str]) -> None:
        self._facts = facts
        self._title = frozenset(terms(topic.title.en)) - light_terms()
        self.paths = list(paths)
        self._importers: dict[str, list[bytes]] = {}
        self._file_weights = {path: _file_weight(topic, path) for path in paths}
        sources = [path for path in paths if facts.repo.files[path].role != "test" or "conftest" in path]
        functions = [f for path in sources for f in facts.of(path).functions if _is_worth_asking_about(f)]
        self._weights = {id(function): self._weight(function) for function in functions}
        self._functions = sorted(functions, key=lambda function: -self._weights[id(function)])
        self._drafts: dict[tuple[Form, int], list[Draft]] = {}

    def candidates(self, form: Form, favoured: Sequence[str] = ()) -> Iterator[Candidate]:
        """`favoured` functions are tried whatever their rank."""
        if form.of_file:
            for file in map(self._facts.of, self.paths):
                if (form, id(file)) not in self._drafts:
                    self._drafts[form, id(file)] = list(form.of_file(self._facts, file))
                weight = 0.75 * self._file_weights[file.path]
                yield from (Candidate(draft, form, weight) for draft in self._drafts[form, id(file)])
        elif form.of_function:
            for function in sorted(self._functions, key=lambda f: f.label not in favoured)[: form.reach]:
                if (form, id(function)) not in self._drafts:
                    self._drafts[form, id(function)] = list(form.of_function(self._facts, function))
                weight = self._weights[id(function)]
                yield from (Candidate(draft, form, weight) for draft in self._drafts[form, id(function)])

    def names(self) -> list[tuple[str, str]]:
        return [(function.name, function.label) for function in self._functions]

    def _neighbours(self, path: str) -> list[bytes]:
        """The identifiers of the files that import this one."""
        if path not in self._importers:
            repo = self._facts.repo
            importers = sorted(repo.importers(path, ("code",)))[:_MOST_IMPORTERS]
            self._importers[path] = [repo.words("code")[importer] for importer in importers]
        return self._importers[path]

    def _weight(self, function: Function) -> float:
        size = min(1.0, math.log(1 + function.end - function.body_start) / math.log(40))
        name = b" %s " % (function.owner if function.is_constructor else function.name).encode()
        is_used = any(name in words for words in self._neighbours(function.path))
        is_open = is_used or not (function.private or function.nested)
        on_topic = len(self._title.intersection(terms(f"{function.name} {function.doc[:120]}")))
        weight = (
            0.2
            + 0.35 * size
            + 0.15 * is_open
            + 0.1 * is_used
            + 0.05 * bool(function.doc)
            + 0.08 * min(on_topic, 2)
        )
        return weight * self._file_weights[function.path]


def batches(facts: Facts, topic: Topic) -> list[list[str]]:
    """The topic's files in groups that are quick to read, the most central first."""
    groups: list[list[str]] = []
    size = 0
    files = facts.repo.files
    # A document among source files is background: the question should be about the code.
    for path in sorted(
        (p for p in topic.files if p in files), key=lambda path: files[path].role in ("doc", "other")
    ):
        size += files[path].size
        if not groups or len(groups[-1]) == _FILES_AT_ONCE or size > _BYTES_AT_ONCE:
            groups.append([])
            size = files[path].size
        groups[-1].append(path)
    return groups


def _file_weight(topic: Topic, path: str) -> float:
    return max(0.8, 1 - 0.04 * topic.files.index(path))


def _is_worth_asking_about(function: Function) -> bool:
    return not (function.is_test or function.abstract or _CEREMONY.fullmatch(function.name))
