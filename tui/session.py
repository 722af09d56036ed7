"""One sitting in the app. Everything here blocks, so screens call it through `in_thread`."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, cast

from coach.codebase.overview import Overview, overview_of
from coach.interview.attempt import Attempt
from coach.interview.events import Event
from coach.interview.machine import Interview
from coach.progress.markdown.refusal import RefusedFile
from coach.progress.model import Progress, Recommendation
from coach.progress.recommend import Mode, recommend
from coach.study import Study
from coachkit.crashes import log_crash
from coachkit.errors import UserError
from coachkit.phrases import Phrase, say
from coachkit.settings import Settings
from tui.drafts import Drafts
from tui.learning import Learning
from tui.lessons import with_lessons

if TYPE_CHECKING:
    from coach.interview.model.examiner import ModelExaminer

_FRESH_SECONDS = 10  # so soon after discovery, the files need no second look


@dataclass(frozen=True)
class Standing:
    """Where the learner stands now."""

    today: date
    progress: Progress  # blank while the file cannot be read
    recommendation: Recommendation | None
    refusal: UserError | None = None
    warnings: list[Phrase] = field(default_factory=list)
    suspended: list[Attempt] = field(default_factory=list)  # the newest first

    @property
    def can_repair(self) -> bool:
        return isinstance(self.refusal, RefusedFile) and self.refusal.can_repair


class Session:
    def __init__(self, study: Study, overview: Overview) -> None:
        self.study = study
        self.overview = overview
        self.drafts = Drafts(study.journal)
        self.learning = Learning(study.journal.transcript.path, study.repo.root, study.lang)
        self._opened = time.monotonic()
        self._stepping = threading.Lock()
        self._seen = self._file_stamp()

    @classmethod
    def open(cls, root: Path, settings: Settings, on_step: Callable[[Phrase], None]) -> "Session":
        study = with_lessons(Study.open(root, settings, on_step))
        return cls(study, overview_of(study.repo, on_step))

    @property
    def model(self) -> "ModelExaminer | None":
        return cast("ModelExaminer | None", self.study.examiner)

    def standing(self) -> Standing:
        study = self.study
        self._seen = self._file_stamp()
        with contextlib.suppress(UserError):
            self.drafts.flush()
        refusal, suspended = None, self._suspended()
        try:
            progress = study.progress()
        except UserError as error:
            progress, refusal = study.book.blank(study.curriculum), error
        told = [refusal.phrase] if refusal else []
        warnings = [warning for warning in (*progress.warnings, *study.warnings) if warning not in told]
        return Standing(study.clock().date(), progress, self.recommend(), refusal, warnings, suspended)

    def has_changed(self) -> bool:
        """Whether an editor or `git pull` has touched the progress file, or the day has turned."""
        return self._file_stamp() != self._seen

    def recommend(self, domain: str | None = None, mode: Mode = "any") -> Recommendation | None:
        try:
            return self.study.recommend(domain, mode)
        except UserError:  # a file that needs mending must not stop anyone from studying
            curriculum, today = self.study.curriculum, self.study.clock().date()
            return recommend(self.study.book.blank(curriculum), curriculum, today, domain=domain, mode=mode)

    def begin(self, topic_id: str) -> Interview:
        """A topic that was left in mid-question goes on where it stopped."""
        with self._turn():
            if time.monotonic() - self._opened > _FRESH_SECONDS:
                self.study.repo.refresh()
            waiting = [attempt for attempt in self._suspended() if attempt.brief.topic.id == topic_id]
            return self.study.resume(waiting[0]) if waiting else self.study.begin(topic_id)

    def resume(self, attempt: Attempt) -> Interview:
        with self._turn():
            newest = next((kept for kept in self._suspended() if kept.id == attempt.id), attempt)
            return self.study.resume(newest)

    def discard(self, attempt: Attempt) -> None:
        with self._turn():
            self.study.journal.close(attempt)

    def step(self, action: Callable[[], list[Event]]) -> list[Event]:
        with self._turn():
            try:
                return action()
            except UserError:
                raise
            except Exception as error:  # the attempt is on disk, so one odd file need not end the sitting
                raise UserError(
                    say("cli.crashed", error=type(error).__name__, log=log_crash(error))
                ) from error

    def shown_path(self, path: Path) -> str:
        root = self.study.repo.root
        return path.relative_to(root).as_posix() if path.is_relative_to(root) else str(path)

    def close(self) -> list[Phrase]:
        """End the sitting, however the app ended. Returns what is left to tell."""
        told = []
        try:
            self.drafts.flush()
        except UserError as error:
            told.append(error.phrase)
        if any(attempt.rounds and not attempt.ended for attempt in self.study.journal.unfinished()[0]):
            told.append(say("app.left_open"))
        with self.study.save_lock:  # a save under way finishes first
            summary = self.learning.finish()
        if summary and (summary.created or summary.updated):
            told += [*summary.lines(), *summary.warnings]
        return [*told, self.learning.failure] if self.learning.failure else told

    @contextlib.contextmanager
    def _turn(self) -> Iterator[None]:
        """One thing at a time: a step that was left running must end before its attempt is read again."""
        with self._stepping:
            with contextlib.suppress(UserError):  # the work that follows meets the same fault, and reports it
                self.drafts.flush()
            yield

    def _suspended(self) -> list[Attempt]:
        try:
            attempts = self.study.suspended()
        except UserError:  # a finished one still cannot be saved
            attempts = self.study.journal.unfinished()[0]
        return [attempt for attempt in attempts if attempt.rounds and not attempt.ended]

    def _file_stamp(self) -> tuple[object, ...]:
        try:
            status = self.study.book.source_file.stat()
        except OSError:
            return (self.study.clock().date(),)
        return self.study.clock().date(), status.st_mtime_ns, status.st_size
