"""Answering "what is X?" from the code and the docs, without giving the open round away."""

import re
from collections.abc import Iterator

from coach.codebase.citation import Citation
from coach.codebase.docs import sections_about
from coach.codebase.facts import Facts
from coach.codebase.facts.reasons import sentences
from coach.interview.attempt import Attempt, Question
from coach.interview.grading.judge import judge
from coach.interview.offline.concepts import concepts_in
from coach.interview.offline.drafting import code, purpose
from coachkit.phrases import Phrase, join, say
from coachkit.words import is_stop_word, words

_ASKING = re.compile(
    r"(?i)mean\w*|explain|define|clarify|tell|please|understand|question|exactly|stand|function|method|class|sorry|wait|first|意思|告诉|解释|介绍|请问|问题|题目|函数|方法|干什么|一下"
)
# Code blocks, headings of both Markdown kinds and of reStructuredText, tables, bullets and bold marks.
_MARKUP = re.compile(r"(?s:```.*?```)|(?m:^[#|].*|^.*\n[-=~^]{3,}[ \t]*$|^[ \t]*[-*+] )|\*\*")
_MOST_PARTS = 2


def clarify(facts: Facts, attempt: Attempt, request: str) -> Phrase:
    question = attempt.rounds[-1].question
    asked = [
        *re.findall(r"[A-Za-z_][\w.]*\w", request, re.ASCII),
        *(w for w in words(request) if not w.isascii()),
    ]
    subjects = [word for word in asked if not is_stop_word(word.lower()) and not _ASKING.fullmatch(word)][:3]
    parts = [
        part for subject in subjects or [question.subject] for part in _explanations(facts, attempt, subject)
    ]
    parts += _in_docs(facts, subjects or [question.subject])
    safe = [part for part in dict.fromkeys(parts) if _is_safe(part, question)][:_MOST_PARTS]
    if safe:
        return join(safe, "\n", "\n")
    return (
        say("guide.would_tell")
        if parts
        else say("guide.unknown_term", term=" ".join(subjects) or question.subject)
    )


def _explanations(facts: Facts, attempt: Attempt, subject: str) -> Iterator[Phrase]:
    name = subject.rpartition(".")[2]
    cited = [point.evidence.path for point in attempt.rounds[-1].question.points]
    paths = dict.fromkeys([*cited, *attempt.brief.topic.files[:8], *facts.repo.mentioning(name)[:8]])
    files = [facts.of(path) for path in paths]
    defined = [(c.name, c.name, c.doc, Citation(c.path, c.start, c.start)) for f in files for c in f.classes]
    defined += [
        (d.name, d.label, d.doc, Citation(d.path, d.start, d.start)) for f in files for d in f.functions
    ]
    exact = [item for item in defined if subject.lower() in (item[0].lower(), item[1].lower())]
    for _, label, doc, place in exact[:1]:
        key = "guide.defined" if purpose(doc) else "guide.defined_without_doc"
        yield say(key, name=code(label), place=place, doc=purpose(doc))
    for function in (f for file in files[: len(set(cited))] for f in file.functions):
        described = re.search(
            rf"(?m)^\s*(?::param |@param (?:\{{.*\}} )?)?{re.escape(name)}(?: \(.*\))?[: ] ?(\S.+)",
            function.doc,
        )
        if described and function.label == attempt.rounds[-1].question.subject:
            yield say("guide.parameter", name=code(name), function=code(function.label), doc=described[1])
    yield from concepts_in(subject)
    for _, label, doc, place in [] if exact else defined:
        if name.lower() in words(label) and purpose(doc):
            yield say("guide.defined", name=code(label), place=place, doc=purpose(doc))
            break


def _in_docs(facts: Facts, subjects: list[str]) -> Iterator[Phrase]:
    """Sentences that hold every word asked about: one word of a longer term is about something else."""
    names = [subject.rpartition(".")[2] for subject in subjects]
    for section in sections_about(facts.repo, names, 2):
        for sentence in sentences(_MARKUP.sub("", section.text)):
            if 20 < len(sentence) < 300 and all(name.lower() in sentence.lower() for name in names):
                yield say("guide.in_docs", place=section.citation, sentence=sentence)
                break


def _is_safe(part: Phrase, question: Question) -> bool:
    return all(judgement.verdict != "hit" for judgement in judge(question, part.en))
