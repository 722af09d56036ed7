import pytest

from coach.jobs.claims.audit import Auditor
from coach.jobs.claims.figures import figures_in
from coach.jobs.claims.resume import Claim
from coach.jobs.claims.second_opinion import second_opinions
from coachkit.models.endpoint import endpoint_of
from coachkit.models.model import Model
from coachkit.models.usage import Meter
from tests.model_server import error
from tests.support import write_files

RETRIES = "Implemented booking retries for when a carrier is down"


def audit(study, text):
    return Auditor(study.facts).audit(Claim(1, text))


def doubts(audited):
    return [(doubt.kind, doubt.subject) for doubt in audited.doubts]


@pytest.mark.parametrize(
    ("text", "symbol"),
    [
        (RETRIES, "Dispatcher.book_with_retries"),
        ("Built price quotes with voucher discounts", "quote_price_with_discount"),
        ("实现地址的规范化", "normalise_address"),
    ],
)
def test_a_true_claim_leads_to_its_code(study, text, symbol):
    audited = audit(study, text)
    assert (audited.status, audited.code[0].name) == ("backed", symbol)
    assert f"def {symbol.rpartition('.')[2]}" in study.repo.excerpt(audited.code[0].citation)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Built a collaborative editor with live cursors", [("code", "")]),
        ("实现直播弹幕功能", [("code", "")]),
        ("Streamed parcel events through Kafka", [("technology", "Kafka")]),
        ("使用布隆过滤器防止缓存穿透", [("technology", "布隆过滤器")]),
        ("Rewrote the gateway in Rust", [("technology", "Rust")]),
        ("Took card payments with Payfoo", [("technology", "Payfoo")]),
    ],
)
def test_a_false_claim_has_no_code(study, text, expected):
    audited = audit(study, text)
    assert (audited.status, doubts(audited)) == ("none", expected)


def test_true_work_with_a_false_tool_and_an_unmeasured_figure_is_partly_backed(study):
    audited = audit(study, "Made booking retries 40% faster with Celery")
    assert (audited.status, audited.code[0].name) == ("partly", "Dispatcher.book_with_retries")
    assert doubts(audited) == [("technology", "Celery"), ("figure", "40%")]
    assert "no benchmark" in audited.doubts[1].text.en


def test_the_name_of_a_company_does_not_hide_true_work(study):
    audited = audit(study, "Built booking retries with a warning for each failed attempt at Acme")
    assert audited.code[0].name == "Dispatcher.book_with_retries"


def test_a_claim_about_tests_is_held_against_the_tests(project, study, reopen):
    assert audit(study, "Wrote unit tests").evidence[0].citation.path == "tests/test_pricing.py"
    (project / "tests/test_pricing.py").unlink()
    assert audit(reopen(), "编写单元测试").status == "none"


def test_a_comment_a_document_or_a_longer_word_is_no_use_of_a_technology(project, reopen):
    code = "import sqlite3\n\n# One day, Kafka.\ndef redistribute():\n    express = 1\n"
    write_files(project, {"parcels/spread.py": code, "docs/plan.md": "We will use MongoDB.\n"})
    audited = audit(reopen(), "Tech stack: Python, SQLite, Kafka, MongoDB, Redis, Express")
    assert {evidence.name for evidence in audited.evidence} == {"Python", "SQLite"}
    told = {doubt.subject: "only mentioned" in doubt.text.en for doubt in audited.doubts}
    assert told == {"Kafka": True, "MongoDB": True, "Redis": False, "Express": False}


def test_a_figure_is_backed_by_a_result_and_not_by_a_boast(project, reopen):
    claim = "Made booking retries 40% faster"
    write_files(project, {"docs/boast.md": "It is 40% faster.\n", "benchmarks/booking.py": "print(1)\n"})
    assert "benchmarks/booking.py" in audit(reopen(), claim).doubts[0].text.en
    write_files(project, {"benchmarks/results.md": "quotes: 140% faster\nretries: 40% faster\n"})
    audited = audit(reopen(), claim)
    assert (audited.status, str(audited.evidence[-1].citation)) == ("backed", "benchmarks/results.md:2")


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("查询耗时从 2s 降到 200ms，QPS 达到 5000", ["2s / 200ms", "QPS 达到 5000"]),
        ("a 3x speedup for 10,000 concurrent users", ["3x / 10,000 concurrent users"]),
        ("支撑百万级数据", ["百万级"]),
        ("BM25, SHA256, HTTP/2, Top-10 and Python 3.12 for 4 providers", []),
        ("Built on Vue 3.x and Spring Boot 2.7.x, retrying 5xx errors", []),
    ],
)
def test_measurements_are_told_from_other_numbers(study, text, figures):
    assert [figure.text for figure in figures_in(text, study.repo)] == figures


def opinions(study, server, *texts):
    model = Model(endpoint_of(server.settings()), Meter())
    return second_opinions(model, study.repo, [audit(study, text) for text in texts], "en")


def test_a_model_can_doubt_a_claim_but_cannot_clear_a_figure(study, server):
    doubt = {"quote": "with jitter", "why": "It retries at once."}
    server.script = [{"backing": [1], "unsupported": [doubt]}]
    (audited,), faults = opinions(study, server, "Made booking retries with jitter 40% faster")
    assert (faults, audited.engine, len(audited.code)) == ([], "anthropic", 1)
    assert doubts(audited) == [("figure", "40%"), ("model", "with jitter")]


def test_a_model_that_invents_code_changes_nothing(study, server):
    server.otherwise = {"backing": [99], "unsupported": []}
    audits, faults = opinions(study, server, RETRIES)
    assert audits == [audit(study, RETRIES)] and "matched offline" in faults[-1].en


def test_after_a_fault_the_rest_stay_offline(study, server):
    server.script = [{"backing": [], "unsupported": []}, error(401, "bad key")]
    audits, faults = opinions(study, server, RETRIES, "Built price quotes", "Built address checks")
    assert [audited.engine for audited in audits] == ["anthropic", "offline", "offline"]
    assert audits[0].status == "none" and faults and len(server.received) == 2
