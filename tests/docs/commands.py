"""The commands that the program has, and those that a text shows."""

import re
import shlex
from itertools import takewhile

import click

from tui.cli.main import cli

_SHOWN = re.compile(r"(?:^|[$|(] ?)\s*(?:\.venv[/\\]\w+[/\\])?project-learner(?= |$)(.*)")


def every_command(command=cli, words=()):
    yield words, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from every_command(command.get_command(context, name), (*words, name))


def shown_in(text):
    """The arguments of each line that runs the program, up to a pipe or a redirection."""
    for line in text.splitlines():
        if found := _SHOWN.search(line):
            words = shlex.split(found[1].removesuffix(')"').replace("\\", "/"), comments=True)
            yield list(takewhile(lambda word: word not in ("|", ">", "<", "&&"), words))


def parse(args):
    """The subcommand that these arguments reach, and its values. Wrong usage raises, and nothing is run."""
    context = cli.make_context("project-learner", list(args))
    while isinstance(context.command, click.Group):
        name, command, rest = context.command.resolve_command(
            context, [*context._protected_args, *context.args]
        )
        context = command.make_context(name, rest, parent=context)
    return context.command_path.removeprefix("project-learner "), context.params
