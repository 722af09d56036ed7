"""Giving a study session its model, once the user has agreed to what is sent."""

from weakref import WeakKeyDictionary

from coach.interview.attempt import Angle
from coach.interview.model.examiner import ModelExaminer
from coach.study import Study
from coachkit.models.consent import Consent, notice
from coachkit.models.endpoint import endpoint_of
from coachkit.models.model import Model, is_agreed, open_model
from coachkit.models.usage import Meter
from coachkit.phrases import Phrase

_meters: WeakKeyDictionary[Study, Meter] = WeakKeyDictionary()


def needs_consent(study: Study) -> bool:
    return study.settings.engine != "offline" and not is_agreed(study.settings, study.repo.root, "code")


def consent_notice(study: Study) -> Phrase:
    return notice(endpoint_of(study.settings), "code")


def preview(study: Study, topic_id: str | None = None, angle: Angle | None = None, seed: int = 0) -> str:
    """The text of the first request on this topic, or on the recommended one. Nothing is sent."""
    examiner = _examiner(study, Model(endpoint_of(study.settings), Meter()))
    return examiner.preview(study.begin(topic_id or study.next_topic_id(), angle, seed).attempt.brief)


def agree(study: Study) -> None:
    Consent(study.repo.root).record(endpoint_of(study.settings).url, "code", agreed=True)


def attach(study: Study) -> ModelExaminer | None:
    """Examine with the model that the settings name. With no key or consent, it raises and is offline."""
    study.examiner = None
    model = open_model(study.settings, study.repo.root, "code", meter_of(study))
    study.examiner = examiner = _examiner(study, model) if model else None
    return examiner


def meter_of(study: Study) -> Meter:
    """The cap is for the whole study session, whichever model spends it and on what."""
    meter = _meters.setdefault(study, Meter())
    meter.cap = study.settings.token_cap
    return meter


def _examiner(study: Study, model: Model) -> ModelExaminer:
    return ModelExaminer(model, study.facts, study.offline, lambda: study.lang)
