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
from learner.extraction.prose import capitalised, code_names, headline, joined, passages, unwrapped
from learner.extraction.written import unless_undone, way_round, written_factors
from learner.transcripts.entry import Call, Entry

_NOTES_FILE = re.compile(
    r"(?:^|[\\/])(?:(?:CLAUDE|AGENTS|GEMINI|MEMORY)(?:\.local)?\.md|\.cursorrules|copilot-instructions\.md"
    r"|(?i:lessons|learnings|gotchas)\.md|\.claude[\\/](?:.+[\\/])?(?:memory|rules)[\\/].+\.md)$"
)
_ONE_MEMORY = re.compile(r"[\\/]memory[\\/](?!MEMORY\.md$)")
_FRONT_MATTER = re.compile(r"(?s)\A---\n.*?\n---\n")
_INDEX_ROW = re.compile(r"(?m)^- \[.+\]\(\S+\.md\).*")  # the gist of a memory that has its own file
_RULE = cue(r"(?i)(?:^|: | — )(?:always|never|do not|don't|avoid)\b|\bmust\b|不要|禁止|必须|一律")
_LABEL = re.compile(r"(?i)^(?:important|critical|note|warning): ")
_STARTS_AN_ITEM = re.compile(r"\n|\s*(?:[-*#>]|\d+\. )|[A-Z\u4e00-\u9fff]")
_FEEDBACK = re.compile(r"(?s)(?P<rule>.+?) Why: (?P<why>.+?)(?: How to apply: (?P<when>.+))?")
_LONGEST_NOTE = 15  # added paragraphs and list items; more than that is documentation being written
_LONGEST_ITEM = 700  # characters
_MOST = 3  # lessons from one edit


def notes(entries: list[Entry], tools: Tools) -> Iterator[Candidate]:
    for entry in actions.accepted(entries):
        if (call := entry.call) and call.action == "edit" and _NOTES_FILE.search(call.target):
            if re.search(r"(?m)^\s*type: feedback$", call.after):
                found = [_feedback(call.after, entry)]
            else:
                items = _added_items(call)
                found = [way_round(item, entry, tools) or _convention(item, entry, call) for item in items]
            for note in [*filter(None, found)][:_MOST]:
                yield unless_undone(note, entry, entries)


def _items(text: str) -> list[list[str]]:
    return passages(unwrapped(_INDEX_ROW.sub("", _FRONT_MATTER.sub("", text)).replace("\n> ", "\n")))


def _added_items(call: Call) -> list[list[str]]:
    """The sentences of each new list item or paragraph. One that ends in a colon is not all there."""
    old, now = _items(call.before), _items(call.after)
    new = [item for item in now if item not in old]
    whole = [item for item in new if len(joined(item)) <= _LONGEST_ITEM and item[-1][-1] not in ":："]
    if call.before and not _STARTS_AN_ITEM.match(call.after):  # the edit began in the middle of a line
        whole = [item for item in whole if item != now[0]]
    return whole if len(new) <= _LONGEST_NOTE else []


def _convention(said: list[str], entry: Entry, call: Call) -> Candidate | None:
    """An item with a rule and its reason. Other items describe the code."""
    said = [_LABEL.sub("", sentence) for sentence in said]
    place = next((n for n, sentence in enumerate(said[:2]) if _RULE.search(sentence)), None)
    if place is None or _ONE_MEMORY.search(call.target):
        return None  # apart from feedback, a memory tells how far some piece of work has come
    before, (rule, *after) = said[:place], _rule_then_reason(said[place]) + said[place + 1 :]
    advice = list(filter(remedies.advice_in, after))
    reasons = [capitalised(sentence) for sentence in after if sentence not in advice]
    # What leads up to the rule is its setting, or its reason where no other follows.
    advised, reason = joined([*(before if reasons else []), rule, *advice]), joined(reasons or before)
    names = code_names(joined(said))
    if len(set(terms(reason))) < 4 or (before and not (code_names(rule) and _RULE.match(rule))):
        return None
    title, files = headline(advised), [actions.file_name(call.target)]
    body = project_body(title, "convention", advised, reason, files, [_situation(advised)])
    factors = written_factors(names, is_about_a_tool=False)
    return Candidate("project_specific", title, body, factors, [entry.line], tags=names[:4], is_written=True)


def _rule_then_reason(sentence: str) -> list[str]:
    """A single dash often stands for "because"."""
    rule, *rest = sentence.split(" — ")
    has_its_reason = len(rest) == 1 and _RULE.search(rule) and not remedies.advice_in(rest[0])
    return [rule, *rest] if has_its_reason else [sentence]


def _feedback(memory: str, entry: Entry) -> Candidate | None:
    """Claude Code remembers a user's correction as a description, the rule, "Why:" and "How to apply:"."""
    parts = _FEEDBACK.fullmatch(joined([sentence for item in _items(memory) for sentence in item]))
    if not (parts and _FRONT_MATTER.match(memory)):
        return None  # an edit to a memory shows only a piece of it
    rule, names = parts["rule"], code_names(parts["rule"])
    described = re.search(r"(?m)^description: \"?(.+?)\"?$", memory)
    why, when = capitalised(parts["why"]), capitalised(parts["when"] or _situation(rule))
    title, body = headline(described[1] if described else rule), correction_body("", rule, why, [when])
    factors = written_factors(names, is_about_a_tool=False)
    return Candidate("user_correction", title, body, factors, [entry.line], tags=names[:4], is_written=True)


def _situation(rule: str) -> str:
    lang: Lang = "zh" if has_chinese(rule) else "en"
    return say("learner.when_about", subject=", ".join(code_names(rule)[:4]) or headline(rule, 60))[lang]
