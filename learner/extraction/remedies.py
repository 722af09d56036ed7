"""What an assistant says is done about a fault. It is quoted, and it has to be an action."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from coachkit.text import one_line
from coachkit.words import terms, word_list
from learner.extraction.cues import cue
from learner.extraction.prose import HEDGE, capitalised, code_names, without_line_numbers

LABEL = cue(
    r"(?i)^(?:the |my )?(?:[\w-]+ ){0,2}(?:fix|solution|workaround|approach)(?: applied| here)?(?::"
    r"| (?:is|was)(?: simple| straightforward| clear)?(?::| to\b| —| (?=\w+ing\b)))\s*"
    r"|^(?:i |i've )?(?:fixed|resolved|solved)(?: it| this| that)? by |^to fix (?:this|it),? "
    r"|^(?:let me|i'?ll) fix (?:this|it|that) by |^fixed\s*[.:—–-]+\s*"
    r"|^(?:(?:解决|修复)(?:办法|方法|方案|方式|内容)?|修法|解法)(?:是|[:：])\s*"
)
_INTENT = cue(
    r"(?i)^(?:(?:now|so|instead|then),? )*(?:(?:let me|let'?s|i'?ll|i will|i'm going to|i'm|(?:i "
    r"|we )?(?:need|have) to"
    r"|(?:i|we) (?:should|must)|i've|i have|i|we'll) )?(?:(?:also|just|now|simply) )*"
    r"(?:(?:所以|因此)?(?:让?我们?(?:来|将|会)?|只?需要|只能))?"
)
_ACTION = cue(
    r"(?i)(?:add|us|switch|mov|replac|remov|sett?|pass|wrapp?|chang|convert|pinn?|mak|disabl|enabl|call|rout"
    r"|consolidat|shar|clean|stripp?|track|introduc|dropp?|skipp?|guard|await|clear|install|renam|updat"
    r"|increas|restor|cast|quot|escap|embedd?|rebuild|limit|match|putt?|creat|splitt?|import|declar|configur"
    r"|bump|upgrad|downgrad|trimm?|reduc|includ|exclud|forc|spawn|extract|defer|bind|patch|swapp?|rewrit"
    r"|hoist|normaliz|inlin|prefix|stubb?|tell|delet|rewind|send|return|stor|handl|filter|spread|prun|assert"
    r"|refresh|align|narrow|poll|retry|rerunn?(?=.* (?:with|without|by|separately)\b))(?:e|ed|ing)? "
    r"|先.{2,30}[，,]?再|.{0,40}(?:改成|改为|改用|换成|加上|添加|增加|去掉|删除|移除|设置|升级|降级|改一下"
    r"|设为|移到|挪到|放到)"
)
_ADVISES = cue(
    r"(?i)(?:uses|we use|always|never|do not|don't|place|prefer|check) |.{0,60}\b(?:must|should)\b|用|不要"
    r"|必须"
)
_NEW_BEHAVIOUR = re.compile(r"\S+(?: \S+){0,5} now (?!pass|work)\w+s\b")
_BESIDE_THE_POINT = re.compile(
    r"(?i)debug|unused|temporary|\blog(?:ging|Error)\b|^add\w* (?:\S+ ){0,3}tests?\b|\boptions?\b[ :]\d"
    r"|^updated \"|^\w+(?: (?:the|and|`[\w/.-]+`))+\W*$|\b(?:docs|documentation|readme|(?:sub)?section"
    r"|changelog|notes?|guides?"
    r"|comments?|plan|explanation|\w+\.md)\b|^updat\w+ (?:the |this )?(?:\w+ )?(?:tests?|assertions?)\b"
    r"|\ba different approach\b|^\w+ (?:it|them|that|this|both)\W*$|\bnecessary\b|^clean(?:ing)? up\b"
    r"|\bproperly\W*$"
)
_LEADS_TO_A_LIST = re.compile(r"(?i)\b(?:that|which|to|block|code|following|this|below)(?: \w+s)?:$")
_LIST_ITEM_OPENING = re.compile(r"^(?:`[\w/.:-]+`|Lines? \d+)(?::| [—–-]) (?=[A-Za-z])")


@dataclass(frozen=True)
class Remedy:
    line: int
    text: str
    called_the_fix: bool
    is_done: bool = False  # a report of what was changed, as against a plan


def remedies_among(said: list[str], line: int) -> Iterator[Remedy]:
    is_announced = False  # by a heading
    for sentence in said:
        label = LABEL.match(sentence)
        text = _LIST_ITEM_OPENING.sub("", sentence[label.end() :] if label else sentence)
        called_the_fix, is_announced = bool(label) or is_announced, bool(label and not text)
        if not (action := action_in(text)) and called_the_fix and _shows_a_change(text):
            action = text
        elif not action and label and is_an_order(text) and code_names(text):
            action = "" if _BESIDE_THE_POINT.search(text) else text
        if action and not (HEDGE.search(action) or _LEADS_TO_A_LIST.search(action)):
            action = capitalised(without_line_numbers(action)).rstrip(":：")
            is_done = bool(re.match(r"\w+ed ", action) or _NEW_BEHAVIOUR.match(action))
            if is_done or " or " not in action:  # of two ways on offer, we cannot tell which was taken
                yield Remedy(line, one_line(action, 320), called_the_fix, is_done)


def action_in(sentence: str) -> str:
    """The change that a sentence plans or reports, without its "let me"; "" if it is about anything else."""
    text = _INTENT.sub("", sentence, count=1)
    is_action = _ACTION.match(text) or _NEW_BEHAVIOUR.match(text)
    return text if is_action and len(terms(text)) >= 2 and not _BESIDE_THE_POINT.search(text) else ""


def advice_in(sentence: str) -> str:
    """In writing, a way round is told in the present tense, or as an order."""
    text = LABEL.sub("", sentence)
    is_advice = _ADVISES.match(text) or action_in(re.sub(r"^To [^,]+, ", "", text))
    is_a_subject = re.match(r"\w+ing ", text)  # "Using a float makes sums drift"
    return text if is_advice and not is_a_subject else ""


def is_an_order(text: str) -> bool:
    verb = re.match(r"([A-Za-z]+) (?!is |are |was |were |ha[sd] |does)", text)
    return bool(verb and verb[1].lower() in word_list("verbs.txt"))


def _shows_a_change(text: str) -> bool:
    return bool(code_names(text) and re.search(r"→|->|instead of|rather than", text))
