"""From an episode to an error resolution, and to a debugging technique where one found the cause."""

import re
from typing import Any

from coachkit.phrases import Lang, say
from coachkit.text import has_chinese, one_line
from coachkit.words import terms
from learner.extraction import actions, hindsight, wording, worth
from learner.extraction.candidate import Candidate, Cited, Factors
from learner.extraction.diagnosis import Diagnosis, Remedy, remedies_in
from learner.extraction.episodes import Episode
from learner.extraction.errors import is_failed_check, is_generic, main_error
from learner.extraction.prose import code_names, headline, joined
from learner.extraction.steps import steps_of
from learner.extraction.triggers import trigger_of
from learner.transcripts.entry import Call, Entry

_FILE = re.compile(r"^(?!(?:Next|Node|Vue|Nuxt)\.js)[\w/.\[\]-]+\.(?:[jt]sx?|py|go|rs|java|ya?ml|toml|conf)$")
_NOT_THE_FIX = re.compile(r"(?i)\w+ (?:it|them|that|this)\b.{0,45}$|updat\w+ (?:the )?tests?\b")


def resolution(episode: Episode, entries: list[Entry]) -> Candidate | None:
    diagnosis = episode.diagnosis
    cause = diagnosis.text if diagnosis else ""
    stated = _remedy(episode, cause)
    remedy, called_the_fix = (stated.text, stated.called_the_fix) if stated else ("", False)
    made = _relevant(episode, f"{cause} {remedy}")
    changes = [change for change in made if not hindsight.is_undone(change, entries)]
    main = next((c for c in made if c.call and not actions.is_test_file(c.call.target)), None)
    taken_back = bool(made) and (main or made[0]) not in changes
    if not (made or (episode.proof and (code_names(remedy) or len(terms(remedy)) >= 4))):
        return None
    if not (episode.error or cause):
        return None  # a request with the word "fix" in it

    lang: Lang = "zh" if has_chinese(cause + episode.symptom) else "en"
    calls = [change.call for change in changes if change.call]
    edits = [call for call in calls if call.action == "edit"]
    steps = steps_of(remedy, calls, cause, lang)
    trigger, symptoms = trigger_of(episode, cause, lang)
    is_message = bool(main_error(trigger) or trigger == episode.error) and not is_failed_check(trigger)
    language = next(filter(None, (actions.language_of(edit.target) for edit in edits)), "")
    tools = [*filter(None, [_library(episode.error)]), *worth.technologies(cause)]
    tools = tools or [*filter(None, [worth.outside_thing(cause)])]
    body: dict[str, Any] = {
        "trigger": trigger,
        "symptoms": symptoms,
        "root_cause": cause,
        "solution": {"steps": steps, "code_example": actions.as_diff(edits[0]) if edits else ""},
        "context": {"framework": "".join(tools[:1]), "version": "", "environment": language},
    }

    traps, tries = worth.traps(cause) or int(bool(tools)), len(episode.failures)
    factors = Factors(
        non_obvious=0.5
        + 0.15 * min(tries - 1, 2)
        + 0.15 * min(traps, 2)
        + 0.1 * (episode.steps >= 6)
        + 0.1 * called_the_fix,
        time_investment=0.4 + 0.04 * min(episode.steps, 10) + 0.15 * (tries - 1),
        root_cause_depth=diagnosis.depth if diagnosis else 0.0,
        recurrence=0.25
        + 0.4 * bool(traps)
        + 0.15 * (traps > 1)
        + 0.1 * (traps > 2)
        + 0.1 * min(tries - 1, 2),
        transferability=0.3 + 0.15 * min(traps, 2) + 0.2 * is_message + 0.2 * bool(tools),
        specificity=0.5
        + 0.25 * bool(episode.error or (remedy and edits))
        + 0.25 * bool(code_names(cause) or tools),
        actionability=0.2
        + 0.2 * bool(remedy)
        + 0.2 * called_the_fix
        + 0.2 * bool(edits)
        + 0.2 * bool(episode.proof),
    )
    excluded = worth.exclusion(episode.error, cause)
    kind = "error_resolution"
    files = [actions.short_path(edit.target) for edit in edits] or list(
        filter(_FILE.search, code_names(cause))
    )
    if not trigger and files and steps and diagnosis and _stands_alone(diagnosis, stated):
        kind, body = "project_specific", _pitfall(cause, joined(steps[:2]), files, edits, lang)
    elif not trigger:
        excluded = excluded or say("learner.skip_vague")
    if diagnosis and not episode.error and _only_restates(diagnosis, entries):
        excluded = excluded or say("learner.skip_one_off")
    if stated and not called_the_fix and hindsight.is_rethought(stated.text, stated.line, episode.last_try):
        excluded = excluded or say("learner.skip_taken_back")
    if (cause and not _is_tied(cause, calls, remedy)) or not (episode.proof or called_the_fix):
        excluded = excluded or say("learner.skip_unproven")
    fixed_at = max((said.line for said in (*made[:1], diagnosis) if said), default=0)
    if taken_back or (cause and hindsight.is_disproved(cause, fixed_at, entries)):
        excluded = say("learner.skip_taken_back")
    names_the_fault = is_message and len(trigger) <= 110 and not is_generic(trigger)
    evidence = [*episode.failures, *changes[:3], *filter(None, [episode.proof])]
    return Candidate(
        kind,
        headline(cause) if cause and not names_the_fault else one_line(trigger, 110).rstrip(":"),
        body,
        factors,
        lines=sorted({*(e.line for e in evidence), *(said.line for said in (stated, diagnosis) if said)}),
        steps=episode.steps,
        tries=tries,
        tags=[tag for tag in (language, *tools, *code_names(cause)[:3]) if 0 < len(tag) < 40],
        cited=[Cited(actions.short_path(e.target), 0, 0, e.after[:1500]) for e in edits[:2] if e.after],
        only_here=not (is_message and tools),
        excluded=excluded,
        fixed_at=changes[0].line if changes else 0,
        last_try_from=episode.last_try[0].line,
    )


def _stands_alone(diagnosis: Diagnosis, remedy: Remedy | None) -> bool:
    """Whether a cause is worth reading with no error beside it."""
    traps = worth.traps(diagnosis.text)
    if worth.technologies(diagnosis.text) or traps >= 2:
        return diagnosis.depth >= 0.5 and (diagnosis.announced or bool(remedy))
    if remedy and traps:
        return diagnosis.depth >= 0.45
    return diagnosis.depth >= (0.65 if remedy else 0.9)


def _only_restates(diagnosis: Diagnosis, entries: list[Entry]) -> bool:
    """A request for new behaviour is answered with how things used to be, which explains nothing."""
    request = next((e.text for e in reversed(entries) if e.kind == "user" and e.line < diagnosis.line), "")
    cause, said = diagnosis.text, set(terms(diagnosis.text))
    is_news = "`" in cause or set(worth.technologies(cause)) - set(worth.technologies(request))
    return not is_news and len(said & set(terms(request))) >= len(said) / 2


def _pitfall(cause: str, remedy: str, files: list[str], edits: list[Call], lang: Lang) -> dict[str, Any]:
    """With no error to know it by, a fault that was understood is still knowledge about these files."""
    files = list(dict.fromkeys(files))[:3]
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
        "code_example": actions.as_diff(edits[0]) if edits else "",
    }


def _relevant(episode: Episode, explanation: str) -> list[Entry]:
    """Of many changes, those that touch what the explanation names, the closest first."""
    changes = actions.changes_in(episode.last_try)
    wanted = set(terms(explanation))

    def closeness(change: Entry) -> float:
        call = change.call or Call("other", "")
        changed = set(terms(f"{actions.file_name(call.target)} {actions.as_diff(call) or call.target}"))
        return len(wanted & changed)

    ranked = sorted(((closeness(change), change) for change in changes[-30:]), key=lambda pair: -pair[0])
    if len(changes) <= 2 and not episode.stated:
        return [change for score, change in ranked if score >= ranked[0][0] // 3]
    return [change for score, change in ranked if score >= max(0.7 * ranked[0][0], 3 if wanted else 0)]


def _remedy(episode: Episode, cause: str) -> Remedy | None:
    """The statement of the fix that best answers the cause. It cannot come before the cause was known."""
    start = episode.diagnosis.line if episode.diagnosis else 0
    wanted = set(terms(cause))
    said = [entry for entry in episode.last_try if entry.line >= start and entry.kind == "assistant"]
    scored = []
    for distance, entry in enumerate(said[:12]):
        for place, remedy in enumerate(remedies_in(entry, episode.diagnosis)):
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
        fix = f"{remedy} {changed}"
        shared = set(wording.subject_terms(cause)) & set(terms(fix))
        return len(shared) >= 2 or any(name.rstrip("()") in fix for name in code_names(cause))
    names = {word for name in code_names(cause) for word in re.findall(r"\w{3,}", name)}
    return len(set(terms(cause)) & set(terms(changed))) >= (4 if len(changed) > 300 else 1) and (
        len(changed) <= 300 or not names or any(name in changed for name in names)
    )


def _library(error: str) -> str:
    """`sqlite3.OperationalError` says whose error it is."""
    qualified = re.match(r"(?:org\.|com\.|io\.)?([a-z]\w+)(?:\.\w+)*\.\w+(?:Error|Exception)\b", error)
    return qualified[1] if qualified else ""
