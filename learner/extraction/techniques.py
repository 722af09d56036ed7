"""Debugging techniques: the probes of an investigation whose output led to the cause."""

import re

from coachkit.phrases import say
from coachkit.redaction import redact
from coachkit.text import one_line
from coachkit.words import terms
from learner.extraction import actions, worth
from learner.extraction.candidate import Candidate, Factors
from learner.extraction.episodes import Episode
from learner.extraction.prose import headline
from learner.extraction.triggers import trigger_of
from learner.transcripts.entry import Entry

# Ways of looking that go beyond reading code and printing values. One of these is a technique by itself.
_INSTRUMENTS = re.compile(
    r"\b(?:git bisect|strace|ltrace|dtruss|lsof|tcpdump|gdb|lldb"
    r"|valgrind|py-spy|pprof|cProfile|tracemalloc|faulthandler|jstack|jmap|perf (?:record|top)"
    r"|EXPLAIN(?: ANALYZE| QUERY PLAN)?|openssl s_client|nslookup|ldd|hexdump|xxd|npm (?:ls|why|explain)"
    r"|cargo tree|pipdeptree|dependency:tree|pg_stat_activity|pg_locks|importtime)\b"
)
# Everyday looks at a running system. It takes two kinds, narrowing the fault down, to make a technique.
_PROBES = re.compile(
    r"\b(?:curl|dig|journalctl|netstat|ss -\w+|nginx -T|systemctl status"
    r"|docker (?:compose )?(?:logs|inspect|exec)"
    r"|kubectl (?:logs|describe|exec)|psql|redis-cli|nvidia-smi|git blame)\b"
)
_RUN_HEADER = re.compile(r"\A(?:.*\n){0,6}?Output:\n")  # Codex's timings and counts


def technique(episode: Episode) -> Candidate | None:
    """It serves again even where the fault that it found was a one-off."""
    diagnosis, lang = episode.diagnosis, episode.lang
    if not (diagnosis and episode.proof):
        return None
    telling = _telling(episode, diagnosis.text, diagnosis.line)
    commands = [actions.short_command(probe.call.target) for probe in telling.values() if probe.call]
    if not (len(telling) >= 2 or any(map(_INSTRUMENTS.search, telling))):
        return None
    problem, symptoms = trigger_of(episode)
    if not problem:
        return None
    tools = list(telling)
    title = say("learner.technique_with", tools=", ".join(tools), problem=headline(problem, 80))[lang]
    shown = redact(_RUN_HEADER.sub("", telling[tools[-1]].text))[:600].splitlines()[:8]
    body = {
        "problem_class": problem,
        "indicators": [problem, *symptoms],
        "technique": {
            "name": title,
            "description": say("learner.technique_found", cause=diagnosis.text)[lang],
            "steps": [say("learner.step_run", command=command)[lang] for command in commands],
            "tools_used": tools,
        },
        "example_application": "\n".join([f"$ {commands[-1]}", *(one_line(row, 160) for row in shown)]),
        "effectiveness": {"typical_time_saved": "", "success_rate": ""},
    }
    recurrence = 0.6 + 0.15 * worth.traps(diagnosis.text)
    factors = Factors(
        0.8, 0.35 + 0.06 * episode.steps, diagnosis.depth, recurrence, 0.9, 0.8, 0.6 + 0.2 * len(commands)
    )
    return Candidate(
        "debugging_technique",
        title,
        body,
        factors,
        sorted({episode.failures[0].line, diagnosis.line, *(probe.line for probe in telling.values())}),
        episode.steps,
        tags=tools,
        only_here=False,
    )


def _telling(episode: Episode, cause: str, known_at: int) -> dict[str, Entry]:
    """Each tool's first run whose output the cause speaks of."""
    named = set(terms(cause))
    found: dict[str, Entry] = {}
    for entry in episode.entries:
        if entry.call and entry.line <= known_at and actions.ran(entry):
            command = actions.short_command(entry.call.target)
            tool = _INSTRUMENTS.search(command) or _PROBES.search(command)
            is_telling = actions.is_whole(command) and len(named & set(terms(entry.text))) >= 2
            is_only_a_helper = tool and command[: tool.start()].endswith("$(")  # its output was never shown
            if tool and is_telling and not is_only_a_helper and tool[0] not in found:
                found[tool[0]] = entry
    return found
