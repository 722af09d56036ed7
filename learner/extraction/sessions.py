"""Finding the candidates in a coding assistant's transcript, a window of entries at a time."""

from collections.abc import Iterator
from dataclasses import replace

from coachkit.phrases import say
from coachkit.redaction import redact
from learner.extraction.asides import asides
from learner.extraction.candidate import Candidate
from learner.extraction.commits import commits
from learner.extraction.corrections import corrections
from learner.extraction.doubts import doubt_about
from learner.extraction.episodes import LONGEST, episodes
from learner.extraction.lessons import lesson_of
from learner.extraction.notes import notes
from learner.extraction.outside import Tools
from learner.extraction.resolutions import candidate_of
from learner.extraction.selection import missing_field
from learner.extraction.techniques import technique
from learner.extraction.tellings import tells_the_same
from learner.extraction.written import commented
from learner.transcripts.entry import Entry, clipped

_WINDOW = 2500  # entries
_WINDOW_TEXT = 6_000_000  # or characters, whichever comes first
_LOOK_AHEAD = 100  # entries that must follow a lesson before we trust how it ended
_KEPT = 200  # the best candidates of one run


class SessionLessons:
    """Give it every entry in order. Memory stays flat, whatever the size of the transcript."""

    def __init__(self, mined_to: int, threshold: float) -> None:
        self._threshold = threshold
        self._mined_to = mined_to
        self._window: list[Entry] = []
        self._text = 0
        self._found: list[Candidate] = []

    def add(self, entry: Entry) -> None:
        self._window.append(entry)
        self._text += len(entry.text) + (len(entry.call.before + entry.call.after) if entry.call else 0)
        if len(self._window) >= _WINDOW or (self._text >= _WINDOW_TEXT and len(self._window) > 2 * LONGEST):
            self._mine(self._window[-_LOOK_AHEAD].line)
            self._window, self._text = self._window[-(LONGEST + _LOOK_AHEAD) :], 0

    def finish(self) -> list[Candidate]:
        if self._window:
            self._mine(self._window[-1].line)
        return self._found

    def context_start(self) -> Entry | None:
        """Where a later run should begin, to see an episode that is still open."""
        return self._window[-LONGEST:][0] if self._window else None

    def _mine(self, up_to: int) -> None:
        entries = self._window
        fresh = [found for found in _candidates(entries) if self._mined_to < found.lines[-1] <= up_to]
        kept: list[Candidate] = []
        for candidate in sorted(fresh, key=self._rank):
            if not any(tells_the_same(candidate, other) for other in kept):
                candidate.evidence = _evidence(candidate, entries)
                kept.append(candidate)
        self._found = sorted(self._found + kept, key=self._rank)[:_KEPT]
        self._mined_to = max(self._mined_to, up_to)

    def _rank(self, candidate: Candidate) -> tuple[bool, bool, bool, float, int]:
        """The best telling of a lesson has an error to know it by, or else was put in writing."""
        is_weak = bool(candidate.excluded or missing_field(candidate)) or candidate.quality < self._threshold
        has_no_error = candidate.type != "error_resolution"
        return is_weak, has_no_error, not candidate.is_written, -candidate.quality, -candidate.lines[-1]


def _candidates(entries: list[Entry]) -> Iterator[Candidate]:
    tools = Tools(entries)
    refuted = (say("learner.skip_taken_back"), say("learner.skip_fell_short"))
    for episode in (*episodes(entries), *asides(entries, tools), *commits(entries, tools)):
        lesson = lesson_of(episode, entries, tools)
        doubt = doubt_about(lesson, entries) if lesson else None
        if lesson:
            yield replace(candidate_of(lesson), excluded=doubt)
        if doubt not in refuted and (method := technique(episode)):
            yield method
    yield from notes(entries, tools)
    yield from commented(entries, tools)
    yield from corrections(entries, tools)


def _evidence(candidate: Candidate, entries: list[Entry]) -> dict[int, str]:
    """The supporting entries, and the last of what was said between them."""
    first, last = candidate.lines[0], candidate.lines[-1]
    said = [e.line for e in entries if first <= e.line <= last + 2 and e.kind in ("user", "assistant")]
    wanted = {first, *candidate.lines[-10:], *said[-6:]}
    evidence: dict[int, str] = {}
    for entry in (entry for entry in entries if entry.line in wanted):
        call = entry.call if entry.kind == "call" else None
        change = f"\n- {call.before}\n+ {call.after}" if call and call.action == "edit" else ""
        text = f"{evidence.get(entry.line, '')}\n{entry.role}: {entry.text}{change}"
        evidence[entry.line] = clipped(redact(text.strip()), 1500)
    return evidence
