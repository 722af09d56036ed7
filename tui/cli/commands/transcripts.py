"""`transcript` and `extract`: reading transcripts, and learning from them."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from coachkit.errors import UserError
from coachkit.folders import project_data_folder
from coachkit.phrases import say
from coachkit.redaction import redact
from coachkit.settings import choose_language
from learner.config import RepeatConfig, load_learning_config, load_repeat_config, project_path
from learner.extraction.candidate import Candidate
from learner.labels import type_label
from learner.mining import Miner
from learner.summary import Outcome, Summary
from learner.transcripts.reader import Reader
from tui.cli import output
from tui.cli.options import Options, json_option, shared_options

if TYPE_CHECKING:
    from coachkit.models.model import Model

_FILE = click.Path(path_type=Path, readable=False)


@click.command()
@click.argument("file", type=_FILE)
@shared_options
@json_option
def transcript_command(options: Options, file: Path, as_json: bool) -> None:
    """Show what is read from a transcript, with secrets masked.

    \b
    Examples:
      project-learner transcript .aider.chat.history.md
      project-learner transcript session.jsonl --json
    """
    reader = Reader(file.expanduser())
    entries = ({"line": e.line, "role": e.role, "text": redact(e.text)} for e in reader.entries())
    if as_json:  # written piece by piece, since a transcript may not fit in memory
        click.echo(f'{{"format": "{reader.format}", "entries": [', nl=False)
        for number, entry in enumerate(entries):
            click.echo(", " * bool(number) + json.dumps(entry, ensure_ascii=False), nl=False)
        click.echo(f'], "warnings": {json.dumps(reader.warnings, ensure_ascii=False, default=output.text)}}}')
        return
    output.show(say("patterns.format", format=reader.format))
    for entry in entries:
        output.show("{line:>6} {role:<9} {text}".format(**entry).replace("\n", "\n" + " " * 17))
    output.warn(*reader.warnings)


@click.command()
@click.argument("files", nargs=-1, type=_FILE, metavar="[FILE]...")
@click.option("--dry-run", is_flag=True, help="Show what would be saved, and save nothing.")
@click.option("--again", is_flag=True, help="Read from the start, even what was mined before.")
@click.option("--threshold", type=click.FloatRange(0, 1), help="The quality that a pattern needs.")
@click.option("--min-investigation-steps", type=click.IntRange(0, 1000), metavar="N", help="For errors.")
@click.option("--require-root-cause/--no-require-root-cause", default=None, help="For errors.")
@click.option("--max-patterns", type=click.IntRange(0, 1000), metavar="N", help="From one transcript.")
@click.option("--retry-threshold", type=click.IntRange(1, 1000), metavar="N", help="Complaints for a skill.")
@click.option("--max-conversations", type=click.IntRange(1, 1000), metavar="N", help="Within N messages.")
@click.option("--interactive/--no-interactive", default=None, help="Ask before saving each pattern.")
@shared_options
@json_option
def extract_command(
    options: Options,
    files: tuple[Path, ...],
    dry_run: bool,
    again: bool,
    max_patterns: int | None,
    retry_threshold: int | None,
    max_conversations: int | None,
    as_json: bool,
    **flags: object,
) -> None:
    """Learn patterns from transcripts: Claude Code, Codex, aider, timestamped text or interviews.

    With no FILE, the project's conversation file and its interviews are read.

    \b
    Examples:
      project-learner extract ~/.claude/projects/-home-me-shop/*.jsonl --repo ~/shop
      project-learner extract .aider.chat.history.md --dry-run
    """
    root = _project_root(options)
    config = load_learning_config(max_patterns_per_session=max_patterns, **flags)
    repeats = load_repeat_config(root, retry_threshold=retry_threshold, max_conversations=max_conversations)
    paths = [file.expanduser() for file in files] or _own_transcripts(root, repeats)
    asks = config.interactive and not dry_run
    if asks and not sys.stdin.isatty():
        raise UserError(say("patterns.cannot_ask"))
    summary = Summary(dry_run=dry_run)
    lang, rewrite = choose_language(options.settings), _rewriter(options, summary)
    miner = Miner(root, lang, config, repeats, again, rewrite, _approve if asks else None)

    failures = []
    for path in paths:
        try:
            miner.mine(path, summary)
        except UserError as error:  # one bad file must not cost the others
            failures.append(error)
    output.warn(*dict.fromkeys(summary.warnings))
    if len(failures) < len(paths):
        _report(summary, as_json, config.summary or dry_run)
    if failures:
        output.warn(*(failure.phrase for failure in failures[:-1]))
        raise failures[-1]


def _project_root(options: Options) -> Path:
    if not options.repo.is_dir():
        raise UserError(say("patterns.no_project", path=options.repo))
    return options.repo.resolve()


def _own_transcripts(root: Path, config: RepeatConfig) -> list[Path]:
    conversation = project_path(root, config.conversation_file)
    paths = [conversation] if conversation.exists() else []
    paths += sorted((project_data_folder(root) / "transcripts").glob("*.jsonl"))
    if not paths:
        raise UserError(say("patterns.no_transcripts", path=conversation))
    return paths


def _rewriter(options: Options, summary: Summary) -> Callable[[list[Candidate]], None] | None:
    """Consent is asked for when there is something to send, so that the user can see what."""
    if options.settings.engine == "offline":
        return None
    from learner.extraction import rewriting
    from tui.cli.engine import connect_model

    models: list[Model | None] = []

    def rewrite(candidates: list[Candidate]) -> None:
        if not (chosen := rewriting.worth_asking(candidates)):
            return
        if not models:
            prompt = rewriting.prompt_for(chosen[0])
            try:
                models.append(
                    connect_model(options, "transcripts", lambda m: m.preview(prompt, rewriting.Rewrite))
                )
            except UserError as error:
                if "flag" in (
                    options.settings.sources.get(name) for name in ("engine", "preset", "base_url")
                ):
                    raise
                output.warn(say("patterns.offline_instead", cause=error.phrase))
                models.append(None)
        if model := models[0]:
            rewriting.rewrite(model, summary.warnings, chosen)
            output.warn(model.meter.line())

    return rewrite


def _approve(candidate: Candidate) -> bool:
    view = candidate.view()
    item = say(
        "learner.summary_item", type=type_label(view.type), title=view.title, quality=candidate.quality
    )
    click.echo(redact(output.text(f"{output.text(item)}\n{view.cause}\n{view.fix}")), err=True)
    return click.confirm(output.text(say("patterns.keep_it")), default=True, err=True)


def _report(summary: Summary, as_json: bool, wanted: bool) -> None:
    def described(outcomes: list[Outcome]) -> list[dict[str, object]]:
        return [{name: value for name, value in vars(o).items() if value is not None} for o in outcomes]

    if as_json:
        parts = {name: described(getattr(summary, name)) for name in ("created", "updated", "skipped")}
        output.show_json(
            parts | {"skills": summary.skills, "warnings": list(dict.fromkeys(summary.warnings))}
        )
    elif wanted:
        for line in summary.lines():
            output.show(line)
