"""Lessons that a session wrote down itself, in an assistant's instruction or memory file."""

import re
from collections.abc import Iterator

from coachkit.phrases import Lang, say
from coachkit.text import has_chinese
from coachkit.words import terms
from learner.extraction import actions, remedies
from learner.extraction.bodies import correction_body, project_body
from learner.extraction.candidate import Candidate
from learner.extraction.cues import cue
from learner.extraction.outside import Tools
from learner.extraction.prose import capitalised, code_names, headline, joined, sentences
from learner.extraction.written import unless_undone, way_round, written_factors
from learner.transcripts.entry import Call, Entry

_NOTES_FILE = re.compile(
    r"(?:^|[\\/])(?:(?:CLAUDE|AGENTS|GEMINI|MEMORY)(?:\.local)?\.md|\.cursorrules|copilot-instructions\.md"
    r"|\.claude[\\/](?:.+[\\/])?(?:memory|rules)[\\/].+\.md)$"
)
_RULE = cue(r"(?i)(?:^|: )(?:always|never|do not|don't|avoid)\b|\bmust\b|不要|禁止|必须|一律")
_LABEL = re.compile(r"(?i)^(?:important|critical|note|warning|why|how to apply): ")
_LONGEST_NOTE = 15  # added lines; more than that is documentation being written
_LONGEST_ITEM = 600  # characters
_MOST = 2  # lessons from one edit


def notes(entries: list[Entry], tools: Tools) -> Iterator[Candidate]:
    for entry in actions.accepted(entries):
        if (call := entry.call) and call.action == "edit" and _NOTES_FILE.search(call.target):
            items = _added_items(call)
            if re.search(r"(?m)^\s*type: feedback$", call.after):
                found = [_feedback(items, entry)]
            else:
                found = [way_round(item, entry, tools) or _convention(item, entry, call) for item in items]
            for note in [*filter(None, found)][:_MOST]:
                yield unless_undone(note, entry, entries)


def _added_items(call: Call) -> list[list[str]]:
    """The sentences of each new list item or paragraph."""
    old = {row.strip() for row in call.before.splitlines()}
    text = re.sub(r"(?s)\A---\n.*?\n---\n|```.*?```", "", call.after)
    rows = [row.strip() for row in text.splitlines() if row.strip() and row.strip() not in old]
    items = (sentences(row) for row in rows if row[0] not in "#|" and len(row) <= _LONGEST_ITEM)
    whole = [item for item in items if item and not item[-1].endswith((":", "："))]
    return whole if len(rows) <= _LONGEST_NOTE else []


def _convention(said: list[str], entry: Entry, call: Call) -> Candidate | None:
    """An item that opens with a rule and goes on to its reason. Other items describe the code."""
    rule, *rest = [*_LABEL.sub("", said[0]).split(" — ", 1), *said[1:]]
    advice = [sentence for sentence in rest if remedies.advice_in(sentence)]
    reason = joined([capitalised(sentence) for sentence in rest if sentence not in advice])
    is_a_rule = _RULE.search(rule) or (remedies.advice_in(rule) and any(map(_RULE.search, advice)))
    if not is_a_rule or len(set(terms(reason))) < 4:
        return None
    title, names = headline(rule), code_names(rule)
    files, advised = [actions.file_name(call.target)], joined([rule, *map(capitalised, advice)])
    body = project_body(title, "convention", advised, reason, files, [_situation(rule)])
    factors = written_factors(code_names(joined(said)), is_about_a_tool=False)
    return Candidate("project_specific", title, body, factors, [entry.line], tags=names[:4])


def _feedback(items: list[list[str]], entry: Entry) -> Candidate | None:
    """Claude Code remembers a user's correction as the rule, then "Why:", then "How to apply:"."""
    texts = [joined(item) for item in items]
    why, when = (
        next((_LABEL.sub("", text) for text in texts if text.startswith(label)), "")
        for label in ("Why:", "How to apply:")
    )
    if not why or _LABEL.match(texts[0]):
        return None
    rule, names = texts[0], code_names(texts[0])
    body = correction_body("", rule, why, [when or _situation(rule)])
    factors = written_factors(names, is_about_a_tool=False)
    return Candidate("user_correction", headline(rule), body, factors, [entry.line], tags=names[:4])


def _situation(rule: str) -> str:
    lang: Lang = "zh" if has_chinese(rule) else "en"
    return say("learner.when_about", subject=", ".join(code_names(rule)[:4]) or headline(rule, 60))[lang]
