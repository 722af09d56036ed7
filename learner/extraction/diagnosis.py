"""What an assistant says is the cause of a fault. It is quoted, never composed."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from coachkit.words import terms
from learner.extraction import remedies
from learner.extraction.cues import cue
from learner.extraction.prose import (
    CODE,
    HEDGE,
    code_names,
    joined,
    paragraphs,
    sentences,
    without_lead_in,
    without_line_numbers,
)
from learner.extraction.remedies import Remedy
from learner.transcripts.entry import Entry

_FAULT = r"(?:real |actual |underlying |core |main |key |original )?"
_FAULT += r"(?:issue|problem|bug|error|failures?|reason|culprit|cause)"
_NAMES_ROOT = cue(
    r"(?i)^.{0,60}?\broot cause(?: (?:here |of [^.:]{1,60}? )?(?:is|was)(?: clear)?(?: that)?\b:?| found"
    r"| identified| confirmed| (?:of|for) [^:]{1,60}(?=:))?"
    r"\)?\s*(?:[:.!—–-]+|(?<= is)|(?<= was)|(?<= that))\s*"
    r"|^.{0,20}?(?:根本原因|根因|问题根源)(?:找到了|分析)?(?:就?是|在于|[:：。！])[:：]?\s*"
)
_NAMES_CAUSE = cue(
    rf"(?i)^(?:.{{0,40}}?[—–,!:-] |so |but |and )?the {_FAULT} (?:here )?(?:is|was)(?: clear)?(?: that\b|:"
    rf"| —)\s*:?\s*"
    rf"|^(?:the )?{_FAULT}:\s*|^(?:i |now i )?(?:found|see) (?:it|the {_FAULT})\s*[.!:—–-]+\s*"
    r"|^th(?:at'?s|is is) the (?:bug|problem|issue)\s*[.!:—–-]+\s*"
    r"|^this (?:error )?(?:happens|occurs|happened) because "
    r"|^.{0,12}?(?:原因|问题)(?:分析|定位)?(?:找到了|就?是|在于|出在|[:：])[:：。！，]?\s*|^这是(?:因为|由于)"
    r"|^找到(?:原因|问题)了?[:：。！，]\s*"
)
_STATES_CAUSE = cue(
    rf"(?i)\b(?:fail(?:s|ed|ing)?|crash(?:es|ed|ing)?|hangs?|breaks?|broke|occurs?"
    rf"|happen(?:s|ing)?|(?:failures?|errors?) (?:is|are|was|were)) because\b"
    rf"|\b(?:is|was|are|were) (?:caused by|due to)\b|\bis the (?:issue|problem|culprit)\b"
    rf"|^the {_FAULT} (?:is|was) (?!in\b|with\b|now|fixed|gone|resolved|still|the same|not\b)"
    r"|\bthe (?:issue|problem) isn'?t .{3,80}it'?s\b|是(?:因为|由于)|(?:导致|引起|造成)的"
    r"|^because \S|\b(?:was|were) (?:silently )?causing\b|^(?!我|这样|如果).{8,}，(?:从而|这就?)?导致"
)
_LOOKS_BACK = cue(
    r"(?i)(?:that'?s|(?:that|this|which) (?:is|was)) why\b|(?:that|this) explains|这就是.{2,30}的原因"
)
_MOVES_ON = cue(
    r"(?i)^(?:now,? |so,? |first,? )?(?:let me|let'?s|i'?ll|i will|i'?m (?:going|\w+ing)|that still|i need"
    r"|we need|need to|i \w+ed|now the|i should|i can|should be|you can|try\b|after \w+ing|both now|fix\b"
    r"|want me|would you|should i|do you|here'?s|look(?:ing)? at|(?:two|three) (?:options|fixes)|options?\b"
    r"|changes?\b|the plan\b|simpler\b|for this test)"
    r"|^(?:status|impact|commit|before|after|result|file)s?:|^skipping|^this is (?:a bug|a test|not|already)"
    r"|^(?:我|让我|接下来|现在我|改成|改为|改用|已|把|加上|只?需要)"
)
_EXPLAINS = cue(
    r"(?i)\b(?:because|so|since|which (?:means|caus|mak)\w*|caus(?:es|ed|ing)|but|instead of|when|before"
    r"|after|while|without)\b"
    r"|因为|所以|导致|由于|但|就会|才|时"
)
_ANNOUNCES = re.compile(
    r"(?i)here'?s (?:what|why|the)|the (?:problem|issue|bug) is (?:clear|multi|two)|two (?:issues|things)\W*$"
)
_NAMES_A_FIX = cue(
    r"(?i)(?:the )?(?:fix|workaround|solution)(?::| is\b| was\b)|(?:解决|修复)(?:办法|方法)?[:：]"
)
_LONGEST = 520  # characters
_BEFORE_A_FIX = 4  # sentences
_MOST = 10  # causes in one message; each is then compared with everything near it


@dataclass(frozen=True)
class Diagnosis:
    line: int
    text: str
    opening: str  # its first sentence, as it stands in the message
    named_as_root: bool = False
    announced: bool = True  # as a cause; otherwise it is a remark on how a tool behaves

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


def diagnoses_in(entry: Entry) -> tuple[Diagnosis, ...]:
    """The causes that this message states without hedging. A summary may hold several."""
    return _diagnoses(entry.line, entry.text) if entry.kind == "assistant" else ()


def remedies_in(entry: Entry, diagnosis: Diagnosis | None) -> list[Remedy]:
    """What this message says is done about a fault. Where it lists several, the part about this one."""
    said = sentences(entry.text)[:80] if entry.kind == "assistant" else []
    causes = [other.opening for other in diagnoses_in(entry)]
    if diagnosis and diagnosis.opening in said and len(causes) > 1:
        said = said[said.index(diagnosis.opening) + 1 :]
        said = list(takewhile(lambda sentence: sentence not in causes, said))
    return list(remedies.remedies_among([s for s in said if s not in causes], entry.line))


def passage(first: list[str], following: list[list[str]]) -> str:
    """The sentences of an explanation, up to where the speaker turns to something else."""
    parts: list[str] = []
    for block in (first, *following):
        for sentence in filter(None, map(_without_label, block)):
            if not parts and _ANNOUNCES.match(sentence):
                continue
            turns = _MOVES_ON.match(sentence) or remedies.LABEL.match(sentence) or HEDGE.search(sentence)
            is_remedy = parts and sentence.isascii() and remedies.action_in(sentence)
            if sentence == CODE or turns or is_remedy or sum(map(len, parts)) + len(sentence) > _LONGEST:
                return _complete(parts)
            parts.append(sentence)
        if parts and not parts[-1].endswith((":", "：")):
            break
    return _complete(parts)


@lru_cache(maxsize=2500)  # a whole window, which each lesson reads to its end
def _diagnoses(line: int, text: str) -> tuple[Diagnosis, ...]:
    found = []
    blocks = paragraphs(text)
    for number, block in enumerate(blocks):
        for place, sentence in enumerate(block):
            root = _NAMES_ROOT.match(sentence)
            if _LOOKS_BACK.match(sentence) and place:
                cause = passage(block[max(0, place - 2) : place + 1], [])
            elif root or _NAMES_CAUSE.match(sentence) or _STATES_CAUSE.search(sentence):
                cause = passage(block[place:], blocks[number + 1 : number + 3])
            elif not place and _leads_to_a_fix(blocks[number : number + 2]):
                cause = passage(block, [])
            else:
                continue
            if not HEDGE.search(sentence) and len(set(terms(cause))) >= 3:
                found.append(Diagnosis(line, cause, sentence, bool(root)))
    return tuple(found[:_MOST])


def _leads_to_a_fix(blocks: list[list[str]]) -> bool:
    """What stands just before "Fix:" is its cause, though nothing calls it one."""
    said = [*blocks[0], *(block[0] for block in blocks[1:])][: _BEFORE_A_FIX + 1]
    told = list(takewhile(lambda sentence: not _NAMES_A_FIX.match(sentence), said))
    is_named = any(cause.search(s) for s in told for cause in (_NAMES_ROOT, _NAMES_CAUSE, _STATES_CAUSE))
    return 0 < len(told) < len(said) and not is_named and any(map(_EXPLAINS.search, told))


def _without_label(sentence: str) -> str:
    """In "the root cause is the cache", what follows the label is no sentence, so the label stays."""
    label = _NAMES_ROOT.match(sentence) or _NAMES_CAUSE.match(sentence)
    if label and not re.search(r" (?:is|was) $", label[0]):
        sentence = sentence[label.end() :]
    return re.sub(r"(?i)^(?:same issue|however|the issue is on line \d+)[ ,—:-]+", "", sentence)


def _complete(parts: list[str]) -> str:
    """A sentence that ends in a colon pointed at something that we do not have."""
    while parts and parts[-1].endswith((":", "：")):
        parts = [*parts[:-1], parts[-1][:-1]] if len(parts[-1]) > 100 else parts[:-1]
    return without_lead_in(without_line_numbers(joined(parts))) if parts else ""
