"""Keeping an attempt on disk as it goes: its state, its draft and the transcript."""

import contextlib
from pathlib import Path

import msgspec

from coach.interview.attempt import ATTEMPT_VERSION, Attempt
from coach.interview.report import Report
from coachkit import transcript
from coachkit.errors import UserError
from coachkit.files import read_bytes, write_atomic
from coachkit.folders import project_data_folder
from coachkit.jsonfiles import read_versioned
from coachkit.phrases import Phrase

_LARGEST_ATTEMPT = 16 << 20


class Journal:
    """An attempt is in `open/` until its score is in the progress file, and in `done/` afterwards."""

    def __init__(self, root: Path, *, saving: bool = True) -> None:
        self.transcript = transcript.Transcript(root)
        self._folder = project_data_folder(root) / "attempts"
        self._saving = saving

    def keep(self, attempt: Attempt) -> None:
        self._write(self._folder / "open" / f"{attempt.id}.json", msgspec.json.encode(attempt))

    def keep_draft(self, attempt: Attempt, text: str) -> None:
        self._write(self._draft(attempt), text.encode(errors="replace"))

    def draft(self, attempt: Attempt) -> str:
        with contextlib.suppress(UserError):
            return read_bytes(self._draft(attempt), _LARGEST_ATTEMPT).decode(errors="replace")
        return ""

    def close(self, attempt: Attempt) -> None:
        if attempt.judged:
            self._write(self._folder / "done" / f"{attempt.id}.json", msgspec.json.encode(attempt))
        if self._saving:
            for path in (self._folder / "open").glob(f"{attempt.id}.*"):
                path.unlink(missing_ok=True)

    def unfinished(self) -> tuple[list[Attempt], list[Phrase]]:
        """The open attempts, the newest first, and a warning for each that cannot be read."""
        attempts, warnings = [], []
        for path in (self._folder / "open").glob("*.json"):
            try:
                attempts.append(_read(path))
            except UserError as error:
                warnings.append(error.phrase)
        return sorted(attempts, key=lambda attempt: attempt.started, reverse=True), warnings

    def finished(self, attempt_id: str) -> Attempt | None:
        """None for an attempt made elsewhere: the progress file travels, and the answers do not."""
        path = self._folder / "done" / f"{attempt_id}.json"
        return _read(path) if attempt_id.isalnum() and path.exists() else None

    def finished_lately(self, count: int) -> list[Attempt]:
        """Of the last `count` that were written, those that can be read."""
        paths = sorted((self._folder / "done").glob("*.json"), key=lambda path: path.stat().st_mtime)
        return list(filter(None, (self.finished_if_readable(path.stem) for path in paths[-count:])))

    def finished_if_readable(self, attempt_id: str) -> Attempt | None:
        """A damaged one is treated like one that was made elsewhere."""
        with contextlib.suppress(UserError):
            return self.finished(attempt_id)
        return None

    def note(self, attempt: Attempt, kind: transcript.Kind, text: Phrase | str, **details: object) -> None:
        if not self._saving:
            return
        brief, asked = attempt.brief, attempt.asked
        self.transcript.write(
            kind,
            text[brief.lang] if isinstance(text, Phrase) else text,
            attempt=attempt.id,
            topic=brief.topic.id,
            title=brief.topic.title[brief.lang],
            angle=asked[0].question.angle,
            round=asked[-1].number,
            **details,
        )

    def note_evaluation(self, report: Report) -> None:
        lang = report.attempt.brief.lang
        points = [
            transcript.JudgedPoint(
                key=finding.point.key,
                round=finding.round.number,
                kind=finding.round.question.kind,
                question=finding.round.question.text[lang],
                subject=finding.round.question.subject,
                fact=finding.point.text[lang],
                verdict=finding.judgement.verdict,
                quote=finding.judgement.quote,
                path=finding.point.evidence.path,
                start=finding.point.evidence.start,
                end=finding.point.evidence.end,
                code=finding.point.code,
                reason=finding.point.reason,
                error=finding.point.error,
                self_marked=finding.judgement.self_marked,
                appeal_upheld=finding.judgement.appeal_upheld,
            )
            for finding in report.findings
        ]
        self.note(report.attempt, "evaluation", f"{report.overall:g}/10", points=points)

    def _draft(self, attempt: Attempt) -> Path:
        # One draft a round, so that a submitted one never comes back in the next.
        return self._folder / "open" / f"{attempt.id}.{len(attempt.asked)}.draft"

    def _write(self, path: Path, data: bytes) -> None:
        if self._saving:
            write_atomic(path, data, private=True)


def _read(path: Path) -> Attempt:
    return read_versioned(
        path,
        Attempt,
        version=ATTEMPT_VERSION,
        limit=_LARGEST_ATTEMPT,
        newer="interview.newer_attempt",
        broken="interview.broken_attempt",
    )
