"""The options that the app and every subcommand share."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import click

from coachkit.models.presets import presets
from coachkit.settings import Settings, choose_language, load_settings
from tui.cli import output

_PATH = click.Path(path_type=Path, readable=False)
_PRESET_HELP = f"A known model service: {', '.join(presets())}."
_SHARED = (
    click.option("--repo", type=_PATH, default=".", help="The repository to study.  [default: here]"),
    click.option("--scope", metavar="FOLDER", help="Confine the curriculum to this subfolder."),
    click.option("--progress-file", type=_PATH, metavar="FILE", help="Keep the progress in this file."),
    click.option("--lang", type=click.Choice(["zh", "en"]), help="The language to speak."),
    click.option("--engine", type=click.Choice(["offline", "anthropic", "openai"]), help="The examiner."),
    click.option("--preset", type=click.Choice(list(presets())), metavar="NAME", help=_PRESET_HELP),
    click.option("--model", metavar="NAME", help="The model to use."),
    click.option("--base-url", metavar="URL", help="A compatible service; key in PROJECT_LEARNER_API_KEY."),
    click.option("--token-cap", type=click.IntRange(1), metavar="N", help="The most tokens to use."),
    click.option("--allow-remote", is_flag=True, default=None, help="Agree to send code to the model."),
)

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")


@dataclass(frozen=True)
class Options:
    repo: Path
    settings: Settings


def shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the shared options, and hand them to the command as its first argument."""

    @functools.wraps(command)
    def with_options(repo: Path, **given: Any) -> None:
        flags = {field.name: given.pop(field.name) for field in fields(Settings) if field.name in given}
        if flags["lang"]:  # so that a fault in the settings file is told in the language asked for
            output.speak(flags["lang"])
        settings = load_settings(**flags)
        output.speak(choose_language(settings))
        command(Options(repo.expanduser(), settings), **given)

    decorated: Callable[..., None] = with_options
    for option in reversed(_SHARED):
        decorated = option(decorated)
    return decorated
