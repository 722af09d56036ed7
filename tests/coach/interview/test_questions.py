import pytest

from coach.interview.attempt import ANGLES
from coachkit.errors import UserError
from coachkit.text import has_chinese
from tests.coach.interview.support import (
    answer_all,
    knowingly,
    open_study,
    question_about,
    questions_on,
    started,
)
from tests.support import commit_all, write_files


@pytest.fixture
def study(project):
    return open_study(project)


def rubric(question):
    return " ".join(point.text.en for point in question.points)


@pytest.mark.parametrize(
    ("form", "subject", "file", "asks", "answer", "cites"),
    [
        ("resilience", "Dispatcher.track", "parcels/dispatch.py", "TimeoutError", '"in transit"', "except TimeoutError"),
        ("failure", "Ledger.record_charge", "parcels/billing/ledger.py", "OSError", "re-raises", "rollback"),
        ("cleanup", "Ledger.record_charge", "parcels/billing/ledger.py", "tidies up", "close", "close"),
        ("guards", "AirCarrier.book", "parcels/carriers/air.py", "greater than `20`", "OverweightError", "battery"),
        ("callers", "normalise_address", "parcels/addresses.py", "required", "Dispatcher.dispatch", "normalise_"),
        ("new_implementation", "Carrier", "parcels/carriers/base.py", "where does", "registry.py", "def book"),
        ("readers", "booking.max_attempts", "config/settings.yaml", "deletes", "uses `2`", "max_attempts"),
        ("in_file", "settings.yaml", "config/settings.yaml", "Kept short", "waiting at the counter", "timeout_seconds"),
        ("expectations", "create_carrier", "tests/test_pricing.py", '"sea"', "KeyError", "pytest.raises"),
        ("environment", "load_settings", "parcels/settings.py", "variable", "PARCELS_CARRIER", "environ"),
        ("implementations", "AirCarrier.book", "parcels/carriers/air.py", "RoadCarrier", "has_battery", "has_battery"),
    ],
)  # fmt: skip
def test_a_rubric_is_true_and_cited(study, form, subject, file, asks, answer, cites):
    question = question_about(study, form, subject, file)
    assert asks in question.text.en
    assert answer in rubric(question)
    assert answer not in question.text.en
    assert cites in study.repo.excerpt(question.points[0].evidence)


def test_every_question_is_in_both_languages_and_its_citations_resolve(study):
    for topic in study.curriculum.topics:
        for question in study.offline.candidates(topic):
            assert has_chinese(question.text.zh) and not has_chinese(question.text.en)
            assert all(study.repo.resolves(point.evidence) for point in question.points)


@pytest.mark.parametrize("angle", ANGLES)
def test_each_angle_can_be_asked_for(study, angle):
    topic = "D1.2" if angle in ("compare", "extend") else "D1.1"
    assert started(study, topic, angle=angle).open_round.question.angle == angle


def test_revisits_take_other_angles_and_other_questions(study):
    asked = []
    for _ in range(4):
        interview = started(study)
        asked.append(interview.open_round.question)
        interview.reply(knowingly(asked[-1]))
        interview.reply("pass")
        study.save(interview.attempt)
    assert len({question.angle for question in asked}) == len({question.text for question in asked}) == 4


def test_the_same_seed_gives_the_same_interview(project):
    def texts():
        interview = started(open_study(project, saving=False), seed=3)
        answer_all(interview, knowingly)
        return [round_.question.text for round_ in interview.attempt.rounds]

    assert texts() == texts()


@pytest.mark.parametrize("mentioned", ["seal_crate", "label_crate"])
def test_a_follow_up_pursues_what_was_said(tmp_path, mentioned):
    source = """
        def ship(crate):
            if crate.weight > 90:
                raise TooHeavy()
            if crate.country in EMBARGOED:
                raise Embargo()

        def seal_crate(crate):
            # Tape every seam twice because damp warehouses loosen cheap glue.
            crate.tape(layers=2)

        def label_crate(crate):
            # Print the sticker on both sides because forklifts hide one face from scanners.
            crate.stick(sides=2)
    """
    interview = started(open_study(write_files(tmp_path, {"crates.py": source})), angle="what")
    interview.reply(f"I only remember {mentioned}")
    assert interview.open_round.question.subject == mentioned


def test_a_long_getter_is_a_step_and_a_short_one_is_not(tmp_path):
    def method(name, lines):
        return f"    def {name}(self):\n" + "        self.count += 1\n" * lines

    names = {
        "get_courier": 15,
        "get_label": 1,
        "weigh_crate": 4,
        "seal_crate": 4,
        "book_van": 4,
        "bill_sender": 4,
    }
    source = "class Depot:\n    def ship(self):\n" + "".join(f"        self.{name}()\n" for name in names)
    source += "".join(method(name, lines) for name, lines in names.items())
    study = open_study(write_files(tmp_path, {"depot.py": source}))
    answer = question_about(study, "steps", "Depot.ship").model_answer.en
    assert "get_courier" in answer and "get_label" not in answer


def test_a_nested_function_is_asked_about_with_the_one_around_it(tmp_path):
    source = """
        def stream_labels(printer):
            def produce():
                if printer.jammed:
                    raise PaperJam()
                if printer.ink < 1:
                    raise OutOfInk()
                yield printer.next_label()

            return list(produce())
    """
    asked = questions_on(open_study(write_files(tmp_path, {"labels.py": source})))
    texts = [question.text.en for question in asked if question.subject == "produce"]
    assert texts and all("inside `stream_labels`" in text for text in texts)


def test_no_reason_is_invented(tmp_path):
    source = "def pay(total):\n    if total > 99:\n        raise OverLimit()\n    return total\n"
    study = open_study(write_files(tmp_path, {"pay.py": source}))
    assert {question.angle for question in questions_on(study)}.isdisjoint({"why", "compare"})
    assert "total" in started(study, angle="why").open_round.question.model_answer.en


def test_a_commit_gives_the_reason_that_no_comment_does(tmp_path):
    source = "def send_invoice(invoice, mailer):\n    invoice.freeze_totals()\n    mailer.deliver(invoice)\n"
    write_files(tmp_path, {"bills.py": source})
    commit_all(
        tmp_path,
        "Fix sending\n\nFreeze the invoice totals before delivery because exchange rates drift overnight.",
    )
    question = question_about(open_study(tmp_path), "in_commit", "send_invoice")
    assert "Freeze the invoice totals" in question.text.en and "drift" not in question.text.en


def test_middleware_order_and_status(tmp_path):
    source = """
        package web
        func Routes(r Router) {
            r.Use(tracing.Start)
            r.Use(Gzip(5))
            r.Use(RequireTicket)
        }
        func RequireTicket(next Handler) Handler {
            return HandlerFunc(func(w Writer, r *Request) {
                if r.Ticket == "" {
                    w.WriteHeader(http.StatusForbidden)
                    return
                }
                next.ServeHTTP(w, r)
            })
        }
    """
    study = open_study(write_files(tmp_path, {"web.go": source}))
    assert question_about(study, "middleware", "Routes").model_answer.en == (
        "First comes `Start`, then `Gzip`, then `RequireTicket`."
    )
    status = question_about(study, "statuses", "RequireTicket")
    assert [study.offline.judge(status, answer)[0].verdict for answer in ("返回 403", "It sends 401")] == [
        "hit",
        "wrong",
    ]


def test_a_language_with_no_grammar_is_asked_about_through_its_comments(tmp_path):
    source = "-- Copy the table before sorting because callers keep iterating over the original rows.\nlocal rows = copy(input)\n"
    study = open_study(write_files(tmp_path, {"rows.lua": source}))
    assert "Copy the table" in started(study).open_round.question.text.en


def test_a_topic_with_nothing_to_ask_says_so(tmp_path):
    with pytest.raises(UserError, match="nothing to ask about"):
        started(open_study(write_files(tmp_path, {"a.py": "x = 1\n"})))


def test_the_guide_leads_with_what_was_missed(study):
    interview = started(study, "D2.1")
    missed = interview.open_round.question.points[0].evidence
    guide = answer_all(interview, lambda question: "I am not sure")[-1].guide
    assert guide.code[0].citation.overlaps(missed)
    assert len({reading.citation.path for reading in guide.code}) == len(guide.code) >= 2
    assert all(study.repo.resolves(reading.citation) for reading in (*guide.code, *guide.docs))
    assert guide.docs[0].note.en == "Pricing"
    assert any(guide.commands[0] in step.en for step in guide.steps)


def test_a_script_is_asked_about_its_top_level(tmp_path):
    source = "import os\n\nif __name__ == '__main__':\n    if not os.path.exists('stock.db'):\n        raise NotStocked()\n"
    question = started(open_study(write_files(tmp_path, {"count.py": source}))).open_round.question
    assert "the script `count.py`" in question.text.en and "stock.db" in question.model_answer.en


def test_a_handler_that_decides(tmp_path):
    source = """
        def rank(self, rows):
            try:
                return self.model.score_rows(rows)
            except Exception:
                if self.lenient:
                    return Ranking(rows=rows, degraded=True)
                else:
                    raise RankingBroke()
    """
    study = open_study(write_files(tmp_path, {"rank.py": source}))
    question = question_about(study, "recovery", "rank")
    answer = "If lenient, a ranking flagged as degraded. Otherwise it raises RankingBroke."
    assert [judgement.verdict for judgement in study.offline.judge(question, answer)] == ["hit", "hit"]


@pytest.mark.parametrize(
    ("leaves", "told"), [("throw err", "re-raises"), ("return Promise.reject(err)", "returns the same")]
)
def test_a_thrown_error_is_told_from_a_returned_one(tmp_path, leaves, told):
    source = f"function settle(bank) {{\n try {{\n  bank.transferFunds()\n }} catch (err) {{\n  bank.rollback()\n  {leaves}\n }}\n}}\n"
    question = question_about(open_study(write_files(tmp_path, {"bank.js": source})), "failure", "settle")
    assert told in question.model_answer.en


@pytest.mark.parametrize(
    ("returns", "ending", "asked"),
    [
        ("Result<Map>", "Ok(map)", True),
        ("Option<Map>", "Some(map)", False),
        ("Result<Map>", "draw_map(map)", False),
    ],
)
def test_rust_error_sources_are_asked_only_when_all_are_known(tmp_path, returns, ending, asked):
    source = f"pub fn chart(p: &Path) -> {returns} {{\n    let raw = fetch_tiles(p)?;\n    let map = stitch_grid(raw)?;\n    {ending}\n}}\n"
    forms = {
        question.form for question in questions_on(open_study(write_files(tmp_path, {"chart.rs": source})))
    }
    assert ("fallible" in forms) == asked
