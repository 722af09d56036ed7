"""A saved lesson outlasts its task, and its cause, fix and steps belong together."""

import pytest

from learner.extraction.steps import steps_of
from learner.store.files import scrubbed
from learner.transcripts.entry import Call
from tests.learner.support import Session, mine, stored, stubborn_error

CAUSE = "The root cause is that Celery schedules `send_digest` in UTC by default, so it fires at night."


def fixed(said, before="add(send_digest)", after="add(send_digest, timezone=LOCAL)"):
    session = Session().user("The morning digest is broken").read("tasks.py").read("mail.py").says(said)
    return session.edit("tasks.py", before, after).passes("pytest")


@pytest.mark.parametrize(
    ("cause", "lasts"),
    [
        ("`send_digest` reads the zone by default from a stale global, so it fires at night", True),
        ("`send_digest` overrides the shared padding by default, so the rows touch", False),
        ("Redis was down when `send_digest` ran, so the cache lookup hit a timeout", False),
        ("`send_digest` currently lacks a timezone option, so it defaults to UTC", False),
    ],
)
def test_a_cause_has_to_outlast_its_task(log, root, cause, lasts):
    assert (
        len(mine(fixed(f"The root cause is that {cause}.").write(log), root, threshold=0.5).created) == lasts
    )


@pytest.mark.parametrize(
    ("said", "lasts"),
    [
        ("Don't commit local.env, because it leaks the staging keys", True),
        ("Don't commit routes.py, because my edit there is temporary", False),
        ("别提交 routes.py，因为那是临时改的", False),
    ],
)
def test_an_instruction_for_the_moment_is_no_rule(log, root, said, lasts):
    assert len(mine(Session().user("Add it.").says("Done.").user(said).write(log), root).created) == lasts


def test_a_fix_of_something_else_is_not_joined_to_the_cause(log, root):
    session = fixed(f"{CAUSE}\n\nFix: wrap the logo in `Banner`.", "logo", "Banner(logo)")
    assert mine(session.write(log), root).created == []


@pytest.mark.parametrize(("then", "kept"), [("", 1), (" Actually, a zone on the task is enough.", 0)])
def test_a_plan_that_was_rethought_is_not_the_fix(log, root, then, kept):
    session = fixed(f"{CAUSE} I'll move `send_digest` to a later UTC hour.{then}")
    assert len(mine(session.write(log), root).created) == kept


@pytest.mark.parametrize(
    ("command", "cause", "quoted"),
    [
        ("rm -rf build", "A stale build is picked up", True),
        ("rm -rf build", "The linker needs a flag", False),
        ("pip install " + "some-package " * 40, "The wheels are split", False),
    ],
)
def test_a_step_is_a_whole_command_that_serves_the_lesson(command, cause, quoted):
    assert steps_of("", [Call("run", command)], cause, "en") == [f"Run `{command}`"] * quoted


def test_a_way_round_tried_during_a_fix_is_not_a_second_lesson(log, root):
    error = "IntegrityError: duplicate key value violates unique constraint parcel_ref"
    session = Session().fails("pytest", error)
    session.says("MySQL doesn't support partial indexes. Instead, I'll drop the partial index.")
    session.edit("schema.sql", "UNIQUE INDEX parcel_ref", "INDEX parcel_ref").read("a.py").read("b.py")
    session.says(
        "The root cause is that MySQL treats an empty `parcel_ref` as a value by default, "
        "so two drafts collide."
    )
    session.edit("drafts.py", "ref = ''", "ref = None  # parcel_ref").passes("pytest")
    mine(session.write(log), root, threshold=0.5)
    assert [pattern["type"] for pattern in stored()] == ["error_resolution"]


def test_a_generic_error_is_not_the_title(log, root):
    mine(stubborn_error("TimeoutError: gave up after 30 seconds").write(log), root)
    assert [pattern["title"][:20] for pattern in stored()] == ["SQLite keeps its WAL"]


@pytest.mark.parametrize(
    ("command", "kept"),
    [
        ("ssh -i ~/.ssh/live root@203.0.113.9 uptime", "ssh -i [redacted] [redacted] uptime"),
        ("scp -i live.pem app ops@example.com:/srv", "scp -i [redacted] app [redacted]:/srv"),
        ("ssh web sed -i s/a/b/ app.conf", "ssh web sed -i s/a/b/ app.conf"),
        ("npm install -i ./x react@18", "npm install -i ./x react@18"),
    ],
)
def test_logins_and_key_paths_are_not_stored(command, kept):
    assert scrubbed(command) == kept


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("Docker requires a platform for this image. I'll pass the platform flag.", 1),
        ("Docker did not build this image. I'll pass the platform flag.", 0),
        ("The Docker image is done and only needs a platform. I'll pass the platform flag.", 0),
        ("Docker requires a platform for this image. I'll write a platform script that:", 0),
    ],
)
def test_a_status_report_or_half_a_sentence_is_no_workaround(log, root, said, kept):
    session = (
        Session().fails("docker build .", "stopped").says(said).passes("docker build --platform arm64 .")
    )
    assert len(mine(session.write(log), root).created) == kept
