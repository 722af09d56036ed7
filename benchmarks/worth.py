"""Fit `references/worth.yaml`, by which the offline examiner ranks the questions that it could ask.

    python -m benchmarks.worth sample FOLDER REPO...
    python -m benchmarks.worth fit FOLDER     # after readers have written FOLDER/labels*.jsonl

`sample` writes `review.md`: questions of every form, good and bad, with their rubrics. A label is
{"id": "17", "worth": true}; `readers.md` has the brief. `fit` reads the signs with today's code, so the
labels serve again after a sign has been added. It needs scikit-learn.
"""

import argparse
import json
import random
from pathlib import Path

import references
from benchmarks.examiner import lines_of, study_of
from coach.interview.attempt import Brief
from coach.interview.offline.forms import FORMS
from coach.interview.offline.material import Materials
from coach.interview.offline.selection import is_fair, question_of

TOPICS, OF_A_FORM = 12, 3  # from each repository, and from each topic
HEADER = "# The weight of each sign in coach/interview/offline/worth.py. Written by benchmarks/worth.py.\n"


def candidates(repo, topic):
    study = study_of(repo)
    material = next(Materials(study.facts).of(Brief(study.curriculum.topic(topic)))(), None)
    return {form.name: list(material.candidates(form)) for form in FORMS} if material else {}


def sample(folder, repos):
    rows, review, chance = [], [], random.Random(0)
    for repo in repos:
        review.append(f"\n# In {repo}")
        topics = study_of(repo).curriculum.topics
        for topic in chance.sample(topics, min(TOPICS, len(topics))):
            for form, found in candidates(repo, topic.id).items():
                fair = [question for c in found if is_fair(question := question_of(c, "main"))]
                for question in chance.sample(fair, min(OF_A_FORM, len(fair))):
                    review.append(f"\n{len(rows)} {question.text.en}")
                    review += [f"  - rubric: {p.text.en} [{p.evidence}]" for p in question.points]
                    rows.append(
                        {
                            "id": str(len(rows)),
                            "repo": repo,
                            "topic": topic.id,
                            "form": form,
                            "key": question.key,
                        }
                    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "sample.json").write_text(json.dumps(rows), encoding="utf-8")
    (folder / "review.md").write_text("\n".join(review), encoding="utf-8")
    print(len(rows), "questions")


def labelled(folder):
    """The signs, the label and the repository of each question that is still drafted."""
    labels = {label["id"]: label["worth"] for label in lines_of(folder, "labels")}
    topics = {}
    for row in json.loads((folder / "sample.json").read_text(encoding="utf-8")):
        if row["id"] in labels:
            topics.setdefault((row["repo"], row["topic"]), {})[row["form"], row["key"]] = labels[row["id"]]
    for (repo, topic), known in topics.items():
        for form, found in candidates(repo, topic).items():
            for candidate in found:
                if (worth := known.pop((form, candidate.draft.key), None)) is not None:
                    yield {sign: float(amount) for sign, amount in candidate.signs.items()}, worth, repo


def fit(folder):
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.metrics import roc_auc_score
    from sklearn.model_selection import GroupKFold, cross_val_predict

    signs, worth, repos = zip(*labelled(folder), strict=True)
    names = DictVectorizer()
    table = names.fit_transform(signs)
    model = LogisticRegression(C=0.7, fit_intercept=False, max_iter=2000)
    unseen = cross_val_predict(model, table, worth, groups=repos, cv=GroupKFold(5), method="predict_proba")[
        :, 1
    ]
    print(f"{len(worth)} labels, {sum(worth)} worth asking")
    print(f"AUC on repositories left out: {roc_auc_score(worth, unseen):.2f}")
    weights = zip(names.feature_names_, model.fit(table, worth).coef_[0], strict=True)
    lines = [f"{sign}: {weight:.2f}\n" for sign, weight in sorted(weights, key=lambda pair: -pair[1])]
    (references.FOLDER / "worth.yaml").write_text(HEADER + "".join(lines), encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=["sample", "fit"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("repos", nargs="*")
    args = parser.parse_args()
    if args.step == "sample":
        sample(args.folder, args.repos)
    else:
        fit(args.folder)


if __name__ == "__main__":
    main()
