"""Changes put into words that someone could follow."""

import re

from coachkit.phrases import Lang, say
from coachkit.text import one_line
from learner.extraction import actions, edits
from learner.extraction.cues import cue
from learner.transcripts.entry import Call

_CLEANS_UP = re.compile(
    r"(?:sudo )?(?:rm|rmdir|p?kill|git (?:update-ref -d|branch -[dD]|clean|stash drop))\b"
)
_ABOUT_REMOVING = cue(
    r"(?i)\b(?:remov|delet|clea[rn]|kill|stale|left ?over|corrupt|cache|lock)|删|清|残留|缓存"
)
_QUOTABLE = 3  # added lines; of a longer edit, one line does not tell the way
_LONGEST_LINE = 160


def steps_of(remedy: str, calls: list[Call], cause: str, lang: Lang) -> list[str]:
    """The fix in words, then its main change, if that is small enough to quote."""
    most = 1 if remedy else _QUOTABLE
    told = [call for call in calls[:1] if max(map(len, edits.changed_lines(call))) <= most]
    return list(filter(None, (remedy, *(_step(call, f"{cause} {remedy}", lang) for call in told))))


def _step(call: Call, about: str, lang: Lang) -> str:
    return _command_step(call, about, lang) if call.action == "run" else _edit_step(call, about, lang)


def _command_step(call: Call, about: str, lang: Lang) -> str:
    parts = [
        part
        for part in actions.commands_in(call.target)
        if (actions.programs(part) or actions.alters(part))
        and (_ABOUT_REMOVING.search(about) or not _CLEANS_UP.match(part))
    ]
    command = " && ".join(list(filter(actions.alters, parts)) or parts[:2])
    return say("learner.step_run", command=command)[lang] if command else ""


def _edit_step(call: Call, about: str, lang: Lang) -> str:
    path = actions.short_path(call.target)
    removed, added = edits.changed_lines(call)
    before, after = (
        one_line(max(rows, key=lambda row: edits.closeness(row[:200], about), default=""), _LONGEST_LINE)
        for rows in (removed, added)
    )
    if before.endswith("…") or after.endswith("…"):
        return ""
    if before and after and len(removed) == len(added) == 1:
        return say("learner.step_replace", path=path, before=before, after=after)[lang]
    if after:
        name = "learner.step_add" if len(added) == 1 and not removed else "learner.step_rewrite"
        return say(name, path=path, code=after)[lang]
    return say("learner.step_remove", path=path, code=before)[lang] if len(removed) == 1 else ""
