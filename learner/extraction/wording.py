"""How users say things, in English and Chinese: requests to save, complaints, and what to use instead."""

import re
from functools import cache

from coachkit.words import stem, terms, words
from learner.extraction.cues import cue, is_japanese
from learner.extraction.errors import main_error

_SAVE = cue(
    r"(?i)save (?:what we(?:'ve| have)? learn(?:ed|t)|(?:the |our |these )?learnings)"
    r"|this should be a pattern"
    r"|remember this for (?:the )?next time|extract (?:the )?(?:learnings|patterns(?: from this|\W*$))"
    r"|what patterns did we (?:discover|find)|我们发现了(?:哪些|什么)模式"
    r"|(?:保存|提取|总结|记录|沉淀)(?:一下|下)?(?:我们|这次|本次|今天|刚才|会话|的|中){0,4}"
    r"(?:学到的|所学|经验|心得|学习成果|模式\W*$)"
    r"|把.{0,8}(?:学到的|经验).{0,6}(?:保存|记下|存下|记录)|记住这[个点一]{1,2}.{0,4}下次|下次记住"
    r"|记下来.{0,3}下次|这个?应该(?:是|成为|记成|存成)一?个?模式"
)
_COURTESY = cue(
    r"(?i)\b(?:no|not a|without(?: any)?) (?:problems?|issues?|errors?|worries|bugs?)\b"
    r"|\b(?:gh|github) issues?\b"
    r"|error (?:handling|messages?|pages?)|没有?(?:什么|啥)?(?:问题|报错|错误|错)|不(?:再)?报错了|不错"
    r"|错误(?:处理|提示|码)"
)
_COMPLAINT = cue(
    r"(?i)\b(?:fix|bug|broken?|breaks|fail(?:s|ed|ing|ure)?|errors?|crash(?:es|ed|ing)?|wrong|incorrect"
    r"|hangs?|stuck"
    r"|flaky|regression|i can(?: ?no|[’'])t (?!think|remember|decide|wait)\w+|stale|blank|(?:is|are) missing"
    r"|same (?:issue|problem)|no (?:luck|change|effect))\b"
    r"|\b(?:not|\w+n[’']?t|cannot|never) (?:\w+ )?(?:work|load|show|display|appear|render|start|run|see|sav"
    r"|open|updat)"
    r"|修复|修正|修一下|报错|出错|错误|失败|不行|不对|不正确|有问题|崩溃|异常|没反应|不生效|没效果|没用"
    r"|不能用|卡住|卡死|超时"
    r"|无法|打不开|不显示|不了|不上|不出来|乱码|掉线|丢失|白屏|闪退"
)
_PERSISTS = cue(
    r"(?i)\bstill(?:\W*$| (?:\w+ )?(?:not?|\w+n[’']?t|cannot|\w{2,}ing|[a-z]+[^s\W]s|broken|wrong|same|there"
    r"|gets?|see|have|fail|empty|off|an?)\b)"
    r"|\b(?:fail\w*|broken?|happen\w*|error|back|wrong) again\b"
    r"|\b(?:is|are|it[’']?s) still (?!fine|good|ok|needed|used|valid|true|relevant|the case|in |a )"
    r"|\bsame (?:error|issue|problem|thing|result)"
    r"|\b(?:didn[’']?t|did not|doesn[’']?t) (?:work|help|fix)|\bno (?:luck|change)|nothing changed"
    r"|\bnot fixed"
    r"|还是(?!用|先|要|算|改)|仍然|仍旧|依然|依旧|又(?:报|出|失败|不|挂|崩)|一样的|同样的"
    r"|没(?:有)?(?:解决|修好|变化|效果)|还没好"
)
_CONFIRMS = cue(
    r"(?i)\b(?:(?:it|that|this) (?:all )?work(?:s|ed)|work(?:s|ing) (?:now|fine|great|perfectly)"
    r"|now (?:it )?works"
    r"|that (?:fixed|did|solved) it|(?:is|it's|all) (?:fixed|solved|good|green)|fixed now"
    r"|pass(?:es|ing)? now)\b"
    r"|^\W*(?:works|worked|fixed|solved|perfect|great|thanks|thank you)\b"
    r"|(?<![不没])(?:好了|可以了|对了(?![，,])|正常了|解决了|成功了|行了|通过了|搞定)|没问题了|不报错了"
)
# Words that every complaint or question has, whatever it is about.
_NO_SUBJECT = (
    "fix bug broken break fail failure error wrong incorrect issue problem still again same work try retry"
    " please help"
    " continue thing happen change nothing luck result get got see look check need want now anymore learn"
    " learned"
    " remember know pattern about did do does how what why we nope ok okay hmm well"
    " 修复 修正 解决 还是 不行 有问题 继续 再试 一次 失败 错误 问题 不正确 报错 仍然 依然 依旧 帮 帮我 一下"
    " 不对"
    " 一样 同样 出现 没用 试试 看看 学到 学过 关于 怎么 怎么办 什么 如何 之前 上次 经验 我们 哪些 再 试 请"
)
_AVOID = cue(
    r"(?i)(?:don[’']?t|do not|never|stop|avoid|shouldn[’']?t|instead of|rather than|, not|不要|别|不能|不该"
    r"|不应该?|禁止|而不是)"
    r"([^,;!，。；！]{1,80}?)(?=[,;!，。；！]|\.(?:\s|$)|$| because| use | - |因为|改用|要用)"
)
_PREFER = cue(
    r"(?i)(?<!n't )(?<!not )(?<!never )(?<!dont )(?<![不别])(?<!不要)(?<!不能)(?:\buse |\bprefer |应该|改用"
    r"|改成|换成|要用|请用|用)"
    r"([^,;!，。；！]{1,80}?)(?=[,;!，。；！]|\.(?:\s|$)|$| because| instead| rather|因为|而不是)"
)


def is_save_request(text: str) -> bool:
    """Whether this is a signal phrase, such as "save what we learned"."""
    found = _SAVE.search(text) if len(text) <= 200 else None
    return bool(
        found and not re.search(r"(?i)(?:don'?t|do not|never|不要|不用|别)\s*$", text[: found.start()])
    )


def complains(text: str, extra_words: list[str] | None = None) -> bool:
    """Whether the user says that something is wrong. "No problem" and "go on" do not."""
    opening = _COURTESY.sub(" ", text[:400])
    if confirms(text) or (is_japanese(text) and not main_error(text)):
        return False
    extra = (word for word in extra_words or [] if word not in ("继续", "continue"))
    return bool(
        _COMPLAINT.search(opening) or persists(text) or main_error(text) or any(w in opening for w in extra)
    )


def persists(text: str) -> bool:
    """Whether the user says that the last attempt did not help."""
    opening = _COURTESY.sub(" ", text[:200])
    if not (found := _PERSISTS.search(opening)):
        return False
    asks_or_wishes = re.search(
        r"(?i)\b(?:do|should|can|is|are|will) (?:we|i|it|you) still|still (?:need|want|think)|\bwould\b.*\?",
        opening,
    )
    offers_choice = found[0] == "还是" and re.search(r"[?？吗呢]|还是.{0,8}[吧好]", opening)
    return not (asks_or_wishes or (offers_choice and not _COMPLAINT.search(opening)))


def confirms(text: str) -> bool:
    opening = text[:120]
    rest = _COURTESY.sub(" ", _CONFIRMS.sub(" ", opening))
    return bool(_CONFIRMS.search(opening)) and not (_PERSISTS.search(rest) or _COMPLAINT.search(rest))


def subject_terms(text: str) -> list[str]:
    """What a complaint or a question is about."""
    return [term for term in terms(text) if term not in _subjectless()]


def contrast(text: str) -> tuple[set[str], set[str]]:
    """The terms of what a correction forbids, and of what it asks for."""
    sides = [" ".join(pattern.findall(text[:1000])) for pattern in (_AVOID, _PREFER)]
    common = {*terms("use using 使用"), "use", "用"}
    avoid, prefer = (set(terms(side)) - common for side in sides)
    if prefer and prefer <= avoid:  # to the glossary, `float` and `Decimal` are one idea
        avoid, prefer = (set(map(stem, words(side))) - common for side in sides)
    return avoid, prefer - avoid


@cache
def _subjectless() -> frozenset[str]:
    return frozenset(terms(_NO_SUBJECT))
