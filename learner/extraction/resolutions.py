"""From a lesson to the type of pattern that suits it."""

import re
from typing import Any

from coachkit.phrases import say
from coachkit.text import one_line
from learner.extraction import actions
from learner.extraction.bodies import project_body, workaround_body
from learner.extraction.candidate import Candidate, Cited
from learner.extraction.cues import cue
from learner.extraction.errors import is_generic, signature
from learner.extraction.lessons import Lesson
from learner.extraction.prose import code_names, headline, joined, sentences, without_lead_in

_CAVEAT = cue(
    r"(?i)\b(?:caveat|downside|drawback|trade-?off|at the cost|be aware|note that|slower)\b|注意|缺点|代价"
    r"|风险"
)
_LATER = cue(
    r"(?i)\b(?:once|until) .{3,60}(?:supports?|fixed|released|lands|upgrade)|等.{2,20}(?:支持|修复|升级)"
)
_LEANS_BACK = re.compile(r"(?:This|That|It|So|Both)\b")
_UNNAMED = ("", "sdk", "library")  # "the SDK" is a different one in the next project
_LONGEST_TITLE = 110
_AT_ONCE = 2  # steps


def candidate_of(lesson: Lesson) -> Candidate:
    """A fault is known by its trigger. With none, it is a way round a tool or a pitfall of the project."""
    episode, fix, diagnosis = lesson.episode, lesson.fix, lesson.episode.diagnosis
    language = next(filter(None, (actions.language_of(edit.target) for edit in fix.edits)), "")
    title, identity = _title(lesson), ""
    if _is_a_way_round(lesson):
        kind, body, identity = "workaround", _workaround(lesson), _identity(lesson)
    elif lesson.trigger or not diagnosis:
        kind, body = "error_resolution", _error_resolution(lesson, language)
        if lesson.error and len(lesson.error) <= _LONGEST_TITLE and not is_generic(lesson.error):
            title = lesson.error
    else:
        kind, body = "project_specific", _pitfall(lesson, title)
    return Candidate(
        kind,
        title,
        body,
        lesson.factors,
        lesson.lines,
        steps=episode.steps,
        tries=len(episode.failures),
        tags=[tag for tag in (language, lesson.tool, *code_names(lesson.cause)[:3]) if 0 < len(tag) < 40],
        cited=[Cited(actions.short_path(e.target), 0, 0, e.after[:1500]) for e in fix.edits[:2] if e.after],
        only_here=lesson.tool in _UNNAMED or not (lesson.error or kind == "workaround"),
        identity=identity,
        fixed_at=fix.changes[0].line if fix.changes else 0,
        last_try_from=episode.last_try[0].line,
    )


def _is_a_way_round(lesson: Lesson) -> bool:
    """A limit that was remarked on, or seen at once, was not investigated as a fault is."""
    behaviour, diagnosis = lesson.behaviour, lesson.episode.diagnosis
    if not (behaviour and diagnosis):
        return False
    is_seen_at_once = behaviour.restricts and lesson.episode.steps <= _AT_ONCE
    return not (lesson.trigger and diagnosis.announced) or is_seen_at_once


def _title(lesson: Lesson) -> str:
    behaviour = lesson.behaviour
    stands_alone = behaviour and behaviour.restricts and not _LEANS_BACK.match(behaviour.sentence)
    telling = without_lead_in(behaviour.sentence) if behaviour and stands_alone else lesson.cause
    return headline(telling) if telling else one_line(lesson.trigger or lesson.episode.error, _LONGEST_TITLE)


def _error_resolution(lesson: Lesson, language: str) -> dict[str, Any]:
    return {
        "trigger": lesson.trigger,
        "symptoms": lesson.symptoms,
        "root_cause": lesson.cause,
        "solution": {"steps": lesson.steps, "code_example": lesson.example},
        "context": {"framework": lesson.tool, "version": "", "environment": language},
    }


def _workaround(lesson: Lesson) -> dict[str, Any]:
    diagnosis = lesson.episode.diagnosis
    told = (e for e in lesson.episode.last_try if diagnosis and e.line == diagnosis.line and not e.call)
    said = [sentence for entry in told for sentence in sentences(entry.text) if sentence not in lesson.cause]
    return workaround_body(lesson.cause, lesson.steps, lesson.tool, lesson.example) | {
        "symptoms": [*filter(None, [lesson.trigger])],
        "caveats": [one_line(sentence, 240) for sentence in said if _CAVEAT.search(sentence)][:3],
        "better_alternative": next((one_line(s, 240) for s in said if _LATER.search(s)), ""),
    }


def _pitfall(lesson: Lesson, title: str) -> dict[str, Any]:
    files = list(dict.fromkeys(actions.short_path(edit.target) for edit in lesson.fix.edits))[:3]
    situations = [say("learner.when_changing", path=file)[lesson.episode.lang] for file in files]
    body = project_body(title, "pitfall", joined(lesson.steps), lesson.cause, files, situations)
    return body | {"code_example": lesson.example}


def _identity(lesson: Lesson) -> str:
    """The same obstacle is put in other words each time, but its message stays."""
    words = [word for word in re.sub(r"'[^']*'", "", lesson.error).split() if "/" not in word]
    tool = "shell" if lesson.tool in ("bash", "zsh") else lesson.tool
    return f"{tool}: {signature(' '.join(words))}" if len(words) >= 4 else ""
