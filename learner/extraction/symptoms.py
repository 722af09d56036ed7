"""A user's words for what is wrong, without the chat around them."""

import re

from coachkit.text import one_line
from coachkit.words import terms
from learner.extraction import wording
from learner.extraction.cues import cue
from learner.extraction.errors import main_error, signature
from learner.extraction.prose import sentences

_PLEASE_FIX = cue(
    r"(?i)(?<=[,.，。])\s*(?:(?:please |can you |could you )+fix(?: it| this| them| that)?"
    r"|请?(?:帮我|帮忙)?(?:修复|修|看|解决)(?:一下|看)?|再试一?次?)\W*$"
)
_ASKS_WHY = cue(
    r"(?i)^(?:(?:can|could) you |please )*(?:find out|check|see|tell me|look into) why |(?<=\w) (?:at|on|in)$"
    r"|^(?:请|帮我|帮忙)*(?:看看|看一?下|查一?下)为什么|\.\.+$"
)
_IS_CHAT = cue(
    r"(?i)^(?:can|could|would|do|let'?s|fix|address|resolve|run|check|give|look|see|it|that|this|they|hmm+"
    r"|ok|no|yes|weird"
    r"|but"
    r"|and|also|so)\b|^[\"/>+]|\b(?:i|i'm|i've|we|you|u|ur|me|please|let's|should|this fails)\b|@|[?？…]$"
    r"|\bwith:?$|帮我|然后|继续"
)
_TERMINAL = re.compile(
    r"(?m)^(?:.*\n(?=❯))?(?:[❯➜$] |PS \S+>|\S+@\S+[:%] ?)"
)  # a prompt, perhaps of two lines
# Every project has builds and tests that fail, for a different reason each time.
_ANY_FAILURE = (
    "CI e2e integration also actions unit tests smoke logs attached build lint checks I've PR"
    " run npm pnpm yarn bun make mise PRs feedback review comments address 测试 日志"
)


def symptom_of(text: str) -> str:
    """The opening of a complaint, without what was pasted and without "please fix"."""
    opening = text.strip().partition("\nTraceback")[0].partition("\n\n")[0][:600]
    opening = _TERMINAL.split(opening)[0]
    opening = re.split(r"(?<=[:：])\s*\\?\n", re.sub(r"https?://\S+", "", opening))[0]
    said = one_line(" ".join(s for s in sentences(opening)[:3] if not main_error(s)), 220)
    return _PLEASE_FIX.sub("", said).rstrip(":：,， ") or said


def symptoms_in(opening: str, is_complaint: bool = False) -> list[str]:
    """The sentences that say what fails, and that a stranger could understand."""
    said = (_ASKS_WHY.sub("", sentence).rstrip(":： ") for sentence in sentences(opening))
    telling = (
        sentence for sentence in said if not _IS_CHAT.search(sentence) and len(subject_of(sentence)) >= 2
    )
    return [sentence for sentence in telling if is_complaint or wording.complains(sentence)]


def subject_of(text: str) -> set[str]:
    without_addresses = re.sub(r"\S+\.(?:com|org|io|net)/\S*", "", symptom_of(text))
    return set(wording.subject_terms(without_addresses)) - set(terms(_ANY_FAILURE))


def is_repeat(earlier: str, later: str, extra_words: list[str] | None = None) -> bool:
    """Whether `later` complains of what `earlier` did."""
    if not wording.complains(later, extra_words):
        return False
    one, other = main_error(earlier), main_error(later)
    if one and other:
        return signature(one) == signature(other)
    subject, new = subject_of(earlier), subject_of(later)
    shared = len(subject & new)
    if wording.persists(later):
        return shared * 2 >= len(new) or shared >= max(
            min(2, len(subject)), 0.3 * min(len(new), len(subject)), 1
        )
    return shared >= max(1, 0.6 * max(len(subject), len(new))) or (shared >= 2 and shared >= 0.7 * len(new))
