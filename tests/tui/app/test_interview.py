import threading
from dataclasses import replace

import pytest

from coach.interview.events import Asked
from coach.interview.journal import Journal
from coach.interview.machine import LONGEST_ANSWER
from coachkit.errors import UserError
from coachkit.phrases import Phrase, say
from tests.tui.app.driver import using
from tests.tui.app.script import ANSWERS, QUESTIONS, RETRIES
from tui.cli.reports import question_lines

pytestmark = pytest.mark.usefixtures("scripted")
FIRST, SECOND, THIRD = ANSWERS["en"]


def history(user):
    return [row.score for row in user.app.session.study.progress().history]


async def test_a_draft_outlives_a_quit_and_a_sent_answer_does_not_come_back(project):
    async with using(project) as user:
        await user.press("enter")
        await user.answer(FIRST)
        assert user.typed == ""
        await user.paste("line one\r\n第二行 list[int] a[/b] \x1b[31mred")
        assert Journal(project).draft(user.attempt) == "line one\n第二行 list[int] a[/b] red"
        await user.press("f2")
        assert user.sees(QUESTIONS[1].text.zh) and user.sees("提交")
        await user.press("x", "ctrl+q")

    async with using(project, None) as user:
        assert user.app.lang == "zh"
        await user.press("enter")
        assert user.typed == "line one\n第二行 list[int] a[/b] redx"
        assert user.attempt.rounds[0].answer == FIRST and user.sees(QUESTIONS[1].text.zh)
        await user.press("ctrl+j")
        assert user.sees("第二行 list[int] a[/b] redx")

        await user.press("escape", "x", "down", "enter")
        assert Journal(project).unfinished() == ([], []) and history(user) == []


async def test_what_is_not_an_answer_uses_no_round_and_loses_no_text(project, monkeypatch):
    async with using(project) as user:
        await user.press("enter", "ctrl+j")
        assert user.sees(say("interview.empty_answer").en)
        await user.answer("What is a waybill?")
        assert user.sees("the carrier's receipt") and Journal(project).draft(user.attempt) == ""

        monkeypatch.setattr("coach.interview.machine.LONGEST_ANSWER", 10)
        monkeypatch.setattr("tui.screens.interview.LONGEST_ANSWER", 10)
        await user.answer(FIRST)
        assert user.typed == FIRST
        monkeypatch.setattr("coach.interview.machine.LONGEST_ANSWER", LONGEST_ANSWER)
        monkeypatch.setattr("tui.screens.interview.LONGEST_ANSWER", LONGEST_ANSWER)

        def full_disk(*_):
            raise UserError(Phrase.same("No space left"))

        with monkeypatch.context() as patch:
            patch.setattr(Journal, "keep", full_disk)
            await user.press("ctrl+j")
        assert user.sees("No space left") and user.typed == FIRST

        await user.press("ctrl+n", "enter")  # asks first, as the box holds text
        assert user.typed == FIRST and len(user.attempt.rounds) == 1
        await user.press("ctrl+n", "down", "enter")
        assert user.page == "HomeScreen" and history(user) == []
        assert not list(Journal(project)._folder.glob("open/*"))


async def test_a_hint_or_the_code_costs_only_when_asked_for(project):
    async with using(project) as user:
        await user.press("enter", "escape")
        assert Journal(project).unfinished() == ([], [])  # a glance leaves nothing to resume

        await user.press("enter", "ctrl+o")
        assert not user.sees("dispatch.py")
        await user.press("escape")
        round_ = user.attempt.rounds[0]
        assert round_.hinted == set()

        await user.press("ctrl+t")
        assert user.sees(RETRIES.hint.en) and round_.hinted == {0}
        await user.press("ctrl+o", "enter")
        assert user.sees("except CarrierDown:") and round_.hinted == {0, 1}


async def test_a_self_mark_and_an_appeal_amend_the_saved_row(project):
    async with using(project) as user:
        await user.press("enter")
        await user.answer(FIRST, SECOND, THIRD)
        [before] = history(user)
        await user.click("Study guide")
        await user.click("README.md")
        assert user.page == "CodeScreen" and user.sees("README.md:1-5")
        await user.press("escape", "left")
        await user.press("m", "m", "enter")
        [marked] = history(user)
        assert marked > before and user.sees(say("report.self_marked").en)

        await user.press("k", "a", "enter")
        [appealed] = history(user)
        assert appealed > marked and user.app.screen.query_one("Digits").value == f"{appealed:g}"

        await user.press("p", "right")
        assert user.sees(f"{appealed:g}*") and user.sees(say("app.self_assessed_legend").en)
        await user.press("escape", "q")
        assert user.sees(f"{appealed:g}/10 (partly self-assessed)")


async def test_the_study_guide_follows_a_self_mark(project, scripted):
    guide = scripted.guide

    def guide_by_marks(attempt):
        marks = sum(judgement.self_marked for round_ in attempt.rounds for judgement in round_.judgements)
        return replace(guide(attempt), commands=(f"echo {marks} marked",))

    scripted.guide = guide_by_marks
    async with using(project) as user:
        await user.press("enter")
        await user.answer(FIRST, SECOND, THIRD)
        await user.press("m", "m", "enter", "right")
        assert user.sees("echo 1 marked") and not user.sees("echo 0 marked")


async def test_an_examiner_that_breaks_leaves_the_app_standing(project, scripted):
    scripted.open = lambda brief: [][0]
    async with using(project) as user:
        await user.press("enter")
        assert user.sees("IndexError") and user.sees("errors.log")
        await user.press("enter")
        assert user.page == "TopicsScreen"


async def test_typing_and_leaving_never_wait_for_the_examiner(project, scripted):
    go_on, judge = threading.Event(), scripted.judge
    scripted.judge = lambda *given: go_on.wait(30) and judge(*given)
    async with using(project) as user:
        await user.press("enter")
        await user.paste(FIRST)
        await user.press("ctrl+j", "h", "i", "ctrl+j", wait=False)
        assert user.typed == "hi" and user.sees(say("interviewing.checking").en)
        await user.press("escape", wait=False)
        assert user.page == "HomeScreen"
        go_on.set()
        await user.settle()
        await user.press("enter")
        assert user.sees(QUESTIONS[1].text.en)
        assert user.attempt.rounds[0].judgements[1].quote.endswith("BookingFailed.")


@pytest.mark.parametrize(("answer", "is_about_the_last"), [(FIRST, False), ("I am not sure", True)])
async def test_a_hint_stands_with_the_question_that_it_is_about(project, answer, is_about_the_last):
    async with using(project, size=(100, 40)) as user:
        await user.press("enter")
        await user.answer(answer)
        printed = question_lines(Asked(user.attempt.rounds[-1]), user.attempt)
        for shown in ("\n".join(user.lines), "\n".join(line.en for line in printed if line)):
            assert (shown.index("Hint") < shown.index("Follow-up 1")) == is_about_the_last


async def test_the_side_panel_leaves_a_point_readable_in_a_small_terminal(project):
    async with using(project) as user:
        await user.press("enter")
        await user.answer(FIRST, "pass")
        card = user.app.screen.query("FindingCard").first()
        words, code = card.query_one(".words"), card.query_one(".code")
        assert words.region.y == code.region.y
        await user.press("ctrl+b")
        assert words.region.x == code.region.x and words.size.width > 25
