"""A tool cannot do what was wanted, so it was done another way."""

import re
from collections.abc import Iterator

from coachkit.phrases import say
from coachkit.text import one_line
from coachkit.words import terms
from learner.extraction import actions, wording, worth
from learner.extraction.candidate import Candidate, Factors
from learner.extraction.errors import main_error, shows_failure
from learner.extraction.prose import capitalised, code_names, headline, sentences
from learner.transcripts.entry import Entry

_LIMIT = re.compile(
    r"(?i)\b(?:doesn[’']?t|does not|don[’']?t|do not) (?:\w+ly |yet )?(?:support|allow|expose|provide"
    r"|work (?:with|in|on|inside))\b"
    r"|\b(?:isn[’']?t|aren[’']?t|not) (?:supported|allowed) (?:by|in|on|inside)\b"
    r"|\bhas no (?:support|way|built-in|native)"
    r"|\bknown (?:\w+ )?(?:bug|issue|limitation)\b|\bonly supports\b|\bcan(?:no|[’'])t be used\b|不支持"
    r"|不允许|已知的?(?:问题|限制|bug)"
)
_OTHER_WAY = re.compile(
    r"(?i)\binstead\b|\bwork(?:ing)? ?around\b|\bfall(?:ing)? back to\b|\bswitch(?:ed|ing)? to\b"
    r"|\b(?:so|let me|i[’']?ll|we[’']?ll|need to) (?:\w+[’']?\w* ){0,3}(?:us(?:e|ing)|convert|replace)\b|改用"
    r"|换成|绕过|绕开|变通|代替|替代|只能"
)
_LEAD_IN = re.compile(
    r"(?i)^(?:(?:so|now|since|because|ah|i see|right|but)[,.!—\s-]+|the (?:issue|problem) is(?: that)?:? "
    r"|(?:as a |the )?workaround(?: is to|[:,])? "
    r"|let me |i[’']?ll |we[’']?ll |(?:i |we )?need to |所以|因此|由于|因为|我们?)+"
)
_HEDGE = re.compile(
    r"(?i)\b(?:might|may|maybe|probably|likely|if|could|would|seems?|check|whether|option)\b|\?|可能|如果|？"
)
_CAVEAT = re.compile(
    r"(?i)\b(?:caveat|downside|drawback|trade-?off|at the cost|be aware|note that|slower)\b|注意|缺点|代价"
    r"|风险"
)
_LATER = re.compile(
    r"(?i)\b(?:once|until|when) .{3,60}(?:supports?|fixed|released|lands|upgrade)|等.{2,20}(?:支持|修复|升级)"
)


def workarounds(entries: list[Entry]) -> Iterator[Candidate]:
    for place, entry in enumerate(entries):
        if entry.kind == "assistant" and _LIMIT.search(entry.text):
            before, after = entries[max(0, place - 80) : place], entries[place + 1 : place + 25]
            if found := _workaround(entry, before, after):
                yield found


def _workaround(entry: Entry, before: list[Entry], after: list[Entry]) -> Candidate | None:
    said = sentences(entry.text)
    limitation, approach = _limit_and_way(said)
    if not approach:
        return None
    reply = next((other for other in after if other.kind == "user"), None)
    after = [other for other in after if not reply or other.line < reply.line]
    wanted = set(terms(f"{approach} {limitation}"))
    done = [
        other
        for other in after
        if other.kind == "call" and other.call and other.call.action in ("edit", "run")
        if wanted & set(terms(other.call.after if other.call.action == "edit" else other.call.target))
    ][:1]
    runs = [
        e
        for e in after
        if e.kind == "result" and e.call and e.call.action == "run" and actions.programs(e.call.target)
    ]
    passed = bool(done and runs) and not (runs[0].failed or shows_failure(runs[0].text))
    accepted = bool(reply and (wording.confirms(reply.text) or (done and not wording.complains(reply.text))))
    worked = (passed or accepted) and not (reply and wording.persists(reply.text))

    call = done[0].call if done else None
    example = (
        ""
        if not call
        else actions.as_diff(call)
        if call.action == "edit"
        else actions.short_command(call.target)
    )
    named = re.search(
        r"(?i)([\w@/.-]+)`? (?:module|package|library|sdk|api|driver|plugin|库|插件)",
        limitation,
        re.ASCII,
    )
    named = named or re.search("(小程序|微信|支付宝|浏览器|鸿蒙)", limitation)
    tool = next(
        iter(worth.technologies(limitation)), named[1] if named else ""
    )  # else it is the project's own code
    request = next((other.text for other in reversed(before) if other.kind == "user"), "")
    caveats = [one_line(sentence, 240) for sentence in said if _CAVEAT.search(sentence)][:3]
    body = {
        "limitation": limitation,
        "goal": headline(request, 160)
        if wanted & set(wording.subject_terms(headline(request, 160))) and not main_error(request)
        else "",
        "workaround": {"approach": approach, "steps": [], "code_example": example},
        "caveats": caveats,
        "better_alternative": next(
            (one_line(sentence, 240) for sentence in said if _LATER.search(sentence)), ""
        ),
        "context": {"tool": tool, "version": "".join(re.findall(r"\bv?\d+\.\d[\d.x]*", limitation)[:1])},
    }
    hit = any(e.kind == "result" and (e.failed or shows_failure(e.text)) for e in before[-8:])
    names = code_names(f"{limitation} {approach}")
    factors = Factors(
        non_obvious=0.65 + 0.2 * hit,
        time_investment=0.5 + 0.25 * hit,
        root_cause_depth=0.5 + 0.05 * min(len(set(terms(limitation))), 7),
        recurrence=0.8 if tool else 0.3,
        transferability=0.8 if tool else 0.3,
        specificity=0.5 + 0.25 * min(len(names), 2),
        actionability=0.5 + 0.3 * bool(example) + 0.2 * bool(caveats),
    )
    lines = [entry.line, *(other.line for other in done + runs[:1])]
    excluded = None if worked else say("learner.skip_unproven")
    tags = [tag for tag in (tool, *names[:3]) if 0 < len(tag) < 40]
    return Candidate(
        "workaround",
        headline(limitation),
        body,
        factors,
        sorted(set(lines)),
        tags=tags,
        only_here=False,
        excluded=excluded,
    )


def _limit_and_way(said: list[str]) -> tuple[str, str]:
    for place, sentence in enumerate(said):
        if not (limit := _LIMIT.search(sentence)):
            continue
        pause = re.compile(r",? so |[,;] (?=I|we|let)| [—–-] |，(?=所以|因此|改用|只能|我)").search(
            sentence, limit.end()
        )
        limitation, rest = (sentence[: pause.start()], sentence[pause.start() :]) if pause else (sentence, "")
        way = next((text for text in (rest, *said[place + 1 : place + 3]) if _OTHER_WAY.search(text)), "")
        way = way[max(0, way.find("as a workaround")) :]
        if way and not _HEDGE.search(f"{limitation} {way}"):
            limitation, way = (
                _LEAD_IN.sub("", text.lstrip(",;，—–- ")).rstrip(":：") for text in (limitation, way)
            )
            if len(terms(limitation)) >= 3 and len(terms(way)) >= 2:
                return one_line(capitalised(limitation), 300), one_line(capitalised(way), 300)
    return "", ""
