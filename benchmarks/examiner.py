"""Measure the offline examiner: its questions, its grading of blind answers, and what bluffs earn.

    python benchmarks/examiner.py sample FOLDER REPO... [--each 4] [--seed 0]
    python benchmarks/examiner.py questions FOLDER    # after a reader has written FOLDER/labels*.jsonl
    python benchmarks/examiner.py answers FOLDER      # after writers have written FOLDER/answers*.jsonl
    python benchmarks/examiner.py bluffs FOLDER

`sample` writes `review.md` (questions with their rubrics, for the reader) and `blind.md` (questions alone).
A label is {"id": "3.1", "worth": true}; `readers.md` has the briefs. An answer is
{"interview": 3, "kind": "strong" or "wrong", "lang": "en" or "zh", "answers": [one for each question]}.
"""

import argparse
import json
import random
import statistics
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from coach.curriculum.model import Topic
from coach.interview.attempt import Attempt, Brief, Question
from coach.interview.offline.examiner import OfflineExaminer
from coach.interview.report import Report
from coach.study import Study
from coachkit.errors import UserError
from coachkit.settings import Settings
from tests.coach.interview.bluffs import BLUFFS


@dataclass
class Sampled:
    repo: str
    topic: Topic
    questions: list[Question]


class Replaying(OfflineExaminer):
    """Asks the sampled questions, whatever is answered, and grades as ever."""

    def __init__(self, study, questions):
        super().__init__(study.facts)
        self._left = list(questions)

    def open(self, brief):
        self._topic_files = brief.topic.files
        return self._left.pop(0)

    def follow_up(self, attempt, kinds):
        self.notice(attempt)
        return self._left.pop(0) if self._left else None


@cache
def study_of(repo):
    return Study.open(Path(repo), Settings(lang="en"), saving=False)


def sample(folder, repos, each, seed):
    interviews = []
    for repo in repos:
        study = study_of(repo)
        topics = study.curriculum.topics
        for turn, topic in enumerate(random.Random(seed).sample(topics, min(each, len(topics)))):
            interview = study.begin(topic.id, seed=seed + turn)
            try:
                interview.proceed()
            except UserError as error:
                print(repo, error)
                continue
            while interview.open_round:
                interview.reply("I am not sure")
            interviews.append(Sampled(repo, topic, [r.question for r in interview.attempt.rounds]))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "sample.json").write_bytes(msgspec.json.encode(interviews))
    review, blind = [], []
    for number, item in enumerate(interviews):
        files = ", ".join(item.topic.files[:8])
        for page in (review, blind):
            page.append(f"\n# Interview {number}, in {item.repo} ({files})")
        for index, question in enumerate(item.questions):
            blind.append(f"\n{number}.{index} {question.text.en}")
            review += [blind[-1], *(f"  - rubric: {p.text.en} [{p.evidence}]" for p in question.points)]
    (folder / "review.md").write_text("\n".join(review), encoding="utf-8")
    (folder / "blind.md").write_text("\n".join(blind), encoding="utf-8")
    print(len(interviews), "interviews,", sum(len(item.questions) for item in interviews), "questions")


def replay(item, answer_to):
    study = study_of(item.repo)
    study.examiner = Replaying(study, item.questions)
    interview = study.resume(Attempt("replay", study.clock(), Brief(item.topic)))
    interview.proceed()
    keys = [question.key for question in item.questions]
    while round_ := interview.open_round:
        interview.reply(answer_to(round_.question, keys.index(round_.question.key)))
        if interview.open_round is round_:  # taken for a clarifying question, which uses no round
            interview.reply("I am not sure")
    return Report.of(interview.attempt)


def lines_of(folder, name):
    files = sorted(folder.glob(f"{name}*.jsonl"))
    return [
        json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines() if line
    ]


def questions(folder, interviews):
    labels = defaultdict(list)
    for label in lines_of(folder, "labels"):
        number, index = map(int, label["id"].split("."))
        for group in ("all", "main" if index == 0 else "follow-up", Path(interviews[number].repo).name):
            labels[group].append(label["worth"])
    for group, worth in labels.items():
        print(f"{group}: {sum(worth)} of {len(worth)} worth asking ({statistics.mean(worth):.0%})")


def answers(folder, interviews):
    scores = defaultdict(list)
    for row in lines_of(folder, "answers"):
        report = replay(interviews[row["interview"]], lambda _, index, row=row: row["answers"][index])
        for group in (row["kind"], f"{row['kind']} {row['lang']}"):
            scores[group].append(report.overall)
    for group, values in sorted(scores.items()):
        reached = sum(value >= 7 for value in values)
        print(f"{group}: {reached} of {len(values)} reach 7, mean {statistics.mean(values):.2f}")


def bluffs(folder, interviews):
    for name, bluff in BLUFFS.items():
        scores = [
            replay(item, lambda q, _, b=bluff, r=item.repo: b(q, study_of(r).repo)).overall
            for item in interviews
        ]
        print(f"{name}: highest {max(scores):g}, mean {statistics.mean(scores):.2f}")
    for lang in ("en", "zh"):
        scores = [replay(item, lambda q, _, lang=lang: q.model_answer[lang]).overall for item in interviews]
        print(f"model answers ({lang}): lowest {min(scores):g}, mean {statistics.mean(scores):.2f}")


def main():
    steps = {"questions": questions, "answers": answers, "bluffs": bluffs}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=["sample", *steps])
    parser.add_argument("folder", type=Path)
    parser.add_argument("repos", nargs="*")
    parser.add_argument("--each", type=int, default=4, help="topics from each repository")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.step == "sample":
        sample(args.folder, args.repos, args.each, args.seed)
    else:
        interviews = msgspec.json.decode((args.folder / "sample.json").read_bytes(), type=list[Sampled])
        steps[args.step](args.folder, interviews)


if __name__ == "__main__":
    main()
