"""The side panel's engine: it follows an interview's transcript while that is being written."""

import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from coachkit.errors import UserError
from coachkit.phrases import Lang, Phrase, say
from learner.config import LearningConfig, load_learning_config
from learner.cursors import Cursor, mining, private_state_file
from learner.extraction.candidate import Candidate, Source
from learner.extraction.interviews import InterviewLessons
from learner.extraction.selection import reason_to_skip
from learner.extraction.signals import Signal, Signals
from learner.summary import Summary
from learner.transcripts.reader import EMPTY, START, Reader

State = Literal["pending", "accepted", "dismissed", "saved"]


@dataclass(frozen=True)
class Card:
    """A candidate as the panel shows it."""

    key: str
    type: str
    title: str
    text: str
    quality: float
    factors: dict[str, float]
    over_threshold: bool
    state: State


@dataclass(frozen=True)
class PanelState:
    signals: list[Signal] = field(default_factory=list)
    candidates: list[Card] = field(default_factory=list)
    warnings: list[Phrase] = field(default_factory=list)
    saved: Summary | None = None  # set when this poll met a request to save


class LiveLearner:
    """Safe to call from several threads."""

    def __init__(self, transcript: Path, root: Path, lang: Lang) -> None:
        self._path, self._root = transcript, root.resolve()
        self._lock = threading.RLock()
        self._warnings: list[Phrase] = []
        try:
            self._config = load_learning_config()
        except UserError as error:  # a typing slip in a settings file must not cost the panel
            self._config = LearningConfig()
            self._warnings.append(error.phrase)
        self.interactive = self._config.interactive
        self.wants_summary = self._config.summary
        self._reader: Reader | None = None
        self._last_line = 0
        self._signals = Signals()
        self._lessons = InterviewLessons(lang, self._config)
        self._candidates: dict[str, Candidate] = {}
        self._states: dict[str, State] = {}
        self._edits: dict[str, dict[str, str]] = {}
        self._summary = Summary()

    def poll(self) -> PanelState:
        """Read what was appended."""
        with self._lock:
            saved = self._save(asked=True) if self._catch_up() else None
            warnings = self._warnings + (self._reader.warnings if self._reader else [])
            return PanelState(list(self._signals.found), self._cards(), warnings, saved)

    def accept(self, key: str) -> None:
        """Keep this one, even if it is under the threshold."""
        self._decide(key, "accepted")

    def dismiss(self, key: str) -> None:
        self._decide(key, "dismissed")

    def edit(self, key: str, title: str | None = None, text: str | None = None) -> None:
        """What someone took the trouble to edit counts as accepted."""
        with self._lock:
            changes = {name: value.strip() for name, value in (("title", title), ("text", text)) if value}
            self._edits[key] = self._edits.get(key, {}) | changes
            self._rebuild()
            self._decide(key, "accepted")

    def undecided(self) -> list[Card]:
        """With `interactive`, these are saved only if the user accepts them."""
        with self._lock:
            self._catch_up()
            return [card for card in self._cards() if card.over_threshold and card.state == "pending"]

    def finish(self) -> Summary:
        """Save, and tell of everything that this study session saved. After an error it can be repeated."""
        with self._lock:
            last = self._save(asked=self._catch_up())
            if self._reader:
                with mining(self._path):
                    Cursor(private_state_file(self._root), self._reader, self._root).advance(START, [])
            self._summary.skipped = last.skipped
            return self._summary

    def _catch_up(self) -> bool:
        """Whether the new lines ask us to save."""
        if not self._reader:
            if not self._path.exists() or (reader := Reader(self._path)).format == EMPTY:
                return False
            self._reader = reader
        before, evaluated = len(self._signals.found), False
        for entry in self._reader.entries(self._reader.position):
            if entry.record and entry.line > self._last_line:
                self._last_line = entry.line
                self._signals.add(entry.record)
                self._lessons.add(entry.line, entry.record)
                evaluated |= entry.record.kind == "evaluation"
        if evaluated:
            self._rebuild()
        return any(signal.kind == "save" for signal in self._signals.found[before:])

    def _rebuild(self) -> None:
        saved = {key: old for key, old in self._candidates.items() if self._states.get(key) == "saved"}
        self._candidates = self._lessons.candidates() | saved
        for key, edit in self._edits.items():
            if (candidate := self._candidates.get(key)) and key not in saved:
                candidate.title, candidate.edited = edit.get("title") or candidate.title, True
                if edit.get("text"):
                    candidate.view().set_fix(edit["text"])

    def _cards(self) -> list[Card]:
        return [
            Card(
                key,
                candidate.type,
                candidate.title,
                candidate.view().fix,
                candidate.quality,
                candidate.factors.by_name(),
                over_threshold=reason_to_skip(candidate, self._config) is None,
                state=self._states.get(key, "pending"),
            )
            for key, candidate in self._candidates.items()
        ]

    def _decide(self, key: str, state: State) -> None:
        with self._lock:
            if self._states.get(key) != "saved":
                self._states[key] = state

    def _save(self, asked: bool) -> Summary:
        summary = Summary()
        if not self._reader:
            return summary
        source = Source(self._path, self._reader.format, self._reader.fingerprint, self._root)
        cap = self._config.max_patterns_per_session
        room = cap - sum(state in ("saved", "accepted") for state in self._states.values())
        chosen = {}
        for key, candidate in sorted(self._candidates.items(), key=lambda item: -item[1].quality):
            state, reason = self._states.get(key, "pending"), None
            if state == "dismissed":
                reason = say("learner.skip_dismissed")
            elif state == "pending" and not (reason := reason_to_skip(candidate, self._config)):
                if self.interactive and not asked:
                    reason = say("learner.skip_not_accepted")
                elif (room := room - 1) < 0:
                    reason = say("learner.skip_cap", cap=cap)
            if reason:
                summary.skip(candidate, source, reason)
            elif state != "saved":
                chosen[key] = candidate
        summary.save(chosen.values(), source)
        self._states |= dict.fromkeys(chosen, "saved")
        self._summary.created += summary.created
        self._summary.updated += summary.updated
        self._summary.warnings += summary.warnings
        self._summary.total = summary.total or self._summary.total
        return summary
