"""Reading, in one message, how a tool stands in the way and what is done about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from coachkit.text import one_line
from coachkit.words import terms
from learner.extraction.prose import capitalised, without_lead_in

_LIMIT = re.compile(
    r"(?i)\b(?:doesn't|does not|don't|do not) (?:\w+ly |yet )?(?:support|allow|expose|provide"
    r"|work (?:with|in|on|inside))\b"
    r"|\b(?:isn't|aren't|not) (?:supported|allowed|available) (?:by|in|on|inside|to)\b"
    r"|\bhas (?:no (?:support|way|built-in|native)|a bug)"
    r"|\bknown (?:\w+ )?(?:bug|issue|limitation)\b|\bonly supports\b|\bcan(?:no|')t be used\b"
    r"|不支持|不允许|已知的?(?:问题|限制|bug)"
)
_BEHAVIOUR = re.compile(
    r"(?i)\b(?:doesn't|does not|didn't|did not|can(?:no|')t|won't|no longer) (?!need|exist|match|affect"
    r"|seem)\w"
    r"|\bonly (?:works|accepts|allows|reads|runs|applies)"
    r"|\b(?:requires|expects|rejects|ignores|blocks (?:the|all|any|access)|strips"
    r"|treats|prefers|caches|replaces|overrides|defaults to)\b|\bneeds (?!to be (?:updat|fix|chang))"
    r"|\bby default\b|\b(?:interpret|treat|pars|expand|block|lock|reject)(?:ed|ing) (?:\w+ ){0,3}(?:as|by"
    r"|because)\b"
    r"|\buses\b.{5,80}, not\b|\b(?:is|are) (?:now )?(?:unsafe|deprecated|removed|reserved|read-only) in\b"
    r"|\b(?:resolves|fires|runs) before\b|\bfail(?:s|ed|ing) (?:because|due to|with)\b|\bencoding issue\b"
    r"|默认|不会|不能|无法|没法|只能|只认|不认|会(?:重新|自动|把|被|按)|不兼容|当成|当作|要求|连不上"
    r"|访问不了|被墙|超时|已?[废弃]用"
)
_PAUSE = re.compile(
    r",? so (?=I|we|let)|[,;] (?=I|we|let)| [—–-] (?=I|we|let|use)"
    r"|[，；](?=所以|因此|改|换|只能|我|需要|设置|加上)"
)
_LIMIT_PAUSE = re.compile(rf"{_PAUSE.pattern}|,? so | [—–-] ")
_INTENT = re.compile(
    r"(?i)(?:(?:so|now|instead|then),? )*(?:let me|let's"
    r"|(?:i|we)(?:'ll| will| need to| have to| must| should)"
    r"|i'm|need to|(?:the )?(?:\w+ )?(?:fix|solution|workaround)(?: is to|:)"
    r"|as a workaround,?(?: i'll| we'll)?)"
    r" (?:(?:just|also|now|simply|try(?: to)?) )*"
    r"|(?:所以|因此)?(?:让?我们?来?|需要|只能|(?:解决|修复)(?:办法|方法|方案)[是：:]\s*"
    r"|(?=改|换|设置|加上|把))"
)
_OTHER_WAY = re.compile(
    r"(?i)\binstead\b|\bwork(?:ing)? ?around\b|\bfall(?:ing)? back to\b|\bswitch(?:ed|ing)? to\b"
    r"|改用|改成|换成|绕过|绕开|变通|代替|替代"
)
_NO_WAY = re.compile(
    r"(?i)(?:re-?)?(?:check|look|see|read|verif|inspect|debug|investigat|confirm|search|find|examin|explor"
    r"|test"
    r"|run|wait|think|understand|ask|focus|continu|proceed|mov\w+ on|skip|leav|commit|push|go|do|again|try"
    r"|retry|get|tak|not|report|revert|fix|address|start|appl|a different|another|summar|document|first"
    r"|undo)\w{0,4}\b"
    r"|.{0,30}\b(?:the|this|that|these) (?:\w+ )?(?:tests?|assertions?|comments?|docs)\b"
    r"|\w+ (?:it|that|this|both)\W*$|updat\w+ the \w+ config\W*$"
    r"|先?再?(?:看|检查|查|确认|排查|读|验证|分析|修复)"
)
_DESCRIBES = re.compile(r"(?i)(?:instead,|the|it|this|that) ")
_HEDGE = re.compile(
    r"(?i)\b(?:might|may|maybe|probably|likely|if|could|would|seems?|appears?|whether|option|must be)\b|\?"
    r"|可能|如果|也许|？"
)
_NO_FACT = re.compile(
    r"(?i)(?:i|i'm|i'll|i've|we|let|now|you|your|it|it's|this|that|these|those|they|both|also|good|the user"
    r"|the fix|need|remove|add"
    r"|the (?:\w+ )?tests? (?!fail)|one test)\b"
    r"|.*(?:pre-existing|is expected|they want|unrelated|CodeRabbit|reviewer)|我|这|用户|你"
)
# How one task stands, or what happened once with no reason given, is not how a tool behaves.
_STATUS = re.compile(
    r"(?i)\b(?:is|are) (?:done|finished|no longer (?:used|needed))\b|^the (?:updated|revised) "
    r"|^(?!.*\b(?:because|so|since|when|unless)\b).*\bdid(?: not|n't) |已经?完成|不再(?:使用|需要)"
)


@dataclass(frozen=True)
class Limit:
    text: str
    way: str  # empty when the next action has to show it
    outright: bool  # "X does not support Y", as against a plain statement of how X behaves


def mentions_a_limit(text: str) -> bool:
    return bool(_LIMIT.search(text) or _BEHAVIOUR.search(text))


def limits_in(said: list[str]) -> Iterator[Limit]:
    for place, sentence in enumerate(map(without_lead_in, said)):
        outright = _LIMIT.search(sentence)
        if not (cue := outright or _BEHAVIOUR.search(sentence)):
            continue
        pause = (_LIMIT_PAUSE if outright else _PAUSE).search(sentence, cue.end())
        fact, rest = (sentence[: pause.start()], sentence[pause.start() :]) if pause else (sentence, "")
        if _NO_FACT.match(fact) or _HEDGE.search(fact) or fact.endswith((":", "：")) or len(terms(fact)) < 3:
            continue
        if not outright and _STATUS.search(fact):
            continue
        ways = map(_way, (rest.lstrip(",;，；—–- "), *said[place + 1 : place + 3]))
        yield Limit(one_line(capitalised(fact), 300), next(filter(None, ways), ""), bool(outright))


def _way(sentence: str) -> str:
    sentence = sentence[max(0, sentence.find("as a workaround")) :].rstrip(":：")
    intent = _INTENT.match(sentence)
    way = sentence[intent.end() :] if intent else without_lead_in(sentence)
    way = re.sub(r"(?i)^fix (?:this|it|that) by ", "", way)
    if re.search(r"\b(?:that|which)(?::\s?\d\.)?$", way):
        return ""  # half a sentence before a list
    is_way = (intent and not _NO_WAY.match(way)) or (
        _OTHER_WAY.search(way) and not (mentions_a_limit(way) or _DESCRIBES.match(way))
    )
    return (
        one_line(capitalised(way), 300) if is_way and not _HEDGE.search(way) and len(terms(way)) >= 2 else ""
    )
