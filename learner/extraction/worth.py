"""Signs in a lesson's own words of whether it will be needed again."""

import re

from coachkit.phrases import Phrase, say
from learner.extraction.behaviour import Behaviour
from learner.extraction.cues import cue

# Ways in which any project's own code goes wrong again, however often it is fixed.
_TRAPS = tuple(
    cue(pattern, re.IGNORECASE)
    for pattern in (
        r"\braces?\b|\bdeadlock|fire-and-forget|\b(?:runs?|running|fires?)\b.{0,40}(?:concurrently"
        r"|in parallel"
        r"|simultaneously)|并发|竞态|死锁",
        r"\bmodule-level\b|\bprocess-wide\b|\b(?:a|stale) global\b|\bstale (?:\w+ )?(?:closure"
        r"|cache)"
        r"|闭包|全局变量|缓存(?:没有?|未)(?:失效|更新|清)",
        r"time ?zones?\b|\bUTC\b|\bCRLF|\bGBK\b|floating.point|时区|乱码|精度",
        r"\bN\+1|full (?:table )?scan|\bjoin\b.{0,30}\ball rows|全表扫描|索引失效|自调用|事务(?:没有?"
        r"|不)(?:生效|回滚)",
    )
)
_SURPRISES = cue(
    r"(?i)silently|by default|defaults? to|implicit|even (?:with|if|though|when)|静默|默认|预设|隐式"
)
_SLIP = cue(
    r"(?i)\b(?:typo|forgot|accidentally|unused|syntax error|declared and not used|imported and not used"
    r"|undefined: |remnants?"
    r"|(?:missing|extra|stray|duplicate) (?:an? |the )?(?:`\S+` )?(?:import|comma|brace|bracket|paren\w*"
    r"|closing|argument)"
    r"|(?:not|n't|never) (?:being )?imported|merge conflict|import order\w*|formatting"
    r"|search\W+(?:replace\W+)?block|trying to match|is not defined|IndentationError)|拼写|忘了"
    r"|漏了|少了.{0,4}括号|没有导入"
)
_OWN_WORK = cue(
    r"(?i)\b(?:my (?:\w+ )?(?:tests?|changes?|edits?|code|fix|script|implementation)"
    r"|in our tests?|I(?:'m| am| was)? (?:not |doing|add|chang|remov|us|wr[oi]t|call|sett?|introduc|creat"
    r"|pass|edit)\w*"
    r"|(?:tests?|assertions?) (?:\w+ ){0,3}(?:expect|look|check|assert)\w*|^the test is|orphaned test"
    r"|we (?:just )?(?:changed|removed|renamed|added))\b|我(?:刚才?|之前)(?:写|改|加)"
)
_TEXTBOOK = cue(
    r"(?i)(?:not|n't) (?:been )?installed|(?:not|n't) running|already in use|没有?安装|未安装|没有?启动"
    r"|被占用"
)
_PASSING_STATE = cue(
    r"(?i)(?:was|were)(?: not|n't) (?:reachable|up|started)\b|\b(?:was|were) down\b"
    r"|\bjust needs? to be (?:run|re?start)|\bpre-existing\b|\bcurrently (?:only|does ?n[o']t|has no|lacks)\b"
    r"|(?:doesn't|does not|won't) affect (?:you|us|our)|\btransient (?:network|outage)"
    r"|临时故障|不影响(?:你|我们)"
)


def traps(cause: str) -> int:
    """How many kinds of recurring trap a cause speaks of. A name in backticks is not one."""
    plain = re.sub(r"`[^`]*`", "`_`", cause)
    return sum(bool(pattern.search(plain)) for pattern in _TRAPS)


def surprises(cause: str) -> bool:
    return _SURPRISES.search(cause) is not None


def exclusion(error: str, cause: str, behaviour: Behaviour | None) -> Phrase | None:
    """A cause outlasts its fix if it is a tool's behaviour or a known trap. The rest is history."""
    restricts = bool(behaviour and behaviour.restricts)
    if _SLIP.search(f"{error}\n{cause}") and not restricts:
        return say("learner.skip_slip")
    if _PASSING_STATE.search(cause) or (_OWN_WORK.search(cause) and not restricts):
        return say("learner.skip_one_off")
    if _TEXTBOOK.search(cause):
        return say("learner.skip_common")
    return say("learner.skip_one_off") if cause and not (behaviour or traps(cause)) else None
