"""The state machine that runs one attempt. The app and the command line are thin views of it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from coach.codebase.citation import Citation
from coach.codebase.logic.digests import cite
from coach.codebase.logic.statements import statements_of
from coach.codebase.repository import Repository
from coach.interview.attempt import FOLLOW_UPS, Attempt, Judgement, Point, Question, Round, Verdict
from coach.interview.events import Asked, Evaluated, Event, Faulted, Guided, Told
from coach.interview.examiner import Examiner, ExaminerFault
from coach.interview.feedback import feedback_on, hint_after
from coach.interview.intent import intent_of
from coach.interview.journal import Journal
from coach.interview.planned import is_in_scope, planned_follow_up, planned_opening
from coach.interview.report import Finding, Report, findings_of
from coach.interview.scoring import credit
from coach.progress.model import Saved
from coachkit.errors import UserError
from coachkit.phrases import NOTHING, Phrase, say
from coachkit.text import printable

LONGEST_ANSWER = 100_000
_TERSE = 20  # characters; "It returns None" may rightly be said twice
_SELF_MARKS: tuple[Verdict, ...] = ("hit", "partial", "missed", "wrong")


class Interview:
    """Every step is kept on disk before the next, so `proceed` can take up an attempt anywhere."""

    def __init__(
        self,
        attempt: Attempt,
        repo: Repository,
        journal: Journal,
        examiner: Examiner,
        offline: Examiner,
        save: Callable[[Attempt], Saved | None] = lambda attempt: None,
    ) -> None:
        """`save` gets the attempt when it is scored, and again after each mark or appeal."""
        self.attempt = attempt
        self.examiner = examiner
        self.saved: Saved | None = None
        self._save = save
        self._offline = offline
        self._repo = repo
        self._journal = journal

    @property
    def open_round(self) -> Round | None:
        """The round that waits for an answer."""
        rounds = self.attempt.rounds
        return rounds[-1] if rounds and rounds[-1].answer is None and not self.attempt.ended else None

    def proceed(self) -> list[Event]:
        """Do whatever is due: ask, grade or report."""
        events: list[Event] = []
        try:
            for event in self._steps():
                events.append(event)
        except ExaminerFault as fault:
            events.append(Faulted(fault.phrase))
        return events

    def go_offline(self) -> list[Event]:
        self.examiner = self._offline
        return self.proceed()

    def reply(self, message: str) -> list[Event]:
        round_ = self.open_round
        if round_ is None:
            return self.proceed()
        if len(message) > LONGEST_ANSWER:
            return self._again(Told("warning", say("interview.too_long", limit=LONGEST_ANSWER)))
        message = printable(message).strip()
        match intent_of(message):
            case "empty":
                return self._again(Told("warning", say("interview.empty_answer")))
            case "hint":
                return self._again(Told("hint", self.hint()))
            case "request":
                self._journal.note(self.attempt, "request", message)
                return self._again(Told("clarification", say("interview.request_noted")))
            case "clarify":
                return self._again(*self._clarify(message))
            case "exit":
                self.attempt.ended = "passed"
                self._journal.keep(self.attempt)
            case "answer":
                round_.answer = message
                try:
                    self._journal.keep(self.attempt)
                except UserError:
                    round_.answer = None  # not on disk, so not taken: the view still holds it
                    raise
                self._journal.note(self.attempt, "answer", message)
        return self.proceed()

    def hint(self) -> Phrase:
        """A hint for the open round. It discounts the one point that it aims at."""
        round_ = self.open_round
        left = [i for i in range(len(round_.question.points)) if i not in round_.hinted] if round_ else []
        if round_ is None or not left:
            return say("interview.no_more_hints")
        round_.hinted.add(left[0])
        hint = round_.question.points[left[0]].hint
        self._journal.keep(self.attempt)
        self._journal.note(self.attempt, "hint", hint)
        return hint

    def opened(self, citation: Citation) -> None:
        """The learner looked at these lines: a hint for each open point that they show."""
        if round_ := self.open_round:
            round_.hinted |= {
                i for i, p in enumerate(round_.question.points) if p.evidence.overlaps(citation)
            }
            self._journal.keep(self.attempt)

    def mark(self, index: int, verdict: Verdict) -> Report:
        """Self-mark a point, by its place in the report."""
        finding = self._finding(index)
        if verdict not in _SELF_MARKS:
            raise UserError(say("interview.unknown_verdict", verdicts=", ".join(_SELF_MARKS)))
        if not finding.judgement.markable:
            raise UserError(say("interview.not_markable"))
        # The note asked for this mark, or explained the verdict that it replaces.
        marked = replace(finding.judgement, verdict=verdict, self_marked=True, note=NOTHING)
        return self._revise(finding, marked)

    def appeal(self, index: int, plea: str) -> Report:
        finding = self._finding(index)
        before = finding.judgement
        plea = printable(plea[:LONGEST_ANSWER])
        if plea.strip():
            self._journal.note(self.attempt, "appeal", plea)
        heard = self.examiner.appeal(finding.round, finding.index, plea)
        if heard is None:
            return self._revise(finding, replace(before, disputed=True, note=say("interview.cannot_hear")))
        heard = replace(_quoted(heard, finding.round.answer or ""), hinted=before.hinted)
        upheld = credit(heard) > max(credit(before), 0)
        after = replace(heard, appeal_upheld=True) if upheld else replace(before, note=heard.note)
        return self._revise(finding, after)

    def guide(self) -> list[Event]:
        """The study guide for the verdicts as they stand now."""
        try:
            return [Guided(self.examiner.guide(self.attempt))]
        except ExaminerFault as fault:  # the score stands; only the guide is plainer
            return [Told("warning", fault.phrase), Guided(self._offline.guide(self.attempt))]

    def _steps(self) -> Iterator[Event]:
        attempt = self.attempt
        if not attempt.rounds:
            self._ask(Round(0, self._checked(planned_opening(attempt) or self.examiner.open(attempt.brief))))
        while not attempt.ended and not self.open_round:
            if not attempt.rounds[-1].judgements:
                self._judge(attempt.rounds[-1])
            yield from self._follow_up()
        if round_ := self.open_round:
            yield Asked(round_)
        elif not attempt.judged:
            self._journal.close(attempt)
            yield Told("skipped", say("interview.skipped"))
        else:
            yield Evaluated(self._score())
            yield from self.guide()

    def _judge(self, round_: Round) -> None:
        answer = round_.answer or ""
        # One sentence sent to every question will match some of them by luck, so it must name its subject.
        is_repeated = len(answer) > _TERSE and any(
            answer == earlier.answer for earlier in self.attempt.judged
        )
        strict = is_repeated and self.examiner.name == self._offline.name
        judgements = (self.examiner.volunteered if strict else self.examiner.judge)(round_.question, answer)
        if round_.second_chance is not None:
            self._second_chance(self.attempt.asked[-2], round_.second_chance, answer)
        round_.judgements = [
            replace(_quoted(judgement, answer), hinted=index in round_.hinted)
            for index, judgement in enumerate(judgements)
        ]
        round_.engine = self.examiner.name
        self._journal.keep(self.attempt)

    def _second_chance(self, earlier: Round, index: int, answer: str) -> None:
        late = _quoted(self.examiner.volunteered(earlier.question, answer)[index], answer)
        late = replace(late, hinted=True)
        if late.verdict == "hit" and credit(late) > credit(earlier.judgements[index]):
            earlier.judgements[index] = late

    def _follow_up(self) -> Iterator[Event]:
        attempt = self.attempt
        used = [round_.question.kind for round_ in attempt.rounds]
        kinds = sorted(FOLLOW_UPS, key=used.count)
        planned = question = None
        if len(used) <= len(FOLLOW_UPS):
            planned = planned_follow_up(attempt, kinds, self._repo)
            question = planned or self.examiner.follow_up(attempt, kinds)
        if question is None or not (planned or is_in_scope(attempt, question)):
            attempt.ended = "complete"
            self._journal.keep(attempt)
            return
        question = self._checked(question)
        if covered := self._covered(question, self._offline if planned else self.examiner):
            attempt.rounds.append(covered)
            self._journal.keep(attempt)
            yield Told("skipped", say("interview.covered", question=question.text))
            return
        last = attempt.asked[-1]
        hint, aim = hint_after(last, question.kind)
        self._ask(Round(last.number + 1, question, feedback_on(last), hint, aim))

    def _covered(self, question: Question, examiner: Examiner) -> Round | None:
        for earlier in self.attempt.asked:
            answer = earlier.answer or ""
            judgements = [_quoted(j, answer) for j in examiner.volunteered(question, answer)]
            if all(judgement.verdict == "hit" for judgement in judgements):
                engine = examiner.name
                return Round(
                    earlier.number,
                    question,
                    answer=answer,
                    judgements=judgements,
                    engine=engine,
                    covered=True,
                )
        return None

    def _ask(self, round_: Round) -> None:
        self.attempt.rounds.append(round_)
        self._journal.keep(self.attempt)
        if round_.number:
            self._journal.note(self.attempt, "feedback", round_.feedback)
            self._journal.note(self.attempt, "hint", round_.hint)
        self._journal.note(self.attempt, "question", round_.question.text)

    def _checked(self, question: Question) -> Question:
        if not question.points or not all(self._repo.resolves(point.evidence) for point in question.points):
            raise ExaminerFault(say("interview.bad_citation"))
        return replace(question, points=tuple(map(self._as_asked, question.points)))

    def _as_asked(self, point: Point) -> Point:
        cited = cite(statements_of(self._repo, point.evidence.path), point.evidence)
        code = self._repo.excerpt(point.evidence)
        return replace(point, code=code, symbol=cited.symbol, digest=cited.digest)

    def _clarify(self, message: str) -> Iterator[Told]:
        self._journal.note(self.attempt, "ask", message)
        try:
            text = self.examiner.clarify(self.attempt, message)
        except ExaminerFault as fault:
            yield Told("warning", fault.phrase)
            text = self._offline.clarify(self.attempt, message)
        self._journal.note(self.attempt, "clarification", text)
        yield Told("clarification", text)

    def _again(self, *told: Told) -> list[Event]:
        return [*told, Asked(self.attempt.rounds[-1], again=True)]

    def _finding(self, index: int) -> Finding:
        findings = findings_of(self.attempt) if self.attempt.ended else []
        if not 0 <= index < len(findings):
            raise UserError(say("interview.no_such_point", index=index))
        return findings[index]

    def _revise(self, finding: Finding, judgement: Judgement) -> Report:
        finding.round.judgements[finding.index] = judgement
        self._journal.keep(self.attempt)
        return self._score()

    def _score(self) -> Report:
        """Saved before any view sees it, so that a score once shown is never lost."""
        report = Report.of(self.attempt)
        self._journal.note_evaluation(report)
        self.saved = self._save(self.attempt)
        return report


def _quoted(judgement: Judgement, answer: str) -> Judgement:
    """Credit needs the learner's own words, whichever examiner gave it."""
    if judgement.quote and judgement.quote in answer:
        return judgement
    unsupported = judgement.verdict in ("hit", "partial", "wrong")
    return replace(judgement, quote="", verdict="unverified" if unsupported else judgement.verdict)
