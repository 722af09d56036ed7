"""The user's settings: flags first, then their own settings file. A studied repository has no say."""

import locale
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from coachkit.phrases import Lang

Engine = Literal["offline", "anthropic", "openai"]


@dataclass(frozen=True)
class Settings:
    lang: Lang | None = None
    engine: Engine = "offline"
    model: str | None = None
    base_url: str | None = None
    allow_remote: bool = False
    progress_file: Path | None = None
    progress_location: Literal["repository", "user"] = "repository"
    scope: str | None = None  # confine a derived curriculum to this subfolder
    theme: str | None = None


def load_settings(**flags: Any) -> Settings:
    """Flags that are `None` were not given."""
    return Settings(**{name: value for name, value in flags.items() if value is not None})


def choose_language(settings: Settings, of_progress_file: Lang | None = None) -> Lang:
    return settings.lang or of_progress_file or _system_language()


def _system_language() -> Lang:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"
