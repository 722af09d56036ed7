"""Which candidates are worth keeping: each type's gates, the threshold and the cap."""

from collections.abc import Iterable

from coachkit.phrases import Phrase, say
from learner.config import LearningConfig
from learner.extraction.candidate import Candidate

_NEEDED = {
    "error_resolution": ("trigger", "solution.steps"),
    "user_correction": ("corrected_approach", "reasoning", "applies_when"),
    "workaround": ("limitation", "workaround.approach"),
    "debugging_technique": ("problem_class", "indicators", "technique.steps"),
    "project_specific": ("pattern.description", "examples"),
}


def missing_field(candidate: Candidate) -> str:
    pattern = candidate.view()
    return next((place for place in _NEEDED[candidate.type] if not pattern.field(place)), "")


def reason_to_skip(candidate: Candidate, config: LearningConfig) -> Phrase | None:
    if candidate.excluded:
        return candidate.excluded
    if place := missing_field(candidate):
        return say("learner.skip_no_reason" if place == "reasoning" else "learner.skip_missing", field=place)
    if candidate.type == "error_resolution" and config.require_root_cause and not candidate.view().cause:
        return say("learner.skip_no_cause")
    investigated = candidate.type in ("error_resolution", "debugging_technique")
    if investigated and candidate.steps < config.min_investigation_steps:
        return say("learner.skip_few_steps", steps=candidate.steps, needed=config.min_investigation_steps)
    if candidate.quality < config.threshold:
        return say("learner.skip_threshold", threshold=config.threshold)
    return None


def select(
    candidates: Iterable[Candidate], config: LearningConfig
) -> tuple[list[Candidate], list[tuple[Candidate, Phrase]]]:
    """Those to keep, best first, and the others with the reason."""
    kept: list[Candidate] = []
    skipped = []
    for candidate in sorted(candidates, key=lambda candidate: -candidate.quality):
        reason = reason_to_skip(candidate, config)
        if not reason and len(kept) >= config.max_patterns_per_session:
            reason = say("learner.skip_cap", cap=config.max_patterns_per_session)
        if reason:
            skipped.append((candidate, reason))
        else:
            kept.append(candidate)
    return kept, skipped
