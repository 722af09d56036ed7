"""Taking out of an answer what is not the learner's own: pasted code, word lists and the echoed question."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from coachkit.words import is_stop_word

_TOKEN = re.compile(r"[A-Za-z0-9_]+|[\u4e00-\u9fff]")
_ITEM = re.compile(r"[A-Za-z0-9_][\w./:'-]*|[\u4e00-\u9fff]+", re.ASCII)
_CODE_LINE = re.compile(
    r"[{};:]\s*$|^\s*(?:def|return|raise|throw|import|from|func|fn|const|let|var)\b.*[(=.\[]|^\s*[\w.]+ :?= "
)
_RUN = 5  # this many tokens in a row, as the source has them, were copied
_LONGEST_QUOTATION = 90
_LIST_ITEMS = 14
_LONGEST_BREATH = 24


def own_words(answer: str, question_text: str, sources: Iterable[str]) -> str:
    """The answer with everything else blanked out. Its length stays, so positions still hold."""
    texts = tuple(sources)
    kept = _without_source_lines(answer, texts)
    if _is_copied(kept, texts) or _is_word_list(kept, texts):
        return " " * len(answer)
    characters = list(kept)
    for token in _copied(list(_TOKEN.finditer(kept)), _runs(question_text)):
        characters[token.start() : token.end()] = " " * len(token[0])
    return "".join(characters)


def is_scattershot(answer: str, reference: str) -> bool:
    """A few bare words are an answer only when most of them belong to it."""
    items = [item.lower() for item in _ITEM.findall(answer)]
    if len(items) < 5 or _glue(items) > 0.15:
        return False
    known = reference.lower()
    return sum(item.rstrip(".:")[:6] in known for item in items) < len(items) / 2


def _without_source_lines(answer: str, sources: Sequence[str]) -> str:
    lines = answer.split("\n")
    known = {line.strip() for source in sources for line in source.split("\n")} if len(lines) > 1 else set()
    pasted = [bool(_TOKEN.search(line)) and line.strip() in known for line in lines]
    if sum(map(bool, map(_CODE_LINE.search, lines))) > max(8, len(lines) / 3):
        return " " * len(answer)  # a whole file, if not one of ours
    if sum(pasted) < 2:  # one well-chosen line is an answer
        return answer
    return "\n".join(" " * len(line) if copy else line for line, copy in zip(lines, pasted, strict=True))


def _is_copied(answer: str, sources: Sequence[str]) -> bool:
    tokens = list(_TOKEN.finditer(answer))
    if len(tokens) < _RUN:
        return False
    copied = len({token.start() for source in sources for token in _copied(tokens, _runs(source))})
    is_code = re.search(r"\b(?:if|except|catch)\b.*[:{)] .*\b(?:return|raise|throw|continue|panic)\b", answer)
    if is_code and copied > 0.9 * len(tokens):
        return True
    return copied > _LONGEST_QUOTATION and copied > 0.6 * len(tokens)


def _is_word_list(answer: str, sources: Sequence[str]) -> bool:
    items = [item.lower() for item in _ITEM.findall(answer)]
    if len(items) < _LIST_ITEMS:
        return False
    pieces = [len(_ITEM.findall(piece)) for piece in re.split(r"[,;\n，、；。]|\. |: |[()]", answer)]
    pieces = [size for size in pieces if size]
    if _glue(items) < 0.06 or (
        len(pieces) >= _LIST_ITEMS and len(items) < 1.3 * len(pieces) and _glue(items) < 0.3
    ):
        return True
    tokens = [token.lower() for token in _TOKEN.findall(answer)]
    known = {token.lower() for source in sources for token in _TOKEN.findall(source)}
    known |= {part for token in known for part in token.split("_")}
    return max(pieces) > _LONGEST_BREATH and sum(token in known for token in tokens) > 0.95 * len(tokens)


def _glue(items: list[str]) -> float:
    """The share of items that hold a sentence together."""

    def is_glue(item: str) -> bool:
        return is_stop_word(item) if item.isascii() else len(item) > 4 or any(map(is_stop_word, item))

    return sum(map(is_glue, items)) / len(items)


def _copied(tokens: list[re.Match[str]], runs: frozenset[int]) -> list[re.Match[str]]:
    words = [token[0].lower() for token in tokens]
    starts = (i for i in range(len(words) - _RUN + 1) if hash(tuple(words[i : i + _RUN])) in runs)
    return [tokens[index] for index in sorted({i + step for i in starts for step in range(_RUN)})]


@lru_cache(maxsize=32)
def _runs(text: str) -> frozenset[int]:
    words = _TOKEN.findall(text.lower())
    return frozenset(map(hash, zip(*(words[step:] for step in range(_RUN)), strict=False)))
