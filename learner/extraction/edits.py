"""What an edit changed, and whether that is what an explanation speaks of."""

import difflib
import re
from itertools import filterfalse

from coachkit.words import terms
from learner.extraction.actions import short_path
from learner.extraction.prose import code_names
from learner.extraction.wording import subject_terms
from learner.transcripts.entry import Call

_COMMENT = re.compile(r"//|/\*|\*|# |-- |<!--")
_FILE_NAME = re.compile(r"[\w/.@-]+\.[a-z]{1,4}(?::[\d-]+)?")
_PREPARES = re.compile(r"(?:import|from|use) |.*(?:console\.|\blog\w*[.(]|\bprint\w*\()")
_EXAMPLE_LINES = 14
_LONGEST = 200  # lines of an edit that are compared


def changed_lines(call: Call) -> tuple[list[str], list[str]]:
    """The lines that an edit took out and put in. Comments count only where no code changed."""
    old, new = ([row.strip() for row in text.splitlines()[:_LONGEST]] for text in (call.before, call.after))
    removed = [row for row in old if row not in new and re.search(r"\w", row)]
    added = [row for row in new if row not in old and re.search(r"\w", row)]
    if all(map(_COMMENT.match, removed + added)):
        return removed, added
    return list(filterfalse(_COMMENT.match, removed)), list(filterfalse(_COMMENT.match, added))


def only_prepares(call: Call) -> bool:
    """An added import or log line comes before the real change."""
    removed, added = changed_lines(call)
    return not removed and all(map(_PREPARES.match, added))


def closeness(code: str, about: str) -> int:
    """The words that code shares with an explanation. A name that the explanation quotes counts for three."""
    return len(set(subject_terms(about)) & set(terms(code))) + 2 * sum(
        name in code for name in names_in(about)
    )


def names_in(text: str) -> set[str]:
    """What it quotes that could stand in code. A file's name does not."""
    names = (name.removesuffix("()") for name in code_names(text) if not _FILE_NAME.fullmatch(name))
    return {name for name in names if len(name) > 2}


def carries_out(call: Call, plan: str) -> bool:
    """Plans change. This one held if the change has a name that it quotes, or most of its words."""
    code = call.target if call.action == "run" else f"{call.before}\n{call.after}"
    wanted = set(subject_terms(plan))
    return any(name in code for name in names_in(plan)) or 2 * len(wanted & set(terms(code))) > len(wanted)


def is_about_tests(text: str) -> bool:
    return re.search(r"(?i)test|测试|測試", text) is not None


def excerpt(call: Call, about: str) -> list[str]:
    """The rows of the edit's diff. Of a long one, those around the row that is closest to the explanation."""
    before, after = (text.splitlines()[:_LONGEST] for text in (call.before, call.after))
    diff = list(difflib.unified_diff(before, after, n=1, lineterm=""))[2:]
    rows = [row[:160] for row in diff if not row.startswith("@@") and row[1:].strip()]
    if len(rows) <= _EXAMPLE_LINES:
        return rows
    wanted = set(subject_terms(about))
    sign = "+" if any(row[0] == "+" for row in rows) else "-"
    closest = max(range(len(rows)), key=lambda n: (rows[n][0] == sign, len(wanted & set(terms(rows[n])))))
    start = max(0, min(closest - _EXAMPLE_LINES // 3, len(rows) - _EXAMPLE_LINES))
    end = start + _EXAMPLE_LINES
    return ["…"] * (start > 0) + rows[start:end] + ["…"] * (end < len(rows))


def as_example(call: Call, about: str) -> str:
    rows = excerpt(call, about)
    return "\n".join([f"# {short_path(call.target)}", *rows]) if rows else ""
