"""What does a setting change? Configuration files, the environment and defaults."""

import re
from collections.abc import Iterator

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import Call, FileFacts, Function
from coach.codebase.facts.snippets import split_outside_brackets, strings_in
from coach.codebase.roles import is_peripheral
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import (
    Draft,
    any_of,
    code,
    file_label,
    key_of,
    located,
    named,
    share_told,
)
from coach.interview.offline.points.places import place_point, uses_of
from coach.interview.offline.points.values import value_ways
from coachkit.phrases import say

_ENVIRONMENT = re.compile(
    r"""(?i:getenv|environ\.get|environ|env::var(?:_os)?|LookupEnv|(?-i:ENV)(?:\.fetch)?)[(\[]["']"""
    r"""([A-Z][A-Z0-9_]{3,})["'](?!\] = )|process\.env\.([A-Z][A-Z0-9_]{3,})\b(?! = )"""
)
_ANY_ENVIRONMENT = re.compile(r"(?i:get\w*env|LookupEnv)|\benviron\b|env::var|process\.env\b")
_CONFIGURATION = re.compile(r"(?i)setting|config|option|environ|\bcfg\b|\bopts\b")
_MANIFESTS = ("pyproject.toml", "package.json", "cargo.toml", "composer.json", "tsconfig.json")
_TUNING = re.compile(r"(?i)time|ttl|retr|max|min|limit|size|top_|threshold|interval|delay|attempts|^k$")
_MOST_DOCUMENTS = 60
_MOST_KEYS = 25


def environment(facts: Facts, function: Function) -> Iterator[Draft]:
    found: dict[str, int] = {}
    for number in range(function.body_start, function.end + 1):
        for match in _ENVIRONMENT.finditer(facts.repo.lines(function.path)[number - 1].split("#")[0]):
            found.setdefault(match[1] or match[2], number)
    body = facts.repo.excerpt(Citation(function.path, function.body_start, function.end))
    reads_others = len(_ANY_ENVIRONMENT.findall(body)) > len(_ENVIRONMENT.findall(body))
    if 0 < len(found) <= 3 and not reads_others:
        points = tuple(
            Point(
                key_of(function.path, function.label, "environment", name),
                say("questions.environment_fact", name=named(facts, function), variable=code(name)),
                Citation(function.path, line, line),
                say("hints.environment"),
                Check(any_of("exact", [name]), (function.name,)),
            )
            for name, line in found.items()
        )
        key = "questions.environment" if len(points) == 1 else "questions.environments"
        for_users = all(
            _is_documented(facts, name) and not re.search("API_KEY|TOKEN", name) for name in found
        )
        for_users &= share_told(found, function.name) < 0.6
        text = say(key, name=located(facts, function), count=len(points))
        yield Draft(function.label, text, points, 0.62 if for_users else 0.35)


def _is_documented(facts: Facts, name: str) -> bool:
    """Only the topmost documents are read: a large project has thousands."""
    paths = sorted((*facts.repo.paths("doc"), *facts.repo.paths("config")), key=lambda path: path.count("/"))
    return any(name in facts.repo.text(path) for path in paths[:_MOST_DOCUMENTS])


def defaults(facts: Facts, function: Function) -> Iterator[Draft]:
    for call in function.calls:
        lookup = _lookup(call)
        if lookup and _CONFIGURATION.search(lookup[0]) and (point := _default_point(facts, function, call)):
            text = say(
                "questions.default",
                name=located(facts, function),
                key=code(lookup[1]),
                source=code(lookup[0]),
            )
            yield Draft(function.label, text, (point,), 0.42)


def omitted(facts: Facts, function: Function) -> Iterator[Draft]:
    """What a caller gets without asking: a parameter's default, looked up where it is a constant."""
    constants = {constant.name: constant.value for constant in facts.of(function.path).constants}
    for parameter in function.parameters if not (function.private or is_peripheral(function.path)) else ():
        value = constants.get(parameter.value, parameter.value)
        text = say("questions.omitted", name=located(facts, function), parameter=code(parameter.name))
        ways, _ = value_ways(value, text.en)
        if ways and re.fullmatch(r"[\d_.]+", value) and value not in ("0", "0.0", "1", "1.0", "-1"):
            fact = say(
                "questions.default_fact",
                name=named(facts, function),
                key=code(parameter.name),
                value=code(value),
            )
            check = Check(
                (*ways, *any_of("exact", [parameter.value] if value != parameter.value else [])),
                (parameter.name,),
                is_outcome=True,
            )
            evidence = Citation(function.path, parameter.line, parameter.line)
            point = Point(
                key_of(function.path, function.label, parameter.name),
                fact,
                evidence,
                say("hints.default"),
                check,
            )
            yield Draft(function.label, text, (point,), 0.5 if _TUNING.search(parameter.name) else 0.36)


def readers(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    """Which code a key of a configuration file reaches."""
    if file.path.rpartition("/")[2].lower() in _MANIFESTS:
        return
    leaves = [setting.key[-1] for setting in file.settings]
    own = [
        s
        for s in file.settings
        if re.fullmatch(r"[a-zA-Z]+(?:_\w+|[A-Z]\w+)", s.key[-1]) and leaves.count(s.key[-1]) == 1
    ]
    for setting in own[:_MOST_KEYS]:
        leaf, dotted = setting.key[-1], ".".join(setting.key)
        paths = facts.repo.mentioning(leaf)
        reads = rf"""(?:[(\[]|, )["']{leaf}["'][,)\]]|(?i:settings|config|cfg)[\w.]*\.{leaf}\b"""
        uses = list(uses_of(facts, paths, reads)) if len(paths) <= 5 else []
        if any(re.search(r"setdefault|\] = ", facts.repo.lines(path)[line - 1]) for path, _, line in uses):
            continue  # there it is written, not read
        inside = {(path, function.label): (path, function, line) for path, function, line in uses if function}
        if not 1 <= len(inside) <= 3 or any(function is None for _, function, _ in uses):
            continue
        points = [
            place_point(facts, *use, "questions.reader_fact", leaf, file.path) for use in inside.values()
        ]
        _, reader, line = next(iter(inside.values()))
        calls = [c for c in reader.calls if c.line == line and (found := _lookup(c)) and found[1] == leaf]
        fallback = _default_point(facts, reader, calls[0]) if calls and len(inside) == 1 else None
        key = "questions.setting_removed" if fallback else "questions.setting"
        text = say(key, key=code(dotted), file=file_label(file.path))
        yield Draft(dotted, text, (*points, *filter(None, [fallback])), 0.85 if fallback else 0.65)


def _lookup(call: Call) -> tuple[str, str, str] | None:
    """Where from, which key and what default, for `source.get("key", default)` and its kin."""
    arguments = [part for part in split_outside_brackets(call.arguments, ",") if part]
    if call.name == "getattr" and len(arguments) == 3:
        source, key, default = arguments
    elif call.name in ("get", "getenv", "getOrDefault", "getProperty", "fetch") and len(arguments) == 2:
        source, (key, default) = call.receiver, arguments
    else:
        return None
    keys = strings_in(key)
    return (source, keys[0], default) if keys and len(source) <= 50 and len(default) <= 50 else None


def _default_point(facts: Facts, function: Function, call: Call) -> Point | None:
    _, key, default = _lookup(call) or ("", "", "")
    ways, surprise = value_ways(default, f"{key} {function.label}")
    if not ways or (surprise < 0.5 and not default[-1:].isdigit()) or default in ('""', "''", "{}", "[]"):
        return None
    return Point(
        key_of(function.path, function.label, "default", key),
        say("questions.default_fact", name=named(facts, function), key=code(key), value=code(default)),
        Citation(function.path, call.line, max(call.line, call.end)),
        say("hints.default"),
        Check(ways, (key,), is_outcome=True),
    )
