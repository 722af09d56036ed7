"""Episodes: something went wrong, things were tried, and at last it was right."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from coachkit.phrases import Lang
from coachkit.text import has_chinese
from learner.extraction import actions, wording
from learner.extraction.diagnosis import Diagnosis, diagnoses_in
from learner.extraction.errors import error_lines, main_error, shows_failure, signature
from learner.extraction.remedies import Remedy
from learner.extraction.symptoms import is_repeat, symptom_of
from learner.transcripts.entry import Entry

_TURNS = 12  # of the user's, in one episode
LONGEST = 300  # entries; past this a success says little about the failure


@dataclass
class Episode:
    error: str  # empty when the user described the fault in words
    symptom: str
    failures: list[Entry]  # each time that it was seen
    entries: list[Entry]  # from the first failure to the end
    last_try: list[Entry]  # what followed the last failure: only this can be the fix
    proof: Entry | None  # the run that passed, the commit, or the user's word
    stated: Diagnosis | None = None  # where the episode was found by its cause
    remedy: Remedy | None = None  # where it was given with that cause
    request: Entry | None = None  # the user's last words, where they are not one of the failures
    retry: Entry | None = None  # where the fix is to run another command

    @property
    def reported(self) -> bool:
        return self.failures[0].kind == "user"

    @property
    def is_committed(self) -> bool:
        """Whether the commit of the fix is also what tells of it."""
        return bool(self.proof and self.remedy and self.proof.line == self.remedy.line)

    @property
    def steps(self) -> int:
        """Everything tried or looked at on the way."""
        calls = sum(entry.kind == "call" for entry in self.entries) + bool(self.failures[0].call)
        return max(calls, len(self.failures) + bool(self.proof))

    @cached_property
    def diagnosis(self) -> Diagnosis | None:
        """The deepest cause of the last try; of equals, the latest."""
        if self.stated:
            return self.stated
        found = [diagnosis for entry in self.last_try for diagnosis in diagnoses_in(entry)]
        return max(reversed(found), key=lambda diagnosis: round(diagnosis.depth, 1), default=None)

    @property
    def cause(self) -> str:
        return self.diagnosis.text if self.diagnosis else ""

    @property
    def lang(self) -> Lang:
        return "zh" if has_chinese(self.cause + self.symptom) else "en"

    @property
    def is_single_minded(self) -> bool:
        """Whether no other fault was explained on the way, which might have been the one reported."""
        return sum(len(diagnoses_in(entry)) for entry in self.entries) == 1


def episodes(entries: list[Entry]) -> Iterator[Episode]:
    yield from _reported(entries)
    yield from _failed_runs(entries)


def _failed_runs(entries: list[Entry]) -> Iterator[Episode]:
    """A command failed with some error, and later the same command passed."""
    waiting: dict[str, list[int]] = {}  # an error's signature: where it was seen
    for place, entry in enumerate(entries):
        if entry.kind == "restart":
            waiting.clear()
        if not (ran := actions.ran(entry)):
            continue
        if has_failed(entry):
            if error := main_error(entry.text):
                waiting.setdefault(signature(error), []).append(place)
            continue
        still_shown = {signature(error) for error in error_lines(entry.text)} if waiting else set()
        fixed = [
            key
            for key, seen in waiting.items()
            if ran & actions.ran(entries[seen[-1]]) and key not in still_shown
        ]
        # Of several errors in a row, only the last is known to have been cured by the last change.
        runs = sorted((waiting.pop(key) for key in fixed), key=lambda seen: seen[-1])
        ends = [seen[-1] for seen in runs[1:]] + [place]
        for seen, end in zip(runs, ends, strict=False):
            if place - seen[-1] <= LONGEST // 3 and (
                end == place or not _is_same_fault(entries, seen[-1], end)
            ):
                yield _run_episode(entries, [at for at in seen if place - at <= LONGEST], end, place)


def _run_episode(entries: list[Entry], seen: list[int], end: int, passed: int) -> Episode:
    # A failure that was only reproduced, with nothing changed, refutes nothing said before it.
    start = seen[-1]
    for earlier in reversed(seen[:-1]):
        if actions.changes_in(entries[earlier:start]):
            break
        start = earlier
    first = entries[seen[0]]
    closing = [
        entry for entry in entries[passed + 1 : passed + 3] if entry.kind == "assistant" and end == passed
    ]
    return Episode(
        error=main_error(first.text),
        symptom=actions.short_command(first.call.target) if first.call else "",
        failures=[entries[at] for at in seen],
        entries=entries[seen[0] : end + 1],
        last_try=entries[start + 1 : end] + closing[:1],
        proof=entries[passed],
    )


def _is_same_fault(entries: list[Entry], one: int, other: int) -> bool:
    """Whether the later failure may be the earlier one in other words, so that the change between failed."""
    earlier, later = (set(wording.subject_terms(main_error(entries[at].text))) for at in (one, other))
    return bool(earlier & later) or not any(map(diagnoses_in, entries[one:other]))


def _reported(entries: list[Entry]) -> Iterator[Episode]:
    """The user brought up a fault, perhaps several times, and after some change stopped doing so."""
    turns = [place for place, entry in enumerate(entries) if entry.kind in ("user", "restart")]
    for number, place in enumerate(turns):
        following = [*turns[number + 1 : number + 1 + _TURNS], len(entries)]
        first = entries[place]
        if first.kind != "user" or (number and _continues(entries, turns[number - 1], place)):
            continue
        seen = [place]
        for end in following:
            if end < len(entries) and _continues(entries, seen[-1], end):
                seen.append(end)
            elif end == len(entries) or not _only_talked(entries, seen[-1], end):
                break
        last_try, reply = entries[seen[-1] + 1 : end], entries[end] if end < len(entries) else None
        if len(last_try) > LONGEST or (reply and (wording.persists(reply.text) or _was_cut_short(last_try))):
            continue
        failures = [entries[at] for at in seen]
        error = next(filter(None, (main_error(failure.text) for failure in failures)), "")
        confirmed = reply if reply and reply.kind == "user" and wording.confirms(reply.text) else None
        proof = confirmed or last_pass(last_try)
        episode = Episode(error, symptom_of(first.text), failures, entries[place:end], last_try, proof)
        if len(seen) > 1 or wording.complains(first.text) or episode.diagnosis:
            yield episode


def _continues(entries: list[Entry], earlier: int, later: int) -> bool:
    one, other = entries[earlier], entries[later]
    return one.kind == other.kind == "user" and later - earlier <= LONGEST and is_repeat(one.text, other.text)


def _only_talked(entries: list[Entry], start: int, end: int) -> bool:
    """Whether the turn at `end` just lets the work go on: nothing has been changed, and it says little."""
    turn = entries[end]
    is_brief = turn.kind == "user" and len(turn.text) <= 80 and not wording.confirms(turn.text)
    return is_brief and not main_error(turn.text) and not actions.changes_in(entries[start:end])


def _was_cut_short(entries: list[Entry]) -> bool:
    return any(entry.kind == "interruption" for entry in entries[-2:])


def last_pass(entries: list[Entry]) -> Entry | None:
    """The last check or commit after the last change, if it went through."""
    if not (changes := actions.changes_in(entries)):
        return None
    checks = [
        e
        for e in entries
        if any(n == "git commit" or n.split()[0] not in ("git", "gh") for n in actions.ran(e))
    ]
    later = [check for check in checks if check.line >= changes[-1].line]
    failing = next(
        (actions.ran(c) for c in reversed(checks) if c.line < changes[-1].line and has_failed(c)), set()
    )
    settled = {
        name
        for check in checks
        for name in actions.ran(check)
        if check.line > changes[0].line and not has_failed(check)
    }
    if failing and not settled & {*failing, "git commit"}:  # a linter's passing says nothing of a failed test
        return None
    return later[-1] if later and not has_failed(later[-1]) else None


def has_failed(result: Entry) -> bool:
    return result.failed or shows_failure(result.text)
