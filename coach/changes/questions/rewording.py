"""Other ways to ask for a fact that has been asked before."""

import re
from collections.abc import Iterator
from dataclasses import replace

from coach.changes.questions.ready import kind_of, ready
from coach.changes.questions.turned import turned_point, what_it_does
from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import Function
from coach.interview.attempt import Angle, Kind, Point, Question
from coach.interview.grading.judge import check_of
from coach.interview.offline.drafting import Draft, code, key_of, located
from coach.interview.offline.forms import FORMS, reasons
from coach.interview.offline.points.cases import case_of, point_of
from coachkit.phrases import Phrase, join, say

_GAP = "＿＿＿"


def ways_to_ask(facts: Facts, place: Citation, earlier: tuple[Question, Point] | None) -> Iterator[Question]:
    """Questions on the fact at `place`. `earlier` is how it was put, where that is known."""
    function = facts.of(place.path).function_at(place.end)
    drafts: list[tuple[Angle, Kind, Draft]] = []
    if function and not (earlier and earlier[0].angle in ("why", "extend")):
        drafts += [("what", "edge", draft) for draft in _both_ways(facts, function, place)]
    if earlier:
        question, point = earlier
        kind: Kind = (
            "rationale" if question.angle == "why" else "edge" if question.kind == "main" else question.kind
        )
        drafts += [(question.angle, kind, d) for d in _with_a_gap(question, replace(point, evidence=place))]
    elif function:
        drafts += _mined(facts, function, place)
    for angle, kind, draft in drafts:
        if asked := ready(facts.repo, draft, angle, kind):
            yield replace(asked, key=key_of(draft.key, draft.text.en))


def _both_ways(facts: Facts, function: Function, place: Citation) -> Iterator[Draft]:
    name = located(facts, function)
    for branch in function.branches:
        if branch.start == place.start and abs(branch.end - place.end) <= 1:
            effect, point = what_it_does(function, branch), turned_point(facts, function, branch)
            if point and sum(what_it_does(function, other) == effect for other in function.branches) == 1:
                yield Draft(function.label, say("changes.again_cause", name=name, effect=effect), (point,), 1)
            if case := case_of(facts, function, branch):
                text = say("changes.again_case", name=name, situation=case.situation)
                yield Draft(function.label, text, (point_of(facts, function, case),), 1)


def _with_a_gap(question: Question, point: Point) -> Iterator[Draft]:
    """The point's own sentence, with what earns it left out."""
    if point.check is None or point.key.startswith("model:"):
        return
    text = _blanked(point, question.subject)
    if _GAP in text.en and _GAP in text.zh:
        # Points that would fill the same gap are given, so that one answer is left.
        twins = [
            p.text for p in question.points if p.key != point.key and _blanked(p, question.subject) == text
        ]
        alone = replace(point, check=replace(point.check, part=None, after=None, exclusive=False))
        wording = say(
            "changes.again_gap", subject=code(question.subject), sentence=join([*twins, text], "\n", "\n")
        )
        yield Draft(question.subject, wording, (alone,), 1)


def _blanked(point: Point, subject: str) -> Phrase:
    forms = [
        form for way in check_of(point).ways for need in way if need.kind != "cue" for form in need.forms
    ]

    def blanked(sentence: str) -> str:
        for form in (form for form in forms if " " in form):
            sentence = sentence.replace(form, _GAP)
        asked_for = re.compile("|".join(rf"(?<!\w){re.escape(form)}(?!\w)" for form in forms) or "$^")

        def span(found: re.Match[str]) -> str:
            is_subject = found[1] == subject
            return _GAP if asked_for.search(found[1]) and not is_subject else found[0]

        return re.sub(r"`([^`]*)`(?: \([^()]*\)|（[^（）]*）)?", span, sentence)

    return Phrase(blanked(point.text.en), blanked(point.text.zh))


def _mined(facts: Facts, function: Function, place: Citation) -> Iterator[tuple[Angle, Kind, Draft]]:
    for form in FORMS:
        if form.of_function and form.of_function is not reasons.in_commit:
            for draft in form.of_function(facts, function):
                if any(point.evidence == place for point in draft.points):
                    yield form.angle, kind_of(form), draft
