"""Signs in a lesson's own words of whether it will be needed again."""

import re
from functools import cache

import references
from coachkit.phrases import Phrase, say

# Each is a way in which systems surprise people again and again.
_TRAPS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\brace\b|concurren|parallel|deadlock|\block(?:s|ed)?\b|transaction|\basync|thread|simultaneous"
        r"|fire-and-forget|并发|竞态|死锁|事务|异步|线程",
        r"\bcach(?:e|ed|es|ing)\b|\bstale\b|left ?over|缓存|残留",
        r"time ?zone|\bUTC\b|encoding|unicode|utf-?8|\bCRLF|locale|precision|escap(?:e|ed|ing)\b|时区|编码"
        r"|精度|转义",
        r"silently|by default|defaults? to|implicit|automatically|\bignores\b|swallow|静默|默认|隐式|自动",
        r"(?:doesn'?t|does not|don'?t|do not|no longer) (?:\w+ly )?(?:support|allow|accept|inherit|trigger"
        r"|follow|preserve|expose)"
        r"|not (?:supported|allowed)|\brejects\b|only (?:supports|accepts|works|allows)|\brequires\b"
        r"|explicitly|不支持|不允许|只支持|要求|必须",
        r"\b(?:treats?|treated|interprets?|interpreted|parses|parsed|serializes|coerces?"
        r"|resolves?) (?:\S+ ){0,5}(?:as|to|relative)\b|当成|当作|解析成|视为",
        r"\bversions?\b|\bv\d+\b|deprecated|incompatib|upgrade|breaking change|版本|兼容|升级|弃用",
        r"\bCI\b|docker|container|windows|macos|linux|\btty\b|env(?:ironment)? var|working directory|\bcwd\b"
        r"|symlink|sandbox"
        r"|worktree|subprocess|proxy|\bCORS\b|browser|permission|环境变量|容器|代理|跨域|权限|浏览器",
        r"\bshared\b|\bglobal\b|singleton|mutable|closure|process-wide|\bleaks?\b|circular|共享|全局|闭包"
        r"|泄漏|循环",
        r"mismatch|out of sync|dangling|inconsisten|(?:runs?|fires?|called|happens?|loaded) (?:before|after)"
        r"|不一致|不同步|顺序",
        r"precedence|overridden|takes priority|overrid(?:es|ing)|overwrit(?:es|ing)|shadows\b|timeout|timing"
        r"|\blazy|hoist|优先级|覆盖|超时|懒加载|延迟加载|刷新",
    )
)
_SLIP = re.compile(
    r"(?i)\b(?:typo|forgot|accidentally|unused|syntax error|declared and not used|imported and not used"
    r"|undefined: |remnants?"
    r"|(?:missing|extra|stray|duplicate) (?:an? |the )?(?:`\S+` )?(?:import|comma|brace|bracket|paren\w*"
    r"|closing|argument)"
    r"|(?:not|n't|never) (?:being )?imported|merge conflict|import order\w*|formatting"
    r"|search\W+(?:replace\W+)?block|trying to match|is not defined|IndentationError|SyntaxError)|拼写|忘了"
    r"|漏了|少了.{0,4}括号|没有导入"
)
_OWN_WORK = re.compile(
    r"(?i)\b(?:my (?:\w+ )?(?:tests?|changes?|edits?|code|fix|script|implementation)"
    r"|I(?:'m| am| was)? (?:not |add|chang|remov|us|wr[oi]t|call|sett?|introduc|creat|pass)\w*"
    r"|(?:tests?|assertions?) (?:\w+ ){0,3}(?:expect|look|check|assert)\w*|^the test is|orphaned test"
    r"|we (?:just )?(?:changed|removed|renamed|added))\b|我(?:刚才?|之前)(?:写|改|加)"
)
_TEXTBOOK = re.compile(
    r"(?i)(?:not|n't) (?:been )?installed|(?:not|n't) running|already in use|没有?安装|未安装|没有?启动"
    r"|被占用"
)


def traps(text: str) -> int:
    """How many kinds of recurring trap a cause speaks of. How some tool behaves is one of them."""
    plain = re.sub(r"`[^`]*`", lambda name: name[0] if name[0].startswith("`-") else " ", text)
    return sum(bool(pattern.search(plain)) for pattern in _TRAPS) + bool(technologies(text))


def technologies(text: str) -> list[str]:
    """The tools and libraries that a text names. Part of a path or an identifier does not count."""
    words = re.findall(r"(?<![\w./-])[A-Za-z][A-Za-z0-9]*+(?:[.-][a-z]++)?(?![\w/]|\.\w)", text, re.ASCII)
    known = _technologies()
    return list(dict.fromkeys(word.lower() for word in words if word in known or word.lower() in known))


@cache
def _technologies() -> frozenset[str]:
    lines = (references.FOLDER / "technologies.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(name for line in lines if not line.startswith("#") for name in line.split())


def exclusion(error: str, cause: str) -> Phrase | None:
    if len(_SLIP.findall(f"{error}\n{cause}")) > (traps(cause) >= 2):
        return say("learner.skip_slip")
    if _OWN_WORK.search(cause) and traps(cause) < 3:
        return say("learner.skip_one_off")
    if _TEXTBOOK.search(cause) and traps(cause) < 2:
        return say("learner.skip_common")
    return None
