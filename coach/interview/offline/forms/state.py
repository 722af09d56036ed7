"""A method acts on a field of its object. Which other methods move that field?"""

import re
from collections.abc import Iterator

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import Binding, Function
from coach.codebase.facts.snippets import last_name
from coach.interview.offline.drafting import Draft, code, key_of, located, named, naming_point, share_told
from coachkit.phrases import say

_MOST_WRITERS = 3
_SETS_UP = re.compile(
    r"(?i)_*(?:new\w*|init|initiali[sz]e|\w*post_init__|setstate__|setup|default|afterPropertiesSet)"
)


def writers(facts: Facts, function: Function) -> Iterator[Draft]:
    if not function.owner or function.is_constructor or function.nested:
        return
    for field in _fields_tested(function):
        found = _writers(facts, function, field)
        names = [writer.name for writer, _ in found]
        if not 0 < len(found) <= _MOST_WRITERS or any(share_told([field], name) >= 0.5 for name in names):
            continue  # a setter, or `close` for `closed`
        points = tuple(
            naming_point(
                key_of(function.path, writer.label, "sets", field),
                say(
                    "questions.writer_fact",
                    name=named(facts, writer),
                    field=code(field),
                    value=code(write.value, 60),
                ),
                Citation(function.path, write.line, write.line),
                say("hints.writer"),
                [writer.name],
                field,
            )
            for writer, write in found
        )
        key = "questions.writer" if len(points) == 1 else "questions.writers"
        text = say(key, name=located(facts, function), field=code(field), count=len(points))
        yield Draft(function.label, text, points, 0.6 + 0.04 * (len(points) > 1))


def _fields_tested(function: Function) -> list[str]:
    """Those that decide one of its outermost branches, and that it does not set itself."""
    local = {last_name(binding.name) for binding in (*function.parameters, *function.assignments)}
    implicit = function.path.endswith((".java", ".cs", ".kt"))
    own = rf"(?:self|this|{function.self_name or 'self'})\.#?"
    field = re.compile(rf"(?<![\w.])(?:{own}){'?' * implicit}(_?[a-z]\w{{3,}})\b(?![.(\[])")
    conditions = (b.condition for b in function.branches if b.kind == "if" and not b.within)
    return [name for name in dict.fromkeys(field.findall(" ".join(conditions))) if name not in local]


def _writers(facts: Facts, reader: Function, field: str) -> list[tuple[Function, Binding]]:
    """All of them, or none where the field is also set in some way that we cannot name."""
    file = facts.of(reader.path)
    writes = re.compile(
        rf"(?<![\w$]){field} ?(?:[-+|&]?=(?![=>])|\+\+|--)|(?:&mut |&|\+\+|--)(?:\w+\.)?{field}\b"
    )
    elsewhere = [path for path in facts.repo.mentioning(field) if path != reader.path]
    if len(elsewhere) > 6 or any(
        re.search(rf"\.{field} [-+]?= ", facts.repo.text(path)) for path in elsewhere
    ):
        return []
    found: dict[str, tuple[Function, Binding]] = {}
    for number, line in enumerate(facts.repo.lines(reader.path), 1):
        writer = file.function_at(number) if field in line and writes.search(line) else None
        if writer is None or writer.is_constructor or writer.is_test or _SETS_UP.fullmatch(writer.name):
            continue
        write = next((a for a in writer.assignments if a.line == number and last_name(a.name) == field), None)
        if write is None or writer.owner != reader.owner or re.search(rf"\w {field} =", line):
            return []
        found.setdefault(writer.name, (writer, write))
    return list(found.values())
