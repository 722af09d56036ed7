"""A fix has to be the last word on its subject. One that fell short would mislead whoever followed it."""

from learner.extraction import actions, hindsight, wording
from learner.extraction.commit_messages import is_a_fix, is_commit, message_of
from learner.extraction.diagnosis import diagnoses_in
from learner.extraction.episodes import has_failed
from learner.extraction.errors import error_lines, signature
from learner.transcripts.entry import Entry


def comes_back(errors: list[str], cause: str, line: int, entries: list[Entry]) -> bool:
    """Whether, after this line, an error is seen again or the user complains of the same subject."""
    subject = _subject(cause)
    for entry in hindsight.following(entries, line, len(entries)):
        is_a_complaint = entry.kind == "user" and wording.complains(entry.text)
        if is_a_complaint and len(subject & _subject(entry.text[:1500])) >= max(3, len(subject) / 3):
            return True
        is_a_failure = is_a_complaint or (actions.ran(entry) and has_failed(entry))
        shown = list(map(signature, error_lines(entry.text))) if errors and is_a_failure else []
        if any(signature(error) in again for error in errors for again in shown):
            return True
    return False


def is_explained_anew(cause: str, fix: str, line: int, entries: list[Entry]) -> bool:
    """Whether more was changed after this line, and its subject then got another cause or another fix."""
    told, changed = _subject(f"{cause} {fix}"), False
    for entry in hindsight.following(entries, line, len(entries)):
        changed = changed or actions.is_change(entry)
        for account in _accounts(entry) if changed else ():
            shared = len(told & _subject(account))
            is_retold = retells(entry.text if not entry.call else account, fix) and retells(account, cause)
            if shared >= max(4, 0.3 * min(len(told), len(_subject(account)))) and not is_retold:
                return True
    return False


def _accounts(entry: Entry) -> list[str]:
    if is_commit(entry):
        return list(filter(is_a_fix, [message_of(entry)]))
    return [diagnosis.text for diagnosis in diagnoses_in(entry)]


def retells(text: str, told: str) -> bool:
    return 2 * len(_subject(told) & _subject(text)) >= len(_subject(told))


def _subject(text: str) -> set[str]:
    return set(wording.subject_terms(text))
