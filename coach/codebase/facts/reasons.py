"""Reasons that people wrote down: sentences that name a choice and say why."""

import re
from collections.abc import Iterator

from coach.codebase.facts.model import Reason
from coachkit.text import has_chinese
from coachkit.words import word_list

_PURPOSE = (
    r"because|since(?= (?:\S+ ){1,5}(?:is|are|was|has|have|can|may|might|will|would|do|does|\w+n't|\w+s) )"
    r"|since(?= (?:we|it|they|there)\b)|so that|so as to|in order to"
    r"|or else|due to"
    r"|(?<=[,;] )otherwise|otherwise(?=,| (?:it|we|the|they|this|there|an?|you)\b)"
    r"|to (?:avoid|prevent|ensure|make sure|guarantee|allow|keep|preserve|reduce|protect|work around"
    r"|minimi[sz]e|stop)"
    r"|so (?=(?:[\w'`-]+ ){1,4}(?:can|can't|cannot|don't|doesn't|won't|never|isn't|aren't|do not"
    r"|does not|will not|stays?|remains?|gets?|sees?)\b)"
    r"|as (?=(?:it|they|this|that|these|there) (?:is|are|may|might|can|could|would|will|does|doesn't)\b)"
    r"|for (?=(?:\w+[ -])?(?:stability|performance|compatibility|safety|security|efficiency|speed"
    r"|determinism)\b)"
)
_CHOICE_FIRST = re.compile(rf"(?i)(?P<choice>.+?)[ ,;:(—-]+(?P<because>(?:{_PURPOSE})\b.*)")
_CAUSE_FIRST = re.compile(
    r"(?i)(?:(?:because|since|as) )?(?P<because>.{15,}?)(?:,? so|[,;] (?:therefore|thus|hence),?) "
    r"(?P<choice>.+)"
)
_LEADING_CAUSE = re.compile(
    r"(?i)(?P<because>(?:because|since|in order to|to (?:avoid|prevent|ensure|keep|reduce|allow|support))"
    r" [^,]+), (?P<choice>.+)"
)
_CAUSE_ALONE = re.compile(
    r"(?i)(?P<choice>)(?P<because>(?:(?:this |it )?(?:avoids?|prevents?|works? around"
    r"|(?:is )?(?:needed|necessary|required) (?:to|for|because|so))"
    r"|(?:doing )?this (?:\w+ly |also |will )?(?:helps?|ensures?|allows?|lets?|keeps?|guarantees?"
    r"|protects?|reduces?|saves?|stops?|way,?"
    r"|is (?:done |important |safe |ok |fine )?(?:because|since|so|to|in order to))"
    r"|(?:otherwise|without (?:this|it)|if we (?:don't|didn't|did not|do not)),?"
    r"(?= .*(?:would|will|could|might|may)\b)) .+)"
)
_DRAWN_FROM_BEFORE = re.compile(
    r"(?i)(?:so|thus|therefore|hence|because of this|for (?:this|that) reason),? (.+)"
)
_CHINESE = (
    re.compile(r"(?P<because>(?:因为|由于|为了).{4,}?)[，,]\s*(?:所以|因此|故)?(?P<choice>.{4,})"),
    re.compile(
        r"(?P<choice>.{4,}?)[，,（( ]*(?P<because>(?:因为|是为了|为了|以?避免|以?防止|以免|以便|否则).{3,})"
    ),
)
_ANY_MARKER = re.compile(
    r"(?i)because|since| so |order to|otherwise|or else|due to|avoid|prevent| to | as | for "
    r"|therefore|thus|hence"
    r"|work.? around|this |因为|由于|为了|避免|防止|以免|以便|否则"
)
_NOT_PROSE = re.compile(
    r"(?i)\b(?:todo|fixme|c8|istanbul|xxx|hack|noqa|eslint|pylint|nolint|suppress\w*|you (?:may|can|should)"
    r"|copyright|licen[sc]e|deprecated)\b|>>>|://|[{}]|=>|<d[dt]>|\|"
    r"|^(?:[:@]\w+|\w+ ?(?:\(\w+\))?: |returns? |raises |throws |e\.g|i\.e|see )"
)
# "True if it is cached, otherwise False" gives two cases, not a reason.
_SECOND_CASE = re.compile(r"(?i)\b(?:if|when|unless|whether)\b")
_CONSEQUENCE = re.compile(r"(?i)\b(?:would|will|could|might|may|can't|cannot|won't|'ll|'d|fails?|breaks?)\b")
_BEFORE_THE_VERB = re.compile(
    r"^(?:(?:we|i|let's|don't|do not|never|always|only|just|now|then|first|also|\w+ly),? )+"
)
_TAKES_AN_OBJECT = re.compile(
    r"(?!(?:i[fnst]|a[st]|o[fnr]|[tsn]o|by|for|and|but|all|not|are|with\w*|from|when\w*|while|once|since|after|before"
    r"|unless|until|both|\w+[^s]s) )[a-z-]+ (?:the|an?|all|any|every|each|only|its|our|their) "
)
_OBLIGES = re.compile(r"(?i)\b(?:must|needs? to|ha(?:s|ve) to|should)\b")
_DECIDES = re.compile(
    r"(?i)\b(?:we (?!have an?\b)\w+|intentionally|deliberately|no need"
    r"|(?:is|are) (?:\w+ )?(?:\w+ed|kept|set|run|done|built|sent|read))\b|^(?:\w{3,}ed|kept)\b"
)
_THE_LINE_ITSELF = re.compile(r"(?i)(?:(?:this|it)(?: is)? ?(?:needed|necessary|required|here)?)?")
_DANGLING = re.compile(
    r"(?i)^(?:this|that|it|these|they|which|but|and|also)\b|\b(?:is|are|be|the|a|or|and|not|only|just"
    r"|but|we|it|if|used|way|such|same|also|so|there)$"
)


def comment_text(source: str) -> str:
    """A comment or a docstring without its delimiters."""
    text = re.sub(r"""^[rRuU]?("{3}|'{3}|"|')(.*)\1$""", r"\2", source.strip(), flags=re.DOTALL)
    lines = (
        re.sub(r"^\s*(?:/\*+!?|\*+/|\*|//[/!]?|#+:?|--|;+)? ?|\s*\*+/\s*$", "", line)
        for line in text.split("\n")
    )
    text = re.sub(r"\{@\w+\s+#?([^{}]*)\}", r"\1", "\n".join(line.rstrip() for line in lines))
    return re.sub(r"</?(?:p|summary|remarks|code|c|b|i|em|para|li|ul|br ?/?)>|:\w+:(?=`)", "", text).strip()


def sentences(text: str) -> list[str]:
    # In a comment, a short line followed by a capital is a sentence without its full stop.
    text = re.sub(r"(?m)^(.{8,48}[a-z)]|.{48,72}[a-z]{5})\n(?=\s*[A-Z][a-z]* )", r"\1\n\n", text)
    paragraphs = re.split(r"\n\s*\n|\n\s*(?=[-*•] |\d+[.)] |[@:]\w+|\w+:\s)", text)
    flowing = (" ".join(paragraph.split()) for paragraph in paragraphs)
    parts = (
        part
        for flow in flowing
        for part in re.split(r"(?<!e\.g)(?<!i\.e)(?<!etc)[.!?] +(?![a-z])|[。！？]", flow)
    )
    return [part.strip(" .") for part in parts if part.strip(" .")]


def reasons_in(text: str, start: int, end: int, code: str = "") -> Iterator[Reason]:
    if not _ANY_MARKER.search(text):
        return
    before = ""
    for sentence in sentences(text[:4000]):
        sentence = re.sub(
            r"(?i)^(?:[-*•] |\d+[.)] |(?:step \d+|note|nb|important|warning|注意)[:：] ?)+", "", sentence
        )
        if len(sentence) <= 260 and not _NOT_PROSE.search(sentence) and (parts := _split(sentence, before)):
            choice, because = parts
            whole = f"{before}. {sentence}" if before and before in parts else sentence
            if _stands_alone(choice, code):
                yield Reason(choice, because, whole, start, end, code)
            elif code and _THE_LINE_ITSELF.fullmatch(choice):
                yield Reason("", because, whole, start, end, code)
        before = sentence if 10 < len(sentence) < 160 and not _NOT_PROSE.search(sentence) else ""


def is_decision(words: str) -> bool:
    """Whether they tell what is done or must be done, and do not merely describe how things are."""
    return is_instruction(words) or _DECIDES.search(words) is not None


def is_instruction(words: str) -> bool:
    """The plainest kind of decision: "copy the list", "we don't lock", "it must come first"."""
    bare = _BEFORE_THE_VERB.sub("", words.lower())
    first, _, rest = bare.partition(" ")
    is_an_order = _TAKES_AN_OBJECT.match(bare) or (
        _is_a_verb(first) and not rest.startswith(("of ", "is ", "are "))
    )
    return bool(has_chinese(words) or is_an_order or _OBLIGES.search(words))


def _is_a_verb(word: str) -> bool:
    stem = word.removesuffix("ing")
    return not word_list("verbs.txt").isdisjoint(
        (word.removeprefix("re-"), *((stem, stem + "e", stem[:-1]) * (stem != word)))
    )


def _split(sentence: str, before: str) -> tuple[str, str] | None:
    """The choice and its reason. One of them may be the sentence before."""
    if before and (drawn := _DRAWN_FROM_BEFORE.fullmatch(sentence)) and is_decision(drawn[1]):
        return drawn[1], before
    patterns = (
        _CHINESE if has_chinese(sentence) else (_LEADING_CAUSE, _CAUSE_ALONE, _CHOICE_FIRST, _CAUSE_FIRST)
    )
    found = next(filter(None, (pattern.fullmatch(sentence) for pattern in patterns)), None)
    if found is None:
        return None
    choice, because = found["choice"].strip(" ,;:-"), found["because"].strip(" )）")
    if not choice and re.match(r"(?i)(?:doing )?this |it |otherwise|without|if ", because):
        choice = before
    otherwise = re.match(r"(?i)otherwise|or else", because)
    if otherwise and (_SECOND_CASE.search(choice) or not _CONSEQUENCE.search(because)):
        return None
    if found.re is _CAUSE_FIRST and not (is_instruction(choice) or choice.startswith("we ")):
        return None
    if re.match(r"(?i)so (?!that|as)", because) and not is_decision(choice):
        return None  # "it is shared, so it cannot be freed" gives a consequence
    if because.startswith("否则") and re.search("如果|若|则|时", choice):
        return None
    if re.search(
        r"(?i)\b(?:used|wants?|needs?|try|tries|trying|able|how|whether|way|is|function|method|true"
        r"|false|better|best|"
        r"important|possible|enough|have|has|attempts?|safe|useful|not|helper|option|flag|designed"
        r"|intended|meant|seems?|care)$",
        choice,
    ) and because.startswith("to "):
        return None  # "used to keep X" says what, not why
    return choice, because


def _stands_alone(choice: str, code: str) -> bool:
    if has_chinese(choice):
        return len(choice) >= 4
    whole = choice.count("(") == choice.count(")") and choice.count('"') % 2 == choice.count("`") % 2 == 0
    return len(choice.split()) >= (2 if code else 3) and whole and not _DANGLING.search(choice)
