"""The patterns of `references/cues.yaml`, compiled as they are needed."""

import re
from functools import cache

from coachkit.phrases import load_reference
from coachkit.words import terms


@cache
def cue(name: str) -> re.Pattern[str]:
    data = load_reference("cues.yaml")
    listed = next(
        (data[group][name] for group in ("outcomes", "conditions", "others") if name in data[group]), None
    )
    source = "|".join(listed) if listed else data[name]
    for part, pattern in data["parts"].items():
        source = source.replace(f"<{part}>", pattern)
    return re.compile(source, re.ASCII | re.MULTILINE)


def outcome_cues() -> list[str]:
    return list(load_reference("cues.yaml")["outcomes"])


def is_condition_cue(name: str) -> bool:
    return name in load_reference("cues.yaml")["conditions"]


def compatible_with(name: str) -> set[str]:
    return {name}.union(*(group for group in load_reference("cues.yaml")["compatible"] if name in group))


@cache
def light_terms() -> frozenset[str]:
    return frozenset(terms(load_reference("cues.yaml")["light"]))
