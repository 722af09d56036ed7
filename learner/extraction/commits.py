"""Commit messages. Written after the work and for a stranger, they are often a fault's best account."""

import re
from collections.abc import Iterator
from itertools import takewhile

from learner.extraction import actions, remedies
from learner.extraction.asides import request_before, work_before
from learner.extraction.cues import cue
from learner.extraction.diagnosis import Diagnosis, passage
from learner.extraction.edits import closeness
from learner.extraction.episodes import Episode, has_failed
from learner.extraction.prose import paragraphs
from learner.transcripts.entry import Entry

_MESSAGE = re.compile(
    r"""git commit\b[^\n]{0,80}?<<-? ?['"]?(\w+)['"]?\n(?P<document>.+?)\n\s*\1\b"""
    r"""|git commit\b[^\n]{0,80}?-a?m "(?P<quoted>(?:\\.|[^"\\])+)\"""",
    re.DOTALL,
)
_IS_A_FIX = cue(r"(?i)(?:hot|bug)?fix|.{0,80}\b(?:fix|prevent|avoid|work ?around|resolve)\b|.{0,20}修[复正]")
_TELLS_THE_CHANGE = re.compile(r"(?:Add|Refactor|Use|Remove|Update|Change|Replace|Move|Make)s ")
_KIND_PREFIX = re.compile(r"^\w+(?:\([^()]*\))?!?[:：] ?")
_TRAILER = re.compile(r"(?im)^(?:[\w-]+-by:|🤖|closes |fixes #|refs?:).*")


def commits(entries: list[Entry]) -> Iterator[Episode]:
    for place, entry in enumerate(entries):
        if _is_commit(entry):
            message = _message(entry)
            work = takewhile(lambda e: not _is_commit(e), reversed(_work(entries, place)))
            if _IS_A_FIX.match(message) and (episode := _episode(message, list(work)[::-1], entry)):
                episode.request = request_before(entries, place)
                yield episode


def _work(entries: list[Entry], place: int) -> list[Entry]:
    """The user often asks for the commit in a turn of its own, after the one that made the changes."""
    work = work_before(entries, place)
    asked_at = place - len(work) - 1
    return work if actions.changes_in(work) or asked_at < 1 else [*work_before(entries, asked_at), *work]


def _is_commit(entry: Entry) -> bool:
    return "git commit" in actions.ran(entry) and not has_failed(entry)


def _message(result: Entry) -> str:
    found = _MESSAGE.search(result.call.target) if result.call else None
    return _TRAILER.sub("", found["document"] or found["quoted"]).strip() if found else ""


def _episode(message: str, work: list[Entry], commit: Entry) -> Episode | None:
    subject, _, body = message.partition("\n")
    if re.match(r"\s*(?:[-*]|\d\.) ", body):
        return None  # a list of changes explains none of them
    blocks = paragraphs(re.sub(r"(?<=\S)\n *(?![-*] |\d\. )(?=\S)", " ", body))  # bodies are wrapped
    if (
        not blocks
        or _TELLS_THE_CHANGE.match(blocks[0][0])
        or remedies.action_in(blocks[0][0])
        or not (cause := passage(blocks[0], []))
    ):
        return None
    said = [sentence for block in blocks[:2] for sentence in block if sentence not in cause]
    stated = remedies.remedies_among([*said, _KIND_PREFIX.sub("", subject)], commit.line)
    remedy = max(stated, key=lambda remedy: min(closeness(remedy.text, cause), 3), default=None)
    if not (remedy and work):
        return None
    remedy = remedies.Remedy(commit.line, remedy.text, called_the_fix=True, is_done=True)
    return Episode("", "", [commit], work, work, commit, Diagnosis(commit.line, cause, blocks[0][0]), remedy)
