"""What must not be saved, and how what is saved should read."""

import pytest

from learner.extraction.prose import headline
from tests.learner.support import Session, mine, stored, stubborn_error


def after_some_work(said):
    return Session().user("Add it.").says("Here it is.").user(said)


@pytest.mark.parametrize(
    "said",
    [
        "If the cart is empty and we use a coupon, the checkout page breaks.",
        "Since the exporter writes dates (using slashes instead of dashes), please update the importer.",
        "导出的日期用的是斜杠而不是横线，会对不上，帮我改一下导入脚本",
    ],
)
def test_reports_and_requests_are_no_corrections(log, root, said):
    assert mine(after_some_work(said).write(log), root).created == []


def test_a_request_answered_with_how_things_were_is_no_resolution(log, root):
    session = Session().user("When the upload fails in the background, the page silently shows it as saved.")
    session.read("ui/upload.js").read("ui/page.js").edit("ui/upload.js", "saved = true", "saved = upload.ok")
    session.passes("npm test").says(
        "Problem: when the upload failed in the background, the page silently showed it as saved by default."
        "\n\nFix: show the upload as failed on the page."
    )
    assert mine(session.write(log), root, threshold=0.5).created == []


@pytest.mark.parametrize(
    "undo",
    [
        lambda s: s.edit("shop/journal.py", "journal_mode=DELETE", "journal_mode=WAL"),
        lambda s: s.passes("git restore shop/journal.py"),
        lambda s: s.user("Please revert that."),
        lambda s: s.user("还是不行"),
        lambda s: s.user("改回去吧，是我挂载目录写错了"),
        lambda s: s.user("Look at the disk.").says(
            "I was wrong about the WAL index and shared memory. The network mount was simply full."
        ),
        lambda s: s.says("我之前的判断有误，SQLite 的 WAL index 和 shared memory 无关，是 mount 满了。"),
    ],
)
def test_a_fix_that_was_taken_back_is_not_saved(log, root, undo):
    summary = mine(undo(stubborn_error()).write(log), root)
    assert summary.created == []
    assert any("undone or disproved" in skipped.reason.en for skipped in summary.skipped)


def test_later_work_on_the_same_file_takes_nothing_back(log, root):
    session = stubborn_error().user("Now log each batch.")
    session.edit("shop/journal.py", "journal_mode=DELETE", "journal_mode=DELETE\nlog.info('batch')")
    assert len(mine(session.write(log), root).created) == 1


def test_a_step_says_what_changed(log, root):
    session = Session().fails("python main.py", "UnicodeDecodeError: 'gbk' codec can't decode byte")
    session.says("The root cause is that Windows opens files with the GBK encoding by default.")
    session.edit("main.py", "rows = open(p)", "# Not the locale's\nf = open(p, encoding='utf-8')\nrows = f")
    mine(session.passes("python main.py").write(log), root)
    [pattern] = stored()
    assert "f = open(p, encoding='utf-8')" in pattern["pattern"]["solution"]["steps"][0]


@pytest.mark.parametrize(
    ("said", "trigger"),
    [
        ("can you find out why the invoice download hangs on", "the invoice download hangs"),
        ("帮我看看为什么发票下载一直超时", "发票下载一直超时"),
    ],
)
def test_a_trigger_is_the_symptom_without_the_chat(log, root, said, trigger):
    session = Session().user(said).read("nginx.conf").read("views.py")
    session.says("The root cause is that nginx buffers a proxy response by default, so `stream` times out.")
    session.edit("nginx.conf", "proxy_buffering on;", "proxy_buffering off;").passes("nginx -t")
    mine(session.write(log), root)
    assert [pattern["pattern"]["trigger"] for pattern in stored()] == [trigger]


def test_a_long_title_loses_its_brackets_and_stays_a_sentence():
    fact = "The nightly importer reads every parcel{} before it filters them by depot and by delivery date"
    assert headline(fact.format(" (lines 120-188, and again in the retry path)")) == fact.format("")


@pytest.mark.parametrize("pause", [", leaving", " because it keeps"])
def test_a_long_title_ends_with_a_whole_clause(pause):
    clause = "The nightly importer reads every parcel of every depot before it filters them by delivery date"
    assert headline(f"{clause}{pause} {'very ' * 20}little memory free") == clause


def test_a_long_title_is_shown_uncut(log, root):
    rule = "Never mock the database in tests of the importer" + " or of the parcel exporter" * 4
    [created] = mine(after_some_work(f"{rule}, it hides migration bugs.").write(log), root).created
    assert created.title == rule


def test_an_instrument_whose_output_went_to_another_command_is_no_technique(log, root):
    session = Session().user("The export job hangs after the first batch.")
    session.passes("kill $(lsof -ti :80); ./export", "acquire (threading.py)\nflush (export/writer.py)")
    session.says("The root cause is that `flush` tries to acquire the writer lock twice, so it deadlocks.")
    mine(session.edit("export/writer.py", "Lock()", "RLock()").passes("pytest").write(log), root)
    assert "debugging_technique" not in [pattern["type"] for pattern in stored()]
