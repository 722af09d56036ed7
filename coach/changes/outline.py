"""What the views show of a diff and of stale topics."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from coach.changes.edits import Edit
from coach.changes.expiry import Expired, expired
from coach.changes.stale import latest_details
from coach.curriculum.model import Topic
from coachkit.phrases import Phrase, join, say

if TYPE_CHECKING:
    from coach.study import Study

_NAMED = 5


@dataclass(frozen=True)
class FileChange:
    path: str
    topic: str | None
    new: list[str]  # names of functions
    changed: list[str]
    removed: list[str]

    @property
    def summary(self) -> Phrase:
        groups = (("new", self.new), ("changed", self.changed), ("removed", self.removed))
        parts = (
            say(f"changes.summary_{key}", names=", ".join(names[:_NAMED] + ["…"] * (len(names) > _NAMED)))
            for key, names in groups
            if names
        )
        return join(parts, "; ", "；")


def file_changes(study: "Study", edits: list[Edit]) -> list[FileChange]:
    topics = {path: topic.id for topic in reversed(study.curriculum.topics) for path in topic.files}
    return [
        FileChange(
            edit.path,
            topics.get(edit.path),
            list(dict.fromkeys(f.new.label for f in edit.functions if f.old is None)),
            list(dict.fromkeys(f.new.label for f in edit.functions if f.old)),
            list(dict.fromkeys(function.label for function in edit.gone)),
        )
        for edit in edits
    ]


def stale_topics(study: "Study", only: str | None = None) -> list[tuple[Topic, list[Expired]]]:
    progress = study.progress()
    latest = latest_details(progress)
    topics = (topic for topic in study.curriculum.topics if progress.topic(topic.id).stale)
    return [(topic, expired(study, topic, latest[topic.id])) for topic in topics if only in (None, topic.id)]


def place_of(item: Expired) -> Phrase:
    where = Phrase.same(str(item.now)) if item.now else say("changes.file_gone", path=item.cited.path)
    return join([where, item.cited.symbol], "  ", "  ")
