"""Mining files that have no grammar here: configuration, documents, and code in other languages."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

import yaml

from coach.codebase.facts.model import FileFacts, Reason, Setting
from coach.codebase.facts.reasons import comment_text, reasons_in

_LARGEST_CONFIG = 200_000
_MOST_SETTINGS = 500
_DEEPEST = 6
_COMMENT = re.compile(r"\s*(?:#(?![!\[])|//|-- |;;|% )")
_ASSIGNMENT = re.compile(r"(?:export )?([A-Za-z_][\w.-]*) ?[=:] ?(\S.*)")
_MAKE_TARGET = re.compile(r"([A-Za-z][\w-]*):(?!=)([^#]*)")


def mine_config(path: str, text: str) -> FileFacts:
    facts = mine_comments(path, text)
    if len(text) <= _LARGEST_CONFIG:
        name = path.rpartition("/")[2].lower()
        try:
            found = _settings(name, text)
            facts.settings = [setting for setting, _ in zip(found, range(_MOST_SETTINGS), strict=False)]
        except (yaml.YAMLError, ValueError, RecursionError):
            pass  # templates and JSON with comments are common, and their comments still count
    return facts


def mine_comments(path: str, text: str) -> FileFacts:
    facts = FileFacts(path)
    block: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if _COMMENT.match(line):
            block.append(line)
            continue
        if block and line.strip():
            facts.reasons += reasons_in(
                comment_text("\n".join(block)), number - len(block), number, line.strip()
            )
        block = []
    return facts


def mine_document(path: str, text: str) -> FileFacts:
    return FileFacts(path, reasons=list(_paragraph_reasons(text)))


def _paragraph_reasons(text: str) -> Iterator[Reason]:
    paragraph: list[str] = []
    fenced = False
    for number, line in enumerate([*text.split("\n"), ""], 1):
        fenced ^= line.lstrip().startswith("```")
        is_prose = line.strip() and not fenced and not line.lstrip().startswith(("#", "|", "```", "<"))
        if paragraph and (not is_prose or re.match(r"\s*(?:[-*]|\d+\.) ", line)):
            plain = re.sub(r"\*\*|\[([^\]\n]*)\]\([^)\n]*\)", r"\1", "\n".join(paragraph))
            yield from reasons_in(plain, number - len(paragraph), number - 1)
            paragraph = []
        if is_prose:
            paragraph.append(line.lstrip("> "))


def _settings(name: str, text: str) -> Iterator[Setting]:
    lines = text.split("\n")
    if name.endswith((".yaml", ".yml", ".json")):
        # Composing gives each node its line, and expands no alias.
        for document in yaml.compose_all(text.replace("\t", " "), Loader=yaml.SafeLoader):
            yield from _yaml_settings(document, (), 0)
    elif name.endswith(".toml"):
        yield from _toml_settings(tomllib.loads(text), (), lines, 0)
    elif name == "pom.xml":
        yield from _maven_settings(text)
    elif name in ("makefile", "gnumakefile", "justfile"):
        yield from _make_targets(lines)
    else:
        for number, line in enumerate(lines, 1):
            if found := _ASSIGNMENT.fullmatch(line.strip()):
                yield Setting(tuple(found[1].split(".")), (found[2],), number, number)


def _yaml_settings(node: yaml.Node | None, key: tuple[str, ...], line: int) -> Iterator[Setting]:
    if isinstance(node, yaml.MappingNode) and len(key) < _DEEPEST:
        for name, value in node.value:
            if isinstance(name, yaml.ScalarNode) and value.start_mark.line >= name.start_mark.line:
                yield from _yaml_settings(value, (*key, name.value), name.start_mark.line + 1)
    elif key and isinstance(node, yaml.ScalarNode | yaml.SequenceNode):
        items = [node] if isinstance(node, yaml.ScalarNode) else node.value
        if items and all(isinstance(item, yaml.ScalarNode) for item in items):
            end = max(line, items[-1].start_mark.line + 1)
            yield Setting(key, tuple(item.value for item in items), line, end)


def _toml_settings(
    table: dict[str, Any], key: tuple[str, ...], lines: list[str], after: int
) -> Iterator[Setting]:
    header = f"[{'.'.join(key)}]"
    after = next((index for index, line in enumerate(lines) if line.strip() == header), after)
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _toml_settings(value, (*key, name), lines, after)
            continue
        items = value if isinstance(value, list) else [value]
        assigns = re.compile(rf"""["']?{re.escape(name)}["']?\s*=""")
        start = next((index for index in range(after, len(lines)) if assigns.match(lines[index])), None)
        if start is not None and items and not any(isinstance(item, dict | list) for item in items):
            closing = (i for i in range(start, len(lines)) if lines[i].split(" #")[0].rstrip().endswith("]"))
            end = next(closing, start) if isinstance(value, list) else start
            yield Setting((*key, name), tuple(map(str, items)), start + 1, end + 1)


def _make_targets(lines: list[str]) -> Iterator[Setting]:
    for index, line in enumerate(lines):
        if found := _MAKE_TARGET.match(line):
            end = index + 1
            while end < len(lines) and lines[end].startswith(("\t", "    ")):
                end += 1
            recipe = [step.strip().lstrip("@-") for step in lines[index + 1 : end]]
            first = [f"make {target}" for target in found[2].split() if re.fullmatch(r"[\w-]+", target)]
            yield Setting(("make", found[1]), (*first, *recipe), index + 1, end)


def _maven_settings(text: str) -> Iterator[Setting]:
    lists = {"modules": r"<module>([\w./-]+)<", "dependencies": r"<artifactId>([\w.-]+)<"}
    for name, item in lists.items():
        start, stop = text.find(f"<{name}>"), text.find(f"</{name}>")
        if 0 <= start < stop:
            lines = text.count("\n", 0, start) + 1, text.count("\n", 0, stop) + 1
            yield Setting(
                ("maven", name),
                tuple(re.findall(item, re.sub(r"(?s)<exclusions>.*?</exclusions>", "", text[start:stop]))),
                *lines,
            )
