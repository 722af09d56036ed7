import gc

import pytest

from coach.study import Study
from tests.tui.app.script import ScriptedExaminer


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    for name in ("NO_COLOR", "VISUAL", "EDITOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def less_drawing(monkeypatch):
    """Paint only the frames that a test reads, and collect their many small objects rarely."""
    monkeypatch.setattr("textual._compositor.Compositor.render_update", lambda *_, **__: None)
    before = gc.get_threshold()
    gc.set_threshold(100_000)
    yield
    gc.set_threshold(*before)


@pytest.fixture
def scripted(monkeypatch):
    examiner = ScriptedExaminer()
    monkeypatch.setattr(Study, "offline", examiner)
    return examiner
