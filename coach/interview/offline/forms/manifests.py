"""What does a manifest say? Its commands, lists, dependencies and choices."""

import re
from collections.abc import Iterator

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import FileFacts, Setting
from coach.codebase.roles import is_peripheral, stem_of
from coach.interview.attempt import Point
from coach.interview.grading.check import Check, Need
from coach.interview.offline.drafting import (
    Draft,
    code,
    codes,
    file_label,
    key_of,
    naming_point,
    new_ideas,
)
from coachkit.phrases import say
from coachkit.redaction import redact

_RUNNERS = (
    *("python", "python3", "npm", "npx", "pnpm", "yarn", "node", "uv", "poetry"),
    *("run", "make", "cd", "echo", "sudo", "then", "exit"),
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
_EVERYDAY = ("test", "build", "start", "dev", "lint", "check", "release", "install", "run", "serve", "ci")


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
        if (
            name in _EVERYDAY
            and "make " not in script
            and 0 < len(steps) <= 3
            and all(tools)
            and len(set(tools)) == len(tools)
        ):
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
                0.1 + 0.14 * len(points),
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
        if any(module in path.lower() or stem_of(path).strip("_").lower() in module for path in users):
            continue  # the file is named after it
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
    picks = r"(?i)provider|backend|engine|driver|database|strategy|dialect"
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
        0.42 if kind in ("waits", "markers") else 0.36,
    )
