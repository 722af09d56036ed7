"""The user tells the assistant to do something differently, or how things are done in this project."""

import re
from collections.abc import Iterator
from itertools import takewhile

from coachkit.phrases import Lang, Phrase, say
from coachkit.text import has_chinese, one_line
from coachkit.words import is_stop_word, terms, words
from learner.extraction import actions, directives, wording
from learner.extraction.bodies import correction_body, project_body
from learner.extraction.candidate import Candidate, Factors
from learner.extraction.cues import cue
from learner.extraction.errors import main_error
from learner.extraction.outside import Tools
from learner.extraction.prose import capitalised, code_names, headline, sentences
from learner.transcripts.entry import Entry

_STANDING = cue(
    r"(?i)\b(?:always|n?ever|going forward|from now on|in (?:the )?future|every time|whenever|wherever"
    r"|remember|by convention|we (?:don[’']?t )?use)\b"
    r"|以后|今后|永远|一律|每次|统一|记住|始终|所有|都要|都用|禁止"
)
_CONVENTION = cue(
    r"(?i)\b(?:in (?:this|our) (?:project|repo\w*|codebase|team)|our (?:convention|standard|rule|style)"
    r"|by convention"
    r"|we (?:always|never)|how we do)\b|(?:我们|咱们|本|这个)的?(?:项目|仓库|团队)|约定|规范"
)
_PRACTICE = cue(
    r"(?i)\b(?:tests?|mock\w*|assert\w*|fixtures?|commit\w*|push|branch|rebase|merge|imports?|exports?|types?"
    r"|typing|logs?|logg\w+"
    r"|exceptions?|env|config\w*|dependenc\w+|librar\w+|packages?|quer(?:y|ies)|\w*sql\w*|migrations?|schema"
    r"|naming|comments?"
    r"|lint\w*|ci|hard-?cod\w+|async|sleep|print|secrets?|api|compatibility|fallbacks?|pip|npm|pnpm|yarn|uv"
    r"|bun|git|docker)\b"
    r"|测试|提交|分支|导入|类型|日志|异常|配置|依赖|查询|迁移|命名|注释|硬编码|写死|接口|数据库|事务|缓存"
    r"|金额|时区|函数|变量"
)
_ONE_OFF = cue(
    r"(?i)\b(?:for now|anything|this time|right now|yet|today|this (?:pr|one|branch|case)|that one|option \w"
    r"|never ?mind|line \d+|revert|(?:add|remove) \w+[-_.]\w+"
    r"|button|colou?r|font|sidebar|screen|icon|ui|for \d)\b|这次|暂时|先不|先别|今天|按钮|颜色"
    r"|字体|页面|图标|别客气|不要紧|别担心|别急|要不要"
)
_ABOUT_THIS_TASK = re.compile(
    r"(?i)#\d|n[o'’]?t (?:edit|modify|change|touch|make) (?:any )?(?:files|code|changes)\W*$"
)
_FOR_THE_MOMENT = cue(
    r"(?i)\b(?:temporar\w+|for now"
    r"|(?:is|was|are|were|it's|just|only) for (?:a |my )?(?:test|debug)\w*"
    r"|I(?:'m| am| was) (?:still |just )?(?:test|try|debugg|work)ing"
    r"|I(?:'ll| will) .{0,40}(?:later|myself))\b"
    r"|临时|暂时|只是(?:用来|为了)?(?:测试|调试)|我(?:待会|等会|稍后)"
)
_CHALLENGE = cue(
    r"(?i)(?:wait,? |but |no,? )?(?:.{0,120}, )?(?:why (?:are|is|do|did|not|would)|stop\b"
    r"|there'?s no (?:need|reason))|no[,.] "
    r"|不对|为什么"
)
_PRINCIPLE = cue(
    r"(?i)\b(?:should(?:n't)?|is better than|belongs in|rather than|instead of|do not)\b|应该|不应"
)
_AGREES = cue(
    r"(?i)(?:you[’']re (?:absolutely )?right|good (?:point|call|catch)|right|agreed|fair(?: point)?|你说得对"
    r"|对|明白|确实)"
    r"\s*[.,!:—–，。！-]+\s*"
)
_VIEW_FILE = re.compile(r"\.(?:[jt]sx|vue|svelte|astro|html|s?css|less)$")
_LONGEST = 600


def corrections(entries: list[Entry], tools: Tools) -> Iterator[Candidate]:
    for place, entry in enumerate(entries):
        if entry.kind == "user" and len(entry.text) <= _LONGEST and not main_error(entry.text):
            before, after = (
                _turn(entries[max(0, place - 60) : place][::-1]),
                _turn(entries[place + 1 : place + 60]),
            )
            if found := _correction(entry, before, after, tools):
                yield found


def _correction(entry: Entry, before: list[Entry], after: list[Entry], tools: Tools) -> Candidate | None:
    directive = directives.directive_in(entry.text)
    is_convention = bool(_CONVENTION.search(entry.text))
    is_a_policy = directive and _STANDING.search(directive[0]) and _PRACTICE.search(directive[0])
    if not (before or is_convention or is_a_policy):
        return None  # an opening request corrects nothing
    agreed_at, conceded = _concession(after)
    if directive:
        rule, reason = directive
        subject = set(terms(rule))
        if not reason:  # users often leave it unsaid, and the assistant spells it out as it agrees
            reason = next((s for s in conceded if subject & set(terms(s)) and directives.explains(s)), "")
    elif _CHALLENGE.match(entry.text) and conceded and _PRINCIPLE.search(conceded[0]):
        rule, reason = (
            conceded[0],
            next(filter(directives.explains, [*conceded[1:], *sentences(entry.text)[1:]]), ""),
        )
        subject = set(terms(rule))
    else:
        return None
    agreed_at = agreed_at if rule in conceded or reason in conceded else entry.line
    lang: Lang = "zh" if has_chinese(rule) else "en"
    if asked := re.match(r"(?i)why are (?:we|you|u) (\w+ing .+?)(?: when .*|\W*)$", rule):
        rule = say("learner.avoid", practice=asked[1])[lang]
    original = _most_like(before, wording.contrast(rule)[0] or subject)
    obeyed = [change for change in actions.changes_in(after) if change.call and change.call.action == "edit"]
    files = list(
        dict.fromkeys(actions.short_path(c.call.target) for c in obeyed if c.call and _shared(c, subject))
    )
    names, standing = code_names(rule), bool(_STANDING.search(entry.text)) or is_convention
    has_both_sides = all(wording.contrast(rule))
    objects = bool(directives.opens_with_no(entry.text) or wording.contrast(rule)[0])
    is_practice = has_both_sides or bool(_PRACTICE.search(rule) or tools.named_in(rule))
    general = standing or objects or is_practice
    factors = Factors(
        non_obvious=0.7 + 0.1 * bool(original),
        time_investment=0.5 + 0.1 * any(e.kind == "interruption" for e in before[:2]) + 0.1 * bool(files),
        root_cause_depth=0.8 + 0.025 * min(len(terms(reason)), 4) if reason else 0.0,
        recurrence=1.0 if standing else 0.8 if general else 0.3,
        transferability=0.7 if general else 0.3,
        specificity=0.6 + 0.2 * bool(names) + 0.2 * has_both_sides,
        actionability=1.0 if has_both_sides else 0.8,
    )

    title = headline(capitalised(rule))
    situations = [_situation(rule) or say("learner.when_about", subject=_topic(rule, names))[lang]]
    examples = [name for name in names if "/" in name] + files
    earlier = original[1] if original else ""
    if is_convention and examples and reason:
        kind, body = (
            "project_specific",
            project_body(title, "convention", rule, reason, examples[:3], situations),
        )
        body["anti_patterns"] = [earlier] if earlier else []
    else:
        kind, body = (
            "user_correction",
            correction_body(earlier, capitalised(rule), capitalised(reason), situations),
        )
    lines = sorted({entry.line, agreed_at, original[0] if original else entry.line})
    everywhere = re.search(
        r"(?i)\b(?:any|every|all) (?:of my )?(?:project|repo)|(?:所有|任何)的?项目", entry.text
    )
    # A statement that merely follows a wish about the product is seldom the reason for a rule.
    is_reasoned = is_practice or has_chinese(rule) or directives.explains(f"{entry.text} {reason}")
    excluded = _exclusion(rule, reason, standing, is_reasoned)
    is_about_looks = obeyed and all(c.call and _VIEW_FILE.search(c.call.target) for c in obeyed)
    is_one_design = is_about_looks and not (standing or _PRACTICE.search(rule) or tools.named_in(rule))
    if is_one_design or (directive and not directives.is_an_order(directive[0])):
        excluded = say("learner.skip_one_off")
    return Candidate(
        kind, title, body, factors, lines, tags=names[:4], only_here=not everywhere, excluded=excluded
    )


def _concession(after: list[Entry]) -> tuple[int, list[str]]:
    """What the assistant says right after "you're right", before it turns to what it will do."""
    reply = next((entry for entry in after[:3] if entry.kind == "assistant"), None)
    if not (reply and (agrees := _AGREES.match(reply.text))):
        return 0, []
    said = "".join(reply.text[agrees.end() :].partition("\n\n")[:1])
    plan = r"(?i)let me|let's|i'll|i will|i'm|now |look|我来|我会|我把|.*:$"
    return reply.line, list(takewhile(lambda sentence: not re.match(plan, sentence), sentences(said)[:3]))


def _exclusion(rule: str, reason: str, standing: bool, is_reasoned: bool) -> Phrase | None:
    is_name_in_chinese = has_chinese(rule) and re.search("[A-Za-z]{3}", rule)  # 别用 any
    if len({word for word in words(rule) if not is_stop_word(word)}) < 2 and not is_name_in_chinese:
        return say("learner.skip_vague")
    if _ABOUT_THIS_TASK.search(rule) or (reason and not is_reasoned):
        return say("learner.skip_one_off")
    leans_on_context = re.search(
        r"(?i)\b(?:do|use|change|remove|add|need|put) (?:it|that|this|these|those|them)\b| (?:it|that"
        r"|them)\W*$",
        rule,
    )
    passes = _ONE_OFF.search(rule) or leans_on_context or _FOR_THE_MOMENT.search(reason)
    return say("learner.skip_one_off") if passes and not standing else None


def _situation(rule: str) -> str:
    """When the rule holds, if it says so: "in tests", "测试里"."""
    found = re.search(
        r"(?i)\b(?:in|for|when|before|after|inside) (?!this|our|general)(?:[^\s,.;]+ ?){1,5}(?=[,;]|\.?$)"
        r"|^[^，。]{2,14}?(?:里|中|时|的时候)",
        rule,
    )
    return capitalised(found[0].strip()) if found else ""


def _topic(rule: str, names: list[str]) -> str:
    practices = [found[0].lower() for found in _PRACTICE.finditer(rule)]
    return ", ".join(list(dict.fromkeys(names + practices))[:4]) or one_line(rule, 60)


def _turn(entries: list[Entry]) -> list[Entry]:
    """These entries, up to the next thing that the user said."""
    end = next((n for n, entry in enumerate(entries) if entry.kind in ("user", "restart")), len(entries))
    return entries[:end]


def _shared(entry: Entry, subject: set[str]) -> int:
    return len(subject & set(terms(f"{entry.text} {entry.call.after[:2000] if entry.call else ''}")))


def _most_like(before: list[Entry], subject: set[str]) -> tuple[int, str] | None:
    """What the assistant had said or done that the user objects to."""
    options = []
    for entry in before[:20]:
        if entry.kind == "assistant":
            options += [(entry.line, sentence) for sentence in sentences(entry.text)[:40]]
        elif entry.kind == "call" and entry.call and entry.call.action == "run":
            options.append((entry.line, f"`{actions.short_command(entry.call.target)}`"))
        elif entry.kind == "call" and entry.call:
            name = actions.file_name(entry.call.target)
            options += [
                (entry.line, f"{name}: `{row.strip()}`") for row in entry.call.after.splitlines()[:60]
            ]
    scored = [(len(subject & set(terms(text[:300]))), line, text) for line, text in options]
    score, line, text = max(scored, key=lambda option: option[0], default=(0, 0, ""))
    return (line, one_line(text, 200).rstrip(":")) if score >= max(1, 0.7 * len(subject)) else None
