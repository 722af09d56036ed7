"""Episodes: something went wrong, things were tried, and at last it was right."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from coachkit.text import one_line
from learner.extraction import actions, wording
from learner.extraction.diagnosis import Diagnosis, diagnosis_in
from learner.extraction.errors import error_lines, main_error, shows_failure, signature
from learner.extraction.prose import sentences
from learner.transcripts.entry import Entry

LONGEST = 300  # entries; past this a success says little about the failure


@dataclass
class Episode:
    error: str  # empty when the user described the fault in words
    symptom: str
    failures: list[Entry]  # each time that it was seen
    entries: list[Entry]  # from the first failure to the end
    last_try: list[Entry]  # what followed the last failure: only this can be the fix
    proof: Entry | None  # the run that passed, or the user's word

    @property
    def reported(self) -> bool:
        return self.failures[0].kind == "user"

    @property
    def steps(self) -> int:
        """Everything tried or looked at on the way."""
        calls = sum(entry.kind == "call" for entry in self.entries)
        return max(calls, len(self.failures) + bool(self.proof))

    @cached_property
    def diagnosis(self) -> Diagnosis | None:
        """The deepest cause of the last try; of equals, the latest."""
        found = [diagnosis for entry in self.last_try if (diagnosis := diagnosis_in(entry))]
        return max(reversed(found), key=lambda diagnosis: round(diagnosis.depth, 1), default=None)


def episodes(entries: list[Entry]) -> Iterator[Episode]:
    yield from _reported(entries)
    yield from _failed_runs(entries)


def _failed_runs(entries: list[Entry]) -> Iterator[Episode]:
    """A command failed with some error, and later the same command passed."""
    waiting: dict[str, list[int]] = {}  # an error's signature: where it was seen
    for place, entry in enumerate(entries):
        if entry.kind == "restart":
            waiting.clear()
        if not (ran := _ran(entry)):
            continue
        if entry.failed or shows_failure(entry.text):
            if error := main_error(entry.text):
                waiting.setdefault(signature(error), []).append(place)
            continue
        still_shown = {signature(error) for error in error_lines(entry.text)} if waiting else set()
        fixed = [
            key for key, seen in waiting.items() if ran & _ran(entries[seen[-1]]) and key not in still_shown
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
    return bool(earlier & later) or not any(map(diagnosis_in, entries[one:other]))


def _reported(entries: list[Entry]) -> Iterator[Episode]:
    """The user said that something is wrong, perhaps several times, and then stopped saying so."""
    turns = [place for place, entry in enumerate(entries) if entry.kind in ("user", "restart")]
    number = 0
    while number < len(turns):
        first = entries[turns[number]]
        seen = [turns[number]]
        number += 1
        if first.kind != "user" or not wording.complains(first.text):
            continue
        while number < len(turns):
            turn = entries[turns[number]]
            if turn.kind == "user" and is_repeat(entries[seen[-1]].text, turn.text):
                seen.append(turns[number])
            elif not (_says_go_on(turn) and not actions.changes_in(entries[seen[-1] : turns[number]])):
                break
            number += 1
        end = turns[number] if number < len(turns) else len(entries)
        last_try = entries[seen[-1] + 1 : end]
        reply = entries[end] if end < len(entries) else None
        if len(last_try) <= LONGEST and not (
            reply and (wording.persists(reply.text) or _was_cut_short(last_try))
        ):
            proof = reply if reply and wording.confirms(reply.text) else _last_pass(last_try)
            failures = [entries[at] for at in seen]
            error = next(filter(None, (main_error(failure.text) for failure in failures)), "")
            yield Episode(error, symptom_of(first.text), failures, entries[seen[0] : end], last_try, proof)


def is_repeat(earlier: str, later: str, extra_words: list[str] | None = None) -> bool:
    """Whether `later` complains of what `earlier` did."""
    if not wording.complains(later, extra_words):
        return False
    one, other = main_error(earlier), main_error(later)
    if one and other:
        return signature(one) == signature(other)
    subject, new = (set(wording.subject_terms(symptom_of(text))) for text in (earlier, later))
    shared = len(subject & new)
    if wording.persists(later):
        return not new or shared >= min(2, len(new), len(subject)) > 0 or shared * 2 >= len(new)
    return shared >= max(1, 0.6 * max(len(subject), len(new))) or (shared >= 2 and shared >= 0.7 * len(new))


def symptom_of(text: str) -> str:
    """The user's own words for what is wrong, without what they pasted."""
    opening = sentences(text.strip().partition("\nTraceback")[0].partition("\n\n")[0][:600])[:3]
    said = [sentence for sentence in opening if not main_error(sentence)]
    return one_line(" ".join(said), 220).rstrip(":：")


def _says_go_on(entry: Entry) -> bool:
    return entry.kind == "user" and len(entry.text) <= 40 and not wording.confirms(entry.text)


def _was_cut_short(entries: list[Entry]) -> bool:
    return any(entry.kind == "interruption" for entry in entries[-2:])


def _last_pass(entries: list[Entry]) -> Entry | None:
    """The last check after the last change, if it passed."""
    changes = actions.changes_in(entries)
    checks = [e for e in entries if changes and e.line >= changes[-1].line and _ran(e) - {"git", "gh"}]
    checks = [check for check in checks if not all(name.startswith(("git ", "gh ")) for name in _ran(check))]
    return checks[-1] if checks and not (checks[-1].failed or shows_failure(checks[-1].text)) else None


def _ran(entry: Entry) -> set[str]:
    is_run = entry.kind == "result" and entry.call and entry.call.action == "run"
    if (
        not (is_run and entry.call)
        or "running in background" in entry.text[:80]
        or "Process running" in entry.text[:200]
    ):
        return set()
    return actions.programs(entry.call.target)
