"""The report and the study guide, and where to go from them."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, cast

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll

from coach.changes.keeping import counts_for_its_topic
from coach.interview.attempt import Verdict
from coach.interview.events import Guided, Told
from coach.interview.examiner import Guide
from coach.interview.machine import Interview
from coach.interview.report import Report
from coach.progress.model import Recommendation, self_assessed_note
from coachkit.phrases import Phrase, join, say
from tui.background import in_thread
from tui.keys import key
from tui.screens.base.dialogs import Choice, Field, Form
from tui.screens.base.examined_page import ExaminedPage
from tui.screens.code import CodeScreen
from tui.styled import Text, bold, joined, muted, styled
from tui.widgets.bars import Activity, Ends, TabBar, key_hint
from tui.widgets.conversation import round_title, shortened
from tui.widgets.marks import verdict_mark
from tui.widgets.report import Cited, FindingCard, ScoreCard, guide_parts
from tui.widgets.text import Items, Words

_MARKS: tuple[Verdict, ...] = ("hit", "partial", "missed", "wrong")
_WAYS_ON = {"learn": ("l", "keys.choose_topic"), "progress": ("p", "keys.progress"), "end": ("q", "keys.end")}


class ReportScreen(ExaminedPage):
    """Without its `interview`, it is a past attempt: to read, and not to change."""

    AUTO_FOCUS = ".pane"
    HAS_PANEL = True
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "onward", "onward"),
        key("j", "move(1)", "next_point"),
        key("k", "move(-1)", "previous_point", show=False),
        key("m", "mark", "mark"),
        key("a", "appeal", "appeal"),
        key("right,left", "switch_tab", "other_tab", priority=True),
        key("n", "next", "next_topic", show=False),
        key("l", "menu('learn')", "choose_topic", show=False),
        key("p", "menu('progress')", "progress", show=False),
        key("q", "menu('end')", "end", show=False),
        Binding("space", "page"),
    ]

    def __init__(self, report: Report, guide: Guide | None, interview: Interview | None = None) -> None:
        super().__init__()
        self.place = report.attempt.brief.topic.label
        self.interview = interview
        self._report, self._guide = self.as_shown(report), guide
        self._pleas: dict[int, str] = {}
        self._guide_is_stale = False

    def as_shown(self, report: Report) -> Report:
        return report

    def body(self) -> ComposeResult:
        with Vertical(id="column"):
            yield TabBar(report=say("reporting.tab"), guide=say("report.guide"))
            with VerticalScroll(id="report", classes="pane"):
                yield ScoreCard(self._report)
                yield from self._rubric()
            with VerticalScroll(id="guide", classes="pane"):
                yield from (
                    guide_parts(self._guide) if self._guide else [Words(muted(say("reporting.no_guide")))]
                )
            yield Activity()
            if self.interview:
                yield Ends(id="onward")

    def progress_changed(self) -> None:
        self.query_one("#notices", Items).show(*self._notices())
        if self.interview:
            pick = self.standing.recommendation
            hints = [key_hint(pressed, say(label)) for pressed, label in _WAYS_ON.values()]
            self.query_one("#onward", Ends).show(
                key_hint("n", _next_topic(pick)) if pick else "", joined("  ", hints)
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("mark", "appeal", "onward", "next", "menu") and not self.interview:
            return False
        if action in ("mark", "appeal") and self.query_one(Activity).display:
            return False
        if action == "mark":
            return self._to_mark() is not None
        if action == "appeal":
            return isinstance(self.focused, FindingCard) and self.focused.finding.judgement.verdict != "hit"
        return super().check_action(action, parameters)

    def action_switch_tab(self) -> None:
        self.query_one(TabBar).move(1)

    def action_page(self) -> None:
        self._pane.scroll_page_down(animate=False)

    def action_move(self, step: int) -> None:
        stops = [self._pane, *self._pane.query(Cited)]
        at = stops.index(self.focused) if isinstance(self.focused, Cited) else 0
        if not 0 < at + step < len(stops):
            (self._pane.scroll_home if step < 0 else self._pane.scroll_end)(animate=False)
        self.set_focus(stops[max(0, min(at + step, len(stops) - 1))])

    def action_mark(self) -> None:
        if (card := self._to_mark()) and card is not self.focused:
            self.set_focus(card)  # first the evidence, and then the mark
        elif card:
            self.do(partial(self._mark, card))

    def action_appeal(self) -> None:
        self.do(partial(self._appeal, cast(FindingCard, self.focused)))

    def action_onward(self) -> None:
        """The same ways on as the letters give, which an input method may be keeping for itself."""

        async def ask() -> None:
            pick = self.standing.recommendation
            choices: dict[str, Text] = {"next": _next_topic(pick)} if pick else {}
            choices |= {name: say(label) for name, (_, label) in _WAYS_ON.items()}
            way = await self.app.push_screen_wait(
                Choice(say("home.next"), pick.reason if pick else "", **choices)
            )
            if way == "next":
                self.action_next()
            elif way:
                self.action_menu(way)

        self.do(ask)

    def action_next(self) -> None:
        from tui.screens.interview import InterviewScreen  # which imports this module

        async def begin() -> None:
            if pick := await in_thread(self.session.recommend):
                self.app.go(InterviewScreen.on_topic(pick.topic))

        self.do(begin, "next")

    def action_menu(self, name: str) -> None:
        self.app.push_screen(self.menu_page(name))

    def action_back(self) -> None:
        if not self.cancel_model():
            super().action_back()

    @on(TabBar.Changed)
    def _tab_changed(self) -> None:
        for pane in self.query(".pane"):
            pane.display = pane is self._pane
        self.set_focus(self._pane)
        self._rewrite_guide_if_in_view()

    @on(Cited.Opened)
    def _open_code(self, event: Cited.Opened) -> None:
        citations = list(dict.fromkeys(card.citation for card in self._pane.query(Cited)))
        as_cited = {finding.point.evidence: finding.point.code for finding in self._report.findings}
        self.app.push_screen(CodeScreen(citations, citations.index(event.citation), as_cited=as_cited))

    @property
    def _pane(self) -> VerticalScroll:
        return self.query_one(f"#{self.query_one(TabBar).current}", VerticalScroll)

    def _rubric(self) -> ComposeResult:
        for round_ in self._report.attempt.judged:
            yield Words(round_title(round_), classes="heading round")
            said = (
                []
                if round_.covered
                else [(muted(say("reporting.answer"), " "), shortened(round_.answer or ""))]
            )
            yield Items((muted(say("reporting.question"), " "), round_.question.text), *said)
            for number, finding in enumerate(self._report.findings):
                if finding.round is round_:
                    yield FindingCard(finding, number)
            yield Items(
                (
                    styled(say("reporting.model_answer"), " ", style="$text-success"),
                    round_.question.model_answer,
                )
            )

    def _notices(self) -> list[tuple[Text, Text]]:
        notices: list[tuple[Text, Text]] = []
        unchecked = sum(finding.judgement.verdict == "unverified" for finding in self._report.findings)
        if unchecked and self.interview:
            notices.append(
                (styled("?", style="bold $text-primary"), bold(say("reporting.to_mark", count=unchecked)))
            )
        if saved := self.interview and self.interview.saved:
            notices += [(styled("!", style="bold $text-error"), warning) for warning in saved.warnings]
            if not saved.waiting:
                notices.append(
                    (muted("✓"), muted(say("reporting.saved", file=self.session.shown_path(saved.file))))
                )
        if not counts_for_its_topic(self._report):
            notices.append((muted("·"), muted(say("changes.scores_kept"))))
        if self.interview and (model := self.session.model):
            notices.append((muted("·"), muted(model.tokens())))
        return notices

    def _to_mark(self) -> FindingCard | None:
        """The point in focus if it can be marked, or else the first that waits for a mark."""
        if isinstance(self.focused, FindingCard) and self.focused.finding.judgement.markable:
            return self.focused
        cards = self._pane.query(FindingCard)
        return next((card for card in cards if card.finding.judgement.verdict == "unverified"), None)

    async def _mark(self, card: FindingCard) -> None:
        said = styled(muted(say("reporting.you_said")), "\n", shortened(card.finding.round.answer or ""))
        choices = {verdict: verdict_mark(verdict) for verdict in _MARKS}
        message = joined("\n\n", [card.finding.point.text, said, muted(say("reporting.mark_about"))])
        if verdict := await self.app.push_screen_wait(Choice(say("keys.mark"), message, **choices)):
            await self._revise(
                say("reporting.saving"), lambda its: its.mark(card.number, cast(Verdict, verdict))
            )

    async def _appeal(self, card: FindingCard) -> None:
        if not self.has_model:  # the offline examiner hands the point over to the learner
            await self._revise(
                say("reporting.saving"), lambda its: its.appeal(card.number, ""), announce=False
            )
            await self._mark(card)
            return
        field = Field("plea", say("reporting.plea"), self._pleas.get(card.number, ""), long=True)
        typed = await self.app.push_screen_wait(Form(say("keys.appeal"), [field], card.finding.point.text))
        if typed and (plea := typed["plea"]):
            self._pleas[card.number] = plea  # so that a failed call does not cost the typing
            await self._revise(say("reporting.hearing"), lambda its: its.appeal(card.number, plea))

    async def _revise(
        self, doing: Phrase, change: Callable[[Interview], Report], *, announce: bool = True
    ) -> None:
        interview = self.interview
        assert interview
        self._report = self.as_shown(await self.examine(doing, partial(change, interview)))
        self.query_one(ScoreCard).show(self._report)
        for card in self.query(FindingCard):
            card.show()
        self._guide_is_stale = self._guide is not None
        self._rewrite_guide_if_in_view()
        self.refresh_bindings()
        if announce:
            self.app.clear_notifications()  # the last mark's score would still be showing
            note = self_assessed_note(self._report.self_assessed)
            self.app.tell(join([say("reporting.now", score=self._report.overall), note]))
        await self.app.read_progress()
        await self.app.read_transcript()

    def _rewrite_guide_if_in_view(self) -> None:
        """Not after each mark, as a model's guide costs a call."""
        if self.interview and self._guide_is_stale and self._pane.id == "guide":
            self._guide_is_stale = False
            self.do(partial(self._rewrite_guide, self.interview))

    async def _rewrite_guide(self, interview: Interview) -> None:
        pane = self.query_one("#guide", VerticalScroll)
        for event in await self.examine(say("reporting.rewriting_guide"), interview.guide):
            match event:
                case Told(_, text):
                    self.app.tell(text, warning=True)
                case Guided(guide):
                    await pane.remove_children()
                    await pane.mount_all(guide_parts(guide))


def _next_topic(pick: Recommendation) -> Text:
    return styled(say("keys.next_topic"), " ", muted(pick.topic), " ", pick.title)
