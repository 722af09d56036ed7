"""What an answer must contain to earn a point, fixed with the question and stored with it."""

from dataclasses import dataclass
from typing import Literal

NeedKind = Literal[
    "name",  # an identifier, as written or in words
    "exact",  # an identifier as written
    "subject",  # what a condition is about: any words for it will do, as a cue must go with it
    "error",  # the name of an exception or error
    "cue",  # an idea from references/cues.yaml, such as "raises" or "empty"
    "number",
    "prose",  # a sentence, matched by its content words
]


@dataclass(frozen=True)
class Need:
    """One ingredient of a right answer. Any one of `forms` supplies it."""

    kind: NeedKind
    forms: tuple[str, ...]
    weight: float = 1.0
    count: int = 1  # how many different forms it takes


@dataclass(frozen=True)
class Check:
    ways: tuple[tuple[Need, ...], ...]  # each is a whole way of being right; the best one counts
    about: tuple[str, ...] = ()  # words that tell this point's sentence from its neighbours'
    part: int | None = None  # its number in a question of several numbered parts
    after: int | None = None  # the point that the answer must put before this one
    true_of_code: tuple[str, ...] = ()  # other errors, cues, numbers and names that are no mistake nearby
    rivals: tuple[str, ...] = ()  # names that would be a wrong answer
    is_outcome: bool = False  # it asks what the code does in one case, so another outcome contradicts it
    exclusive: bool = False  # it counts only where it is said of its own subject
