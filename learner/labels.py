"""The names that people see for types, factors, states and fields."""

from coachkit.phrases import Phrase, load_reference, say


def type_label(name: str) -> Phrase:
    return _label("type", name)


def factor_label(name: str) -> Phrase:
    return _label("factor", name)


def state_label(name: str) -> Phrase:
    return _label("state", name)


def field_label(name: str) -> Phrase:
    return _label("field", name)


def _label(group: str, name: str) -> Phrase:
    key = f"{group}_{name}"
    if key in load_reference("locales/patterns.yaml"):
        return say(f"patterns.{key}")
    return Phrase.same(name.replace("_", " ").capitalize())  # something that a person added to a file
