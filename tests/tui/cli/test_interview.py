import json
import signal
import subprocess

import pytest

from tests.support import COMMAND, run, run_json

VAGUE = "The thing that stamps them chokes otherwise, as far as I remember."


def talk(project, *messages, options=("--topic", "D1.1"), raw=""):
    lines = raw + "".join(json.dumps(m if isinstance(m, dict) else {"answer": m}) + "\n" for m in messages)
    result = run("interview", "--jsonl", "--repo", project, *options, stdin=lines)
    return result, [json.loads(line) for line in result.stdout.splitlines()]


def names(events):
    return " ".join(event["event"] for event in events)


def test_a_whole_dialogue_is_saved_and_learned_from(project, home):
    _, events = talk(project, "what is a waybill?", "", "I am not sure", raw="not json\n")
    assert names(events) == (
        "question error warning question clarification question warning question question evaluation guide saved"
    )
    assert [event["round"] for event in events if event["event"] == "question"] == [0, 0, 0, 0, 1]
    evaluation, guide, saved = events[-3:]
    assert set(evaluation["scores"]) == {"accuracy", "depth", "code", "design"}
    assert set(evaluation["points"][0]["evidence"]) == set(guide["code"][0]) == {"path", "start", "end"}
    assert evaluation["rounds"][0]["answer"] == "I am not sure"
    progress = run_json("progress", "--repo", project)
    assert (progress["file"], progress["history"][0]["score"]) == (saved["file"], evaluation["overall"])
    assert (home / ".claude" / "skills" / "learned" / "index.yaml").exists()


def test_review_marks_a_point_and_amends_the_row(project):
    review = [{"mark": 9, "verdict": "hit"}, {"mark": 0, "verdict": "hit"}, {"done": True}]
    _, events = talk(
        project, VAGUE, "pass", *review, options=("--topic", "d1.1", "--angle", "why", "--review")
    )
    assert names(events[2:]) == "evaluation review error evaluation review evaluation review guide saved"
    first, _, last = (event for event in events if event["event"] == "evaluation")
    assert last["points"][0]["self_marked"] and last["overall"] > first["overall"]
    assert [row["score"] for row in run_json("progress", "--repo", project)["history"]] == [last["overall"]]


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs a kill that cannot be caught")
def test_a_killed_interview_resumes_at_the_same_question(project):
    command = [*COMMAND, "interview", "--jsonl", "--repo", str(project)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        process.stdout.readline()
        print(json.dumps({"answer": "I am not sure"}), file=process.stdin, flush=True)
        waiting = json.loads(process.stdout.readline())
        process.kill()
    assert talk(project, options=("--resume",))[1][0] == waiting


def test_plain_dialogue_in_chinese_shows_code_as_written(project):
    answer = "返回 list[int] \\\n和 a[/b]\x1b[31m，这是我能想到的全部内容了"
    result = run(
        "interview", "--repo", project, "--lang", "zh", "--angle", "why", "--no-save", stdin=answer + "\n"
    )
    assert "评价报告" in result.stdout and "list[int]" in result.stdout
    assert "\x1b" not in result.stdout


@pytest.mark.parametrize(
    ("options", "cause"), [(("--topic", "D9.9"), "no topic D9.9"), (("--resume",), "no suspended attempt")]
)
def test_bad_input_gets_one_line(project, options, cause):
    result, events = talk(project, options=options)
    assert (result.returncode, names(events)) == (1, "error")
    assert cause in result.stderr and result.stderr.count("\n") == 1
