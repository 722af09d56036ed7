"""Keeping out of a rubric what a stock answer would earn."""

from dataclasses import replace
from functools import cache

from coach.interview.attempt import Point, Question
from coach.interview.grading.check import Need
from coach.interview.grading.judge import check_of, gives_away
from coachkit.phrases import load_reference


def hardened(point: Point, question: str) -> Point:
    """The same point, less the loose ways of earning it that a stock answer meets."""
    check = check_of(point)

    def is_met(way: tuple[Need, ...]) -> bool:
        return _is_guessed(replace(point, check=replace(check, ways=(way,))), question)

    def as_written(way: tuple[Need, ...]) -> tuple[Need, ...]:
        return tuple(replace(need, kind="exact") if need.kind == "name" else need for need in way)

    ways = [as_written(way) if is_met(way) else way for way in check.ways]
    # The first way is the answer itself, and so stays.
    return replace(point, check=replace(check, ways=(ways[0], *(way for way in ways[1:] if not is_met(way)))))


def is_guessable(question: Question) -> bool:
    """Whether stock answers would earn every point."""
    return all(_is_guessed(point, question.text.en) for point in question.points)


def _is_guessed(point: Point, question: str) -> bool:
    return any(gives_away(answer, point, question, outright=True) for answer in _stock_answers())


@cache
def _stock_answers() -> list[str]:
    return list(load_reference("cues.yaml")["stock_answers"])
