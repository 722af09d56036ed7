"""What did the author know here? The question shows the code, and a comment beside it holds the answer."""

import re
from collections.abc import Iterator

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import Branch, Function, Remark
from coach.codebase.facts.snippets import is_logging
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import (
    Draft,
    any_of,
    code,
    key_of,
    located,
    named,
    new_ideas,
    share_told,
    shown_line,
)
from coach.interview.offline.points.conditions import condition_of
from coach.interview.offline.points.effects import effect_of
from coachkit.phrases import Phrase, join, say
from coachkit.text import has_chinese

_EXPLAINS = re.compile(
    r"(?i)\b(?:because|since|so|otherwise|in case|avoids?|prevents?|might|may|could|would|can|cannot|must"
    r"|\w+n't|never|only|always|but|though|still|already|requires?|needs?|expects?|sometimes|some|legacy|old"
    r"|older|compat\w*|race|leak\w*|deadlock|hang|bug|RFC|spec|not|no|to \w+ (?:the|an?|that))\b"
    r"|因为|由于|为了|避免|防止|否则|可能|必须|不能|不会|不支持|兼容"
)
_GUARDS_AGAINST = re.compile(
    r"(?i)\b(?:avoid\w*|prevent\w*|otherwise(?!,)|or else|without (?:this|it)"
    r"|so (?:\w+ ){1,5}(?:\w+n't|not|never|cannot))\b|避免|防止|以免"
)
_CAUSE = re.compile(r"(?i)\b(?:because|since|so|in order to|instead of|rather than)\b|因为|由于|为了|否则")
_COULD_HAPPEN = re.compile(
    r"(?i)\b(?:might|may|could|would|will|can|cannot|\w+n't|never|must)\b|可能|不能|不会"
)
_MECHANICS = re.compile(r"(?i)\b(?:types?|cast|bytes?|strings?|characters?|index|slice|array|log\w*)\b")
# Taking one of these out leaves code that still runs, so that what goes wrong is worth asking.
_STANDS_ALONE = re.compile(r"(?:await |defer |del |delete )?[\w.#$?\[\]]+\(.*\)|(?:\w+\.)+#?\w+ = .+")
_CONTINUES = re.compile(r"\s*(?:[.?:+]|&&|\|\|)")
_ONLY_FETCHES = re.compile(r"[\w ,:<>{}]+ :?= (?:[\w.\[\]\"']+|…|cast\(.*)")
_FEWEST_IDEAS, _MOST_IDEAS = 3, 18
_SHORT_BRANCH = 8  # lines; a comment on a longer one is often about a part of it


def special_case(facts: Facts, function: Function) -> Iterator[Draft]:
    """A branch that has a comment, asked about by its condition."""
    language = facts.repo.files[function.path].language or ""
    for remark in filter(_explains, function.remarks):
        branch = _branch_of(function, remark)
        condition = condition_of(branch, function, language) if branch and not branch.earlier else None
        if branch is None or condition is None:
            continue
        effect = effect_of(branch, function, f"{function.label} {condition.text.en}")
        text = say("questions.special_case", name=located(facts, function), situation=condition.text)
        lines = Citation(function.path, min(remark.start, branch.start), min(branch.end, branch.start + 25))
        in_code = say("questions.rule_effect", effect=effect.text) if effect else ""
        # A comment that says nothing of the test is often about some line inside the branch.
        is_on_the_test = share_told(condition.about, " ".join(remark.sentences)) > 0
        is_vague = branch.end - branch.start > _SHORT_BRANCH or "type" in " ".join(condition.shapes)
        fit = 0.08 * is_on_the_test + 0.06 * (branch.ending is not None) - 0.08 * is_vague
        if point := _point(facts, function, remark, text, lines, in_code):
            yield Draft(function.label, text, (point,), _interest(point, text) + fit - condition.effort / 2)


def explained_line(facts: Facts, function: Function) -> Iterator[Draft]:
    """A statement whose comment says why it is there."""
    yield from _lines(facts, function, as_removal=False)


def removal(facts: Facts, function: Function) -> Iterator[Draft]:
    """The same as a change, where the comment tells what the statement guards against."""
    yield from _lines(facts, function, as_removal=True)


def _lines(facts: Facts, function: Function, *, as_removal: bool) -> Iterator[Draft]:
    source = facts.repo.lines(function.path) if function.remarks else []
    for remark in filter(_explains, function.remarks):
        line = shown_line(remark.code)
        following = source[remark.end : min(remark.end + 4, function.end)]
        if not line or is_logging(line.partition("(")[0]) or _ONLY_FETCHES.fullmatch(line):
            continue
        is_repeated = sum(remark.code in other for other in source[function.start : function.end]) > 1
        opens_a_branch = any(branch.start == remark.end for branch in function.branches)
        if is_repeated or opens_a_branch or any(map(_CONTINUES.match, following[:1])):
            continue
        comment = " ".join(remark.sentences)
        if as_removal != bool(_STANDS_ALONE.fullmatch(line) and _GUARDS_AGAINST.search(comment)):
            continue
        key = "questions.removal" if as_removal else "questions.why_line"
        text = say(key, where=located(facts, function), line=code(line, 100))
        block = _rest_of_block(source[remark.end - 1], following)
        is_about_the_rest = share_told([comment], block) > share_told([comment], line)
        is_a_declaration = re.match(r"(?:const|let|var) |[\w, ]+ :?= ", line) is not None
        fit = 0.04 - 0.08 * is_about_the_rest - 0.08 * is_a_declaration
        if point := _point(facts, function, remark, text, Citation(function.path, remark.start, remark.end)):
            yield Draft(function.label, text, (point,), _interest(point, text) + fit)


def _interest(point: Point, question: Phrase) -> float:
    """Best is a comment that says much, gives a cause and tells what could happen."""
    comment = point.reason
    return (
        0.3
        + 0.02 * min(len(new_ideas(comment, question.en)), 12)
        + 0.1 * bool(_CAUSE.search(comment) or _GUARDS_AGAINST.search(comment))
        + 0.06 * bool(_COULD_HAPPEN.search(comment))
        - 0.1 * bool(_MECHANICS.search(comment))
    )


def _explains(remark: Remark) -> bool:
    return any(map(_EXPLAINS.search, remark.sentences))


def _branch_of(function: Function, remark: Remark) -> Branch | None:
    """The `if` that it stands above, or whose body it opens."""
    ifs = [branch for branch in function.branches if branch.kind == "if"]
    above = (branch for branch in ifs if branch.start == remark.end)
    inside = (branch for branch in ifs if branch.start + 1 == remark.start < branch.end)
    return next(above, None) or next(inside, None)


def _rest_of_block(first: str, following: list[str]) -> str:
    """The lines after `first` that its comment may be about too."""
    indent = first[: len(first) - len(first.lstrip())]
    block = []
    for line in following:
        if not (line.strip() and line.startswith(indent)) or line.lstrip().startswith(("#", "//", "/*")):
            break
        block.append(line)
    return " ".join(block)


def _point(
    facts: Facts, function: Function, remark: Remark, text: Phrase, lines: Citation, more: Phrase | str = ""
) -> Point | None:
    whole = ("。" if has_chinese(remark.sentences[0]) else ". ").join(remark.sentences)
    ideas = len(new_ideas(whole, text.en))
    if not _FEWEST_IDEAS <= ideas <= _MOST_IDEAS or share_told([whole], text.en) > 0.5:
        return None
    telling = [
        sentence for sentence in remark.sentences if len(new_ideas(sentence, text.en)) >= _FEWEST_IDEAS
    ]
    fact = join([say("questions.rule_fact", name=named(facts, function), sentence=whole), more])
    hint = say("hints.why_harm" if _GUARDS_AGAINST.search(whole) else "hints.why_fact")
    check = Check(any_of("prose", telling or [whole]), about=(remark.code,))
    return Point(key_of(function.path, whole), fact, lines, hint, check, reason=whole)
