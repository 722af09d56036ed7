"""Telling the tools that a project stands on from the project's own code.

A bug in the project's logic is gone once it is fixed. The way a tool behaves is still there next time.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property

import references
from learner.extraction import actions
from learner.transcripts.entry import Entry

_IMPORT = re.compile(
    r"""(?:\bfrom |\brequire\()["'](?:node:)?(?P<js>(?:@[\w-]+/)?\w[\w.-]*)"""
    r"""|\t(?:\w+ )?"(?:\w+\.\w+/[\w.-]+/)(?P<go>[\w.-]+)[\w./-]*"\n"""
    r"""|\t"(?:[a-z]+/)?(?P<go_standard>[a-z]+)"\n"""
    r"""|\b(?:from (?P<python>[a-z]\w+)[\w.]* import |import (?P<module>[a-z]\w+)(?: as \w+)?\n)"""
    r"""|\buse (?P<rust>(?!crate|super|self)[a-z]\w+)::|'package:(?P<dart>\w+)/"""
)
_IMPORTED_NAMES = re.compile(r"""import \{([\w\s,]{1,300})\} from ["']((?:@[\w-]+/)?\w[\w.-]*)""")
_INSTALLED = re.compile(r"node_modules|site-packages|\.cargo|/pkg/mod/")
_WORD = re.compile(r"`[^`\n]{2,80}`|(?<![\w./@-])@?[A-Za-z][\w-]*+(?:[./][\w-]++)*+", re.ASCII)
# Known by what they are called: "the Stripe SDK", "Riverpod 3.x".
_BY_KIND = re.compile(
    r"(?<!\w)(?:(?P<name>(?!The |This |An? |Our )[a-z]?[A-Z]\w+|`[@\w/.-]+`|@[\w/-]+)"
    r" (?:SDK|CLI|library|package|crate|plugin|driver|库|插件)\b"
    r"|(?P<versioned>[A-Z]\w+) (?:v\d+\.\d|\d+\.x)[\d.x]*"
    r"|(?:(?P<linter>\w{5,}) linter|SDK|[Tt]he (?:library|shell|browser|sandbox))\b)",
    re.ASCII,
)
_PLATFORM = re.compile(
    r"\b(?:Windows|macOS|Linux|iOS|Claude Code|Copilot|Dependabot)\b"
    r"|小程序|微信|支付宝|浏览器|瀏覽器|鸿蒙|沙箱|官方源|内网",
    re.ASCII,
)
_BUILT_IN = {"JSON", "Promise", "Date", "Math", "process", "window", "document", "fs", "os", "subprocess"}


class Tools:
    """The tools of one stretch of a session: those that everyone knows, and those that its code imports."""

    def __init__(self, entries: list[Entry]) -> None:
        self._entries = entries

    def named_in(self, text: str) -> list[str]:
        return list(dict.fromkeys(name for name, _, _ in self.mentions(text)))

    def mentions(self, text: str) -> list[tuple[str, int, int]]:
        """Each tool, with where it starts and ends in the text."""
        found = [(name, *word.span()) for word in _WORD.finditer(text) if (name := self._tool(word[0]))]
        found += [(platform[0].lower(), *platform.span()) for platform in _PLATFORM.finditer(text)]
        for kind in _BY_KIND.finditer(text):
            name = (kind["name"] or kind["versioned"] or kind["linter"] or kind[0].split()[-1]).lower()
            if name.strip("`").rpartition("/")[2] not in self._own:
                found.append((name.strip("`"), *kind.span()))
        return sorted(found, key=lambda mention: mention[1])

    def _tool(self, word: str) -> str:
        if not word.startswith("`"):
            name = word.lower()
            if word in _well_known() or name in _well_known():
                return name
            # An imported `time` or `errors` is also a plain word, so it has to look like a name.
            return name if re.search(r".[A-Z@/-]|\d", word) and name in self._imported else ""
        return self._quoted_tool(re.sub(r"^(?:new|await) ", "", word.strip("`")))

    def _quoted_tool(self, code: str) -> str:
        """Code belongs to the tool that it starts with: `git fetch`, `Bun.file()`, `tokio::spawn`."""
        head = "".join(re.findall(r"^@?[\w-]*(?:/[\w-]+)?", code))
        mark = code[len(head) : len(head) + 1]
        if re.fullmatch(r"[\w./-]+\.[a-z]{1,4}(?::[\d-]+)?", code) and head not in _BUILT_IN:
            return ""  # a file
        is_known = head in _BUILT_IN or head in _well_known() or head.lower() in _well_known()
        is_library = mark in (".", ":", "@") or not head.isalpha()
        if is_known or (is_library and {head, head.partition("/")[0]} & self._imported):
            return head.lower()
        if mark == ".":
            return self._symbols.get(head, "")
        is_a_command = head in self._programs or (code[len(head) :].startswith(" -") and code[0].isalpha())
        return head if mark == " " and is_a_command and head not in self._own else ""

    @cached_property
    def _own(self) -> set[str]:
        """The names of the project's folders."""
        calls = (e.call for e in self._entries if e.call and e.call.action in ("read", "edit"))
        paths = {call.target for call in calls if not _INSTALLED.search(call.target)}
        return {folder.lower() for path in paths for folder in re.split(r"[\\/]", path)[:-1]}

    @cached_property
    def _imported(self) -> set[str]:
        names = {found[found.lastgroup or 0] for code in self._code() for found in _IMPORT.finditer(code)}
        return {name for name in names if name.rpartition("/")[2] not in self._own}

    @cached_property
    def _symbols(self) -> dict[str, str]:
        """The package of each name that was imported from one."""
        imports = (found for code in self._code() for found in _IMPORTED_NAMES.findall(code))
        outside = ((names, package) for names, package in imports if package in self._imported)
        return {name.strip(): package for names, package in outside for name in names.split(",")}

    @cached_property
    def _programs(self) -> set[str]:
        return {name.split()[0] for entry in self._entries for name in actions.ran(entry)}

    def _code(self) -> Iterator[str]:
        """Imports stand at the top of what was read or written."""
        for entry in self._entries:
            if entry.call and entry.call.action in ("read", "edit"):
                yield (entry.text if entry.kind == "result" else entry.call.after)[:1500]


@cache
def _well_known() -> frozenset[str]:
    lines = (references.FOLDER / "technologies.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(name for line in lines if not line.startswith("#") for name in line.split())
