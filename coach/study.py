"""One study session on one repository: the only door that the app and the command line use."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from coach.codebase.repository import Repository
from coach.curriculum.load import load_curriculum, pin_curriculum
from coach.interview.attempt import Angle, Attempt
from coach.interview.briefing import brief_for, finished_attempt
from coach.interview.examiner import Examiner
from coach.interview.journal import Journal
from coach.interview.machine import Interview
from coach.interview.report import Report
from coach.progress.book import ProgressBook
from coach.progress.location import find_progress_file
from coach.progress.model import Progress, Recommendation, Saved
from coach.progress.plan import Timetable, lay_out, make_plan
from coach.progress.plan_store import clear_plan, load_plan, save_plan
from coach.progress.recommend import recommend
from coach.progress.repair import Repair, repair
from coachkit.errors import UserError
from coachkit.phrases import Lang, Phrase
from coachkit.settings import Settings, choose_language

if TYPE_CHECKING:
    from coach.codebase.facts import Facts
    from coach.interview.offline.examiner import OfflineExaminer

Clock = Callable[[], datetime]


def local_time() -> datetime:
    return datetime.now().astimezone()


@dataclass(frozen=True)
class SessionSummary:
    reports: tuple[Report, ...]  # the best first
    average: float | None
    progress: Progress
    suggestion: Recommendation | None


class Study:
    def __init__(self, repo: Repository, settings: Settings, *, saving: bool, clock: Clock) -> None:
        self.repo = repo
        self.settings = settings
        self.saving = saving
        self.clock = clock
        self.book = ProgressBook(find_progress_file(repo.root, settings), repo.root)
        self.curriculum = load_curriculum(repo, self.book.source_file, settings.scope)
        self.lang: Lang = choose_language(settings, self.book.language())
        self.journal = Journal(repo.root, saving=saving)
        self.examiner: Examiner | None = None  # a model-backed one, once the user has agreed to it
        self._warnings: list[Phrase] = []
        self._reports: dict[str, Report] = {}

    @classmethod
    def open(
        cls,
        root: Path,
        settings: Settings,
        on_step: Callable[[Phrase], None] = lambda step: None,
        *,
        saving: bool = True,
        clock: Clock = local_time,
    ) -> "Study":
        return cls(Repository.open(root, on_step), settings, saving=saving, clock=clock)

    @property
    def warnings(self) -> list[Phrase]:
        return list(dict.fromkeys([*self.repo.warnings, *self.curriculum.warnings, *self._warnings]))

    @cached_property
    def facts(self) -> "Facts":
        from coach.codebase.facts import Facts

        return Facts(self.repo)

    @cached_property
    def offline(self) -> "OfflineExaminer":
        from coach.interview.offline.examiner import OfflineExaminer

        return OfflineExaminer(self.facts)

    def progress(self) -> Progress:
        return self.book.read(self.curriculum, self.clock().date())

    def recommend(
        self, domain: str | None = None, mode: Literal["any", "learn", "review"] = "any"
    ) -> Recommendation | None:
        try:
            plan = load_plan(self.repo.root)
        except UserError as error:
            self._warnings.append(error.phrase)
            plan = None
        today = self.clock().date()
        return recommend(self.progress(), self.curriculum, today, domain=domain, mode=mode, plan=plan)

    def timetable(self) -> Timetable | None:
        """The days of the stored plan, laid out from today."""
        plan = load_plan(self.repo.root)
        return lay_out(plan, self.progress(), self.curriculum, self.clock().date()) if plan else None

    def set_plan(self, interview: date | None, minutes: int = 0) -> None:
        """`None` drops the plan."""
        if interview is None:
            clear_plan(self.repo.root)
        else:
            save_plan(self.repo.root, make_plan(interview, minutes, self.clock().date()))

    def repair(self) -> Repair:
        """What a `RefusedFile` offers: keep both sides of a conflict, or start a file beside another."""
        return repair(self.book, self.curriculum, self.clock().date(), self.lang)

    def begin(self, topic_id: str, angle: Angle | None = None, seed: int = 0) -> Interview:
        """A new attempt. Its first `proceed` asks the question."""
        topic = self.curriculum.topic(topic_id)
        try:
            progress = self.progress()
        except UserError as error:  # a file that needs mending must not stop anyone from studying
            self._warnings.append(error.phrase)
            progress = None
        brief = brief_for(topic, progress, self.lang, seed, angle)
        return self.resume(Attempt(os.urandom(8).hex(), self.clock(), brief))

    def suspended(self) -> list[Attempt]:
        """Attempts to take up, the newest first. One that ended but was never saved is saved now."""
        if self.saving:
            self._warnings += self.book.settle(self.curriculum).warnings
        if self.saving:
            self.book.settle(self.curriculum)
        attempts, warnings = self.journal.unfinished()
        self._warnings += warnings
        for attempt in attempts:
            if attempt.ended and attempt.judged:
                self.save(attempt)
        return [attempt for attempt in attempts if not attempt.ended]

    def resume(self, attempt: Attempt) -> Interview:
        attempt.brief = replace(attempt.brief, lang=self.lang)
        return Interview(attempt, self.repo, self.journal, self.examiner or self.offline, self.offline)

    def save(self, attempt: Attempt) -> Saved | None:
        """Record an evaluated attempt. Call it again after a self-mark: the same row is amended."""
        report = self._reports[attempt.id] = Report.of(attempt)
        if not self.saving:
            return None
        attempt.finished = attempt.finished or self.clock()
        commit = self.repo.git.head() if self.repo.git else None
        pin_curriculum(self.repo, self.curriculum, self.book.file)
        saved = self.book.record(finished_attempt(report, commit, ()), self.curriculum, self.lang)
        self.journal.close(attempt)
        return saved

    @property
    def reports(self) -> list[Report]:
        """This study session's, the best first."""
        return sorted(self._reports.values(), key=lambda report: -report.overall)

    def summary(self) -> SessionSummary:
        reports = self.reports
        average = sum(report.overall for report in reports) / len(reports) if reports else None
        return SessionSummary(tuple(reports), average, self.progress(), self.recommend())
