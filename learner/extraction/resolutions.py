"""From an episode to an error resolution, and to a debugging technique where one found the cause."""

import re
from collections.abc import Iterator
from typing import Any

from coachkit.phrases import Lang, say
from coachkit.redaction import redact
from coachkit.text import has_chinese, one_line
from coachkit.words import terms
from learner.extraction import actions, worth
from learner.extraction.candidate import Candidate, Cited, Factors
from learner.extraction.diagnosis import Diagnosis, Remedy, remedies_in
from learner.extraction.episodes import Episode
from learner.extraction.errors import is_failed_check, main_error
from learner.extraction.prose import code_names, headline
from learner.extraction.triggers import trigger_of
from learner.transcripts.entry import Call, Entry

# Ways of looking that go beyond reading code and printing values.
_INSTRUMENTS = re.compile(
    r"\b(?:git bisect|git log (?:\S+ ){0,4}-[SG]|git reflog|strace|ltrace|dtruss|lsof|tcpdump|gdb|lldb"
    r"|valgrind|py-spy"
    r"|pprof|cProfile|tracemalloc|faulthandler|jstack|jmap|perf (?:record|top)"
    r"|EXPLAIN(?: ANALYZE| QUERY PLAN)?"
    r"|openssl s_client|nslookup|ldd|hexdump|xxd|npm (?:ls|why|explain)|cargo tree|pipdeptree|dependency:tree"
    r"|pg_stat_activity|pg_locks|importtime)\b"
)


_NOT_THE_FIX = re.compile(r"(?i)\w+ (?:it|them|that|this)\b.{0,45}$|updat\w+ (?:the )?tests?\b")


def lessons(episode: Episode) -> Iterator[Candidate]:
    if resolution := _resolution(episode):
        yield resolution
    if technique := _technique(episode):
        yield technique


def _resolution(episode: Episode) -> Candidate | None:
    diagnosis = episode.diagnosis
    cause = diagnosis.text if diagnosis else ""
    stated = _remedy(episode, cause)
    remedy, called_the_fix = (stated.text, stated.called_the_fix) if stated else ("", False)
    changes = _relevant(episode, f"{cause} {remedy}")
    if not (changes or (remedy and episode.proof)):
        return None
    if not (episode.error or cause):
        return None  # a request with the word "fix" in it

    lang: Lang = "zh" if has_chinese(cause + episode.symptom) else "en"
    calls = [change.call for change in changes if change.call]
    edits = [call for call in calls if call.action == "edit"]
    steps = [*filter(None, [remedy]), *dict.fromkeys(_step(call, lang) for call in calls[:3])]
    trigger, symptoms = trigger_of(episode, cause, lang)
    is_message = bool(main_error(trigger) or trigger == episode.error) and not is_failed_check(trigger)
    language = next(filter(None, (actions.language_of(edit.target) for edit in edits)), "")
    tools = [*filter(None, [_library(episode.error)]), *worth.technologies(cause)]
    body: dict[str, Any] = {
        "trigger": trigger,
        "symptoms": symptoms,
        "root_cause": cause,
        "solution": {"steps": steps, "code_example": actions.as_diff(edits[0]) if edits else ""},
        "context": {"framework": "".join(tools[:1]), "version": "", "environment": language},
    }

    traps, tries = worth.traps(cause) or int(bool(tools)), len(episode.failures)
    factors = Factors(
        non_obvious=0.5 + 0.15 * min(tries - 1, 2) + 0.15 * min(traps, 2) + 0.1 * (episode.steps >= 6),
        time_investment=0.4 + 0.04 * min(episode.steps, 10) + 0.15 * (tries - 1),
        root_cause_depth=diagnosis.depth if diagnosis else 0.0,
        recurrence=0.25
        + 0.4 * bool(traps)
        + 0.15 * (traps > 1)
        + 0.1 * (traps > 2)
        + 0.1 * min(tries - 1, 2),
        transferability=0.3 + 0.15 * min(traps, 2) + 0.2 * is_message + 0.2 * bool(tools),
        specificity=0.5 + 0.25 * bool(episode.error) + 0.25 * bool(code_names(cause) or tools),
        actionability=0.2
        + 0.2 * bool(remedy)
        + 0.2 * called_the_fix
        + 0.2 * bool(edits)
        + 0.2 * bool(episode.proof),
    )
    excluded = worth.exclusion(episode.error, cause)
    kind = "error_resolution"
    if not trigger and edits and diagnosis and _stands_alone(diagnosis, remedy):
        kind, body = "project_specific", _pitfall(cause, steps[0], edits, lang)
    elif not trigger:
        excluded = excluded or say("learner.skip_vague")
    if (cause and not _is_tied(cause, calls, remedy)) or not (episode.proof or called_the_fix):
        excluded = excluded or say("learner.skip_unproven")
    evidence = [*episode.failures, *changes[:3], *filter(None, [episode.proof])]
    return Candidate(
        kind,
        one_line(trigger, 110) if is_message or not cause else headline(cause),
        body,
        factors,
        lines=sorted({*(e.line for e in evidence), *(said.line for said in (stated, diagnosis) if said)}),
        steps=episode.steps,
        tries=tries,
        tags=[tag for tag in (language, *tools, *code_names(cause)[:3]) if 0 < len(tag) < 40],
        cited=[Cited(actions.short_path(e.target), 0, 0, e.after[:1500]) for e in edits[:2] if e.after],
        only_here=not (is_message and tools),
        excluded=excluded,
        last_try_from=episode.last_try[0].line,
    )


def _stands_alone(diagnosis: Diagnosis, remedy: str) -> bool:
    """Whether a cause is worth reading with no error beside it."""
    if worth.technologies(diagnosis.text) or worth.traps(diagnosis.text) >= 2:
        return diagnosis.depth >= 0.5 and (diagnosis.announced or bool(remedy))
    return diagnosis.depth >= (0.7 if remedy else 0.9)


def _pitfall(cause: str, remedy: str, edits: list[Call], lang: Lang) -> dict[str, Any]:
    """With no error to know it by, a fault that was understood is still knowledge about these files."""
    files = list(dict.fromkeys(actions.short_path(edit.target) for edit in edits))[:3]
    return {
        "pattern": {
            "name": headline(cause),
            "category": "pitfall",
            "description": remedy,
            "rationale": cause,
        },
        "examples": [{"file": file, "line_range": "", "description": ""} for file in files],
        "applies_to": [say("learner.when_changing", path=file)[lang] for file in files],
        "anti_patterns": [],
        "code_example": actions.as_diff(edits[0]),
    }


def _technique(episode: Episode) -> Candidate | None:
    diagnosis = episode.diagnosis
    if not (diagnosis and episode.proof):
        return None
    probes = [
        entry
        for entry in episode.entries
        if entry.kind == "result"
        and entry.line <= diagnosis.line
        and entry.call
        and entry.call.action == "run"
    ][-6:]
    commands = {actions.short_command(probe.call.target): probe for probe in probes if probe.call}
    # The instrument counts only if the cause speaks of what it showed.
    named = set(terms(diagnosis.text))
    telling = [
        c
        for c, probe in commands.items()
        if _INSTRUMENTS.search(c) and len(named & set(terms(probe.text))) >= 2
    ]
    if not telling:
        return None
    tools = list(dict.fromkeys(found[0] for command in telling if (found := _INSTRUMENTS.search(command))))
    lang: Lang = "zh" if has_chinese(diagnosis.text) else "en"
    problem = episode.symptom if episode.reported and is_failed_check(episode.error) else episode.error
    title = say("learner.technique_with", tools=", ".join(tools), problem=one_line(problem, 70))[lang]
    steps = [
        c
        for c, probe in commands.items()
        if c in telling or (actions.programs(c) and probe not in episode.failures)
    ]
    body = {
        "problem_class": problem,
        "indicators": [text for text in dict.fromkeys([episode.error, episode.symptom]) if text],
        "technique": {
            "name": title,
            "description": say("learner.technique_found", cause=diagnosis.text)[lang],
            "steps": [say("learner.step_run", command=command)[lang] for command in steps],
            "tools_used": tools,
        },
        "example_application": f"$ {telling[-1]}\n"
        + "\n".join(redact(commands[telling[-1]].text)[:600].splitlines()[:8]),
        "effectiveness": {"typical_time_saved": "", "success_rate": ""},
    }
    recurrence = 0.5 + 0.15 * worth.traps(diagnosis.text)
    factors = Factors(
        0.8, 0.35 + 0.06 * episode.steps, diagnosis.depth, recurrence, 0.9, 0.8, 0.4 + 0.2 * len(steps)
    )
    lines = sorted({episode.failures[0].line, diagnosis.line, *(commands[command].line for command in steps)})
    excluded = worth.exclusion(episode.error, diagnosis.text)
    return Candidate(
        "debugging_technique",
        title,
        body,
        factors,
        lines,
        episode.steps,
        tags=tools,
        only_here=False,
        excluded=excluded,
    )


def _relevant(episode: Episode, explanation: str) -> list[Entry]:
    """Of many changes, those that touch what the explanation names, the closest first."""
    changes = actions.changes_in(episode.last_try)
    wanted = set(terms(explanation))

    def closeness(change: Entry) -> float:
        call = change.call or Call("other", "")
        changed = set(terms(f"{actions.file_name(call.target)} {actions.as_diff(call) or call.target}"))
        return len(wanted & changed)

    if len(changes) <= 2:
        return sorted(changes, key=closeness, reverse=True)
    ranked = sorted(((closeness(change), change) for change in changes[-30:]), key=lambda pair: -pair[0])
    return [change for score, change in ranked if score >= max(0.7 * ranked[0][0], 3 if wanted else 0)]


def _remedy(episode: Episode, cause: str) -> Remedy | None:
    """The statement of the fix that best answers the cause. It cannot come before the cause was known."""
    start = episode.diagnosis.line if episode.diagnosis else 0
    wanted = set(terms(cause))
    said = [entry for entry in episode.last_try if entry.line >= start and entry.kind == "assistant"]
    scored = []
    for distance, entry in enumerate(said[:12]):
        for place, remedy in enumerate(remedies_in(entry)):
            own = set(terms(remedy.text))
            score = min(len(wanted & own), 5) + 3 * len(wanted & own) / len(own) + 3 * remedy.called_the_fix
            score += 2 * (distance == place == 0) - min(distance, 3) / 2
            score -= 3 * bool(_NOT_THE_FIX.match(remedy.text))
            if remedy.text not in cause and (score >= 2 or not cause):
                scored.append((score, remedy))
    return max(scored, key=lambda pair: pair[0], default=(0, None))[1]


def _is_tied(cause: str, calls: list[Call], remedy: str) -> bool:
    """Whether the cause and the change speak of the same thing. With no words for the fix, the code must."""
    changed = " ".join(actions.as_diff(call) or call.target for call in calls[:3])
    if remedy:
        return bool(set(terms(cause)) & set(terms(f"{remedy} {changed}")))
    names = {word for name in code_names(cause) for word in re.findall(r"\w{3,}", name)}
    return len(set(terms(cause)) & set(terms(changed))) >= (4 if len(changed) > 300 else 1) and (
        len(changed) <= 300 or not names or any(name in changed for name in names)
    )


def _step(call: Call, lang: Lang) -> str:
    if call.action == "run":
        return say("learner.step_run", command=actions.changing_part(call.target))[lang]
    path, before, after = actions.short_path(call.target), call.before.strip(), call.after.strip()
    if before and after and "\n" not in before + after and len(before + after) < 160:
        return say("learner.step_replace", path=path, before=before, after=after)[lang]
    return say("learner.step_edit", path=path)[lang]


def _library(error: str) -> str:
    """`sqlite3.OperationalError` says whose error it is."""
    qualified = re.match(r"(?:org\.|com\.|io\.)?([a-z]\w+)(?:\.\w+)*\.\w+(?:Error|Exception)\b", error)
    return qualified[1] if qualified else ""
