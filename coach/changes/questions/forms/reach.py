"""What a change affects, and why it was made."""

import re
from collections.abc import Iterator
from dataclasses import replace

from coach.changes.diffs.edits import Edit, FunctionEdit
from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.reasons import reasons_in
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import Draft, any_of, code, key_of, located, naming_point, new_ideas
from coach.interview.offline.forms import changes
from coachkit.phrases import say

_SIDE_SHOW = re.compile(r"(?i)(?:^|/)[._]?(?:examples?|samples?|demos?|bench\w*|docs?|github|scripts?)/")
_LARGEST_COMMIT = 8  # files; a sweeping commit's reason is not about any one function
_FEWEST_IDEAS = 3


def is_side_show(path: str) -> bool:
    return _SIDE_SHOW.search(path) is not None


def callers(facts: Facts, edit: Edit, function: FunctionEdit) -> Iterator[Draft]:
    old, new = function.old, function.new
    if not edit.touches(new.citation) and not (old and edit.takes_away(old.start, old.end)):
        return
    if old is None:
        key, interest = "users", 0.5 + 0.04 * min(len(new.branches), 4)
    elif len(old.parameters) != len(new.parameters):
        key, interest = "signature", 0.78
    else:
        endings = [
            sorted(f"{b.ending.kind} {b.ending.name}" for b in f.branches if b.ending) for f in (old, new)
        ]
        key, interest = "reached", 0.7 if endings[0] != endings[1] else 0.4
    for draft in changes.callers(facts, new):
        many = "s" if len(draft.points) > 1 else ""
        text = say(f"changes.{key}_caller{many}", name=located(facts, new), count=len(draft.points))
        # The same caller is a new question after each change to the function.
        body = facts.repo.excerpt(new.citation)
        points = tuple(replace(point, key=key_of(point.key, body)) for point in draft.points)
        is_far = any(point.evidence.path != new.path for point in points)
        yield Draft(new.label, text, points, interest - 0.08 * (not is_far))


def orphans(facts: Facts, edit: Edit) -> Iterator[Draft]:
    """A function was removed, and something still calls it."""
    for gone in edit.gone:
        paths = facts.repo.mentioning(gone.name)
        if len(gone.name) < 8 or gone.role != "function" or gone.owner or not 0 < len(paths) <= 3:
            continue
        home = edit.path.rpartition("/")[2].partition(".")[0]
        sites = [
            (function, call)
            for path in paths
            if path == edit.path or edit.path in facts.repo.imports(path)
            for function in facts.of(path).functions
            for call in function.calls
            if call.name == gone.name and call.receiver in ("", home)
        ]
        lines = [line for path in paths for line in facts.repo.lines(path) if gone.name in line]
        is_provided = any(f"{gone.name}(" not in line and home not in line for line in lines)
        if len(sites) == 1 and not is_provided and facts.callee(*sites[0]) is None:
            caller, call = sites[0]
            fact = say("changes.orphan_fact", name=located(facts, caller), gone=code(gone.name))
            place, key = Citation(caller.path, call.line, call.line), key_of(caller.path, "orphan", gone.name)
            point = naming_point(key, fact, place, say("changes.hint_call"), [caller.name], gone.name)
            yield Draft(gone.label, say("changes.orphan", gone=code(gone.name)), (point,), 0.9)


def commit_reason(facts: Facts, edit: Edit, function: FunctionEdit) -> Iterator[Draft]:
    """Only where the message of the commit that wrote the changed lines says why."""
    new, git = function.new, facts.repo.git
    changed = [s for s in edit.added if new.start <= s.start <= new.end]
    largest = max(edit.functions, key=lambda f: sum(len(hunk.added) for hunk in f.hunks))
    if git is None or not changed or function is not largest:  # blame is slow, so once for each file
        return
    place = Citation(new.path, changed[0].start, changed[0].end)
    for commit in git.commits_touching(place, 1):
        reason = next(reasons_in(commit.body, place.start, place.end, "commit"), None)
        if reason is None or commit.files_changed > _LARGEST_COMMIT:
            continue
        subject = re.sub(r"\s*\(#\d+\)", "", commit.subject)
        key = "changes.commit_choice" if reason.choice else "changes.commit"
        text = say(key, sha=commit.sha[:7], subject=subject, name=located(facts, new), choice=reason.choice)
        if len(new_ideas(reason.because, text.en)) >= _FEWEST_IDEAS:
            fact = say("questions.commit_fact", sha=commit.sha[:7], sentence=reason.sentence)
            check = Check(any_of("prose", [reason.because]), (reason.choice or subject,))
            evidence = Citation(new.path, place.start, min(changed[-1].end, place.start + 30))
            point = Point(key_of(commit.sha), fact, evidence, say("hints.why_fact"), check, reason.sentence)
            yield Draft(new.label, text, (point,), 0.74)
