"""A pattern from an assistant's transcript, as a question: what went wrong, and why the fix works."""

import re
from dataclasses import replace

from coach.changes.lessons import Lesson
from coach.changes.questions.novelty import ways_to_name
from coach.changes.questions.ready import ready
from coach.codebase.citation import Citation
from coach.codebase.repository import Repository
from coach.interview.attempt import Point, Question
from coach.interview.grading.check import Check
from coach.interview.grading.judge import gives_away
from coach.interview.offline.drafting import Draft, any_of, file_label, key_of, new_ideas
from coach.interview.offline.points.values import Ways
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
_PATH = re.compile(r"(?:[\w.-]+/)+[\w-]+\.\w{1,5}\b", re.ASCII)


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
        ways = _ways_to_tell(said, opening.en, is_fix=part == "fix")
        fact = say(f"lessons.{part}_fact", text=said)
        point = Point(
            key_of(lesson.id, part), fact, place, say(f"lessons.hint_{part}"), Check(ways, (trigger,))
        )
        if ways and not gives_away(opening.en, point, opening.en):
            points.append((part, replace(point, lesson=lesson.id)))
    if not points:
        return None
    parts = "both" if len(points) > 1 else points[0][0]
    asks = say(f"lessons.ask_{parts}_{'error' if wording == 'error' else 'choice'}")
    question = join([opening, asks], "\n", "\n")
    draft = Draft(file_label(place.path), question, tuple(point for _, point in points), 1)
    asked = ready(repo, draft, "debug" if wording in ("error", "technique") else "why", "rationale")
    return replace(asked, form=FORM) if asked else None


def _ways_to_tell(text: str, given: str, *, is_fix: bool) -> Ways:
    """A fix can be told by what it put in, and a cause only in words. A file's name tells neither."""
    prose = _PATH.sub("", text)
    if (
        is_fix
        and len(spans := re.findall(r"`([^`]+)`", text)) == 2
        and len(re.sub(r"`[^`]+`", "", prose)) < 30
    ):
        return ways_to_name(spans[1], spans[0], given) or any_of("exact", spans[1:])  # "change a to b"
    names = [name for name in re.findall(r"`([\w.]{4,40})(?:\(\))?`", prose) if new_ideas(name, given)]
    told = any_of("prose", [prose] if len(new_ideas(prose, given)) >= 2 else [])
    return (*told, *any_of("name", names[:2] if is_fix else []))
