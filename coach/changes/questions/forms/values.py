"""Parameters, defaults, constants and settings that have another value, and who feels it."""

import re
from collections.abc import Iterator

from coach.changes.diffs.edits import Edit, FunctionEdit
from coach.changes.questions.novelty import bare, ways_to_name
from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import Draft, any_of, code, file_label, key_of, located, named
from coach.interview.offline.points.places import place_point, uses_of
from coach.interview.offline.points.values import value_ways
from coachkit.phrases import Phrase, say

_LONGEST_VALUE = 80
_MOST_USERS = 3
_VERSION = re.compile(r"(?i)version|(?:^|\.)rev$|[\^~=<>@v]\d|\d\.\d+\.\d|dependenc|\b[0-9a-f]{20}")


def parameters(facts: Facts, edit: Edit, function: FunctionEdit) -> Iterator[Draft]:
    old, new = function.old, function.new
    if old is None:
        return
    before = {parameter.name: parameter.value for parameter in old.parameters}
    name, short = located(facts, new), named(facts, new)
    for parameter in new.parameters:
        was = before.get(parameter.name)
        if was and parameter.value:
            what = say("changes.default_of", parameter=code(parameter.name), name=short)
            if point := _value_point(
                what, was, parameter.value, Citation(new.path, parameter.line, parameter.line)
            ):
                text = say("changes.new_default", name=name, parameter=code(parameter.name), before=code(was))
                yield Draft(new.label, text, (point,), 0.85)
    fresh = [parameter for parameter in new.parameters if parameter.name not in before]
    if len(fresh) == 1 == len(new.parameters) - len(before) and len(fresh[0].name) > 2:
        parameter, place = fresh[0], Citation(new.path, fresh[0].line, fresh[0].line)
        points = [
            Point(
                key_of(new.path, new.label, "parameter", parameter.name),
                say("changes.parameter_fact", name=short, parameter=code(parameter.name)),
                place,
                say("changes.hint_parameter"),
                Check(any_of("name", [parameter.name]), (new.name,)),
            )
        ]
        if ways := value_ways(parameter.value, new.label)[0] if parameter.value else ():
            fact = say("changes.parameter_default", value=code(parameter.value))
            key = key_of(points[0].key, parameter.value)
            points.append(
                Point(key, fact, place, say("changes.hint_left_out"), Check(ways, (parameter.name,)))
            )
        text = say("changes.new_option" if len(points) > 1 else "changes.new_parameter", name=name)
        yield Draft(new.label, text, tuple(points), 0.55 + 0.2 * (len(points) > 1))


def constants(facts: Facts, edit: Edit) -> Iterator[Draft]:
    before = {constant.name: constant.value for constant in edit.old.constants}
    for constant in facts.of(edit.path).constants:
        place, was = Citation(edit.path, constant.line, constant.line), before.get(constant.name)
        if not was or not edit.touches(place) or _VERSION.search(f"{constant.name} {was}"):
            continue
        if point := _value_point(Phrase.same(code(constant.name)), was, constant.value, place):
            users = _users(facts, constant.name, rf"\b{re.escape(constant.name)}\b", edit.path)
            yield _value_draft(constant.name, edit.path, was, point, users)


def settings(facts: Facts, edit: Edit) -> Iterator[Draft]:
    before = {setting.key: setting.values for setting in edit.old.settings}
    for setting in facts.of(edit.path).settings:
        place, name = Citation(edit.path, setting.start, setting.end), ".".join(setting.key)
        was, now = ", ".join(before.get(setting.key, ())), ", ".join(setting.values)
        if not was or not edit.touches(place) or _VERSION.search(f"{name} {was}"):
            continue
        if point := _value_point(Phrase.same(code(name)), was, now, place):
            leaf = setting.key[-1]
            reads = rf"""[(\[]["']{re.escape(leaf)}["']"""
            yield _value_draft(name, edit.path, was, point, _users(facts, leaf, reads, edit.path))


def _value_draft(name: str, path: str, was: str, point: Point, users: list[Point]) -> Draft:
    key = "changes.new_value_and_users" if users else "changes.new_value"
    text = say(key, name=code(name), file=file_label(path), before=code(was))
    return Draft(name, text, (point, *users), 0.9 if users else 0.66)


def _value_point(what: Phrase, was: str, now: str, place: Citation) -> Point | None:
    ways = ways_to_name(now, was) or (value_ways(now, was)[0] if len(now) <= len(was) < 12 else ())
    if bare(was) == bare(now) or max(len(was), len(now)) > _LONGEST_VALUE or not ways:
        return None
    fact = say("changes.value_fact", what=what, now=code(now))
    check = Check(ways, (what.en,), true_of_code=tuple(re.findall(r"\d+(?:\.\d+)?", was)))
    return Point(key_of(place.path, what.en, now), fact, place, say("changes.hint_value"), check)


def _users(facts: Facts, name: str, pattern: str, home: str) -> list[Point]:
    """All the functions that read it, or none where they are too many to ask for."""
    paths = facts.repo.mentioning(name)
    uses = uses_of(facts, paths, pattern) if len(paths) <= 2 * _MOST_USERS else ()
    inside = {(path, function.label): (path, function, line) for path, function, line in uses if function}
    points = [place_point(facts, *use, "questions.user_fact", name, home) for use in inside.values()]
    return points if len(points) <= _MOST_USERS else []
