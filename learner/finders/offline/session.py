"""Running the offline finders over one session, and noticing what it takes back."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path, PureWindowsPath

from coachkit.phrases import LANGUAGES, say
from coachkit.prose import sentences
from learner.error_lines import main_error, signature
from learner.finders.offline.fixes import Fixes, step_of
from learner.finders.offline.memories import memory_in
from learner.finders.offline.rules import rules_in
from learner.finders.offline.triggers import FORGET, REASON, STILL, UNDO
from learner.proposal import Findings, Proposal, Quote, Withdrawal
from learner.store.pattern import REPEATED_ISSUE, Pattern, Wording
from learner.subjects import subject_terms
from learner.transcripts.entry import Entry

_CLAUSE_END = re.compile("[,;，；—]| - ")


@dataclass(frozen=True)
class _Retraction:
    """A place in the transcript that takes something back."""

    quote: Quote
    fix: str = ""  # the fix or the rule that it undoes; with none, the quote has to name a pattern

    def applies_to(self, kind: str, wording: Wording) -> bool:
        if self.fix:
            return wording.what == self.fix
        sentence, subject = REASON.split(self.quote.text)[0], set(subject_terms(wording.what))
        if kind != REPEATED_ISSUE and FORGET.search(sentence):  # it can only be about a pattern
            clauses = filter(FORGET.search, _CLAUSE_END.split(sentence))
            named, least = set(subject_terms(FORGET.sub(" ", " ".join(clauses)))), 1
        elif kind not in (REPEATED_ISSUE, "user_correction") and UNDO.search(sentence):
            named, least = set(subject_terms(UNDO.sub(" ", sentence))), 2
        else:
            return False
        return len(named & subject) >= max(least, len(named) / 2)


class SessionFinder:
    """Runs the offline finders, given every entry in order. Those up to `done_to` are only context."""

    def __init__(self, root: Path, done_to: int, stored: Sequence[Pattern]) -> None:
        self._root, self._done_to = root, done_to
        self._stored = {pattern.id: (pattern.type, pattern.wording) for pattern in stored}
        self._fixes = Fixes()
        self._found = Findings()
        self._retractions: list[_Retraction] = []
        self._recent_fixes: deque[Wording] = deque(maxlen=20)
        self._this_turn: list[Proposal] = []  # found since the user last spoke
        self._answered = ""

    def add(self, entry: Entry) -> None:
        if (call := entry.call) and call.action == "edit":
            entry.call = replace(call, target=_in_project(call.target, self._root))
        retractions = self._retractions_in(entry)
        found: list[Proposal] = []
        if entry.kind == "assistant":
            self._answered = entry.text
        elif entry.kind == "user":
            found, self._this_turn = rules_in(entry, self._answered, self._kept("user_correction")), []
        elif entry.kind == "call" and (memory := memory_in(entry)):
            # The assistant's note says in full what the user has just told it.
            told = [proposal for proposal in self._this_turn if proposal.type == "user_correction"]
            self._found.proposals = [one for one in self._found.proposals if [one] != told]
            found = [memory]
        if fix := self._fixes.add(entry):
            found.append(fix)
            self._recent_fixes.append(fix.wording)
        self._this_turn += found
        if entry.line > self._done_to and (found or retractions):
            self._found.proposals += found
            self._found.entries.append(entry)
            self._retractions += retractions

    def finish(self) -> Findings:
        found = self._found
        found.entries += self._fixes.quoted
        for retraction in self._retractions:
            quote, applies = retraction.quote, retraction.applies_to
            found.withdrawals += [Withdrawal(id_, quote) for id_, p in self._stored.items() if applies(*p)]
            doubt = say("extraction.skip_taken_back", line=quote.line)
            found.proposals = [
                replace(p, doubt=doubt) if p.lines[-1] < quote.line and applies(p.type, p.wording) else p
                for p in found.proposals
            ]
        return found

    def _retractions_in(self, entry: Entry) -> list[_Retraction]:
        if entry.kind == "user":
            return self._said_against(entry)
        if self._recent_fixes and entry.is_failed_run:
            error = main_error(entry.text)
            undone = (fix.what for fix in self._recent_fixes if signature(fix.when) == signature(error))
            return [_Retraction(Quote(entry.line, error), fix) for fix in undone]
        call = entry.call if entry.kind == "call" else None
        if not (call and call.before and (fixes := self._kept("error_resolution"))):
            return []
        steps = {step_of(replace(call, before=call.after, after=call.before), lang) for lang in LANGUAGES}
        quote = Quote(entry.line, call.before[:200])
        return [_Retraction(quote, fix) for fix in fixes if steps.intersection(fix.splitlines())]

    def _said_against(self, entry: Entry) -> list[_Retraction]:
        said = [Quote(entry.line, s) for s in sentences(entry.text[:1000]) if not s.endswith(("?", "？"))]
        found = [_Retraction(quote) for quote in said if UNDO.search(quote.text) or FORGET.search(quote.text)]
        # "Revert it", "still broken" and "scratch that" mean what came just before, unless they name more.
        clauses = [(q, clause) for q in said for clause in _CLAUSE_END.split(q.text) if clause.strip()]
        opening = next((clause for _, clause in clauses if subject_terms(clause) or STILL.search(clause)), "")
        for last, (quote, clause) in product(self._this_turn, clauses):
            is_fix = last.type == "error_resolution"
            rest, count = (UNDO if is_fix else FORGET).subn(" ", clause)
            persists = is_fix and clause == opening and STILL.search(clause)
            if (count or persists) and set(subject_terms(rest)) <= set(subject_terms(last.wording.when)):
                found.append(_Retraction(quote, last.wording.what))
        return found

    def _kept(self, kind: str) -> set[str]:
        """What the patterns of this type say to do: the stored ones, and those found so far."""
        found = ((p.type, p.wording) for p in self._found.proposals if not p.doubt)
        return {wording.what for own, wording in (*self._stored.values(), *found) if own == kind}


def _in_project(target: str, root: Path) -> str:
    """A path from the project's root. Of any other, only the end is kept, as the rest may name someone."""
    path, top = PureWindowsPath(target), PureWindowsPath(str(root))  # it takes either kind of slash
    if path.is_relative_to(top):
        return path.relative_to(top).as_posix()
    return "/".join(path.parts[1:][-2:]) if path.anchor else path.as_posix()
