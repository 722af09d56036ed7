"""Words as ideas, so that "retries", `retry_count` and 重试 can be compared."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

import Stemmer

import references

_RUNS = re.compile(r"[\u4e00-\u9fff]+|\d+(?:\.\d+)?|[A-Z]{2,}s\b|[A-Z]+(?![a-z])|[A-Z]?[a-z]+", re.ASCII)
_LONGEST_ENTRY = 3  # segments that one Chinese glossary word may span


def words(text: str) -> list[str]:
    """Lower-case words in order, with identifiers split and Chinese segmented."""
    found: list[str] = []
    for run in _RUNS.findall(text):
        found += [run.lower()] if run.isascii() else _segments(run)
    return found


def terms(text: str) -> list[str]:
    """The content words in order, with synonyms in either language mapped to one term."""
    return [term(word) for word in words(text) if not is_stop_word(word)]


@cache
def word_list(name: str) -> frozenset[str]:
    """The words of one of our own lists in `references/`."""
    return frozenset((references.FOLDER / name).read_text(encoding="utf-8").split())


def term(word: str) -> str:
    root = stem(word)
    return _glossary().get(root, root)


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    # A stemmer must not be shared between threads, and making one costs next to nothing.
    return str(Stemmer.Stemmer("english", 0).stemWord(word)) if word.isascii() else word


def is_stop_word(word: str) -> bool:
    return word in word_list("stopwords.txt")


def _segments(run: str) -> Iterator[str]:
    import rjieba

    pieces: list[str] = rjieba.cut(run)
    start = 0
    while start < len(pieces):
        sizes = range(min(_LONGEST_ENTRY, len(pieces) - start), 0, -1)
        size = next((n for n in sizes if "".join(pieces[start : start + n]) in _glossary()), 0)
        yield from ["".join(pieces[start : start + size])] if size else _parts(pieces[start])
        start += size or 1


def _parts(word: str) -> list[str]:
    """Split a compound that the segmenter keeps whole, such as 配置文件, into words that we know."""
    known = _glossary()
    for cut in range(len(word) - 1, 0, -1) if len(word) > 2 and not is_stop_word(word) else ():
        head, tail = word[:cut], word[cut:]
        if (head in known and (len(head) > 1 or tail in known)) or (tail in known and len(tail) > 1):
            return [head, tail]
    return [word]


@cache
def _glossary() -> dict[str, str]:
    glossary: dict[str, str] = {}
    for line in (references.FOLDER / "glossary.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            entries = [stem(word) for word in line.replace("|", " ").split()]
            for entry in entries:
                glossary.setdefault(entry, entries[0])
    return glossary
