"""What will be seen when a fault comes back. It has to be the thing that the cause explains."""

import re

from coachkit.phrases import say
from learner.extraction import actions, wording
from learner.extraction.episodes import Episode, has_failed
from learner.extraction.errors import error_lines, is_failed_check, is_generic
from learner.extraction.symptoms import symptoms_in

_ONLY_COUNTS = re.compile(r"(?i)failed with \d+ errors?|\b\d+ (?:failed|failures)\b")
_FROM_A_COMPILER = re.compile(r"\.\w+:\d+:\d+|error TS\d|error\[E\d")
_PLACE = re.compile(r"^\S+\.\w+(?::\d+:\d+|\(\d+,\d+\)): ")
_AT_ONCE = 3  # tool calls between a failure and its diagnosis


def trigger_of(episode: Episode) -> tuple[str, list[str]]:
    """The trigger, or "" if nothing fits, and any other symptoms."""
    about = set(wording.subject_terms(episode.cause))
    error = _portable(_own_error(episode, about) or _logged_error(episode, about))
    if episode.reported:
        trigger, *others = [*filter(None, (error, _described(episode, about))), ""]
        return trigger, others[:-1]
    is_its_command = (
        error == _portable(episode.error) and episode.symptom and actions.is_whole(episode.symptom)
    )
    return error, [
        say("learner.command_fails", command=episode.symptom)[episode.lang]
    ] if error and is_its_command else []


def _portable(error: str) -> str:
    """Neither someone's home folder nor the line number will be in the message next time."""
    short = re.sub(r"/(?:Users|home)/[^\s'\":]+", lambda path: actions.short_path(path[0]), error)
    return _PLACE.sub("", short).partition("\\n")[0].rstrip(": ")


def _own_error(episode: Episode, about: set[str]) -> str:
    # Errors that passing tests logged stand in the same output, so take the one that the cause fits.
    failure, error = episode.failures[-1], episode.error
    if not error:
        return ""
    closest = max(error_lines(failure.text)[:20] or [""], key=lambda line: _shared(line, about))
    if _shared(closest, about) > _shared(error, about) + 1:
        error = closest
    if not _is_a_message(error):
        return ""
    if not episode.diagnosis or len(episode.failures) > 1 or _shared(error, about) >= 2:
        return error
    if _FROM_A_COMPILER.search(error) or (episode.reported and not _shared(error, about)):
        return ""  # a compiler names what it objects to, and a pasted log may hold several faults
    if is_generic(error) and not (episode.diagnosis.announced or episode.retry):
        return ""  # a remark after a timeout may be about any other line of the output
    calls = sum(e.kind == "call" and failure.line < e.line < episode.diagnosis.line for e in episode.last_try)
    return error if calls <= _AT_ONCE else ""


def _logged_error(episode: Episode, about: set[str]) -> str:
    """The error may have been read in a log or a CI run some time before it was explained."""
    known_at = episode.diagnosis.line if episode.diagnosis else 0
    runs = [e for e in episode.entries if e.kind == "result" and e.call and e.call.action == "run"]
    logs = [run.text for run in runs if run.line < known_at and has_failed(run)]
    logs += [episode.request.text] if episode.request else []
    errors = [line for log in logs[-30:] for line in error_lines(log)[:10] if _is_a_message(line)]
    closest = max(errors, key=lambda line: _shared(line, about), default="")
    is_explained = _shared(closest, about) >= max(3, 0.4 * len(set(wording.subject_terms(closest))))
    return closest if is_explained and not is_generic(closest) else ""


def _described(episode: Episode, about: set[str]) -> str:
    """The user's own words, where they describe one fault and the session looked into nothing else."""
    said = symptoms_in(episode.symptom, is_complaint=len(episode.failures) > 1)
    has_tools = any(entry.call for entry in episode.last_try)
    if not said and not has_tools and _shared(episode.symptom, about) >= 2:
        return episode.symptom
    is_tied = episode.is_single_minded or len(episode.failures) > 1
    return next((symptom for symptom in said if is_tied or _shared(symptom, about) >= 2), "")


def _is_a_message(error: str) -> bool:
    """A failed test's name says nothing of why it failed, and the next test to fail will have another."""
    return not (is_failed_check(error) or _ONLY_COUNTS.search(error))


def _shared(text: str, about: set[str]) -> int:
    """File names do not count: they are shared by everything in one piece of work."""
    without_files = " ".join(word for word in text.split() if not re.search(r"/|\.\w{1,4}:", word))
    return len(about & set(wording.subject_terms(without_files)))
