"""Progress as pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from textual.content import Content

from coach.interview.scoring import DIMENSIONS
from coach.progress.model import HistoryRow, Progress, Status
from coachkit.phrases import say
from tui.styled import Styled, Text, content, fitted, joined, muted, styled
from tui.widgets.marks import colour_of, meter, score_mark, self_assessed_legend, status_mark, status_symbol
from tui.widgets.text import Drawing, wrapped

_STATUSES: tuple[Status, ...] = ("mastered", "learning", "weak", "new")
_BLOCKS = " ▁▂▃▄▅▆▇█"
_MOST_DOTS = 10


@dataclass(frozen=True)
class Bar:
    label: Text
    share: float
    colour: str
    value: Text


class Bars(Drawing):
    """Labelled bars, one a line."""

    def __init__(self, bars: Sequence[Bar] = (), empty: Text = "") -> None:
        super().__init__()
        self._bars, self._empty = bars, empty

    def show(self, bars: Sequence[Bar]) -> None:
        self._bars = bars
        self.refresh(layout=True)

    def draw(self, width: int) -> list[Content]:
        if not self._bars:
            return wrapped(muted(self._empty)[self.lang], width)
        labels = [content(bar.label, self.lang) for bar in self._bars]
        left = max(label.cell_length for label in labels)
        right = max(content(bar.value, self.lang).cell_length for bar in self._bars)
        length = max(4, min(40, width - left - right - 4))
        return [
            fitted(label, left)
            + styled("  ", meter(bar.share, length, bar.colour), "  ", bar.value)[self.lang]
            for label, bar in zip(labels, self._bars, strict=True)
        ]


def dimension_bars(history: Sequence[HistoryRow]) -> list[Bar]:
    """Each dimension's mean over every topic's latest attempt."""
    rows = {row.topic: row for row in history if row.detail}.values()
    latest = [row.detail.scores for row in rows if row.detail]
    self_assessed = any(row.self_assessed for row in rows)
    bars = []
    for dimension in DIMENSIONS:
        if values := [scores[dimension] for scores in latest if dimension in scores]:
            mean = sum(values) / len(values)
            bars.append(
                Bar(say(f"report.{dimension}"), mean / 10, colour_of(mean), score_mark(mean, self_assessed))
            )
    return bars


class MasteryChart(Drawing):
    """A line for each domain, and a mark for each of its topics."""

    _progress: Progress | None = None

    def show(self, progress: Progress) -> None:
        self._progress = progress
        self.refresh(layout=True)

    def draw(self, width: int) -> list[Content]:
        domains = self._progress.domains if self._progress else ()
        if not domains:
            return []
        marks = [_marks([topic.status for topic in domain.topics])[self.lang] for domain in domains]
        counts = [f"{d.mastered}/{len(d.topics)}{'*' * d.self_assessed}" for d in domains]
        ids = max(len(domain.id) for domain in domains)
        marks_width, count_width = max(mark.cell_length for mark in marks), max(map(len, counts))
        titles = [styled(muted(domain.id.ljust(ids)), " ", domain.title)[self.lang] for domain in domains]
        title_width = min(max(title.cell_length for title in titles), width - marks_width - count_width - 4)
        lines = [
            fitted(title, title_width) + "  " + fitted(mark, marks_width) + "  " + count
            for title, mark, count in zip(titles, marks, counts, strict=True)
        ]
        legend = joined("  ", map(status_mark, _STATUSES))[self.lang]
        star = self_assessed_legend(any(domain.self_assessed for domain in domains))
        return [*lines, *wrapped(legend, width), *(wrapped(star[self.lang], width) if star else [])]


def _marks(statuses: list[Status]) -> Styled:
    if len(statuses) <= _MOST_DOTS:
        return joined(" ", map(status_symbol, statuses))
    runs = groupby(sorted(statuses, key=_STATUSES.index))
    return joined(" ", (styled(status_symbol(status), f" {len(list(run))}") for status, run in runs))


class ScoreChart(Drawing):
    """The latest scores that fit, as columns."""

    HEIGHT = 5
    _rows: Sequence[HistoryRow] = ()

    def show(self, history: Sequence[HistoryRow]) -> None:
        self._rows = [row for row in history if row.score is not None]
        self.refresh(layout=True)

    def draw(self, width: int) -> list[Content]:
        if not self._rows:
            return wrapped(muted(say("app.no_scores"))[self.lang], width)
        room = max(width - 4, 1)
        step = max(1, min(3, room // len(self._rows)))
        rows = self._rows[-(room // step) :]
        lines = []
        for level in range(self.HEIGHT, 0, -1):
            columns = [self._column(row.score or 0, level, step) for row in rows]
            lines.append(styled(muted(f"{level * 10 // self.HEIGHT:>2} ┤"), *columns)[self.lang])
        dates = dict.fromkeys(str(row.date) for row in (rows[0], rows[-1]) if row.date)
        return [*lines, muted("    ", " → ".join(dates))[self.lang]]

    def _column(self, score: float, level: int, step: int) -> Styled:
        eighths = round(8 * (score * self.HEIGHT / 10 - (level - 1)))
        block = _BLOCKS[max(0, min(8, eighths))]
        return styled((block * max(step - 1, 1)).ljust(step), style=colour_of(score))
