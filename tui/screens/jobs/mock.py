"""The way into a mock interview, and its one report."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical

from coach.interview.report import Report
from coach.jobs.mock.report import MockReport, as_probed
from coach.jobs.mock.sitting import USUAL_MINUTES, Sitting, store_of
from coach.jobs.mock.store import Mock
from coachkit.phrases import say
from tui.background import in_thread
from tui.screens.base.study_page import StudyPage
from tui.screens.report import ReportScreen
from tui.styled import bold, joined, muted, styled
from tui.widgets.listing import Listing, Row
from tui.widgets.marks import colour_of
from tui.widgets.text import Words

_LENGTHS = (15, USUAL_MINUTES, 45, 60)


class MockScreen(StudyPage):
    AUTO_FOCUS = "OptionList"
    _suspended: Mock | None = None
    _last: Mock | None = None

    def body(self) -> ComposeResult:
        self.place = say("menu.mock")
        with Vertical(id="column", classes="jobs"):
            yield from (Words(say("mock.about"), id="heading"), Listing())

    def on_mount(self) -> None:
        self.query_one(Listing).show(self._starts(), at=str(USUAL_MINUTES))

    def progress_changed(self) -> None:
        self.do(self._look, "look")

    @on(Listing.Chosen)
    def _chosen(self, event: Listing.Chosen) -> None:
        from tui.screens.jobs.mock_sitting import MockSittingScreen  # which imports this module

        study, suspended = self.session.study, self._suspended
        if event.id == "last" and self._last:
            self.app.push_screen(MockReportScreen(MockReport(self._last)))
        elif suspended:
            self.app.go(MockSittingScreen(lambda: Sitting(study, suspended), hand_in=event.id == "hand_in"))
        else:
            self.app.go(MockSittingScreen(lambda: Sitting.begin(study, int(event.id))))

    def _starts(self) -> list[Row]:
        return [Row(str(minutes), [say("mock.start", minutes=minutes)]) for minutes in _LENGTHS]

    async def _look(self) -> None:
        store = store_of(self.session.study)
        self._suspended, self._last = await in_thread(lambda: (store.unfinished(), store.last_finished()))
        rows = self._starts()
        if self._suspended:
            rows = [Row(name, [say(f"mock.{name}")]) for name in ("go_on", "hand_in")]
        self.query_one(Listing).show(
            [*rows, *([Row("last", [say("mock.last_report")])] if self._last else [])]
        )


class MockReportScreen(StudyPage):
    AUTO_FOCUS = "OptionList"

    def __init__(self, report: MockReport, *, fresh: bool = False) -> None:
        """In a `fresh` one, points can still be marked and appealed."""
        super().__init__()
        self.place = say("mock.title")
        self._report, self._fresh = report, fresh

    def body(self) -> ComposeResult:
        with Vertical(id="column", classes="jobs"):
            yield from (
                Words(id="heading"),
                Listing(tall=True),
                Words(muted(say("mock.open_part")), id="foot"),
            )

    def progress_changed(self) -> None:
        first, *rest = self._report.summary()
        self.query_one("#heading", Words).show(joined("\n", [bold(first), *rest, *self._report.warnings]))
        rows = [
            Row(str(n), [styled(f"{p.score:g}/10", style=colour_of(p.score)), p.title], muted(p.standing))
            for n, p in enumerate(self._report.parts)
        ]
        self.query_one(Listing).show(rows)
        if self._fresh:  # a mark may have changed it
            self.do(lambda: in_thread(store_of(self.session.study).keep, self._report.mock), "keep")

    @on(Listing.Chosen)
    def _chosen(self, event: Listing.Chosen) -> None:
        study, part = self.session.study, self._report.parts[int(event.id)]

        async def show() -> None:
            attempt = part.report.attempt
            guide = await in_thread(study.offline.guide, attempt) if attempt.brief.topic.files else None
            interview = study.resume(attempt) if self._fresh else None
            screen = MockPartScreen(part.report, guide, interview)
            screen.place = part.title
            self.app.push_screen(screen)

        self.do(show, "part")


class MockPartScreen(ReportScreen):
    def as_shown(self, report: Report) -> Report:
        return as_probed(report)
