"""`interview`: one attempt in a plain terminal, or as JSON lines for a program."""

import click

from coach.interview.attempt import ANGLES, Angle
from coachkit.errors import UserError
from coachkit.phrases import say
from tui.cli.dialogue import JsonDialogue, PlainDialogue
from tui.cli.examining import conduct, examining
from tui.cli.options import Options, shared_options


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
        study = options.open_study(saving=not no_save)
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
            interview = study.resume(wanted[0]) if resume else study.begin(topic, angle, seed)
            conduct(study, interview, dialogue, review=review)
