"""Thirty days of following the recommendation: does every topic get its turn, and do reviews leave room?

The learner is made up: each topic has a difficulty, every attempt teaches, and time makes them forget.
The progress file, the schedule, the plan and the recommendation are the real ones.
"""

import random
import sys
import tempfile
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from benchmarks.learners import attempt_on, curriculum_of, use_home
from coach.progress.book import ProgressBook
from coach.progress.plan import MINUTES_PER_TOPIC, make_plan
from coach.progress.recommend import recommend

CURRICULUM = curriculum_of(45)
START, DAYS, A_DAY, SEEDS = date(2026, 3, 1), 30, 4, range(3)
LEARNERS = {"strong": 7.0, "average": 5.0, "struggling": 2.5}  # the mean of a first score


@dataclass
class Result:
    seen: int
    all_seen_on_day: int
    review_share: float  # of the picks made while unlearned topics remained
    reviewed: int
    most_visits: int


def simulate(folder: Path, first_score: float, seed: int, planned: bool) -> Result:
    chance = random.Random(seed)
    book = ProgressBook(folder / f"{first_score}-{seed}-{planned}.md", folder)
    plan = make_plan(START + timedelta(days=DAYS), A_DAY * MINUTES_PER_TOPIC, START) if planned else None
    skill = {topic.id: chance.gauss(first_score, 1.5) for topic in CURRICULUM.topics}
    visits: dict[str, list[int]] = {}
    picks_until_all_seen = 0
    days_off = chance.sample(range(DAYS), 4)
    for day in (day for day in range(DAYS) if day not in days_off):
        today = START + timedelta(days=day)
        for number in range(A_DAY):
            pick = recommend(book.read(CURRICULUM, today), CURRICULUM, today, plan=plan)
            assert pick is not None
            picks_until_all_seen += len(visits) < len(skill)
            earlier = visits.setdefault(pick.topic, [])
            forgotten = 0.15 * (day - earlier[-1]) / len(earlier) if earlier else 0
            score = skill[pick.topic] + 1.5 * len(earlier) - forgotten + chance.gauss(0, 0.7)
            score = min(10, max(1, round(score * 2) / 2))
            book.record(attempt_on(pick.topic, score, today, f"{day}-{number}"), CURRICULUM, "en")
            earlier.append(day)
    return Result(
        seen=len(visits),
        all_seen_on_day=1 + max(days[0] for days in visits.values()),
        review_share=1 - len(visits) / picks_until_all_seen,
        reviewed=sum(len(days) > 1 for days in visits.values()),
        most_visits=max(map(len, visits.values())),
    )


def main() -> None:
    print(f"45 topics, {A_DAY} attempts a day, 4 days off; the worst of {len(SEEDS)} seeds in each column")
    print(
        f"{'learner':24}{'seen':>6}{'by day':>8}{'reviews until then':>20}{'reviewed':>10}{'most visits':>13}"
    )
    passed = True
    with tempfile.TemporaryDirectory() as folder:
        use_home(Path(folder) / "home")
        for planned in (False, True):
            for name, first_score in LEARNERS.items():
                runs = [simulate(Path(folder), first_score, seed, planned) for seed in SEEDS]
                seen, share = min(run.seen for run in runs), max(run.review_share for run in runs)
                passed &= seen == len(CURRICULUM.topics) and share <= 1 / 3
                day, reviewed = max(run.all_seen_on_day for run in runs), min(run.reviewed for run in runs)
                label, visits = name + ", with a plan" * planned, max(run.most_visits for run in runs)
                print(f"{label:24}{seen:6}{day:8}{share:20.0%}{reviewed:10}{visits:13}")
    sys.exit(0 if passed else "A topic had no turn, or reviews took more than one pick in three.")


if __name__ == "__main__":
    main()
