"""Faults that were explained and fixed along the way, with no report or failing run of their own."""

from collections.abc import Iterator
from itertools import takewhile

from learner.extraction import actions, hindsight, wording
from learner.extraction.diagnosis import Diagnosis, diagnoses_in
from learner.extraction.episodes import Episode, has_failed, last_pass
from learner.extraction.errors import main_error
from learner.transcripts.entry import Entry

_JUST_NOW = 4  # entries between a failure and the words about it
_NEAR = 30  # entries between a diagnosis and its fix
_TURN = 200  # entries that a closing summary may look back on


def asides(entries: list[Entry]) -> Iterator[Episode]:
    for place, entry in enumerate(entries):
        for diagnosis in diagnoses_in(entry):
            before = list(takewhile(_is_work, reversed(entries[max(0, place - _TURN) : place])))[::-1]
            after = list(takewhile(_is_work, hindsight.following(entries, entry.line)))
            if not _is_replaced(diagnosis, after):
                yield _episode(diagnosis, before, entry, after)


def _episode(diagnosis: Diagnosis, before: list[Entry], entry: Entry, after: list[Entry]) -> Episode:
    if actions.changes_in(after[:_NEAR]):
        work = [entry, *takewhile(lambda later: not diagnoses_in(later), after[:_NEAR])]
        proof = last_pass([*before[-_JUST_NOW:], entry, *after])
    else:  # a summary of what has been done
        work = [*(earlier for earlier in before if earlier.kind != "assistant"), entry]
        proof = last_pass(work)
    failed = [e for e in before[-_JUST_NOW:] if e.kind == "result" and has_failed(e) and main_error(e.text)][
        -1:
    ]
    if failed and failed[0].call and failed[0].call.action == "run" and work[0] is entry:
        error, command = main_error(failed[0].text), actions.short_command(failed[0].call.target)
        return Episode(error, command, failed, [*failed, *work], work, proof, diagnosis)
    return Episode("", "", [entry], [*before, *work[work.index(entry) :]], work, proof, diagnosis)


def _is_replaced(diagnosis: Diagnosis, after: list[Entry]) -> bool:
    """An investigation names several causes as it goes. Only its last word on a subject stands."""
    subject = set(wording.subject_terms(diagnosis.text))
    later = (other for entry in after for other in diagnoses_in(entry))
    return any(len(subject & set(wording.subject_terms(other.text))) >= 3 for other in later)


def _is_work(entry: Entry) -> bool:
    return entry.kind not in ("user", "restart", "interruption")
