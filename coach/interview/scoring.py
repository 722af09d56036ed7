"""From verdicts to scores. No examiner has a say here."""

import math
import re
from dataclasses import dataclass
from typing import Literal, get_args

from coach.interview.attempt import Attempt, Judgement, Kind, Point, Round
from coachkit.phrases import Phrase, join, listing, say

Dimension = Literal["accuracy", "depth", "code", "design"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)

# How much each kind of round tells about each dimension.
PROBES: dict[Kind, dict[Dimension, float]] = {
    "main": {"accuracy": 2, "code": 2},
    "rationale": {"accuracy": 0.5, "depth": 1, "design": 0.5},
    "tradeoff": {"accuracy": 1, "depth": 1, "design": 1},
    "edge": {"accuracy": 1, "depth": 1, "code": 1},
    "redesign": {"accuracy": 1, "code": 1, "design": 1},
}
_CREDIT = {"hit": 1.0, "partial": 0.5, "wrong": -0.25}
HINT_FACTOR = 0.6
_UNNAMED_FACTOR = 0.8  # right in substance, but naming nothing from the code
_ONE_ROUND_CEILING = 9  # so that one good answer and a pass cannot reach mastery
_UNPROBED_CEILING = 4
_CODE_WORD = re.compile(r"[A-Za-z_]\w{2,}|\d+|\[\]|\{\}", re.ASCII)


@dataclass(frozen=True)
class Score:
    value: int
    reason: Phrase
    probed: bool = True


def credit(judgement: Judgement) -> float:
    earned = _CREDIT.get(judgement.verdict, 0.0)
    return earned * HINT_FACTOR if judgement.hinted and earned > 0 else earned


def overall(scores: dict[Dimension, Score]) -> float:
    """The mean to the nearest half, halves up."""
    return math.floor(2 * sum(score.value for score in scores.values()) / len(scores) + 0.5) / 2


def score(attempt: Attempt) -> dict[Dimension, Score]:
    probed = {
        dimension: _probed(dimension, rounds)
        for dimension in DIMENSIONS
        if (rounds := [round_ for round_ in attempt.judged if dimension in PROBES[round_.question.kind]])
    }
    lowest = min(score.value for score in probed.values())
    return {dimension: probed.get(dimension) or _not_probed(attempt, lowest) for dimension in DIMENSIONS}


def _probed(dimension: Dimension, rounds: list[Round]) -> Score:
    earned = possible = 0.0
    unnamed = False
    for round_ in rounds:
        weight = PROBES[round_.question.kind][dimension]
        possible += weight
        for point, judgement in zip(round_.question.points, round_.judgements, strict=True):
            share = credit(judgement)
            if dimension == "code" and share > 0 and not _names_code(round_, point):
                share, unnamed = share * _UNNAMED_FACTOR, True
            earned += weight * share / len(round_.judgements)
    value = 1 + math.floor(9 * max(earned, 0) / possible + 0.5)
    capped = len(rounds) == 1 and value > _ONE_ROUND_CEILING
    reasons = [
        _tally(rounds),
        say("report.unnamed") if unnamed else "",
        say("report.capped") if capped else "",
    ]
    return Score(_ONE_ROUND_CEILING if capped else value, join(reasons))


def _names_code(round_: Round, point: Point) -> bool:
    known = set(_CODE_WORD.findall(f"{point.code} {round_.question.subject}".casefold()))
    return not known.isdisjoint(_CODE_WORD.findall((round_.answer or "").casefold()))


def _tally(rounds: list[Round]) -> Phrase:
    judgements = [judgement for round_ in rounds for judgement in round_.judgements]
    counts = {
        **{
            verdict: sum(j.verdict == verdict for j in judgements)
            for verdict in ("partial", "wrong", "unverified")
        },
        "hinted": sum(j.hinted for j in judgements),
        "self_marked": sum(j.self_marked for j in judgements),
    }
    hits = say("report.tally_hit", count=sum(j.verdict == "hit" for j in judgements), total=len(judgements))
    others = [say(f"report.tally_{name}", count=count) for name, count in counts.items() if count]
    names = [say(f"interview.kind_{kind}") for kind in dict.fromkeys(r.question.kind for r in rounds)]
    kinds = Phrase(listing(names).en, "、".join(name.zh for name in names))
    return say("report.tally", kinds=kinds, counts=join([hits, *others], ", ", "，"))


def _not_probed(attempt: Attempt, lowest: int) -> Score:
    previous = attempt.brief.previous_score
    if attempt.ended == "complete":  # the code ran out of questions, which is not the learner's doing
        return Score(lowest, say("report.nothing_to_probe"), probed=False)
    if previous is not None:
        return Score(max(1, math.floor(previous + 0.5)), say("report.carried_over"), probed=False)
    return Score(min(lowest, _UNPROBED_CEILING), say("report.not_probed"), probed=False)
