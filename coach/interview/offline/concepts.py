"""Outside ideas that code leans on without explaining them."""

import re

from coachkit.phrases import Phrase, load_reference


def concepts_in(text: str) -> list[Phrase]:
    """Those that the text uses, the most used first."""
    spaced = re.sub(r"_|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", text)
    counted = [
        (
            len(re.findall(rf"(?i)(?<![a-z])(?:{entry['sign']})(?![a-z])", spaced)),
            Phrase(entry["en"], entry["zh"]),
        )
        for entry in load_reference("concepts.yaml")
    ]
    return [phrase for count, phrase in sorted(counted, key=lambda pair: -pair[0]) if count]
