"""Cases that the authors thought worth describing, in a doc comment or beside a branch."""

import re
from collections.abc import Iterator

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import FileFacts, Function, Rule
from coach.codebase.facts.reasons import is_decision, is_instruction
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
    share_told,
)
from coach.interview.offline.points.effects import Effect, effect_of, stated_ways
from coachkit.phrases import Phrase, join, say

_ANYONES_GUESS = re.compile(
    r"(?i)\b(?:returns?|throws?|raises?|is|be) (?:an? )?"
    r"(?:(?:non-nil )?error|exception|empty(?: \w+)?|`?(?:none|null|nil|undefined)`?)$"
)
_TOO_MUCH = re.compile(r"[<>]|exceed|multiple|conflict|already")
_USUAL = re.compile(r"(?i)\b(?:non-?|not )(?:none|null|nil|zero|empty)|is `?false")  # for all its "not"
_DECLARED = re.compile(
    r"(?:(?:export|pub(?:\(\w+\))?|public|readonly|static|final|const) )*"
    r"(\w{4,})(?:\??:|(?<=[A-Z]{4}) =)"
)


def promised(facts: Facts, function: Function) -> Iterator[Draft]:
    """From a function's own documentation."""
    where = located(facts, function)
    rules = [rule for rule in function.rules if not rule.code]
    if len(rules) > 3 or len(function.doc) > 1200:  # each then holds only in its own paragraph's setting
        return
    for rule in rules:
        yield from _draft(rule, function.path, function.label, where, named(facts, function))


def commented(facts: Facts, function: Function) -> Iterator[Draft]:
    """From a comment on the very branch that does it, so the code vouches for the words."""
    for rule in function.rules:
        near = (b for b in function.branches if b.kind == "if" and rule.end - 2 <= b.start <= rule.end + 1)
        branch = next(near, None)
        if not (rule.code and branch and branch.end - branch.start < 25 and _tells_what_to_do(rule)):
            continue
        effect = effect_of(branch, function, f"{function.label} {rule.case}")
        effect = effect if effect and effect.gist != "reraises" else None  # that is only how its work ends
        lines = Citation(function.path, min(rule.start, branch.start), max(branch.end, rule.end))
        where, name = located(facts, function), named(facts, function)
        yield from _draft(rule, function.path, function.label, where, name, effect, lines)


def _tells_what_to_do(rule: Rule) -> bool:
    """Unlike "if it is closed, there is no point in writing", which leaves the action to the code."""
    explains = re.search(
        r"(?i)说明|表示|意味|^(?:never|we (?:can't|cannot|have|are|know|assume))\b|\bthat\b", rule.result
    )
    return is_decision(rule.result) and not explains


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
    effect: Effect | None = None,
    lines: Citation | None = None,
) -> Iterator[Draft]:
    text = say("questions.rule_comment" if lines else "questions.rule", name=where, case=rule.case)
    ideas = new_ideas(rule.result, text.en)
    stated = stated_ways(rule.result, text.en)
    if len(ideas) > 9 or (len(ideas) < 2 and (not stated or "true" in rule.result.lower())):
        return
    if share_told([rule.result], text.en) > 0.4 or _ANYONES_GUESS.search(rule.result):
        return
    ways = (
        *stated,
        *(effect.ways if effect else ()),
        *any_of("prose", [rule.result] if len(ideas) > 1 else []),
    )
    fact = say("questions.rule_fact", name=name, sentence=rule.sentence)
    fact = join([fact, say("questions.rule_effect", effect=effect.text) if effect else ""])
    hint = say("hints.effect")
    point = Point(
        key_of(path, rule.sentence),
        fact,
        lines or Citation(path, rule.start, rule.end),
        hint,
        Check(ways, (rule.case,)),
    )
    # "When enabled, ..." is one remark among many; a case where something lacks or fails has one answer.
    is_an_edge = (
        cue("absent").search(rule.case.lower()) or _TOO_MUCH.search(rule.case)
    ) and not _USUAL.search(rule.case)
    is_advice = re.search(r"(?i)\b(?:they|you|users?) (?:can|may|should)\b", rule.result)
    is_definite = bool(lines or stated or is_instruction(rule.result))
    if is_advice or not is_an_edge or len(ideas) < 3:
        interest = 0.35 if is_advice else 0.4
    else:
        interest = 0.66 if is_definite else 0.52
    interest -= 0.15 * bool(rule.code and not lines)  # a field does nothing itself, so it is unclear who acts
    if lines:  # a comment is worth less where the code cannot be seen to agree
        interest += 0.1 if effect else -0.12
    yield Draft(subject, text, (point,), interest - 0.2 * (len(rule.case) > 80))
