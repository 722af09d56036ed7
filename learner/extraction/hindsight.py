"""What the rest of a session says of a fix: it may be taken back, or its diagnosis may turn out wrong."""

import re
from bisect import bisect_right
from itertools import takewhile

from learner.extraction import actions, wording
from learner.extraction.cues import cue
from learner.extraction.edits import changed_lines
from learner.extraction.episodes import has_failed
from learner.extraction.prose import sentences
from learner.transcripts.entry import Call, Entry

_AHEAD = 200  # entries
_RETRACTS = cue(
    r"(?i)\bI was wrong|\bI mis(?:read|diagnosed|understood)|red herring|\bdifferent (?:reason|cause)"
    r"|(?:not|n't) the (?:real |actual |root )?(?:cause|culprit|problem|issue)\b"
    r"|\b(?:that|this|the (?:fix|change|workaround)) (?:didn't|did not) (?:work|help|fix)"
    r"|\bmy (?:earlier |previous )?\w+ was (?:wrong|incorrect|backwards)"
    r"|我(?:之前|刚才)?的?(?:判断|分析)?(?:搞错|错了|有误)|不是(?:真正的|根本)原因"
    r"|并不是.{0,20}(?:导致|引起|的问题)"
)
_TAKE_IT_BACK = cue(
    r"(?i)\b(?:revert|undo|roll back) (?:that|this|it|the (?:last|change|fix))|you misunderstood"
    r"|\bmy (?:bad|mistake|fault)\b|撤销|回滚|改回去|还原|是我.{0,6}错了"
)
_SECOND_THOUGHT = cue(
    r"(?i)(?:actually|wait|hmm|on second thought)\b"
    r"|.{0,40}\b(?:different|better|best|cleaner|simpler) approach"
    r"|等等|换个(?:思路|办法)"
)
_RESTORES = re.compile(r"\bgit (?:checkout|restore)\b")


def following(entries: list[Entry], line: int, most: int = _AHEAD) -> list[Entry]:
    """What came after this line in the same conversation."""
    start = bisect_right(entries, line, key=lambda entry: entry.line)
    return list(takewhile(lambda entry: entry.kind != "restart", entries[start : start + most]))


def summary_after(entries: list[Entry], line: int) -> Entry | None:
    """The closing message of the turn that this line is in, unless the work went on after it."""
    summary = None
    for entry in takewhile(lambda entry: entry.kind != "user", following(entries, line - 1, len(entries))):
        summary = entry if entry.kind == "assistant" else None if actions.ran(entry) else summary
    return summary


def is_undone(change: Entry, entries: list[Entry]) -> bool:
    """Whether a later edit took out what this one put in, or git restored the file."""
    if not (change.call and change.call.action == "edit"):
        return False
    path, (_, added) = change.call.target, changed_lines(change.call)
    for later in following(entries, change.line, len(entries)):
        call = later.call if later.kind == "call" and later.call else Call("other", "")
        if call.action == "run" and _RESTORES.search(call.target) and actions.file_name(path) in call.target:
            return True
        if call.action == "edit" and call.target == path and added:
            overwrites = later.text.lower().startswith("write") and "\n…\n" not in call.after  # seen whole
            gone = [row for row in added if (overwrites or row in call.before) and row not in call.after]
            if len(gone) > len(added) / 2:
                return True
    return False


def is_reworked(change: Entry, work: list[Entry]) -> bool:
    """Whether the next run failed, and the lines of this edit were then edited again."""
    if not (change.call and change.call.action == "edit"):
        return False
    later, (_, added) = following(work, change.line, len(work)), changed_lines(change.call)
    run = next(filter(actions.ran, later), None)
    if not (run and has_failed(run)):
        return False
    again = (e.call for e in later if e.line > run.line and e.call and e.call.target == change.call.target)
    return any(row in changed_lines(call)[0] for call in again for row in added)


def is_rethought(plan: str, line: int, work: list[Entry]) -> bool:
    """Whether the assistant thought again about this plan before it changed anything."""
    talk = takewhile(lambda entry: not actions.is_change(entry), following(work, line - 1))
    said = [sentence for entry in talk if entry.kind == "assistant" for sentence in sentences(entry.text)]
    start = next((place for place, sentence in enumerate(said) if plan[1:40] in sentence), len(said))
    return any(map(_SECOND_THOUGHT.match, said[start + 1 :]))


def is_disproved(cause: str, line: int, entries: list[Entry]) -> bool:
    """Whether the cause, fixed at this line, was withdrawn before the talk left it for good."""
    subject, turns = set(wording.subject_terms(cause)), 0
    for entry in following(entries, line):
        if entry.kind == "user":
            turns += 1
            if turns == 1 and (wording.persists(entry.text) or _TAKE_IT_BACK.search(entry.text[:200])):
                return True
        elif entry.kind == "assistant":
            retracts = any(map(_RETRACTS.search, sentences(entry.text)[:4]))
            needed = min(4, len(subject) / 3) if turns <= 2 else min(6, len(subject) / 2)
            if retracts and len(subject & set(wording.subject_terms(entry.text))) >= needed:
                return True
    return False
