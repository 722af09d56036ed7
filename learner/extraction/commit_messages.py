"""Reading the message out of a `git commit` command."""

import re

from learner.extraction import actions
from learner.extraction.cues import cue
from learner.extraction.episodes import has_failed
from learner.transcripts.entry import Entry

_MESSAGE = re.compile(
    r"""git commit\b[^\n]{0,80}?<<-? ?['"]?(\w+)['"]?\n(?P<document>.+?)\n\s*\1\b"""
    r"""|git commit\b[^\n]{0,80}?-a?m "(?P<quoted>(?:\\.|[^"\\])+)\"""",
    re.DOTALL,
)
_IS_A_FIX = cue(r"(?i)(?:hot|bug)?fix|.{0,80}\b(?:fix|prevent|avoid|work ?around|resolve)\b|.{0,20}修[复正]")
_SHELL_ESCAPE = re.compile(r'\\(?=[$`"])')
_TRAILER = re.compile(r"(?im)^(?:[\w-]+-by:|🤖|closes |fixes #|refs?(?::| #)).*")


def is_commit(entry: Entry) -> bool:
    return "git commit" in actions.ran(entry) and not has_failed(entry)


def message_of(commit: Entry) -> str:
    found = _MESSAGE.search(commit.call.target) if commit.call else None
    text = (found["document"] or found["quoted"]) if found else ""
    return _TRAILER.sub("", _SHELL_ESCAPE.sub("", text)).strip()


def is_a_fix(message: str) -> bool:
    return _IS_A_FIX.match(message) is not None
