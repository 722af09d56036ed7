# ruff: noqa: F811  (the imported fixtures are named again as arguments)
import pytest
from click.testing import CliRunner

from coachkit.models.consent import Consent, NoConsent
from coachkit.models.endpoint import endpoint_of
from coachkit.settings_file import save_settings
from learner.hooks import worker
from tests.learner.support import stored, stubborn_error
from tests.model_server import error, pauses, server  # noqa: F401
from tui.cli.main import cli

GOOD = {
    "worth_keeping": True,
    "title": "WAL mode fails on a network mount",
    "cause_quote": "SQLite keeps its WAL index in shared memory",
    "cause": "The WAL index needs shared memory, and a network mount has none.",
    "fix_quote": "journal_mode=DELETE",
    "fix": "Set `journal_mode=DELETE`.",
}
OFFLINE_TITLE = "sqlite3.OperationalError: disk I/O error"


@pytest.fixture
def extract(server, log, root):
    def run(*more, agreed=True):
        Consent(root).record(endpoint_of(server.settings("openai")).url, "transcripts", agreed=agreed)
        stubborn_error(OFFLINE_TITLE + "\nDB_PASSWORD=opensesame").write(log)
        args = ["extract", str(log), "--repo", str(root), *server.flags("openai"), *more]
        return CliRunner().invoke(cli, args, catch_exceptions=False)

    return run


def test_a_model_writes_it_better_and_sees_no_secret(server, extract):
    server.script = [GOOD]
    extract()
    [pattern] = stored()
    assert (pattern["title"], pattern["pattern"]["solution"]["steps"]) == (GOOD["title"], [GOOD["fix"]])
    assert "opensesame" not in server.received[0].text


@pytest.mark.parametrize(
    "change",
    [
        {"cause_quote": "the disk was simply full"},
        {"cause": "Antivirus scanners hold handles during backups."},
        {"fix": "Set `journal_mode=DELETE` in `pragma_cache`."},
        {"title": "Saves 45 minutes"},
        {"fix_quote": "retries = 9", "fix": "Set retries = 9"},
    ],
)
def test_what_the_transcript_does_not_show_is_refused(server, extract, change):
    server.otherwise = GOOD | change
    assert "offline wording was kept" in extract().stderr
    assert [pattern["title"] for pattern in stored()] == [OFFLINE_TITLE]


def test_a_failing_service_costs_no_pattern(server, extract):
    server.otherwise = error(401, "no")
    extract()
    assert len(stored()) == 1


def test_a_model_may_veto(server, extract):
    server.script = [GOOD | {"worth_keeping": False}]
    assert "not worth keeping" in extract().stdout
    assert stored() == []


def test_consent_for_code_is_not_consent_for_transcripts(server, extract):
    with pytest.raises(NoConsent):
        extract("--allow-remote", agreed=False)
    assert server.received == []


@pytest.mark.parametrize(("purpose", "requests"), [("code", 0), ("transcripts", 1)])
def test_hooks_stay_offline_without_their_own_consent(server, log, root, purpose, requests):
    save_settings(engine="openai", base_url=f"{server.url}/v1", model="test-model")
    Consent(root).record(endpoint_of(server.settings("openai")).url, purpose, agreed=True)
    server.script = [GOOD]
    worker.extract("SessionEnd", stubborn_error().write(log), root, "en")
    assert (len(server.received), len(stored())) == (requests, 1)
