"""A way round a tool that was put in writing: in a note, or in a comment beside the code that takes it."""

import re
from collections.abc import Iterator

from coachkit.phrases import say
from coachkit.words import terms
from learner.extraction import actions, hindsight, remedies
from learner.extraction.behaviour import behaviour_in, may_restrict
from learner.extraction.bodies import workaround_body
from learner.extraction.candidate import Candidate, Factors
from learner.extraction.edits import closeness
from learner.extraction.limits import fact_and_way
from learner.extraction.outside import Tools
from learner.extraction.prose import HEDGE, capitalised, code_names, headline, joined, sentences
from learner.transcripts.entry import Entry

_COMMENT = re.compile(r"(?m)(?:^[ \t]*(?://+|#|--|/?\*+)(?: .*|/)?$\n?){1,8}")
_COMMENT_MARK = re.compile(r"(?m)^[ \t]*(?://+|#|--|/?\*+)(?: |/?$)|\*/|\b(?:WORKAROUND|IMPORTANT|NOTE): ")
_TELLS_WHY = re.compile(r"(?i)\b(?:because|so|since|instead|workaround|work around|use|must)\b|[用改]")
_CODE_SHOWN = 6  # lines after a comment


def commented(entries: list[Entry], tools: Tools) -> Iterator[Candidate]:
    for entry in actions.changes_in(entries):
        call = entry.call
        if not call or actions.is_test_file(call.target) or not _TELLS_WHY.search(call.after):
            continue
        for comment in _COMMENT.finditer(call.after):
            text = " ".join(_COMMENT_MARK.sub("", comment[0]).split())
            if comment[0].strip() in call.before or not (_TELLS_WHY.search(text) and may_restrict(text)):
                continue
            code = call.after[comment.end() :].partition("\n\n")[0].splitlines()[:_CODE_SHOWN]
            rows = [f"# {actions.short_path(call.target)}", *(row[:160] for row in code)]
            example = "\n".join(rows) if closeness("\n".join(code), text) >= 2 else ""
            if found := way_round(sentences(text), entry, tools, example):
                yield unless_undone(found, entry, entries)


def way_round(said: list[str], entry: Entry, tools: Tools, example: str = "") -> Candidate | None:
    """These sentences have to give both how the tool behaves and what to do about it."""
    behaviour = behaviour_in(joined(said), tools) if said else None
    if not (behaviour and behaviour.restricts and behaviour.sentence in said) or HEDGE.search(
        behaviour.sentence
    ):
        return None
    fact, way = fact_and_way(behaviour)
    later = said[said.index(behaviour.sentence) + 1 :]
    ways = [*filter(None, [way]), *filter(remedies.advice_in, later)]
    if not ways or len(set(terms(fact))) < 4:
        return None
    limitation = joined([fact, *(sentence for sentence in later if sentence not in ways)])
    approach = joined([capitalised(way) for way in ways])
    names = code_names(f"{fact} {approach}")
    return Candidate(
        "workaround",
        headline(fact),
        workaround_body(limitation, [approach], behaviour.tool, example),
        written_factors(names, is_about_a_tool=True),
        [entry.line],
        tags=[tag for tag in (behaviour.tool, *names[:3]) if len(tag) < 40],
        only_here=False,
    )


def written_factors(names: list[str], is_about_a_tool: bool) -> Factors:
    """That someone wrote it down is the evidence that it is not obvious and will recur."""
    return Factors(
        non_obvious=0.8,
        time_investment=0.6,
        root_cause_depth=0.8,
        recurrence=0.9,
        transferability=0.8 if is_about_a_tool else 0.4,
        specificity=0.5 + 0.25 * min(len(names), 2),
        actionability=0.8,
    )


def unless_undone(candidate: Candidate, edit: Entry, entries: list[Entry]) -> Candidate:
    if hindsight.is_undone(edit, entries):
        candidate.excluded = say("learner.skip_taken_back")
    return candidate
