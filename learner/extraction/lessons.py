"""An episode, understood: its cause, its fix, how it shows, and whether all that holds together."""

import re
from dataclasses import dataclass

from learner.extraction import actions, edits, worth
from learner.extraction.behaviour import Behaviour, behaviour_behind
from learner.extraction.candidate import Factors
from learner.extraction.episodes import Episode
from learner.extraction.errors import main_error
from learner.extraction.fixes import Fix, fix_of
from learner.extraction.outside import Tools
from learner.extraction.prose import code_names, headline
from learner.extraction.steps import steps_of
from learner.extraction.triggers import trigger_of
from learner.transcripts.entry import Entry

_QUALIFIED_ERROR = re.compile(r"(?:org\.|com\.|io\.)?([a-z]\w+)(?:\.\w+)*\.\w+(?:Error|Exception)\b")
_AT_ONCE = 2  # steps


@dataclass(frozen=True)
class Lesson:
    episode: Episode
    fix: Fix
    behaviour: Behaviour | None  # of a tool, if that is what the cause tells
    trigger: str
    symptoms: list[str]

    @property
    def cause(self) -> str:
        return self.episode.cause

    @property
    def error(self) -> str:
        """The trigger, if it is a program's message and not the user's words."""
        return self.trigger if not self.episode.reported or main_error(self.trigger) else ""

    @property
    def tool(self) -> str:
        """`sqlite3.OperationalError` says whose error it is."""
        qualified = _QUALIFIED_ERROR.match(self.trigger)
        return qualified[1] if qualified else self.behaviour.tool if self.behaviour else ""

    @property
    def is_a_way_round(self) -> bool:
        """A limit that was remarked on, or seen at once, was not investigated as a fault is."""
        if not (self.behaviour and self.episode.diagnosis):
            return False
        is_seen_at_once = self.behaviour.restricts and self.episode.steps <= _AT_ONCE
        return not (self.trigger and self.episode.diagnosis.announced) or is_seen_at_once

    @property
    def is_committed(self) -> bool:
        return self.episode.is_committed

    @property
    def steps(self) -> list[str]:
        calls = [] if self.is_committed else self.fix.calls  # its message tells the whole change
        return steps_of(self.fix.words, calls, self.cause, self.episode.lang)

    @property
    def example(self) -> str:
        about, shown = f"{self.cause} {self.fix.words}", self.fix.edits[:1]
        if not shown or (actions.is_test_file(shown[0].target) and not edits.is_about_tests(about)):
            return ""  # a test of the fix does not show the fix
        return edits.as_example(shown[0], about)

    @property
    def lines(self) -> list[int]:
        episode = self.episode
        seen = episode.failures if self.trigger or not episode.reported else []
        evidence = (*seen, episode.diagnosis, self.fix.remedy, *self.fix.changes[:2], episode.proof)
        return sorted({part.line for part in evidence if part})

    @property
    def factors(self) -> Factors:
        episode, remedy, behaviour = self.episode, self.fix.remedy, self.behaviour
        retries, traps = min(len(episode.failures) - 1, 2), worth.traps(self.cause)
        restricts = bool(behaviour and behaviour.restricts)
        depth = episode.diagnosis.depth if episode.diagnosis else 0.0
        needs_no_more = restricts or self.is_committed  # a tool's rule, or a cause put in writing
        return Factors(
            non_obvious=0.6
            + 0.15 * retries
            + 0.15 * worth.surprises(self.cause)
            + 0.1 * (episode.steps >= 6),
            time_investment=0.45 + 0.04 * min(episode.steps, 10) + 0.15 * retries,
            root_cause_depth=max(depth, 0.7 * needs_no_more),
            recurrence=0.25 + 0.45 * bool(behaviour or traps) + 0.2 * restricts + 0.15 * bool(traps),
            transferability=0.4 + 0.4 * bool(self.tool) + 0.2 * bool(self.error),
            specificity=0.5 + 0.25 * bool(self.error or self.example) + 0.25 * bool(code_names(self.cause)),
            actionability=0.4 + 0.2 * bool(remedy) + 0.2 * bool(self.fix.changes) + 0.2 * bool(episode.proof),
        )


def lesson_of(episode: Episode, entries: list[Entry], tools: Tools) -> Lesson | None:
    if not (episode.error or episode.cause):
        return None  # a request with the word "fix" in it
    fix = fix_of(episode, entries)
    if not (fix.changes or fix.is_undone or (fix.remedy and episode.proof)):
        return None
    subject = headline(fix.words) if episode.is_committed else ""
    return Lesson(episode, fix, behaviour_behind(episode.cause, tools, subject), *trigger_of(episode))
