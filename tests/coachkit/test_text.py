import pytest

from coachkit.text import one_line


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        (40, "it raises `ParcelTooHeavyError` at once"),
        (36, "it raises `ParcelTooHeavyError` at…"),
        (26, "it raises `ParcelTooHeav…`"),
        (13, "it raises…"),
    ],
)
def test_shortening_leaves_no_code_span_open(limit, expected):
    assert one_line("it raises\n`ParcelTooHeavyError` at once", limit) == expected
