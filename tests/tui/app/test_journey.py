"""The whole job with nothing replaced: the real examiner, progress file and learner."""

import pytest

from coachkit.phrases import say
from tests.tui.app.driver import using

UNSURE = {"en": "I am not sure.", "zh": "我不知道。"}
STOP = {"en": "pass", "zh": "结束"}


@pytest.mark.parametrize("lang", ["en", "zh"])
async def test_two_attempts_a_pattern_the_summary_and_a_restart(project, home, lang):
    async with using(project, lang) as user:
        await user.press("enter")
        first = user.attempt
        question = first.rounds[0].question
        assert user.sees(question.text[lang][-20:])
        while user.page == "InterviewScreen":
            await user.answer(first.rounds[-1].question.model_answer[lang])
        strong = user.app.session.study.reports[0].overall
        assert user.page == "ReportScreen" and strong >= 7
        assert user.sees(say("app.mastered", count=1, total=5)[lang])

        await user.press("enter", "enter")
        second = user.attempt
        assert second.brief.topic != first.brief.topic
        await user.answer(UNSURE[lang], UNSURE[lang], STOP[lang])
        assert user.app.session.study.reports[-1].overall < 4

        await user.press("ctrl+b")
        assert any(card.over_threshold for card in user.app.panel.candidates)
        assert user.sees(say("panel.will_save")[lang])
        assert not list(home.glob(".claude/skills/learned/**/*.yaml"))

        await user.press("escape", "q")
        kept = [path for path in home.glob(".claude/skills/learned/**/*.yaml") if path.name != "index.yaml"]
        assert kept and user.sees(say("ending.created", count=len(kept))[lang])
        assert user.sees(f"{first.brief.topic.title[lang]} {strong:g}/10")
        await user.press("enter")
        assert user.app.return_code == 0

    async with using(project, None) as user:
        assert user.app.lang == lang  # as the progress file has it
        await user.press("p", "right")
        row = next(line for line in user.lines if first.brief.topic.id in line)
        assert say("progress.status_mastered")[lang] in row and f"{strong:g}" in row

        await user.press("right", "down", "enter")
        assert user.page == "ReportScreen" and user.app.screen.interview is None
        assert user.app.screen.query_one("Digits").value == f"{strong:g}"

        await user.press("escape", "left", "enter")
        assert user.attempt.brief.topic.id == first.brief.topic.id
        assert user.attempt.rounds[0].question.text != question.text
