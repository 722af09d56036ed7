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
    assert pattern["pattern"]["workaround"]["approach"] == "Pass keepttl to keep the expiry."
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
        ("", f"# Uses keepttl here because {LIMIT}.", ["Uses keepttl here."]),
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
        ("AGENTS.md", f"- {LIMIT}. Using a plain `SET` makes carts live for ever.", []),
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


def test_a_commit_keeps_every_part_of_its_fix(log, root):
    body = f"{LIMIT}. Carts then\nnever expire.\n\nFixes:\n- Pass keepttl on each write\n- Set an expiry on old carts"
    [pattern] = saved(committed(f"fix: make carts expire (#12)\n\n{body}\n\nRefs #9"), log, root)
    assert pattern["pattern"]["limitation"] == f"{LIMIT}. Carts then never expire."
    assert pattern["pattern"]["workaround"]["approach"] == (
        "Make carts expire. Fixes: Pass keepttl on each write. Set an expiry on old carts."
    )


def test_a_commit_that_tells_a_story_is_titled_by_its_subject(log, root):
    body = (
        "The cart was saved on each click. Redis replaces the expiry on `SET`, so it stayed when it was old."
    )
    [pattern] = saved(committed(f"fix: keep the expiry of a cart in Redis\n\n{body}"), log, root)
    assert pattern["title"] == "Keep the expiry of a cart in Redis"


@pytest.mark.parametrize(
    ("note", "advice", "reason"),
    [
        (
            "- Never round in `total`. The ledger\n  rounds each line later. Use `Decimal` throughout.",
            "Never round in `total`. Use `Decimal` throughout.",
            "The ledger rounds each line later.",
        ),
        (
            "- A bare `rank()` gives every parcel the same score. Always call `rank(depot)`.",
            "Always call `rank(depot)`.",
            "A bare `rank()` gives every parcel the same score.",
        ),
    ],
)
@pytest.mark.parametrize("path", ["AGENTS.md", "tasks/lessons.md"])
def test_a_note_is_kept_whole(log, root, path, note, advice, reason):
    [pattern] = saved(Session().edit(path, "", note), log, root)
    assert [pattern["pattern"]["pattern"][name] for name in ("description", "rationale")] == [advice, reason]


@pytest.mark.parametrize(
    ("path", "note"),
    [
        (".claude/memory/MEMORY.md", "- [Rounding](rounding.md) — never round. The ledger rounds each line."),
        (".claude/memory/redesign.md", "Do not offer `plan B` again. The owner chose the wide green layout."),
        ("AGENTS.md", "- The style guide settles every naming question. Always read it."),
    ],
)
def test_an_index_a_status_or_a_rule_with_no_subject_is_no_lesson(log, root, path, note):
    assert saved(Session().edit(path, "", note), log, root) == []


def remembered(session, rule):
    memory = (
        "---\ndescription: Keep private names out of commits\ntype: feedback\n---\n\n"
        f"{rule}\n\n**Why:** The history is\npublic.\n**How to apply:**\n- Read the diff\n- Read the message"
    )
    return session.tool("Write", {"file_path": ".claude/memory/names.md", "content": memory})


def test_feedback_keeps_its_lists_and_is_titled_by_its_description(log, root):
    [pattern] = saved(remembered(Session(), "Never name these in a commit:\n- Customers\n- Hosts"), log, root)
    assert pattern["title"] == "Keep private names out of commits"
    assert [pattern["pattern"][name] for name in ("corrected_approach", "reasoning", "applies_when")] == [
        "Never name these in a commit: Customers. Hosts.",
        "The history is public.",
        ["Read the diff. Read the message."],
    ]


def test_of_a_memory_written_twice_the_later_stands(log, root):
    session = remembered(remembered(Session(), "Never name a customer."), "Never name a customer or a host.")
    assert [p["pattern"]["corrected_approach"] for p in saved(session, log, root)] == [
        "Never name a customer or a host."
    ]
