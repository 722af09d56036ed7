"""What will be seen when a fault comes back. It has to be the thing that the cause explains."""

import re

from coachkit.phrases import Lang, say
from coachkit.words import terms
from learner.extraction import actions, wording
from learner.extraction.episodes import Episode
from learner.extraction.errors import error_lines, is_failed_check, shows_failure
from learner.extraction.prose import sentences

_ASKS_WHY = re.compile(
    r"(?i)^(?:(?:can|could) you |please )*(?:find out|check|see|tell me|look into) why |(?<=\w) (?:at|on|in)$"
    r"|^(?:请|帮我|帮忙)*(?:看看|看一?下|查一?下)为什么"
)
_ANY_FAILURE = "CI e2e integration also actions unit tests smoke logs attached build I've 测试 日志"
_NOT_A_SYMPTOM = re.compile(
    r"(?i)^(?:(?:can|could|would|do) (?:you|we)|let'?s|(?:\w+,? )?please"
    r"|fix (?:all|both|these|the following)|run |i (?:wonder|think|want)|[\"/>+])"
    r"|^(?:if|when) .*\bshould\b|[?…]$|\bwith:?$|\bdoing (?:this|that|it)\b|帮我.{0,2}[写加做]"
)
_ONLY_COUNTS = re.compile(r"(?i)failed with \d+ errors?|\b\d+ (?:failed|failures)\b")
_FROM_A_COMPILER = re.compile(r"\.\w+:\d+:\d+|error TS\d|error\[E\d")


def trigger_of(episode: Episode, cause: str, lang: Lang) -> tuple[str, list[str]]:
    """The trigger, or "" if nothing fits, and any other symptoms."""
    about = set(wording.subject_terms(cause))
    if episode.stated and not episode.error:
        return "", []
    if episode.reported:
        trigger, *others = [*dict.fromkeys(filter(None, _reported_signs(episode, about))), ""]
        return trigger, others[:-1]
    error = _failed_with(episode, about)
    fails = say("learner.command_fails", command=episode.symptom)[lang]
    return "" if _ONLY_COUNTS.search(error) else _portable(error), [fails] * actions.is_whole(episode.symptom)


def _portable(error: str) -> str:
    """Someone's home folder will not be in the message next time."""
    return re.sub(r"/(?:Users|home)/[^\s'\":]+", lambda path: actions.short_path(path[0]), error)


def _failed_with(episode: Episode, about: set[str]) -> str:
    # Errors that passing tests logged stand in the same output, so take the one that the cause fits.
    failure, error = episode.failures[-1], episode.error
    closest = max(error_lines(failure.text)[:20] or [""], key=lambda line: _shared(line, about))
    if _shared(closest, about) > _shared(error, about) + 1:
        error = closest
    if not episode.diagnosis or _shared(error, about) >= 2:
        return error
    if _FROM_A_COMPILER.search(error):  # it names what it is about, and the cause does not
        return ""
    calls = sum(e.kind == "call" and failure.line < e.line < episode.diagnosis.line for e in episode.last_try)
    return error if calls <= 3 or len(episode.failures) > 1 or is_failed_check(error) else ""


def _reported_signs(episode: Episode, about: set[str]) -> list[str]:
    repeated = len(episode.failures) > 1
    said = [
        s
        for s in (_ASKS_WHY.sub("", sentence) for sentence in sentences(episode.symptom))
        if (repeated or wording.complains(s)) and not (_NOT_A_SYMPTOM.search(s) or _ONLY_COUNTS.search(s))
    ]
    described = " ".join(said).rstrip(":： ")
    if len(set(wording.subject_terms(described)) - set(terms(_ANY_FAILURE))) < 2:
        described = ""
    if not said and not any(entry.call for entry in episode.last_try):
        described = episode.symptom if _shared(episode.symptom, about) >= 2 else ""  # a chat with no tools
    if episode.error and not is_failed_check(episode.error):
        return [_portable(episode.error), described]
    return [described, episode.error or _logged(episode, about)]


def _logged(episode: Episode, about: set[str]) -> str:
    """The user may only have pointed at a log or a CI run, where the assistant read the error."""
    known_at = episode.diagnosis.line if episode.diagnosis else 0
    runs = [e for e in episode.entries if e.kind == "result" and e.call and e.call.action == "run"]
    logs = [run.text for run in runs if run.line < known_at and (run.failed or shows_failure(run.text))]
    errors = [
        line for log in logs[:30] for line in error_lines(log)[:10] if not _FROM_A_COMPILER.search(line)
    ]
    closest = max(errors, key=lambda line: _shared(line, about), default="")
    return closest if _shared(closest, about) >= 3 else ""


def _shared(text: str, about: set[str]) -> int:
    """File names do not count: they are shared by everything in one piece of work."""
    without_files = " ".join(word for word in text.split() if not re.search(r"/|\.\w{1,4}:", word))
    return len(about & set(wording.subject_terms(without_files)))
