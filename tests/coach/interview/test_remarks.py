"""Questions about code whose comment holds the answer."""

import pytest

from tests.coach.interview.support import open_study, question_about
from tests.coach.interview.test_forms import GOOD, offered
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


@pytest.mark.parametrize(
    ("comment", "is_good"),
    [
        (
            "The ramp would buckle under that weight, so such cargo must wait until the harbour crane is free",
            True,
        ),
        ("Not the usual byte string array index for this kind of cargo", False),
    ],
)
def test_only_a_comment_with_a_cause_makes_a_good_question(tmp_path, comment, is_good):
    source = SPECIAL.replace("The ramp would buckle, so heavy cargo waits for the crane", comment)
    assert offered(tmp_path / "any", "special_case", {"dock.py": source})
    assert bool(offered(tmp_path / "good", "special_case", {"dock.py": source}, GOOD)) == is_good
