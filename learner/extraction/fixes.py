"""Of all that was said and changed in an episode, the part that answers its cause."""

from dataclasses import dataclass, replace

from coachkit.words import terms
from learner.extraction import actions, edits, hindsight, wording
from learner.extraction.diagnosis import diagnoses_in, remedies_in
from learner.extraction.episodes import Episode
from learner.extraction.prose import joined, paragraphs
from learner.extraction.remedies import Remedy, remedies_among
from learner.transcripts.entry import Call, Entry

_TIED = 3  # the closeness at which a change is about an explanation
_AFTER_A_CAUSE = 12  # messages in which its remedy may stand
_AFTER_A_REMARK = 4
_PARTS = 5  # of one fix; a longer list tells of other work too


@dataclass(frozen=True)
class Fix:
    remedy: Remedy | None
    changes: list[Entry]  # the closest to the explanation first
    is_undone: bool

    @property
    def words(self) -> str:
        return self.remedy.text if self.remedy else ""

    @property
    def calls(self) -> list[Call]:
        return [change.call for change in self.changes if change.call]

    @property
    def edits(self) -> list[Call]:
        return [call for call in self.calls if call.action == "edit"]


def fix_of(episode: Episode, entries: list[Entry]) -> Fix:
    diagnosis = episode.diagnosis
    summary = hindsight.summary_after(entries, diagnosis.line) if diagnosis and diagnosis.announced else None
    remedy = episode.remedy or _remedy(episode)
    if summary and not (remedy and remedy.is_done):
        remedy = _reported(episode, summary) or remedy
    made = _changes(episode, remedy.text if remedy else "")
    if not remedy:
        made = [change for change in made if _speaks_for_itself(change, episode)]
    standing = [change for change in made if not hindsight.is_undone(change, entries)]
    told = (entry for entry in entries if remedy and entry.line == remedy.line and entry.kind == "assistant")
    if remedy and (message := next(told, None)):
        remedy = _in_full(remedy, message)
    final = [change for change in standing if not hindsight.is_reworked(change, episode.last_try)]
    return Fix(remedy, final, is_undone=bool(made) and made[0] not in standing)


def _reported(episode: Episode, summary: Entry) -> Remedy | None:
    """A plan may change on the way. What the summary says was done about the cause is the last word."""
    told = remedies_in(summary, episode.diagnosis)
    done = [r for r in told if (r.is_done or r.called_the_fix) and _answers(r, episode, is_next=False)]
    return max(done, key=lambda remedy: _fitness(remedy, episode.cause), default=None)


def _in_full(remedy: Remedy, message: Entry) -> Remedy:
    """A fix told in several sentences or list items is all of them, unless the message has several faults."""
    if len(diagnoses_in(message)) != 1:
        return remedy
    for block in paragraphs(message.text):
        parts = [part.text for part in remedies_among(block, remedy.line)]
        if remedy.text in parts and 1 < len(parts) <= _PARTS:
            return replace(remedy, text=joined(parts))
    return remedy


def _remedy(episode: Episode) -> Remedy | None:
    """The statement of the fix that best answers the cause. It cannot come before the cause was known."""
    diagnosis = episode.diagnosis
    known_at = diagnosis.line if diagnosis else 0
    said = [entry for entry in episode.last_try if entry.kind == "assistant" and entry.line >= known_at]
    reach = _AFTER_A_REMARK if diagnosis and not diagnosis.announced else _AFTER_A_CAUSE
    scored = [
        (_fitness(remedy, episode.cause) + 2 * (distance == place == 0) - min(distance, 3) / 2, remedy)
        for distance, entry in enumerate(said[:reach])
        for place, remedy in enumerate(remedies_in(entry, diagnosis))
        if not diagnosis or _answers(remedy, episode, is_next=distance == place == 0)
    ]
    return max(scored, key=lambda pair: pair[0], default=(0, None))[1]


def _fitness(remedy: Remedy, cause: str) -> float:
    shared = edits.closeness(remedy.text, cause)
    density = shared / max(1, len(set(terms(remedy.text))))
    return min(shared, 5) + 2 * density + 3 * remedy.called_the_fix + remedy.is_done


def _answers(remedy: Remedy, episode: Episode, is_next: bool) -> bool:
    """One that follows its cause at once may share no word with it, if what is done shares some with both."""
    cause = episode.cause
    if remedy.text.rstrip(".。") in cause:
        return False
    if edits.closeness(remedy.text, cause) >= _TIED - is_next - remedy.called_the_fix:
        return True
    if not is_next or episode.retry:
        return is_next
    codes = (_code(change, cause) for change in actions.changes_in(episode.last_try)[:3])
    return any(edits.closeness(code, remedy.text) and edits.closeness(code, cause) for code in codes)


def _speaks_for_itself(change: Entry, episode: Episode) -> bool:
    """With no words for the fix, only an edit that follows the cause at once can stand for it."""
    if not (change.call and change.call.action == "edit" and episode.diagnosis):
        return not episode.diagnosis
    later = [entry for entry in actions.changes_in(episode.last_try) if entry.line > episode.diagnosis.line]
    return change in later[:1] and not edits.only_prepares(change.call)


def _changes(episode: Episode, remedy: str) -> list[Entry]:
    if episode.retry:
        return [episode.retry]
    explanation, names = f"{episode.cause} {remedy}", edits.names_in(remedy)
    changes = actions.changes_in(episode.last_try)[-30:]
    # Where the remedy names code and some change holds it, the others are about something else.
    changes = [c for c in changes if any(name in _code(c, remedy) for name in names)] or changes
    scored = [(edits.closeness(_code(change, explanation), explanation), change) for change in changes]
    best = max((score for score, _ in scored), default=0)
    # Between a failing run and its passing, the only change is the fix, whatever words were used.
    is_cornered = len(changes) == 1 and episode.failures[0].kind == "result" and episode.proof
    needed = 0 if is_cornered or not wording.subject_terms(explanation) else max(_TIED, 0.7 * best)
    if len(changes) == 1:
        needed = min(needed, 2)
    tied = [change for score, change in sorted(scored, key=lambda pair: -pair[0]) if score >= needed]
    return tied if edits.is_about_tests(episode.cause) else sorted(tied, key=_is_secondary)


def _is_secondary(change: Entry) -> bool:
    """A test of the fix speaks of it too, and so may a command that applies it."""
    return bool(change.call and (change.call.action == "run" or actions.is_test_file(change.call.target)))


def _code(change: Entry, about: str) -> str:
    call = change.call or Call("other", "")
    if call.action != "edit":
        return call.target[:600]
    return "\n".join(row for row in edits.excerpt(call, about) if row[0] in "+-")
