import pytest

from coach.interview.events import Faulted
from coach.interview.examiner import ExaminerFault
from coach.jobs.mock.report import MockReport
from coach.jobs.mock.sitting import Sitting, Turn, store_of
from coach.jobs.walkthrough import walkthrough
from coachkit.errors import UserError
from coachkit.folders import project_data_folder
from coachkit.phrases import Phrase
from tests.support import write_files

PITCH = {
    "en": "It works out the price of a parcel and books it with a carrier. Its parts are dispatching, "
    "pricing and the carriers. The Dispatcher is the heart, and it calls quote_price.",
    "zh": "这个服务给包裹计算价格，再向承运商（carrier）预订。主要分为分发、价格计算和 carriers 三块，"
    "核心是 Dispatcher，它会调用 quote_price。",
}
BLUFF = "It is a well designed service with a core and some utils. The main module handles user requests."


def right(turn):
    return turn.round.question.model_answer.en


def sit(sitting, answer=right):
    turns, step = [], sitting.proceed()
    while isinstance(step, Turn):
        turns.append((step.attempt.brief.topic.id, step.round))
        step = sitting.reply(answer(step))
    return turns, step


def scores(study):
    return {topic.id: topic.last for topic in study.progress().topics if topic.last is not None}


def verdicts(study, answer):
    question = walkthrough(study.repo, study.curriculum)
    return {
        p.key: j.verdict for p, j in zip(question.points, study.offline.judge(question, answer), strict=True)
    }


def test_the_walkthrough_cites_the_readme_the_entry_point_and_the_stack(project, reopen):
    manifest = '[project]\ndependencies = ["flask", "redis"]\nkeywords = ["kafka"]\n# not celery\n'
    debugging = "def show():\n    pass\n\nif __name__ == '__main__':\n    show()\n"
    write_files(project, {"pyproject.toml": manifest, "main.py": "def main():\n    pass\n"})
    write_files(project, {"parcels/show.py": debugging})
    study = reopen()
    points = {point.key: point for point in walkthrough(study.repo, study.curriculum).points}
    assert str(points["purpose"].evidence) == "README.md:3"
    assert points["parts"].code.startswith("class Dispatcher")
    assert points["entry"].text.en == "A run starts in `main.py`."
    assert points["stack"].text.en == "It is built on Flask and Redis."
    said = verdicts(study, "You start it with main.py. It uses Flask and Redis.")
    assert (said["entry"], said["stack"]) == ("hit", "hit")


@pytest.mark.parametrize("lang", PITCH)
def test_a_true_walkthrough_in_ones_own_words_earns_its_points(study, lang):
    assert verdicts(study, PITCH[lang]) == {"purpose": "hit", "parts": "hit", "names": "hit"}


def test_a_walkthrough_that_fits_any_project_earns_nothing(study):
    assert set(verdicts(study, BLUFF).values()) <= {"missed", "unverified"}


def test_a_mock_spans_domains_and_says_nothing_until_its_report(study):
    def answer(turn):
        assert not (turn.round.feedback or turn.round.hint)
        assert not study.book.file.exists() and not study.journal.transcript.path.exists()
        assert study.suspended() == []
        return "I do not know."

    turns, report = sit(Sitting.begin(study, 15), answer)
    topics = list(dict.fromkeys(topic for topic, _ in turns))
    assert topics[0] == "walkthrough" and turns[0][1].question.text.en.startswith("Walk me through")
    assert len({study.curriculum.domain_of(topic).id for topic in topics[1:]}) == 2
    assert (report.overall, report.mock.ended) == (1, "complete")
    assert scores(study) == dict.fromkeys(topics[1:], 1)


def test_right_answers_score_and_the_next_mock_moves_on(study):
    first, report = sit(Sitting.begin(study, 15))
    second, _ = sit(Sitting.begin(study, 15))
    assert report.overall >= 9
    assert {topic for topic, _ in first} & {topic for topic, _ in second} == {"walkthrough"}


@pytest.mark.parametrize("message", ["hint", "提示", "what is a waybill?", "", "x" * 100_001])
def test_help_is_refused_and_uses_no_round(study, message):
    sitting = Sitting.begin(study)
    sitting.proceed()
    turn = sitting.reply(message)
    assert turn.notice and turn.part == 1 and turn.round.answer is None and not turn.round.hinted


def test_a_topic_that_was_only_touched_keeps_its_score(study):
    sit(Sitting.begin(study, 15))
    before = scores(study)
    sitting = Sitting.begin(study, 15, seed=-1)  # the same topics again
    sitting.proceed()
    turn = sitting.reply("pass")
    sitting.reply("I do not know.")
    assert sitting.reply("跳过").attempt is not turn.attempt
    report = sitting.reply("结束")
    assert [(part.score, part.counts) for part in report.parts] == [(1, False), (1, False)]
    assert len(report.not_reached) == 1
    assert scores(study) == before and before[turn.attempt.brief.topic.id] >= 7


def test_a_late_answer_counts_and_is_the_last(study, clock):
    sitting = Sitting.begin(study, 10)
    sitting.proceed()
    clock.wait(4)
    turn = sitting.reply(PITCH["en"])
    assert sitting.seconds_left == 360
    clock.wait(7)
    report = sitting.reply(right(turn))
    assert (report.mock.ended, report.mock.seconds_used) == ("time", 660)
    assert report.parts[1].score >= 7 and scores(study) == {}


def test_an_interruption_at_every_question_loses_no_answer_and_no_time(reopen, clock):
    sitting, given = Sitting.begin(reopen(), 15), []
    step = sitting.proceed()
    while isinstance(step, Turn):
        asked = step.round.question
        clock.wait(600)
        study = reopen()
        sitting = Sitting(study, store_of(study).unfinished())
        assert sitting.proceed().round.question == asked
        given.append(f"I forget, for time number {len(given)}.")
        clock.wait(1)
        step = sitting.reply(given[-1])
    assert [round_.answer for part in step.parts for round_ in part.report.rounds] == given
    assert step.mock.seconds_used == 60 * len(given)
    assert store_of(study).unfinished() is None
    assert MockReport(store_of(study).last_finished()).overall == step.overall


def test_a_crash_while_saving_adds_each_row_once(study, reopen, monkeypatch):
    save = study.save

    def dies(attempt):
        save(attempt)
        raise SystemExit

    monkeypatch.setattr(study, "save", dies)
    with pytest.raises(SystemExit):
        sit(Sitting.begin(study, 15))
    study = reopen()
    report = Sitting(study, store_of(study).unfinished()).proceed()
    assert len(study.progress().history) == sum(part.counts for part in report.parts) == 2


def test_an_examiner_that_fails_costs_neither_the_answer_nor_time(study, clock):
    class Failing:
        name = "model"

        def judge(self, question, answer):
            clock.wait(3)
            raise ExaminerFault(Phrase.same("overloaded"))

    study.examiner = Failing()
    sitting = Sitting.begin(study, 10)
    sitting.proceed()
    assert isinstance(sitting.reply(PITCH["en"]), Faulted)
    assert store_of(study).unfinished().parts[0].rounds[0].answer == PITCH["en"]
    assert sitting.go_offline().part == 2 and sitting.seconds_left == 600


def test_without_saving_nothing_is_written(project, reopen):
    study = reopen(saving=False)
    assert sit(Sitting.begin(study, 15))[1].parts
    assert not project_data_folder(project).exists() and not study.book.file.exists()


@pytest.mark.parametrize(("content", "cause"), [('{"version": 2}', "newer"), ("{", "cannot be read")])
def test_a_file_that_cannot_be_read_is_named_and_left(project, study, content, cause):
    path = write_files(project_data_folder(project), {"mocks/1.json": content}) / "mocks/1.json"
    with pytest.raises(UserError, match=cause):
        store_of(study).unfinished()
    assert path.read_text() == content


@pytest.mark.parametrize("minutes", [0, -5, 1000])
def test_an_impossible_length_is_refused(study, minutes):
    with pytest.raises(UserError, match="from 5 to 180"):
        Sitting.begin(study, minutes)
