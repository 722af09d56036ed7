import os
import shutil
from pathlib import Path

import pytest

from tests.model_server import pauses, server  # noqa: F401  (fixtures)
from tests.support import FIXTURES


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test gets its own home, and sees none of the developer's keys or settings."""
    home = tmp_path_factory.mktemp("home")
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "OPENAI_", "PROJECT_LEARNER_", "CLAUDE", "GIT_", "LC_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("USERPROFILE", str(home))
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / ".claude"))
    for kind in ("DATA", "CACHE", "CONFIG", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
    monkeypatch.setenv("LANG", "C.UTF-8")
    return home


@pytest.fixture
def project(tmp_path) -> Path:
    """A private copy of the small parcel-delivery project. It is not a git repository."""
    return Path(shutil.copytree(FIXTURES / "parcels", tmp_path / "parcels"))
