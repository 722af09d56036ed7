"""Questions, reports and guides as lines of text and as JSON."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from coach.interview.attempt import Attempt
from coach.interview.events import Asked
from coach.interview.examiner import Guide
from coach.interview.report import Finding, Report
from coach.progress.model import self_assessed_note
from coachkit.phrases import Phrase, join, say
from coachkit.text import one_line

Line = Phrase | str
_EXCERPT_LINES = 8


def question_lines(event: Asked, attempt: Attempt) -> list[Line]:
    round_, topic = event.round, attempt.brief.topic
    question = round_.question
    if event.again:
        return ["", question.text]
    if round_.number == 0:
        angle = say(f"interview.angle_{question.angle}")
        return [
            say("dialogue.opening", id=topic.id, title=topic.title, angle=angle),
            say("dialogue.how"),
            "",
            question.text,
        ]
    heading = say("dialogue.follow_up", number=round_.number, kind=say(f"interview.kind_{question.kind}"))
    hint = say("dialogue.hint", hint=round_.hint) if round_.hint else ""
    back, ahead = (hint, "") if round_.second_chance is not None else ("", hint)
    return ["", *filter(None, [round_.feedback, back]), "", heading, *filter(None, [question.text, ahead])]


def report_lines(report: Report) -> list[Line]:
    scores = (
        join([say(f"report.{name}"), f"{score.value}/10", score.reason], "  ", "  ")
        for name, score in report.scores.items()
    )
    overall = say("report.overall", score=report.overall, level=report.level, engine=report.engine)
    lines: list[Line] = [
        "",
        say("report.title", topic=report.attempt.brief.topic.label),
        join([overall, self_assessed_note(report.self_assessed)]),
        *_indented(scores),
        *_section("strengths", report.strengths),
        *_section("gaps", report.gaps),
        "",
        say("report.points"),
    ]
    return [*lines, *rubric_lines(report)]


def rubric_lines(report: Report) -> list[Line]:
    lines: list[Line] = []
    for index, finding in enumerate(report.findings):
        if finding.index == 0:
            lines += ["", finding.round.question.text]
        lines += _indented(_finding_lines(index, finding))
        if finding.index == len(finding.round.judgements) - 1:
            lines += _indented([say("report.model_answer", answer=finding.round.question.model_answer)])
    return lines


def guide_lines(guide: Guide) -> list[Line]:
    code, docs = (
        [join([str(r.citation), r.note], "  ", "  ") for r in readings]
        for readings in (guide.code, guide.docs)
    )
    steps = [join([f"{number}. ", step], "") for number, step in enumerate(guide.steps, 1)]
    return [
        *("", say("report.guide")),
        *_section("guide_code", code),
        *_section("guide_docs", docs),
        *_section("guide_concepts", guide.concepts),
        *("", say("report.guide_steps"), *_indented(steps), ""),
    ]


def report_json(report: Report) -> dict[str, Any]:
    return {
        "engine": report.engine,
        "overall": report.overall,
        "scores": {name: score.value for name, score in report.scores.items()},
        "reasons": {name: score.reason for name, score in report.scores.items()},
        "not_probed": [name for name, score in report.scores.items() if not score.probed],
        "points": [
            {
                "round": finding.round.number,
                "text": finding.point.text,
                "verdict": finding.judgement.verdict,
                "quote": finding.judgement.quote,
                "evidence": asdict(finding.point.evidence),
                "note": finding.judgement.note,
                "hinted": finding.judgement.hinted,
                "self_marked": finding.judgement.self_marked,
            }
            for finding in report.findings
        ],
        "rounds": [
            {
                "question": round_.question.text,
                "answer": round_.answer,
                "model_answer": round_.question.model_answer,
            }
            for round_ in report.rounds
        ],
    }


def _finding_lines(index: int, finding: Finding) -> list[Line]:
    judgement, point = finding.judgement, finding.point
    flags = {
        "hinted": judgement.hinted,
        "self_marked": judgement.self_marked,
        "covered": finding.round.covered,
    }
    verdict = join(
        [
            say(f"report.verdict_{judgement.verdict}"),
            *(say(f"report.{name}") for name in flags if flags[name]),
        ],
        ", ",
        "，",
    )
    source = point.code.split("\n")
    indent = min((len(line) - len(line.lstrip()) for line in source if line.strip()), default=0)
    excerpt = [
        f"{number:>5} | {line[indent:]}"
        for number, line in enumerate(source[:_EXCERPT_LINES], point.evidence.start)
    ]
    said = say("report.you_said", quote=one_line(judgement.quote)) if judgement.quote else ""
    details = filter(
        None,
        [said, judgement.note, str(point.evidence), *excerpt, "      | …" * (len(source) > _EXCERPT_LINES)],
    )
    return [join([f"[{index}]", verdict, point.text], "  ", "  "), *_indented(details, "    ")]


def _section(name: str, items: Iterable[Line]) -> list[Line]:
    lines = _indented(items, "  - ")
    return ["", say(f"report.{name}"), *lines] if lines else []


def _indented(lines: Iterable[Line], prefix: str = "  ") -> list[Line]:
    return [join([prefix, line], "") for line in lines]
