"""The study guide as a model proposes it. Its commands and documents stay those that we found."""

import re
from dataclasses import dataclass, field, replace

from coach.codebase.citation import Citation
from coach.interview.examiner import Guide, Reading
from coach.interview.model.material import Material
from coachkit.models.structure import Unusable
from coachkit.phrases import Phrase
from coachkit.text import one_line

_MOST_READINGS = 5
_FEWEST_FILES = 3
_LONGEST_TEXT = 500
_LINK = re.compile(r"https?://|www\.")
_COMMAND = re.compile(
    r"(?:^|`|\b[Rr]un |运行 ?|执行 ?)(?:\$ )?((?:sudo|rm|curl|wget|sh|bash|pip3?|python3?|pytest|uv"
    r"|npm|npx|yarn|pnpm|cargo|mvn|gradle|dotnet|docker|git|(?<=`)(?:make|go|node)|\./\S+) [ -_a-~]+)"
)


@dataclass(frozen=True)
class ProposedReading:
    path: str
    start: int
    end: int
    note: str


@dataclass(frozen=True)
class ProposedGuide:
    code: list[ProposedReading]
    concepts: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)


def checked_guide(proposed: ProposedGuide, plain: Guide, material: Material) -> Guide:
    """What fails a check is left out, and the offline guide, `plain`, fills the gap."""

    def is_safe(text: str) -> bool:
        # People run what a guide tells them to, and the repository has had the model's ear.
        for command in plain.commands:
            text = text.replace(f"`{command}`", "")
        return bool(text) and not _LINK.search(text) and not _COMMAND.search(text)

    def phrases(texts: list[str], limit: int) -> tuple[Phrase, ...]:
        kept = [re.sub(r"^\d[.、)] ?", "", one_line(text, _LONGEST_TEXT)) for text in texts if is_safe(text)]
        return tuple(map(Phrase.same, kept[:limit]))

    notes = {Citation(item.path, item.start, item.end): item.note for item in proposed.code}
    code = [
        Reading(cited, Phrase.same(one_line(note, _LONGEST_TEXT)))
        for cited, note in notes.items()
        if material.shows(cited) and is_safe(note)
    ][:_MOST_READINGS]
    if not code:
        raise Unusable('"code" must cite unbroken ranges of the shown lines')
    for reading in plain.code:
        paths = {item.citation.path for item in code}
        if len(paths) < _FEWEST_FILES and reading.citation.path not in paths:
            code = [*_with_room(code), reading]
    concepts, steps = phrases(proposed.concepts, 3), phrases(proposed.steps, 6)
    return replace(plain, code=tuple(code), concepts=concepts, steps=steps or plain.steps)


def _with_room(code: list[Reading]) -> list[Reading]:
    """A full list gives up its last reading from a file that it has already named."""
    paths = [reading.citation.path for reading in code]
    repeats = [index for index, path in enumerate(paths) if path in paths[:index]]
    return code if len(code) < _MOST_READINGS else code[: repeats[-1]] + code[repeats[-1] + 1 :]
