"""Comments inside a function that tell something, whether or not they say "because"."""

import re
from collections.abc import Iterator

from coach.codebase.facts.model import Remark
from coach.codebase.facts.reasons import sentences
from coachkit.text import has_chinese

_LINK = re.compile(
    r"(?i)[(<]?(?:@?see(?: also)?:? |refs?:? |source:? )?https?://\S+|@note\b:?|^(?:note|nb)[:.]"
)
_NOT_A_STATEMENT = re.compile(
    r"(?i)\b(?:todo|fixme|xxx|hack|noqa|eslint|pylint|nolint|istanbul|copyright|unwrap|clippy|nosec|fix\w*r|I)\b"
    r"|safety:|type: ignore|taken from|should never"
    r"|@\w|[{};]\s*$|[{}]|=>| = |\?|[-=─━*#]{4}|\.\.\."
)
_SHORTEST, _LONGEST = 40, 320  # characters; Chinese says as much in a third


def remarks_in(comment: str, start: int, end: int, code: str) -> Iterator[Remark]:
    text = _LINK.sub("", comment).strip()
    length = len(text) * (3 if has_chinese(text) else 1)
    if _SHORTEST <= length <= _LONGEST and not _NOT_A_STATEMENT.search(text):
        yield Remark(sentences(text), start, end, code)
