"""The `project-learner` command. Each subcommand's module is imported only when it is used."""

import importlib
import io
import os
import sys

import click

from coachkit.errors import UserError
from coachkit.phrases import say
from tui.cli import output

# command name: the module in this package that defines it
COMMANDS = {
    "app": "app",
    "interview": "interview",
    "topics": "topics",
    "curriculum": "topics",
    "progress": "progress",
    "next": "progress",
    "check": "progress",
    "plan": "plan",
    "mock": "mock",
    "claims": "claims",
    "sheet": "sheet",
    "changes": "changes",
    "catch-up": "changes",
    "calibrate": "calibrate",
    "transcript": "transcripts",
    "extract": "transcripts",
    "patterns": "patterns",
    "hooks": "hooks",
    "doctor": "doctor",
    "config": "config",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"tui.cli.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name.replace('-', '_')}_command")
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Anything that is not a subcommand belongs to the app: `project-learner PATH --lang zh`.
        if not ctx.resilient_parsing and (
            not args or args[0] not in {*COMMANDS, "-h", "--help", "--version"}
        ):
            args = ["app", *args]
        return super().parse_args(ctx, args)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="project-learner", prog_name="project-learner")
def cli() -> None:
    """Be interviewed about a codebase. With a PATH, or with nothing, the app opens.

    \b
    Examples:
      project-learner ~/code/shop
      project-learner interview --topic D1.2 --lang zh
      project-learner progress --json
    """


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # pipes on Windows default to a legacy code page
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        cli(prog_name="project-learner")
    except UserError as error:
        output.warn(error.phrase)
        sys.exit(1)
    except Exception as error:
        if os.environ.get("PROJECT_LEARNER_DEBUG"):
            raise
        from coachkit.crashes import log_crash

        output.warn(say("cli.crashed", error=type(error).__name__, log=log_crash(error)))
        sys.exit(1)
