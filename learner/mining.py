"""Mining one transcript: read what is new, save what is worth keeping, then move the cursor."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from coachkit.phrases import Lang, say
from learner.config import LearningConfig, RepeatConfig, project_path
from learner.cursors import Cursor, mining, private_state_file
from learner.extraction.candidate import Candidate, Source
from learner.extraction.interviews import InterviewLessons
from learner.extraction.repeats import Issue, Repeats
from learner.extraction.selection import select
from learner.extraction.sessions import SessionLessons
from learner.repeated_issues import write_skills
from learner.summary import Summary
from learner.transcripts.lines import Position
from learner.transcripts.reader import EMPTY, START, Reader

_LONGEST_REREAD = 8_000_000  # bytes


@dataclass(frozen=True)
class Miner:
    root: Path
    lang: Lang
    config: LearningConfig
    repeat_config: RepeatConfig
    again: bool = False  # read from the start, whatever the cursor says
    rewrite: Callable[[list[Candidate]], None] | None = None  # a model's better wording
    approve: Callable[[Candidate], bool] | None = None  # asks the user

    def mine(self, path: Path, summary: Summary) -> None:
        reader = Reader(path)
        if reader.format == EMPTY:
            return
        source = Source(path.resolve(), reader.format, reader.fingerprint, self.root)
        with mining(source.transcript):
            cursor = Cursor(self._state_file(reader), reader, self.root)
            summary.warnings += cursor.warnings
            if cursor.is_at_end and not self.again:
                summary.unchanged.append(path)
                return
            mined_to, start = (0, START) if self.again else (cursor.last_line, cursor.resume)
            read = self._read_interview if reader.format == "interview" else self._read_session
            candidates, issues, resume = read(reader, start, mined_to, summary)
            summary.warnings += reader.warnings
            self._keep(candidates, source, summary)
            made = write_skills(issues, source, self.repeat_config, summary)
            if not summary.dry_run:
                cursor.advance(resume, made)

    def _state_file(self, reader: Reader) -> Path:
        if reader.format == "interview" or not os.access(self.root, os.W_OK):
            return private_state_file(self.root)
        return project_path(self.root, self.repeat_config.state_file)

    def _read_interview(
        self, reader: Reader, start: Position, mined_to: int, summary: Summary
    ) -> tuple[list[Candidate], list[Issue], Position]:
        lessons = InterviewLessons(self.lang, self.config)
        for entry in reader.entries(start, warn_after=mined_to):
            if entry.record:
                lessons.add(entry.line, entry.record)
        return [c for c in lessons.candidates().values() if c.lines[-1] > mined_to], [], START

    def _read_session(
        self, reader: Reader, start: Position, mined_to: int, summary: Summary
    ) -> tuple[list[Candidate], list[Issue], Position]:
        lessons, repeats = SessionLessons(mined_to, self.config.threshold), Repeats(self.repeat_config)
        for entry in reader.entries(start, warn_after=mined_to):
            lessons.add(entry)
            repeats.add(entry)
            summary.messages += entry.kind == "user" and entry.line > mined_to
            summary.tool_calls += entry.kind == "call" and entry.line > mined_to
        context = [entry for entry in (lessons.context_start(), repeats.earliest_open()) if entry]
        near = [entry for entry in context if reader.size - entry.offset <= _LONGEST_REREAD] or context[:1]
        resume = min((Position(e.offset, e.line - 1) for e in near), key=lambda p: p.offset, default=start)
        return lessons.finish(), [issue for issue in repeats.found if issue.last_line > mined_to], resume

    def _keep(self, candidates: list[Candidate], source: Source, summary: Summary) -> None:
        if self.rewrite and source.format != "interview":
            self.rewrite(candidates)
        kept, skipped = select(candidates, self.config)
        approved = []
        for candidate in kept:
            if not self.approve or self.approve(candidate):
                approved.append(candidate)
            else:
                skipped.append((candidate, say("learner.skip_not_accepted")))
        summary.save(approved, source)
        for candidate, reason in skipped:
            summary.skip(candidate, source, reason)
