"""How people say things, in English and Chinese."""

import re

from coachkit.words import terms

_SAVE = re.compile(
    r"(?i)save (?:what we(?:'ve| have)? learn(?:ed|t)|(?:the |our |these )?learnings)|remember this for (?:the )?next time"
    r"|this should be a pattern|extract (?:the )?(?:learnings|patterns)|what patterns did we (?:discover|find)"
    r"|(?:保存|提取|总结|记录|沉淀)(?:一下|下)?(?:我们|这次|本次|今天|刚才|会话|的|中){0,4}(?:学到的|所学|经验|心得|模式(?:吧|$))"
    r"|把.{0,8}(?:学到的|经验).{0,6}(?:保存|记下|存下|记录)|记住这[个点一]{1,2}.{0,4}下次|下次记住|记下来.{0,3}下次"
    r"|这(?:个)?应该(?:是|成为|记成|存成)一?个?模式|我们发现了(?:哪些|什么)模式"
)


def is_save_request(text: str) -> bool:
    """Whether this is a signal phrase, such as "save what we learned"."""
    found = _SAVE.search(text) if len(text) <= 200 else None
    return bool(
        found and not re.search(r"(?i)(?:don'?t|do not|never|不要|不用|别)\s*$", text[: found.start()])
    )


def subject_terms(text: str) -> list[str]:
    return terms(text)


def contrast(text: str) -> tuple[set[str], set[str]]:
    return set(), set()
