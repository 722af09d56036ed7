from coach.interview.report import Report
from coach.jobs.mock.report import MockReport
from tests.tui.app import fixed
from tests.tui.app.driver import using
from tui.screens.jobs.mock import MockReportScreen

BULLET = "Built booking retries for zanzibar carriers"


async def test_a_mock_is_suspended_with_its_draft_and_ends_in_one_report(project):
    async with using(project) as user:
        await user.press("i", "enter")
        assert user.sees("Walk me through this project") and user.sees("left")
        assert user.sees("Answer in your own words, in English or Chinese.")
        await user.answer("It prices parcels and books them with a carrier.")
        await user.paste("half a thought")
        await user.press("escape", "i", "enter")
        assert user.sees("Part 2 of") and user.typed == "half a thought"
        await user.press("ctrl+n", "down", "enter")
        assert user.page == "MockReportScreen" and user.sees("The project as a whole")
        await user.press("enter")
        assert user.page == "MockPartScreen" and "walkthrough" not in user.lines[0]
        await user.press("escape")
        assert user.page == "MockReportScreen"


async def test_a_mock_part_shows_the_score_that_the_list_gave_it(project, scripted):
    async with using(project) as user:
        attempt = fixed.attempt(user.app.session.study, "en", finished=True)
        attempt.rounds[1:], attempt.ended = [], "passed"
        report = MockReport(fixed.mock(attempt))
        listed = report.parts[0].score
        assert listed != Report.of(attempt).overall
        user.app.push_screen(MockReportScreen(report, fresh=True))
        await user.settle()
        assert user.sees(f"{listed:g}/10")
        await user.press("enter")
        assert user.app.screen.query_one("Digits").value == f"{listed:g}"
        assert user.sees("Accuracy") and not user.sees("Depth")


async def test_a_pasted_resume_is_checked_and_interviewed_on(project):
    async with using(project, "zh") as user:
        await user.press("u", "ctrl+j")
        assert user.sees("没有简历条目")
        await user.press("tab")
        await user.paste(f"{BULLET}\n使用 Kafka [bold]推送[/bold]事件")
        await user.press("ctrl+j")
        assert user.sees("没有代码 1 条") and user.sees("[bold]推送[/bold]")
        await user.press("enter")
        assert user.page == "InterviewScreen" and user.sees("book_with_retries")


async def test_the_resume_is_sent_only_after_its_own_question(project, server):
    server.otherwise = {"backing": [], "unsupported": []}
    model = {"engine": "anthropic", "base_url": f"{server.url}/v1", "model": "test-model"}
    async with using(project, **model, allow_remote=True) as user:
        await user.press("u", "tab")
        await user.paste(BULLET)
        await user.press("ctrl+j")
        assert user.sees("your résumé will be sent") and not server.received
        await user.press("down", "enter")
        assert user.sees("No code: 1") and BULLET in server.received[0].text


async def test_the_sheet_is_shown_and_exported(project, home):
    async with using(project) as user:
        await user.press("s")
        assert user.sees("Walk me through this project")
        await user.press("e", "enter")
        assert sorted(path.suffix for path in home.rglob("sheet/*")) == [".html", ".md", ".txt"]


async def test_a_path_longer_than_its_field_stays_in_view(project):
    async with using(project) as user:
        await user.press("u")
        await user.paste("folder/" * 15 + "resume.md")
        assert user.sees("folder/folder/")
