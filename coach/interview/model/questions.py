"""A question as a model proposes it, and what it must pass to be asked."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, make_dataclass, replace
from functools import cache
from itertools import accumulate
from typing import Literal

from rapidfuzz import fuzz

from coach.codebase.citation import Citation
from coach.interview.attempt import Brief, Kind, Point, Question
from coach.interview.grading.check import Check, Need
from coach.interview.model.giveaways import reveals
from coach.interview.model.material import Material, point_key
from coachkit.models.structure import Unusable
from coachkit.phrases import Lang, Phrase, say
from coachkit.text import has_chinese, one_line
from coachkit.words import terms

_MOST_POINTS = 4
_MOST_LINES = 60
_MOST_KEYWORDS = 14
_LONGEST_TEXT = 900
_SAME = 90  # per cent alike


@dataclass(frozen=True)
class ProposedPoint:
    text: str
    path: str
    start: int
    end: int
    proof: str
    keywords: list[str] = field(default_factory=list)
    hint: str = ""


@dataclass(frozen=True)
class Proposal:
    question: str = ""
    subject: str = ""
    points: list[ProposedPoint] = field(default_factory=list)
    model_answer: str = ""


@dataclass(frozen=True, kw_only=True)
class FollowUp(Proposal):
    kind: Literal["rationale", "tradeoff", "edge", "redesign", "none"]


@cache
def follow_up_of(kinds: tuple[str, ...]) -> type[FollowUp]:
    """The shape with only these kinds, so that a model is neither shown nor allowed a used-up one."""
    return make_dataclass(
        "FollowUp", [("kind", Literal[kinds])], bases=(FollowUp,), frozen=True, kw_only=True
    )


def checked_question(
    proposal: Proposal, kind: Kind, brief: Brief, material: Material, before: Sequence[Question] = ()
) -> Question:
    """It raises `Unusable` with everything that is wrong, as there is only one repair."""
    text, subject = proposal.question, one_line(proposal.subject.replace("`", "").removesuffix("()"), 80)
    asked = [question.text[brief.lang] for question in before] or brief.asked_texts
    problems = _problems_of(text, brief.lang, asked)
    known = [point for question in before for point in question.points]  # feedback may have shown these
    names = re.findall(r"\w+", subject)
    if not names or not all(map(material.mentions, names)):
        problems.append('"subject" must be a name that stands in the shown lines')
    if not 1 <= len(proposal.points) <= _MOST_POINTS:
        problems.append("there must be one to three points")
    points: list[Point] = []
    for number, proposed in enumerate(proposal.points[:_MOST_POINTS], 1):
        try:
            points.append(_checked_point(proposed, subject, text, material, [*known, *points]))
        except Unusable as problem:
            problems.append(f"point {number} {problem}")
    if problems:
        raise Unusable("; ".join(problems))
    key = f"model:{hashlib.sha256(text.encode()).hexdigest()[:12]}"
    answer = proposal.model_answer[: 3 * _LONGEST_TEXT] or " ".join(point.text.en for point in points)
    angle = before[0].angle if before else brief.angles[0]
    return Question(key, kind, angle, subject, Phrase.same(text), tuple(points), Phrase.same(answer))


def _problems_of(text: str, lang: Lang, asked: Sequence[str]) -> list[str]:
    problems = []
    if len(terms(text)) < 3 or len(text) > _LONGEST_TEXT:
        problems.append('"question" must be a real question, and short')
    elif lang == "zh" and not has_chinese(text):
        problems.append('"question" must be in Chinese')
    # The progress file keeps only the start of a long question.
    if any(fuzz.ratio(text[: max(len(earlier), 140)], earlier) >= _SAME for earlier in asked):
        problems.append("that question has been asked already")
    return problems


def _checked_point(
    proposed: ProposedPoint, subject: str, question: str, material: Material, earlier: Sequence[Point]
) -> Point:
    evidence = Citation(proposed.path.removeprefix("./"), proposed.start, proposed.end)
    if evidence.end - evidence.start >= _MOST_LINES or not material.shows(evidence):
        raise Unusable(f"must cite a short unbroken range of the shown lines, and {evidence} is not one")
    text = one_line(proposed.text)
    if len(terms(text)) < 2 or len(text) > _LONGEST_TEXT:
        raise Unusable("must state one claim in a short sentence")
    if any(fuzz.ratio(text, point.text.en) > 97 for point in earlier):
        raise Unusable("repeats another point")
    keywords = tuple(one_line(word, 40) for word in proposed.keywords[:_MOST_KEYWORDS])
    # With these the offline examiner can finish the attempt, should the model fail.
    ways = tuple((Need("prose", (words,)),) for words in (text, ", ".join(keywords)) if words)
    point = Point(
        key=point_key(evidence.path, _proving_line(proposed.proof, evidence, material)),
        text=Phrase.same(text),
        evidence=evidence,
        hint=say("examiner.plain_hint", subject=subject, path=evidence.path),
        check=Check(ways, about=keywords),
    )
    if set(terms(text)) <= set(terms(question)) and fuzz.partial_ratio(text.lower(), question.lower()) > 80:
        raise Unusable("is given away by the question")
    hint = one_line(proposed.hint, _LONGEST_TEXT)
    return replace(point, hint=Phrase.same(hint)) if hint and not reveals(hint, point, question) else point


def _proving_line(proof: str, evidence: Citation, material: Material) -> str:
    """A range that exists can still be the wrong one. A fragment of it shows that the model meant it."""
    lines = material.lines(evidence)
    rows = ["".join(re.sub(r"^\s*\d+\|", "", row).split()) for row in proof.strip("`").split("\n")]
    fragment = "".join(rows)
    packed = ["".join(line.split()) for line in lines]
    at = "".join(packed).find(fragment)
    if at < 0 or len(fragment) < 3:
        raise Unusable(f'has a "proof" that is not copied from {evidence}')
    ends = accumulate(map(len, packed))
    return next(line for line, end in zip(lines, ends, strict=True) if end > at)
