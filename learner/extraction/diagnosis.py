"""What an assistant says about a fault: its cause, and its remedy. Both are quoted, never composed."""

import re
from dataclasses import dataclass

from coachkit.text import one_line
from coachkit.words import terms
from learner.extraction.prose import CODE, capitalised, code_names, joined, paragraphs, sentences
from learner.transcripts.entry import Entry

_FAULT = r"(?:real |actual |underlying |core |main |key |original )?(?:issue|problem|bug|error|failures?|reason|culprit|cause)"
_NAMES_ROOT = re.compile(
    r"(?i)^.{0,60}?\broot cause(?: (?:here |of [^.:]{1,60}? )?(?:is|was)(?: clear)?(?: that)?\b:?| found| identified| confirmed)?"
    r"\s*(?:[:.!—–-]+|(?<= is)|(?<= was)|(?<= that))\s*"
    r"|^.{0,20}?(?:根本原因|根因|问题根源)(?:找到了|分析)?(?:就?是|在于|[:：。！])[:：]?\s*"
)
_NAMES_CAUSE = re.compile(
    rf"(?i)^(?:.{{0,40}}?[—–,!:-] |so |but |and )?the {_FAULT} (?:here )?(?:is|was)(?: clear)?(?: that\b|:| —)\s*:?\s*"
    rf"|^(?:the )?{_FAULT}:\s*|^(?:i |now i )?(?:found|see) (?:it|the {_FAULT})\s*[.!:—–-]+\s*"
    r"|^th(?:at'?s|is is) the (?:bug|problem|issue)\s*[.!:—–-]+\s*|^this (?:error )?(?:happens|occurs|happened) because "
    r"|^.{0,12}?(?:原因|问题)(?:找到了|就?是|在于|出在|[:：])[:：。！，]?\s*|^这是(?:因为|由于)|^找到(?:原因|问题)了?[:：。！，]\s*"
)
_STATES_CAUSE = re.compile(
    rf"(?i)\b(?:fail(?:s|ed|ing)?|crash(?:es|ed|ing)?|hangs?|breaks?|broke|occurs?|happen(?:s|ing)?) because\b"
    rf"|\b(?:is|was|are|were) caused by\b|^the {_FAULT} (?:is|was) (?!in\b|with\b|now|fixed|gone|resolved|still|the same|not\b)"
    r"|\bthe (?:issue|problem) isn'?t .{3,80}it'?s\b|是(?:因为|由于)|(?:导致|引起|造成)的"
)
_HEDGE = re.compile(
    r"(?i)\b(?:might|maybe|likely|probably|possibly|perhaps|seems?|appears to|suspect|may be|could be|must be|i think|wait)\b"
    r"|\?$|可能|也许|大概|或许|怀疑|？$"
)
_MOVES_ON = re.compile(
    r"(?i)^(?:now,? |so,? |first,? )?(?:let me|let'?s|i'?ll|i will|i'?m (?:going|\w+ing)|i need|we need|i should|i can"
    r"|want me|would you|should i|do you|here'?s|look(?:ing)? at|(?:two|three) (?:options|fixes)|options?\b|changes?\b)"
    r"|^(?:我来|让我|我先|接下来|现在我)"
)
_REMEDY_LABEL = re.compile(
    r"(?i)^(?:the |my )?(?:\w+ )?(?:fix|solution|workaround)(?: applied| here)?(?::| (?:is|was)(?: simple| straightforward)?(?::| to| —)?)\s*"
    r"|^(?:i |i've )?(?:fixed|resolved|solved)(?: it| this| that)? by |^to fix (?:this|it),? "
    r"|^(?:let me|i'?ll) fix (?:this|it|that) by |^(?:解决|修复)(?:办法|方法|方案|方式)?(?:是|[:：])\s*"
)
_REMEDY_INTENT = re.compile(
    r"(?i)^(?:now,? |so,? )?(?:let me|let'?s|i'?ll|i will|i need to|we need to|i should) |^我(?:来|把|将|会)?"
)
_CHANGES = re.compile(
    r"(?i)(?:also |just |now |try )?(?:add|us|switch|mov|replac|remov|sett?|pass|wrapp?|chang|convert|pinn?|mak|disabl|enabl"
    r"|call|dropp?|skipp?|guard|await|clear|install|renam|updat|increas)(?:e|ed|ing)?\b"
    r"|.{0,12}(?:改成|改为|改用|换成|加上|添加|增加|去掉|删除|移除|设置|升级|降级|改一下)"
)
_EXPLAINS = re.compile(
    r"(?i)\b(?:because|so|since|which (?:means|caus|mak)\w*|caus(?:es|ed|ing)|but|instead of|when|before|after|while|without)\b"
    r"|因为|所以|导致|由于|但|就会|才|时"
)
_LONGEST = 520


@dataclass(frozen=True)
class Diagnosis:
    line: int
    text: str
    named_as_root: bool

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


def diagnosis_in(entry: Entry) -> Diagnosis | None:
    """The best cause that this message states without hedging."""
    if entry.kind != "assistant":
        return None
    found = []
    blocks = paragraphs(entry.text)
    for number, block in enumerate(blocks):
        for place, sentence in enumerate(block):
            root = _NAMES_ROOT.match(sentence)
            if (label := root or _NAMES_CAUSE.match(sentence)) or _STATES_CAUSE.search(sentence):
                opening = sentence[label.end() :] if label else sentence
                parts = _passage([opening, *block[place + 1 :]], blocks[number + 1 : number + 3])
                if parts and not _HEDGE.search(sentence) and len(set(terms(" ".join(parts)))) >= 4:
                    found.append(Diagnosis(entry.line, capitalised(joined(parts)), bool(root)))
    return max(found, key=lambda diagnosis: diagnosis.depth, default=None)


def remedy_in(entry: Entry) -> tuple[int, str]:
    """What this message says is done about the fault, ranked: 2 if called the fix, 1 for a plain change."""
    if entry.kind != "assistant":
        return 0, ""
    said = sentences(entry.text)
    for place, sentence in enumerate(said):
        if label := _REMEDY_LABEL.match(sentence):
            parts = [part for part in (sentence[label.end() :], *said[place + 1 : place + 3]) if part]
            text = joined(parts[:2]) if parts and parts[0].endswith(":") else "".join(parts[:1])
            if len(terms(text)) >= 3 and not _HEDGE.search(text):
                return 2, one_line(capitalised(text).rstrip(":："), 320)
    for sentence in reversed(said):
        intent = _REMEDY_INTENT.match(sentence)
        action = sentence[intent.end() :] if intent else re.sub(r"^I(?:'ve| have)? ", "", sentence)
        if _CHANGES.match(action) and len(terms(action)) >= 3 and not re.search(r"(?i)debug|\?$", action):
            return 1, one_line(capitalised(action).rstrip(":："), 320)
    return 0, ""


def _passage(first: list[str], following: list[list[str]]) -> list[str]:
    """The sentences of an explanation, up to where the speaker turns to something else."""
    parts: list[str] = []
    for block in (first, *following):
        for sentence in filter(None, block):
            if label := _NAMES_ROOT.match(sentence) or _NAMES_CAUSE.match(sentence):
                sentence = sentence[label.end() :]
            if re.match(r"(?i)here'?s (?:what|why|the)", sentence) and not parts:
                continue
            turns = _MOVES_ON.match(sentence) or _REMEDY_LABEL.match(sentence) or _HEDGE.search(sentence)
            is_remedy = parts and not sentence.isascii() and re.match("改成|改为|改用|已|我", sentence)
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
