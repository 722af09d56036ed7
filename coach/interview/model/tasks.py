"""What the interviewer's prompts say about the attempt so far."""

from collections.abc import Sequence

from coach.interview.attempt import Attempt, Brief, Round
from coach.interview.model.material import Material, without_secrets
from coachkit.models.prompts import fenced, prompt_text
from coachkit.text import one_line

_EARLIER_QUESTIONS = 5


def system_text(brief: Brief) -> str:
    return prompt_text("interview.system", language=prompt_text(f"interview.language_{brief.lang}"))


def opening_task(brief: Brief, material: Material) -> str:
    earlier = [f"- {one_line(text, 160)}" for text in brief.asked_texts[-_EARLIER_QUESTIONS:]]
    notes = []
    if earlier:
        notes.append(prompt_text("interview.asked_before", questions=fenced("questions", "\n".join(earlier))))
    if material.missed:
        notes.append(prompt_text("interview.missed_before", places=one_line(str(material.missed[0]))))
    return prompt_text(
        "interview.open",
        topic=_topic(brief),
        angle=prompt_text(f"interview.angle_{brief.angles[0]}"),
        history="".join(f"{note}\n" for note in notes),
        question_rules=prompt_text("interview.question_rules"),
    )


def follow_up_task(attempt: Attempt, kinds: Sequence[str], room: int) -> str:
    scope = prompt_text("interview.only_changes") + "\n" if attempt.brief.catch_up else ""
    return scope + prompt_text(
        "interview.follow_up",
        topic=_topic(attempt.brief),
        history=_history(attempt, room),
        kinds="\n".join(f"- {prompt_text(f'interview.kind_{kind}')}" for kind in kinds),
        question_rules=prompt_text("interview.question_rules"),
    )


def clarifying_task(round_: Round, secrets: Sequence[str], request: str, brief: Brief) -> str:
    return prompt_text(
        "interview.clarify",
        question=fenced("question", round_.question.text[brief.lang]),
        points=fenced("points", "\n".join(f"- {text}" for text in secrets)),
        request=fenced("request", request),
    )


def guide_task(attempt: Attempt, commands: Sequence[str], room: int) -> str:
    named = prompt_text("interview.guide_commands", commands=f"`{commands[0]}`") if commands else ""
    return prompt_text(
        "interview.guide",
        topic=_topic(attempt.brief),
        history=_history(attempt, room),
        commands=named or prompt_text("interview.guide_no_commands"),
    )


def _topic(brief: Brief) -> str:
    return fenced("topic", one_line(brief.topic.title[brief.lang], 160)).replace("\n", "")


def _history(attempt: Attempt, room: int) -> str:
    """No text in it is longer than `room` characters, except the last answer, which gets three times that."""
    lang, blocks = attempt.brief.lang, []
    for round_ in attempt.judged:
        question = round_.question
        answer = one_line(round_.answer or "", room * (3 if round_ is attempt.judged[-1] else 1))
        rows = [f"Question ({question.kind}): {one_line(question.text[lang], room)}", f"Answer: {answer}"]
        for point, judgement in zip(question.points, round_.judgements, strict=True):
            rows.append(f"[{judgement.verdict}] {one_line(point.text[lang], room)} ({point.evidence})")
        blocks.append(without_secrets("\n".join(rows), question.points))
    return fenced("interview", "\n\n".join(blocks))
