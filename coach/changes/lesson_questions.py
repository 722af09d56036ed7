"""A pattern from an assistant's transcript, as a question: what went wrong, and why the fix works."""

import re
from dataclasses import replace

from coach.changes.lessons import Lesson
from coach.changes.ready import ready
from coach.codebase.citation import Citation
from coach.codebase.repository import Repository
from coach.interview.attempt import Point, Question
from coach.interview.grading.check import Check
from coach.interview.grading.judge import gives_away
from coach.interview.offline.drafting import Draft, any_of, file_label, key_of, new_ideas
from coachkit.phrases import join, say
from coachkit.text import one_line

FORM = "lesson"
_WORDINGS = {
    "user_correction": "correction",
    "workaround": "workaround",
    "debugging_technique": "technique",
    "project_specific": "convention",
}
_LONGEST = 400


def lesson_question(repo: Repository, lesson: Lesson, place: Citation) -> Question | None:
    wording = _WORDINGS.get(lesson.type, "error")
    trigger = one_line(lesson.trigger.partition("\n")[0], 200)
    if not trigger and wording != "convention":
        return None
    tries = say("lessons.tries", count=lesson.tries) if lesson.tries > 1 else ""
    opening = say(f"lessons.{wording}", trigger=trigger, file=file_label(place.path), tries=tries)
    points = []
    for part, text in (("cause", lesson.cause), ("fix", lesson.fix.partition("\n")[0])):
        said = one_line(text, _LONGEST)
        names = [
            name for name in re.findall(r"`([\w.]{4,40})(?:\(\))?`", said) if new_ideas(name, opening.en)
        ]
        # A fix can be told by its name. A cause cannot.
        ways = (*any_of("prose", [said]), *any_of("name", names[:2] if part == "fix" else []))
        fact = say(f"lessons.{part}_fact", text=said)
        point = Point(
            key_of(lesson.id, part), fact, place, say(f"lessons.hint_{part}"), Check(ways, (trigger,))
        )
        if len(new_ideas(said, opening.en)) >= 2 and not gives_away(opening.en, point, opening.en):
            points.append((part, replace(point, lesson=lesson.id)))
    if not points:
        return None
    parts = "both" if len(points) > 1 else points[0][0]
    asks = say(f"lessons.ask_{parts}_{'error' if wording == 'error' else 'choice'}")
    question = join([opening, asks], "\n", "\n")
    draft = Draft(file_label(place.path), question, tuple(point for _, point in points), 1)
    asked = ready(repo, draft, "debug" if wording in ("error", "technique") else "why", "rationale")
    return replace(asked, form=FORM) if asked else None
