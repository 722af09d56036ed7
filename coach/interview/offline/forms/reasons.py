"""Why is it so? Only where a comment, a document or a commit says why."""

import re
from collections.abc import Iterator
from dataclasses import replace

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import FileFacts, Function, Reason
from coach.codebase.facts.reasons import is_decision, is_instruction, reasons_in
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import (
    Draft,
    any_of,
    code,
    file_label,
    key_of,
    located,
    new_ideas,
    share_told,
    shown_line,
)
from coachkit.phrases import Phrase, say

_TIDYING = re.compile(
    r"(?i).*\bto (?:avoid|prevent)|move|rename|refactor|format|style|chore"
    r"|.*\bdoc(?:s|umentation)?\b|revert|merge|bump"
)
_UNUSABLE = re.compile(
    # Out of its place, it points at nothing.
    r"(?i)\b(?:this|these|those|them|one|above|below)\b(?! (?:function|method|class|far))"
    r"|\bthat$|^[这它该此那]|如果|上面|下面"
    r"|^(?:(?:we )?\w+ it|if|scoped|limited|restricted|only|also|instead|so|then|same)\b"
    # It holds a reason already.
    r"|\b(?:avoid|prevent|because|since|so|as (?:it|they|we)|in which case|to (?:simplify|save|keep|make))\b"
    # It tells a story or describes, and decides nothing.
    r"|\b(?:for example|used to|let's|might as well|we can|we will|normally)\b"
    r"|^(?:stage|phase) ?\d|: -|[:：]$|^[\d\"]|^\w+ is an? "
)
_NO_REASON = re.compile(
    r"(?i)(?:not|no longer) (?:needed|necessary|used)|\b(?:above|below|same reasons?)\b"
    r"|partially moved|borrow.?check|clippy|linter"
    r"|^(?:this|it) is (?!(?:needed|necessary|required|done|important|because|to|so)\b)"
)
_ASIDE = re.compile(r"(?i)\b(?:seems?|assume|also|here|lazily|just|probably|maybe)\b|[.;] ")
_PURPOSE = re.compile(
    r"(?i)(?:to|so|in order|otherwise|without|(?:doing )?this)\b|是?为了|以?避免|以?防止|以免|以便"
)
_LARGEST_COMMIT = 6  # files; a sweeping commit's reason is not about any one function


def in_function(facts: Facts, function: Function) -> Iterator[Draft]:
    for reason in function.reasons:
        for draft in _draft(reason, function.path, function.label, located(facts, function), "comment"):
            # Study notes explain the language as often as the project.
            yield replace(draft, interest=draft.interest - 0.2 * function.narrated)


def in_file(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    source = "document" if facts.repo.files[file.path].role == "doc" else "comment"
    for reason in file.reasons if facts.repo.files[file.path].role != "test" else ():
        label = file_label(file.path)
        yield from _draft(reason, file.path, label, Phrase.same(code(label)), source)


def in_commit(facts: Facts, function: Function) -> Iterator[Draft]:
    """Why a commit changed this function. Its subject says what; its body must say why."""
    git = facts.repo.git
    for commit in git.commits_touching(function.citation, 6) if git else ():
        reason = next(reasons_in(commit.body, function.start, function.end, "commit"), None)
        subject = re.sub(r"\s*\(#\d+\)", "", commit.subject)
        if reason is None or commit.files_changed > _LARGEST_COMMIT or not is_instruction(reason.choice):
            continue
        # A commit may touch the function in passing; its reason must be about this code.
        source = facts.repo.excerpt(function.citation)
        if len(new_ideas(reason.sentence, "")) - len(
            new_ideas(reason.sentence, source)
        ) < 3 or _TIDYING.match(subject):
            continue
        name = located(facts, function)
        text = say("questions.commit", sha=commit.sha[:7], subject=subject, name=name, choice=reason.choice)
        if len(new_ideas(reason.because, text.en)) >= 3 and not re.search(r"^\w+ing |, so ", reason.choice):
            fact = say("questions.commit_fact", sha=commit.sha[:7], sentence=reason.sentence)
            evidence = Citation(function.path, function.start, min(function.end, function.start + 40))
            yield Draft(function.label, text, (_point(reason, fact, evidence),), 0.56)


def _draft(reason: Reason, path: str, subject: str, where: Phrase, source: str) -> Iterator[Draft]:
    line, choice = shown_line(reason.code), reason.choice
    if (
        choice.isascii() and len(choice.split()) < 3 and line and reason.because.startswith("to ")
    ):  # "Keep alive" says less than its line does
        choice = ""
    outside = source == "comment" and subject == file_label(
        path
    )  # of any function, so only its line places it
    is_short = len(choice.split()) < 7 and choice.isascii()
    if len(choice) > 140 or _UNUSABLE.search(choice) or (not line and (outside or is_short)):
        return
    if (choice and not is_decision(choice)) or re.match(
        r"import |from \S+ import|use |module\.exports", reason.code
    ):
        return
    if choice:
        key = f"questions.why_{source}" + ("_at" if line and (len(choice) < 80 or outside) else "")
        text = say(key, where=where, choice=choice, line=code(line, 100))
    elif reason.end - reason.start <= 3:  # a longer comment says several things about its line
        text = say("questions.why_line", where=where, line=code(line, 100))
    else:
        return
    ideas = len(new_ideas(reason.because, text.en))
    if (
        not 2 <= ideas <= 16
        or share_told([reason.because], text.en) > 0.4
        or _NO_REASON.search(reason.because)
    ):
        return
    interest = _interest(reason, choice, ideas) - 0.1 * outside
    fact = say(f"questions.why_{source}_fact", where=where, sentence=reason.sentence)
    yield Draft(subject, text, (_point(reason, fact, Citation(path, reason.start, reason.end)),), interest)


def _interest(reason: Reason, choice: str, ideas: int) -> float:
    """Best is an order with its purpose, as in "copy it, so that...". Other shapes often mislead."""
    comes_last = reason.sentence.rfind(reason.because) > reason.sentence.find(choice)
    is_an_order = is_instruction(choice) and comes_last and not _ASIDE.search(choice)
    if not (is_an_order and reason.code):  # documentation mostly describes, and defends no decision
        return 0.34 + 0.02 * min(ideas, 6)
    if _PURPOSE.match(reason.because):
        return 0.58 + 0.05 * min(ideas, 6)
    return 0.45 + 0.05 * min(ideas, 6)


def _point(reason: Reason, fact: Phrase, evidence: Citation) -> Point:
    guards_against = re.search(r"(?i)avoid|prevent|otherwise|\bnot\b|n't|避免|防止|否则", reason.because)
    is_purpose = re.match(r"(?i)to |so |for |in order|为了|以便", reason.because)
    hint = say("hints.why_harm" if guards_against else "hints.why_gain" if is_purpose else "hints.why_fact")
    check = Check(any_of("prose", [reason.because]), about=(reason.choice or reason.code,))
    return Point(key_of(evidence.path, reason.sentence), fact, evidence, hint, check, reason=reason.sentence)
