"""How a command line finds its subcommand: shared options on either side, defaults, and typing slips."""

import difflib
from itertools import pairwise
from typing import Any

import click

from coachkit.phrases import Phrase, say
from tui.cli import output
from tui.cli.options import SharedOption, split_leading

_OTHER_NAMES = {"version": "--version", "status": "progress"}


class Group(click.Group):
    """`default` is the subcommand that runs when none is named."""

    def __init__(self, *args: Any, default: str | None = None, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.default = default

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        leading, rest = split_leading(args)
        word = rest[0] if rest else ""
        own_flags = [flag for param in self.get_params(ctx) for flag in param.opts]
        if word in self.list_commands(ctx):
            args = [word, *leading, *rest[1:]]
        elif word in own_flags or (ctx.resilient_parsing and not rest):
            args = rest
        elif word == "help":
            return self.parse_args(ctx, [*rest[1:], "--help"])
        elif word and not word.startswith("-") and not ctx.resilient_parsing:
            if "--lang=zh" in args or ("--lang", "zh") in pairwise(args):
                output.speak("zh")
            args = self.unknown_word(ctx, word, args)
        else:
            args = [self.default, *args] if self.default else rest
        return super().parse_args(ctx, args)

    def unknown_word(self, ctx: click.Context, word: str, args: list[str]) -> list[str]:
        """The arguments to go on with, when the first word names no subcommand."""
        listed = say("cli.no_such_command", word=word, group=ctx.command_path)
        output.warn(self.suggestion(ctx, word) or listed)
        ctx.exit(2)

    def suggestion(self, ctx: click.Context, word: str) -> Phrase | None:
        typed, names = word.lower(), self.list_commands(ctx)
        meant = {name: name for name in names} | ({} if ctx.parent else _OTHER_NAMES)
        close = [name for name in names if len(typed) > 2 and name.startswith(typed)]
        close += [meant[name] for name in difflib.get_close_matches(typed, meant, n=1, cutoff=0.7)]
        for name in names:
            if isinstance(group := self.get_command(ctx, name), click.Group) and typed in group.commands:
                close.append(f"{name} {typed}")
        return say("cli.did_you_mean", word=word, command=f"{ctx.command_path} {close[0]}") if close else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command:  # so that its help begins with its own options
            command.params.sort(key=lambda param: isinstance(param, SharedOption))
        return name, command, rest

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """With whole first sentences, which click would cut to fit one line."""
        for heading, names in self.sections(ctx).items():
            commands = {name: self.get_command(ctx, name) for name in names}
            with formatter.section(heading):
                formatter.write_dl([(n, c.get_short_help_str(200)) for n, c in commands.items() if c])

    def sections(self, ctx: click.Context) -> dict[str, list[str]]:
        return {"Commands": list(self.commands)}
