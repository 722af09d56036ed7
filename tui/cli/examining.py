"""Holding attempts on the command line, for every command that asks questions."""

import contextlib
import sys
from collections.abc import Iterator

from coach.interview.attempt import Angle, Verdict
from coach.interview.events import Asked, Evaluated, Faulted
from coach.interview.machine import Interview
from coach.interview.report import findings_of
from coach.study import Study
from coachkit.errors import UserError
from coachkit.phrases import say
from tui.cli import output
from tui.cli.dialogue import Dialogue, PlainDialogue, require_saved


@contextlib.contextmanager
def examining(
    study: Study, dialogue: Dialogue, topic: str | None = None, angle: Angle | None = None, seed: int = 0
) -> Iterator[None]:
    """Connect the chosen engine for a study session, and learn from its transcript afterwards."""
    model = None
    if study.settings.engine != "offline":
        from tui.cli.engine import connect

        model = connect(study, topic, angle, seed, ask=isinstance(dialogue, PlainDialogue))
    try:
        yield
    except KeyboardInterrupt:
        if study.saving:
            output.warn(say("dialogue.suspended"))
        sys.exit(130)
    if model:
        output.warn(model.tokens())
    if study.journal.transcript.path.exists():
        _learn(study)


def conduct(study: Study, interview: Interview, dialogue: Dialogue, *, review: bool = False) -> None:
    """Run one attempt to its end."""
    if interview.attempt.brief.stale and not interview.attempt.brief.catch_up:
        dialogue.warn(say("changes.stale_notice", id=interview.attempt.brief.topic.id))
    events = interview.proceed()
    while events:
        event = events.pop(0)
        require_saved(interview)
        dialogue.warn(*study.warnings)
        dialogue.tell(event, interview.attempt)
        if isinstance(event, Asked):
            events += interview.reply(dialogue.answer())
        elif isinstance(event, Faulted):
            if interview.examiner is study.offline:
                raise UserError(event.text)
            dialogue.warn(say("dialogue.going_offline"))
            events += interview.go_offline()
        elif isinstance(event, Evaluated) and review:
            before = _verdicts(interview)
            for report in dialogue.review(interview):
                dialogue.tell(Evaluated(report), interview.attempt)
            if _verdicts(interview) != before:  # all that is left to tell is the guide to the old ones
                events = interview.guide()
    if saved := interview.saved:
        dialogue.warn(*saved.warnings)
        if not saved.waiting:
            dialogue.saved(saved.file)


def _verdicts(interview: Interview) -> list[Verdict]:
    return [finding.judgement.verdict for finding in findings_of(interview.attempt)]


def _learn(study: Study) -> None:
    from coachkit.crashes import log_crash
    from learner.live import LiveLearner

    try:
        learner = LiveLearner(study.journal.transcript.path, study.repo.root, study.lang)
        learner.poll()
        summary = learner.finish()
        if summary.created or summary.updated:
            output.warn(*summary.lines())
    except UserError as error:
        output.warn(error.phrase)
    except Exception as error:  # the learner's failure never costs an interview
        output.warn(say("dialogue.learner_failed", log=log_crash(error)))
