"""What is said between rounds: what was right, and a hint at one thing that was not."""

from coach.interview.attempt import Kind, Round
from coachkit.phrases import Phrase, join, say

_REPEATED = 2


def feedback_on(round_: Round) -> Phrase:
    """Repeats only what the learner already said, so that a missed point can still be earned."""
    judged = list(zip(round_.question.points, round_.judgements, strict=True))
    hits = [point.text for point, judgement in judged if judgement.verdict == "hit"]
    verdicts = {judgement.verdict for _, judgement in judged}
    rest = next((v for v in ("wrong", "partial", "unverified", "missed") if v in verdicts), None)
    if hits:
        more = say(f"interview.feedback_also_{rest}") if rest else ""
        unsaid = len(hits) - _REPEATED
        others = say("interview.feedback_more_right", count=unsaid) if unsaid > 0 else ""
        return join([say("interview.feedback_right", points=join(hits[:_REPEATED])), others, more])
    notes = [judgement.note for _, judgement in judged if judgement.note and judgement.verdict == "missed"]
    return notes[0] if notes else say(f"interview.feedback_{rest}")


def hint_after(round_: Round, next_kind: Kind) -> tuple[Phrase, int | None]:
    """The hint, and the point that it aims at. With nothing missed it only says how to think next."""
    for wanted in (("wrong", "missed"), ("partial", "unverified")):
        for index, judgement in enumerate(round_.judgements):
            if judgement.verdict in wanted:
                return say("interview.second_chance", hint=round_.question.points[index].hint), index
    return say(f"interview.nudge_{next_kind}"), None
