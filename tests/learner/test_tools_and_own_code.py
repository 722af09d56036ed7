"""A tool's behaviour is a lesson. A bug in the project's own logic is not."""

import pytest

from learner.extraction.behaviour import behaviour_in
from learner.extraction.cues import cue
from learner.extraction.outside import Tools
from learner.extraction.prose import without_lead_in, without_line_numbers
from learner.transcripts.entry import Call, Entry
from tests.learner.support import Session, saved

CODE = 'import { sleep } from "slow-queue"\nimport { price } from "shop-core"\n'


@pytest.mark.parametrize(
    ("said", "tool"),
    [
        ("Redis doesn't keep a key's expiry when it is set again.", "redis"),
        ("`tar -x` overwrites the files that are there.", "tar"),
        ("The Acme SDK retries every request twice.", "acme"),
        ("slow-queue drops the oldest job once it is full.", "slow-queue"),
        ("Window functions can't be nested in SQLite.", "sqlite"),
        ("`latest` is not a valid channel for the Acme CLI.", "acme"),
        ("This Redis version doesn't have `GETDEL`.", "redis"),
        ("Windows 預設用 GBK 開啟檔案。", "windows"),
        ("shop-core drops the discount once it is zero.", None),
        ("The Docker config doesn't mount the uploads.", None),
        ("Redis did not answer the second call.", None),
        ("If Redis doesn't answer, we fall back.", None),
        ("The list lacks the mode that Docker uses for swarms.", None),
    ],
)
def test_whose_behaviour_a_sentence_tells(said, tool):
    tools = Tools([Entry(1, 0, "call", "", Call("edit", "packages/shop-core/cart.ts", "", CODE))])
    behaviour = behaviour_in(said, tools)
    assert (behaviour and behaviour.tool) == tool


@pytest.mark.parametrize(
    ("cause", "types"),
    [
        ("`total` adds the `coupon` before the tax, so the receipt is too low", []),
        ("Postgres treats a null `coupon` as unknown, so `total` is null too", ["error_resolution"]),
        ("two workers race to write `total`, so the `coupon` is counted twice", ["error_resolution"]),
    ],
)
def test_only_a_cause_that_outlasts_its_fix_is_saved(log, root, cause, types):
    session = Session().user("The receipt total is wrong").read("cart.sql").read("tax.sql")
    session.says(f"The root cause is that {cause}.").edit("cart.sql", "total - coupon", "net(total, coupon)")
    assert [pattern["type"] for pattern in saved(session.passes("pytest"), log, root)] == types


def diagnosed(opening):
    session = opening.read("cache.py").read("keys.py")
    session.says(
        "The root cause is that Redis drops a key's expiry on `SET`, so sessions live for ever. "
        "I'll pass `keepttl` to `SET`."
    )
    session.edit("mail.py", "pass", "expiry_of_sessions = redis.drops(key)")
    return session.edit("cache.py", "SET(key)", "SET(key, keepttl=True)").passes("pytest")


@pytest.mark.parametrize(
    "opening",
    [
        Session().user("check the last commits and fix the error"),
        Session().user("Fix the failing CI checks, logs attached"),
        Session().user("ValueError: the banner has no alt text"),
        Session().fails("pytest", "FAILED tests/test_login.py::test_logout"),
    ],
)
def test_chat_or_an_unrelated_failure_is_no_trigger(log, root, opening):
    [pattern] = saved(diagnosed(opening), log, root)
    assert (pattern["type"], pattern["pattern"]["symptoms"]) == ("workaround", [])


def test_the_example_is_the_change_that_the_remedy_names(log, root):
    [pattern] = saved(diagnosed(Session()), log, root)
    assert pattern["pattern"]["workaround"]["code_example"].endswith("+SET(key, keepttl=True)")


def test_a_long_edit_is_shown_where_it_matters(log, root):
    filler = "".join(f"value_{n} = {n}\n" for n in range(60))
    session = Session().says("Redis doesn't keep the expiry on `SET`. I'll pass `keepttl` to `SET`.")
    session.edit("cache.py", "", f"{filler}SET(key, keepttl=True)\n{filler}").passes("pytest")
    [pattern] = saved(session, log, root)
    assert "keepttl=True" in pattern["pattern"]["workaround"]["code_example"]


@pytest.mark.parametrize(
    "said",
    [
        "Redis doesn't keep the expiry on `SET`. I'll pass `keepttl` or set the expiry again.",
        "Findings:\n- Redis doesn't keep the expiry on `SET`.\n- Removed the expiry banner from `SET` pages.",
    ],
)
def test_an_open_choice_or_the_next_item_of_a_list_is_no_way_round(log, root, said):
    session = Session().says(said).edit("cache.py", "", "a = 1\nb = 2\nc = 3\nSET(key, expiry)")
    assert saved(session.passes("pytest"), log, root) == []


def test_another_command_passing_is_no_way_round(log, root):
    session = Session().fails("cargo update", "error: failed to select a version")
    session.says("Cargo refuses a version outside the range. I'll remove the scratch folder.")
    assert saved(session.passes("git worktree remove scratch"), log, root) == []


def test_a_fix_called_backwards_later_is_not_saved(log, root):
    session = diagnosed(Session()).user("Add a logout page.").says("Done.").user("And a link.").says("Done.")
    session.user("Look at the sessions again.").says(
        "My fix was backwards: Redis keeps a key's expiry, and `SET` is not why sessions live for ever."
    )
    assert saved(session, log, root) == []


def test_a_quoted_cause_keeps_its_sense_and_loses_its_line_numbers():
    said = "No `timeout` is set on line 12 (lines 12-14), see `db.py:40`."
    assert without_lead_in(without_line_numbers(said)) == "No `timeout` is set, see `db.py`."


def test_cues_match_both_chinese_scripts():
    pattern = cue(r"问题[为在]")
    assert [bool(pattern.search(text)) for text in ("问题为", "問題為", "問題是")] == [True, True, False]
