"""The two ways in which the command line holds an interview: for a person, and for a program."""

import contextlib
import json
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from coach.interview.attempt import Attempt
from coach.interview.events import Asked, Evaluated, Event, Faulted, Guided, Told
from coach.interview.machine import LONGEST_ANSWER, Interview
from coach.interview.report import Report
from coachkit.errors import UserError
from coachkit.phrases import Phrase, say
from tui.cli import output, reports

_LONGEST_LINE = 12 * LONGEST_ANSWER  # an escaped emoji takes twelve characters


class Dialogue(ABC):
    def __init__(self) -> None:
        self._warned: set[Phrase] = set()
        self.at_end = False  # of the input

    @abstractmethod
    def tell(self, event: Event, attempt: Attempt) -> None: ...

    @abstractmethod
    def answer(self) -> str:
        """The next reply. The end of input is a pass."""

    @abstractmethod
    def saved(self, file: Path) -> None: ...

    @abstractmethod
    def _notice(self, kind: str, text: Phrase) -> None: ...

    @abstractmethod
    def _review_request(self) -> dict[str, Any]: ...

    def warn(self, *warnings: Phrase) -> None:
        for warning in warnings:
            if warning not in self._warned:
                self._warned.add(warning)
                self._notice("warning", warning)

    def review(self, interview: Interview) -> Iterator[Report]:
        """A new report for each mark or appeal, until the user is done."""
        while not (request := self._review_request()).get("done"):
            try:
                if type(request.get("mark")) is int:
                    interview.mark(request["mark"], request.get("verdict", "hit"))
                elif type(request.get("appeal")) is int:
                    interview.appeal(request["appeal"], str(request.get("text", "")))
                else:
                    raise UserError(say("dialogue.bad_review"))
            except UserError as error:
                self._notice("error", error.phrase)
            require_saved(interview)
            yield Report.of(interview.attempt)

    @contextlib.contextmanager
    def reporting_errors(self) -> Iterator[None]:
        yield


class PlainDialogue(Dialogue):
    def tell(self, event: Event, attempt: Attempt) -> None:
        match event:
            case Asked():
                lines = reports.question_lines(event, attempt)
            case Evaluated(report):
                lines = reports.report_lines(report)
            case Guided(guide):
                lines = reports.guide_lines(guide)
            case Told(kind, text) if kind != "warning":
                lines = ["", text]
            case Told(_, text) | Faulted(text):
                output.warn(text)
                return
        for line in lines:
            output.show(line)

    def answer(self) -> str:
        line = _read_line("> ")
        while line and line.endswith("\\"):
            line = line[:-1] + "\n" + (_read_line("… ") or "")
        self.at_end = line is None
        return "pass" if line is None else line

    def saved(self, file: Path) -> None:
        output.show(say("dialogue.saved", file=file))

    def _notice(self, kind: str, text: Phrase) -> None:
        output.warn(text)

    def _review_request(self) -> dict[str, Any]:
        output.show(say("dialogue.review"))
        line = (_read_line("> ") or "done").strip()
        if found := re.fullmatch(r"(mark|appeal) +(\d{1,4}) *(.*)", line):
            return {found[1]: int(found[2]), "verdict": found[3] or "hit", "text": found[3]}
        return {"done": line in ("done", "完成")}


class JsonDialogue(Dialogue):
    def tell(self, event: Event, attempt: Attempt) -> None:
        match event:
            case Asked(round_):
                question = round_.question
                fields = {
                    "round": round_.number,
                    "topic": attempt.brief.topic.id,
                    "angle": question.angle,
                    "kind": question.kind,
                }
                between = {"feedback": round_.feedback, "hint": round_.hint} if round_.number else {}
                _emit("question", **fields, **between, text=question.text)
            case Evaluated(report):
                _emit("evaluation", **reports.report_json(report))
            case Guided(guide):
                code, docs = ([asdict(r.citation) for r in readings] for readings in (guide.code, guide.docs))
                _emit(
                    "guide",
                    code=code,
                    docs=docs,
                    concepts=guide.concepts,
                    commands=guide.commands,
                    steps=guide.steps,
                )
            case Told(kind, text):
                _emit("clarification" if kind == "hint" else kind, text=text)
            case Faulted(text):
                _emit("warning", text=text)

    def answer(self) -> str:
        message = _read_object()
        if message is None:
            self.at_end = True
            return "pass"
        if not isinstance(message.get("answer"), str):
            self._notice("error", say("dialogue.bad_line"))
            return ""
        return str(message["answer"])

    def saved(self, file: Path) -> None:
        _emit("saved", file=file)

    @contextlib.contextmanager
    def reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self._notice("error", error.phrase)
            raise

    def _notice(self, kind: str, text: Phrase) -> None:
        _emit(kind, text=text)

    def _review_request(self) -> dict[str, Any]:
        _emit("review")
        request = _read_object()
        return {"done": True} if request is None else request


def require_saved(interview: Interview) -> None:
    if interview.saved and interview.saved.failed:
        raise UserError(interview.saved.warnings[0])


def _emit(event: str, **fields: object) -> None:
    output.show_json({"event": event, **fields})


def _read_line(prompt: str = "") -> str | None:
    if prompt and sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (line editing, and no cap on a line's length)
        try:
            return input(prompt)
        except EOFError:
            if not sys.stdin.isatty():  # the terminal hung up, which suspends and is no pass
                raise KeyboardInterrupt from None
            return None
    line = rest = sys.stdin.readline(_LONGEST_LINE)
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    return line.lstrip("\ufeff").rstrip("\r\n") if line else None


def _read_object() -> dict[str, Any] | None:
    """None at the end of input, and empty for a line that is no JSON object."""
    line = _read_line()
    if line is None:
        return None
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return message if isinstance(message, dict) else {}
