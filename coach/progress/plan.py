"""A study plan up to a job interview. Only the goal is stored; the days are laid out afresh each time."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from coach.curriculum.model import Curriculum
from coach.progress.cells import read_dates
from coach.progress.model import Progress, TopicProgress
from coachkit.errors import UserError
from coachkit.phrases import Phrase, say
from coachkit.text import one_line

MINUTES_PER_TOPIC = 15
MAX_MINUTES = 12 * 60
MAX_DAYS = 366
_REVIEW_GAP = timedelta(days=2)
_NEED = {"weak": 1.2, "new": 1.0, "learning": 0.8, "mastered": 0.5}

Kind = Literal["learn", "review"]


@dataclass(frozen=True)
class Plan:
    interview: date
    minutes: int  # a day
    made: date


@dataclass(frozen=True)
class Item:
    topic: str
    title: Phrase
    kind: Kind
    done: bool = False


@dataclass(frozen=True)
class Day:
    date: date
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Timetable:
    plan: Plan
    days: tuple[Day, ...]  # from today; none once the interview is past
    left_out: tuple[TopicProgress, ...]  # they need work, and there is no room
    missed_days: int


def read_interview_date(text: str, today: date) -> date:
    """A date without a year means the next such day."""
    days = read_dates(text, today + timedelta(days=364))
    if len(days) != 1:
        raise UserError(say("plan.bad_date", value=one_line(text, 40)))
    return days[0]


def make_plan(interview: date, minutes: int, today: date) -> Plan:
    if interview < today:
        raise UserError(say("plan.past_date", date=interview, today=today))
    if (interview - today).days > MAX_DAYS:
        raise UserError(say("plan.far_date", date=interview))
    if not MINUTES_PER_TOPIC <= minutes <= MAX_MINUTES:
        raise UserError(say("plan.bad_minutes", minutes=minutes, least=MINUTES_PER_TOPIC, most=MAX_MINUTES))
    return Plan(interview, minutes, today)


def lay_out(plan: Plan, progress: Progress, curriculum: Curriculum, today: date) -> Timetable:
    """Central and weak topics first. One slot in three is kept for reviews, and all of the last day."""
    if today > plan.interview:
        return Timetable(plan, (), (), 0)
    weights = {topic.id: topic.weight for topic in curriculum.topics}
    topics = [topic for topic in progress.topics if topic.id in weights]
    topics.sort(
        key=lambda topic: -_NEED["learning" if topic.stale else topic.status] * (0.5 + weights[topic.id])
    )
    covered = [
        topic for topic in topics if topic.last_seen and topic.last_seen >= plan.made and not topic.stale
    ]
    needy = [
        topic for topic in topics if topic not in covered and (topic.status != "mastered" or topic.stale)
    ]
    # A mastered topic is reviewed when it would be due by the interview; any other, soon after each visit.
    review_from = {
        topic.id: topic.due if topic.status == "mastered" else (topic.last_seen or today) + _REVIEW_GAP
        for topic in topics
        if topic.status != "new" and topic not in needy
    }
    count = max(1, (plan.interview - today).days)  # the day itself is for the interview
    eve = today + timedelta(days=count - 1)
    slots = plan.minutes // MINUTES_PER_TOPIC
    taken = sum(
        row.score is not None and row.date is not None and row.date >= plan.made for row in progress.history
    )
    visits = dict.fromkeys(weights, 0)
    days = []
    for day in (today + timedelta(days=offset) for offset in range(count)):
        items = _done_today(progress, today) if day == today else []
        while len(items) < slots:
            today_already = {item.topic for item in items}
            ripe = [
                topic
                for topic in topics
                if (start := review_from.get(topic.id)) and topic.id not in today_already
                and (start <= day or (day == eve and (start <= plan.interview or topic.status != "mastered")))
            ]  # fmt: skip
            is_review_slot = taken % 3 == 2 or (day == eve and (eve - plan.made).days >= 3)
            if ripe and (is_review_slot or not needy):
                topic = min(ripe, key=lambda its: visits[its.id])
            elif needy:
                topic = needy.pop(0)
            else:
                break
            is_first = topic.status == "new" and not visits[topic.id]
            items.append(Item(topic.id, topic.title, "learn" if is_first else "review"))
            visits[topic.id] += 1
            review_from[topic.id] = day + _REVIEW_GAP * 2 ** (
                visits[topic.id] - 1 + (topic.status == "mastered")
            )
            taken += 1
        days.append(Day(day, tuple(items)))
    studied_on = {row.date for row in progress.history}
    missed = sum(plan.made + timedelta(days=n) not in studied_on for n in range((today - plan.made).days))
    return Timetable(plan, tuple(days), tuple(needy), missed)


def _done_today(progress: Progress, today: date) -> list[Item]:
    by_id = {topic.id: topic for topic in progress.topics}
    done = [by_id[row.topic] for row in progress.history if row.date == today and row.topic in by_id]
    return [Item(topic.id, topic.title, "review" if topic.attempts > 1 else "learn", True) for topic in done]


def minutes_for_all(plan: Plan, progress: Progress, curriculum: Curriculum, today: date) -> int | None:
    """The least daily time that leaves nothing out, if a day has that much."""
    for minutes in range(MINUTES_PER_TOPIC, MAX_MINUTES + 1, MINUTES_PER_TOPIC):
        if not lay_out(replace(plan, minutes=minutes), progress, curriculum, today).left_out:
            return minutes
    return None
