"""An interview on the code behind a claim. It is told of the code alone, so no word of the résumé is kept."""

import os
from dataclasses import replace

from coach.curriculum.model import Topic
from coach.interview.attempt import Attempt, Question
from coach.interview.briefing import brief_for
from coach.interview.machine import Interview
from coach.jobs.claims.audit import Audited
from coach.study import Study
from coachkit.errors import UserError
from coachkit.phrases import Phrase, say

_PLANNED = 3


def begin_defence(study: Study, audited: Audited, seed: int = 0) -> Interview:
    """It is practice: a few functions are not a topic, so no topic's score changes."""
    if not audited.code:
        raise UserError(say("claims.nothing_to_ask"))
    files = tuple(dict.fromkeys(evidence.citation.path for evidence in audited.code))
    title = Phrase.same(", ".join(dict.fromkeys(evidence.name for evidence in audited.code)))
    topic = Topic("claim", title, files)
    brief = replace(brief_for(topic, None, study.lang, seed, None), practice=True)
    if study.examiner is None:  # a model writes its own questions, on the functions that the title names
        brief = replace(brief, planned=_on_the_cited_code(study, topic, audited, seed))
    return study.resume(Attempt(os.urandom(8).hex(), study.clock(), brief))


def _on_the_cited_code(study: Study, topic: Topic, audited: Audited, seed: int) -> tuple[Question, ...]:
    """One question on each cited function before a second on any."""
    candidates = study.offline.candidates(topic, 80)
    each = [
        [question for question in candidates if question.points[0].evidence.overlaps(evidence.citation)][:3]
        for evidence in audited.code
    ]
    ordered = [found[(rank + seed) % len(found)] for rank in range(2) for found in each if found]
    chosen = list({question.key: question for question in ordered}.values())[:_PLANNED]
    return tuple(
        replace(
            question,
            kind=question.kind if number else "main",
            points=tuple(
                replace(point, code=study.repo.excerpt(point.evidence)) for point in question.points
            ),
        )
        for number, question in enumerate(chosen)
    )
