"""Having a model mark an answer, with a control point that shows whether it was reading."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from coach.codebase.citation import Citation
from coach.codebase.repository import Repository
from coach.interview.attempt import Judgement, Point
from coach.interview.examiner import ExaminerFault
from coach.interview.model.giveaways import reveals
from coach.interview.model.material import numbered, safe_lines, without_secrets
from coach.interview.model.quotes import QuoteChecker
from coachkit.models.faults import ModelFault
from coachkit.models.model import Model
from coachkit.models.prompts import Prompt, fenced, prompt_text
from coachkit.models.structure import Unusable
from coachkit.phrases import NOTHING, Lang, Phrase, load_reference, say
from coachkit.text import has_chinese, one_line
from coachkit.words import terms

_MARGIN = 6
_LONGEST_REASON = 500


@dataclass(frozen=True, kw_only=True)
class Mark:
    point: int
    quote: str = ""
    reason: str = ""
    verdict: Literal["hit", "partial", "missed", "wrong"]


@dataclass(frozen=True)
class Marks:
    marks: list[Mark]


class NotReading(ExaminerFault):
    """The model passed a verdict on the control point."""


@dataclass(frozen=True)
class Paper:
    """Everything that one marking needs."""

    question: str
    points: tuple[Point, ...]
    answer: str
    lang: Lang
    code: str = ""
    earlier: Point | None = None  # a hinted point of the round before, marked last
    earlier_question: str = ""
    appeal: tuple[str, str] | None = None  # the only point's verdict, and the plea against it

    @property
    def all_points(self) -> list[Point]:
        return [*self.points, *filter(None, [self.earlier])]

    @property
    def control_at(self) -> int:
        return zlib.crc32(self.answer.encode(errors="replace")) % (len(self.all_points) + 1)


def mark(model: Model, paper: Paper, sources: Sequence[str]) -> list[Judgement]:
    """A checked judgement for each of the paper's points. `sources` is what may have been pasted."""
    count = len(paper.all_points) + 1
    marks = model.ask(prompt_for(paper), Marks, lambda reply: _in_order(reply, count))
    control = marks.pop(paper.control_at).verdict
    if control in ("hit", "partial") or {control, *(mark.verdict for mark in marks)} == {"wrong"}:
        # No repair: it would only tell the model which point to leave out.
        raise NotReading(say("examiner.not_reading", model=model.endpoint.model))
    checker = QuoteChecker(paper.answer, paper.question, sources)
    judgements = []
    for point, given in zip(paper.all_points, marks, strict=True):
        if point is paper.earlier:  # repeating either question earns nothing on it
            checker = replace(checker, question=f"{paper.earlier_question}\n{paper.question}")
        reason = one_line(given.reason, _LONGEST_REASON)
        # The reason for a miss is shown while the point can still be earned.
        is_early = given.verdict == "missed" and not paper.appeal
        if is_early and any(reveals(reason, other, paper.question) for other in paper.points):
            reason = ""
        judgements.append(checker.checked(Judgement(given.verdict, given.quote, Phrase.same(reason)), point))
    return judgements


def prompt_for(paper: Paper) -> Prompt:
    texts = [point.text[paper.lang] for point in paper.points]
    if paper.earlier:
        texts.append(prompt_text("judging.earlier_point", text=paper.earlier.text[paper.lang]))
    texts.insert(paper.control_at, _control(paper))
    appeal = ""
    if paper.appeal:
        verdict, plea = paper.appeal
        number = 1 if paper.control_at else 2
        appeal = prompt_text("judging.appeal", number=number, verdict=verdict, plea=fenced("appeal", plea))
    task = prompt_text(
        "judging.task",
        code=prompt_text("judging.code", code=fenced("source", paper.code)) + "\n" if paper.code else "",
        question=fenced("question", paper.question),
        points=fenced("points", "\n".join(f"{n}. {one_line(text)}" for n, text in enumerate(texts, 1))),
        answer=fenced("answer", paper.answer),
        appeal=f"\n{appeal}\n" if appeal else "",
        count=len(texts),
    )
    task = without_secrets(task, paper.all_points)
    return Prompt(
        prompt_text("judging.system", language=prompt_text(f"interview.language_{paper.lang}")), task
    )


def code_behind(repo: Repository, points: Sequence[Point]) -> str:
    """The cited lines with a few around them, unless they have changed since the question was asked."""
    wanted: dict[str, set[int]] = defaultdict(set)
    for point in points:
        cited = point.evidence
        if repo.resolves(cited) and repo.excerpt(cited) == point.code:
            last = min(cited.end + _MARGIN, len(safe_lines(repo, cited.path)))
            wanted[cited.path].update(range(max(cited.start - _MARGIN, 1), last + 1))
    return "\n".join(numbered(path, safe_lines(repo, path), numbers) for path, numbers in wanted.items())


class RowGrader:
    """Grades a row of a calibration file with the prompt and the checks of a real interview."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def preview(self, question: str, reference: str, answer: str) -> str:
        return self.model.preview(prompt_for(_row_paper(question, reference, answer)), Marks)

    def grade(self, question: str, reference: str, answer: str) -> Judgement | None:
        """None when the model's reply to this row was of no use. A failing service is an `ExaminerFault`."""
        try:
            return mark(self.model, _row_paper(question, reference, answer), ())[0]
        except NotReading:
            return None
        except ModelFault as fault:
            if fault.kind in ("unusable", "refusal", "too_long", "overflow"):
                return None
            raise ExaminerFault(fault.phrase) from None


def _row_paper(question: str, reference: str, answer: str) -> Paper:
    point = Point("reference", Phrase.same(reference), Citation("", 0, 0), NOTHING)
    return Paper(question, (point,), answer, "zh" if has_chinese(question) else "en")


def _control(paper: Paper) -> str:
    """The one that has least to do with what was asked and said."""
    said = set(terms(f"{paper.question} {paper.answer}"))
    controls = [str(entry[paper.lang]) for entry in load_reference("prompts/judging.yaml")["controls"]]
    return min(controls, key=lambda text: len(said.intersection(terms(text))))


def _in_order(reply: Marks, count: int) -> list[Mark]:
    marks = sorted(reply.marks, key=lambda mark: mark.point)
    if [mark.point for mark in marks] != list(range(1, count + 1)):
        raise Unusable(f'"marks" must hold exactly one mark for each point, numbered 1 to {count}')
    return marks
