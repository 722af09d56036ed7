import subprocess

import pytest

from coach.progress.book import ProgressBook
from coach.progress.details import details_path
from coach.progress.location import find_progress_file
from coach.progress.markdown.source import RefusedFile
from coach.progress.repair import find_faults, repair
from coachkit.errors import UserError
from coachkit.settings import Settings
from tests.coach.progress.support import (
    CURRICULUM,
    ROWS,
    SCORES,
    TODAY,
    USUAL,
    attempt,
    book_with,
    rendered_rows,
    scores,
    text_of,
)
from tests.support import commit_all, git

CONFLICT = USUAL.replace(ROWS[2], f"<<<<<<< HEAD\n{ROWS[2]}=======\n>>>>>>> other\n")


def behind_the_desk(tmp_path):
    """A book whose checkout lacks another machine's attempt, and the commit that has it."""
    book = book_with(tmp_path)
    start = commit_all(tmp_path)
    book.record(attempt("D1.2", 8, id="desk"), CURRICULUM, "zh")
    desk = commit_all(tmp_path)
    git(tmp_path, "checkout", "-q", start)
    return book, desk


@pytest.mark.parametrize("style", ["merge", "diff3"])
def test_a_real_merge_keeps_the_attempts_of_both_machines(tmp_path, style):
    book, desk = behind_the_desk(tmp_path)
    book.record(attempt("D1.2", 5, id="laptop", day=TODAY.replace(day=19)), CURRICULUM, "zh")
    book.record(attempt("D1.1", 6, id="train", day=TODAY.replace(day=19)), CURRICULUM, "zh")
    commit_all(tmp_path)
    with pytest.raises(subprocess.CalledProcessError):
        git(tmp_path, "-c", f"merge.conflictStyle={style}", "merge", desk)
    conflicted = book.file.read_bytes()

    assert repair(book, CURRICULUM, TODAY, "zh").backup.read_bytes() == conflicted
    progress = book.read(CURRICULUM, TODAY)
    assert scores(progress) == {"D1.1": (3, 9, 6), "D1.2": (2, 8, 8), "D2.1": (1, 3, 3)}
    assert [row.detail.id for row in progress.history[3:]] == ["laptop", "train", "desk"]
    first_cells = [row[0] for row in rendered_rows(text_of(book))]
    assert first_cells == [
        "知识域",
        "D1 计价",
        "D2 派送",
        "ID",
        "D1.1",
        "D1.2",
        "ID",
        "D2.1",
        "D2.2",
        *"#123456",
    ]
    assert (text_of(book).count("总进度"), text_of(book).count("Last updated: 2026-05-20")) == (1, 1)
    assert "<<<<<<<" not in "".join(path.read_text(encoding="utf-8") for path in tmp_path.glob("LEARN*"))
    assert find_faults(book, CURRICULUM, TODAY) == []


@pytest.mark.parametrize("score", [3, 6])
def test_a_row_that_git_merged_is_not_counted_twice(tmp_path, score):
    book, desk = behind_the_desk(tmp_path)
    book.record(attempt("D2.1", score, id="laptop"), CURRICULUM, "zh")
    commit_all(tmp_path)
    with pytest.raises(subprocess.CalledProcessError):
        git(tmp_path, "merge", desk)
    repair(book, CURRICULUM, TODAY, "zh")
    found = scores(book.read(CURRICULUM, TODAY))
    assert (found["D1.2"], found["D2.1"]) == ((1, 8, 8), (2, score, score))


def test_an_attempt_finished_during_a_conflict_is_added_once_when_the_file_is_mended(tmp_path):
    book = book_with(tmp_path, CONFLICT)
    saved = book.record(attempt(score=5), CURRICULUM, "zh")
    assert saved.waiting and "line 35" in saved.warnings[0].en
    book.record(attempt(score=6), CURRICULUM, "zh")
    book.file.write_bytes(USUAL.encode())
    assert scores(book.read(CURRICULUM, TODAY))["D1.2"] == (1, 6, 6)
    assert text_of(book) == USUAL  # looking wrote nothing
    book.settle(CURRICULUM)
    book.settle(CURRICULUM)
    assert (text_of(book).count("Why?"), find_faults(book, CURRICULUM, TODAY)) == (1, [])


@pytest.mark.parametrize(
    "content", [USUAL + "<<<<<<< HEAD\n", USUAL + ">>>>>>> other\n"], ids=["open", "close"]
)
def test_markers_that_do_not_pair_are_left_to_the_user(tmp_path, content):
    book = book_with(tmp_path, content)
    with pytest.raises(UserError, match="line 36: the conflict markers"):
        repair(book, CURRICULUM, TODAY, "zh")
    assert text_of(book) == content


def test_a_file_from_a_newer_version_is_not_repaired(tmp_path):
    book = book_with(tmp_path, CONFLICT + "<!-- project-learner format: 2 -->")
    with pytest.raises(RefusedFile, match="newer"):
        repair(book, CURRICULUM, TODAY, "zh")


def test_a_foreign_file_gets_a_new_one_beside_it_with_the_attempts_that_waited(tmp_path):
    foreign = find_progress_file(tmp_path, Settings())
    foreign.parent.mkdir(parents=True)
    foreign.write_text("- [ ] Rates\n", encoding="utf-8")
    book = ProgressBook(foreign, tmp_path)
    book.record(attempt(), CURRICULUM, "en")
    done = repair(book, CURRICULUM, TODAY, "en")
    assert (done.foreign, done.added, foreign.read_text(encoding="utf-8")) == (foreign, 1, "- [ ] Rates\n")
    assert find_progress_file(tmp_path, Settings()) == done.file == book.file != foreign
    assert scores(book.read(CURRICULUM, TODAY)) == {"D1.2": (1, 7.5, 7.5)}


def test_faults_are_listed_then_mended_and_the_notes_stay(tmp_path):
    broken = (
        USUAL.replace("|---" * 8, "|---" * 2)
        .replace(ROWS[1], "\n" + ROWS[1].replace("封路时怎么办", "封路\n`a | b`"))
        .replace(ROWS[2], "我的笔记\n" + ROWS[2])
        .replace("运费 | 2 | 9 | 9 | ✅ 掌握", "运费 | 1 | 4.5 | 4.5 | 🔶 学习中")
        .replace("总进度: 1/4", "总进度: 3/4")
    )
    book = book_with(tmp_path, broken)
    lines = [fault.en.split(":")[0].split()[-1] for fault in find_faults(book, None, TODAY)]
    assert (lines, text_of(book)) == (["32", "35", "35", "38", "19", "4"], broken)
    repair(book, None, TODAY, "zh")
    assert (find_faults(book, None, TODAY), scores(book.read(None, TODAY))) == ([], SCORES)
    assert {"1", "2", "3"} <= {row[0] for row in rendered_rows(text_of(book))}
    assert "我的笔记" in text_of(book)


def test_a_sound_file_is_left_alone(tmp_path):
    book = book_with(tmp_path)
    assert (repair(book, CURRICULUM, TODAY, "zh").lines(), text_of(book)) == ([], USUAL)


def test_a_conflict_in_the_detail_alone_is_mended(tmp_path):
    book = book_with(tmp_path)
    book.record(attempt(), CURRICULUM, "zh")
    file = details_path(book.file)
    sound = file.read_bytes()
    file.write_bytes(b"<<<<<<< ours\n" + sound + b"=======\n>>>>>>> theirs\n")
    assert "merge conflict" in find_faults(book, CURRICULUM, TODAY)[0].en
    assert b"<<<<<<<" in repair(book, CURRICULUM, TODAY, "zh").backup.read_bytes()
    assert file.read_bytes() == sound
