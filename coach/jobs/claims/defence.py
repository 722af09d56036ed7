"""An interview on the code behind a claim. It is told of the code alone, so no word of the résumé is kept."""

import random
from dataclasses import replace

from coach.curriculum.model import Topic
from coach.interview.attempt import Question
from coach.interview.briefing import brief_for
from coach.interview.grading.cues import light_terms
from coach.interview.grading.senses import vocabulary
from coach.interview.machine import Interview
from coach.jobs.claims.audit import Audited
from coach.study import Study
from coachkit.errors import UserError
from coachkit.phrases import Phrase, say

CLAIM_TOPIC = "CV"
_PLANNED = 3


def begin_defence(study: Study, audited: Audited, seed: int = 0) -> Interview:
    """It is practice: a few functions are not a topic, so no topic's score changes."""
    if not audited.code:
        raise UserError(say("claims.nothing_to_ask"))
    files = tuple(dict.fromkeys(evidence.citation.path for evidence in audited.code))
    title = Phrase.same(", ".join(dict.fromkeys(evidence.name for evidence in audited.code)))
    topic = Topic(CLAIM_TOPIC, title, files)
    brief = replace(brief_for(topic, None, study.lang, seed, None), practice=True)
    if study.examiner is None:  # a model writes its own questions, on the functions that the title names
        brief = replace(brief, planned=_on_the_cited_code(study, topic, audited, seed))
    return study.start(brief)


def _on_the_cited_code(study: Study, topic: Topic, audited: Audited, seed: int) -> tuple[Question, ...]:
    """Those nearest to what was claimed, each of another kind and another form."""
    claimed = vocabulary(audited.claim.text) - light_terms()
    cited = [
        question
        for question in study.offline.candidates(topic, 80)
        if any(question.points[0].evidence.overlaps(evidence.citation) for evidence in audited.code)
    ]

    def nearness(question: Question) -> float:
        code = " ".join(study.repo.excerpt(point.evidence)[:600] for point in question.points)
        shared = claimed & vocabulary(f"{question.text.en} {question.model_answer.en} {code}")
        luck = random.Random(f"{seed} {question.key}").uniform(0, 2) if seed else 0
        return len(shared) + luck - 0.05 * cited.index(question)

    chosen: list[Question] = []
    for question in sorted(cited, key=nearness, reverse=True):
        is_varied = all(question.kind != other.kind and question.form != other.form for other in chosen)
        if len(chosen) < _PLANNED and is_varied:
            points = tuple(replace(p, code=study.repo.excerpt(p.evidence)) for p in question.points)
            chosen.append(replace(question, points=points, kind=question.kind if chosen else "main"))
    return tuple(chosen)
