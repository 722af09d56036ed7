"""A small curriculum, a progress file that goes with it, and attempts to save into it."""

import difflib
from datetime import date, datetime, time

from markdown_it import MarkdownIt

from coach.curriculum.model import Curriculum, Domain, Topic
from coach.progress.book import ProgressBook
from coach.progress.model import AttemptDetail, FinishedAttempt
from coachkit.phrases import Phrase

TODAY = date(2026, 5, 20)
TITLES = {"D1": "计价", "D1.1": "运费", "D1.2": "折扣", "D2": "派送", "D2.1": "路线", "D2.2": "签收"}

HISTORY_HEAD = """\
| # | Date | 知识点 ID | 知识点 | 问题 | 评分 | 追问轮数 | 薄弱点 |
|---|---|---|---|---|---|---|---|
"""
ROWS = [
    "| 1 | 2026-05-04 | D1.1 | 运费 | 超重怎么算 | 4.5 | 3 | 进位 |\n",
    "| 2 | 2026-05-13 | D2.1 | 路线 | 封路时怎么办 | 3 | 4 | 回退 |\n",
    "| 3 | 2026-05-15 | D1.1 | 运费 | 体积重从哪来 | 9 | 1 | - |\n",
]
SUMMARIES = """\
# 📚 Project Learning Progress

> Last updated: 2026-05-15
> 总进度: 1/4 知识点已掌握

## Domain Summary

| 知识域 | 子知识点 | 已掌握 | 已学习 | 平均分 | 状态 |
|---|---|---|---|---|---|
| D1 计价 | 2 | 1/2 | 1/2 | 9 | 🔶 学习中 |
| D2 派送 | 2 | 0/2 | 1/2 | 3 | 🔴 薄弱 |

## Sub-topic Progress

### D1 计价

| ID | 知识点 | 已学 | 最高分 | 最近分 | 状态 |
|---|---|---|---|---|---|
| D1.1 | 运费 | 2 | 9 | 9 | ✅ 掌握 |
| D1.2 | 折扣 | 0 | - | - | ⬜ 未学习 |

### D2 派送

| ID | 知识点 | 已学 | 最高分 | 最近分 | 状态 |
|---|---|---|---|---|---|
| D2.1 | 路线 | 1 | 3 | 3 | 🔴 薄弱 |
| D2.2 | 签收 | 0 | - | - | ⬜ 未学习 |

## Detailed History

"""
USUAL = SUMMARIES + HISTORY_HEAD + "".join(ROWS)
SCORES = {"D1.1": (2, 9, 9), "D2.1": (1, 3, 3)}  # attempts, best, last


def curriculum_of(domains, size, weight=lambda topic: 1.0):
    def title(identifier):
        return Phrase(f"Title of {identifier}", TITLES.get(identifier, identifier))

    def topics(domain):
        ids = [f"{domain}.{number}" for number in range(1, size + 1)]
        return tuple(Topic(topic, title(topic), (), weight(topic)) for topic in ids)

    ids = [f"D{number}" for number in range(1, domains + 1)]
    return Curriculum(tuple(Domain(domain, title(domain), topics(domain)) for domain in ids))


CURRICULUM = curriculum_of(2, 2)


def attempt(topic="D1.2", score=7.5, *, id="first", day=TODAY, question="Why?", gaps="", **detail):
    when = datetime.combine(day, time(9))
    scores = {"accuracy": 8, "depth": 7, "code": 8, "design": 7}
    its_detail = AttemptDetail(id, when, topic, "why", score, scores, "offline", **detail)
    return FinishedAttempt(its_detail, Phrase.same(question), 2, Phrase.same(gaps))


def book_with(folder, content=USUAL):
    file = folder / "LEARNING_PROGRESS.md"
    if content is not None:
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return ProgressBook(file, folder)


def history_file(*rows):
    """Rows of (date, topic, score)."""
    lines = (
        f"| {n} | {day} | {topic} | - | q{n} | {score} | 1 | - |\n"
        for n, (day, topic, score) in enumerate(rows, 1)
    )
    return HISTORY_HEAD + "".join(lines)


def scores(progress):
    return {topic.id: (topic.attempts, topic.best, topic.last) for topic in progress.topics if topic.attempts}


def text_of(book):
    return book.file.read_bytes().decode()


def changed_lines(old, new):
    lines = difflib.ndiff(old.splitlines(), new.splitlines())
    return [line for line in lines if line[0] in "+-"]


def rendered_rows(text):
    """Every table row as a strict Markdown renderer shows it."""
    rows = []
    for token in MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text):
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline" and token.level > 3:
            shown = (
                part.content if part.type in ("text", "code_inline") else f"<{part.type}>"
                for part in token.children
            )
            rows[-1].append("".join(shown))
    return rows
