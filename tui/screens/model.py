"""Choosing the examiner: offline, or a model at some service."""

from dataclasses import replace
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical

from coachkit.errors import UserError
from coachkit.models.calls import Watcher
from coachkit.models.doctor import diagnose
from coachkit.models.endpoint import endpoint_of
from coachkit.models.keys import save_key
from coachkit.models.presets import presets
from coachkit.phrases import say
from coachkit.settings import Settings, load_settings
from coachkit.settings_file import SERVICE, save_settings
from tui.background import in_thread
from tui.keys import key
from tui.screens.dialogs import Field, Form
from tui.screens.study_page import StudyPage
from tui.styled import Text, muted, styled
from tui.widgets.bars import Activity
from tui.widgets.listing import Listing, Row
from tui.widgets.text import Items, Section, Words

_OTHERS = {"other-openai": "openai", "other-anthropic": "anthropic"}


class ModelScreen(StudyPage):
    CSS_PATH = "model.tcss"
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [key("t", "test", "test_connection")]

    def body(self) -> ComposeResult:
        self.place = say("menu.model")
        with Vertical(id="column"):
            yield Words(say("setup.about"), id="about", classes="muted")
            yield Section(say("setup.services"), Listing(tall=True))
            yield from (Items(), Activity())

    def on_mount(self) -> None:
        self._show_services()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return (
            self._settings.engine != "offline"
            if action == "test"
            else super().check_action(action, parameters)
        )

    def action_test(self) -> None:
        self.do(self._test, "model")

    def action_back(self) -> None:
        if self.query_one(Activity).display:
            self.workers.cancel_group(self, "model")
        else:
            super().action_back()

    @on(Listing.Chosen)
    def _chosen(self, event: Listing.Chosen) -> None:
        self.do(lambda: self._set_up(event.id), "model")

    @property
    def _settings(self) -> Settings:
        return self.session.study.settings

    @property
    def _service(self) -> str:
        settings = self._settings
        if settings.engine == "offline":
            return "offline"
        maker = "claude" if settings.engine == "anthropic" else "openai"
        return settings.preset or (f"other-{settings.engine}" if settings.base_url else maker)

    def _show_services(self) -> None:
        services: dict[str, tuple[Text, Text]] = {
            "offline": (say("setup.offline"), say("setup.offline_about"))
        }
        for name, preset in presets().items():
            services[name] = (preset.title, preset.model or "" if preset.key_variable else say("setup.local"))
        services |= {name: (say("setup.other"), say(f"setup.speaks_{api}")) for name, api in _OTHERS.items()}
        tick = styled("●", style="$text-success")
        rows = [
            Row(name, [tick if name == self._service else muted("○"), title, muted(about)])
            for name, (title, about) in services.items()
        ]
        self.query_one(Listing).show(rows, at=self._service)
        self.show_place()
        self.refresh_bindings()

    async def _set_up(self, name: str) -> None:
        if name == "offline":
            await in_thread(save_settings, engine="offline")
            self._adopt(replace(self._settings, engine="offline"))
            return self.query_one(Items).show()
        preset = presets().get(name)
        stored = await in_thread(load_settings)
        known = self._settings if name == self._service else stored if stored.preset == name else Settings()
        typed = {
            "key": "",
            "model": known.model or (preset and preset.model) or "",
            "url": known.base_url
            or (preset.urls.get(known.engine, preset.urls[preset.engine]) if preset else ""),  # type: ignore[arg-type]
            "cap": str(self._settings.token_cap or ""),
        }
        title = preset.title if preset else say("setup.other")
        variable = preset.key_variable if preset else None
        about = say("setup.key_or_variable", variable=variable) if variable else say("setup.key_optional")
        fault: Text = ""
        while True:
            fields = [
                Field(field, say(f"setup.{field}"), typed[field], secret=field == "key") for field in typed
            ]
            form = Form(title, fields, fault or muted(about))
            if (filled := await self.app.push_screen_wait(form)) is None:
                return None
            typed = filled
            try:
                self._adopt(await in_thread(self._save, name, typed, known))
                return await self._test()
            except UserError as error:
                fault = styled(error.phrase, style="$text-error")

    def _save(self, name: str, typed: dict[str, str], known: Settings) -> Settings:
        preset = presets().get(name)
        if not (preset or typed["url"]):
            raise UserError(say("setup.url_needed"))
        engine = known.engine if known.engine != "offline" else preset.engine if preset else _OTHERS[name]
        usual_urls = preset.urls.values() if preset else ()
        # What merely repeats the preset is not stored, so that a newer release's default takes over.
        service: dict[str, Any] = {
            "preset": name if preset else None,
            "engine": engine,
            "base_url": None if typed["url"] in usual_urls else typed["url"] or None,
            "model": None if preset and typed["model"] == preset.model else typed["model"] or None,
            "context_tokens": known.context_tokens,
        }
        url = endpoint_of(Settings(**service)).url  # a fault in the form is found before anything is stored
        if typed["key"]:
            save_key(url, typed["key"])
        save_settings(**service, token_cap=typed["cap"] or None)
        stored = load_settings()
        changed = {field: getattr(stored, field) for field in (*SERVICE, "token_cap", "sources")}
        return replace(self._settings, **changed, allow_remote=False)  # that was agreed for another service

    def _adopt(self, settings: Settings) -> None:
        self.session.study.settings, self.session.study.examiner = settings, None
        self._show_services()

    async def _test(self) -> None:
        findings, activity, watcher = self.query_one(Items), self.query_one(Activity), Watcher()
        findings.show()
        activity.start(say("setup.testing"))
        try:
            found = await in_thread(diagnose, self._settings, watcher)
        finally:
            watcher.cancel()
            activity.stop()
        marks = {True: styled("✓", style="$text-success"), False: styled("✗", style="bold $text-error")}
        findings.show(*((marks[finding.ok], finding.text) for finding in found))
