import pytest

from learner.library import Library


@pytest.fixture
def root(tmp_path):
    (tmp_path / "shop").mkdir()
    return tmp_path / "shop"


@pytest.fixture
def log(tmp_path):
    return tmp_path / "session.log"


@pytest.fixture
def library(root):
    return Library(root, "en")
