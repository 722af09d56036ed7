"""What an assistant's commands and edits amount to."""

import re
from pathlib import PurePosixPath

from coachkit.redaction import without_logins
from coachkit.text import one_line
from learner.transcripts.entry import Entry

_LOOKING = {
    *("cat", "ls", "head", "tail", "grep", "rg", "find", "wc", "echo", "printf", "sed", "awk", "cd", "pwd"),
    *("which", "sleep", "sort", "jq", "tree", "nl", "diff", "true", "tee", "test", "stat", "export"),
    "source",
}
_WRAPPERS = {"sudo", "time", "timeout", "env", "npx", "bunx", "uv", "poetry", "run", "exec", "-m", "mise"}
_CHANGES_THINGS = re.compile(
    r"\b(?:(?:pip3?|npm|pnpm|yarn|bun|brew|apt(?:-get)?|cargo|go|uv|gem|conda|poetry) (?:install|add|remove"
    r"|uninstall|"
    r"get|update|upgrade|sync|ci|mod tidy|clean|rebuild)|chmod|chown|rm|sed -i|ln -s"
    r"|git (?:config(?! --(?:get|show|list))|submodule)"
    r"|docker(?:[ -]compose)? restart|\w+ (?:generate|migrate))\b"
)
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")
_NOTES = re.compile(r"(?i)\.(?:md|txt|rst)$|^/tmp/|[\\/]\.claude[\\/]plans")
_TEST_FILE = re.compile(r"(?i)(?:^|[\\/_.-])(?:tests?|specs?)[\\/_.]")
_LANGUAGES = {
    ".py": "python",
    ".go": "go",
    ".rs": "rust",
    ".java": "java",
    ".kt": "kotlin",
    ".rb": "ruby",
    ".js": "javascript",
    ".jsx": "javascript",
    ".ts": "typescript",
    ".tsx": "typescript",
    ".php": "php",
    ".cs": "csharp",
    ".c": "c",
    ".cpp": "cpp",
    ".sh": "shell",
    ".sql": "sql",
    ".css": "css",
}


def programs(command: str) -> set[str]:
    """What a command line really runs, such as `pytest` or `go test`. Looking at files does not count."""
    found = set()
    for part in re.split(r"&&|\|\||[;|]", _QUOTED.sub("", command.partition("\n")[0][:500])):
        words = [w for w in part.split() if w not in _WRAPPERS and not re.match(r"\w+=|\d|-|\(", w)]
        if words and (name := file_name(words[0])) and name not in _LOOKING:
            has_verb = len(words) > 1 and re.fullmatch(r"[a-z][\w:-]*", words[1])
            found.add(f"{name} {words[1]}" if has_verb else name)
    return found


def is_change(entry: Entry) -> bool:
    """An edit to code or settings, or a command that alters the environment."""
    call = entry.call
    if entry.kind != "call" or not call:
        return False
    if call.action == "edit":
        return not _NOTES.search(call.target)
    return call.action == "run" and alters(call.target.partition("\n")[0][:300])


def accepted(entries: list[Entry]) -> list[Entry]:
    """The calls that took effect."""
    refused = {entry.call_id for entry in entries if entry.kind == "result" and entry.failed} - {""}
    return [entry for entry in entries if entry.kind == "call" and entry.call_id not in refused]


def changes_in(entries: list[Entry]) -> list[Entry]:
    return list(filter(is_change, accepted(entries)))


def is_test_file(path: str) -> bool:
    return _TEST_FILE.search(path) is not None


def file_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def short_path(path: str) -> str:
    """Someone's home folder says nothing about the code."""
    parts = path.replace("\\", "/").split("/")
    return "/".join(parts[-3:] if parts[0] == "" or parts[0].endswith(":") else parts)


def short_command(command: str) -> str:
    plain = re.sub(r"^cd \S+ && | 2>&1| \| (?:head|tail)\b[^|&;]*", "", _first_line(command))
    return one_line(without_logins(plain), 300)


def is_whole(command: str) -> bool:
    """A command that was cut short, or that opens a script of many lines, cannot be run again."""
    return not command.endswith("…") and command.count('"') % 2 == 0 and "<<" not in command


def commands_in(command: str) -> list[str]:
    """The whole commands on its first line. One that opens a script of many lines is left out."""
    parts = re.findall(r"""(?:"[^"]*"|'[^']*'|(?! && |; | \|\| ).)+""", _first_line(command)[:1000])
    parts = [part.strip("&|; ") for part in parts]
    return list(filter(is_whole, map(short_command, filter(None, parts))))


def alters(command: str) -> bool:
    return _CHANGES_THINGS.search(_QUOTED.sub("", command)) is not None


def _first_line(command: str) -> str:
    return command[:2000].replace("\\\n", " ").partition("\n")[0]


def language_of(path: str) -> str:
    return _LANGUAGES.get(PurePosixPath(path).suffix, "")


def ran(entry: Entry) -> set[str]:
    """The programs whose finished run this entry reports."""
    if not (entry.kind == "result" and entry.call and entry.call.action == "run"):
        return set()
    goes_on = "running in background" in entry.text[:80] or "Process running" in entry.text[:200]
    return set() if goes_on else programs(entry.call.target)
