"""Questions from comments, and the ranking that puts routine ones last."""

from textwrap import dedent

import pytest

from coach.curriculum.model import Topic
from coach.interview.offline.forms import FORMS
from coach.interview.offline.material import Material
from coachkit.phrases import Phrase, load_reference
from tests.coach.interview.support import open_study, question_about, started
from tests.coach.interview.test_forms import offered
from tests.support import write_files

SPECIAL = """
def load(crate):
    if crate.weight > 90:
        # The ramp would buckle, so heavy cargo waits for the crane.
        return Deferred()
    crate.roll()
"""
GUARDING = """
def load(van):
    # Prevents the lorry from rolling downhill while its doors are open.
    van.apply_chocks()
"""
EXPLAINED = """
def load(van):
    # Customs officers can only read the older paper format.
    papers = render_manifest(van, 2)
"""


@pytest.mark.parametrize(
    ("form", "source", "asks", "answer"),
    [
        ("special_case", SPECIAL, "`crate.weight` is greater than `90`", "ramp would buckle"),
        ("removal", GUARDING, "take `van.apply_chocks()` out of", "rolling downhill"),
        ("explained_line", EXPLAINED, "`papers = render_manifest(van, 2)`", "Customs officers"),
    ],
)
def test_the_code_is_shown_and_its_comment_is_the_answer(tmp_path, form, source, asks, answer):
    question = question_about(open_study(write_files(tmp_path, {"dock.py": source})), form, "load")
    assert asks in question.text.en and answer not in question.text.en
    assert answer in question.points[0].text.en


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("With the doors open the lorry could roll away down the hill.", "hit"),
        ("The invoice would be printed twice for each customer.", "unverified"),
    ],
)
def test_a_comment_is_graded_by_its_ideas(tmp_path, answer, verdict):
    study = open_study(write_files(tmp_path, {"dock.py": GUARDING}))
    assert study.offline.judge(question_about(study, "removal", "load"), answer)[0].verdict == verdict


NARRATION = "".join(f"    # Now count crate {n}\n    van.count += {n}\n" for n in range(12))


@pytest.mark.parametrize(
    ("form", "source"),
    [
        ("removal", GUARDING + NARRATION),
        ("removal", GUARDING + "    van.apply_chocks()\n"),
        ("removal", GUARDING.replace("# ", "# TODO: this ")),
        ("explained_line", EXPLAINED.replace("render_manifest(van, 2)", "van.loading_papers")),
        ("explained_line", EXPLAINED.replace("can only read the older", "happily read the usual")),
    ],
    ids=["a file of study notes", "a line that stands twice", "a wish", "a mere look-up", "no explanation"],
)
def test_a_comment_that_marks_nothing_out_is_not_asked(tmp_path, form, source):
    assert not offered(tmp_path, form, {"dock.py": source})


def worth(tmp_path, source, path="dock.py"):
    study = open_study(write_files(tmp_path, {path: dedent(source), "other.py": "def other():\n    pass\n"}))
    material = Material(study.facts, Topic("T", Phrase.same(""), (path,)), [path])
    return max(candidate.worth for form in FORMS for candidate in material.candidates(form))


HANDLER = "def load(crate):\n    try:\n        hoist(crate)\n    except Overload:\n        {}\n"


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (HANDLER.format("return Deferred()"), HANDLER.format("raise DockTrouble()")),
        (SPECIAL, "def load(crate):\n    if crate is None:\n        raise DockTrouble()\n"),
    ],
    ids=["a fallback over a renamed error", "a reasoned case over a null check"],
)
def test_routine_code_ranks_lower(tmp_path, better, worse):
    assert worth(tmp_path / "better", better) > worth(tmp_path / "worse", worse) + 0.1


def test_the_product_ranks_over_its_scripts(tmp_path):
    assert worth(tmp_path / "a", SPECIAL) > worth(tmp_path / "b", SPECIAL, "scripts/dock.py")


def test_an_attempt_opens_with_the_best_question(tmp_path):
    source = "def stow(crate):\n    if crate is None:\n        raise DockTrouble()\n" + SPECIAL
    assert (
        started(open_study(write_files(tmp_path, {"dock.py": source}))).open_round.question.subject == "load"
    )


def test_every_weighted_form_exists():
    weighted = {
        sign.removeprefix("form ") for sign in load_reference("worth.yaml") if sign.startswith("form ")
    }
    assert weighted and weighted <= {form.name for form in FORMS}
