"""A pattern that has been found but not yet saved, and its quality score."""

import uuid
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from coachkit.folders import project_key
from coachkit.phrases import Phrase
from learner.store.files import scrubbed
from learner.store.pattern import VERSION, Pattern, stamp

WEIGHTS = {
    "non_obvious": 0.20,
    "time_investment": 0.15,
    "root_cause_depth": 0.20,
    "recurrence": 0.20,
    "transferability": 0.10,
    "specificity": 0.10,
    "actionability": 0.05,
}


@dataclass(frozen=True)
class Factors:
    """Each from 0 to 1."""

    non_obvious: float
    time_investment: float
    root_cause_depth: float
    recurrence: float
    transferability: float
    specificity: float
    actionability: float

    def by_name(self) -> dict[str, float]:
        return {name: round(min(1.0, max(0.0, value)), 2) for name, value in asdict(self).items()}


@dataclass(frozen=True)
class Cited:
    """Code that a lesson rests on. Lines are 0 where the transcript does not give them."""

    path: str
    start: int
    end: int
    code: str


@dataclass(frozen=True)
class Source:
    """The transcript that candidates come from, and the project that they are learned in."""

    transcript: Path
    format: str
    fingerprint: str  # of the file's first entry, so that a copy or a move is still the same transcript
    root: Path


@dataclass
class Candidate:
    type: str
    title: str
    body: dict[str, Any]  # the fields of its type
    factors: Factors
    lines: list[int]  # of the transcript
    steps: int = 0  # of investigation
    tries: int = 1
    tags: list[str] = field(default_factory=list)
    cited: list[Cited] = field(default_factory=list)
    only_here: bool = True  # it holds in this project alone
    identity: str = ""  # names the lesson exactly, where the transcript allows that
    excluded: Phrase | None = None  # why it is not worth keeping, whatever its score
    is_written: bool = False  # for a later reader, in a commit message or a note
    edited: bool = False
    evidence: dict[int, str] = field(default_factory=dict)  # by line, for a model to write from
    fixed_at: int = 0  # the line of the change that it recommends
    last_try_from: int = 0  # the line from which nothing was refuted

    @property
    def quality(self) -> float:
        return round(sum(WEIGHTS[name] * value for name, value in self.factors.by_name().items()), 2)

    def view(self) -> Pattern:
        """Enough of a pattern to read, edit and compare the candidate as one."""
        identity = {"identity": self.identity} if self.identity else {}
        return Pattern({"type": self.type, "title": self.title, "pattern": self.body, **identity}, Path())

    def to_pattern(self, source: Source, now: datetime) -> Pattern:
        project, body = project_key(source.root), dict(self.body)
        if self.type == "project_specific":
            about = {"identifier": project, "path": str(source.root), "description": ""}
            body = {"project": about, **body, "discovered_date": now.date().isoformat()}
        elif self.type == "user_correction":
            body["project_specific"] = self.only_here
            body |= {"project_identifier": project if self.only_here else None, "times_validated": 0}
        confidence = min(self.quality, 0.85)  # more has to be earned by use
        origin = {"project": project, "only_here": self.only_here, "from": source.format, "tries": self.tries}
        document = {
            "id": str(uuid.uuid4()),
            "type": self.type,
            "title": self.title,
            "created": stamp(now),
            "updated": stamp(now),
            "version": VERSION,
            "pattern": body,
            "usage": {"times_seen": 1, "times_applied": 0, "times_successful": 0, "times_failed": 0}
            | {"last_applied": None},
            "confidence": {"initial": confidence, "current": confidence, "adjustments": []},
            "related_patterns": [],
            "tags": list(dict.fromkeys(self.tags)),
            "lifecycle": {"active": True, "deprecated": False, "archived": False},
            "quality": {"score": self.quality, **self.factors.by_name()},
            "origin": origin | ({"edited": True} if self.edited else {}),
            "cited": [asdict(cited) for cited in self.cited],
            "sources": [
                {"transcript": str(source.transcript), "fingerprint": source.fingerprint, "lines": self.lines}
            ],
        }
        return Pattern(scrubbed(document | ({"identity": self.identity} if self.identity else {})), Path())
