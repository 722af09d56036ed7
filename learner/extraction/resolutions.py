"""From an episode to an error resolution, and to a debugging technique where one found the cause."""

import re
from collections.abc import Iterator

from coachkit.phrases import Lang, say
from coachkit.text import has_chinese, one_line
from coachkit.words import terms
from learner.extraction import actions, wording, worth
from learner.extraction.candidate import Candidate, Cited, Factors
from learner.extraction.diagnosis import remedy_in
from learner.extraction.episodes import Episode
from learner.extraction.errors import is_failed_check
from learner.extraction.prose import code_names, headline
from learner.transcripts.entry import Call, Entry

# Ways of looking that go beyond reading code and printing values.
_INSTRUMENTS = re.compile(
    r"\b(?:git bisect|git log (?:\S+ ){0,4}-[SG]|git reflog|strace|ltrace|dtruss|lsof|tcpdump|gdb|lldb|valgrind|py-spy"
    r"|pprof|cProfile|tracemalloc|faulthandler|jstack|jmap|perf (?:record|top)|EXPLAIN(?: ANALYZE| QUERY PLAN)?"
    r"|openssl s_client|nslookup|ldd|hexdump|xxd|npm (?:ls|why|explain)|cargo tree|pipdeptree|dependency:tree"
    r"|pg_stat_activity|pg_locks|importtime)\b|(?<= )-race\b"
)


def lessons(episode: Episode) -> Iterator[Candidate]:
    if resolution := _resolution(episode):
        yield resolution
    if technique := _technique(episode):
        yield technique


def _resolution(episode: Episode) -> Candidate | None:
    diagnosis = episode.diagnosis
    cause = diagnosis.text if diagnosis else ""
    lang: Lang = "zh" if has_chinese(cause + episode.symptom) else "en"
    changes = _relevant(actions.changes_in(episode.last_try), cause)
    rank, remedy, remedy_line = _remedy(episode, cause)
    if not (changes or (remedy and episode.proof and episode.proof.kind == "user")):
        return None
    if not (episode.error or cause):
        return None  # a request with the word "fix" in it

    calls = [change.call for change in changes if change.call]
    edits = [call for call in calls if call.action == "edit"]
    steps = [remedy] if remedy else []
    steps += dict.fromkeys(_step(call, lang) for call in calls[:3])
    own_error = is_failed_check(episode.error)
    trigger = episode.symptom if episode.reported and own_error and episode.symptom else episode.error
    symptom = (
        episode.symptom if episode.reported else say("learner.command_fails", command=episode.symptom)[lang]
    )
    language = next(filter(None, (actions.language_of(edit.target) for edit in edits)), "")
    body = {
        "trigger": trigger or episode.error,
        "symptoms": [text for text in dict.fromkeys([symptom, episode.error]) if text and text != trigger],
        "root_cause": cause,
        "solution": {"steps": steps, "code_example": actions.as_diff(edits[0]) if edits else ""},
        "context": {"framework": _library(episode.error), "version": "", "environment": language},
    }

    traps, tries = worth.traps(cause), len(episode.failures)
    tied = not diagnosis or _is_tied(cause, calls, remedy)
    factors = Factors(
        non_obvious=0.35 + 0.2 * min(tries - 1, 2) + 0.15 * min(traps, 2) + 0.1 * (episode.steps >= 6),
        time_investment=0.35 + 0.04 * min(episode.steps, 10) + 0.15 * (tries - 1),
        root_cause_depth=diagnosis.depth if diagnosis else 0.0,
        recurrence=0.2 + 0.3 * min(traps, 2) + 0.1 * (traps > 2) + 0.1 * (tries > 1),
        transferability=0.3 + 0.2 * min(traps, 2) + 0.3 * (not own_error),
        specificity=0.4 + 0.3 * bool(episode.error) + 0.3 * bool(code_names(cause)),
        actionability=0.2 + 0.2 * rank + 0.2 * bool(edits) + 0.2 * bool(episode.proof),
    )
    excluded = worth.exclusion(episode.error, cause)
    if not episode.error and len(set(wording.subject_terms(trigger))) < 2:
        excluded = say("learner.skip_vague")
    elif not tied or not (episode.proof or rank == 2):
        excluded = excluded or say("learner.skip_unproven")
    evidence = [*episode.failures, *changes[:3], *filter(None, [episode.proof])]
    return Candidate(
        "error_resolution",
        headline(cause) if own_error and cause else one_line(trigger or episode.error, 110),
        body,
        factors,
        lines=sorted({*(e.line for e in evidence), remedy_line, diagnosis.line if diagnosis else 0} - {0}),
        steps=episode.steps,
        tries=tries,
        tags=[
            tag for tag in (language, _library(episode.error), *code_names(cause)[:3]) if 0 < len(tag) < 40
        ],
        cited=[
            Cited(actions.short_path(edit.target), 0, 0, edit.after[:1500])
            for edit in edits[:2]
            if edit.after
        ],
        only_here=own_error or not traps,
        excluded=excluded,
    )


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
        + "\n".join(commands[telling[-1]].text[:600].splitlines()[:8]),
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


def _relevant(changes: list[Entry], cause: str) -> list[Entry]:
    """Of many changes, those that touch what the cause names, the closest first."""
    wanted = set(terms(cause))

    def closeness(change: Entry) -> float:
        call = change.call or Call("other", "")
        changed = set(terms(f"{actions.file_name(call.target)} {actions.as_diff(call) or call.target}"))
        return len(wanted & changed) * (0.6 if actions.is_test_file(call.target) else 1)

    ranked = sorted(((closeness(change), change) for change in changes[-30:]), key=lambda pair: -pair[0])
    return [change for score, change in ranked if len(ranked) <= 2 or score >= 0.6 * ranked[0][0]]


def _remedy(episode: Episode, cause: str) -> tuple[int, str, int]:
    """The best statement of the fix, with its rank and line. It cannot come before the cause was known."""
    start = episode.diagnosis.line if episode.diagnosis else 0
    wanted = set(terms(cause))
    best = (0, "", 0)
    for entry in episode.last_try:
        rank, text = remedy_in(entry) if entry.line >= start else (0, "")
        is_related = entry.line == start or len(wanted & set(terms(text))) >= 2 or not cause
        if rank > best[0] and is_related and text not in cause:
            best = (rank, text, entry.line)
    return best


def _is_tied(cause: str, calls: list[Call], remedy: str) -> bool:
    """Whether the cause and the change speak of the same thing."""
    changed = " ".join([remedy, *(f"{call.target} {call.before} {call.after}" for call in calls[:3])])
    return bool(set(terms(cause)) & set(terms(changed)))


def _step(call: Call, lang: Lang) -> str:
    if call.action == "run":
        return say("learner.step_run", command=actions.short_command(call.target))[lang]
    path, before, after = actions.short_path(call.target), call.before.strip(), call.after.strip()
    if before and after and "\n" not in before + after and len(before + after) < 160:
        return say("learner.step_replace", path=path, before=before, after=after)[lang]
    return say("learner.step_edit", path=path)[lang]


def _library(error: str) -> str:
    """`sqlite3.OperationalError` says whose error it is."""
    qualified = re.match(r"([a-z]\w+)(?:\.\w+)*\.\w+(?:Error|Exception)\b", error)
    return qualified[1] if qualified else ""
