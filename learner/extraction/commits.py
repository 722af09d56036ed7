"""Commit messages. Written after the work and for a stranger, they are often a fault's best account."""

import re
from collections.abc import Iterator
from itertools import takewhile

from learner.extraction import actions, remedies
from learner.extraction.asides import request_before, work_before
from learner.extraction.behaviour import behaviour_behind
from learner.extraction.commit_messages import is_a_fix, is_commit, message_of
from learner.extraction.diagnosis import Diagnosis
from learner.extraction.episodes import Episode
from learner.extraction.outside import Tools
from learner.extraction.prose import HEDGE, capitalised, joined, paragraphs, unwrapped
from learner.transcripts.entry import Entry

_TELLS_THE_CHANGE = re.compile(
    r"(?:Add|Refactor|Use|Remove|Update|Change|Replace|Move|Make)[sd] |Fix(?:e[ds])?\b|Now |Also "
    r"|(?:Solution|Workaround|解决|修复)\w{0,2}[:：]|(?:The|This) (?:fix|solution|commit|change)\b"
)
_LABEL = re.compile(r"(?i)^(?:root cause|cause|problem|issue|bug|\w+(?<!the) fix|\w+ \d): ")
_OMNIBUS = re.compile(r"(?i)^address\b|\b(?:review|audit|findings|feedback)\b")  # many small things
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
    subject = capitalised(_KIND_PREFIX.sub("", subject))
    said = [sentence for block in blocks for sentence in block]
    if _OMNIBUS.search(subject):
        return None
    cause = list(takewhile(_explains, blocks[0]))
    if len(cause) == len(blocks[0]) and len(blocks) > 2:
        cause += takewhile(_explains, blocks[1])
    told = joined([_LABEL.sub("", sentence) for sentence in cause])
    if HEDGE.search(told) or not behaviour_behind(told, tools, subject):
        return None
    return told, joined([subject, *said[len(cause) :]])


def _explains(sentence: str) -> bool:
    """A commit tells its change as an order, and the cause in any other form."""
    text = _LABEL.sub("", sentence)
    is_an_order = text[:1].isupper() and remedies.is_an_order(text)  # "return 301" is code
    return not (
        is_an_order or _TELLS_THE_CHANGE.match(text) or remedies.action_in(text) or text.endswith(":")
    )
