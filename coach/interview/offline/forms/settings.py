"""What does a setting change? Configuration files, the environment, defaults and project commands."""

import re
from collections.abc import Iterator

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import Call, FileFacts, Function, Setting
from coach.codebase.facts.snippets import split_outside_brackets, strings_in
from coach.codebase.roles import is_peripheral
from coach.interview.attempt import Point
from coach.interview.grading.check import Check, Need
from coach.interview.offline.drafting import (
    Draft,
    any_of,
    code,
    codes,
    file_label,
    key_of,
    located,
    named,
    naming_point,
    new_ideas,
)
from coach.interview.offline.effects import literal_cue, value_ways
from coach.interview.offline.forms.changes import place_point, uses_of
from coachkit.phrases import say
from coachkit.redaction import redact

_ENVIRONMENT = re.compile(
    r"""(?i:getenv|environ\.get|environ|env::var(?:_os)?|LookupEnv|(?-i:ENV)(?:\.fetch)?)[(\[]["']"""
    r"""([A-Z][A-Z0-9_]{3,})["']|process\.env\.([A-Z][A-Z0-9_]{3,})"""
)
_CONFIGURATION = re.compile(r"(?i)setting|config|option|environ|\bcfg\b|\bopts\b")
_MANIFESTS = ("pyproject.toml", "package.json", "cargo.toml", "composer.json", "tsconfig.json")
_RUNNERS = (
    "python",
    "python3",
    "npm",
    "npx",
    "pnpm",
    "yarn",
    "run",
    "make",
    "cd",
    "echo",
    "node",
    "uv",
    "poetry",
    "sudo",
    "then",
    "exit",
)
_LISTS = {
    "markers": "markers",
    "optional-dependencies": "extra",
    "dependency-groups": "extra",
    "features": "feature",
    "depends_on": "waits",
    "modules": "modules",
    "maven": "libraries",
}
_EVERYDAY = (
    "test",
    "build",
    "start",
    "dev",
    "lint",
    "check",
    "release",
    "install",
    "run",
    "serve",
    "ci",
    "all",
)
_MOST_KEYS = 25


def environment(facts: Facts, function: Function) -> Iterator[Draft]:
    found: dict[str, int] = {}
    for number in range(function.body_start, function.end + 1):
        for match in _ENVIRONMENT.finditer(facts.repo.lines(function.path)[number - 1].split("#")[0]):
            found.setdefault(match[1] or match[2], number)
    if 0 < len(found) <= 3:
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
            facts.repo.mentioning(name, ("doc", "config")) and "API_KEY" not in name for name in found
        )
        text = say(key, name=located(facts, function), count=len(points))
        yield Draft(function.label, text, points, 0.62 if for_users else 0.35)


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
    for parameter in function.parameters if not function.private else ():
        value = constants.get(parameter.value, parameter.value)
        text = say("questions.omitted", name=located(facts, function), parameter=code(parameter.name))
        ways, _ = value_ways(value, text.en)
        if (
            ways
            and re.fullmatch(r"""[\d_.]+|["'].{1,58}["']""", value)
            and not literal_cue(value)
            and value not in ("0", "1", "-1")
        ):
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
            yield Draft(function.label, text, (point,), 0.5)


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


def commands(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    """What one of the project's own commands really runs."""
    for setting in file.settings:
        group, name = setting.key[-2:] if len(setting.key) > 1 else ("", "")
        script = "; ".join(setting.values)
        if group not in ("scripts", "make") or len(script) > 160 or redact(script) != script:
            continue
        evidence = Citation(file.path, setting.start, setting.end)
        if target := re.fullmatch(r"([\w.]+):([\w.]+)", script):
            text = say("questions.entry_point", command=code(name))
            fact = say(
                "questions.entry_point_fact",
                command=code(name),
                function=code(target[2]),
                module=code(target[1]),
            )
            module = target[1].rpartition(".")[2]
            yield Draft(
                name,
                text,
                (
                    naming_point(
                        key_of(file.path, name), fact, evidence, say("hints.command"), [module], name
                    ),
                ),
                0.45,
            )
            continue
        command = (
            f"make {name}"
            if group == "make"
            else f"{'composer' if 'composer' in file.path else 'npm'} run {name}"
        )
        steps = [step for step in re.split(r"; | && ", script) if step.strip()]
        tools = [
            next((w for w in re.findall(r"(?<![-\w$(])[a-z][\w-]+", step) if w not in (*_RUNNERS, name)), "")
            for step in steps
        ]
        if name in _EVERYDAY and 0 < len(steps) <= 3 and all(tools) and len(set(tools)) == len(tools):
            points = tuple(
                naming_point(
                    key_of(file.path, name, tool),
                    say("questions.command_fact", command=code(command), step=code(step)),
                    evidence,
                    say("hints.command"),
                    [tool],
                    name,
                )
                for step, tool in zip(steps, tools, strict=True)
            )
            yield Draft(
                command,
                say("questions.command", command=code(command), file=file_label(file.path)),
                points,
                0.25 + 0.08 * len(points),
            )


def lists(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    """Lists that shape a project: its test markers, extras, features and the services that one waits for."""
    for setting in (*file.settings, *_dependency_table(file)):
        kind = next((_LISTS[part] for part in setting.key[:-3:-1] if part in _LISTS), None)
        is_dependencies = setting.key in (("project", "dependencies"), ("dependencies",), ("require",))
        items = list(
            dict.fromkeys(re.split(r"[^\w./-]", value.removeprefix("dep:"))[0] for value in setting.values)
        )
        if kind == "feature" and setting.key[0] != "features":
            continue
        if (kind or is_dependencies) and len(items) >= 2 and all(items):
            yield _list_draft(file.path, setting, kind or "dependencies", items)


def dependants(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    """Which part of the project stands on one of its dependencies."""
    lists = [
        s for s in (*file.settings, *_dependency_table(file)) if s.key[-1] in ("dependencies", "require")
    ]
    for package in [re.split(r"[^\w./-]", value)[0] for setting in lists for value in setting.values][:40]:
        module = package.replace("-", "_") if file.path.endswith(".toml") else package
        name = re.escape(module)
        quoted = rf"""^\s*(?:(?:import|from|use) {name}\b|.*(?:require\(|from )["']@?{name}["'/])"""
        paths = (
            [path for path in facts.repo.mentioning(module) if not is_peripheral(path)]
            if len(module) > 1
            else []
        )
        lines = {path: re.search(quoted, facts.repo.text(path), re.MULTILINE) for path in paths[:12]}
        users = {
            path: facts.repo.text(path).count("\n", 0, found.end()) + 1
            for path, found in lines.items()
            if found
        }
        qualified = [path for path in paths if path not in users and f"{module}::" in facts.repo.text(path)]
        if 0 < len(users) <= 2 and len(paths) <= 12 and not qualified:
            points = []
            for path, line in users.items():
                stem = [
                    part for part in re.split(r"[/.]", path)[:-1] if part not in ("index", "mod", "__init__")
                ][-1:]
                fact = say("questions.dependant_fact", file=code(path), package=code(package))
                names = [*stem, *(found.name for found in facts.of(path).classes[:3])]
                points.append(
                    naming_point(
                        key_of(path, package),
                        fact,
                        Citation(path, line, line),
                        say("hints.dependant"),
                        names,
                        package,
                    )
                )
            key = "questions.dependant" if len(points) == 1 else "questions.dependants"
            yield Draft(
                package, say(key, package=code(package), file=file_label(file.path)), tuple(points), 0.62
            )


def choices(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    """Which of several alternatives the project is set up to use."""
    picks = r"(?i)provider|backend|engine|driver|database|strategy|image|dialect"
    for setting in file.settings:
        value, dotted = setting.values[0] if setting.values else "", ".".join(setting.key)
        if (
            re.fullmatch(picks, setting.key[-1])
            and re.fullmatch(r"[\w./:-]{2,40}", value)
            and new_ideas(value, dotted)
        ):
            fact = say(
                "questions.choice_fact", key=code(dotted), file=file_label(file.path), value=code(value)
            )
            evidence = Citation(file.path, setting.start, setting.end)
            names = [value, re.split(r"[.:]", value)[0]]
            point = naming_point(
                key_of(file.path, dotted), fact, evidence, say("hints.choice"), names, dotted
            )
            yield Draft(
                dotted, say("questions.choice", key=code(dotted), file=file_label(file.path)), (point,), 0.38
            )


def _dependency_table(file: FileFacts) -> Iterator[Setting]:
    """Cargo, npm and Composer keep dependencies as the keys of a table, not as a list."""
    rows = [s for s in file.settings if len(s.key) > 1 and s.key[0] in ("dependencies", "require")]
    if rows:
        names = tuple(dict.fromkeys(row.key[1].lstrip("@") for row in rows))
        yield Setting(rows[0].key[:1], names, min(row.start for row in rows), max(row.end for row in rows))


def _list_draft(path: str, setting: Setting, kind: str, items: list[str]) -> Draft:
    name = setting.key[-2] if kind == "waits" and len(setting.key) > 1 else setting.key[-1]
    subject = say(f"questions.list_{kind}", name=code(name))

    point = Point(
        key_of(path, *setting.key),
        say("questions.list_fact", subject=subject, items=codes(items[:12])),
        Citation(path, setting.start, setting.end),
        say("hints.list"),
        Check(((Need("exact", tuple(items), count=2),),), (name,)),
    )
    return Draft(
        ".".join(setting.key),
        say("questions.list", subject=subject, file=file_label(path)),
        (point,),
        0.56 if kind in ("markers", "waits") else 0.4,
    )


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
