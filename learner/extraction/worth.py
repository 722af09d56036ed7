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
        r"|乱码"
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
        r"\bmigrations?\b|\bmask(?:s|ed|ing)\b|\bjoin(?:s|ed)?\b.*\b(?:rows|limit)\b|\bN\+1"
        r"|full (?:table )?scan"
        r"|paginat|\bmock\.|迁移|全表扫描|索引失效|分页",
        r"`[^`]+`.{0,40}\bbut\b.{0,50}`[^`]+`",  # two places that have to agree
        r"precedence|\bprefers\b|overridden|takes priority|overrid(?:es|ing)|overwrit(?:es|ing)|shadows\b"
        r"|timeout|timing"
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
    r"|in our tests?|I(?:'m| am| was)? (?:not |doing|add|chang|remov|us|wr[oi]t|call|sett?|introduc|creat"
    r"|pass)\w*"
    r"|(?:tests?|assertions?) (?:\w+ ){0,3}(?:expect|look|check|assert)\w*|^the test is|orphaned test"
    r"|we (?:just )?(?:changed|removed|renamed|added))\b|我(?:刚才?|之前)(?:写|改|加)"
)
_OUTSIDE = re.compile(
    r"(?i)([\w@/.-]+)`? (?:library|sdk|driver|库|插件)"
    r"|((?<![\w-])(?:shell|sandbox|windows|macos|browser)(?![\w-])"
    r"|小程序|微信|支付宝|浏览器|鸿蒙|终端|控制台|沙箱|镜像|官方源|内网)",
    re.ASCII,
)
_NOT_BUILT_YET = re.compile(
    r"(?i)\bthere(?:'s| is) no (?:\S+ ){0,2}(?:filter|parameter|option|feature|button|endpoint)\b"
    r"|(?:not|n't|never) (?:yet |been )?implemented|\bcurrently (?:only|does ?n[o']t|has no|lacks)\b"
    r"|还没有?(?:实现|做)|尚未实现"
    r"|没有.{0,8}功能"
)
_TEXTBOOK = re.compile(
    r"(?i)(?:not|n't) (?:been )?installed|(?:not|n't) running|already in use|没有?安装|未安装|没有?启动"
    r"|被占用"
)
_PASSING_STATE = re.compile(
    r"(?i)(?:was|were)(?: not|n't) (?:reachable|up|started)\b|\b(?:was|were) down\b"
    r"|\bjust needs? to be (?:run|re?start)"
    r"|(?:doesn't|does not|won't) affect (?:you|us|our)|\btransient (?:network|outage)"
    r"|临时故障|不影响(?:你|我们)"
)
_LOOKS = re.compile(
    r"(?i)\b(?:padding|margins?|spacing|font[ -]size|line[ -]height|too (?:close|wide|narrow|dark|light))\b"
    r"|间距|边距|字号|留白"
)


def traps(text: str) -> int:
    """How many kinds of recurring trap a cause speaks of. How some tool behaves is one of them."""
    plain = re.sub(r"`[^`]*`", lambda name: name[0] if name[0].startswith("`-") else "`_`", text)
    return sum(bool(pattern.search(plain)) for pattern in _TRAPS) + bool(technologies(text))


def outside_thing(text: str) -> str:
    """The tool or part of the environment that a statement is about; "" for the project's own code."""
    named = _OUTSIDE.search(text)
    return next(iter(technologies(text)), (named[1] or named[2]).lower() if named else "")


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
    if _NOT_BUILT_YET.search(cause) and not technologies(cause):
        return say("learner.skip_one_off")
    if _PASSING_STATE.search(cause) or (_LOOKS.search(cause) and not (error or outside_thing(cause))):
        return say("learner.skip_one_off")
    if _TEXTBOOK.search(cause) and traps(cause) < 2:
        return say("learner.skip_common")
    return None
