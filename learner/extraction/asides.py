"""Faults that were explained and fixed along the way, with no report or failing run of their own."""

from collections.abc import Iterator
from itertools import takewhile

from learner.extraction import actions, hindsight, wording
from learner.extraction.diagnosis import Diagnosis, diagnoses_in
from learner.extraction.episodes import Episode, has_failed, last_pass
from learner.extraction.errors import main_error
from learner.extraction.limits import limits_in
from learner.extraction.outside import Tools
from learner.extraction.remedies import Remedy
from learner.transcripts.entry import Entry

_JUST_NOW = 4  # entries between a failure and the words about it
_NEAR = 30  # entries between a diagnosis and its fix
_TURN = 200  # entries that a closing summary may look back on


def asides(entries: list[Entry], tools: Tools) -> Iterator[Episode]:
    for place, entry in enumerate(entries):
        for diagnosis, remedy in (
            *((cause, None) for cause in diagnoses_in(entry)),
            *limits_in(entry, tools),
        ):
            later = hindsight.following(entries, entry.line)
            after = list(takewhile(_is_work, later))
            if diagnosis.announced and _is_replaced(diagnosis, after):
                continue
            episode = _episode(diagnosis, remedy, work_before(entries, place), entry, after)
            episode.request = request_before(entries, place)
            reply = next(iter(later[len(after) :]), None)
            if not episode.proof and reply and reply.kind == "user" and wording.confirms(reply.text):
                episode.proof = reply
            yield episode


def work_before(entries: list[Entry], place: int) -> list[Entry]:
    """What the assistant did since the user last spoke."""
    return list(takewhile(_is_work, reversed(entries[max(0, place - _TURN) : place])))[::-1]


def request_before(entries: list[Entry], place: int) -> Entry | None:
    return next((e for e in reversed(entries[max(0, place - _TURN) : place]) if e.kind == "user"), None)


def _episode(
    diagnosis: Diagnosis, remedy: Remedy | None, before: list[Entry], entry: Entry, after: list[Entry]
) -> Episode:
    failure = next((e for e in reversed(before[-_JUST_NOW:]) if actions.ran(e) and has_failed(e)), None)
    retry = _retry(failure, after) if failure else None
    if retry and not diagnosis.announced and not actions.changes_in(after[: after.index(retry)]):
        work = [entry, *after[: after.index(retry) + 1]]  # the way round is another command
        proof = None if has_failed(retry) else retry
    elif actions.changes_in(after[:_NEAR]) and not (remedy and remedy.is_done):
        work = [entry, *takewhile(lambda later: not diagnoses_in(later), after[:_NEAR])]
        proof, retry = last_pass([*before[-_JUST_NOW:], entry, *after]), None
    else:  # a summary of what has been done
        work = [*(earlier for earlier in before if earlier.kind != "assistant"), entry]
        proof, failure, retry = last_pass(work), None, None
    if failure and failure.call:
        error, command = main_error(failure.text), actions.short_command(failure.call.target)
        return Episode(
            error, command, [failure], [failure, *work], work, proof, diagnosis, remedy, retry=retry
        )
    seen = [*before, *work[work.index(entry) :]]
    return Episode("", "", [entry], seen, work, proof, diagnosis, remedy)


def _retry(failure: Entry, after: list[Entry]) -> Entry | None:
    """The very next run, if it is of the program that failed."""
    run = next((entry for entry in after[:_JUST_NOW] if actions.ran(entry)), None)
    return run if run and actions.ran(run) & actions.ran(failure) else None


def _is_replaced(diagnosis: Diagnosis, after: list[Entry]) -> bool:
    """An investigation names several causes as it goes. Only its last word on a subject stands."""
    subject = set(wording.subject_terms(diagnosis.text))
    later = (other for entry in after for other in diagnoses_in(entry))
    return any(len(subject & set(wording.subject_terms(other.text))) >= 3 for other in later)


def _is_work(entry: Entry) -> bool:
    return entry.kind not in ("user", "restart", "interruption")
