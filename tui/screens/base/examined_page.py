"""A page that waits on an examiner, which may be a model: slow, streaming, and possible to cancel."""

from collections.abc import Callable
from typing import TypeVar

from coach.interview.machine import Interview
from coachkit.models.calls import Watcher
from coachkit.phrases import Phrase
from tui.background import in_thread
from tui.screens.base.study_page import StudyPage
from tui.widgets.bars import Activity

T = TypeVar("T")


class ExaminedPage(StudyPage):
    """Its body has an `Activity`."""

    interview: Interview | None = None
    _watcher: Watcher | None = None

    @property
    def has_model(self) -> bool:
        """False again once the attempt has gone offline."""
        return self.interview is not None and self.interview.examiner is self.session.model

    def streamed(self, text: str) -> None:
        """The model's words so far."""

    async def examine(self, doing: Phrase, work: Callable[[], T]) -> T:
        activity = self.query_one(Activity)
        activity.start(doing)

        def relay(show: Callable[[], None]) -> None:
            # From the model's thread. What arrives after the job has ended is dropped.
            self.call_later(lambda: show() if self._watcher is watcher else None)

        watcher = Watcher(
            on_text=lambda text: relay(lambda: self.streamed(text)),
            on_notice=lambda notice: relay(lambda: activity.start(notice)),
        )
        if self.has_model and (examiner := self.session.model):
            self._watcher = examiner.model.watcher = watcher
        try:
            return await in_thread(work)
        finally:
            self.cancel_model()
            activity.stop()

    def cancel_model(self) -> bool:
        """False when no model was at work."""
        watcher, self._watcher = self._watcher, None
        if watcher:
            watcher.cancel()
        return watcher is not None
