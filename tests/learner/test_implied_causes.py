"""Causes in which a tool only has a part, and what must not be saved along with them."""

import pytest

from learner.extraction.prose import headline
from learner.store.fix_skills import read_skills
from tests.learner.support import Session, mine, saved


@pytest.fixture
def learn(tmp_path):
    (root := tmp_path / "shop").mkdir()
    return lambda session: saved(session, tmp_path / "log.jsonl", root)


def committed(subject, body, session=None):
    session = session or Session().user("Look after the backup job.")
    session.read("ops/backup.sh").edit("ops/backup.sh", "rsync -r data/ vault/", "rsync -rl data/ vault/")
    return session.passes(
        f"git commit -m \"$(cat <<'EOF'\nfix: {subject}\n\n{body}\nEOF\n)\"", "1 file changed"
    )


LINKS = (
    "The backup job ran `rsync -r` on the data folder. That mode only copies regular files, "
    "so every symlink was silently left out of the vault."
)


def test_a_cause_told_over_two_sentences_is_saved_for_this_project(learn):
    [pattern] = learn(committed("keep symlinks in the backup", f"{LINKS} Pass -l to keep them."))
    assert pattern["title"] == "Keep symlinks in the backup"
    assert pattern["pattern"]["limitation"] == LINKS
    assert pattern["origin"]["only_here"]


def test_the_subject_may_name_the_tool(learn):
    body = "A bare -r silently leaves symlinks out of the vault copy. Use -rl for the data folder."
    assert len(learn(committed("keep symlinks in the rsync backup", body))) == 1


@pytest.mark.parametrize(
    ("subject", "body"),
    [
        ("address review findings", LINKS),
        ("tidy the backup", "Parse the rsync output, so that the report does not show each data file."),
        ("tidy the backup", "The vault list omitted Python, Ruby and Go, so their data folders were missed."),
        ("tidy the backup", "The rsync path sorts the vault by name, so the data report does not add up."),
        ("tidy the backup", "ShellCheck complained of the old vault loop, which blocked the data release."),
    ],
)
def test_naming_a_tool_is_not_enough(learn, subject, body):
    assert learn(committed(subject, body)) == []


def test_a_commit_does_not_turn_a_guess_into_a_cause(learn):
    session = Session().user("Look after the backup job.")
    session.says("Maybe rsync only copies regular files and leaves each symlink out of the vault.")
    assert learn(committed("keep symlinks in the backup", LINKS, session)) == []


def test_shell_escapes_are_no_part_of_a_commit_message(learn):
    [pattern] = learn(committed(r"keep symlinks under \${{ env.DATA }}", LINKS))
    assert pattern["title"] == "Keep symlinks under ${{ env.DATA }}"


def explained_before_its_fix():
    session = Session().user("Speed up the report.").read("shop/report.py")
    session.fails("pytest", "ValueError: report window is empty").read("shop/window.py")
    return session.says(
        "SQLite keeps `created` in UTC, so a window built from local time ends before the newest row. "
        "Fix: build the window with `datetime.now(UTC)`."
    )


def test_what_stands_before_a_named_fix_is_its_cause(learn):
    session = explained_before_its_fix().edit("shop/window.py", "datetime.now()", "datetime.now(UTC)")
    [pattern] = learn(session.passes("pytest").says("The report is now much faster. " * 8))
    assert "SQLite keeps `created` in UTC" in str(pattern["pattern"])


def test_an_edit_that_failed_and_was_reworked_is_not_the_example(learn):
    first = "window = datetime.now(UTC).created\nlocal = None\nnewest = row"
    session = explained_before_its_fix().edit("shop/window.py", "window = datetime.now()", first)
    session.fails("pytest", "1 failed")
    session.edit("shop/window.py", "window = datetime.now(UTC).created", "window = datetime.now(UTC)")
    [pattern] = learn(session.passes("pytest"))
    assert "+window = datetime.now(UTC).created" not in str(pattern["pattern"])


def test_the_tail_of_an_edited_line_is_no_rule(learn):
    tail = "`v2`). Never tag from a laptop. The signing key lives only on the build server."
    assert learn(Session().user("Update the notes.").edit("CLAUDE.md", "`v1`).", tail)) == []


def test_a_standing_rule_may_open_a_session(learn):
    rule = "Released migrations must never be edited, because customers have already applied them."
    [pattern] = learn(Session().user(rule).says("I'll add a new one."))
    assert pattern["type"] == "user_correction"


def test_a_wish_about_one_view_is_no_correction(learn):
    session = Session().user("Add a price panel.").says("I added the panel with a dropdown.")
    session.user("Don't use a dropdown, use tabs, because there are only two plans.")
    assert learn(session.edit("web/Prices.tsx", "<Dropdown />", "<Tabs />")) == []


def test_a_title_does_not_end_inside_a_clause():
    sentence = (
        "When the nightly export of orders, refunds and vouchers for every shop in the northern region "
        "runs against the read replica during its weekly vacuum the driver drops the cursor"
    )
    assert headline(sentence) == sentence


def test_a_repeated_issue_takes_the_cause_that_a_later_turn_found(tmp_path):
    session = Session()
    for again in ("", "still ", "still "):
        session.user(f"ugh, I {again}cannot open the invoice preview").says("Trying another viewer option.")
    session.user("Here is the proxy configuration from the server.")
    session.says("The root cause is that the proxy strips the content type of the invoice preview.")
    session.edit("ops/proxy.conf", "hide_header Content-Type;", "").user("Next, add a customer search page.")
    [path] = mine(session.write(tmp_path / "log.jsonl"), tmp_path).skills
    [skill] = read_skills(path.parent, [])
    assert skill.document["transcript"] == "log.jsonl"
    assert "strips the content type" in skill.title
    assert "strips the content type" in skill.cause
    assert "without confirming" in skill.fix
