import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coachkit.yamlfiles import read_yaml
from learner.extraction import sessions, wording
from learner.transcripts.entry import Call, Entry
from tests.learner.support import Session, mine, stored, stubborn_error


def only(summary):
    [created] = summary.created
    return read_yaml(created.file)


def test_an_error_resolution_names_the_fix_that_worked(log, root):
    pattern = only(mine(stubborn_error().write(log), root))
    body = pattern["pattern"]
    assert body["trigger"] == "sqlite3.OperationalError: disk I/O error"
    assert body["root_cause"].startswith("SQLite keeps its WAL index in shared memory")
    assert "journal_mode=DELETE" in body["solution"]["steps"][0]
    assert "retries" not in str(pattern)
    assert (body["context"]["version"], pattern["origin"]["tries"]) == ("", 2)
    assert pattern["sources"][0]["lines"] == [3, 7, 10, 11, 14]


def test_an_error_that_never_went_away_teaches_nothing(log, root):
    session = stubborn_error()
    del session.records[-2:]
    assert (
        mine(session.fails("pytest", "sqlite3.OperationalError: disk I/O error").write(log), root).created
        == []
    )


def test_another_command_passing_proves_nothing(log, root):
    session = stubborn_error()
    del session.records[-2:]
    assert mine(session.passes("ruff check").passes("cat shop/db.py").write(log), root).created == []


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ("Done.", "no root cause"),
        ("The issue is that the `WAL` journal might be unsupported on this mount.", "no root cause"),
        ("The issue is that I forgot the comma in the `journal_mode` list.", "slip"),
        ("The issue is that the test still expects the old `journal_mode` value.", "one piece of work"),
    ],
)
def test_exclusions_and_missing_causes(log, root, said, reason):
    session = stubborn_error()
    session.records[9]["message"]["content"] = said
    summary = mine(session.write(log), root)
    assert summary.created == []
    assert reason in summary.skipped[0].reason.en


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("找到问题了！\n\n**问题原因**：Windows 下 `open()` 默认使用 GBK 编码，所以解码失败。", "Windows 下"),
        (
            "Windows opens files as GBK by default, but this one is UTF-8. That's why `open` fails.",
            "Windows opens",
        ),
    ],
)
def test_ways_of_stating_a_cause(log, root, said, cause):
    session = Session().fails("python main.py", "UnicodeDecodeError: 'gbk' codec can't decode byte")
    session.read("main.py").says(said).edit("main.py", "open(p)", "open(p, encoding='utf-8')")
    pattern = only(mine(session.passes("python main.py").write(log), root))
    assert pattern["pattern"]["root_cause"].startswith(cause)


def test_a_refuted_cause_is_not_the_cause(log, root):
    session = Session().fails("pytest", "OSError: too many open files")
    session.says("The root cause is that the shared cache keeps sockets open, so the pool leaks by default.")
    session.edit("pool.py", "cache=True", "cache=False").fails("pytest", "OSError: too many open files")
    session.edit("files.py", "open(p)", "closing(open(p))").passes("pytest")
    body = only(mine(session.write(log), root, require_root_cause=False, threshold=0.1))["pattern"]
    assert body["root_cause"] == ""
    assert "cache" not in str(body)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"threshold": 1.0}, "threshold"),
        ({"min_investigation_steps": 9}, "too few"),
        ({"max_patterns_per_session": 0}, "cap"),
    ],
)
def test_settings_gate_what_is_saved(log, root, settings, reason):
    summary = mine(stubborn_error().write(log), root, **settings)
    assert (summary.created, reason in summary.skipped[0].reason.en) == ([], True)


@pytest.mark.parametrize(
    ("said", "rule", "reason"),
    [
        ("No, don't use float for prices, use Decimal, because sums drift.", "use Decimal", "Sums drift"),
        ("Actually, use pnpm instead of npm. Otherwise the lockfile breaks.", "pnpm", "lockfile"),
        ("Never mock the database in tests, it hides migration bugs.", "Never mock", "hides"),
        ("Use pathlib here, not os.path, since we support Windows.", "pathlib", "Windows"),
        (
            "That's wrong. Put the tests next to the source, because they move together.",
            "next to",
            "together",
        ),
        ("Yes and never squash a release branch, it breaks the tags.", "Never squash", "tags"),
        ("Stop using print for logs. It breaks the JSON output.", "print", "JSON"),
        ("不对，金额不要用 float，应该用 Decimal，因为累加会有误差。", "Decimal", "误差"),
        ("别在循环里查数据库，会很慢，改成批量查询。", "循环", "很慢"),
        ("以后提交信息都用英文，不然海外同事看不懂", "英文", "看不懂"),
        ("No — use `uv add`, not pip install. The lockfile has to stay in sync.", "uv add", "lockfile"),
        ("Please don't add comments to every line; they go stale.", "comments", "stale"),
        ("不是这样的，接口返回要统一包一层 Result，前端靠 code 字段判断", "Result", "前端"),
        ("不對，測試裡不要用 sleep，因為 CI 會隨機失敗", "sleep", "隨機失敗"),
        ("因为线上是 3.8，所以不要用 match 语法", "match", "3.8"),
        ("错了，日志请用 logger，print 在容器里收集不到。", "logger", "收集不到"),
    ],
)
def test_a_correction_with_its_reason_is_saved(log, root, said, rule, reason):
    pattern = only(mine(Session().user("Add it.").says("Here it is.").user(said).write(log), root))
    assert pattern["type"] == "user_correction"
    assert rule in pattern["pattern"]["corrected_approach"]
    assert reason in pattern["pattern"]["reasoning"]


@pytest.mark.parametrize(
    "said",
    [
        "No problem, go on.",
        "Actually that is perfect, because it is short.",
        "Don't worry about the tests, because I will run them.",
        "Don't commit yet, because I want to look first.",
        "Make the button blue instead of red, because it looks better.",
        "Should we use Redis instead, since it is faster?",
        "Don't use tabs.",
        "Don't use tabs. Then update the README.",
        "不要用 tab，然后把文档更新一下",
        "I don't know why, because the logs are empty.",
        "Do not edit files. Check whether the fixtures are too artificial.",
        "The `archive` helper is defined but never called, so it makes the module confusing.",
        "We don't need the banner in the footer. The footer is technically the brand.",
        "#4 和 #5 都要开分支做，不然会冲突",
        "識別子は別の文字でも使えます。会議で確認しました",
        "The v2 API has no clients yet, so no need for a compatibility layer",
        "We don't need a migration, because the table is new.",
        "Go ahead, but do not add Docker to the list of tools. It was meant to be short.",
        "Make the badge larger; if a parcel has no git tag, do not show it, because it is confusing.",
        "没问题，继续",
        "不错，别客气，因为你做得很好",
        "要不要用 Redis？因为比较快",
        "这次先不要提交，因为我还要看看",
    ],
)
def test_courtesy_questions_and_one_off_wishes_are_not(log, root, said):
    assert mine(Session().user("Add it.").says("Here it is.").user(said).write(log), root).created == []


def test_the_reason_may_come_from_the_assistant_agreeing(log, root):
    session = (
        Session()
        .user("Add it.")
        .says("I will retry with a fixed delay.")
        .user("Never retry with a fixed delay.")
    )
    session.says("You're right. A fixed delay causes every client to retry at once. Let me change it.")
    body = only(mine(session.write(log), root))["pattern"]
    assert body["reasoning"] == "A fixed delay causes every client to retry at once."
    assert body["original_approach"] == "I will retry with a fixed delay."


def test_a_convention_with_its_file_is_project_knowledge(log, root):
    said = "In this project we always raise ApiError from api/errors.py, because the client parses its code."
    pattern = only(mine(Session().user(said).write(log), root))
    assert pattern["type"] == "project_specific"
    assert pattern["pattern"]["examples"][0]["file"] == "api/errors.py"


@pytest.mark.parametrize(("outcome", "saved"), [("passes", 1), ("fails", 0)])
def test_a_workaround_is_saved_only_if_it_worked(log, root, outcome, saved):
    session = Session().fails("alembic upgrade head", "near DROP")
    session.says(
        "SQLite doesn't support `DROP CONSTRAINT`, so I'll use `batch_alter_table` instead. "
        "Note that it copies the whole table."
    )
    session.edit("migrate.py", "op.drop_constraint()", "with op.batch_alter_table('t'):")
    getattr(session, outcome)("alembic upgrade head", "output")
    assert len(mine(session.write(log), root).created) == saved
    for pattern in stored():
        assert pattern["pattern"]["limitation"] == "SQLite doesn't support `DROP CONSTRAINT`."
        assert pattern["pattern"]["caveats"] == ["Note that it copies the whole table."]
        assert pattern["pattern"]["better_alternative"] == ""


def test_an_instrument_that_found_the_cause_is_a_technique(log, root):
    session = Session().user("The export job hangs after the first batch.").passes("pgrep -f export", "41")
    session.passes("py-spy dump --pid 41", "acquire (threading.py)\nflush (export/writer.py)")
    session.says(
        "The root cause is that `flush` tries to acquire the writer lock twice, so the thread deadlocks."
    )
    session.edit("export/writer.py", "Lock()", "RLock()").passes("pytest")
    mine(session.write(log), root)
    [body] = [pattern["pattern"] for pattern in stored() if pattern["type"] == "debugging_technique"]
    assert body["technique"]["tools_used"] == ["py-spy"]
    assert body["effectiveness"] == {"typical_time_saved": "", "success_rate": ""}


@pytest.mark.parametrize("padding", [0, 56, 146])  # so that the title or the trigger is cut inside the URL
def test_secrets_reach_neither_a_file_nor_its_name(log, root, home, padding):
    error = f"db.OperationalError: cannot reach{'h' * padding} pg://app:opensesame-now@db/shop"
    assert "opensesame" not in str(mine(stubborn_error(error).write(log), root).created[0])
    for path in [*home.rglob("*"), *root.rglob("*")]:
        assert "opensesame" not in path.name
        assert path.is_dir() or b"opensesame" not in path.read_bytes()


def test_a_lesson_across_the_edge_of_a_window_is_found_once(log, root, monkeypatch):
    monkeypatch.setattr(sessions, "_WINDOW", 500)
    session = Session()
    for _ in range(495):
        session.says("Working.")
    for _ in range(600):
        (session if len(session.records) > 495 else stubborn_error(session=session)).says("Working.")
    summary = mine(session.write(log), root)
    assert (len(summary.created), summary.updated, summary.skipped) == (1, [], [])


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("Remember this for next time", True),
        ("What patterns did we discover?", True),
        ("把学到的记下来", True),
        ("记住这个，下次用", True),
        ("Don't save what we learned", False),
        ("It saves what the model learned", False),
        ("这里用了工厂模式", False),
    ],
)
def test_signal_phrases(text, asks):
    assert wording.is_save_request(text) == asks


PIECES = [
    *(
        "The root cause is ",
        "The fix:",
        "That's why ",
        "原因是",
        "不要",
        "Don't ",
        "because ",
        "still fails ",
    ),
    *("SQLite doesn't support ", "so use ", "instead", "OSError: lock the shared cache", "You're right. "),
    *("pytest", "dir/", "lsof", "works now", "\n", "```", "`", ":", ". ", "，", "# ", "| "),
]
TEXT = st.lists(st.sampled_from(PIECES), max_size=7).map("".join)
KINDS = st.sampled_from(["user", "assistant", "assistant", "call", "result", "interruption"])
CALLS = st.builds(Call, st.sampled_from(["run", "edit"]), TEXT, TEXT, TEXT)


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(st.lists(st.tuples(KINDS, TEXT, CALLS, st.booleans()), min_size=4, max_size=10))
def test_whatever_is_said_candidates_cite_real_lines(turns):
    lessons = sessions.SessionLessons(0, threshold=0.7)
    for line, (kind, text, call, failed) in enumerate(turns, 1):
        lessons.add(Entry(line, 0, kind, text, call if kind in ("call", "result") else None, failed=failed))
    for candidate in lessons.finish():
        assert 0 <= candidate.quality <= 1
        assert candidate.lines and set(candidate.lines) <= set(range(1, len(turns) + 1))
