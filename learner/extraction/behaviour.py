"""Statements of how a tool behaves, as against those that merely name one."""

import re
from dataclasses import dataclass

from learner.extraction.cues import cue
from learner.extraction.outside import Tools
from learner.extraction.prose import sentences

# The present tense is what makes it a rule. "Docker did not start" tells of one day.
_RESTRICTS = (
    r"(?:does not|doesn't|do not|don't|can(?:no|')t|won't|will not|no longer|never)"
    r" (?!(?:\w+ly )?(?:need|seem|affect|contain|reference|matter|care|find|see|reach|connect|match|show"
    r"|appear|log|hit|touch|have (?:it|the)"
    r"|complain|flag|error|fail|crash)\b)\w+"
    r"|(?:require|expect|reject|ignore|treat|interpret|strip|refuse|forbid|disallow|swallow|coerce|enforce)s?"
    r"|needs(?! to )|will \w+ (?:\w+ ){1,3}but (?:won't|not)|\w+s(?: \S+){1,6} by default|defaults? to"
    r"|only \w+s|(?:silently|always|automatically|implicitly) \w+s"
    r"|ha(?:s|ve) (?:no|a (?:known|bug|hard|limit|phantom))|(?:is|are)(?: not|n't) (?:supported|allowed"
    r"|valid)"
    r"|(?:is|are) (?:deprecated|read-only|case-\w+)|(?:bug|limitation|restriction|quirk)(?= (?:—|-|where"
    r"|that|with)|:)"
)
_ACTS = (
    r"(?:overwrite|override|replace|rewrite|cache|buffer|keep|resolve|parse|serialize|convert|expand|escape"
    r"|truncate|drop|delete|skip|block|throw|raise|return|run|fire|emit|open|schedule|inherit|follow|hoist"
    r"|prefer|evaluate|normalize|inline|inject|wrap|reset|scan|read|send|use|load|create"
    r"|generate|store|output|write|execute|reuse|mutate|exit|limit|cap|split|merge|remove|render|flag)s"
)
_ANY_VERB = (
    r"(?!passes|has|was|calls)[a-z]{2,}[^s\W]s (?=(?:the|an?|this|such|its?|them|every|each|any|all) )"
)
# "The ESLint config" and "the Go code" are the project's own.
_OUR_PARTS = (
    r"config\w*|code|files?|errors?|tests?|scripts?|setup|instance|process|side|implementation|build"
    r"|app|project|components?|workflow|job|step|page|schema|template|handler|wrapper|logic|function|helper"
    r"|changes?|agent|provider|adapter|integration|program|section|docs?|repo"
    r"|container|service|module"
    r"|package|parser|path"
)
_BREAKS_THE_CLAUSE = (
    r"to|and|but|so|because|since|when|if|that|which|we|I|you|our|my|it|is|was|are|were|for|with|from|as|then"
    rf"|may|still|now|currently|{_OUR_PARTS}"
)
_FILLER = rf"(?: (?!(?:{_BREAKS_THE_CLAUSE})\b)(?:`[^`]+`|\([^()]*\)|[\w.+/-]+)| with `[^`]+`)"
_RESTRICTS_IN_CHINESE = (
    r"不支[持援]|不允许|不会|默认|预设|只[会能支认]|要求|必须|无法|不能|自动|不兼容|访问不了|偶发"
    r"|会[把被按将]"
)
_RESTRICTION_FOLLOWS = cue(
    rf"(?i)(?:'s)?{_FILLER}{{0,4}}? (?:{_RESTRICTS})\b"
    rf"|[^，。；]{{0,24}}?(?:{_RESTRICTS_IN_CHINESE})"
)
_ANY_RESTRICTION = cue(rf"(?i) (?:{_RESTRICTS}|must|not|removed|reserved)\b|{_RESTRICTS_IN_CHINESE}")
_ACT_FOLLOWS = re.compile(rf"(?:'s)?{_FILLER}{{0,3}}? (?:{_ACTS}\b|{_ANY_VERB})")
_RESTRICTION_LEADS = re.compile(
    r"(?i)\b(?:must (?:be|come|not)|can(?:no|')t (?:be|run)|(?:not|n't) (?:an? )?(?:supported|allowed|valid"
    r"|exist"
    r"|work)|no longer exists?|(?:is|are|was|were) (?:removed|deprecated|reserved))\b[^,;—]{0,50}"
    r" (?:in|by|on|under) (?:the |this )?$|(?:not|n't) a valid [^,;—]{1,40} for (?:the )?$"
)
_IS_AN_OBJECT = re.compile(
    r"(?i)\b(?:our|my|your|to|for|with|from|into|of|via|local|running|existing) $"
    r"|\b(?!(?:is|was|means|shows|confirms|found|note)\b)\w+ that $"
)
_SUPPOSES = cue(r"(?i)\b(?:if|whether|verify|check|ensure|make sure|so that|now|should)\b[^,;—]*$|如果|确认")
# Signs that a tool which a cause only names has a part in it.
_TELLS_A_MECHANISM = re.compile(r"(?i)\b(?:because|so|since|which|caus(?:es?|ed|ing)|but|resulting)\b| — ")
_SURPRISE = re.compile(
    r"(?i)\b(?:(?:silently|automatically|implicitly|always) \w+s|by default|defaults to)\b"
)
_QUIRK = re.compile(
    rf"{_SURPRISE.pattern}|\b(?:only \w+s|do(?:es)? ?n[o']t|can(?:no|')t|but not|deprecated|retired)\b",
    re.IGNORECASE,
)
_OPENS_A_CLAUSE = re.compile(r"(?i)(?:^|[,;:—] |\b(?:because|but|since|when) )(?:the |an? |plain )?$")
_STILL_DOES = re.compile(
    r"'s \S+ is |(?:'s)?(?: (?!\w+ed |was |were |had )[^\s,]+){0,5}? (?!was |is |as )(?:[a-z]+s|do)\b"
)
_NAMES_OUR_PART = re.compile(rf" (?:{_OUR_PARTS})\b")
_IS_OURS = re.compile(r"(?i)\b(?:our|my|your) $|-$")
_FORMATS = {"css", "html", "dom", "json", "yaml", "toml", "jwt", "oauth", "javascript", "typescript"}


@dataclass(frozen=True)
class Behaviour:
    tool: str
    sentence: str
    start: int  # of the tool's name in the sentence
    end: int  # of the verb
    restricts: bool  # "does not support", as against "returns"
    is_implied: bool = False  # the tool has a part in the cause, but no sentence says just what it does


def may_restrict(text: str) -> bool:
    """A quick look, to spare most messages the search for tools."""
    return _ANY_RESTRICTION.search(text.replace("’", "'")) is not None


def behaviour_in(text: str, tools: Tools) -> Behaviour | None:
    """The first restriction that the text lays on a tool, or else the first thing that it says one does."""
    found = [
        behaviour
        for sentence in sentences(text)
        for mention in tools.mentions(sentence[:600])
        if (behaviour := _said_of(sentence, *mention))
    ]
    return max(found, key=lambda behaviour: behaviour.restricts, default=None)


def behaviour_behind(cause: str, tools: Tools, subject: str = "") -> Behaviour | None:
    """What is known to be a cause needs less grammar. `subject` is that of its commit, if it has one."""
    if behaviour := behaviour_in(cause, tools):
        return behaviour
    tells_how = _TELLS_A_MECHANISM.search(cause)
    for sentence in sentences(cause):
        for tool, start, end in tools.mentions(sentence[:600]):
            before = sentence[:start]
            is_ours = _IS_OURS.search(before) or _NAMES_OUR_PART.match(sentence, end)
            if is_ours or tool in _FORMATS or before.count('"') % 2:
                continue
            acts = _OPENS_A_CLAUSE.search(before) and _STILL_DOES.match(sentence, end)
            if (acts and tells_how) or (_QUIRK.search(cause) and (acts or tells_how)):
                return Behaviour(tool, sentence, start, end, restricts=False, is_implied=True)
    named = [tool for tool in tools.named_in(subject) if tool not in _FORMATS]
    surprise = next(filter(_SURPRISE.search, sentences(cause)), "")
    return Behaviour(named[0], surprise, 0, 0, False, is_implied=True) if named and surprise else None


def _said_of(sentence: str, tool: str, start: int, end: int) -> Behaviour | None:
    before = sentence[:start]
    if _RESTRICTION_LEADS.search(before):
        return Behaviour(tool, sentence, start, end, restricts=True)
    if _IS_AN_OBJECT.search(before) or _SUPPOSES.search(before):
        return None
    restriction = _RESTRICTION_FOLLOWS.match(sentence, end)
    verb = restriction or _ACT_FOLLOWS.match(sentence, end)
    return Behaviour(tool, sentence, start, verb.end(), bool(restriction)) if verb else None
