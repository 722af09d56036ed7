"""What an assistant says about a fault: its cause, and its remedy. Both are quoted, never composed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from coachkit.text import one_line
from coachkit.words import terms
from learner.extraction.prose import (
    CODE,
    capitalised,
    code_names,
    joined,
    paragraphs,
    sentences,
    without_lead_in,
)
from learner.extraction.worth import technologies
from learner.transcripts.entry import Entry

_FAULT = r"(?:real |actual |underlying |core |main |key |original )?"
_FAULT += r"(?:issue|problem|bug|error|failures?|reason|culprit|cause)"
_NAMES_ROOT = re.compile(
    r"(?i)^.{0,60}?\broot cause(?: (?:here |of [^.:]{1,60}? )?(?:is|was)(?: clear)?(?: that)?\b:?| found"
    r"| identified| confirmed)?"
    r"\)?\s*(?:[:.!—–-]+|(?<= is)|(?<= was)|(?<= that))\s*"
    r"|^.{0,20}?(?:根本原因|根因|问题根源)(?:找到了|分析)?(?:就?是|在于|[:：。！])[:：]?\s*"
)
_NAMES_CAUSE = re.compile(
    rf"(?i)^(?:.{{0,40}}?[—–,!:-] |so |but |and )?the {_FAULT} (?:here )?(?:is|was)(?: clear)?(?: that\b|:"
    rf"| —)\s*:?\s*"
    rf"|^(?:the )?{_FAULT}:\s*|^(?:i |now i )?(?:found|see) (?:it|the {_FAULT})\s*[.!:—–-]+\s*"
    r"|^th(?:at'?s|is is) the (?:bug|problem|issue)\s*[.!:—–-]+\s*"
    r"|^this (?:error )?(?:happens|occurs|happened) because "
    r"|^.{0,12}?(?:原因|问题)(?:分析|定位)?(?:找到了|就?是|在于|出在|[:：])[:：。！，]?\s*|^这是(?:因为|由于)"
    r"|^找到(?:原因|问题)了?[:：。！，]\s*"
)
_STATES_CAUSE = re.compile(
    rf"(?i)\b(?:fail(?:s|ed|ing)?|crash(?:es|ed|ing)?|hangs?|breaks?|broke|occurs?"
    rf"|happen(?:s|ing)?) because\b"
    rf"|\b(?:is|was|are|were) (?:caused by|due to)\b|\bis the (?:issue|problem|culprit)\b"
    rf"|^the {_FAULT} (?:is|was) (?!in\b|with\b|now|fixed|gone|resolved|still|the same|not\b)"
    r"|\bthe (?:issue|problem) isn'?t .{3,80}it'?s\b|是(?:因为|由于)|(?:导致|引起|造成)的"
    r"|^because \S|\b(?:was|were) (?:silently )?causing\b|^(?!我|这样|如果).{8,}，(?:从而|这就?)?导致"
)
# With an error in sight, a plain statement of how something behaves is an explanation too.
_STATES_BEHAVIOUR = re.compile(
    r"(?i)\b(?:expects|requires?|rejects|ignores|treats|defaults to|only (?:\w+s|when)|no longer|can(?:no|')t"
    r"|won't"
    r"|doesn't|does not|isn't \w+ed|aren't \w+ed|picks up|because|due to)\b|不能|不支持|不会|默认|要求|必须"
    r"|因为|导致|只能|会(?:重新|自动|把|被|按)|不兼容"
)
_REPORTS_PROGRESS = re.compile(
    r"(?i)^(?:i|i'm|i've|we|now|good|done|all|fixed|added|updated|removed|changed|both|no|yes|you|please|note"
    r"|if|it|this"
    r"|that|that's|these|those|they|so|but|and|also|which)\b|pre-existing|unrelated|not related"
    r"|^(?:我|已|现在|你可以|如果|这)"
)
_LOOKS_BACK = re.compile(
    r"(?i)(?:that'?s|(?:that|this|which) (?:is|was)) why\b|(?:that|this) explains|这就是.{2,30}的原因"
)
_HEDGE = re.compile(
    r"(?i)\b(?:might|maybe|likely|probably|possibly|perhaps|seems?|appears to|suspect|may (?:be|not|have)"
    r"|could be|must be|i think|wait)\b"
    r"|\?$|可能|也许|大概|或许|怀疑|？$"
)
_MOVES_ON = re.compile(
    r"(?i)^(?:now,? |so,? |first,? )?(?:let me|let'?s|i'?ll|i will|i'?m (?:going|\w+ing)|that still|i need"
    r"|we need|need to|i added|now the|i should|i can"
    r"|want me|would you|should i|do you|here'?s|look(?:ing)? at|(?:two|three) (?:options|fixes)|options?\b"
    r"|changes?\b)"
    r"|^(?:status|impact|commit|before|after|result)s?:|^skipping|^this is (?:a bug|a test|not)"
    r"|^(?:我来|让我|我先|接下来|现在我)"
)
_REMEDY_LABEL = re.compile(
    r"(?i)^(?:the |my )?(?:\w+ )?(?:fix|solution|workaround)(?: applied| here)?(?::"
    r"| (?:is|was)(?: simple| straightforward| clear)?(?::| to\b| —))\s*"
    r"|^(?:i |i've )?(?:fixed|resolved|solved)(?: it| this| that)? by |^to fix (?:this|it),? "
    r"|^(?:let me|i'?ll) fix (?:this|it|that) by |^(?:解决|修复)(?:办法|方法|方案|方式|内容)?(?:是|[:：])\s*"
)
_REMEDY_INTENT = re.compile(
    r"(?i)^(?:now,? |so,? )?(?:let me|let'?s|i'?ll|i will|i need to|we need to|i should) |^我(?:来|将|会)?"
    r"|^只?需要"
)
_CHANGES = re.compile(
    r"(?i)(?:also |just |now |try )?(?:add|us|switch|mov|replac|remov|sett?|pass|wrapp?|chang|convert|pinn?"
    r"|mak|disabl|enabl"
    r"|call|rout|consolidat|shar|clean|strip|track|introduc|dropp?|skipp?|guard|await|clear|install|renam"
    r"|updat|increas|restor|cast|quot|escap|embed|rebuild|limit|wait|match)(?:e|ed|ing)?\b"
    r"|.{0,40}(?:改成|改为|改用|换成|加上|添加|增加|去掉|删除|移除|设置|升级|降级|改一下|设为|移到|挪到|放到)"
)
_NEW_BEHAVIOUR = re.compile(r"\S+(?: \S+){0,5} now (?!pass|work)\w+s\b")
_BESIDE_THE_POINT = re.compile(
    r"(?i)debug|unused|temporary log|(?:a|regression|unit|new) tests? (?:for|to|that)|option[s ]|\bor better"
    r"|^updated \"|\b(?:docs|documentation|readme|(?:sub)?section|changelog|note|guides?)\b"
)
_EXPLAINS = re.compile(
    r"(?i)\b(?:because|so|since|which (?:means|caus|mak)\w*|caus(?:es|ed|ing)|but|instead of|when|before"
    r"|after|while|without)\b"
    r"|因为|所以|导致|由于|但|就会|才|时"
)
_ANNOUNCES = re.compile(
    r"(?i)here'?s (?:what|why|the)|the (?:problem|issue|bug) is (?:clear|multi|two)|two (?:issues|things)\W*$"
)
_LONGEST = 520


@dataclass(frozen=True)
class Diagnosis:
    line: int
    text: str
    named_as_root: bool
    opening: str  # its first sentence, as it stands in the message
    announced: bool = True  # as a cause; otherwise we inferred that it is one

    @property
    def depth(self) -> float:
        """A cause is deep when it tells a mechanism, of things that it names."""
        links = len({word.lower() for word in _EXPLAINS.findall(self.text)})
        substance = min(len(set(terms(self.text))), 12) / 12
        return (
            0.1
            + 0.3 * substance
            + 0.15 * min(links, 2)
            + 0.15 * self.named_as_root
            + 0.15 * bool(code_names(self.text))
        )


@dataclass(frozen=True)
class Remedy:
    line: int
    text: str
    called_the_fix: bool


def diagnoses_in(entry: Entry) -> tuple[Diagnosis, ...]:
    """The causes that this message states without hedging. A summary may hold several."""
    return _diagnoses(entry.line, entry.text) if entry.kind == "assistant" else ()


@lru_cache(maxsize=256)
def _diagnoses(line: int, text: str) -> tuple[Diagnosis, ...]:
    found = []
    blocks = paragraphs(text)
    for number, block in enumerate(blocks):
        for place, sentence in enumerate(block):
            root = _NAMES_ROOT.match(sentence)
            if _LOOKS_BACK.match(sentence) and place and not _HEDGE.search(sentence):
                if (parts := _passage(block[max(0, place - 2) : place + 1], [])) and len(parts) > 1:
                    found.append(Diagnosis(line, joined(parts), False, sentence))
            elif (label := root or _NAMES_CAUSE.match(sentence)) or _STATES_CAUSE.search(sentence):
                opening = sentence[label.end() :] if label else sentence
                parts = _passage([opening, *block[place + 1 :]], blocks[number + 1 : number + 3])
                if parts and not _HEDGE.search(sentence) and len(set(terms(" ".join(parts)))) >= 3:
                    found.append(Diagnosis(line, without_lead_in(joined(parts)), bool(root), sentence))
    return tuple(found)


def explanation_in(entry: Entry, error: str) -> Diagnosis | None:
    """A cause that is not announced as one: how a tool behaves, said of this very error."""
    wanted = set(terms(error)) - set(terms("error failed cannot not"))
    for block in paragraphs(entry.text)[:4] if entry.kind == "assistant" else []:
        for place, sentence in enumerate(block):
            is_plain = not (_REPORTS_PROGRESS.search(sentence) or _MOVES_ON.match(sentence))
            if (
                is_plain
                and _STATES_BEHAVIOUR.search(sentence)
                and (parts := _passage(block[place : place + 2], []))
            ):
                said = set(terms(" ".join(parts)))
                if len(said) >= 5 and (len(said & wanted) >= 2 or technologies(parts[0])):
                    return Diagnosis(
                        entry.line, without_lead_in(joined(parts)), False, sentence, announced=False
                    )
    return None


def remedies_in(entry: Entry, diagnosis: Diagnosis | None) -> Iterator[Remedy]:
    """What this message says is done about a fault. Where it lists several, the part about this one."""
    said = sentences(entry.text)[:80] if entry.kind == "assistant" else []
    causes = [other.opening for other in diagnoses_in(entry)]
    if diagnosis and diagnosis.opening in said and len(causes) > 1:
        said = said[said.index(diagnosis.opening) + 1 :]
        said = list(takewhile(lambda sentence: sentence not in causes, said))
    for place, sentence in enumerate(said):
        if label := _REMEDY_LABEL.match(sentence):
            parts = [part for part in (sentence[label.end() :], *said[place + 1 : place + 3]) if part]
            leads_on = parts and parts[0].endswith(":") and len(parts[0]) < 30
            text = joined(parts[:2]) if leads_on else "".join(parts[:1])
        else:
            intent = _REMEDY_INTENT.match(sentence)
            text = sentence[intent.end() :] if intent else re.sub(r"^I(?:'ve| have)? ", "", sentence)
            text = re.sub(r"(?i)^(?:also|now|just) ", "", text)
            if sentence in causes or re.search(r"\b(?:that|which) \w+:$", text):
                continue  # the cause again, or half a sentence before a list
            if not (_CHANGES.match(text) or _NEW_BEHAVIOUR.match(text)) or _BESIDE_THE_POINT.search(text):
                continue
        if len(terms(text)) >= (2 if label else 3) and not _HEDGE.search(text):
            if label and not leads_on and re.search(r"(?i)\b(?:block|code|following|this|below):$", text):
                continue  # the fix itself is in a code block
            text = re.sub(r"(?: that| which)?[:：]$", "", capitalised(text))
            yield Remedy(entry.line, one_line(text, 320), bool(label))


def _passage(first: list[str], following: list[list[str]]) -> list[str]:
    """The sentences of an explanation, up to where the speaker turns to something else."""
    parts: list[str] = []
    for block in (first, *following):
        for sentence in filter(None, block):
            if label := _NAMES_ROOT.match(sentence) or _NAMES_CAUSE.match(sentence):
                sentence = sentence[label.end() :]
            sentence = re.sub(r"(?i)^(?:same issue|however|the issue is on line \d+)[ ,—:-]+", "", sentence)
            if not parts and _ANNOUNCES.match(sentence):
                continue
            turns = _MOVES_ON.match(sentence) or _REMEDY_LABEL.match(sentence) or _HEDGE.search(sentence)
            is_remedy = (
                parts
                and not sentence.isascii()
                and re.match("改成|改为|改用|已|我|把|加上|只?需要", sentence)
            )
            if sentence == CODE or turns or is_remedy or sum(map(len, parts)) + len(sentence) > _LONGEST:
                return _complete(parts)
            parts += [sentence] if sentence else []
        if parts and not parts[-1].endswith((":", "：")):
            break
    return _complete(parts)


def _complete(parts: list[str]) -> list[str]:
    """A sentence that ends in a colon pointed at something that we do not have."""
    while parts and parts[-1].endswith((":", "：")):
        if len(parts[-1]) > 100:
            return [*parts[:-1], parts[-1][:-1]]
        parts = parts[:-1]
    return parts
