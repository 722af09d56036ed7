"""Reading a rule and its reason out of what a user typed, in English or Chinese."""

import re

from coachkit.text import has_chinese
from coachkit.words import words
from learner.extraction.cues import cue, is_japanese
from learner.extraction.prose import HEDGE, joined, sentences

_OPENER = cue(
    r"(?i)^(?:(?:no+|nope|nah|wait|actually|hey|hmm+|ugh|ok(?:ay)?|yes|also|and|but|please|stop|wrong"
    r"|that'?s (?:wrong|not right)) ?(?:[,.!:]+|[—-] )\s*|(?:actually|please|hey|also|and|but|yes) "
    r"|(?:不对|不是(?:这样)?的?|错了|不行|不|等等|停|另外|还有|注意|说了(?:多少|好几|很多)[次遍]了?"
    r"|你?怎么又[^，。]{1,20})[，,。！!：:]\s*)+"
)
_OBJECTS = cue(
    r"(?i)(?:no|nope|wrong|that[’']?s (?:wrong|not right)) ?[,.!—-]|(?:please )?(?:don[’']?t|do not) "
    r"|不对|错了|不是这样|不要|别"
)
_DIRECTIVE = cue(
    r"(?i)(?:^|[,;:—-] |(?<!so )\b(?:you|we|please|just|and|but|so) )(?:do not|don[’']?t|never|always|avoid"
    r"|stop \w+ing|prefer"
    r"|shouldn[’']?t|should (?:not|never|always)|must)\b(?! (?:worry|know|think|see|understand|care|mind|get"
    r"|have|bother|forget|\w+[^e]ed\b|actually))"
    r"|\b(?:use|using|put|keep|call|run|write|should)\b.{2,90}(?:\binstead\b|\brather than\b|, not\b)"
    r"|\b(?:we|you) should (?:be )?us(?:e|ing)\b"
    r"|\bwe (?:use|only use)\b|\b(?:should|must) (?:never|always|not\b.{1,40}\bever)\b"
    r"|^why (?:are|do|did) (?:we|you|u) .{5,90}\b(?:when|instead of)\b"
    r"|不要|(?<![区分特类级识个差告])别(?![的人名])|不能(?:用|直接|在|写)|要统一|不应该?|不该|不用再"
    r"|不需要再|不许|禁止|不准"
    r"|而不是|应该用|应该使用"
    r"|改用|(?<!需)要用|必须|一律|请用|应当|统一(?:用|使用|放|走)|都要|都用|(?:我们|咱们|项目)里?用的是"
)
_REASON = cue(
    r"(?i)[,;(]?\s*\b(?:because|since|otherwise|given that|so that|or else|as (?=(?:it|they|we|that"
    r"|this)\b(?!.s own))"
    r"|when (?=we have|it is|it's|there))\s*"
    r"|,? (?=(?:this|that|it) (?:will|would) (?:make|break|cause))"
    r"|[，,；]?\s*(?:因为|由于|否则|不然|原因是|以免|免得|避免(?=.{4}))"
)
_REASON_KEPT = cue(r"(?i)otherwise|so that|or else|否则|不然|以免|免得|避免")
_CONSEQUENCE = cue(
    r"(?i)\b(?:too (?:slow|\w+)|slow(?:er|s)?|flaky|breaks?|fail(?:s| fast)|unnecessary|unsafe|insecure"
    r"|deprecated|leaks?|hides?"
    r"|hard(?:er)? to|confus\w+|brittle|faster|safer|simpler|not (?:supported|available|installed|safe)"
    r"|causes?|mess(?:es)? up|corrupts?|conflicts? with"
    r"|(?:it|that|this|they)(?:'ll| will| would| makes?| can)|already (?:ha[sv]e?|covered|does|handles))\b"
    r"|会|不到|不了|看不|没法|无法|太[慢大长乱]|不安全|不稳定|不支持|容易|难以|更[快好安稳简]|没装|废弃"
    r"|已经有"
)
_IMPERATIVE = cue(
    r"(?i)(?:use|put|keep|call|run|write|name|import|store|raise|return)\b"
    r"|.{0,40}\b(?:must|should|ha(?:s|ve) to|needs? to)\b|.{0,12}(?:用|放在|放到|改成|写成|要|应该|得)"
)
# After a rule, a plain statement is its reason: "Don't comment every line; they go stale."
_STATEMENT = cue(
    r"(?i)(?:the|it|it's|its|they|they're|that|that's|this|those|our|we're|we have|users|people"
    r"|[\w`.]+ (?:is|are|has))\b"
    r"|(?!请|帮|把|然后|再|先|另外|顺便|还有|继续|谢|改|用|换|直接|你|我想|我要|给|加|删|只|就|都|也|以后)"
    r"(?=.{0,20}[\u4e00-\u9fff])"
)
_INSTEAD = cue(r"(?i)(?:just |so )?(?:use|put)\b|用|改成|改用|换成|应该|要用")
# "If it is set, the page breaks" and "since it does X, please change Y" tell of one piece of work.
_REPORT = cue(
    r"(?i)if |when (?!.*\b(?:always|never|don[’']?t|do not|must|instead|prefer)\b)"
    r"|.*\b(?:please|can you|could you) (?:modify|change|update|add|fix|make|implement|create|replace)\b"
    r"|(?!.*(?:以后|今后|一律|统一)).*帮我"
)
_NEXT_TASK = re.compile(r"(?i)\bshould\b|^(?:check|review|focus|look|report|find|tell|make|let'?s|then)\b")
_ORDERS = re.compile(
    r"(?i)(?:(?:in|for|when|before|after|from now on|next time)\b[^,;]{0,50}?,? )?"
    r"(?:(?:we|you|please|just) )*(?:(?:do not|don[’']?t)(?! need)|never|always|avoid|stop|prefer"
    r"|(?:only )?use|put|keep|call|run|write|name|import|store|raise|return|why are)\b"
    r"|(?:[^\s,;]+ ){1,5}(?:should|must|ha(?:s|ve) to)"
)
_QUESTION = re.compile(r"(?i)(?:can|could|should(?:n[’']?t)?|is|are|how|what|why|do we)\b")
_BENEFIT = cue(r"(?i)\b(?:better than|rather than|without|preserves|avoids|keeps|so)\b|这样|可以")


def directive_in(text: str) -> tuple[str, str] | None:
    """The rule, and its reason or ""."""
    said = [_OPENER.sub("", sentence) for sentence in sentences(text)]
    said = [sentence for sentence in said if sentence and not sentence.startswith((">", '"', "//"))]
    start = next((n for n, sentence in enumerate(said) if _is_directive(sentence)), None)
    if start is not None and _REPORT.match(said[start]):
        return None
    if start is None and said and opens_with_no(text) and _IMPERATIVE.match(said[0]):
        start = 0  # "That's wrong. Put them next to the source."
    if start is None or is_japanese(text):
        return None
    rule, reason = _rule_and_reason(said, start)
    return (rule, reason) if _gives_a_rule(rule) and not HEDGE.search(rule.rstrip("?")) else None


def is_an_order(rule: str) -> bool:
    """A "don't" deep in a sentence is a detail of some request. "We don't need" waives a thing for once."""
    return has_chinese(rule) or _ORDERS.match(rule) is not None


def opens_with_no(text: str) -> bool:
    return _OBJECTS.match(text) is not None


def _is_directive(sentence: str) -> bool:
    is_question = sentence.endswith(("?", "？", "吗")) or _QUESTION.match(sentence)
    return bool(_DIRECTIVE.search(sentence)) and (not is_question or sentence.lower().startswith("why are"))


def _rule_and_reason(said: list[str], start: int) -> tuple[str, str]:
    rule, reason = said[start], ""
    if fronted := re.match(r"(?i)(?:because|since|因为|由于)\s*(.{3,}?)[,，]\s*(?:so |所以)?(.{4,})", rule):
        reason, rule = fronted.groups()
    elif (so := re.match(r"(.{8,})[,，] ?(?:so |所以)(.{6,})", rule)) and _DIRECTIVE.search(so[2]):
        reason, rule = so.groups()
    elif (mark := _REASON.search(rule, 6)) and rule[mark.end() :]:
        cut = mark.start() if _REASON_KEPT.search(mark[0]) else mark.end()
        reason = rule[cut:].lstrip(",;( ，；")
        rule = rule if rule.lower().startswith("why") else rule[: mark.start()]
    else:  # "don't run the whole suite, too slow"
        clauses = re.split(r"(, | [-—–] |[，；]|; |: )", rule)
        cut = next(
            (
                n
                for n in range(2, len(clauses), 2)
                if _gives_a_rule("".join(clauses[:n])) and _is_reason(clauses[n])
            ),
            0,
        )
        if cut:
            end = next(
                (n for n in range(cut + 2, len(clauses), 2) if _INSTEAD.match(clauses[n])), len(clauses) + 1
            )
            rule, reason = "".join(clauses[: cut - 1] + clauses[end - 1 :]), "".join(clauses[cut : end - 1])
    parts = [rule]
    for sentence in said[start + 1 : start + 3]:
        if not reason and (_REASON.match(sentence) or _is_reason(sentence)):
            reason = re.sub(r"(?i)^(?:because|since|因为|由于)\s*", "", sentence)
        elif _is_directive(sentence) or _INSTEAD.match(sentence):
            more, why = _rule_and_reason([sentence], 0)
            parts, reason = [*parts, more], reason or why
    if not reason and start and _is_reason(said[start - 1], follows_the_rule=False):
        reason = said[start - 1]
    return (joined(parts) if len(parts) > 1 else rule).strip(), reason.strip(" ?")


def explains(sentence: str) -> bool:
    return bool(_CONSEQUENCE.search(sentence) or _REASON.search(sentence) or _BENEFIT.search(sentence))


def _gives_a_rule(text: str) -> bool:
    return bool(_DIRECTIVE.search(text) or _IMPERATIVE.match(text))


def _is_reason(text: str, follows_the_rule: bool = True) -> bool:
    states = follows_the_rule and _STATEMENT.match(text) and len(words(text)) >= 3 and len(text) <= 100
    tells_what_to_do = _DIRECTIVE.search(text) or _INSTEAD.match(text) or _NEXT_TASK.search(text)
    return bool(states or _CONSEQUENCE.search(text)) and not (
        tells_what_to_do or text.endswith(("?", "？", ":", "："))
    )
