"""The study guide: what to read and run next, the missed points first."""

from coach.codebase.citation import Citation
from coach.codebase.commands import hands_on_command
from coach.codebase.docs import sections_about
from coach.codebase.facts import Facts
from coach.interview.attempt import Attempt
from coach.interview.examiner import Guide, Reading
from coach.interview.offline.concepts import concepts_in
from coach.interview.offline.drafting import code, purpose
from coach.interview.report import Finding, findings_of
from coachkit.phrases import Phrase, say

_FEWEST_FILES, _MOST_FILES = 3, 5
_MOST_CONCEPTS = 2
_LONGEST_READING = 120


def study_guide(facts: Facts, attempt: Attempt) -> Guide:
    findings = sorted(findings_of(attempt), key=lambda finding: finding.judgement.verdict == "hit")
    readings: dict[str, Reading] = {}
    for finding in findings:
        if finding.point.evidence.path not in readings and facts.repo.resolves(finding.point.evidence):
            readings[finding.point.evidence.path] = _around(facts, finding)
    for path in attempt.brief.topic.files:
        if len(readings) < _FEWEST_FILES and path not in readings and facts.repo.text(path).strip():
            readings[path] = _heart_of(facts, path)
    files = list(readings.values())[:_MOST_FILES]
    subjects = [
        part
        for finding in findings
        for part in finding.round.question.subject.split(".")
        if len(part) > 5 and not part.startswith("__")
    ]
    stems = [path.rpartition("/")[2].partition(".")[0] for path in attempt.brief.topic.files[:3]]
    sections = sections_about(facts.repo, [*subjects, *(stem for stem in stems if len(stem) > 4)], 2)
    docs = tuple(Reading(section.citation, Phrase.same(section.title)) for section in sections)
    main_subject = attempt.rounds[0].question.subject.rpartition(".")[2]
    command = hands_on_command(facts.repo, [*readings, *attempt.brief.topic.files[:5]], main_subject)
    excerpts = "\n".join(facts.repo.excerpt(reading.citation) for reading in files)
    steps = [
        *(
            say(
                "guide.step_next" if index else "guide.step_first",
                place=code(str(r.citation), 200),
                note=r.note,
            )
            for index, r in enumerate(files[:2])
        ),
        *(
            say("guide.step_docs", title=reading.note, place=code(str(reading.citation), 200))
            for reading in docs[:1]
        ),
        *([say("guide.step_run", command=code(command, 300))] if command else []),
        say("guide.step_change", place=code(str(findings[0].point.evidence), 200)),
    ]
    return Guide(
        tuple(files),
        docs,
        tuple(concepts_in(excerpts)[:_MOST_CONCEPTS]),
        (command,) if command else (),
        tuple(steps),
    )


def _around(facts: Facts, finding: Finding) -> Reading:
    evidence = finding.point.evidence
    function = facts.of(evidence.path).function_at(evidence.end)
    fits = function and function.end - function.start < _LONGEST_READING
    citation = (
        Citation(evidence.path, min(function.start, evidence.start), function.end)
        if function and fits
        else evidence
    )
    key = "guide.note_known" if finding.judgement.verdict == "hit" else "guide.note_missed"
    return Reading(
        citation, say(key, name=code(function.label if function else finding.round.question.subject))
    )


def _heart_of(facts: Facts, path: str) -> Reading:
    functions = [f for f in facts.of(path).functions if not f.nested]
    main = max(
        functions, key=lambda f: (not f.name.startswith("_"), len(f.branches) + len(f.calls)), default=None
    )
    if main is None:
        return Reading(Citation(path, 1, min(len(facts.repo.lines(path)), 60)), say("guide.note_file"))
    note = say(
        "guide.note_doc" if purpose(main.doc) else "guide.note_main",
        name=code(main.label),
        doc=purpose(main.doc),
    )
    return Reading(main.citation, note)
