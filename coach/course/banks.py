"""Question banks: Markdown tables of questions and answers, the project's own or the user's."""

import contextlib
import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from coach.codebase.citation import Citation
from coach.codebase.listing import list_files
from coach.codebase.repository import Repository
from coach.course.format import MAX_BYTES, Rejection
from coach.progress.markdown.cells import plain, unescape
from coach.questions.evidence import digest
from coach.questions.gate import LONGEST_TEXT
from coach.questions.question import Point, Question
from coachkit.errors import UserError
from coachkit.files import read_text, write_atomic
from coachkit.phrases import Lang, Phrase, say
from coachkit.tables import Table, read_layout
from coachkit.text import has_chinese, one_line

OWN_TABLE = "table:"  # how the author of a question from the user's own table begins
MOST_ROWS = 2000  # in one bank
_MOST_BANKS = 20
_MOST_DOCUMENTS = 2000  # that are searched for one
# These read the names of files, sections and columns. A FAQ has the same columns, and is no bank.
_NAMED_AS_FAQ = re.compile(r"(?i)faq|frequently|troubleshoot|template|常见|模板")
_QUESTION_COLUMN = re.compile(
    r"(?i)^(?:\w+ )?(?:q|questions?|prompt|front|问)$|(?:题目|问题|試題|題目|問題|试题|题干|提问|面试题)$"
)
_ANSWER_COLUMN = re.compile(r"(?i)^(?:a|back|key points|答)$|answer|答案|回答|解答")


@dataclass(frozen=True)
class BankRow:
    text: str
    answer: str
    line: Citation
    written: str  # its line, as it stands in the file
    context: str  # its section's heading, and its other cells
    is_own: bool = False  # from a table that the user added
    topic: str = ""  # if the user named one

    @property
    def key(self) -> str:
        """A key that changes with the answer, so that a mended row is checked anew."""
        return digest(self.text, self.answer)

    @property
    def lang(self) -> Lang:
        return "zh" if has_chinese(self.text) else "en"

    def unchecked(self) -> Question:
        """An opening that says where it comes from, to the learner and to whoever marks it."""
        # With no hint of its own, a point's hint is its first line, which here holds the answer.
        hint = say("course.row_hint", context=one_line(self.context, 120) or self.line.path)
        answer = say("course.row_answer", answer=self.answer)
        point = Point(answer, self.line, hint=hint, code=self.written, outside=True)
        text = say("course.row_question", text=self.text)
        return replace(self.checked(point), text=text, subject=one_line(self.text.replace("`", ""), 40))

    def checked(self, point: Point) -> Question:
        author = (OWN_TABLE if self.is_own else "bank:") + self.line.path
        return Question("main", Phrase.same(self.text), (point,), angle="what", author=author, key=self.key)


def rows_in(text: str, path: str, *, is_own: bool) -> tuple[list[BankRow], list[Rejection]]:
    """The rows of every table that has a column of questions and one of answers."""
    rows, rejections = [], []
    for table in read_layout(text, lambda cells: _columns(cells) is not None).tables:
        columns = _columns(table.header.cells) or (_columns_by_shape(table) if is_own else None)
        for row in table.rows if columns and (is_own or not _NAMED_AS_FAQ.search(table.heading)) else ():
            cells = [*map(unescape, row.cells), *[""] * table.width]
            question, answer = (cells[column] for column in columns or ())
            if not any(map(str.isalpha, question + answer)):
                continue  # an empty row, or a rule
            if any(cells[table.width :]):
                rejections.append(Rejection(question, say("course.row_too_wide", line=row.start + 1)))
            elif not all(0 < len(cell) < LONGEST_TEXT - 200 for cell in (question, answer)):
                rejections.append(Rejection(question, say("course.row_lacks", line=row.start + 1)))
            else:
                context = " ".join([table.heading, *(c for c in cells if c not in (question, answer))])
                line = Citation(path, row.start + 1, row.end)
                rows.append(BankRow(question, answer, line, row.text, context, is_own))
    if len(rows) > MOST_ROWS:
        raise UserError(say("course.too_many", name=path, limit=MOST_ROWS))
    return rows, rejections


def project_rows(repo: Repository) -> list[BankRow]:
    rows = []
    for path, text in islice(_likely_banks(repo), _MOST_BANKS):
        try:
            rows += rows_in(text, path, is_own=False)[0]
        except UserError as error:
            repo.warn(error.phrase)
    return rows


def own_rows(repo: Repository, folder: Path) -> list[BankRow]:
    """The rows of the tables that the user added, the oldest table first."""
    rows: list[BankRow] = []
    for file in _copies(folder):
        try:
            found, _ = rows_in(read_text(file, 2 * MAX_BYTES).text, f"{folder.name}/{file.name}", is_own=True)
        except UserError as error:
            repo.warn(error.phrase)
            continue
        rows += (replace(row, topic="" if file.parent == folder else file.parent.name) for row in found)
    return rows


def keep_copy(folder: Path, text: str, name: str, topic: str) -> None:
    """Keep the user's table under the next number, so that its rows replace earlier wordings."""
    numbers = (file.name.partition("-")[0] for file in _copies(folder))
    number = max((int(number) for number in numbers if number.isdecimal()), default=0) + 1
    stem = "".join(c if c.isalnum() else "_" for c in Path(name).stem)[:60]
    write_atomic(folder / topic / f"{number:03}-{stem}.md", text.encode(errors="replace"), private=True)


def _copies(folder: Path) -> list[Path]:
    return sorted(folder.glob("**/*.md"), key=lambda file: file.name)


def _likely_banks(repo: Repository) -> Iterator[tuple[str, str]]:
    """The documents and skills that have a cell such as "Answer", and are no FAQ."""
    # Skills are not among the studied files, and the listing says which of them git does not ignore.
    skills = [file for file in repo.root.glob(".*/skills/*/**/*.md") if file.resolve() == file]
    listed = functools.cache(lambda: list_files(repo.root, repo.git, lambda submodule: False).paths)
    documents = [path for path in repo.paths("doc") if path.lower().endswith((".md", ".markdown"))]
    paths = [*sorted(file.relative_to(repo.root).as_posix() for file in skills), *documents]
    for path in [path for path in dict.fromkeys(paths) if path == one_line(path)][:_MOST_DOCUMENTS]:
        with contextlib.suppress(UserError):
            text = read_text(repo.root / path, MAX_BYTES).text
            title = text.strip().partition("\n")[0]
            cells = (cell.strip(" *") for cell in text.split("|") if len(cell) < 60)
            if _NAMED_AS_FAQ.search(f"{path} {title}") or not any(map(_ANSWER_COLUMN.search, cells)):
                continue
            if path in repo.files or path in listed():
                yield path, text


def _columns(header: list[str]) -> tuple[int, int] | None:
    """The columns of the question and the answer. A table with two of answers is an interview's record."""
    names = [plain(cell) for cell in header]
    questions = [at for at, name in enumerate(names) if _QUESTION_COLUMN.search(name)]
    answers = [at for at, name in enumerate(names) if _ANSWER_COLUMN.search(name) and at not in questions]
    if len(answers) > 1:
        answers = [at for at in answers if names[at].casefold() != "key points"]
    return (questions[0], answers[0]) if questions and len(answers) == 1 else None


def _columns_by_shape(table: Table) -> tuple[int, int] | None:
    """Under headings that we do not know: the column with question marks, and the longest one after it."""
    columns = [[row.cell(at) for row in table.rows] for at in range(table.width)]
    asking = (at for at, cells in enumerate(columns[:-1]) if any("?" in c or "？" in c for c in cells))
    if (first := next(asking, None)) is None:
        return None
    return first, max(range(first + 1, table.width), key=lambda at: len("".join(columns[at])))
