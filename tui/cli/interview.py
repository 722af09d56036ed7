"""`interview`: one attempt in a plain terminal, or as JSON lines for a program."""

import contextlib
import sys
from collections.abc import Iterator

import click

from coach.interview.attempt import ANGLES, Angle
from coach.interview.events import Asked, Evaluated, Faulted
from coach.interview.machine import Interview
from coach.study import Study
from coachkit.errors import UserError
from coachkit.phrases import say
from tui.cli import output
from tui.cli.dialogue import Dialogue, JsonDialogue, PlainDialogue, require_saved
from tui.cli.options import Options, shared_options
from tui.lessons import with_lessons


@click.command("interview")
@shared_options
@click.option("--topic", metavar="ID", help="The sub-topic.  [default: the recommended one]")
@click.option("--angle", type=click.Choice(ANGLES, case_sensitive=False), help="The angle to prefer.")
@click.option("--seed", type=int, default=0, help="Another seed gives other questions.")
@click.option("--no-save", is_flag=True, help="Write nothing but the cache.")
@click.option("--review", is_flag=True, help="After the report, mark or appeal points.")
@click.option("--resume", is_flag=True, help="Take up a suspended attempt.")
@click.option("--jsonl", is_flag=True, help="Speak one JSON object a line.")
def interview_command(
    options: Options,
    topic: str | None,
    angle: Angle | None,
    seed: int,
    no_save: bool,
    review: bool,
    resume: bool,
    jsonl: bool,
) -> None:
    """Be interviewed on one sub-topic.

    \b
    Examples:
      project-learner interview
      project-learner interview --topic D2.1 --angle debug --review
      project-learner interview --jsonl --no-save
    """
    dialogue = JsonDialogue() if jsonl else PlainDialogue()
    with dialogue.reporting_errors():
        study = open_study(options, saving=not no_save)
        suspended = study.suspended()
        if resume:
            wanted = [
                attempt
                for attempt in suspended
                if not topic or attempt.brief.topic.id == study.curriculum.topic(topic).id
            ]
            if not wanted:
                raise UserError(say("dialogue.nothing_to_resume"))
            # An attempt on a résumé's claim belongs to no topic.
            topic = next((t.id for t in study.curriculum.topics if t.id == wanted[0].brief.topic.id), None)
        topic = study.curriculum.topic(topic).id if topic else study.next_topic_id()
        with examining(study, dialogue, topic, angle, seed):
            conduct(
                study,
                study.resume(wanted[0]) if resume else study.begin(topic, angle, seed),
                dialogue,
                review=review,
            )


def open_study(options: Options, *, saving: bool = True) -> Study:
    study = with_lessons(Study.open(options.repo, options.settings, saving=saving))
    output.speak(study.lang)
    return study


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
            for report in dialogue.review(interview):
                dialogue.tell(Evaluated(report), interview.attempt)
    if saved := interview.saved:
        dialogue.warn(*saved.warnings)
        if not saved.waiting:
            dialogue.saved(saved.file)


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
