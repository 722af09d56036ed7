"""Saving candidates, and telling what came of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from coachkit.phrases import Phrase, join, say
from coachkit.redaction import redact
from coachkit.text import one_line
from learner.extraction.candidate import Candidate, Source
from learner.labels import type_label
from learner.store.files import project_names
from learner.store.store import changing, reading, store_folder

_SKIPPED_SHOWN = 8


@dataclass(frozen=True)
class Outcome:
    type: str
    title: str
    quality: float
    factors: dict[str, float]
    lines: list[int]
    transcript: Path
    file: Path | None = None
    reason: Phrase | None = None


@dataclass
class Summary:
    created: list[Outcome] = field(default_factory=list)
    updated: list[Outcome] = field(default_factory=list)
    skipped: list[Outcome] = field(default_factory=list)
    skills: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)  # transcripts with nothing new
    warnings: list[Phrase] = field(default_factory=list)
    messages: int = 0
    tool_calls: int = 0
    total: int | None = None  # patterns in the store, if it was opened
    dry_run: bool = False

    def skip(self, candidate: Candidate, source: Source, reason: Phrase) -> None:
        self.skipped.append(_outcome(candidate, source, reason=reason))

    def save(self, candidates: Iterable[Candidate], source: Source) -> None:
        """When this returns, the candidates are on disk (unless this is a dry run)."""
        if not (candidates := list(candidates)):
            return
        projects, now = project_names(source.root), datetime.now(UTC)
        with reading() if self.dry_run else changing(self.warnings) as store:
            for candidate in candidates:
                added = store.add(candidate.to_pattern(source, now), projects, now, dry_run=self.dry_run)
                told = any(outcome.file == added.pattern.file for outcome in self.created + self.updated)
                if added.outcome == "duplicate":
                    self.skip(candidate, source, say("learner.skip_duplicate", title=added.pattern.title))
                elif added.outcome == "created":
                    self.created.append(_outcome(candidate, source, added.pattern.file))
                elif not told:
                    self.updated.append(_outcome(candidate, source, added.pattern.file))
            self.total = store.count()

    def lines(self) -> list[Phrase]:
        lines = [say("learner.summary_unchanged", path=path) for path in self.unchanged]
        if self.messages or self.tool_calls:
            lines.append(say("learner.summary_read", messages=self.messages, calls=self.tool_calls))
        parts = (("created", self.created), ("updated", self.updated), ("skipped", self.skipped))
        for name, outcomes in parts:
            lines.append(say(f"learner.summary_{name}", count=len(outcomes)))
            shown = outcomes[:_SKIPPED_SHOWN] if name == "skipped" else outcomes
            for outcome in shown:
                title, kind = one_line(outcome.title, 90), type_label(outcome.type)
                item = say("learner.summary_item", type=kind, title=title, quality=outcome.quality)
                lines.append(join([item, outcome.reason or ""], ": ", "："))
            if len(shown) < len(outcomes):
                lines.append(say("learner.summary_more", count=len(outcomes) - len(shown)))
        lines += [say("learner.summary_skill", path=path) for path in self.skills]
        if self.dry_run:
            lines.append(say("learner.summary_dry_run"))
        elif self.total is not None:
            lines.append(say("learner.summary_total", count=self.total, folder=store_folder()))
        return lines


def _outcome(
    candidate: Candidate, source: Source, file: Path | None = None, reason: Phrase | None = None
) -> Outcome:
    title, factors = one_line(redact(candidate.title)), candidate.factors.by_name()
    return Outcome(
        candidate.type, title, candidate.quality, factors, candidate.lines, source.transcript, file, reason
    )
