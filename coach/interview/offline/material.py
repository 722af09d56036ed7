"""A topic's files and functions, ranked by how much they matter, and the drafts that they yield."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace

from coach.codebase.facts import Facts
from coach.codebase.facts.index import is_commonplace
from coach.codebase.facts.model import Function
from coach.curriculum.model import Topic
from coach.interview.attempt import Brief
from coach.interview.grading.cues import light_terms
from coach.interview.offline.drafting import Draft
from coach.interview.offline.forms import Form
from coach.interview.offline.neighbours import neighbours
from coachkit.words import terms

_CENTRAL = 0.6
_MOST_IMPORTERS = 40
_MOST_BRANCHES = 120
_MOST_GROUPS = 6
_FILES_AT_ONCE = 8
_BYTES_AT_ONCE = 160_000  # so that a first question never waits on a whole large topic
_UTILITY = re.compile(r"(?i)(?:util|helper|filter)\w*\.\w+$")
_CEREMONY = re.compile(
    r"(?i)_*(?:repr|str|eq|ne|hash|len|bool|tostring|hashcode|equals|fmt|getstate|setstate|reduce|deconstruct|exports|function|clone|string|value)_*|_*(?:print|log|debug|dump)_?\w*"
    r"|__(?!init|post_init|new|call|a?enter|a?exit|a?iter|a?next|construct|invoke)\w+__"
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
        functions = [function for path in sources for function in _askable(facts.of(path).functions)]
        files = [facts.of(path) for path in sources]
        functions += [
            file.script
            for file in files
            if file.script
            and len(file.functions) < len(file.script.branches)
            and not re.search("setup|config", file.path)
        ]
        functions = [_abridged(function) for function in functions]
        self._weights = {id(function): self._weight(function) for function in functions}
        self.functions = sorted(functions, key=lambda function: -self._weights[id(function)])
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
            for function in sorted(self.functions, key=lambda f: f.label not in favoured)[: form.reach]:
                if (form, id(function)) not in self._drafts:
                    self._drafts[form, id(function)] = list(form.of_function(self._facts, function))
                weight = self._weights[id(function)]
                yield from (Candidate(draft, form, weight) for draft in self._drafts[form, id(function)])

    def bordering(self, paths: Sequence[str]) -> "Material":
        """The same, cut down to the functions that call into these files or are called from them."""
        inside = [function for path in paths for function in self._facts.of(path).functions]
        offered = {f.owner if f.is_constructor else f.name for f in inside}
        used = {call.name for function in inside for call in function.calls}
        border = copy(self)
        border.paths = []
        border.functions = [
            function
            for function in self.functions
            if any(call.name in offered and not is_commonplace(call.name) for call in function.calls)
            or (function.name in used and not is_commonplace(function.name))
        ]
        return border

    def _neighbours(self, path: str) -> list[bytes]:
        """The identifiers of the files that import this one."""
        if path not in self._importers:
            repo = self._facts.repo
            importers = sorted(repo.importers(path, ("code",)))[:_MOST_IMPORTERS]
            self._importers[path] = [repo.words("code")[importer] for importer in importers]
        return self._importers[path]

    def _weight(self, function: Function) -> float:
        size = min(1.0, math.log(1 + function.end - function.body_start) / math.log(40))
        size = (
            max(size, 0.6) if function.name == "__post_init__" else size
        )  # a type's invariants, however short
        name = (
            b" %s "
            % (
                function.owner
                if function.is_constructor or function.name == "__post_init__"
                else function.name
            ).encode()
        )
        is_used = any(name in known for known in self._neighbours(function.path))
        is_open = is_used or not (function.private or function.nested)
        on_topic = len(self._title.intersection(terms(f"{function.name} {function.doc[:120]}")))
        weight = (
            0.27
            + 0.35 * size
            + 0.08 * is_open
            + 0.1 * is_used
            + 0.05 * bool(function.doc)
            + 0.08 * min(on_topic, 2)
        )
        is_a_utility = _UTILITY.search(function.path) and function.end - function.body_start < 20
        return (weight - 0.15 * bool(is_a_utility)) * self._file_weights[function.path]


class Materials:
    """Reads a topic a group of files at a time, and only as far as a question needs."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._read: dict[tuple[object, ...], Material] = {}

    def of(self, brief: Brief, around: str | None = None) -> Callable[[], Iterator[Material]]:
        """Each visit starts with another group. `around` asks for that file's group and one more."""
        groups = self._groups(brief.topic.files)
        start = len(brief.asked_texts) % len(groups) if groups else 0
        groups = groups[start:] + groups[:start]
        if around is not None:
            groups = sorted(groups, key=lambda group: around not in group)[:2]
        return lambda: (self._material(brief.topic, paths) for paths in groups[:_MOST_GROUPS])

    def near(self, brief: Brief, *, whole: bool = False) -> Callable[[], Iterator[Material]]:
        """For a thin topic: the code that it tests or configures, or the functions at its borders.

        `whole` takes the neighbouring files as they are, and the README where there are none.
        """

        def materials() -> Iterator[Material]:
            repo, topic, own = self._facts.repo, brief.topic, brief.topic.files[:_FILES_AT_ONCE]
            readme = [path for path in repo.paths("doc") if whole and path.lower().startswith("readme")]
            for group in self._groups(neighbours(repo, own) or readme)[:1]:
                material = self._material(topic, group[:4])
                yield material if whole or self._has_no_code(topic) else material.bordering(own)

        return materials

    def _has_no_code(self, topic: Topic) -> bool:
        files = self._facts.repo.files
        return all(files[path].role != "code" for path in topic.files if path in files)

    def _groups(self, paths: Sequence[str]) -> list[list[str]]:
        groups: list[list[str]] = []
        size = 0
        files = self._facts.repo.files
        # A document among source files is background: the question should be about the code.
        for path in sorted((p for p in paths if p in files), key=lambda p: files[p].role in ("doc", "other")):
            size += files[path].size
            if not groups or len(groups[-1]) == _FILES_AT_ONCE or size > _BYTES_AT_ONCE:
                groups.append([])
                size = files[path].size
            groups[-1].append(path)
        return groups

    def _material(self, topic: Topic, paths: list[str]) -> Material:
        key = (topic, *paths, *(self._facts.repo.files[path].stamp for path in paths))
        if key not in self._read:
            self._read[key] = Material(self._facts, topic, paths)
        return self._read[key]


def _file_weight(topic: Topic, path: str) -> float:
    return max(0.8, 1 - 0.04 * topic.files.index(path)) if path in topic.files else 0.9


def _askable(functions: list[Function]) -> Iterator[Function]:
    """Those with behaviour of their own that a question can name without doubt."""
    tests = [range(test.start, test.end + 1) for test in functions if test.is_test]
    bodies = [
        f
        for f in functions
        if not (f.is_test or f.abstract or (f.nested and any(f.start in t for t in tests)))
    ]
    signatures = [(f.label, f.role, *(parameter.name for parameter in f.parameters)) for f in bodies]
    uses = Counter(signatures)
    for function, signature in zip(bodies, signatures, strict=True):
        if uses[signature] == 1 and not _CEREMONY.fullmatch(function.name):
            yield function


def _abridged(function: Function) -> Function:
    """Forms compare branches and calls pair by pair, so a monstrous function is read only so far."""
    if max(len(function.branches), len(function.calls) // 4) <= _MOST_BRANCHES:
        return function
    return replace(
        function, branches=function.branches[:_MOST_BRANCHES], calls=function.calls[: 4 * _MOST_BRANCHES]
    )
