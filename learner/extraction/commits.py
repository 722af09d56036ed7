"""Commit messages. Written after the work and for a stranger, they are often a fault's best account."""

import re
from collections.abc import Iterator
from itertools import takewhile

from learner.extraction import actions, remedies
from learner.extraction.asides import request_before, work_before
from learner.extraction.behaviour import behaviour_in
from learner.extraction.commit_messages import is_a_fix, is_commit, message_of
from learner.extraction.diagnosis import Diagnosis
from learner.extraction.episodes import Episode
from learner.extraction.outside import Tools
from learner.extraction.prose import HEDGE, capitalised, joined, paragraphs, unwrapped
from learner.transcripts.entry import Entry

_TELLS_THE_CHANGE = re.compile(
    r"(?:Add|Refactor|Use|Remove|Update|Change|Replace|Move|Make)[sd] |Fix(?:ed)?\b|Now |Also "
)
_KIND_PREFIX = re.compile(r"^[^\w`]*(?:\w+(?:\([^()]*\))?!?[:：] ?)?| \(#\d+\)$")
_LONGEST = 1300  # characters; a longer body tells of several things


def commits(entries: list[Entry], tools: Tools) -> Iterator[Episode]:
    for place, entry in enumerate(entries):
        message = message_of(entry) if is_commit(entry) else ""
        if is_a_fix(message) and (account := _account(message, tools)):
            cause, fix = account
            if work := list(takewhile(lambda e: not is_commit(e), reversed(_work(entries, place))))[::-1]:
                stated = Diagnosis(entry.line, cause, cause)
                remedy = remedies.Remedy(entry.line, fix, called_the_fix=True, is_done=True)
                request = request_before(entries, place)
                yield Episode("", "", [entry], work, work, entry, stated, remedy, request)


def _work(entries: list[Entry], place: int) -> list[Entry]:
    """The user often asks for the commit in a turn of its own, after the one that made the changes."""
    work = work_before(entries, place)
    asked_at = place - len(work) - 1
    return work if actions.changes_in(work) or asked_at < 1 else [*work_before(entries, asked_at), *work]


def _account(message: str, tools: Tools) -> tuple[str, str] | None:
    """The cause and the fix. Between them they hold the whole message, so no part of either is lost."""
    subject, _, body = message.partition("\n")
    blocks = paragraphs(unwrapped(body))
    if not blocks or len(body) > _LONGEST or re.match(r"\s*(?:[-*]|\d\.) ", body):
        return None  # a list of changes explains none of them
    said = [sentence for block in blocks for sentence in block]
    cause = list(takewhile(lambda sentence: not _tells_the_change(sentence), blocks[0]))
    if len(cause) == len(blocks[0]) and len(blocks) > 2:
        cause += takewhile(lambda sentence: not _tells_the_change(sentence), blocks[1])
    behaviour = behaviour_in(joined(cause), tools)
    if not behaviour or HEDGE.search(behaviour.sentence):
        return None
    fix = [capitalised(_KIND_PREFIX.sub("", subject)), *said[len(cause) :]]
    return joined(cause), joined(fix)


def _tells_the_change(sentence: str) -> bool:
    return bool(
        _TELLS_THE_CHANGE.match(sentence) or remedies.LABEL.match(sentence) or remedies.action_in(sentence)
    )
