"""From a draft to a question that can be planned."""

from dataclasses import replace

from coach.codebase.repository import Repository
from coach.interview.attempt import Angle, Kind, Point, Question
from coach.interview.grading.judge import check_of, gives_away, judge, without_given
from coach.interview.offline.drafting import Draft
from coach.interview.offline.forms import Form
from coach.interview.offline.selection import is_fair
from coachkit.phrases import LANGUAGES, join, say
from coachkit.redaction import redact

_KINDS: dict[Angle, Kind] = {"why": "rationale", "compare": "tradeoff", "extend": "redesign"}


def ready(repo: Repository, draft: Draft, angle: Angle, kind: Kind) -> Question | None:
    """None for one that is unfair, cites nothing real, or would spell out a secret."""
    if not draft.points or not all(repo.resolves(point.evidence) for point in draft.points):
        return None
    points = tuple(replace(_unaided(p, draft.text.en), code=repo.excerpt(p.evidence)) for p in draft.points)
    answer = draft.model_answer or join(point.text for point in points)
    text = replace(draft.text, en=draft.text.en[:1].upper() + draft.text.en[1:])
    question = Question(draft.key, kind, angle, draft.subject, text, points, answer)
    shown = "\n".join([draft.text.en, answer.en])
    if redact(shown) != shown or not is_fair(question):
        return None
    # These answers quote code, which the grader must not take for a paste in either language.
    sources = [repo.text(path) for path in {point.evidence.path for point in points}]
    verdicts = (j.verdict for lang in LANGUAGES for j in judge(question, answer[lang], sources))
    return question if all(verdict == "hit" for verdict in verdicts) else None


def _unaided(point: Point, question: str) -> Point:
    """So that neither the question's own words nor its hint earn it."""
    check = check_of(without_given(point, question))
    alone = (replace(point, check=replace(check, ways=(way,))) for way in check.ways)
    ways = tuple(check_of(one).ways[0] for one in alone if not gives_away(question, one, question))
    point = replace(point, check=replace(check, ways=ways or check.ways))
    if gives_away(point.hint.en, point, question):  # by chance, as the hints are stock ones
        return replace(point, hint=say("changes.hint_plain"))
    return point


def kind_of(form: Form) -> Kind:
    """The follow-up that one of the examiner's own forms serves as."""
    return next((kind for kind in form.kinds if kind != "main"), _KINDS.get(form.angle, "edge"))
