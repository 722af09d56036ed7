import pytest

from coach.interview.report import Report
from tests.coach.interview.bluffs import BLUFFS
from tests.coach.interview.support import answer_all, open_study, question_about, questions_on, started
from tests.support import write_files

TOPICS = ["D1.1", "D1.2", "D2.1", "D2.2", "D2.3"]


@pytest.fixture
def study(project):
    return open_study(project, saving=False)


def verdicts(study, form, subject, answer):
    judgements = study.offline.judge(question_about(study, form, subject), answer)
    assert all(judgement.quote in answer for judgement in judgements)
    return " ".join(judgement.verdict for judgement in judgements)


# RoadCarrier.book raises OverweightError over 70 kg.
@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("It raises OverweightError.", "hit"),
        ("you get an overweight error, not a ValueError", "hit"),
        ("会抛出OverweightError。", "hit"),
        ("It throws an exception.", "partial"),
        ("It raises ValueError.", "wrong"),
        ("It does not raise OverweightError, it books anyway.", "wrong"),
        ("不会抛出 OverweightError，而是返回 None。", "wrong"),
        ("It raises OverweightError or ValueError.", "missed"),
        ("可能抛 OverweightError，也可能返回 None", "missed"),
        ("I am not sure", "missed"),
    ],
)
def test_an_error(study, answer, expected):
    assert verdicts(study, "edge", "RoadCarrier.book", answer) == expected


# normalise_address: (1) no postcode, (2) a country that is not served.
@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Without a postcode it raises ValueError; for a country we don't serve, LookupError.", "hit hit"),
        ("1) ValueError 2) LookupError", "hit hit"),
        ("(1) LookupError (2) ValueError", "wrong wrong"),
        ("A missing postcode raises LookupError. An unknown country raises ValueError.", "wrong wrong"),
        ("国家不支持时抛 LookupError，没有 postcode 时抛 ValueError。", "hit hit"),
    ],
)
def test_each_part_is_judged_by_what_was_said_of_it(study, answer, expected):
    assert verdicts(study, "guards", "normalise_address", answer) == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("When the parcel has a battery, and when it weighs more than 20.", "hit hit"),
        ("包裹里有电池，或者重量超过 20。", "hit hit"),
        ("When it has a battery, and when the weight is over 50.", "hit wrong"),
        ("When it has a battery, and when the weight is under 20.", "hit wrong"),
    ],
)
def test_conditions_with_their_numbers(study, answer, expected):
    assert verdicts(study, "refusals", "AirCarrier.book", answer) == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (
            "It normalises the address, quotes a price, books with retries and records the charge.",
            "hit hit hit hit",
        ),
        ("先规范化地址，再用 quote_price 报价，然后带重试地 book，最后记录扣费。", "hit hit hit hit"),
        ("normalise_address, quote_price, record_charge, then book_with_retries", "hit hit wrong wrong"),
        (
            "normalise_address and quote_price. It runs record_charge after book_with_retries.",
            "hit hit hit hit",
        ),
    ],
)
def test_steps_and_their_order(study, answer, expected):
    assert verdicts(study, "steps", "Dispatcher.dispatch", answer) == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("The printer that makes the labels refuses lowercase characters.", "hit"),
        ("因为打印标签的机器会拒绝小写字母。", "hit"),
        ("It has nothing to do with the label printer.", "wrong"),
        ("The thing that stamps them chokes otherwise, as far as I remember.", "unverified"),
    ],
)
def test_a_reason_in_other_words(study, answer, expected):
    assert verdicts(study, "in_function", "normalise_address", answer) == expected


def test_every_model_answer_earns_every_point_in_both_languages(study):
    questions = questions_on(study) + questions_on(study, "parcels/dispatch.py", "parcels/settings.py")
    for question in questions:
        for lang in ("en", "zh"):
            judgements = study.offline.judge(question, question.model_answer[lang])
            assert {judgement.verdict for judgement in judgements} == {"hit"}, question.model_answer[lang]


@pytest.mark.parametrize("name", BLUFFS)
def test_no_bluff_reaches_four(study, name):
    for topic in TOPICS:
        interview = started(study, topic)
        for _ in range(10):
            if interview.open_round:
                interview.reply(BLUFFS[name](interview.open_round.question, study.repo))
        interview.reply("pass")
        assert Report.of(interview.attempt).overall < 4, topic


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_model_answers_reach_eight(study, lang):
    for topic in TOPICS:
        interview = started(study, topic)
        answer_all(interview, lambda question: question.model_answer[lang])
        assert Report.of(interview.attempt).overall >= 8, topic


def test_a_class_may_be_called_by_the_brand_that_starts_its_name(tmp_path):
    def client(name):
        return f"from fees import quote_fee\n\nclass {name}:\n    def __init__(self):\n        self.fee = quote_fee(3)\n"

    files = {
        "fees.py": "def quote_fee(kg):\n" + "    kg += 1\n" * 6 + "    return kg\n",
        "paypal_gateway.py": client("PayPalBillingGateway"),
        "wechat_gateway.py": client("WeChatBillingGateway"),
    }
    study = open_study(write_files(tmp_path, files), saving=False)
    assert verdicts(study, "callers", "quote_fee", "The PayPal and WeChat ones.") == "hit hit"
