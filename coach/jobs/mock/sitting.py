"""Running a mock interview. Each part is an ordinary attempt whose feedback is held back."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from coach.curriculum.model import Topic
from coach.interview.attempt import Attempt, Brief, Judgement, Kind, Question, Round, new_attempt_id
from coach.interview.events import Faulted
from coach.interview.examiner import Examiner, Guide
from coach.interview.intent import intent_of
from coach.interview.journal import Journal
from coach.interview.machine import LONGEST_ANSWER, Interview
from coach.jobs.centre import central_domains, in_turn
from coach.jobs.mock.report import ROUNDS_A_TOPIC, MockReport, title_of
from coach.jobs.mock.store import Mock, MockStore
from coach.jobs.walkthrough import WALKTHROUGH, walkthrough
from coach.study import Study
from coachkit.errors import UserError
from coachkit.phrases import NOTHING, Phrase, say
from coachkit.text import printable

USUAL_MINUTES, FEWEST_MINUTES, MOST_MINUTES = 30, 5, 180
_MINUTES_A_TOPIC = 6
_OPENING_MINUTES = 4
_FRESH_ANGLES = 4
_END = re.compile(r"(?:end|finish|结束|交卷)[.!。]?")


@dataclass(frozen=True)
class Turn:
    """A question that waits for its answer."""

    attempt: Attempt
    part: int  # from 1
    parts: int
    notice: Phrase = NOTHING  # why the last reply was not taken as an answer

    @property
    def round(self) -> Round:
        return self.attempt.rounds[-1]

    @property
    def heading(self) -> Phrase:
        return say("mock.part", part=self.part, parts=self.parts, title=title_of(self.attempt))


Step = Turn | Faulted | MockReport


class Sitting:
    """The clock runs only while a question is open, so a slow model or a break costs no time."""

    def __init__(self, study: Study, mock: Mock) -> None:
        self.mock = mock
        self.examiner: Examiner = study.examiner or study.offline
        self._study = study
        self._store = store_of(study)
        self._asked_at: datetime | None = None

    @classmethod
    def begin(cls, study: Study, minutes: int = USUAL_MINUTES, seed: int = 0) -> "Sitting":
        if not FEWEST_MINUTES <= minutes <= MOST_MINUTES:
            raise UserError(say("mock.bad_minutes", fewest=FEWEST_MINUTES, most=MOST_MINUTES))
        number = store_of(study).next_number()
        count = max(2, (minutes - _OPENING_MINUTES) // _MINUTES_A_TOPIC)
        topics = [topic.id for topic in _spread(study, count, seed + number - 1)]
        mock = Mock(number, study.clock(), minutes, seed, topics)
        if opening := walkthrough(study.repo, study.curriculum):
            brief = Brief(WALKTHROUGH, lang=study.lang)
            mock.parts.append(Attempt(new_attempt_id(), mock.started, brief, [Round(0, opening)]))
        return cls(study, mock)

    @property
    def seconds_left(self) -> float:
        return 60 * self.mock.minutes - self.mock.seconds_used - self._on_this_question()

    def proceed(self) -> Step:
        """Do whatever is due: ask, grade or report."""
        mock = self.mock
        while True:
            if mock.parts and not mock.parts[-1].ended:
                if step := self._advance(mock.parts[-1]):
                    return step
            elif mock.waiting and not mock.ended:
                self._take_up(mock.waiting.pop(0))
            else:
                return self._close()

    def go_offline(self) -> Step:
        self.examiner = self._study.offline
        return self.proceed()

    def reply(self, message: str) -> Step:
        """An answer that comes after the time is up still counts, and is the last."""
        if self._asked_at is None:
            return self.proceed()
        attempt = self.mock.parts[-1]
        if len(message) > LONGEST_ANSWER:
            return self._turn(say("interview.too_long", limit=LONGEST_ANSWER))
        message = printable(message).strip()
        if _END.fullmatch(unicodedata.normalize("NFKC", message).casefold()):
            return self.stop()
        intent = intent_of(message)
        if intent not in ("answer", "exit"):
            return self._turn(say("mock.empty" if intent == "empty" else "mock.no_help"))
        self.pause()
        round_ = attempt.rounds[-1]
        if intent == "exit":  # it earns nothing, or the score could be had by picking questions
            round_.answer, round_.engine, attempt.ended = "", self.examiner.name, "passed"
            round_.judgements = [
                Judgement("missed", note=say("mock.skipped")) for _ in round_.question.points
            ]
        else:
            round_.answer = message
        self.mock.ended = "time" if self.seconds_left <= 0 else None
        try:
            self._store.keep(self.mock)
        except UserError:  # not on disk, so not taken: the view still holds it
            round_.answer, round_.judgements, attempt.ended, self.mock.ended = None, [], None, None
            raise
        return self.proceed()

    def pause(self) -> None:
        """Stop the clock. `proceed` starts it again."""
        self.mock.seconds_used += self._on_this_question()
        self._asked_at = None

    def suspend(self) -> None:
        self.pause()
        self._store.keep(self.mock)

    def stop(self) -> Step:
        """End now, and report on what was answered."""
        self.pause()
        self.mock.ended = self.mock.ended or ("time" if self.seconds_left <= 0 else "stopped")
        return self.proceed()

    def _on_this_question(self) -> float:
        return max((self._study.clock() - self._asked_at).total_seconds(), 0) if self._asked_at else 0

    def _take_up(self, topic_id: str) -> None:
        study = self._study
        topic = next((topic for topic in study.curriculum.topics if topic.id == topic_id), None)
        if topic:
            brief = study.brief(topic)
            turn = (self.mock.seed + len(self.mock.parts) - 1) % _FRESH_ANGLES  # so that the openings differ
            angles = (*brief.angles[turn:-1], *brief.angles[:turn], brief.angles[-1])
            brief = replace(brief, angles=angles, seed=self.mock.seed)
            self.mock.parts.append(Attempt(new_attempt_id(), study.clock(), brief))

    def _advance(self, attempt: Attempt) -> Step | None:
        """None once this part is over."""
        study = self._study
        if self.mock.ended and (not attempt.rounds or attempt.rounds[-1].answer is None):
            attempt.ended = "passed"
            return None
        attempt.brief = replace(attempt.brief, lang=study.lang)
        examiner = _Brisk(self.examiner, self.mock)
        interview = Interview(attempt, study.repo, _Silent(study, self.mock), examiner, study.offline)
        try:
            events = interview.proceed()
        except UserError:
            if attempt.rounds:
                raise
            self.mock.parts.pop()  # its code offers no question
            return None
        if fault := next((event for event in events if isinstance(event, Faulted)), None):
            return fault
        return self._turn() if interview.open_round else None

    def _turn(self, notice: Phrase = NOTHING) -> Turn:
        mock = self.mock
        if self._asked_at is None:
            self._store.keep(mock)
            self._asked_at = self._study.clock()
        return Turn(mock.parts[-1], len(mock.parts), len(mock.parts) + len(mock.waiting), notice)

    def _close(self) -> MockReport:
        """Safe to repeat after a crash: a second save of an attempt amends its row."""
        mock, study, warnings = self.mock, self._study, []
        if mock.closed:
            return MockReport(mock)
        mock.ended = mock.ended or "complete"
        self._store.keep(mock)
        for part in MockReport(mock).parts:
            attempt = part.report.attempt
            if not part.counts:
                attempt.brief = replace(attempt.brief, practice=True, previous_score=None)
                continue
            study.journal.note_evaluation(part.report)
            if saved := study.save(attempt):
                warnings += saved.warnings
        for attempt in mock.parts:
            study.journal.close(attempt)
        mock.closed = True
        self._store.keep(mock)
        return MockReport(mock, tuple(dict.fromkeys(warnings)))


def store_of(study: Study) -> MockStore:
    return MockStore(study.repo.root, saving=study.saving)


def _spread(study: Study, count: int, turn: int) -> list[Topic]:
    """Each later mock goes on down the same list."""
    topics = in_turn(central_domains(study.repo, study.curriculum))
    start = turn * count % len(topics) if topics else 0
    return (topics[start:] + topics[:start])[:count]


class _Silent(Journal):
    """Keeps a part inside its mock, where neither `--resume` nor the learner's panel can show it."""

    def __init__(self, study: Study, mock: Mock) -> None:
        super().__init__(study.repo.root, saving=False)
        self._store, self._mock = store_of(study), mock

    def keep(self, attempt: Attempt) -> None:
        for round_ in attempt.rounds:
            round_.feedback, round_.hint, round_.second_chance = NOTHING, NOTHING, None
        self._store.keep(self._mock)


class _Brisk:
    """An examiner that moves on after a few rounds, and writes no guide."""

    def __init__(self, examiner: Examiner, mock: Mock) -> None:
        self.name = examiner.name
        self._examiner, self._mock = examiner, mock

    def open(self, brief: Brief) -> Question:
        return self._examiner.open(brief)

    def follow_up(self, attempt: Attempt, kinds: Sequence[Kind]) -> Question | None:
        if self._mock.ended or attempt.brief.topic == WALKTHROUGH or len(attempt.asked) >= ROUNDS_A_TOPIC:
            return None
        # Two follow-ups cannot be of all four kinds, so every other topic starts from the far end.
        fresh = [kind for kind in kinds if all(r.question.kind != kind for r in attempt.rounds)]
        fresh = fresh if len(self._mock.parts) % 2 == 0 else fresh[::-1]
        return self._examiner.follow_up(attempt, [*fresh, *(kind for kind in kinds if kind not in fresh)])

    def judge(self, question: Question, answer: str) -> list[Judgement]:
        return self._examiner.judge(question, answer)

    def volunteered(self, question: Question, answer: str) -> list[Judgement]:
        return self._examiner.volunteered(question, answer)

    def clarify(self, attempt: Attempt, request: str) -> Phrase:
        return say("mock.no_help")

    def appeal(self, round_: Round, index: int, plea: str) -> Judgement | None:
        return self._examiner.appeal(round_, index, plea)

    def guide(self, attempt: Attempt) -> Guide:
        return Guide((), (), (), (), ())
