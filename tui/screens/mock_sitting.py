"""A mock interview under way: questions, answers and a clock, and nothing else."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical

from coach.interview.events import Faulted
from coach.interview.machine import LONGEST_ANSWER
from coach.jobs.mock.report import MockReport, clock_face
from coach.jobs.mock.sitting import Sitting, Step, Turn
from coachkit.errors import UserError
from coachkit.phrases import Phrase, say
from tui.background import in_thread
from tui.keys import key
from tui.screens.consent import connect
from tui.screens.dialogs import Choice
from tui.screens.examined_page import ExaminedPage
from tui.screens.mock import MockReportScreen
from tui.styled import Text, content, joined, muted, styled
from tui.widgets.answer_box import SEND_KEYS, AnswerBox
from tui.widgets.bars import Activity
from tui.widgets.conversation import Conversation

_HURRY = 120  # seconds
_A_COMMAND = 6  # characters, as in "hint" or "finish"


class _Box(AnswerBox):
    def translate(self) -> None:
        super().translate()
        self.placeholder = content(say("mock.placeholder"), self.lang)


class MockSittingScreen(ExaminedPage):
    CSS_PATH = "jobs.tcss"
    AUTO_FOCUS = "AnswerBox"
    BINDINGS: ClassVar[list[BindingType]] = [
        key(SEND_KEYS, "send", "send"),
        key("ctrl+t", "skip", "skip_topic"),
        key("ctrl+n", "finish", "finish"),
        key("escape", "back", "suspend"),
        key("pageup", "page(-1)", "page_up", show=False, priority=True),
        key("pagedown", "page(1)", "page_down", show=False, priority=True),
    ]

    def __init__(self, begin: Callable[[], Sitting], *, hand_in: bool = False) -> None:
        super().__init__()
        self.place = say("menu.mock")
        self._begin, self._hand_in = begin, hand_in
        self._box, self._talk = _Box(), Conversation()
        self._sitting: Sitting | None = None
        self._turn: Turn | None = None
        self._asked: tuple[int, int] | None = None

    @property
    def has_model(self) -> bool:
        return self._sitting is not None and self._sitting.examiner is self.session.model

    def body(self) -> ComposeResult:
        with Vertical(id="column", classes="jobs"):
            yield from (self._talk, Activity(), self._box)

    def status(self) -> Text:
        if self._sitting is None:
            return ""
        left = self._sitting.seconds_left
        text = say("mock.left", time=clock_face(left)) if left > 0 else say("mock.time_up")
        return styled(text, style="bold $text-error" if left < _HURRY else "bold")

    def on_mount(self) -> None:
        self.set_interval(1, self.show_place)
        self.do(self._start)

    def on_unmount(self) -> None:
        if self._sitting and self._box.accepting:
            self._note_draft()
            with contextlib.suppress(UserError):  # every answer is on disk already: only seconds are lost
                self._sitting.suspend()
        self.app.call_later(self.app.catch_up)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("send", "skip", "finish"):
            return self._box.accepting
        return super().check_action(action, parameters)

    def action_send(self) -> None:
        self._box.send()

    def action_page(self, direction: int) -> None:
        self._talk.scroll_relative(y=direction * max(self._talk.size.height - 2, 1), animate=False)

    def action_skip(self) -> None:
        self.do(partial(self._if_sure, "skip_topic", partial(self._under_way.reply, "skip")))

    def action_finish(self) -> None:
        self.do(partial(self._if_sure, "finish", self._under_way.stop))

    def action_back(self) -> None:
        if not self.cancel_model():
            self.app.go()

    @on(AnswerBox.Changed)
    def _typed(self) -> None:
        self._note_draft()
        self.do(lambda: in_thread(self.session.drafts.flush), "draft")

    @on(AnswerBox.Sent)
    def _sent(self, event: AnswerBox.Sent) -> None:
        self.do(partial(self._reply, event.text))

    @property
    def _under_way(self) -> Sitting:
        assert self._sitting
        return self._sitting

    def _note_draft(self) -> None:
        if self._turn and self._box.accepting:
            self.session.drafts.note(self._turn.attempt, self._box.text)

    async def _start(self) -> None:
        self.query_one(Activity).start(say("interviewing.reading"))
        try:
            if not await connect(self.app, self.session.study, None):
                return self.app.go()
            self._sitting = sitting = await in_thread(self._begin)
        except UserError:
            self.app.go()
            raise
        await self._step(sitting.stop if self._hand_in else sitting.proceed)
        if self._turn and (draft := await in_thread(self.session.study.journal.draft, self._turn.attempt)):
            self._box.put(draft + self._box.text)
        return None

    async def _if_sure(self, name: str, action: Callable[[], Step]) -> None:
        choices = {"stay": say("interviewing.keep_writing"), "go": say(f"keys.{name}")}
        question = Choice(say(f"keys.{name}"), say(f"mock.{name}_sure"), **choices)
        if await self.app.push_screen_wait(question) == "go":
            self._box.put("")
            await self._step(action)

    async def _reply(self, message: str) -> None:
        round_ = self._turn and self._turn.round
        if message.strip() and len(message) <= LONGEST_ANSWER:
            self._talk.hear(message)
        await self._step(partial(self._under_way.reply, message))
        if round_ and round_.answer is None and len(message) > _A_COMMAND:
            self._box.put(message + self._box.text)  # not taken as an answer, so not lost either

    async def _step(self, action: Callable[[], Step]) -> None:
        self._accept(False)
        try:
            step = await self.examine(say("mock.thinking"), action)
        except UserError as error:
            step = Faulted(error.phrase)
        if isinstance(step, MockReport):
            self.app.go(MockReportScreen(step, fresh=True))
        elif isinstance(step, Faulted):
            self.do(partial(self._recover, step.text))
        else:
            self._ask(step)

    def _ask(self, turn: Turn) -> None:
        self._turn = turn
        if turn.notice:
            self._talk.tell("warning", turn.notice)
        if self._asked != (turn.part, turn.round.number):
            self._asked = (turn.part, turn.round.number)
            self._talk.pose(turn.heading, turn.round.question.text)
        self._accept(True)
        self.show_place()

    async def _recover(self, cause: Phrase) -> None:
        ways = ("retry", "offline", "suspend") if self.has_model else ("retry", "suspend")
        choices = {way: say(f"interviewing.way_{way}") for way in ways}
        message = joined("\n\n", [cause, muted(say("interviewing.answers_kept"))])
        match await self.app.push_screen_wait(Choice(say("interviewing.interrupted"), message, **choices)):
            case "retry":
                await self._step(self._under_way.proceed)
            case "offline":
                await self._step(self._under_way.go_offline)
            case _:
                self.app.go()

    def _accept(self, accepting: bool) -> None:
        self._box.accepting = accepting
        self.refresh_bindings()
