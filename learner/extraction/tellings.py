"""A session tells one lesson several times: as a diagnosis, in a summary, in a commit. We keep one."""

from learner.extraction.candidate import Candidate
from learner.extraction.prose import code_names
from learner.extraction.wording import subject_terms
from learner.store.matching import MERGE_AT, similarity


def tells_the_same(one: Candidate, other: Candidate) -> bool:
    if "debugging_technique" in (one.type, other.type) and one.type != other.type:
        return False
    if (one.type, other.type) == ("workaround", "error_resolution") and _is_part_of(one, other):
        return True
    mine, theirs = _subject(one), _subject(other)
    shared = len(mine & theirs) / max(1, min(len(mine), len(theirs)))
    if one.fixed_at and one.fixed_at == other.fixed_at:
        return shared >= 0.2 or one.type != other.type
    overlaps = one.lines[0] <= other.lines[-1] and other.lines[0] <= one.lines[-1]
    names_the_same = not set(code_names(one.title)).isdisjoint(other.tags) or _tool(one) == _tool(other) != ""
    if len(mine & theirs) >= 4 and shared >= (0.35 if overlaps or names_the_same else 0.5):
        return True
    return one.title == other.title and similarity(one.view(), other.view()) >= MERGE_AT


def _subject(candidate: Candidate) -> set[str]:
    view = candidate.view()
    first_step = view.fix.partition("\n")[0]
    return set(subject_terms(f"{view.cause or candidate.title} {first_step}"))


def _tool(candidate: Candidate) -> str:
    view = candidate.view()
    return str(view.field("context.tool") or view.field("context.framework") or "")


def _is_part_of(part: Candidate, whole: Candidate) -> bool:
    is_within = whole.lines[0] <= part.lines[0] and part.lines[-1] <= whole.lines[-1]
    return is_within and not set(part.lines).isdisjoint(whole.lines)
