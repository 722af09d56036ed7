"""From a draft to a question that can be planned."""

from dataclasses import replace

from coach.codebase.repository import Repository
from coach.interview.attempt import Angle, Kind, Question
from coach.interview.offline.drafting import Draft
from coach.interview.offline.forms import Form
from coach.interview.offline.selection import is_fair
from coachkit.phrases import join
from coachkit.redaction import redact

_KINDS: dict[Angle, Kind] = {"why": "rationale", "compare": "tradeoff", "extend": "redesign"}


def ready(repo: Repository, draft: Draft, angle: Angle, kind: Kind) -> Question | None:
    """None for one that is unfair, cites nothing real, or would spell out a secret."""
    if not draft.points or not all(repo.resolves(point.evidence) for point in draft.points):
        return None
    points = tuple(replace(point, code=repo.excerpt(point.evidence)) for point in draft.points)
    answer = draft.model_answer or join(point.text for point in points)
    text = replace(draft.text, en=draft.text.en[:1].upper() + draft.text.en[1:])
    question = Question(draft.key, kind, angle, draft.subject, text, points, answer)
    shown = "\n".join([draft.text.en, answer.en])
    return question if redact(shown) == shown and is_fair(question) else None


def kind_of(form: Form) -> Kind:
    """The follow-up that one of the examiner's own forms serves as."""
    return next((kind for kind in form.kinds if kind != "main"), _KINDS.get(form.angle, "edge"))
