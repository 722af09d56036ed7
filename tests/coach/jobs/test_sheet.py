import csv
from datetime import date
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from coach.codebase.citation import Citation
from coach.jobs.sheet.content import Excerpt, Item, Section, Sheet, build_sheet
from coach.jobs.sheet.formats import as_anki, as_html, as_markdown, files_in, write_sheet
from coachkit.errors import UserError
from coachkit.phrases import Phrase
from tests.support import write_files

ANSWER = "I do not know, it may go to the moon."
HOSTILE = [
    "</pre><script>alert(1)</script><img src=x onerror=alert(1)>",
    "[a](javascript:alert(1)) ![b](http://x.invalid/b.png) **c** &amp; ~~d~~ http://x.invalid",
    "a | b\n--- | ---\n# title\n===\n- item\n1. item\n> quote",
    '=HYPERLINK("x")\t+1\t@SUM(A1)',
    "#tags:x [sound:a.mp3] [latex]x[/latex] {{c1::x}} \\",
    "<!-- open",
]
OUR_TAGS = {"p", "h1", "h2", "strong", "blockquote", "code", "pre", "br", "b", "div", "small", "cite"}
PAGE_TAGS = {"html", "meta", "title", "style", "nav", "a", "input", "label", "section", "article"}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data

    def count(self, text):
        return "".join(self.text.split()).count("".join(text.split()))


def sheet_of(text):
    phrase = Phrase.same(text)
    item = Item("key", phrase, phrase, (Excerpt(Citation(text, 1, 1), text),), True, text)
    return Sheet(text, date(2030, 1, 1), (Section(text, phrase, phrase, (item,), (phrase,)),), (), ())


def fail(study, topic="D1.1"):
    interview = study.begin(topic)
    interview.proceed()
    while interview.open_round:
        interview.reply(ANSWER)
    return interview.attempt


def test_missed_questions_come_first_with_their_answers_and_code(study):
    attempt = fail(study, "D2.1")
    opening, weak, *rest = build_sheet(study).sections
    assert (opening.topic, weak.topic, weak.standing.en) == ("walkthrough", "D2.1", "Last score 1/10")
    assert [item.answer for item in weak.items] == [r.question.model_answer for r in attempt.judged]
    assert all(item.missed and item.said == ANSWER and item.excerpts[0].code for item in weak.items)
    assert rest and not any(item.missed for section in rest for item in section.items)


def test_citations_follow_moved_lines_and_changed_code_is_dropped(project, study, reopen):
    point = fail(study).rounds[0].question.points[0]
    before = build_sheet(study).sections[1].items[0]
    path = project / point.evidence.path
    path.write_text("\n\n" + path.read_text())
    moved = build_sheet(reopen()).sections[1].items[0]
    assert moved.excerpts[0].citation.start == before.excerpts[0].citation.start + 2
    path.write_text(path.read_text().replace(point.code, point.code.replace("(", "( ").replace(":", " :")))
    assert before.key not in [item.key for item in build_sheet(reopen()).sections[1].items if item.said]


def test_an_attempt_from_another_machine_still_shows_what_was_missed(study, reopen, monkeypatch, tmp_path):
    fail(study)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "another"))
    section = build_sheet(reopen()).sections[1]
    assert section.items[0].missed and not section.items[0].said and section.notes


def test_a_row_from_the_prompt_based_skill_leads_to_questions_on_its_gaps(study, reopen):
    history = """
    ## Detailed History

    | # | Date | Sub-topic ID | Sub-topic | Question | Score | Follow-ups | Weak points |
    |---|---|---|---|---|---|---|---|
    | 1 | 2030-03-01 | D1.1 | Dispatch | How is a parcel sent? | 3 | 2 | track timeouts |
    | 2 | 2030-03-01 | D2.1 | Pricing | What does it cost? | 9 | 2 | - |
    | 3 | 2030-03-02 | D1.2 | Carriers | Which are there? | 5 | 2 | - |
    """
    write_files(study.book.file.parent, {study.book.file.name: history})
    sheet = build_sheet(reopen(), 1)
    assert ([section.topic for section in sheet.sections[1:]], sheet.left_out) == (["D1.1"], ("D1.2",))
    assert sheet.sections[1].notes[1].en == "Gaps noted then: track timeouts"
    assert "track" in sheet.sections[1].items[0].question.en
    assert "D2.1" not in [section.topic for section in build_sheet(reopen()).sections]


@pytest.mark.parametrize("text", HOSTILE, ids=range(len(HOSTILE)))
def test_text_stays_text_in_every_format(text):
    sheet = sheet_of(text)
    renderer = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    markdown = Page(renderer.render(as_markdown(sheet, "en")))
    assert set(markdown.tags) <= OUR_TAGS and markdown.tags.count("h1") == markdown.tags.count("h2") == 1
    assert markdown.count(text) == 9

    html = Page(as_html(sheet, "en"))
    assert set(html.tags) <= OUR_TAGS | PAGE_TAGS and html.links == ["#s0"]
    assert html.count(text) == 11

    lines = [line for line in as_anki(sheet, "en").splitlines() if not line.startswith("#")]
    ((guid, front, back, tags),) = csv.reader(lines, delimiter="\t")
    assert all(field[0] not in "=+-@" and "[" not in field for field in (guid, front, back, tags))
    assert (Page(front).count(text), Page(back).count(text)) == (2, 3)
    assert set(Page(front + back).tags) <= OUR_TAGS


def test_escape_sequences_are_dropped_and_code_cannot_close_its_fence():
    sheet = sheet_of("\x1b[2Ja\x1b]0;title\x07\n```\n<hr>\n`````\n<hr>")
    assert not any("\x1b" in render(sheet, "en") for render in (as_markdown, as_html, as_anki))
    assert "hr" not in Page(MarkdownIt().render(as_markdown(sheet, "en"))).tags


def test_only_an_earlier_sheet_is_replaced(tmp_path):
    files = files_in(tmp_path / "out")
    write_sheet(sheet_of("first"), "en", files)
    write_sheet(sheet_of("second"), "en", files)
    assert all("second" in path.read_text(encoding="utf-8") for path in files.values())
    files["html"].write_text("my own page")
    with pytest.raises(UserError, match="left alone"):
        write_sheet(sheet_of("third"), "en", files)
    assert files["html"].read_text() == "my own page" and "second" in files["md"].read_text(encoding="utf-8")
