"""Choosing what to ask from all that the code offers."""

import random
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from coach.codebase.facts import Facts
from coach.curriculum.model import Topic
from coach.interview.attempt import Attempt, Brief, Judgement, Kind, Point, Question, Round
from coach.interview.examiner import Guide
from coach.interview.grading.judge import gives_away, judge, judge_volunteered
from coach.interview.offline.forms import FORMS, Form, reasons
from coach.interview.offline.material import Candidate, Material, batches
from coach.interview.scoring import PROBES
from coachkit.errors import UserError
from coachkit.phrases import Phrase, join, say
from coachkit.text import one_line

# A question under the first bar is asked only when nothing fresh is over it, and so on down.
_GOOD, _FAIR, _WEAK = 0.66, 0.56, 0.45
_MOST_BATCHES = 6


class OfflineExaminer:
    name = "offline"

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._materials: dict[tuple[object, ...], Material] = {}
        self._topic_files: tuple[str, ...] = ()

    def open(self, brief: Brief) -> Question:
        self._topic_files = brief.topic.files
        seen = {one_line(text).rstrip("…") for text in brief.asked_texts if len(text) > 40}

        def is_fresh(candidate: Candidate) -> bool:
            texts = one_line(candidate.draft.text.en), one_line(candidate.draft.text.zh)
            by_key = candidate.draft.key in brief.asked
            return not by_key and (
                bool(brief.asked) or not any(text.startswith(s) for text in texts for s in seen)
            )

        def merit(candidate: Candidate) -> float:
            return _merit(candidate, brief) + any(
                point.key in brief.missed for point in candidate.draft.points
            )

        # The last angle is the one used most recently, so on a revisit it waits for the others' fair questions.
        angles = brief.angles[:-1] if brief.asked else brief.angles
        plans = [(_WEAK, brief.angles[:1])] if brief.insists else []
        plans += [
            (_GOOD, angles),
            (_FAIR, angles),
            (_FAIR, brief.angles[-1:]),
            (_WEAK, brief.angles),
            (-1, brief.angles),
        ]
        for bar, wanted in plans:
            for material in self._materials_of(brief):
                for angle in wanted:
                    forms = [f for f in FORMS if f.angle == angle and ("main" in f.kinds or bar < _GOOD)]
                    if question := _best(filter(is_fresh, _offers(material, forms, bar)), merit, "main"):
                        return question
        recency = {key: turn for turn, key in enumerate(brief.asked)}
        everything = (c for material in self._materials_of(brief) for c in _offers(material, FORMS, -1))
        question = _best(everything, lambda candidate: -recency.get(candidate.draft.key, -1), "main")
        if question is None:
            raise UserError(say("questions.none", topic=brief.topic.id))
        return question

    def follow_up(self, attempt: Attempt, kinds: Sequence[Kind]) -> Question | None:
        brief, main = attempt.brief, attempt.rounds[0].question
        self._topic_files = brief.topic.files
        cited = [point for round_ in attempt.rounds for point in round_.question.points]
        materials = sorted(
            self._materials_of(brief, around=cited[0].evidence.path),
            key=lambda m: cited[0].evidence.path not in m.paths,
        )
        said = set(re.findall(r"\w+", attempt.asked[-1].answer or "", re.ASCII))
        mentioned = (
            [label for name, label in materials[0].names() if name in said and len(name) > 3]
            if materials
            else []
        )
        subjects = [round_.question.subject for round_ in attempt.rounds]
        forms = [round_.question.form for round_ in attempt.rounds]

        def is_new(candidate: Candidate) -> bool:
            if forms.count(candidate.form.name) > (candidate.form.angle in ("what", "why")):
                return False
            return not any(_repeats(new, old) for new in candidate.draft.points for old in cited)

        def merit(candidate: Candidate) -> float:
            draft = candidate.draft
            follows = 0.3 * (draft.subject == main.subject) + 0.3 * (
                draft.subject in mentioned and draft.subject != main.subject
            )
            near = 0.1 * (draft.points[0].evidence.path == cited[0].evidence.path)
            worn = 0.25 * max(subjects.count(draft.subject) - 1, 0) + 0.2 * (candidate.form.name in forms)
            missed = any(point.key in brief.missed for point in draft.points)
            return (
                _merit(candidate, brief)
                + follows
                + near
                - worn
                + missed
                - (draft.key in brief.asked and not missed)
            )

        unused = [kind for kind in kinds if all(round_.question.kind != kind for round_ in attempt.rounds)]
        plans = [
            *((kind, _FAIR) for kind in unused),
            *((kind, bar) for bar in (_GOOD, _FAIR) for kind in kinds),
        ]
        # A weaker question is better than a dimension with no evidence, and comes before a second of one kind.
        probed = {dimension for round_ in attempt.rounds for dimension in PROBES[round_.question.kind]}
        lacking = [(kind, _WEAK) for kind in reversed(kinds) if not probed.issuperset(PROBES[kind])]
        plans = (
            [*plans, *lacking]
            if len(attempt.rounds) < len(kinds)
            else [*plans[: len(unused)], *lacking, *plans]
        )
        for kind, bar in plans:
            for material in materials:
                offers = _offers(
                    material, [f for f in FORMS if kind in f.kinds], bar, [main.subject, *mentioned]
                )
                if question := _best(filter(is_new, offers), merit, kind):
                    return question
        return None

    def judge(self, question: Question, answer: str) -> list[Judgement]:
        return judge(question, answer, self._sources(question))

    def volunteered(self, question: Question, answer: str) -> list[Judgement]:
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
        brief = Brief(topic)
        offers = [
            c for material in self._materials_of(brief, around="") for c in _offers(material, FORMS, -1)
        ]
        ranked = {c.draft.key: c for c in sorted(offers, key=lambda candidate: _merit(candidate, brief))}
        questions = (
            _question(c, c.form.kinds[0]) for c in sorted(ranked.values(), key=lambda c: -_merit(c, brief))
        )
        return [question for question, _ in zip(filter(is_fair, questions), range(limit), strict=False)]

    def _materials_of(self, brief: Brief, around: str | None = None) -> Iterator[Material]:
        """Each visit starts with another group of files. `around` asks for that file's group and one more."""
        groups = batches(self._facts, brief.topic)
        start = len(brief.asked_texts) % len(groups) if groups else 0
        groups = groups[start:] + groups[:start]
        if around is not None:
            groups = sorted(groups, key=lambda group: around not in group)[:2]
        for paths in groups[:_MOST_BATCHES]:
            key = (brief.topic, *(self._facts.repo.files[path].stamp for path in paths), *paths)
            if key not in self._materials:
                self._materials[key] = Material(self._facts, brief.topic, paths)
            yield self._materials[key]

    def _sources(self, question: Question) -> list[str]:
        paths = dict.fromkeys([*(point.evidence.path for point in question.points), *self._topic_files[:8]])
        return [self._facts.repo.text(path) for path in paths if path in self._facts.repo.files]


def is_fair(question: Question) -> bool:
    """Its own words and hints earn nothing, and its model answer earns everything."""
    for point in question.points:
        if any(gives_away(text.en, point, question.text.en) for text in (question.text, point.hint)):
            return False
    return all(judgement.verdict == "hit" for judgement in judge(question, question.model_answer.en))


def _repeats(new: Point, old: Point) -> bool:
    """Whether two points are about the same lines. A long citation is about more than any one of them."""
    both_short = all(point.evidence.end - point.evidence.start < 15 for point in (new, old))
    return (
        new.key == old.key
        or new.evidence == old.evidence
        or (both_short and new.evidence.overlaps(old.evidence))
    )


def _offers(
    material: Material, forms: Iterable[Form], bar: float, favoured: Sequence[str] = ()
) -> list[Candidate]:
    found: list[Candidate] = []
    for form in forms:
        if form.of_function is not reasons.in_commit or not found:  # blame is slow, and comments are nearer
            found += [c for c in material.candidates(form, favoured) if c.quality >= bar]
    return found


def _best(
    candidates: Iterable[Candidate], merit: Callable[[Candidate], float], kind: Kind
) -> Question | None:
    ranked = sorted(candidates, key=merit, reverse=True)
    return next(filter(is_fair, (_question(candidate, kind) for candidate in ranked)), None)


def _merit(candidate: Candidate, brief: Brief) -> float:
    luck = random.Random(f"{brief.seed} {brief.topic.id} {candidate.draft.key}").uniform(0, 0.15)
    return candidate.draft.interest + 0.7 * candidate.weight + luck


def _question(candidate: Candidate, kind: Kind) -> Question:
    draft = candidate.draft
    answer = draft.model_answer or join(point.text for point in draft.points)
    return Question(
        draft.key,
        kind,
        candidate.form.angle,
        draft.subject,
        draft.text,
        draft.points,
        answer,
        candidate.form.name,
    )
