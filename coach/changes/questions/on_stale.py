"""Asking about what has changed under a stale topic."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from textwrap import dedent

from coach.changes.diffs.edits import Version, compare
from coach.changes.expiry import Expired, expired
from coach.changes.notebook import Notebook
from coach.changes.questions.forms import offers_on
from coach.changes.questions.novelty import locals_of, ways_to_name
from coach.changes.questions.ready import ready
from coach.changes.questions.rewording import ways_to_ask
from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.logic.statements import squeezed
from coach.interview.attempt import Brief, Point, Question
from coach.interview.grading.check import Check
from coach.interview.grading.judge import check_of, gives_away
from coach.interview.offline.drafting import Draft, code, file_label, key_of, located
from coach.progress.model import AttemptDetail
from coachkit.phrases import Phrase, join, say
from coachkit.redaction import redact

_OLD_LINES = 6


def on_changes(facts: Facts, notebook: Notebook, brief: Brief, last: AttemptDetail) -> Iterator[Question]:
    found = [(item, item.now) for item in expired(facts.repo, notebook, brief.topic, last) if item.now]
    versions = {now.path: Version(now.path, item.before) for item, now in found if item.before is not None}
    edits = compare(facts, list(versions.values()))
    for edit in edits:
        edit.functions = [f for f in edit.functions if any(f.new.citation.overlaps(now) for _, now in found)]
    offers = [offer.question for offer in offers_on(facts, edits)]
    compared = [(item, q) for q in offers for item, now in found if _cites(q, now)]
    rewritten = ((item, q) for item, now in found if (q := _on_the_diff(facts, item, now)))
    # Where the versions cannot be compared, or differ too finely, the present code is asked about.
    present = ((item, q) for item, now in found for q in _on_lines(facts, item, now))
    done: list[Citation] = []
    for item, question in chain(compared, rewritten, present):
        if item.now and not any(item.now.overlaps(lines) or _cites(question, lines) for lines in done):
            done.append(item.now)
            old = [line[1:] for line in item.diff if line.startswith("-") and squeezed(line[1:])]
            is_about_this_alone = len(old) <= _OLD_LINES
            yield _introduced(question, old if is_about_this_alone else [])


def _cites(question: Question, lines: Citation) -> bool:
    return question.points[0].evidence.overlaps(lines)


def _on_the_diff(facts: Facts, item: Expired, now: Citation) -> Question | None:
    """For a change that fits no other form: name something that has come, or else something that has gone."""
    gone, come = (
        [line[1:].strip() for line in item.diff if line[0] == sign and squeezed(line[1:])] for sign in "-+"
    )
    function = facts.of(now.path).function_at((now.start + now.end) // 2)
    name = located(facts, function) if function else Phrase.same(code(file_label(now.path)))
    kept = " ".join(
        [*(line for line in item.diff if line[0] == " "), locals_of(function) if function else ""]
    )
    key, lines, other = ("come", come, gone) if come else ("gone", gone, [])
    ways = (
        ways_to_name("\n".join(lines), "\n".join(other), f"{name.en} {kept}")
        if len(lines) <= _OLD_LINES
        else ()
    )
    if not ways:
        return None
    fact = say(f"changes.lines_{key}_fact", lines=code(" ".join(lines), 400))
    subject = function.label if function else file_label(now.path)
    point = Point(key_of(now.path, key, *lines), fact, now, say("changes.hint_line"), Check(ways, (subject,)))
    return ready(
        facts.repo, Draft(subject, say(f"changes.lines_{key}", name=name), (point,), 1), "compare", "tradeoff"
    )


def _on_lines(facts: Facts, item: Expired, now: Citation) -> Iterator[Question]:
    function = facts.of(now.path).function_at((now.start + now.end) // 2)
    places = (
        [Citation(now.path, branch.start, branch.end) for branch in function.branches] if function else []
    )
    for place in sorted(filter(now.overlaps, places), key=lambda p: abs(p.start - item.cited.start))[:1]:
        yield from (way for way in ways_to_ask(facts, place, None) if check_of(way.points[0]).is_outcome)


def _introduced(question: Question, old: list[str]) -> Question:
    """With the lines that it replaced, unless those hold the answer or a secret."""
    shown = dedent("\n".join(line[:160] for line in old))
    tells = redact(shown) != shown or any(gives_away(shown, p, question.text.en) for p in question.points)
    lines = "\n".join(f"- {line}" for line in shown.split("\n"))
    before = (
        say("changes.since_studied_lines", lines=lines) if old and not tells else say("changes.since_studied")
    )
    return replace(question, text=join([before, question.text], "\n", "\n"))
