"""What a finished attempt leaves behind for later ones."""

from collections import defaultdict

from coach.changes.lessons import LessonStore
from coach.changes.notebook import Notebook, Studied
from coach.codebase.citation import CitedCode
from coach.codebase.repository import Repository
from coach.interview.attempt import Attempt
from coach.interview.report import Report
from coach.interview.scoring import credit
from coachkit.errors import UserError
from coachkit.phrases import Phrase

_FEWEST_ROUNDS = 3


def cited_by(report: Report) -> tuple[CitedCode, ...]:
    points = (finding.point for finding in report.findings if finding.point.digest)
    cited = (CitedCode(p.evidence.path, p.evidence.start, p.evidence.end, p.symbol, p.digest) for p in points)
    return tuple(dict.fromkeys(cited))


def counts_for_its_topic(report: Report) -> bool:
    """A catch-up does so only if its diff wrote most of the topic, and every dimension has evidence."""
    catch_up = report.attempt.brief.catch_up
    is_thorough = len(report.rounds) >= _FEWEST_ROUNDS and all(s.probed for s in report.scores.values())
    return catch_up is None or (catch_up.covers and is_thorough)


def keep_cited_files(notebook: Notebook, repo: Repository, report: Report) -> None:
    """So that a later change can be shown, even with no commit to go back to."""
    attempt = report.attempt
    if notebook.studied(attempt.brief.topic.id).attempt != attempt.id:
        files = {cited.path: repo.text(cited.path) for cited in cited_by(report) if cited.path in repo.files}
        notebook.keep_studied(attempt.brief.topic.id, Studied(attempt=attempt.id, files=files))


def note_catch_up(notebook: Notebook, attempt: Attempt) -> None:
    right = [r.question.key for r in attempt.judged if all(j.verdict == "hit" for j in r.judgements)]
    notebook.note(catch_ups=[attempt.id], asked=[r.question.key for r in attempt.judged], known=right)


def record_lessons(notebook: Notebook, store: LessonStore, report: Report) -> list[Phrase]:
    """Each pattern counts once, as soon as the verdicts on it leave no doubt. Returns warnings."""
    warnings = []
    attempt, judged = report.attempt, defaultdict(list)
    for finding in report.findings:
        if finding.point.lesson and finding.point.lesson not in attempt.lessons_recorded:
            judged[finding.point.lesson].append(finding.judgement)
    for lesson, judgements in judged.items():
        success = sum(map(credit, judgements)) >= len(judgements) / 2
        if success or all(judgement.verdict != "unverified" for judgement in judgements):
            attempt.lessons_recorded.append(lesson)
            notebook.note(known=[lesson] if success else [])
            try:
                store.record(lesson, success)
            except UserError as error:  # deleted meanwhile, say
                warnings.append(error.phrase)
    return warnings
