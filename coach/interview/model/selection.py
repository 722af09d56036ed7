"""Choosing the source lines and mined facts that a model is shown, within a budget of tokens."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from coach.codebase.citation import Citation
from coach.codebase.docs import sections_about
from coach.codebase.facts import Facts
from coach.codebase.facts.model import Function
from coach.codebase.repository import Repository
from coach.interview.attempt import Brief, Point, Question
from coach.interview.model.material import Material, point_key, safe_lines
from coachkit.models.usage import estimate
from coachkit.redaction import MASK

_WHOLE_FUNCTION = 130  # lines; of a longer one, only the head and the lines near the evidence
_LONGEST_SECTION = 400  # tokens
_CONSTANT = re.compile(r"\b[A-Z][A-Z0-9_]{3,}\b")
_DOC_DETAILS = re.compile(r"\s*(?:Args:|Returns:|Raises:|Examples?:|Parameters$|:param |>>> )")
_HEAD = 8
_MARGIN = 10
_CHUNK = 40
_CONSTRUCTORS = ("__init__", "__post_init__", "constructor", "initialize", "__construct")
_MOST_CHANGES = 30
_MISFITS = 8  # blocks that did not fit, before the budget counts as spent


def gather(facts: Facts, mined: Sequence[Question], brief: Brief, budget: int) -> Material:
    """One mined question in its surroundings, then what is nearest to it, then the topic's other code."""
    material = Material(facts.repo, budget)
    for place in brief.catch_up.changed[:_MOST_CHANGES] if brief.catch_up else ():
        material.add(_around(facts, place, _CHUNK), [f"Just changed: {place}"])
    leads = _by_nearness(mined, brief)
    missed = _missed(facts.repo, leads, brief)
    for place in missed[:1]:
        if material.add(_around(facts, place, _CHUNK)):
            material.missed.append(place)
    misfits = 0
    told: set[Citation] = set()
    last_on_subject = next((lead for lead in reversed(leads) if lead.subject == leads[0].subject), None)
    for lead in leads:
        points = [point for point in lead.points if point.evidence not in told]
        evidence, lines = [point.evidence for point in points], _fact_lines(facts.repo, points)
        told.update(evidence)
        ways = [[c for place in evidence for c in _around(facts, place, n)] for n in (_WHOLE_FUNCTION, 0)]
        misfits += not any(
            material.add(way, lines) for way in (ways if material.blocks else [*ways, evidence])
        )
        if misfits == _MISFITS:
            break
        if lead is last_on_subject:
            _add_caller(material, facts, lead.points[0].evidence)
            _add_docs(material, lead.subject)
    misfits = 0
    for chunk in _rest(facts, brief.topic.files):
        misfits += not material.add(chunk)
        if misfits == _MISFITS:
            break
    return material


def _by_nearness(mined: Sequence[Question], brief: Brief) -> list[Question]:
    fresh = [question for question in mined if question.key not in brief.asked] or list(mined)
    if not fresh:
        return []
    # Each revisit starts from another subject, so that a large topic is covered in time.
    subjects = list(dict.fromkeys(question.subject for question in fresh))
    subjects.sort(key=lambda name: name.endswith(_CONSTRUCTORS))  # mostly checks of arguments
    subject = subjects[(len(brief.asked_texts) + brief.seed) % len(subjects)]
    # The other files take turns, so that follow-ups can reach the whole topic.
    by_file: dict[str, list[Question]] = defaultdict(list)
    for question in fresh:
        by_file[question.points[0].evidence.path].append(question)
    turns = [question for turn in zip_longest(*by_file.values()) for question in turn if question]
    return sorted(turns, key=lambda question: question.subject != subject)


def _missed(repo: Repository, mined: Sequence[Question], brief: Brief) -> list[Citation]:
    places = [point.evidence for question in mined for point in question.points if point.key in brief.missed]
    for key in brief.missed:
        path = key.split(":", 2)[-1] if key.startswith("model:") else ""
        lines = enumerate(safe_lines(repo, path), 1)
        places += [Citation(path, n, n) for n, line in lines if point_key(path, line) == key][:1]
    return places


def _around(facts: Facts, place: Citation, longest_function: int) -> list[Citation]:
    near = Citation(place.path, place.start - _MARGIN, min(place.end, place.start + _CHUNK) + _MARGIN)
    function = facts.of(place.path).function_at(place.start)
    if function is None:
        return [near]
    if function.end - function.start < max(longest_function, _MARGIN):
        return [*_whole(facts.repo, function), place]
    return [Citation(place.path, function.start, function.start + _HEAD), near]


def _whole(repo: Repository, function: Function) -> list[Citation]:
    """With the constants that it uses, and without the parameter lists and examples of its docstring."""
    path, lines = function.path, repo.lines(function.path)
    own = range(function.start, function.end + 1)
    quotes = [n for n in own if '"""' in lines[n - 1]] if function.doc else []
    doc = (
        range(quotes[0] + 1, quotes[1]) if len(quotes) > 1 and lines[quotes[0] - 1].count('"""') == 1 else ()
    )
    cut = next((n for n in doc if _DOC_DETAILS.match(lines[n - 1])), None)
    body = Citation(path, quotes[1] if cut else function.start, function.end)
    ranges = [Citation(path, function.start, cut - 1), body] if cut else [body]
    for name in list(dict.fromkeys(_CONSTANT.findall(repo.excerpt(body))))[:3]:
        defines = re.compile(rf"[\w <>\[\]\t]{{0,80}}\b{name}\b(?::[^=]{{1,80}})? *=(?!=)")
        start = next((n for n, line in enumerate(lines, 1) if name in line and defines.match(line)), None)
        if start:
            runs_on = lines[start - 1].rstrip().endswith(("[", "{", "("))
            ranges.append(Citation(path, start, start + _MARGIN if runs_on else start))
    return ranges


def _add_caller(material: Material, facts: Facts, place: Citation) -> None:
    """Where the code is used shows what it is for."""
    function = facts.of(place.path).function_at(place.start)
    sites = (facts.call_sites(function) if function else None) or []
    for site in [site for site in sites if site.path != place.path][:1]:
        material.add([Citation(site.path, site.call.line - _HEAD, site.call.end + _HEAD)])


def _fact_lines(repo: Repository, points: Sequence[Point]) -> list[str]:
    """Without those drawn from a line that holds a secret, as their sentences may spell it out."""
    lines = []
    for point in points:
        cited = point.evidence
        if MASK not in "".join(safe_lines(repo, cited.path)[cited.start - 1 : cited.end]):
            lines.append(f"Fact ({cited}): {point.text.en}")
    return lines


def _add_docs(material: Material, subject: str) -> None:
    for section in sections_about(material.repo, subject.split(".")[:1], limit=1):
        cited = section.citation
        is_table = 2 * section.text.count("\n|") > section.text.count("\n")  # of tasks, more often than not
        if estimate(section.text) < _LONGEST_SECTION and not is_table:
            material.add([cited])


def _rest(facts: Facts, paths: Sequence[str]) -> Iterator[list[Citation]]:
    for path in paths[:8]:
        functions = facts.of(path).functions
        yield from (_whole(facts.repo, f) for f in functions if f.end - f.start < _WHOLE_FUNCTION)
        for start in range(1, min(len(facts.repo.lines(path)), 10 * _CHUNK) + 1, _CHUNK):
            yield [Citation(path, start, start + _CHUNK - 1)]
