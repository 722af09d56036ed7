"""Cases that the authors thought worth describing, in a doc comment or beside a branch."""

import re
from collections.abc import Iterator

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import FileFacts, Function, Rule
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.grading.cues import cue
from coach.interview.offline.drafting import (
    Draft,
    any_of,
    code,
    file_label,
    key_of,
    located,
    named,
    new_ideas,
)
from coach.interview.offline.effects import Ways, effect_of, stated_ways
from coachkit.phrases import Phrase, say

_DECLARED = re.compile(
    r"(?:(?:export|pub(?:\(\w+\))?|public|readonly|static|final|const) )*"
    r"(\w{4,})(?:\??:|(?<=[A-Z]{4}) =)"
)


def promised(facts: Facts, function: Function) -> Iterator[Draft]:
    """From a function's own documentation."""
    where = located(facts, function)
    rules = [rule for rule in function.rules if not rule.code]
    for rule in rules:
        yield from _draft(rule, function.path, function.label, where, named(facts, function))


def commented(facts: Facts, function: Function) -> Iterator[Draft]:
    """From a comment on the very branch that does it, so the code vouches for the words."""
    for rule in (rule for rule in function.rules if rule.code):
        branch = next(
            (b for b in function.branches if b.kind != "catch" and rule.end - 2 <= b.start <= rule.end + 1),
            None,
        )
        if branch and branch.end - branch.start < 25:
            effect = effect_of(branch, function, f"{function.label} {rule.case}")
            lines = Citation(function.path, min(rule.start, branch.start), max(branch.end, rule.end))
            yield from _draft(
                rule,
                function.path,
                function.label,
                located(facts, function),
                named(facts, function),
                effect.ways if effect else (),
                lines,
            )


def declared(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    """From the documentation of a field, a constant or an option."""
    for rule in file.rules if facts.repo.files[file.path].role == "code" else ():
        if found := _DECLARED.match(rule.code):
            name = Phrase.same(code(found[1]))
            yield from _draft(
                rule,
                file.path,
                found[1],
                say("questions.located", name=name, place=file_label(file.path)),
                name,
            )


def _draft(
    rule: Rule,
    path: str,
    subject: str,
    where: Phrase,
    name: Phrase,
    ways: Ways = (),
    lines: Citation | None = None,
) -> Iterator[Draft]:
    text = say("questions.rule_comment" if lines else "questions.rule", name=where, case=rule.case)
    ideas = new_ideas(rule.result, text.en)
    stated = stated_ways(rule.result, text.en)
    if len(ideas) > 9 or (len(ideas) < 2 and (not stated or "true" in rule.result.lower())):
        return
    ways = (*stated, *ways, *any_of("prose", [rule.result] if len(ideas) > 1 else []))
    fact = say("questions.rule_fact", name=name, sentence=rule.sentence)
    hint = say("hints.effect")
    point = Point(
        key_of(path, rule.sentence),
        fact,
        lines or Citation(path, rule.start, rule.end),
        hint,
        Check(ways, (rule.case,)),
    )
    # "When enabled, ..." is one remark among many; a case where something lacks or fails has one answer.
    is_an_edge = cue("absent").search(rule.case.lower()) or re.search(
        r"[<>]|exceed|multiple|conflict|already", rule.case
    )
    is_advice = re.search(r"(?i)\b(?:they|you|users?) (?:can|may|should)\b", rule.result)
    interest = 0.35 if is_advice else 0.42 if not is_an_edge else 0.74 if len(ideas) > 1 else 0.5
    yield Draft(
        subject, text, (point,), interest + 0.2 * bool(lines and not is_an_edge) - 0.2 * (len(rule.case) > 80)
    )
