"""Where a name is used, and the point that is earned by naming such a place."""

import re
from collections.abc import Iterator

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import Function
from coach.interview.attempt import Point
from coach.interview.grading.check import Check, Need
from coach.interview.offline.drafting import (
    any_of,
    code,
    key_of,
    located,
)
from coachkit.phrases import say


def uses_of(facts: Facts, paths: list[str], pattern: str) -> Iterator[tuple[str, Function | None, int]]:
    """Each line of code that matches, with the function that it is in."""
    use = re.compile(pattern)
    for path in paths:
        file = facts.of(path)
        for number, line in enumerate(facts.repo.lines(path), 1):
            if use.search(line) and use.search(re.split(r"(?:^|\s)(?:#|//|/?\*|>>>)", line)[0]):
                function = file.function_at(number)
                in_doc = (
                    function
                    and function.doc
                    and function.start < number < function.body_start
                    and "=" not in line
                )
                if not in_doc and not (function and function.is_test):
                    yield path, function, number


def place_point(
    facts: Facts, path: str, function: Function | None, line: int, template: str, target: str, home: str
) -> Point:
    """A point that is earned by naming one place that uses `target`."""
    stem = path.rpartition("/")[2].partition(".")[0]
    holder = (function.owner or stem) if function else stem
    if function is None or function.is_constructor or function.name in (target, "main"):
        ways = any_of("name", [holder, *([stem] if path != home else [])])
        if function and function.is_constructor and path == home:
            ways = (*ways, *any_of("name", ["constructor", function.name]))
    else:  # the right class or file is half of the answer
        ways = (*any_of("name", [function.name]), (Need("exact", (holder,)), Need("name", (function.name,))))
        ways = ways if path != home else ways[:1]
    where = located(facts, function) if function else say("questions.top_level", file=code(path))
    others = [
        f.name for f in facts.of(home).functions if len(f.name) > 6 and all(c.name != target for c in f.calls)
    ]
    return Point(
        key_of(path, function.label if function else "", "uses", target),
        say(template, where=where, target=code(target)),
        Citation(path, line, line),
        say("hints.place_same" if path == home else "hints.place_other"),
        Check(ways, (target,), rivals=tuple(name for name in others[:40] if name != target)),
    )
