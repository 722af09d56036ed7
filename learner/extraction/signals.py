"""Moments in an interview that may become a lesson. The panel shows them as they happen."""

from collections import Counter
from dataclasses import dataclass

from coachkit.phrases import Phrase, say
from coachkit.text import one_line
from coachkit.transcript import Record
from learner.extraction.cues import cue
from learner.extraction.prose import code_names
from learner.extraction.wording import is_save_request

_UNSURE = cue(
    r"(?i)not (?:really |quite )?sure|no idea|(?:don'?t|do not|can'?t) (?:know|remember|recall)"
    r"|\bi (?:guess|forgot)|不确定|不太?清楚|不知道|不记得|忘了|我猜|没把握|不太?了解"
)
_REVISED = cue(r"(?i)\bi was wrong|\bwait,|scratch that|on second thought|说错了|搞错了|^不对[，,]|更正")


@dataclass(frozen=True)
class Signal:
    kind: str  # unsure, revised, answered, asked, hint, appeal, missed, wrong or save
    text: Phrase


class Signals:
    def __init__(self) -> None:
        self.found: list[Signal] = []
        self._question = ""
        self._previous = ""
        self._evaluated: set[str] = set()

    def add(self, record: Record) -> None:
        text = one_line(record.text, 70)
        if record.kind == "question":
            self._question = text
        elif record.kind == "request" or (record.role == "user" and is_save_request(record.text)):
            self._note("save")
        elif record.kind == "answer":
            self._answer(record.text)
        elif record.kind == "ask":
            self._note("asked", text=text)
        elif record.kind == "hint" and self._previous != "feedback":  # the one between rounds comes unasked
            self._note("hint", question=self._question)
        elif record.kind == "appeal":
            self._note("appeal", text=text)
        elif record.kind == "evaluation" and record.attempt not in self._evaluated:
            self._evaluated.add(record.attempt)
            gaps = Counter((p.verdict, p.subject) for p in record.points if p.verdict in ("missed", "wrong"))
            for (verdict, subject), count in gaps.items():
                self._note(verdict, subject=subject, count=count)
        self._previous = record.kind

    def _answer(self, text: str) -> None:
        if _UNSURE.search(text):
            self._note("unsure", question=self._question)
        elif _REVISED.search(text):
            self._note("revised", text=one_line(text, 70))
        elif names := code_names(text):
            self._note("answered", names=", ".join(names[:3]))

    def _note(self, kind: str, **values: object) -> None:
        self.found.append(Signal(kind, say(f"learner.signal_{kind}", **values)))
