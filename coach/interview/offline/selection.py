"""Choosing what to ask from all that a topic offers."""

import random
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from coach.interview.attempt import Attempt, Brief, Kind, Point, Question
from coach.interview.grading.guessing import hardened, is_guessable
from coach.interview.grading.judge import gives_away, judge, without_given
from coach.interview.offline.forms import FORMS, Form, reasons
from coach.interview.offline.material import Candidate, Material, Materials
from coach.interview.scoring import PROBES
from coachkit.phrases import join
from coachkit.text import one_line

# A question under one bar is asked only when nothing fresh is over it.
_GOOD, _FAIR, _WEAK, _POOR, _SLIGHT, _ANY = 0.66, 0.56, 0.47, 0.4, 0.2, -1.0
_ANGLES_TRIED = 3
_FEWEST_ROUNDS = 3  # with fewer, one lucky guess would decide the score


def main_question(materials: Materials, brief: Brief) -> Question | None:
    seen = [one_line(text).rstrip("…") for text in brief.asked_texts if len(text) > 40]

    def is_fresh(candidate: Candidate) -> bool:
        if candidate.draft.key in (*brief.asked, *brief.asked_elsewhere):
            return False
        if brief.asked:
            return True
        texts = one_line(candidate.draft.text.en), one_line(candidate.draft.text.zh)
        return not any(text.startswith(earlier) for text in texts for earlier in seen)

    def merit(candidate: Candidate) -> float:
        return _merit(candidate, brief) + any(point.key in brief.missed for point in candidate.draft.points)

    def takes_study(question: Question) -> bool:
        return _takes_study(question, brief)

    # The last angle is the one used most recently, so on a revisit it waits for the others.
    angles = brief.angles[:-1] if brief.asked else brief.angles
    own, near = materials.of(brief), materials.near(brief)
    plans = [
        *([(_SLIGHT, brief.angles[:1], own)] if brief.insists else []),
        # Trying every angle for a good question would keep a learner waiting where a fair one is at hand.
        *([] if brief.asked else [(_GOOD, angles[:_ANGLES_TRIED], own)]),
        (_FAIR, angles, own),
        *([(_POOR, angles, own)] if brief.asked else []),
        (_FAIR, brief.angles[-1:], own),
        (_WEAK, brief.angles, own),
        (_WEAK, brief.angles, near),
        (_SLIGHT, brief.angles, own),
        (_GOOD, brief.angles, materials.near(brief, whole=True)),
        (_ANY, brief.angles, own),
    ]
    for bar, wanted, sources in plans:
        for material in sources():
            # Among weak questions the best one matters more than whose turn it is.
            for turn in [(angle,) for angle in wanted] if bar >= _FAIR else [wanted]:
                forms = [f for f in FORMS if f.angle in turn and ("main" in f.kinds or bar < _GOOD)]
                offers = filter(is_fresh, _offers(material, forms, bar))
                if question := _best(offers, merit, "main", takes_study if bar > _ANY else None):
                    return question
    # Everything has been asked: the oldest comes round again. Failing that, the code next door.
    recency = {key: turn for turn, key in enumerate(brief.asked)}
    for sources in (own, materials.near(brief, whole=True)):
        every = [candidate for material in sources() for candidate in _offers(material, FORMS, _ANY)]
        if question := _best(every, lambda c: c.quality - 2 * recency.get(c.draft.key, -1), "main"):
            return question
    return None


def follow_up(materials: Materials, attempt: Attempt, kinds: Sequence[Kind]) -> Question | None:
    brief = attempt.brief
    asked = [round_.question for round_ in attempt.rounds]
    main, home = asked[0], asked[0].points[0].evidence.path
    own = materials.of(brief, around=home)
    said = set(re.findall(r"\w{4,}", attempt.asked[-1].answer or "", re.ASCII))
    mentioned = [f.label for material in islice(own(), 1) for f in material.functions if f.name in said]

    def merit(candidate: Candidate) -> float:
        draft = candidate.draft
        follows = 0.3 * (draft.subject in (main.subject, *mentioned))
        follows += 0.15 * (draft.subject in mentioned and draft.subject != main.subject)
        follows += 0.1 * (draft.points[0].evidence.path == home)
        worn = 0.25 * max(sum(question.subject == draft.subject for question in asked) - 1, 0)
        worn += 0.2 * any(question.form == candidate.form.name for question in asked)
        missed = any(point.key in brief.missed for point in draft.points)
        return _merit(candidate, brief) + follows - worn + missed

    last = attempt.asked[-1]
    still_open = [p for p, j in zip(last.question.points, last.judgements, strict=True) if j.verdict != "hit"]

    def stands_apart(question: Question) -> bool:
        """It tells no point that can still be earned, and no earlier question has told its own."""
        pairs = [(question, point) for point in still_open] + [
            (q, point) for q in asked for point in question.points
        ]
        return _takes_study(question, brief) and not any(
            gives_away(q.text.en, point, f"{point.hint.en} {q.subject}", outright=True) for q, point in pairs
        )

    unused = [kind for kind in kinds if all(question.kind != kind for question in asked)]
    probed = {dimension for question in asked for dimension in PROBES[question.kind]}
    lacking = [kind for kind in reversed(kinds) if not probed.issuperset(PROBES[kind])]
    needed = list(kinds) if len(asked) < _FEWEST_ROUNDS else lacking
    # (bar, kinds, where to look, whether a question from an earlier attempt will do)
    plans = [
        (_FAIR, unused, own, False),
        (_GOOD, kinds if len(asked) < len(kinds) or not lacking else [], own, False),
        (_FAIR, needed, own, False),
        (_FAIR, needed, own, True),
        (_FAIR, needed, materials.near(brief), False),
        (_WEAK, kinds if len(asked) == 1 else [], own, True),
        (_FAIR, kinds if len(asked) == 1 else [], materials.near(brief, whole=True), False),
    ]
    for bar, wanted, sources, again in plans:
        for kind in wanted:
            for material in sources():
                offers = _offers(
                    material, [f for f in FORMS if kind in f.kinds], bar, [main.subject, *mentioned]
                )
                usable = [
                    c for c in offers if _is_new(c, asked) and (again or c.draft.key not in brief.asked)
                ]
                if question := _best(usable, merit, kind, stands_apart):
                    return question
    return None


def best_questions(materials: Materials, brief: Brief) -> Iterator[Question]:
    offers = [c for material in materials.of(brief, around="")() for c in _offers(material, FORMS, _ANY)]
    ranked = sorted(offers, key=lambda candidate: -_merit(candidate, brief))
    distinct = {candidate.draft.key: candidate for candidate in reversed(ranked)}
    once = (candidate for candidate in ranked if distinct[candidate.draft.key] is candidate)
    return filter(is_fair, (question_of(candidate, candidate.form.kinds[0]) for candidate in once))


def is_fair(question: Question) -> bool:
    """Its own words and hints earn nothing, and its model answer earns everything."""
    for point in question.points:
        if any(gives_away(text.en, point, question.text.en) for text in (question.text, point.hint)):
            return False
    return all(judgement.verdict == "hit" for judgement in judge(question, question.model_answer.en))


def question_of(candidate: Candidate, kind: Kind) -> Question:
    draft, form = candidate.draft, candidate.form
    answer = draft.model_answer or join(point.text for point in draft.points)
    points = tuple(hardened(without_given(point, draft.text.en), draft.text.en) for point in draft.points)
    return Question(draft.key, kind, form.angle, draft.subject, draft.text, points, answer, form.name)


def _takes_study(question: Question, brief: Brief) -> bool:
    """It cannot be guessed, nor read off the topic's title, which may name the very functions asked for."""
    title = brief.topic.title.en
    in_title = all(gives_away(title, point, question.text.en, outright=True) for point in question.points)
    return not (in_title or is_guessable(question))


def _is_new(candidate: Candidate, asked: list[Question]) -> bool:
    uses = sum(question.form == candidate.form.name for question in asked)
    cited = [point for question in asked for point in question.points]
    is_worn = uses > (1 if candidate.form.angle in ("what", "why", "debug") else 0)
    return not is_worn and not any(_repeats(new, old) for new in candidate.draft.points for old in cited)


def _repeats(new: Point, old: Point) -> bool:
    """The same lines, or the same answer. A long citation is about more than any one of its lines."""
    both_short = all(point.evidence.end - point.evidence.start < 15 for point in (new, old))
    same_lines = new.evidence == old.evidence or (both_short and new.evidence.overlaps(old.evidence))
    return same_lines or bool(new.check and old.check and new.check.ways[:1] == old.check.ways[:1])


def _offers(
    material: Material, forms: Iterable[Form], bar: float, favoured: Sequence[str] = ()
) -> list[Candidate]:
    def worth(candidate: Candidate) -> float:
        """A function that is already under discussion is not too small to ask about."""
        return candidate.draft.interest if candidate.draft.subject in favoured else candidate.quality

    found: list[Candidate] = []
    for form in forms:
        if form.of_function is not reasons.in_commit or not found:  # blame is slow, and comments are nearer
            found += [c for c in material.candidates(form, favoured) if worth(c) >= bar]
    return found


def _best(
    candidates: Iterable[Candidate],
    merit: Callable[[Candidate], float],
    kind: Kind,
    fits: Callable[[Question], bool] | None = None,
) -> Question | None:
    questions = (question_of(candidate, kind) for candidate in sorted(candidates, key=merit, reverse=True))
    return next(
        (question for question in questions if is_fair(question) and (not fits or fits(question))), None
    )


def _merit(candidate: Candidate, brief: Brief) -> float:
    heard = candidate.draft.key in brief.asked_elsewhere
    luck = random.Random(f"{brief.seed} {brief.topic.id} {candidate.draft.key}").uniform(0, 0.15)
    return candidate.draft.interest + 0.7 * candidate.weight + luck - heard
