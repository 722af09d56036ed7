"""One study session on one repository: what the app and the command line open first."""

import threading
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from coach.changes import keeping
from coach.changes.expiry import Expired, expired
from coach.changes.lessons import LessonStore, Placed, flags, place_lessons, steering
from coach.changes.notebook import Notebook
from coach.changes.stale import latest_details, with_stale
from coach.codebase.repository import Repository
from coach.curriculum.load import load_curriculum, pin_curriculum
from coach.curriculum.model import Topic
from coach.interview.attempt import Angle, Attempt, Brief, new_attempt_id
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
from coach.progress.recommend import Mode, recommend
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
        self.notebook = Notebook(repo.root)
        self.lesson_store: LessonStore | None = None  # the user's patterns, which a view hands in
        self.save_lock = threading.RLock()  # the app saves from worker threads
        self._flags: list[Phrase] = []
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
        own = [*self._warnings, *self._flags]
        return list(dict.fromkeys([*self.repo.warnings, *self.curriculum.warnings, *own]))

    @cached_property
    def facts(self) -> "Facts":
        from coach.codebase.facts import Facts

        return Facts(self.repo)

    @cached_property
    def offline(self) -> "OfflineExaminer":
        from coach.interview.offline.examiner import OfflineExaminer

        return OfflineExaminer(self.facts)

    def progress(self) -> Progress:
        return with_stale(self.book.read(self.curriculum, self.clock().date()), self.repo, self.curriculum)

    def stale_topics(self, only: str | None = None) -> list[tuple[Topic, list[Expired]]]:
        """Each with what has changed under it."""
        progress = self.progress()
        latest = latest_details(progress)
        return [
            (topic, expired(self.repo, self.notebook, topic, latest[topic.id]))
            for topic in self.curriculum.topics
            if progress.topic(topic.id).stale and only in (None, topic.id)
        ]

    def lessons(self) -> list[Placed]:
        """The user's patterns for this project, each with where its code is now."""
        try:
            lessons = self.lesson_store.lessons() if self.lesson_store else []
        except UserError as error:
            self._warnings.append(error.phrase)
            return []
        placed = place_lessons(self.repo, self.curriculum, lessons, self.notebook) if lessons else []
        self._flags = flags(placed)
        return placed

    def recommend(self, domain: str | None = None, mode: Mode = "any") -> Recommendation | None:
        try:
            plan = load_plan(self.repo.root)
        except UserError as error:
            self._warnings.append(error.phrase)
            plan = None
        progress, today, steer = self.progress(), self.clock().date(), steering(self.lessons())
        return recommend(progress, self.curriculum, today, domain=domain, mode=mode, plan=plan, steer=steer)

    def next_topic_id(self) -> str:
        """The recommended one, or the first while the progress file needs mending."""
        try:
            pick = self.recommend()
        except UserError:  # `begin` will tell of it
            pick = None
        return pick.topic if pick else self.curriculum.topics[0].id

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
        topic, progress = self.curriculum.topic(topic_id), self._progress_if_readable()
        brief = brief_for(topic, progress, self.lang, seed, angle)
        last = latest_details(progress).get(topic.id) if progress else None
        lessons = [placed for placed in self.lessons() if placed.is_due and placed.topic == topic.id]
        if last or lessons:
            from coach.changes.review import plan_review

            brief = replace(
                brief, planned=plan_review(self.facts, self.journal, self.notebook, brief, last, lessons)
            )
        return self.start(brief)

    def brief(self, topic: Topic) -> Brief:
        return brief_for(topic, self._progress_if_readable(), self.lang, 0, None)

    def start(self, brief: Brief) -> Interview:
        return self.resume(Attempt(new_attempt_id(), self.clock(), brief))

    def _progress_if_readable(self) -> Progress | None:
        try:
            return self.progress()
        except UserError as error:  # a file that needs mending must not stop anyone from studying
            self._warnings.append(error.phrase)
            return None

    def suspended(self) -> list[Attempt]:
        """Attempts to take up, the newest first. One that ended but was never saved is saved now."""
        with self.save_lock:
            if self.saving:
                self._warnings += self.book.settle(self.curriculum).warnings
            attempts, warnings = self.journal.unfinished()
            self._warnings += warnings
            for attempt in attempts:
                if attempt.ended and attempt.judged:
                    self.save(attempt)
        return [attempt for attempt in attempts if not attempt.ended]

    def resume(self, attempt: Attempt) -> Interview:
        attempt.brief = replace(attempt.brief, lang=self.lang)
        examiner = self.examiner or self.offline
        return Interview(attempt, self.repo, self.journal, examiner, self.offline, self._try_to_save)

    def _try_to_save(self, attempt: Attempt) -> Saved | None:
        try:
            return self.save(attempt)
        except UserError as error:
            return Saved(self.book.file, waiting=True, warnings=[error.phrase], failed=True)

    def save(self, attempt: Attempt) -> Saved | None:
        """Record an evaluated attempt. A second call amends the same row."""
        with self.save_lock:
            return self._save(attempt)

    def _save(self, attempt: Attempt) -> Saved | None:
        report = self._reports[attempt.id] = Report.of(attempt)
        if not self.saving:
            return None
        attempt.finished = attempt.finished or self.clock()
        saved = None
        if keeping.counts_for_its_topic(report) and not attempt.brief.practice:
            commit = self.repo.git.head() if self.repo.git else None
            pin_curriculum(self.repo, self.curriculum, self.book.file)
            progress = self._progress_if_readable() if report.carries_over else None
            history = progress.history if progress else ()
            finished = finished_attempt(report, commit, keeping.cited_by(report), history)
            saved = self.book.record(finished, self.curriculum, self.lang)
            keeping.keep_cited_files(self.notebook, self.repo, report)
        if attempt.brief.catch_up:
            keeping.note_catch_up(self.notebook, attempt)
        if self.lesson_store:
            self._warnings += keeping.record_lessons(self.notebook, self.lesson_store, report)
        self.journal.close(attempt)
        return saved

    @property
    def reports(self) -> list[Report]:
        """This study session's, the best first."""
        return sorted(self._reports.values(), key=lambda report: -report.overall)
