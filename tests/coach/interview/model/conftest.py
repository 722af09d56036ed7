import pytest

from coach.connection import attach
from coach.study import Study
from tests.scripted_examiner import examining


@pytest.fixture
def open_study(server, project):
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
