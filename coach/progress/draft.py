"""A progress file and its detail in memory, taking in attempts one by one."""

from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from coach.curriculum.model import Curriculum
from coach.progress import saving
from coach.progress.details import Details
from coach.progress.journal import Waiting
from coach.progress.sheet import Entry, Sheet, read_sheet
from coach.progress.standing import table_only
from coachkit.errors import UserError
from coachkit.phrases import say


@dataclass
class Draft:
    path: Path
    sheet: Sheet | None
    details: Details
    curriculum: Curriculum | None
    today: date
    encoding: str

    def take(self, waiting: Waiting) -> Waiting:
        """Add the attempt's row, or amend the one that it has. Returns the attempt with its row noted."""
        attempt, detail = waiting.attempt, waiting.attempt.detail
        sheet = self.sheet or self._read(
            saving.blank_text(self.curriculum or Curriculum(()), waiting.lang, self.today)
        )
        lang = sheet.lang or waiting.lang
        earlier = table_only(sheet, self.today)
        if entry := self._row_of(sheet, waiting):
            sheet = self._read(saving.with_amended_row(sheet, entry, attempt, lang))
        else:
            if not sheet.tables_of("history"):
                sheet = self._read(saving.with_history_table(sheet, lang))
            before = sheet.history
            sheet = self._read(saving.with_row(sheet, attempt, waiting.title, lang))
            entry = self._added(before, sheet.history, waiting)
        text = saving.with_summaries(
            sheet, detail.topic, earlier, self.curriculum, self.today, detail.time.date(), lang
        )
        self.sheet = self._read(text)
        self.details.put(detail, entry.mark)
        return replace(waiting, row=entry.mark, rows_alike=len(_alike(sheet, entry.mark)))

    def _row_of(self, sheet: Sheet, waiting: Waiting) -> Entry | None:
        attempt_id = waiting.attempt.detail.id
        if attempt_id in self.details.stored:
            for index, detail in self.details.pair(sheet.history).items():
                if detail.id == attempt_id:
                    return sheet.history[index]
        alike = _alike(sheet, waiting.row) if waiting.row else []
        return alike[waiting.rows_alike - 1] if 0 < waiting.rows_alike <= len(alike) else None

    def _added(self, before: list[Entry], after: list[Entry], waiting: Waiting) -> Entry:
        """A row that does not read back as written must never reach the disk."""
        old = {entry.record.row.text for entry in before}
        added = next(
            (entry for entry in after if entry.record.row.text not in old), after[-1] if after else None
        )
        detail = waiting.attempt.detail
        if added and len(after) == len(before) + 1 and added.score == detail.overall:
            return added
        raise UserError(say("progress.row_not_read_back", path=self.path))

    def _read(self, text: str) -> Sheet:
        text = text.encode(self.encoding, "xmlcharrefreplace").decode(
            self.encoding
        )  # as the disk will have it
        unchanged = self.sheet is not None and text == self.sheet.text
        return self.sheet if self.sheet and unchanged else read_sheet(text, self.path, self.today)


def _alike(sheet: Sheet, mark: str) -> list[Entry]:
    return [entry for entry in sheet.history if entry.mark == mark]
