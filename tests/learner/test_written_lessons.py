"""Lessons that a session put in writing: commit messages, comments, and notes for the next session."""

import pytest

from tests.learner.support import Session, saved

LIMIT = "Redis doesn't keep a key's expiry when the key is set again"


def committed(message):
    session = Session().edit("cache.py", "redis.set(key)", "redis.set(key, keepttl=True)  # expiry")
    return session.user("Commit it.").passes(f"git commit -m \"$(cat <<'EOF'\n{message}\nEOF\n)\"")


def test_a_commit_message_gives_a_cause_and_its_fix(log, root):
    wrapped = LIMIT.replace(" when", "\nwhen")
    message = f"fix(cache): pass keepttl to keep the expiry\n\n{wrapped}.\n\nSigned-off-by: someone"
    [pattern] = saved(committed(message), log, root)
    assert pattern["pattern"]["limitation"] == f"{LIMIT}."
    assert pattern["pattern"]["workaround"]["approach"] == "Pass keepttl to keep the expiry"
    assert "keepttl=True" in pattern["pattern"]["workaround"]["code_example"]


@pytest.mark.parametrize(
    "message",
    [
        f"fix: address the review\n\n- {LIMIT}\n- Remove the old banner",
        "fix: pass keepttl to keep the expiry\n\nThe cart forgot its expiry after each change of an item.",
        f"feat: pass keepttl to keep the expiry\n\n{LIMIT}.",
    ],
)
def test_other_commits_teach_nothing(log, root, message):
    assert saved(committed(message), log, root) == []


def test_a_lesson_told_in_talk_comment_and_commit_is_saved_once(log, root):
    session = Session().says(f"{LIMIT}. I'll pass `keepttl` to keep the expiry.")
    session.edit("cache.py", "", f"# Use keepttl, because {LIMIT}.\nredis.set(key, keepttl=True)")
    session.passes(f'git commit -m "fix: pass keepttl to keep the expiry\n\n{LIMIT}."')
    assert len(saved(session, log, root)) == 1


@pytest.mark.parametrize(
    ("before", "comment", "ways"),
    [
        ("", f"# Uses keepttl here because {LIMIT}.", ["Uses keepttl here"]),
        ("", f"# {LIMIT}.", []),
        (f"# Uses keepttl here because {LIMIT}.", f"# Uses keepttl here because {LIMIT}.", []),
    ],
)
def test_a_new_comment_has_to_give_the_limit_and_the_way(log, root, before, comment, ways):
    session = Session().edit("cache.py", before, f"{comment}\nredis.set(key, keepttl=True)")
    assert [p["pattern"]["workaround"]["approach"] for p in saved(session, log, root)] == ways


@pytest.mark.parametrize(
    ("path", "note", "types"),
    [
        ("AGENTS.md", f"- {LIMIT}. Pass `keepttl` on every write.", ["workaround"]),
        ("CLAUDE.md", "- Never round in `total`. The ledger rounds each line later.", ["project_specific"]),
        ("CLAUDE.md", "- 不要在 `total` 里四舍五入。账本稍后会对每一行金额再取整。", ["project_specific"]),
        ("CLAUDE.md", "- Never round in `total`.", []),
        ("CLAUDE.md", "- `total` adds up the lines. The ledger rounds each line later.", []),
        ("README.md", "- Never round in `total`. The ledger rounds each line later.", []),
        ("CLAUDE.md", "- Never round in `total`. The ledger rounds each line later.\n" * 20, []),
    ],
)
def test_a_note_for_the_next_session_needs_a_rule_and_its_reason(log, root, path, note, types):
    session = Session().edit(path, "## Rules", f"## Rules\n{note}")
    assert [pattern["type"] for pattern in saved(session, log, root)] == types


def test_a_note_that_was_taken_out_again_is_not_saved(log, root):
    note = "- Never round in `total`. The ledger rounds each line later."
    assert saved(Session().edit("CLAUDE.md", "", note).edit("CLAUDE.md", note, ""), log, root) == []


def test_remembered_feedback_is_a_correction(log, root):
    memory = (
        "---\nname: small commits\ntype: feedback\n---\n\nCommit each migration alone.\n\n"
        "**Why:** A mixed commit cannot be reverted.\n\n**How to apply:** Before any commit with a migration."
    )
    session = Session().tool("Write", {"file_path": ".claude/memory/commits.md", "content": memory})
    [pattern] = saved(session, log, root)
    assert [pattern["pattern"][name] for name in ("corrected_approach", "reasoning", "applies_when")] == [
        "Commit each migration alone.",
        "A mixed commit cannot be reverted.",
        ["Before any commit with a migration."],
    ]
