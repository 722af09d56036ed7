"""Behaviour that people wrote down: sentences of the kind "if this, then that"."""

import re
from collections.abc import Iterator

from coach.codebase.facts.model import Rule
from coach.codebase.facts.reasons import sentences

_CASE_FIRST = re.compile(
    r"(?i)(?P<case>(?:if|when|whenever|unless) [^,]+(?:, (?:and|or|but) [^,]+)?), (?:then )?(?P<result>.+)"
)
_CASE_LAST = re.compile(
    r"(?i)(?P<result>.+?),? (?<!even )(?<!only )(?<!or )(?<!and )(?P<case>(?:if|when) [^,;]+)"
)
_CHINESE = re.compile(r"(?P<case>(?:如果|若|当)[^，,]{4,40})[，,]\s*(?:则|就|那么)?(?P<result>.{4,60})")
_PARAMETER = re.compile(r"(?:@param (?:\{[^}]*\} )?|:param )\[?(\w+)\]?:? ?-? ?|(\w+)(?: \([^)]*\))?: ")
_STATE_ALONE = re.compile(
    r"(?i)(if|when) (?:it is |it's )?(`?(?:none|null|nil|true|false|zero|empty)`?|(?:not )?(?:set"
    r"|given|provided|specified|enabled)|omitted|disabled)"
)
_NOT_PROSE = re.compile(
    r"(?i)\b(?:todo|fixme|xxx|otherwise|else|e\.g|i\.e|example|see|above|below)\b|>>>|://|[{}|]|=>"
    r"|```|;|:$|^@"
)
_POINTS_BACK = re.compile(
    r"(?i)\b(?:this|that(?! (?:is|are|was|has|does|can))|these|those|it|it's|its|they|them|so|such"
    r"|here|one|either|neither|both|same)\b"
)
_VAGUE_CASE = re.compile(
    r"(?i)\w+ (?:\w+ )?(?:needed|necessary|possible|available|applicable|required|appropriate|desired"
    r"|any|present|done|found)"
)
_TESTS_FOR = re.compile(
    r"(?i)\bto (?:keep|avoid|prevent|ensure)\b|\b(?:check"
    r"|test|determine|see|know|tell|decide|detect|ask|verif|indicat|wonder|call|invok"
    r"|use|useful|true|false|whether)\w*(?: \w+)?$"
)
_STATES_BEHAVIOUR = re.compile(
    r"(?i)\b(?:returns?|raises?|throws?|panics?|is|are|will|falls?|skips?|ignores?|uses?|keeps?|fails?)\b"
)


def rules_in(text: str, start: int, end: int, code: str = "") -> Iterator[Rule]:
    if not re.search(r"(?i)\b(?:if|when|unless)\b|如果|若|当", text):
        return
    parameter = ""
    for sentence in sentences(re.sub(r"(?s)```.*?```", "", text[:4000])):
        if found := _PARAMETER.match(sentence):
            parameter, sentence = found[1] or found[2], sentence[found.end() :]
        sentence = re.sub(r"(?i)^(?:[-*•] |note that |however,? |but |now,? )", "", sentence).replace(
            "``", "`"
        )
        if parameter.endswith(("Error", "Exception")):
            continue  # under "Raises", the whole sentence is the case
        if len(sentence) > 240 or _NOT_PROSE.search(sentence) or sentence.count("(") != sentence.count(")"):
            continue
        if found := _CHINESE.fullmatch(sentence):
            yield Rule(found["case"], found["result"], sentence, start, end, code)
        elif found := _CASE_FIRST.fullmatch(sentence) or _result_first(sentence):
            case = found["case"][0].lower() + found["case"][1:]
            if (state := _STATE_ALONE.fullmatch(case)) and parameter.islower():
                case = f"{state[1]} `{parameter}` is {state[2]}"
            if _stands_alone(case) and not re.search(r"(?i)\b(?:if|when|unless)\b", found["result"]):
                yield Rule(
                    case,
                    found["result"],
                    f"{case}, {found['result']}" if state else sentence,
                    start,
                    end,
                    code,
                )


def _result_first(sentence: str) -> re.Match[str] | None:
    found = _CASE_LAST.fullmatch(sentence)
    is_of_another = found and re.match(r"(?i)(?:is|the|an?) |`[\w.]+\.\w+`", found["result"])
    if (
        found
        and not is_of_another
        and _STATES_BEHAVIOUR.search(found["result"])
        and not _TESTS_FOR.search(found["result"])
    ):
        return found if not re.match(r"(?i)when \w+ing\b", found["case"]) else None
    return None


def _stands_alone(case: str) -> bool:
    if re.search(
        r"(?i)^\w+ \W*(?:none|null|true|false|yes)\W* |^\w+ (?:not )?(?:set|passed|given|used) "
        r"|\byour?\b| and (?:does|returns)\b| will ",
        case,
    ):
        return False  # advice to the reader, or a sentence that goes on after its case
    whole = case.count("(") == case.count(")") and case.count("`") % 2 == 0
    return (
        4 <= len(case.split()) <= 24
        and whole
        and not (_POINTS_BACK.search(case) or _VAGUE_CASE.fullmatch(case) or _STATE_ALONE.fullmatch(case))
    )
