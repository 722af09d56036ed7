"""Cutting what people and assistants write into sentences and names."""

import re

from coachkit.text import has_chinese, one_line
from learner.extraction.cues import cue

_CODE_NAME = re.compile(
    r"`([^`\n]{2,60})`|(?<![\w/.-])(--?[a-z][\w-]+|[A-Za-z_][\w-]*+(?:[./][A-Za-z_][\w-]++)++"
    r"|[A-Za-z]++_\w++|[A-Z]?[a-z]++[A-Z]\w++|\w++(?=\(\)))",
    re.ASCII,
)
_SENTENCE_END = re.compile(
    r"(?<!e\.g)(?<!i\.e)(?<!\bvs)(?<!\betc)(?<!\.\.)[.!?][\"')]?\s+"
    r"|(?<=[a-z]{3})\.(?=(?:But|So|Let|The|This|Now) )|[。！？]+|`[^`\n]{1,200}`"
)
_LIST_MARK = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)、])\s+")
_WRAP = re.compile(r"(?<=\S)\n *(?![-*] |\d+\. |\||\*\*[\w ]+:)(?=\S)")
_PAUSES = (
    r", (?:so|which|but|and|\w+ing)\b| [—-] |; |，",
    r": |,? (?:because|so|which|but) ",
)  # strong, weak
_LEAD_IN = cue(
    r"(?i)^(?:(?:so|since|because|ah|oh|i see|right|but|however|actually|ok(?:ay)?|there it is|found it"
    r"|(?:important|confirmed|yes|the catch|same issue)(?! [\w`])"
    r"|two (?:issues|things)|without this (?:change|fix))[,.:!—\s-]+"
    r"|(?:problem|issue|bug|cause) (?:identified|found|confirmed)[:!.] "
    r"|the (?:real |actual )?(?:issue|problem|root cause)(?: (?:is|was)(?: that:?|:)|:) "
    r"|(?:所以|因此|由于|因为|原来是?|看来|问题是|原因是)[，：]?\s*)+"
)
_LINE_NUMBER = re.compile(
    r"(?i)^(?:on|at) lines? [\d-]+[:,] | \((?:at |on )?lines? ~?\d[\d, –-]*\)| (?:at"
    r"|on) lines? \d+(?:[–-]\d+)?\b(?! of| in)"
    r"|(?<=\.[a-z]{2}):\d+(?:-\d+)?(?=`)"
)
HEDGE = cue(
    r"(?i)\b(?:might|maybe|likely|probably|possibly|perhaps|seems?|appears to|suspect|may (?:be|not|have)"
    r"|could be|must be \w+ing|i think|wait)\b"
    r"|\?$|可能|也许|大概|或许|怀疑|？$"
)
CODE = "```"  # stands in the place of a code block or a table


def code_names(text: str) -> list[str]:
    """Identifiers, files, flags and whatever stands in backticks."""
    return list(dict.fromkeys(quoted or bare for quoted, bare in _CODE_NAME.findall(text[:4000])))


def paragraphs(text: str) -> list[list[str]]:
    """Each paragraph as its sentences, without Markdown. A heading ends in a colon."""
    found: list[list[str]] = [[]]
    in_code = False
    for line in text.replace("’", "'").split("\n"):
        line = line.strip()
        if line.startswith("```") or (line.startswith("|") and not in_code):
            in_code ^= line.startswith("```")
            found += [] if found[-2:-1] == [[CODE]] and not found[-1] else [[CODE], []]
        elif in_code:
            continue
        elif not line or line.startswith(("---", "===", "`★", "`─")):
            found.append([])
        elif line.startswith("#"):
            found += [[_plain(line.lstrip("# ")).rstrip(":：") + ":"], []]
        else:
            found[-1] += _split(_plain(_LIST_MARK.sub("", line)))
    return [paragraph for paragraph in found if paragraph]


def sentences(text: str) -> list[str]:
    return [sentence for paragraph in paragraphs(text) for sentence in paragraph if sentence != CODE]


def unwrapped(text: str) -> str:
    """Files and commit messages are wrapped. This puts each paragraph and list item on one line."""
    return _WRAP.sub(" ", re.sub(r"(?ms)^\s*```.*?(?:```|\Z)|^#+ [^\n]*", "\n", text))


def passages(text: str) -> list[list[str]]:
    """The sentences of each line of prose: a paragraph, or one item of a list."""
    rows = re.sub(r"(?s)```.*?(?:```|\Z)", "", text).split("\n")
    return list(filter(None, map(sentences, rows)))


def joined(parts: list[str]) -> str:
    """List items have no full stop of their own."""
    ended = [
        p if p.rstrip('")')[-1:] in ".!?:;,。！？：；" else p + ("。" if has_chinese(p) else ".")
        for p in parts
        if p
    ]
    return re.sub(r"(?<=[。！？：；]) ", "", " ".join(ended))


def headline(text: str, limit: int = 110) -> str:
    """The first sentence. A long one loses its brackets, then ends at a pause near the limit."""
    first = next(iter(sentences(text)), text).rstrip(".。:：")
    if len(first) > limit:
        first = re.sub(r"(`[^`]*`)| \([^()]*\)|（[^（）]*）", lambda found: found[1] or "", first)
    most = limit * 3 // 2
    if len(first) <= most:
        return one_line(first, most)
    for marks in _PAUSES:
        pauses = (pause.start() for pause in re.finditer(marks, first[:most]))
        if whole := [at for at in pauses if at > limit // 2 and _is_closed(first[:at])]:
            return first[: whole[-1]]
    return one_line(first, 2 * most)  # a long title reads better than a broken one


def without_lead_in(text: str) -> str:
    """The statement itself, without "Ah, the issue is that"."""
    return capitalised(_LEAD_IN.sub("", text))


def without_line_numbers(text: str) -> str:
    """They will be wrong by the time that a lesson is read."""
    return _LINE_NUMBER.sub("", text)


def capitalised(text: str) -> str:
    word = re.match(r"[a-z']+(?: |$)", text)
    return text[0].upper() + text[1:] if word and not has_chinese(text) else text


def _is_closed(text: str) -> bool:
    return text.count("`") % 2 == text.count('"') % 2 == 0 and text.count("(") == text.count(")")


def _plain(line: str) -> str:
    return re.sub(
        r"\*\*|[✅❌⚠️🎉✓]", "", re.sub(r"\[([^\[\]]{1,200})\]\([^()\s]{1,500}\)", r"\1", line)
    ).strip()


def _split(line: str) -> list[str]:
    parts, start = [], 0
    for end in _SENTENCE_END.finditer(line):
        if end[0][0] != "`":
            parts.append(line[start : end.end()].strip())
            start = end.end()
    return [part for part in (*parts, line[start:].strip()) if part]
