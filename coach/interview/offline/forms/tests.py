"""What does a test pin down? A call, and the outcome that it asserts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.index import is_commonplace
from coach.codebase.facts.model import Call, FileFacts, Function
from coach.codebase.facts.snippets import last_name, names_in, split_outside_brackets, strings_in
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import (
    Draft,
    any_of,
    code,
    file_label,
    key_of,
)
from coach.interview.offline.points.effects import GENERIC_ERRORS
from coach.interview.offline.points.values import literal_cue, value_ways
from coachkit.phrases import Phrase, join, say

_EXPECTS_ERROR = ("raises", "assertRaises", "assertRaisesMessage", "assertRaisesRegex", "assertThrows")
_EQUALS = (
    "assertEqual",
    "assertEquals",
    "assert_eq",
    "assert_equal",
    "equal",
    "strictEqual",
    "deepEqual",
    "Equal",
    "is",
    "assertSame",
)
_CHAINED = ("toBe", "toEqual", "toStrictEqual", "isEqualTo")
_STAND_IN = re.compile(r"(?i)fake|mock|stub|dummy|^_?(?:make|create|build)_")
_SMALL_SUITE = 3_000_000  # bytes; searching a larger one would delay the question
_LITERAL = re.compile(r"""-?[\d.]+|"[^"]*"|'[^']*'|\[.*\]|\{\}|None|null|nil|undefined|[Tt]rue|[Ff]alse""")


@dataclass(frozen=True)
class _Expectation:
    action: str
    value: str
    is_error: bool
    start: int
    end: int


def expectations(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    for test in [function for function in file.functions if function.is_test][:60]:
        for expectation in list(_expectations(test))[:1]:
            yield from _draft(facts, test, expectation)


def pinned(facts: Facts, function: Function) -> Iterator[Draft]:
    """The same, for a test elsewhere that calls this function."""
    repo = facts.repo
    name = function.owner if function.is_constructor else function.name
    if is_commonplace(name) or sum(repo.files[path].size for path in repo.paths("test")) > _SMALL_SUITE:
        return
    if facts.call_sites(function) is None:  # a test that calls this name may mean another function
        return
    importers = repo.importers(function.path)
    for path in sorted(repo.mentioning(name, ("test",)), key=lambda path: path not in importers)[:2]:
        for test in facts.of(path).functions:
            for expectation in _expectations(test) if test.is_test else ():
                if re.search(rf"^(?:new )?(?:[\w.]+\.)?{re.escape(name)}\(", expectation.action):
                    yield from _draft(facts, test, expectation, function.label)


def _expectations(test: Function) -> Iterator[_Expectation]:
    for call in test.calls:
        arguments = split_outside_brackets(call.arguments, ",")
        if call.name in _EXPECTS_ERROR:
            inside = [
                c
                for c in test.calls
                if c is not call and call.line <= c.line <= call.end + 1 and c.name not in _EXPECTS_ERROR
            ]
            goes_on = inside and any(other.line == inside[-1].end + 1 for other in test.calls)
            if (
                inside
                and not goes_on
                and (error := last_name(arguments[0].removesuffix(".class"))) not in GENERIC_ERRORS
            ):
                yield _Expectation(_source(inside[-1]), error, True, call.line, inside[-1].end)
        elif call.name in _EQUALS and len(arguments) >= 2:
            yield from _equality(
                arguments[-2:] if call.name == "Equal" else arguments[:2], call.line, call.end, test
            )
        elif call.name in _CHAINED and (
            subject := re.fullmatch(r"(?:expect|assertThat)\((.+)\)", call.receiver)
        ):
            yield from _equality([subject[1], call.arguments], call.line, call.end, test)
    for assertion in test.assertions:
        sides = split_outside_brackets(assertion.value, r" == | is (?!not)")
        yield from _equality(sides, assertion.line, assertion.line, test) if len(sides) == 2 else ()


def _equality(sides: list[str], start: int, end: int, test: Function) -> Iterator[_Expectation]:
    for action, value in (sides, sides[::-1]):
        made = [a for a in test.assignments if a.name == action and a.line < start]
        action, start = (made[-1].value, made[-1].line) if made else (action, start)
        if (
            _LITERAL.fullmatch(value)
            and len(value) <= 50
            and re.fullmatch(r"(?:await )?[\w.:]+\(.+\)", action)
        ):
            yield _Expectation(action.removeprefix("await "), value, False, start, end)


def _draft(facts: Facts, test: Function, expectation: _Expectation, subject: str = "") -> Iterator[Draft]:
    action, callee = expectation.action, last_name(expectation.action)
    set_up = _set_up(test, expectation)
    if (
        set_up is None
        or re.search(r"""\)\.|\$\{|\((?:""|''|\[\]|\{\})[,)]""", action)
        or len(action) > 100
        or is_commonplace(callee)
        or not facts.repo.mentioning(callee)
    ):
        return
    given = (
        say("questions.test_given", set_up=join(map(code, set_up), ", ", "、")) if set_up else Phrase.same("")
    )
    text = say("questions.test", file=file_label(test.path), given=given, action=code(action, 100))
    if expectation.is_error:
        ways, surprise = (
            any_of("error", [expectation.value]),
            0.45 if expectation.value in ("ValueError", "TypeError", "NullPointerException") else 0.7,
        )
    else:
        ways, surprise = value_ways(expectation.value, text.en)
        # A count or a digest is worked out, not understood.
        surprise = (
            0.3 if re.search(r"[1-9]", expectation.value) or len(expectation.value) > 24 else surprise + 0.05
        )
        surprise -= 0.25 * (literal_cue(expectation.value) in ("true", "false"))  # a coin would do
    if ways:
        fact = say(
            "questions.test_raises" if expectation.is_error else "questions.test_equals",
            action=code(action, 100),
            value=code(expectation.value),
        )
        evidence = Citation(test.path, expectation.start, max(expectation.start, expectation.end))
        point = Point(
            key_of(test.path, action),
            fact,
            evidence,
            say("hints.test"),
            Check(ways, (callee, *strings_in(action)), is_outcome=True),
        )
        yield Draft(subject or callee, text, (point,), surprise + 0.05 - 0.05 * len(set_up))


def _set_up(test: Function, expectation: _Expectation) -> list[str] | None:
    """The assignments that the call depends on; None when it needs more than a question can show."""
    earlier = {a.name: a for a in test.assignments if a.line < expectation.start}
    assigned_at = {binding.line for binding in earlier.values()}
    touched = any(call.line < expectation.start and call.line not in assigned_at for call in test.calls)
    if (
        touched
        or any("." in name or "[" in name for name in earlier)
        or (test.decorators and any("patch" in d or "param" in d for d in test.decorators))
    ):
        return None
    wanted = _locals(expectation.action, test)
    shown: list[str] = []
    while wanted:
        name = wanted.pop()
        if (
            name not in earlier
            or len(earlier[name].value) > 60
            or len(shown) == 2
            or _STAND_IN.search(earlier[name].value)
        ):
            return None
        shown.insert(0, f"{name} = {earlier[name].value}")
        wanted += [other for other in _locals(earlier[name].value, test) if other != name]
    return shown


def _locals(source: str, test: Function) -> list[str]:
    own = {binding.name for binding in (*test.assignments, *test.parameters)}
    values = re.sub(r"\b\w+=(?!=)|\.\w+", " ", source)
    names = [
        name
        for name in names_in(values)
        if name in own or (name.islower() and not re.search(rf"\b{name}[.(]|\b{name}::", source))
    ]
    return [*names, *(["self"] if re.search(r"\b(?:self|this)\.", source) else [])]


def _source(call: Call) -> str:
    return f"{call.label}({call.arguments})"
