"""Repeated issues: the user complains of one subject again and again."""

from collections import Counter, deque
from dataclasses import dataclass, field

from coachkit.phrases import say
from coachkit.text import has_chinese, one_line
from learner.config import RepeatConfig
from learner.extraction import actions, wording
from learner.extraction.diagnosis import diagnoses_in, remedies_in
from learner.extraction.errors import main_error, shows_failure
from learner.extraction.prose import headline, sentences
from learner.extraction.symptoms import is_repeat, subject_of, symptom_of, symptoms_in
from learner.transcripts.entry import Entry

_KEPT = 30  # complaints of one issue, and issues of one run


@dataclass
class Attempt:
    """One complaint, and what the assistant did about it."""

    complaint: Entry
    number: int  # among the user's messages
    cause: str = ""
    remedy: str = ""
    said: str = ""
    files: list[str] = field(default_factory=list)
    passed: bool = False  # a check that ran after the last change

    @property
    def summary(self) -> str:
        files = ", ".join(self.files[:4])
        if self.remedy:
            return f"{self.remedy} ({files})" if files else self.remedy
        if files:
            return say("learner.step_edit", path=files)["zh" if has_chinese(self.complaint.text) else "en"]
        return self.cause or (self.said if len(wording.subject_terms(self.said)) >= 3 else "")


@dataclass
class Issue:
    attempts: list[Attempt]
    is_certain: bool = True  # that its first message is a complaint
    is_repeated: bool = False
    confirmed: bool = False  # the user said that the last attempt worked
    went_on: bool = False  # to other things, after the last attempt
    earlier: list[str] = field(default_factory=list)  # tries that a later cause replaced
    last_line: int = 0

    @property
    def topic(self) -> str:
        """The sentence that the complaints have most in common. The first message may open with anything."""
        complaints = [attempt.complaint.text for attempt in self.attempts]
        counts = Counter(term for text in complaints for term in subject_of(text))
        said = [s for text in complaints for s in sentences(symptom_of(text)) if subject_of(s)]
        first = symptoms_in(symptom_of(complaints[0]), is_complaint=wording.complains(complaints[0]))

        def fitness(sentence: str) -> tuple[bool, bool, bool, int]:
            subject = subject_of(sentence)
            is_clear = (sentence in first or bool(symptoms_in(sentence))) and not wording.persists(sentence)
            return (
                any(counts[term] > 1 for term in subject),
                is_clear,
                wording.complains(sentence),
                len(subject),
            )

        if self.errors and not any(map(wording.complains, said)):
            return headline(self.errors[0], 80)  # the rest is pasted output
        best = max(said, key=fitness, default=symptom_of(complaints[0]))
        if not symptoms_in(best, is_complaint=True):  # chat, which tells a stranger nothing
            best = next(filter(None, (*self.errors[:1], self.attempts[-1].cause)), best)
        return headline(best, 80)

    @property
    def symptoms(self) -> list[str]:
        """What opens a pasted error is only more output, unless it complains."""
        openings = ((a.complaint.text, symptom_of(a.complaint.text)) for a in self.attempts)
        said = (opening for text, opening in openings if wording.complains(opening) or not main_error(text))
        return [*filter(wording.subject_terms, said), *self.errors]

    @property
    def errors(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (main_error(a.complaint.text) for a in self.attempts))))


class Repeats:
    """Give it every entry in order. It keeps only the last `max_conversations` messages' worth."""

    def __init__(self, config: RepeatConfig) -> None:
        self._config = config
        self._open: list[Issue] = []
        self._current: Issue | None = None  # the one that the assistant is working on
        self._messages = 0
        self.found: deque[Issue] = deque(maxlen=_KEPT)

    def add(self, entry: Entry) -> None:
        if entry.kind == "user":
            self._hear(entry)
        elif entry.kind == "restart":
            self._current = None
        else:
            self._current = self._explained_by(entry) or self._current
            if self._current:
                self._watch(self._current, entry)

    def earliest_open(self) -> Entry | None:
        """The first complaint that a later message could still repeat."""
        certain = (
            issue.attempts[0].complaint for issue in self._open if issue.is_certain or issue is self._current
        )
        return min(certain, key=lambda entry: entry.line, default=None)

    def _explained_by(self, entry: Entry) -> Issue | None:
        """The cause may come turns later, in answer to a question or a hint that was no complaint."""
        if self._current and self._current.is_certain:
            return None
        for issue in reversed(self._open):
            if issue.is_repeated and not (issue.confirmed or (issue.went_on and issue.attempts[-1].cause)):
                subject = {term for attempt in issue.attempts for term in subject_of(attempt.complaint.text)}
                if any(len(subject & set(wording.subject_terms(d.text))) >= 2 for d in diagnoses_in(entry)):
                    last = issue.attempts[-1]
                    issue.earlier.append(last.summary)
                    issue.attempts[-1], issue.went_on = Attempt(last.complaint, last.number), False
                    return issue
        return None

    def _hear(self, entry: Entry) -> None:
        self._messages += 1
        oldest = self._messages - self._config.max_conversations
        self._open = [issue for issue in self._open if issue.attempts[-1].number > oldest]
        previous, self._current = self._current, None
        if not wording.complains(entry.text, self._config.complaint_words):
            if previous and wording.confirms(entry.text):
                previous.confirmed, previous.last_line = True, entry.line
            elif previous and not wording.subject_terms(entry.text[:200]):  # "go on"
                self._current = previous
            elif len(subject_of(entry.text)) >= 2:
                if previous:
                    previous.went_on, previous.last_line = True, entry.line
                # "it drops the last row" has no word of complaint; a later "still" shows that it was one
                self._current = Issue([Attempt(entry, self._messages)], is_certain=False)
                self._open.append(self._current)
            return

        if not (subject_of(entry.text) or main_error(entry.text)):
            issue = previous if previous and _is_about_the_last(entry.text, previous) else None
            if not issue:
                self._current = previous
                return
        else:
            issue = self._repeated_by(entry)
        if not issue:
            self._open.append(issue := Issue([]))
        elif issue is previous and not (issue.attempts[-1].said or issue.attempts[-1].files):
            self._current = issue  # said again before anything was tried
            return
        issue.attempts = [*issue.attempts[: _KEPT - 1], Attempt(entry, self._messages)]
        issue.confirmed, issue.last_line, self._current = False, entry.line, issue
        issue.is_certain, issue.went_on = True, False
        recent = sum(attempt.number > oldest for attempt in issue.attempts)
        if recent >= self._config.retry_threshold and not issue.is_repeated:
            issue.is_repeated = True
            self.found.append(issue)

    def _repeated_by(self, entry: Entry) -> Issue | None:
        """Of the issues that this could repeat, the closest in its words; of equals, the latest."""
        subject = subject_of(entry.text)
        matches = [
            (len(subject & subject_of(said.text)), said.line, issue)
            for issue in self._open
            if issue.is_certain or wording.persists(entry.text)
            for said in (issue.attempts[0].complaint, issue.attempts[-1].complaint)
            if is_repeat(said.text, entry.text, self._config.complaint_words)
        ]
        return max(matches, key=lambda match: match[:2])[2] if matches else None

    def _watch(self, issue: Issue, entry: Entry) -> None:
        attempt = issue.attempts[-1]
        if entry.kind == "assistant":
            diagnosis = max(diagnoses_in(entry), key=lambda found: found.depth, default=None)
            attempt.cause = diagnosis.text if diagnosis else attempt.cause
            for remedy in remedies_in(entry, diagnosis):
                if remedy.called_the_fix or not attempt.remedy:
                    attempt.remedy = remedy.text
            attempt.said = one_line(headline(entry.text, 200))
            issue.last_line = entry.line
        elif actions.is_change(entry) and entry.call:
            is_edit = entry.call.action == "edit"
            name = (actions.short_path if is_edit else actions.short_command)(entry.call.target)
            attempt.files, attempt.passed = list(dict.fromkeys([*attempt.files[:8], name])), False
        elif (
            entry.kind == "result"
            and entry.call
            and entry.call.action == "run"
            and "test" in entry.call.target
        ):
            attempt.passed = bool(attempt.files) and not (entry.failed or shows_failure(entry.text))


def _is_about_the_last(text: str, issue: Issue) -> bool:
    """A bare "still broken" is. "Lint still fails" is only if that complaint spoke of lint too."""
    named, earlier = set(wording.subject_terms(text[:200])), issue.attempts[-1].complaint.text[:600]
    return wording.persists(text) and named <= set(wording.subject_terms(earlier))
