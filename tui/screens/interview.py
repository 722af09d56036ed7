"""One attempt: the question, the answers and the follow-ups."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, Self

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical

from coach.interview.attempt import Attempt
from coach.interview.events import Asked, Evaluated, Event, Faulted, Guided, Told
from coach.interview.machine import LONGEST_ANSWER, Interview
from coachkit.errors import UserError
from coachkit.phrases import Phrase, say
from learner.live import Card
from tui.background import in_thread
from tui.editor import edit_text
from tui.keys import key
from tui.screens.base.answering_page import LAST_KEYS, AnsweringPage
from tui.screens.base.dialogs import Choice
from tui.screens.code import CodeScreen
from tui.screens.consent import connect
from tui.screens.report import ReportScreen
from tui.session import Session
from tui.styled import joined, muted
from tui.widgets.answer_box import SEND_KEYS, AnswerBox
from tui.widgets.bars import Activity
from tui.widgets.text import Words


class InterviewScreen(AnsweringPage):
    """For another kind of interview, give it another `begin`."""

    HAS_PANEL = True
    BINDINGS: ClassVar[list[BindingType]] = [
        key(SEND_KEYS, "send", "send"),
        key("ctrl+t", "hint", "hint"),
        key("ctrl+o", "code", "code"),
        key("f4", "editor", "editor"),
        *LAST_KEYS,
    ]
    NEED_A_QUESTION = ("send", "hint", "code", "finish")

    def __init__(self, begin: Callable[[Session], Interview], topic_id: str | None = None) -> None:
        """`begin` runs in a thread. The topic is for showing what a model would be sent."""
        super().__init__(AnswerBox())
        self._begin, self._topic_id = begin, topic_id
        self._rounds_shown = 0

    @classmethod
    def on_topic(cls, topic_id: str) -> Self:
        return cls(lambda session: session.begin(topic_id), topic_id)

    @classmethod
    def resuming(cls, attempt: Attempt) -> Self:
        return cls(lambda session: session.resume(attempt), attempt.brief.topic.id)

    def body(self) -> ComposeResult:
        with Vertical(id="column"):
            yield from (self.talk, Activity(), Words(id="tokens", classes="muted"), self.box)

    def on_mount(self) -> None:
        self.do(self._start)

    def on_unmount(self) -> None:
        self.note_draft()
        self.app.call_later(self.app.reread_progress)

    def gives_away(self, card: Card) -> bool:
        if self.interview is None:
            return True
        attempt = self.interview.attempt
        cited = [point.evidence.path for round_ in attempt.rounds for point in round_.question.points]
        return any(path in card.text for path in (*attempt.brief.topic.files, *cited))

    def streamed(self, text: str) -> None:
        self.talk.stream(text)

    def action_hint(self) -> None:
        async def hint() -> None:
            self.talk.tell("hint", await in_thread(self._under_way.hint))

        self.do(hint)

    def action_editor(self) -> None:
        try:
            self.box.put(edit_text(self.app, self.box.text))
        except UserError as error:
            self.app.tell(error.phrase, warning=True)

    def action_code(self) -> None:
        interview = self._under_way

        async def open_code() -> None:
            # Even a file's name can be the answer, so nothing is listed before the learner agrees.
            choices = {"open": say("interviewing.open_anyway"), "stay": say("interviewing.answer_first")}
            question = Choice(say("keys.code"), say("interviewing.code_is_a_hint"), **choices)
            if await self.app.push_screen_wait(question) == "open" and (round_ := interview.open_round):
                cited = list(dict.fromkeys(point.evidence for point in round_.question.points))
                self.app.push_screen(CodeScreen(cited, on_shown=interview.opened))

        self.do(open_code)

    def action_finish(self) -> None:
        async def finish() -> None:
            if self.box.text.strip():
                choices = {
                    "stay": say("interviewing.keep_writing"),
                    "finish": say("interviewing.finish_anyway"),
                }
                question = Choice(say("keys.finish"), say("interviewing.unsent"), **choices)
                if await self.app.push_screen_wait(question) != "finish":
                    return
            await self._step(partial(self._under_way.reply, "pass"), say("interviewing.scoring"))

        self.do(finish)

    def action_back(self) -> None:
        if self.cancel_model():
            return
        if self._was_a_glance():
            self.accept_answers(False)
            self.do(self._leave_no_trace)
        else:
            self.app.go()

    @on(AnswerBox.Sent)
    def _sent(self, event: AnswerBox.Sent) -> None:
        # Its last keys may not be in the draft yet.
        self.session.drafts.note(self._under_way.attempt, event.text)
        self.do(lambda: self._reply(event.text))

    @property
    def _under_way(self) -> Interview:
        assert self.interview
        return self.interview

    def note_draft(self) -> None:
        # While an answer is on its way, the emptied box must not wipe the only copy on disk.
        if self.interview and (self.box.accepting or self.box.text):
            self.session.drafts.note(self.interview.attempt, self.box.text)

    def _was_a_glance(self) -> bool:
        """Nothing was typed or taken, so there is nothing to resume."""
        if not self.box.accepting or self.box.text.strip():
            return False
        first, *others = self._under_way.attempt.rounds
        return not others and not first.hinted

    async def _leave_no_trace(self) -> None:
        await in_thread(self.session.discard, self._under_way.attempt)
        self.app.go()

    async def _start(self) -> None:
        self.query_one(Activity).start(say("interviewing.reading"))
        try:
            if not await connect(self.app, self.session.study, self._topic_id):
                self.app.go()
                return
            self.query_one(Activity).restart_clock()
            interview = await in_thread(self._begin, self.session)
            draft = await in_thread(self.session.study.journal.draft, interview.attempt)
        except UserError:
            self.app.go()
            raise
        self.interview = interview
        self._introduce(interview.attempt)
        if draft and interview.open_round:
            self.box.put(draft + self.box.text)
        await self._step(interview.proceed, say("interviewing.reading"))

    def _introduce(self, attempt: Attempt) -> None:
        topic = attempt.brief.topic
        self.place = topic.label
        self.show_place()
        domain = self.session.study.curriculum.domain_of(topic.id)
        self.talk.mount(
            Words(muted(joined(" › ", [domain.title if domain else "", topic.title])), classes="topic")
        )
        for round_ in attempt.asked:
            self.talk.ask(round_)
            if round_.answer is not None:
                self.talk.hear(round_.answer)
        self._rounds_shown = len(attempt.asked)

    async def _reply(self, message: str) -> None:
        round_ = self._under_way.open_round
        said = self.talk.hear(message) if message.strip() and len(message) <= LONGEST_ANSWER else None
        taken = await self._step(partial(self._under_way.reply, message), say("interviewing.checking"))
        if len(message) > LONGEST_ANSWER or (not taken and round_ and round_.answer is None):
            self.box.put(message + self.box.text)
            if said:
                said.remove()

    async def _step(self, action: Callable[[], list[Event]], doing: Phrase) -> bool:
        """False when the step failed with an error."""
        interview = self._under_way
        self.accept_answers(False)
        try:
            events = await self.examine(doing, partial(self.session.step, action))
        except UserError as error:
            if interview.open_round:
                self.talk.tell("warning", error.phrase)
                self.accept_answers(True)
            else:
                self.do(partial(self._recover, error.phrase))
            return False
        finally:
            self.talk.end_stream()
        self._show(interview, events)
        return True

    def _show(self, interview: Interview, events: list[Event]) -> None:
        if model := self.session.model:
            used = say("interviewing.tokens", attempt=model.spent.total, session=model.model.meter.used.total)
            self.query_one("#tokens", Words).show(used)
        for event in events:
            match event:
                case Told(kind, text) if interview.attempt.ended:
                    self.app.tell(text, warning=kind == "warning")
                case Told(kind, text):
                    self.talk.tell(kind, text)
                case Asked(round_):
                    if len(interview.attempt.asked) > self._rounds_shown:
                        self._rounds_shown += 1
                        self.talk.ask(round_)
                    self.accept_answers(True)
                    self.keep_draft()
                case Faulted(text):
                    self.do(partial(self._recover, text))
        self.panel_changed()
        self.app.run_worker(self.app.read_transcript())
        if report := next((event.report for event in events if isinstance(event, Evaluated)), None):
            guide = next((event.guide for event in events if isinstance(event, Guided)), None)
            self.app.go(ReportScreen(report, guide, interview))
        elif interview.attempt.ended:
            self.app.go()

    async def _recover(self, cause: Phrase) -> None:
        interview = self._under_way
        begun = bool(interview.attempt.rounds)
        ways = ["retry", "offline"] if self.has_model else ["retry"] if begun else ["other"]
        match await self.ask_how_to_go_on(cause, *ways, "suspend" if begun else "menu"):
            case "retry":
                await self._step(interview.proceed, say("interviewing.retrying"))
            case "offline":
                await self._step(interview.go_offline, say("interviewing.reading"))
            case "other":
                self.app.go(self.menu_page("learn"))
            case _:
                self.app.go()
