"""Remarks on how a tool stands in the way. Nobody calls them a cause, but they explain what is done next."""

import re
from collections.abc import Iterator

from coachkit.words import terms
from learner.extraction import remedies
from learner.extraction.behaviour import Behaviour, behaviour_in, may_restrict
from learner.extraction.cues import cue
from learner.extraction.diagnosis import Diagnosis, diagnoses_in, passage
from learner.extraction.outside import Tools
from learner.extraction.prose import HEDGE, paragraphs, without_lead_in
from learner.extraction.remedies import Remedy
from learner.transcripts.entry import Entry

_TURNS_TO_THE_WAY = cue(
    r"(?:,? so|[,;](?: but)?| [—–-]) (?=(?:I|we|let)\b)|(?:, so|;| [—–-]) (?=use\b)"
    r"|[，；](?=所以|因此|改|换|只能|我|需要|设置|加上)"
)
_GIVES_THE_REASON = re.compile(r",? (?:since|because|as) | \(| [—–] ")
_POINTS_BACK = re.compile(
    r"(?i)(?:this|that|these|it|both)\b|.*\b(?:this|that|it|them|both)(?: field| one| flag| option)?\W*$"
)
_GOES_ON = re.compile(r"(?:It|This|So|Without|Otherwise|The valid)\b")
_IS_NO_RULE = re.compile(r"(?i)\byet\b|\balready\b|\bas (?:we )?confirmed|\b[0-9a-f]{7,}\b|\bworks because")
_LIST_ITEM = re.compile(r"\s*(?:[-*]|\d+\.) ")
_IN_PASSING = 1200  # characters


def limits_in(entry: Entry, tools: Tools) -> Iterator[tuple[Diagnosis, Remedy | None]]:
    """Each limit, with the way round it if the same sentence gives one."""
    if entry.kind != "assistant" or not may_restrict(entry.text):
        return
    causes = " ".join(diagnosis.text + diagnosis.opening for diagnosis in diagnoses_in(entry))
    for block in paragraphs(entry.text):
        for place, sentence in enumerate(block):
            behaviour = behaviour_in(sentence, tools) if sentence not in causes else None
            if (
                not (behaviour and behaviour.restricts)
                or HEDGE.search(sentence)
                or _IS_NO_RULE.search(sentence)
                or sentence.count("(", 0, behaviour.start) > sentence.count(")", 0, behaviour.start)
            ):
                continue
            fact, way = fact_and_way(behaviour)
            item = _list_item_with(sentence, entry.text)
            ways = [way, *(later for later in block[place + 1 : place + 2] if later[-30:] in item)]
            remedy = next(remedies.remedies_among(ways, entry.line), None)
            if _POINTS_BACK.match(fact):
                fact = passage([*block[place - 1 : place], fact], []) if place and not way else ""
            else:
                fact = passage(
                    [fact, *filter(_GOES_ON.match, [] if way else block[place + 1 : place + 2])], []
                )
            # In a plan or a review, what comes next answers some other point.
            is_in_passing = len(entry.text) <= _IN_PASSING and not item
            if len(set(terms(fact))) >= 3 and (remedy or is_in_passing):
                yield Diagnosis(entry.line, fact, sentence, announced=False), remedy


def _list_item_with(sentence: str, message: str) -> str:
    rows = message.replace("**", "").replace("’", "'").splitlines()
    return next((row for row in rows if _LIST_ITEM.match(row) and sentence[-30:] in row), "")


def fact_and_way(behaviour: Behaviour) -> tuple[str, str]:
    """The way round may lead ("Used A, since the tool rejects B") or follow ("…, so I'll use A")."""
    sentence = behaviour.sentence
    marks = list(_GIVES_THE_REASON.finditer(sentence, 0, behaviour.start))
    if marks and _is_a_way(way := sentence[: marks[-1].start()]):
        fact = sentence[marks[-1].end() :]
        if "(" in marks[-1][0]:
            fact, _, rest = fact.rpartition(")")
            way += rest
        return without_lead_in(fact), way
    if turn := _TURNS_TO_THE_WAY.search(sentence, behaviour.end):
        return without_lead_in(sentence[: turn.start()]), sentence[turn.end() :]
    return without_lead_in(sentence), ""


def _is_a_way(text: str) -> bool:
    return any(remedies.remedies_among([text], 0)) or bool(remedies.advice_in(text))
