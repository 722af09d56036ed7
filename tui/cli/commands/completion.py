"""`completion`: the script that teaches a shell the commands and options."""

import click
from click.shell_completion import get_completion_class


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion_command(ctx: click.Context, shell: str) -> None:
    """Print the script for tab completion. Put one of these lines in your shell's start-up file.

    \b
    Examples:
      eval "$(project-learner completion bash)"
      eval "$(project-learner completion zsh)"
      project-learner completion fish | source
    """
    writer = get_completion_class(shell)
    assert writer
    click.echo(writer(ctx.find_root().command, {}, "project-learner", "_PROJECT_LEARNER_COMPLETE").source())
