"""From a lesson to the type of pattern that suits it."""

import re
from typing import Any

from coachkit.text import one_line
from learner.extraction import actions
from learner.extraction.bodies import workaround_body
from learner.extraction.candidate import Candidate, Cited
from learner.extraction.cues import cue
from learner.extraction.errors import is_generic, signature
from learner.extraction.lessons import Lesson
from learner.extraction.prose import code_names, headline, sentences, without_lead_in

_CAVEAT = cue(
    r"(?i)\b(?:caveat|downside|drawback|trade-?off|at the cost|be aware|note that|slower)\b|注意|缺点|代价"
    r"|风险"
)
_LATER = cue(
    r"(?i)\b(?:once|until) .{3,60}(?:supports?|fixed|released|lands|upgrade)|等.{2,20}(?:支持|修复|升级)"
)
_LEANS_BACK = re.compile(r"(?:This|That|These|It|So|Both)\b")
_UNNAMED = ("", "sdk", "library")  # "the SDK" is a different one in the next project
_LONGEST_TITLE = 110


def candidate_of(lesson: Lesson) -> Candidate:
    """A fault is known by its trigger. With none, it can only be a way round a tool."""
    episode, fix = lesson.episode, lesson.fix
    language = next(filter(None, (actions.language_of(edit.target) for edit in fix.edits)), "")
    title, identity = _title(lesson), ""
    if lesson.is_a_way_round:
        kind, body, identity = "workaround", _workaround(lesson), _identity(lesson)
    else:
        kind, body = "error_resolution", _error_resolution(lesson, language)
        is_whole = 0 < len(lesson.error) <= _LONGEST_TITLE and lesson.error[-1] not in "{[("
        if is_whole and not is_generic(lesson.error):
            title = lesson.error
    is_entangled = bool(lesson.behaviour and lesson.behaviour.is_implied)  # with this project's own code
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
        only_here=is_entangled or lesson.tool in _UNNAMED or not (lesson.error or kind == "workaround"),
        identity=identity,
        is_written=lesson.is_committed,
        fixed_at=fix.changes[0].line if fix.changes else 0,
        last_try_from=episode.last_try[0].line,
    )


def _title(lesson: Lesson) -> str:
    behaviour = lesson.behaviour
    if lesson.is_committed and not (behaviour and behaviour.restricts):
        return headline(lesson.fix.words)  # the commit's subject
    if behaviour and not behaviour.is_implied and not _LEANS_BACK.match(behaviour.sentence):
        return headline(without_lead_in(behaviour.sentence) if behaviour.start else behaviour.sentence)
    told = (sentence for sentence in sentences(lesson.cause) if not _LEANS_BACK.match(sentence))
    return headline(next(told, lesson.cause) or lesson.trigger or lesson.episode.error)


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


def _identity(lesson: Lesson) -> str:
    """The same obstacle is put in other words each time, but its message stays."""
    words = [word for word in re.sub(r"'[^']*'", "", lesson.error).split() if "/" not in word]
    tool = "shell" if lesson.tool in ("bash", "zsh") else lesson.tool
    return f"{tool}: {signature(' '.join(words))}" if len(words) >= 4 else ""
