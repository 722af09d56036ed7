"""A fix is saved only if it was seen to work, and nothing later in the transcript outdoes it."""

import pytest

from tests.learner.support import Session, mine, saved, stubborn_error

LIMIT = "Redis doesn't keep a key's expiry on `SET`"
PLAN = "I'll pass `keepttl` to `SET`."
OTHER_WORK = "The logout page is there now, with its link in the menu and a notice for guests. " * 3


def planned(said=f"{LIMIT}. {PLAN}"):
    return (
        Session().user("Add a logout page.").says(said).edit("cache.py", "SET(key)", "SET(key, keepttl=True)")
    )


def reasons(session, log, root):
    summary = mine(session.write(log), root)
    assert summary.created == []
    return " ".join(skipped.reason.en for skipped in summary.skipped)


def test_a_fix_that_nothing_tried_is_not_saved(log, root):
    session = planned().says(f"{LIMIT}. Added `keepttl` to `SET`.")
    assert "nothing shows" in reasons(session, log, root)


@pytest.mark.parametrize(("reply", "kept"), [("That works, thanks.", 1), ("Now add a footer.", 0)])
def test_the_users_word_is_proof_but_silence_is_not(log, root, reply, kept):
    session = planned().says(f"{LIMIT}. Added `keepttl` to `SET`.").user(reply)
    assert len(saved(session, log, root)) == kept


@pytest.mark.parametrize("plan", ["I'll move the expiry of keys to a nightly sweep job.", ""])
def test_an_edit_that_the_words_do_not_tell_is_no_way_round(log, root, plan):
    assert saved(planned(f"{LIMIT}. {plan}").passes("pytest"), log, root) == []


@pytest.mark.parametrize("summary", [OTHER_WORK, "Done."])
def test_a_remark_that_the_summary_leaves_out_is_not_saved(log, root, summary):
    assert "in passing" in reasons(planned().passes("pytest").says(summary), log, root)


def test_the_fix_is_what_the_summary_reports_with_all_its_parts(log, root):
    cause = f"The root cause is that {LIMIT}, so sessions live for ever."
    session = planned(f"{cause} {PLAN}").passes("pytest")
    session.says(f"{cause}\n\n- Added `keepttl` to each `SET`\n- Removed the sessions with no expiry")
    [pattern] = saved(session, log, root)
    assert pattern["pattern"]["workaround"]["approach"] == (
        "Added `keepttl` to each `SET`. Removed the sessions with no expiry."
    )


def much_later(session):
    for _ in range(150):
        session.user("Go on.").says("Done.")
    return session


@pytest.mark.parametrize(
    "then",
    [
        lambda s: s.fails("pytest tests/test_export.py", "sqlite3.OperationalError: disk I/O error"),
        lambda s: s.user("SQLite fails on the network mount when two workers run in parallel, WAL or not"),
        lambda s: s.edit("deploy.yaml", "nfs", "local").says(
            "The root cause is that file locks do not reach other workers on a network mount, "
            "whatever `journal_mode` SQLite has."
        ),
    ],
)
def test_a_fix_that_fell_short_is_not_saved(log, root, then):
    assert "came back" in reasons(then(much_later(stubborn_error())), log, root)


@pytest.mark.parametrize(
    "then",
    [
        lambda s: s.fails("pytest tests/test_export.py", "KeyError: 'depot' is not a column"),
        lambda s: s.user("The logout page is broken"),
    ],
)
def test_a_later_fault_of_another_kind_takes_nothing_away(log, root, then):
    assert len(saved(then(much_later(stubborn_error())), log, root)) == 1


def test_of_two_commits_for_one_fault_the_later_stands(log, root):
    session = Session().edit("ci.yaml", "", "pip install --force pip")
    session.passes(
        'git commit -m "fix: force the upgrade of pip\n\nOn the runner pip can\'t replace its own files during an upgrade."'
    )
    session.edit("setup.sh", "", "python -m venv side && side/bin/pip install -U pip")
    session.passes(
        'git commit -m "fix: upgrade pip in a side venv\n\nThe runner mounts its files read-only, and pip ignores the force flag there."'
    )
    assert [p["pattern"]["workaround"]["approach"] for p in saved(session, log, root)] == [
        "Upgrade pip in a side venv."
    ]
