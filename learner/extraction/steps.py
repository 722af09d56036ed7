"""Changes put into words that someone could follow."""

import re

from coachkit.phrases import Lang, say
from coachkit.text import one_line
from coachkit.words import terms
from learner.extraction import actions
from learner.transcripts.entry import Call

_CLEANS_UP = re.compile(
    r"(?:sudo )?(?:rm|rmdir|p?kill|git (?:update-ref -d|branch -[dD]|clean|stash drop))\b"
)
_ABOUT_REMOVING = re.compile(
    r"(?i)\b(?:remov|delet|clea[rn]|kill|stale|left ?over|corrupt|cache|lock)|删|清|残留|缓存"
)


def steps_of(remedy: str, calls: list[Call], cause: str, lang: Lang) -> list[str]:
    """The fix in words, then its changes. A long edit is quoted only where there are no words."""
    told = [call for call in calls if not remedy or len(actions.changed_lines(call)[1]) <= 1]
    steps = (_step(call, f"{cause} {remedy}", lang) for call in told[:3])
    return list(dict.fromkeys(filter(None, (remedy, *steps))))


def _step(call: Call, about: str, lang: Lang) -> str:
    if call.action == "run":
        parts = [
            part
            for part in actions.commands_in(call.target)
            if (actions.programs(part) or actions.alters(part))
            and (_ABOUT_REMOVING.search(about) or not _CLEANS_UP.match(part))
        ]
        command = " && ".join(list(filter(actions.alters, parts)) or parts[:2])
        return say("learner.step_run", command=command)[lang] if command else ""
    path, wanted = actions.short_path(call.target), set(terms(about))
    removed, added = actions.changed_lines(call)
    before, after = (
        one_line(max(rows, key=lambda row: len(wanted & set(terms(row[:200]))), default=""), 160)
        for rows in (removed, added)
    )
    if before and after and len(removed) == len(added) == 1:
        return say("learner.step_replace", path=path, before=before, after=after)[lang]
    if after:
        name = "learner.step_add" if len(added) == 1 else "learner.step_rewrite"
        return say(name, path=path, code=after)[lang]
    return say("learner.step_remove", path=path, code=before)[lang] if before else ""
