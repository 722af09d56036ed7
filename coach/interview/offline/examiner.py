"""The examiner that needs no model: mined questions, and answers matched against their checks."""

from collections.abc import Sequence
from itertools import islice

from coach.codebase.facts import Facts
from coach.curriculum.model import Topic
from coach.interview.attempt import Attempt, Brief, Judgement, Kind, Question, Round
from coach.interview.examiner import Guide
from coach.interview.grading.bluffs import is_echo
from coach.interview.grading.judge import judge, judge_volunteered
from coach.interview.offline import selection
from coach.interview.offline.material import Materials
from coachkit.errors import UserError
from coachkit.phrases import LANGUAGES, Phrase, say


class OfflineExaminer:
    name = "offline"

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._materials = Materials(facts)
        self._topic_files: tuple[str, ...] = ()  # any of which a learner might paste
        self._asked: list[str] = []

    def open(self, brief: Brief) -> Question:
        self._topic_files = brief.topic.files
        question = selection.main_question(self._materials, brief)
        if question is None:
            raise UserError(say("questions.none", topic=brief.topic.id))
        return question

    def follow_up(self, attempt: Attempt, kinds: Sequence[Kind]) -> Question | None:
        self.notice(attempt)
        return selection.follow_up(self._materials, attempt, kinds)

    def notice(self, attempt: Attempt) -> None:
        """Earlier questions, and what they cited, can be pasted as well as the topic's own files."""
        self._asked = [round_.question.text[lang] for round_ in attempt.rounds for lang in LANGUAGES]
        cited = (point.evidence.path for round_ in attempt.rounds for point in round_.question.points)
        self._topic_files = tuple(dict.fromkeys([*cited, *attempt.brief.topic.files]))

    def judge(self, question: Question, answer: str) -> list[Judgement]:
        return judge(question, answer, self._sources(question))

    def volunteered(self, question: Question, answer: str) -> list[Judgement]:
        if any(is_echo(answer, text) for text in self._asked):
            return [Judgement("missed") for _ in question.points]
        return judge_volunteered(question, answer, self._sources(question))

    def clarify(self, attempt: Attempt, request: str) -> Phrase:
        from coach.interview.offline.clarify import clarify

        return clarify(self._facts, attempt, request)

    def appeal(self, round_: Round, index: int, plea: str) -> Judgement | None:
        return None

    def guide(self, attempt: Attempt) -> Guide:
        from coach.interview.offline.guide import study_guide

        return study_guide(self._facts, attempt)

    def candidates(self, topic: Topic, limit: int = 40) -> list[Question]:
        """The best questions on a topic, of every form: the mined facts that a model builds on."""
        return list(islice(selection.best_questions(self._materials, Brief(topic)), limit))

    def _sources(self, question: Question) -> list[str]:
        paths = dict.fromkeys([*(point.evidence.path for point in question.points), *self._topic_files[:12]])
        return [self._facts.repo.text(path) for path in paths if path in self._facts.repo.files]
