import pytest

from coach.interview.model.connection import attach
from coach.study import Study
from tests.model_server import pauses, server  # noqa: F401
from tests.scripted_examiner import examining


@pytest.fixture
def open_study(server, project):  # noqa: F811
    server.otherwise = examining()

    def open_study(engine="anthropic", **settings):
        study = Study.open(project, server.settings(engine, **settings))
        attach(study)
        return study

    return open_study


@pytest.fixture
def interview(open_study):
    """Not yet asked."""
    return open_study().begin("D1.1")
