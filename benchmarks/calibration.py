"""Cross-validate the prose matcher over questions: python benchmarks/calibration.py ANSWERS.csv

Each fold is graded with the weights that did best on the other folds' questions.
"""

import statistics
import sys
from itertools import product
from pathlib import Path

from coach.interview.calibration import read_rows
from coach.interview.grading.prose import USUAL, Weights, closeness

FOLDS = 5
GRID = [Weights(light, enough) for light, enough in product((0.2, 0.4, 0.7, 1), (2, 3, 4, 6, 9))]


def main():
    rows = read_rows(Path(sys.argv[1]))
    questions = list(dict.fromkeys(row.question for row in rows))
    folds = [questions.index(row.question) % FOLDS for row in rows]
    grades = {w: [closeness(r.reference, r.answer, r.question, w) for r in rows] for w in {*GRID, USUAL}}

    def pearson(values, kept=None):
        kept = kept or range(len(rows))
        return statistics.correlation([values[i] for i in kept], [rows[i].score for i in kept])

    def best_without(fold):
        others = [index for index, own in enumerate(folds) if own != fold]
        return max(GRID, key=lambda weights: pearson(grades[weights], others))

    chosen = [best_without(fold) for fold in range(FOLDS)]
    held_out = [grades[chosen[fold]][index] for index, fold in enumerate(folds)]
    print(f"{len(rows)} answers to {len(questions)} questions")
    print(f"held out, {FOLDS} folds: r = {pearson(held_out):.3f}")
    print(f"the weights in use, on every row: r = {pearson(grades[USUAL]):.3f}")


if __name__ == "__main__":
    main()
