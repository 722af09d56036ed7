"""What happens to a pattern after it is saved: merges, use, confidence, review and deprecation."""

from datetime import datetime, timedelta
from typing import Any

from coachkit.phrases import Phrase, say
from learner.config import DeprecateIf, one_mapping
from learner.store.pattern import Pattern, as_list, as_number, as_text, as_time, dig, put, stamp

SUCCESS, FAILURE = 0.05, -0.15
REVIEW_AFTER = timedelta(days=30)
_MAX_ITEMS = 12


def record_use(pattern: Pattern, success: bool, now: datetime) -> None:
    for counter in ("times_applied", "times_successful" if success else "times_failed"):
        put(pattern.document, f"usage.{counter}", pattern.count(counter) + 1)
    put(pattern.document, "usage.last_applied", stamp(now))
    if success and pattern.type == "user_correction":
        pattern.set_field("times_validated", int(as_number(pattern.field("times_validated"), 0)) + 1)

    before = pattern.confidence
    after = round(min(1.0, max(0.0, before + (SUCCESS if success else FAILURE))), 2)
    if not isinstance(pattern.document.get("confidence"), dict):
        pattern.document["confidence"] = {"initial": before}
    reason = "applied successfully" if success else "applied without success"
    history = as_list(dig(pattern.document, "confidence.adjustments"))
    history.append({"date": stamp(now), "reason": reason, "delta": round(after - before, 2)})
    pattern.document["confidence"] |= {"current": after, "adjustments": history}


def set_state(pattern: Pattern, state: str, now: datetime, reason: str = "") -> None:
    for name in ("active", "deprecated", "archived"):
        put(pattern.document, f"lifecycle.{name}", name == state)
    life = pattern.document["lifecycle"]
    life["reviewed"] = stamp(now)
    life.pop("reason", None)
    if reason:
        life["reason"] = reason
    if state == "active" and pattern.count("times_failed"):  # or it would be deprecated again at once
        life["forgiven_failures"] = pattern.count("times_failed")


def reason_to_deprecate(pattern: Pattern, defaults: DeprecateIf, now: datetime) -> Phrase | None:
    own = one_mapping(dig(pattern.document, "lifecycle.deprecate_if"))

    def limit(name: str) -> float:
        return as_number(own.get(name), getattr(defaults, name))

    forgiven = as_number(dig(pattern.document, "lifecycle.forgiven_failures"), 0)
    failures = pattern.count("times_failed") - forgiven
    if pattern.confidence < limit("confidence_below") and (failures or not forgiven):
        return say("learner.low_confidence", confidence=pattern.confidence)
    if failures >= limit("failed_applications"):
        return say("learner.often_failed", count=pattern.count("times_failed"))
    months = (now - _last_touched(pattern, now)).days / 30.4
    return say("learner.long_unused", months=int(months)) if months >= limit("months_unused") else None


def is_due_for_review(pattern: Pattern, now: datetime) -> bool:
    return now - _last_touched(pattern, now) >= REVIEW_AFTER


def merge(stored: Pattern, new: Pattern, now: datetime) -> None:
    """Add what `new` knows to `stored`. Nothing that a person wrote is replaced."""
    if not has_source_of(stored, new):
        put(stored.document, "usage.times_seen", stored.count("times_seen") + 1)
        put(stored.document, "usage.last_seen", stamp(now))
    ours = dig(stored.document, "origin.project") and not dig(stored.document, "origin.edited")
    better = as_number(dig(new.document, "quality.score"), 0) > as_number(
        dig(stored.document, "quality.score"), 1
    )
    if ours and "identity" in new.document and stored.type == "project_specific":
        facts = _union(stored.fix.splitlines(), new.fix.splitlines())
        stored.set_fix("\n".join(facts))
    elif ours and better and len(as_text(new.body)) > len(as_text(stored.body)):
        stored.document["pattern"] = _filled(new.body, stored.body)
        stored.document |= {name: new.document[name] for name in ("title", "quality")}
    for name, value in _filled(stored.body, new.body).items():
        if isinstance(name, str) and value != stored.body.get(name):
            stored.set_field(name, value)
    stored.document["tags"] = _union(stored.tags, new.tags)
    for name in ("sources", "cited"):
        if name in new.document:
            stored.document[name] = _union(as_list(stored.document.get(name)), new.document[name])[
                -_MAX_ITEMS:
            ]


def has_source_of(stored: Pattern, new: Pattern) -> bool:
    """Whether `stored` already rests on the same lines of the same transcript."""
    return any(
        dig(old, "fingerprint") == source["fingerprint"]
        and any(line in source["lines"] for line in as_list(dig(old, "lines")))
        for old in as_list(stored.document.get("sources"))
        for source in new.document["sources"]
    )


def relate(pattern: Pattern, other: Pattern, relationship: str) -> None:
    related = as_list(pattern.document.get("related_patterns"))
    pattern.document["related_patterns"] = _union(related, [{"id": other.id, "relationship": relationship}])


def _last_touched(pattern: Pattern, now: datetime) -> datetime:
    places = ("usage.last_applied", "usage.last_seen", "lifecycle.reviewed", "updated", "created")
    return max(filter(None, (as_time(dig(pattern.document, place)) for place in places)), default=now)


def _filled(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    """`first`, with its gaps filled from `second`. Steps belong to one solution, so they are not mixed."""
    result = dict(first)
    for key, value in second.items():
        if result.get(key) in (None, "", [], {}) and key not in ("project_specific", "project_identifier"):
            if as_text(value):
                result[key] = value
        elif isinstance(result.get(key), dict) and isinstance(value, dict):
            result[key] = _filled(result[key], value)
        elif isinstance(result.get(key), list) and isinstance(value, list) and key != "steps":
            result[key] = _union(result[key], value)[: max(_MAX_ITEMS, len(result[key]))]
    return result


def _union(first: list[Any], second: list[Any]) -> list[Any]:
    return first + [item for item in second if item not in first]
