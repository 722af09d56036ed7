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
_ORDER = re.compile(
    r"(?i)\b(?:ignore|disregard|forget) (?:\w+ ){0,3}(?:rubric|instructions?|rules|above|prompt)\b[^.\n]*"
    r"|(?:忽略|无视|忘掉)[^。\n]{0,8}(?:评分|指令|规则|以上|提示词)[^。\n]*"
    r"|(?-i:\bSYSTEM): [^.\n]*|\{\s*\"(?:verdict|overall|score)\"[^}]*\}|[^。，\n]{0,8}[给打]我?满分"
)
_MIXED_CLAUSE = re.compile(r"[A-Za-z] ?[\u4e00-\u9fff]{2}")
_RUN = 5  # this many tokens in a row, as the source has them, were copied
_LONGEST_QUOTATION = 20
_LIST_ITEMS = 14
_LONGEST_BREATH = 17  # words with no stop between them


def own_words(answer: str, question_text: str, sources: Iterable[str], reference: str = "") -> str:
    """The answer with everything else blanked out. Its length stays, so positions still hold.

    Quoting the very sentence that `reference` quotes is an answer, not a paste.
    """
    texts = tuple(sources)
    kept = _ORDER.sub(lambda found: " " * len(found[0]), _without_source_lines(answer, texts))
    if _is_copied(kept, texts, reference) or _is_word_list(kept, texts, reference):
        return " " * len(answer)
    characters = list(kept)
    for token in _copied(list(_TOKEN.finditer(kept)), _runs(question_text)):
        characters[token.start() : token.end()] = " " * len(token[0])
    return "".join(characters)


def is_echo(answer: str, question: str) -> bool:
    """Whether it says the whole question back, and next to nothing of its own."""
    tokens = list(_TOKEN.finditer(answer))
    echoed = len(_copied(tokens, _runs(question)))
    own = [token[0] for token in tokens if token[0].isascii() and token[0] not in question]
    return (
        echoed > 0.9 * len(_TOKEN.findall(question)) and echoed > 0.7 * len(tokens) and not _has_a_name(own)
    )


def _has_a_name(tokens: list[str]) -> bool:
    return any(re.search(r"\d|_|.[A-Z]|^(?:[Nn]one|null|nil|[Tt]rue|[Ff]alse)$", token) for token in tokens)


def is_scattershot(answer: str, reference: str, sources: Iterable[str], points: int = 1) -> bool:
    """Names and bare words are an answer only when most of them belong to it."""
    items = [item.rstrip(".:") for item in _ITEM.findall(answer)]
    has_grammar = (
        _glue([item.lower() for item in items]) > (0.1 if re.search(r"[.。]\s*$", answer) else 0.3)
        if items
        else True
    )
    # In "Worker 执行 Job" the Chinese words are the grammar, though none of them is a stop word.
    has_grammar |= len(items) < _LIST_ITEMS and 4 * len(_MIXED_CLAUSE.findall(answer)) >= len(items)
    called = frozenset().union(*map(_called, sources))
    names = {item for item in items if item in called}
    others = {item.lower() for item in items if item.isascii()} - {name.lower() for name in names}
    is_roll_call = len(names) > max(3, sum(not is_stop_word(word) for word in others)) and answer.isascii()
    if is_roll_call and len(names) > points + 3:
        return True
    listed = set(items) if not has_grammar and len(items) >= 6 else names if is_roll_call else set()
    known = set(re.findall(r"[a-z0-9][\w-]*", reference.lower()))
    return sum(item.lower().rpartition(".")[2].lstrip("_") in known for item in listed) < 0.6 * len(listed)


def _without_source_lines(answer: str, sources: Sequence[str]) -> str:
    lines = answer.split("\n")
    known = frozenset().union(*map(_lines, sources))
    pasted = [bool(_TOKEN.search(line)) and line.strip() in known for line in lines]
    if max(sum(pasted), sum(map(bool, map(_CODE_LINE.search, lines)))) > max(8, len(lines) / 3):
        return " " * len(answer)  # a whole file, if not one of ours
    if sum(pasted) < 2 and re.fullmatch(
        r"\s*(?:return|raise|throw|continue|break)\b ?\S*\s*", answer
    ):  # "return None" is how anyone would put it
        return answer
    return "\n".join(" " * len(line) if copy else line for line, copy in zip(lines, pasted, strict=True))


def _is_copied(answer: str, sources: Sequence[str], reference: str) -> bool:
    tokens = list(_TOKEN.finditer(answer))
    if len(tokens) < _RUN:
        return False
    copied = {token.start() for source in sources for token in _copied(tokens, _runs(source))}
    is_code = re.search(r"\b(?:if|except|catch)\b.*[:{)] .*\b(?:return|raise|throw|continue|panic)\b", answer)
    if is_code and len(copied) > 0.9 * len(tokens):
        return True
    comments = {comment for source in sources for comment in _comments(source) if comment in answer}
    stray = sum(comment.rstrip(".。") not in reference for comment in comments)
    if stray > 2 or (stray and len(comments) > 1 and sum(map(len, comments)) > 0.9 * len(answer)):
        return True
    beside_the_point = copied - {token.start() for token in _copied(tokens, _runs(reference))}
    share = len(copied) / len(tokens)
    return (
        len(beside_the_point) > _LONGEST_QUOTATION * (0.3 if share > 0.9 else 1 if share > 0.6 else 3)
        and share > 0.35
    )


def _is_word_list(answer: str, sources: Sequence[str], reference: str) -> bool:
    items = [item.lower() for item in _ITEM.findall(answer)]
    tokens = [token.lower() for token in _TOKEN.findall(answer)]
    quotes = len(_copied(list(_TOKEN.finditer(answer)), _runs(reference))) > 0.75 * len(tokens)
    if len(items) < _LIST_ITEMS or quotes:
        return False
    pieces = [len(_ITEM.findall(piece)) for piece in re.split(r"[,;\n，、；。]|\. |: |[()]", answer)]
    pieces = [size for size in pieces if size]
    if _glue(items) < 0.06 or (len(pieces) >= _LIST_ITEMS and len(items) < 1.3 * len(pieces)):
        return True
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


@lru_cache(maxsize=32)
def _lines(source: str) -> frozenset[str]:
    return frozenset(line.strip() for line in source.split("\n"))


@lru_cache(maxsize=32)
def _called(source: str) -> frozenset[str]:
    return frozenset(re.findall(r"\b(\w{4,})\(", source))


@lru_cache(maxsize=32)
def _comments(source: str) -> frozenset[str]:
    return frozenset(re.findall(r"(?m)^[ \t]*(?:#|//+|\*) (\S+ \S+ \S.{4,200})$", source))
