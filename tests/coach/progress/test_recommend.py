from dataclasses import replace
from datetime import timedelta

import pytest

from coach.progress.recommend import recommend
from coach.progress.schedule import Review, due_date
from coachkit.phrases import Phrase
from tests.coach.progress.support import TODAY, attempt, book_with, curriculum_of, history_file

CURRICULUM = curriculum_of(3, 2)
LONG_AGO = TODAY - timedelta(days=60)


@pytest.fixture
def after(tmp_path):
    return lambda *rows: book_with(tmp_path, history_file(*rows)).read(CURRICULUM, TODAY)


def pick(progress, **options):
    chosen = recommend(progress, CURRICULUM, TODAY, **options)
    return chosen and chosen.topic


def everything(*scores):
    return [(TODAY, topic.id, score) for topic, score in zip(CURRICULUM.topics, scores, strict=True)]


def interval(*scores, **detail):
    """Days from the last of some reviews, each made when it was due, to the next."""
    reviews, day = [], TODAY
    for score in scores:
        reviews.append(Review(day, score, attempt(points=6, **detail).detail))
        day = due_date(reviews)
    return (day - reviews[-1].day).days


def test_better_scores_and_more_reviews_wait_longer():
    assert 1 == interval(2) <= interval(5) < interval(8) < interval(9.5)
    assert interval(8) < interval(8, 8) < interval(8, 8, 8)
    assert interval(8, 8, 2) < interval(8, 8)


@pytest.mark.parametrize("help_", ["hinted", "self_marked"])
def test_help_counts_for_less(help_):
    assert interval(9.5, 9.5, **{help_: 3}) < interval(9.5, 9.5, **{help_: 1}) < interval(9.5, 9.5)


def test_a_file_without_any_detail_has_a_schedule_at_once(after):
    progress = after((LONG_AGO, "D1.1", 8), (TODAY, "D1.2", 8))
    assert [topic.due for topic in progress.topics[:3]] == [
        LONG_AGO + timedelta(2),
        TODAY + timedelta(2),
        None,
    ]
    assert [topic.id for topic in progress.due_by(TODAY)] == ["D1.1"]


def test_unlearned_topics_of_the_weakest_domain_come_first_then_unstudied_domains(after):
    assert pick(after()) == "D1.1"
    assert pick(after((TODAY, "D2.1", 9), (TODAY, "D3.1", 2))) == "D3.2"
    assert pick(after((TODAY, "D2.1", 9), (TODAY, "D3.1", 2), (TODAY, "D3.2", 2))) == "D2.2"
    assert pick(after((TODAY, "D1.1", 2), (TODAY, "D1.2", 2))) == "D2.1"


def test_then_weak_then_the_lowest_learning_score_then_the_longest_unseen(after):
    assert pick(after(*everything(9, 5, 4, 8, 3.5, 2))) == "D3.2"
    assert pick(after(*everything(9, 5, 4, 8, 7, 7))) == "D2.1"
    assert pick(after(*everything(9, 10, 7, 8, 7, 7), (TODAY, "D1.1", 9))) == "D1.2"


def test_due_reviews_take_one_pick_in_three_while_unlearned_topics_remain(tmp_path):
    curriculum = curriculum_of(3, 4)
    book = book_with(tmp_path, history_file(*[(LONG_AGO, topic.id, 8) for topic in curriculum.topics[:6]]))
    kinds = ""
    for number in range(12):
        progress = book.read(curriculum, TODAY)
        chosen = recommend(progress, curriculum, TODAY)
        kinds += "r" if "due for review" in chosen.reason.en else "n"
        book.record(attempt(chosen.topic, 8, id=str(number)), curriculum, "en")
    assert kinds == "rnnrnnrnnrrr"


def test_a_stale_topic_goes_ahead_of_a_due_one(after):
    progress = after((LONG_AGO, "D1.1", 8), (TODAY, "D1.2", 9))
    first = progress.domains[0]
    first = replace(first, topics=(first.topics[0], replace(first.topics[1], stale=True)))
    chosen = recommend(replace(progress, domains=(first, *progress.domains[1:])), CURRICULUM, TODAY)
    assert (chosen.topic, chosen.reason.en) == ("D1.2", "The code has changed since you scored 9 on it.")


def test_modes_and_domains_narrow_the_choice(after):
    progress = after((LONG_AGO, "D1.1", 8), (LONG_AGO, "D1.2", 9))
    assert (pick(progress), pick(progress, mode="learn"), pick(progress, domain="d3")) == (
        "D1.1",
        "D2.1",
        "D3.1",
    )
    assert pick(progress, mode="review", domain="D2") is pick(progress, mode="learn", domain="D1") is None


def test_a_chosen_domain_is_not_said_to_be_the_weakest(after):
    progress = after((TODAY, "D1.1", 2), (TODAY, "D2.1", 9))
    assert "lowest average" in recommend(progress, CURRICULUM, TODAY).reason.en
    assert "lowest average" not in recommend(progress, CURRICULUM, TODAY, domain="D2").reason.en


def test_a_topic_that_the_map_lacks_is_never_recommended(after):
    assert pick(after((LONG_AGO, "D9.1", 1))) == "D1.1"


def test_patterns_steer_but_not_back_to_what_was_just_studied(after):
    steer = {"D3.2": Phrase.same("You met this error five times.")}
    assert recommend(after(), CURRICULUM, TODAY, steer=steer).reason == steer["D3.2"]
    assert pick(after((TODAY, "D3.2", 8)), steer=steer) == "D3.1"
