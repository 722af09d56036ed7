from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach.progress.markdown import cells
from coachkit.text import one_line
from tests.coach.progress.support import TODAY, rendered_rows

AWKWARD = st.text(st.sampled_from([*"ab 汉|\\`*_[]()<>&#;!~$:\n\x1b", "é"]), max_size=30)


@pytest.mark.parametrize(
    ("cell", "score"),
    [
        *[(cell, 7.5) for cell in ("7.5", "7.5/10", "**7.5**", "7,5", "７．５", "7.5 分", "🔶 7.5", "`7.5`")],
        *[
            (cell, 7.5)
            for cell in ("7.5（深度6）", "5 → 7.5", "~~5~~ 7.5", "深度6，综合7.5", "7.5 out of 10")
        ],
        ("10", 10),
        ("0", 0),
        *[
            (cell, None)
            for cell in ("92", "10.5", "8/100", "4/5", "9%", "-3", "7-8", "深度6", "good", "-", "")
        ],
    ],
)
def test_scores(cell, score):
    assert cells.read_score(cell) == score


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-03-17", "2026/3/17", "2026.3.17", "2026年3月17日", "20260317", "2026-03-17T09:30:00+08:00"),
        *(
            "17/03/2026",
            "3/17/26",
            "17.03.2026",
            "March 17, 2026",
            "17 Mar 2026",
            "3月17日",
            "**2026-03-17**",
        ),
    ],
)
def test_dates(cell):
    assert cells.read_dates(cell, TODAY) == [date(2026, 3, 17)]


def test_dates_that_are_unclear_or_impossible():
    assert cells.read_dates("03/04/2026", TODAY) == [date(2026, 4, 3), date(2026, 3, 4)]
    assert cells.read_dates("2026-02-30", TODAY) == []
    assert cells.read_dates("12月1日", TODAY) == [date(2025, 12, 1)]


@pytest.mark.parametrize(
    ("cell", "ids"),
    [
        ("**d1.10**", ("D1.10",)),
        ("D1.2 Python 3.11 and v2.0", ("D1.2",)),
        ("D1.2、D2.1", ("D1.2", "D2.1")),
        ("D1.1-D1.3", ("D1.1", "D1.2", "D1.3")),
        ("D1-D9", ()),
        ("Moving to HTTP 2.0", ()),
    ],
)
def test_topic_ids(cell, ids):
    assert cells.read_topic_ids(cell) == ids


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(AWKWARD)
def test_any_text_stays_one_cell_without_markup_and_reads_back(text):
    cell = cells.escape(text)
    assert cells.unescape(cell) == one_line(text)
    [_, row] = rendered_rows(f"| a | b |\n|---|---|\n| {cell} | end |")
    assert row[1] == "end"
    assert row[0].replace("`", "").replace(" ", "") == one_line(text).replace("`", "").replace(" ", "")
