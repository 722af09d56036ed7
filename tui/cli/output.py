"""How commands speak: results on stdout, everything else on stderr, and never an escape sequence."""

import json
import sys
from collections.abc import Iterable, Sequence

import click

from coachkit.phrases import Lang, Phrase
from coachkit.settings import Settings, choose_language
from coachkit.text import one_line, printable

_lang: Lang | None = None


def speak(lang: Lang) -> None:
    """Set the language for the rest of this command."""
    global _lang
    _lang = lang


def text(value: object) -> str:
    lang = _lang or choose_language(Settings())
    return printable(value[lang] if isinstance(value, Phrase) else str(value))


def show(value: object = "") -> None:
    click.echo(text(value))


def warn(*messages: Phrase) -> None:
    for message in messages:
        click.echo(one_line(text(message)), err=True)


def show_json(document: object) -> None:
    """One document on one line. Phrases, paths and dates become strings."""
    click.echo(json.dumps(document, ensure_ascii=False, default=text))


def show_table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    """Aligned columns on a terminal; tab-separated lines in a pipe."""
    cells = [["-" if cell is None else one_line(text(cell)) for cell in row] for row in (headings, *rows)]
    if not sys.stdout.isatty():
        click.echo("\n".join("\t".join(row) for row in cells))
        return
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    # A column with nothing in it would only squeeze the titles.
    columns = [column for column in zip(*cells, strict=True) if set(column[1:]) - {"", "-"} or not column[1:]]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0), pad_edge=False)
    for heading, *_ in columns:
        table.add_column(Text(heading), overflow="fold")
    for row in list(zip(*columns, strict=True))[1:]:
        table.add_row(*map(Text, row))
    Console().print(table)
