"""What the forms work from, and what they hand back."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from coach.codebase.centre import Centre
from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import Function, all_within
from coach.questions.evidence import digest
from coach.questions.question import Angle, Question

LONGEST_LISTING = 30  # lines
_MOST_FUNCTIONS = 28
_BOILERPLATE = ("equals", "hashCode", "toString", "__repr__", "__str__", "__eq__", "__hash__")
_WIDEST = 240  # characters; a longer line is minified or generated


@dataclass(frozen=True)
class Draft:
    question: Question
    identity: tuple[str, ...]  # what makes it the same question in any attempt, wherever its lines have moved
    worth: float  # about the chance that a maintainer would ask it, before its function's rank counts
    function: Function | None = None
    about_errors: bool = False
    is_read_off: bool = True  # whoever has seen its lines as they really are knows its answer


@dataclass(frozen=True)
class Form:
    name: str
    drafts: Callable[["Material"], Iterator[Draft]]
    opens_for: Angle | None = None  # the angle for which it can be an opening


class Material:
    """A topic's files, and the functions in them that are worth a question."""

    def __init__(self, facts: Facts, files: Sequence[str], focus: Sequence[Citation], seed: int) -> None:
        self.facts = facts
        self.repo = facts.repo
        self.files = [path for path in files if path in facts.repo.files]
        self.centre = Centre(facts, self.files)
        self._focus = focus
        self._seed = seed

    @cached_property
    def functions(self) -> list[Function]:
        """The most central ones, and any that hold lines in focus."""
        in_focus = [f for f in self.centre.scores if any(map(f.citation.overlaps, self._focus))]
        central = islice(self.central(), _MOST_FUNCTIONS)
        return list(dict.fromkeys([*central, *filter(self.centre.is_live, in_focus)]))

    def central(self) -> Iterator[Function]:
        """The most central first. They come one at a time, as an opening needs only a few."""
        shapes = set()
        for rank, function in enumerate(filter(self._is_written_by_hand, self.centre.ranked())):
            # Twins, such as the two halves of a sync and an async client, would give each question twice.
            shape = tuple((statement.kind, statement.target) for statement in all_within(function.body))
            is_a_twin = len(shape) > 5 and shape in shapes
            shapes.add(shape)
            # A file's top level is mostly set-up, unless it is where the work is done.
            if not is_a_twin and (function.role != "script" or rank < 2):
                yield function

    def _is_written_by_hand(self, function: Function) -> bool:
        lines = self.repo.lines(function.path)[function.start - 1 : function.end]
        is_too_wide = 3 * sum(len(line) > _WIDEST for line in lines) >= len(lines)
        # Minified code keeps its one-letter names when it is laid out again.
        names = {binding.name for binding in (*function.parameters, *function.assignments)}
        letters = sum(len(name) == 1 for name in names)
        is_minified = function.path.endswith(".js") and letters >= max(3, 0.7 * len(names))
        return not (function.name in _BOILERPLATE or is_too_wide or is_minified)

    def standing(self, function: Function | None) -> float:
        """1 for the most central function, and less for the others."""
        scores = self.centre.scores
        return (
            float((scores[function] / max(scores.values())) ** 0.1)
            if function and function in scores
            else 0.9
        )

    def dice(self, *about: object) -> random.Random:
        """Chance that depends only on the seed and on what it is for."""
        return random.Random(digest(str(self._seed), *map(str, about)))


def lines_of(function: Function, start: int, end: int) -> Citation:
    return at_most(Citation(function.path, start, end))


def at_most(lines: Citation) -> Citation:
    return Citation(lines.path, lines.start, min(lines.end, lines.start + LONGEST_LISTING - 1))
