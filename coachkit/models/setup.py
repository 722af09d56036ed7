"""Choosing a service: what its form starts with, and storing what was typed."""

from dataclasses import dataclass, replace
from typing import Any

from coachkit.errors import UserError
from coachkit.models.endpoint import MAKERS, endpoint_of
from coachkit.models.keys import save_key
from coachkit.models.presets import Api, presets
from coachkit.phrases import say
from coachkit.settings import Settings, load_settings
from coachkit.settings_file import SERVICE, save_settings

OTHER_SERVICES: dict[str, Api] = {"other-openai": "openai", "other-anthropic": "anthropic"}


@dataclass(frozen=True)
class ServiceForm:
    key: str
    model: str
    url: str
    cap: str


def service_of(settings: Settings) -> str:
    """A preset's name, one of `OTHER_SERVICES`, or "offline"."""
    if settings.engine == "offline":
        return "offline"
    return settings.preset or (f"other-{settings.engine}" if settings.base_url else MAKERS[settings.engine])


def form_for(name: str, current: Settings) -> ServiceForm:
    """A stored key is never shown."""
    known, preset = _known(name, current), presets().get(name)
    usual_url = preset.urls.get(_engine(name, known), preset.urls[preset.engine]) if preset else ""
    model = known.model or (preset and preset.model) or ""
    return ServiceForm("", model, known.base_url or usual_url, str(current.token_cap or ""))


def save_service(name: str, form: ServiceForm, current: Settings) -> Settings:
    """Returns `current` with this service in place of its own."""
    known, preset = _known(name, current), presets().get(name)
    if not (preset or form.url):
        raise UserError(say("setup.url_needed"))
    usual_urls = preset.urls.values() if preset else ()
    # What merely repeats the preset is not stored, so that a newer release's default takes over.
    service: dict[str, Any] = {
        "preset": name if preset else None,
        "engine": _engine(name, known),
        "base_url": None if form.url in usual_urls else form.url or None,
        "model": None if preset and form.model == preset.model else form.model or None,
        "context_tokens": known.context_tokens,
    }
    url = endpoint_of(Settings(**service)).url  # a fault in the form is found before anything is stored
    if form.key:
        save_key(url, form.key)
    save_settings(**service, token_cap=form.cap or None)
    stored = load_settings()
    changed = {field: getattr(stored, field) for field in (*SERVICE, "token_cap", "sources")}
    return replace(current, **changed, allow_remote=False)  # that was agreed for another service


def _known(name: str, current: Settings) -> Settings:
    """The settings that already describe this service, if any do."""
    if name == service_of(current):
        return current
    stored = load_settings()
    return stored if stored.preset == name else Settings()


def _engine(name: str, known: Settings) -> Api:
    if known.engine != "offline":
        return known.engine
    return OTHER_SERVICES.get(name) or presets()[name].engine
