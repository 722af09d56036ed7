"""A quick look at one file, by pattern and not by parsing: enough to rank and group it."""

import re
import zlib

import msgspec

from coach.codebase.imports import imported_names
from coach.codebase.roles import stem_of
from coach.codebase.symbols import main_symbols
from coach.codebase.walk import FileInfo

HEAD_BYTES = 2048

_GENERATED = re.compile(
    rb"^[ \t#/*<!;-]{0,12}(?:@generated\b|(?:code )?generated .{0,200}do not (?:edit|modify)"
    rb"|auto-?generated(?:>| file| code| by| from)"
    rb"|(?:\"\"\")?this (?:file|code) (?:is|was|has been) (?:auto(?:matically)?[- ]?generated"
    rb"|generated (?s:.{0,200})do not (?:edit|modify)))",
    re.IGNORECASE | re.MULTILINE,
)
_HASH_PROSE = r'"""(?:[^"]++|"(?!""))*+(?:""")?|#[^\n]*+'
_SLASH_PROSE = r"/(?:\*(?=[\s*!])(?:[^*]++|\*(?!/))*+(?:\*/)?|/[^\n]*+)"
_HASH_LANGUAGES = frozenset({"python", "ruby", "shell", "elixir", "perl", "r", "julia", "nim", "powershell"})
_DECISION = (
    r"\n[ \t]*+(?:\} ?)?((?:else ?)?(?:if|elif|unless|for|foreach|while|switch|match|when|catch|except|rescue"
    r"|raise|throw)\b[^\n]{0,60})"
)
# Decisions that a language writes in the middle of a line.
_INLINE_DECISIONS = {
    "ruby": r" (?:if|unless) [^\n]{1,60}",
    "rust": r"(?:= (?:match|if) [^\n]{1,60}|\w{1,20}\)\?[;.])",
    "kotlin": r"(?:\?: |return (?:when|if)|require\(|check\()[^\n]{1,60}",
}
# A call that is returned or awaited: little to decide, but still something that the code does.
_ACTION = r"(?:return|await) [\w. ]{1,60}\("
_RUBY_ACTION = r" def [\w.?!]{1,60}\("  # it returns without saying so
_MAIN = (
    r"""__name__ == ['"]__main__|\n(?:func|fn|async fn|int|fun) main ?\(|static (?:\w+ ){1,2}[Mm]ain ?\("""
)


class Outline(msgspec.Struct, array_like=True, frozen=True):
    left_out: str = ""  # why the file is not worth reading: binary, generated, minified or unreadable
    lines: int = 0
    behaviour: float = 0  # roughly, how many different decisions the code makes
    shape: int = 0  # equal for files that make the very same decisions, as a generator's output does
    imports: tuple[str, ...] = ()  # as written
    symbols: tuple[str, ...] = ()  # the most important first
    has_main: bool = False


def why_left_out(head: bytes) -> str:
    if b"\0" in head and not head.startswith((b"\xff\xfe", b"\xfe\xff")):
        return "binary"
    return "generated" if b"generated" in head.lower() and _GENERATED.search(head) else ""


def outline_of(info: FileInfo, text: str) -> Outline:
    lines = text.count("\n") + 1
    if len(text) > 2000 and len(text) / lines > 250:
        return Outline("minified")
    language = info.language or ""
    code = re.sub(_HASH_PROSE if language in _HASH_LANGUAGES else _SLASH_PROSE, "", text)
    if language == "rust":  # its unit tests stand at the end of the file that they test
        code = re.split(r"\n#\[cfg\(test\)\]\nmod \w+ \{", code, maxsplit=1)[0]
    decisions = set(re.findall(_DECISION, code))
    if language in _INLINE_DECISIONS:
        decisions.update(re.findall(_INLINE_DECISIONS[language], code))
    action = _RUBY_ACTION if language == "ruby" else _ACTION
    actions = min(len(set(re.findall(action, code))), 9) if len(decisions) < 30 else 9
    return Outline(
        lines=lines,
        behaviour=len(decisions) + actions / 3,
        shape=zlib.crc32("".join(sorted(decisions)).encode(errors="replace")),
        imports=imported_names(language, code),
        symbols=main_symbols(language, stem_of(info.path), code),
        has_main=("main(" in code or "__main__" in code or "Main(" in code or "main (" in code)
        and re.search(_MAIN, code) is not None,
    )
