import pytest

from coachkit.folders import claude_folder
from coachkit.transcript import Transcript
from coachkit.yamlfiles import read_yaml
from learner.live import LiveLearner
from learner.store.store import store_folder
from tests.learner.support import attempt, point, stored
from tests.support import write_files


@pytest.fixture
def transcript(tmp_path):
    return Transcript(tmp_path)


@pytest.fixture
def live(transcript, tmp_path):
    return LiveLearner(transcript.path, tmp_path, "en")


def test_nothing_said_writes_nothing(live):
    assert live.poll().candidates == []
    assert live.finish().created == []
    assert not claude_folder().exists()


def test_signals_come_before_the_evaluation(live, transcript):
    transcript.write("question", "Why is it locked?")
    transcript.write("answer", "我不确定")
    state = live.poll()
    assert [signal.kind for signal in state.signals] == ["unsure"]
    assert state.candidates == []
    assert len(live.poll().signals) == 1


def test_a_missed_point_is_saved_as_what_the_code_shows(live, transcript, tmp_path):
    attempt(transcript, [point()])
    [card] = live.poll().candidates
    assert card.over_threshold and len(card.factors) == 7
    assert stored() == []

    [created] = live.finish().created
    text = created.file.read_text(encoding="utf-8")
    assert "returns nothing for a delivered parcel. (shop/refunds.py:10-12)" in text
    assert "twice" not in text
    assert read_yaml(store_folder() / "index.yaml")["pattern_count"] == 1
    assert list(tmp_path.iterdir()) == []


def test_many_missed_points_make_few_patterns(live, transcript):
    attempt(transcript, [point(key=f"k{n}", subject=f"step_{n % 4}", fact=f"Fact {n}.") for n in range(8)])
    assert len(live.finish().created) == 2


@pytest.mark.parametrize("verdict", ["hit", "partial", "unverified"])
def test_only_real_gaps_are_saved(live, transcript, verdict):
    attempt(transcript, [point(verdict=verdict)], rounds=5)
    assert live.finish().created == []


def test_the_last_evaluation_holds(live, transcript):
    attempt(transcript, [point()])
    assert live.poll().candidates
    attempt(transcript, [point(verdict="hit", self_marked=True)])
    assert live.poll().candidates == []


@pytest.mark.parametrize(
    ("changes", "angle", "kind"),
    [
        ({"error": "ValueError: already delivered"}, "how", "error_resolution"),
        ({"verdict": "hit", "appeal_upheld": True}, "how", "user_correction"),
        ({"verdict": "hit"}, "debug", "debugging_technique"),
    ],
)
def test_the_other_types(live, transcript, changes, angle, kind):
    attempt(transcript, [point(**changes), point(key="b", verdict="hit", round=1)], rounds=3, angle=angle)
    assert [outcome.type for outcome in live.finish().created] == [kind]


def test_dismiss_accept_and_edit(live, transcript):
    attempt(transcript, [point(), point(subject="quote", verdict="partial")])
    strong, weak = live.poll().candidates
    live.dismiss(strong.key)
    live.edit(weak.key, title="Mine", text="Quotes expire.")
    summary = live.finish()
    assert [outcome.reason.en for outcome in summary.skipped] == ["dismissed"]
    [pattern] = stored()
    assert (pattern["title"], pattern["pattern"]["pattern"]["description"]) == ("Mine", "Quotes expire.")


@pytest.mark.parametrize("phrase", ["save what we learned", "保存我们学到的内容"])
def test_a_signal_phrase_saves_at_once_and_only_once(live, transcript, phrase):
    attempt(transcript, [point()])
    transcript.write("request", phrase)
    assert len(live.poll().saved.created) == 1
    assert live.poll().saved is None
    assert len(live.finish().created) == 1
    assert stored()[0]["usage"]["times_seen"] == 1


def test_the_same_gap_in_the_other_language_merges(live, transcript, tmp_path):
    attempt(transcript, [point()])
    live.finish()
    later = Transcript(tmp_path)
    attempt(later, [point(fact="已送达的包裹，`refund` 不返回任何内容。")])
    assert len(LiveLearner(later.path, tmp_path, "zh").finish().updated) == 1
    [pattern] = stored()
    assert (pattern["usage"]["times_seen"], pattern["usage"]["times_applied"]) == (2, 0)


def test_interactive_saves_only_what_is_accepted(transcript, tmp_path):
    write_files(claude_folder(), {"config/learning.yaml": "interactive: true"})
    live = LiveLearner(transcript.path, tmp_path, "en")
    attempt(transcript, [point(), point(subject="quote")])
    first, _ = live.undecided()
    live.accept(first.key)
    summary = live.finish()
    assert (len(summary.created), len(summary.skipped)) == (1, 1)
