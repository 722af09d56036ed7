"""What is it for? The last resort, for code with no behaviour to mine and languages that we do not parse."""

import re
from collections.abc import Iterator

from coach.codebase.citation import Citation
from coach.codebase.docs import sections_of
from coach.codebase.facts import Facts
from coach.codebase.facts.model import FileFacts
from coach.codebase.facts.reasons import comment_text, sentences
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import (
    Draft,
    any_of,
    code,
    distinct_label,
    file_label,
    key_of,
    new_ideas,
    purpose,
    share_told,
)
from coachkit.phrases import Phrase, say

_DEFINITION = re.compile(
    r"(?:(?:An?|The) )?(?P<term>`[\w.]+`|[\w-]+(?: [\w-]+)?) (?:is|are(?! the)) (?P<meaning>(?:an?|the|what"
    r"|responsible for) .{20,})"
)
_PRONOUNS = re.compile(
    r"(?i)\b(?:this|that|it|there|here|these|they|following|below|above|result|default|example|what|which)\b"
)


def documented(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    if facts.repo.files[file.path].role == "test":
        return
    items = [(c.name, c.doc, c.start, c.end) for c in file.classes]
    items += [
        (f.label, f.doc, f.start, f.end)
        for f in file.functions
        if f.end - f.body_start > 3 and not f.name.startswith("_") and not (f.is_constructor or f.is_test)
    ]
    # An opening comment that gives a reason is about the code under it, and is asked as a reason.
    if file.path in facts.repo.outlines and not (file.functions or any(r.start == 1 for r in file.reasons)):
        items.append(
            (
                file_label(file.path),
                _opening_comment(facts.repo.lines(file.path)),
                1,
                min(12, len(facts.repo.lines(file.path))),
            )
        )
    for name, doc, start, end in {item[0]: item for item in items[:40]}.values():
        text = say("questions.purpose", name=code(name), file=distinct_label(facts, file.path))
        lines = Citation(file.path, start, min(end, start + 12))
        yield from _draft(name, text, purpose(doc), lines, 0.16)


def in_documents(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    if facts.repo.files[file.path].role != "doc":
        return
    for section in list(sections_of(facts.repo, file.path))[:80]:
        prose = re.sub(r"(?s)```.*?```|(?m:^[#|<>!][^\n]*)|\*\*|\]\([^)]*\)|\[", "", section.text)
        said = [
            sentence
            for sentence in sentences(prose)[:6]
            if len(sentence) <= 220 and not re.search(r"^[!:^]|:$", sentence)
        ]
        evidence = Citation(
            file.path, section.citation.start, min(section.citation.end, section.citation.start + 25)
        )
        for found in filter(None, map(_DEFINITION.fullmatch, said)):
            if not _PRONOUNS.search(found["term"]) and found["term"].lower() != facts.repo.root.name.lower():
                text = say("questions.definition", term=found["term"], file=file_label(file.path))
                yield from _draft(found["term"].strip("`"), text, found[0], evidence, 0.2)
        if said and not re.search(
            r"(?i)licen[sc]e|contribut|sponsor|author|thanks|contents|install|readme", section.title
        ):
            text = say("questions.section", title=section.title, file=file_label(file.path))
            yield from _draft(section.title, text, said[0], evidence, 0)


def _draft(subject: str, text: Phrase, sentence: str, evidence: Citation, interest: float) -> Iterator[Draft]:
    ideas = len(new_ideas(sentence, text.en))
    if ideas >= 3 and not re.search(r"[;{}=]|:$|Created by|@author|://|^(?:NB|Note|TODO|Test)\b", sentence):
        interest += 0.03 * min(ideas, 9) - 0.4 * share_told([sentence], text.en)  # more than its name says
        fact = say("questions.purpose_fact", name=code(subject), sentence=sentence)
        point = Point(
            key_of(evidence.path, sentence),
            fact,
            evidence,
            say("hints.purpose"),
            Check(any_of("prose", [sentence]), (subject,)),
        )
        yield Draft(subject, text, (point,), interest)


def _opening_comment(lines: list[str]) -> str:
    comment = [line for line in lines[:12] if re.match(r"#(?!!)|//|--", line)]
    return (
        "" if re.search(r"(?i)copyright|licen[sc]e", " ".join(comment)) else comment_text("\n".join(comment))
    )
