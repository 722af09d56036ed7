"""The `Examiner` protocol on a language model."""

import contextlib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from coach.codebase.facts import Facts
from coach.interview.attempt import Attempt, Brief, Judgement, Kind, Point, Question, Round
from coach.interview.examiner import ExaminerFault, Guide
from coach.interview.model import tasks
from coach.interview.model.giveaways import reveals
from coach.interview.model.guide import ProposedGuide, checked_guide
from coach.interview.model.judging import Paper, code_behind, mark
from coach.interview.model.material import Material, without_secrets
from coach.interview.model.questions import FollowUp, Proposal, checked_question, follow_up_of
from coach.interview.model.selection import gather
from coach.interview.offline.examiner import OfflineExaminer
from coachkit.models.faults import ModelFault
from coachkit.models.model import Model
from coachkit.models.prompts import Prompt
from coachkit.models.usage import Usage
from coachkit.phrases import Lang, Phrase, join, say

Result = TypeVar("Result")

_BEFORE_FIRST_QUESTION = 12_000  # tokens sent, with a repair
_MATERIAL = 5500
_INSTRUCTIONS = 1200  # what the first prompt takes besides the material
_SHRINKS = 2  # after the service says that a prompt was too long
_FOLLOW_UPS_FOR_ALL_DIMENSIONS = 2
_SENTENCE = re.compile(r".+?(?:[.!?](?=\s)|[。！？\n])\s*", re.DOTALL)


@dataclass(frozen=True)
class Clarification:
    explanation: str


class ModelExaminer:
    def __init__(
        self, model: Model, facts: Facts, offline: OfflineExaminer, lang: Callable[[], Lang]
    ) -> None:
        self.name: str = model.endpoint.engine
        self.model = model
        self._facts = facts
        self._offline = offline
        self._lang = lang  # the user can switch it in mid-attempt
        self._budget = min(_MATERIAL, model.room - _INSTRUCTIONS)
        self._material: tuple[Brief, Material] | None = None
        self._attempt: Attempt | None = None  # as `follow_up` last saw it
        self._newest: Question | None = None
        self._second_chance: tuple[str, Point, Judgement] | None = None  # with the answer that was marked
        self._used_before = Usage()

    @property
    def spent(self) -> Usage:
        """On the current attempt, since it was begun or resumed."""
        return self.model.used - self._used_before

    def tokens(self) -> Phrase:
        return join([say("models.attempt_used", total=self.spent.total), self.model.meter.line()])

    def preview(self, brief: Brief) -> str:
        """The whole text of an attempt's first request."""
        material = self._gathered(brief)
        return self.model.preview(self._opening(brief, material), Proposal)

    def open(self, brief: Brief) -> Question:
        self._used_before = self.model.used

        def ask(material: Material) -> Question:
            def check(reply: Proposal) -> Question:
                return checked_question(reply, "main", brief, material)

            return self.model.ask(self._opening(brief, material), Proposal, check, streamed="question")

        self._newest = self._with_material(brief, ask)
        return self._newest

    def follow_up(self, attempt: Attempt, kinds: Sequence[Kind]) -> Question | None:
        self._attempt = attempt
        brief = replace(attempt.brief, lang=self._lang())
        before = [round_.question for round_ in attempt.rounds]
        used = [question.kind for question in before]
        allowed: list[str] = [kind for kind in kinds if kind not in used] or list(kinds)
        last_was_right = all(judgement.verdict == "hit" for judgement in attempt.rounds[-1].judgements)
        if len(set(used)) > _FOLLOW_UPS_FOR_ALL_DIMENSIONS and last_was_right:
            allowed.append("none")

        def ask(material: Material) -> Question | None:
            def check(reply: FollowUp) -> Question | None:
                if reply.kind == "none":
                    return None
                return checked_question(reply, reply.kind, brief, material, before)

            task = tasks.follow_up_task(attempt, allowed, self._history_room)
            shape = follow_up_of(tuple(allowed))
            return self.model.ask(self._prompt(brief, material, task), shape, check, streamed="question")

        question = self._with_material(brief, ask)
        self._newest = question or self._newest
        return question

    def judge(self, question: Question, answer: str) -> list[Judgement]:
        """The point that the last hint aimed at is marked in the same call."""
        if not self._newest or self._newest.key != question.key:  # an attempt from another day
            self._used_before, self._newest = self.model.used, None
        paper = self._paper(question, question.points, answer)
        asked = self._attempt.asked if self._attempt else []
        if len(asked) > 1 and asked[-1].question.key == question.key and asked[-1].second_chance is not None:
            before = asked[-2].question
            earlier = before.points[asked[-1].second_chance]
            paper = replace(paper, earlier=earlier, earlier_question=before.text[paper.lang])
        judgements = self._mark(paper)
        if paper.earlier:
            self._second_chance = answer, paper.earlier, judgements.pop()
        return judgements

    def volunteered(self, question: Question, answer: str) -> list[Judgement]:
        missed = Judgement("missed")
        if self._newest and self._newest.key == question.key:
            return [missed for _ in question.points]  # the model wrote it knowing every answer so far
        if self._second_chance:
            marked, earlier, judgement = self._second_chance
            if marked == answer and earlier in question.points:
                return [judgement if point == earlier else missed for point in question.points]
        return self._mark(self._paper(question, question.points, answer))  # just after a resume

    def clarify(self, attempt: Attempt, request: str) -> Phrase:
        brief, round_ = replace(attempt.brief, lang=self._lang()), attempt.asked[-1]
        asked = round_.question.text[brief.lang]
        open_points = list(round_.question.points)
        if round_.second_chance is not None:
            open_points.append(attempt.asked[-2].question.points[round_.second_chance])
        task = tasks.clarifying_task(
            round_, [point.text[brief.lang] for point in open_points], request, brief
        )
        task = without_secrets(task, open_points)

        def harmless(text: str) -> str:
            """The whole sentences that, together, give nothing away."""
            kept = ""
            for sentence in _SENTENCE.findall(text[:2000]):
                if not any(reveals(kept + sentence, point, asked) for point in open_points):
                    kept += sentence
            return kept.strip()

        def ask(material: Material) -> str:
            return self.model.ask(
                self._prompt(brief, material, task),
                Clarification,
                lambda reply: harmless(reply.explanation + "\n"),
                streamed="explanation",
                shown=harmless,
            )

        return Phrase.same(self._with_material(brief, ask)) or self._offline.clarify(attempt, request)

    def appeal(self, round_: Round, index: int, plea: str) -> Judgement | None:
        paper = self._paper(round_.question, (round_.question.points[index],), round_.answer or "")
        return self._mark(replace(paper, appeal=(round_.judgements[index].verdict, plea)))[0]

    def guide(self, attempt: Attempt) -> Guide:
        brief, plain = replace(attempt.brief, lang=self._lang()), self._offline.guide(attempt)

        def ask(material: Material) -> Guide:
            prompt = self._prompt(
                brief, material, tasks.guide_task(attempt, plain.commands, self._history_room)
            )
            return self.model.ask(prompt, ProposedGuide, lambda reply: checked_guide(reply, plain, material))

        return self._with_material(brief, ask)

    @property
    def _history_room(self) -> int:
        return self._budget // 9

    def _opening(self, brief: Brief, material: Material) -> Prompt:
        prompt = self._prompt(brief, material, tasks.opening_task(brief, material))
        return replace(prompt, allowance=_BEFORE_FIRST_QUESTION)

    def _prompt(self, brief: Brief, material: Material, task: str) -> Prompt:
        return Prompt(tasks.system_text(brief), task, tuple(material.blocks))

    def _paper(self, question: Question, points: tuple[Point, ...], answer: str) -> Paper:
        return Paper(question.text[self._lang()], points, answer, self._lang())

    def _mark(self, paper: Paper) -> list[Judgement]:
        repo, points = self._facts.repo, paper.all_points
        paths = dict.fromkeys(point.evidence.path for point in points)
        sources = [*(point.code for point in points), *map(repo.text, paths)]
        with _as_examiner_fault():
            return mark(self.model, replace(paper, code=code_behind(repo, points)), sources)

    def _gathered(self, brief: Brief) -> Material:
        if not self._material or self._material[0] != brief:
            mined = self._offline.candidates(brief.topic)
            self._material = brief, gather(self._facts, mined, brief, self._budget)
        return self._material[1]

    def _with_material(self, brief: Brief, ask: Callable[[Material], Result]) -> Result:
        """A context window may be smaller than we were told, so an overflow halves the material."""
        budget, material = self._budget, self._gathered(brief)
        if not material.blocks:
            raise ExaminerFault(say("examiner.nothing_to_send"))
        shrinks_left = _SHRINKS
        with _as_examiner_fault():
            while True:
                try:
                    result = ask(material)
                except ModelFault as fault:
                    if fault.kind != "overflow" or not shrinks_left:
                        raise
                    budget, shrinks_left = material.size // 2, shrinks_left - 1
                    material = gather(self._facts, self._offline.candidates(brief.topic), brief, budget)
                    if not material.blocks:
                        raise
                else:
                    self._budget, self._material = budget, (brief, material)
                    return result


@contextlib.contextmanager
def _as_examiner_fault() -> Iterator[None]:
    try:
        yield
    except ModelFault as fault:
        raise ExaminerFault(fault.phrase) from None
