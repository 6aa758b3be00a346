"""Studies are kept in files, so these run on one database alone."""

import os
import signal

import psutil
import pytest

import sandtable
from sandtable.server.deputies import deputy
from sandtable.store.match import Match
from tests.studying import CONVOY, serving_convoy, study_entry, until

VISITOR = {"X-Forwarded-For": "192.0.2.7"}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    yield from serving_convoy(tmp_path_factory.mktemp("data"))


def start(server, **given):
    answer = server.http.post("/api/studies", json={"scenarios": [CONVOY], **given})
    assert answer.status_code == 200, answer.text
    return answer.json()["id"]


def test_a_study_survives_a_crash_a_cancel_and_waits_its_turn(host):
    long = start(host, games=10**6)
    short = start(host, games=20)
    until(lambda: study_entry(host, long)["played"] and study_entry(host, long)["seconds_left"])
    assert study_entry(host, short)["state"] == "waiting"
    assert host.http.get(f"/studies/{long}/report.html").status_code == 404
    children = psutil.Process(host.process.pid).children()
    (job,) = [child for child in children if "sandtable.studies.job" in child.cmdline()]
    assert {each.nice() for each in (job, *job.children())} == {19}
    folder = host.data / "studies" / long
    until(lambda: next(folder.glob("*.unfinished")).stat().st_size > 20_000)

    host.stop(signal.SIGKILL)
    until(lambda: not job.is_running() or job.status() == psutil.STATUS_ZOMBIE)
    host.start()
    until(lambda: study_entry(host, long)["played"])
    assert host.http.post(f"/api/studies/{long}/cancel").status_code == 204
    assert study_entry(host, long)["state"] == "cancelled"

    until(lambda: study_entry(host, short)["state"] == "done")
    assert host.http.get(f"/studies/{short}/report.json", headers=VISITOR).json()["games"] == 20
    assert (
        "attachment" in host.http.get(f"/studies/{short}/report.csv").headers["content-disposition"]
    )
    policy = host.http.get(f"/studies/{short}/report.html").headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "script" not in policy
    assert "unsafe" not in host.http.get("/studies").headers["content-security-policy"]
    assert host.http.get(f"/studies/{short}/plan.json").status_code == 404

    (folder / "plan.json").write_text("damaged")
    host.http.post(f"/api/studies/{long}/resume")
    until(lambda: study_entry(host, long)["state"] == "failed")
    for id in (long, short):
        assert host.http.delete(f"/api/studies/{id}", headers=VISITOR).status_code == 403
        assert host.http.delete(f"/api/studies/{id}").status_code == 204
    assert os.listdir(host.data / "studies") == host.http.get("/api/studies").json() == []  # noqa: PTH208


def test_only_the_host_may_start_one(host):
    body = {"scenarios": [CONVOY]}
    assert host.http.post("/api/studies", json=body, headers=VISITOR).status_code == 403
    assert "<form" not in host.http.get("/studies", headers=VISITOR).text


def test_no_request_can_name_a_file_or_run_a_python_player(host, tmp_path):
    scenario, bot, ran = tmp_path / "own.toml", tmp_path / "bot.py", tmp_path / "ran"
    scenario.write_text('base = "gazala/rush"\nturns = 5\n')
    bot.write_text(f"open({str(ran)!r}, 'w')\n")
    for given, words in [
        ({"scenarios": [str(scenario)]}, "Unknown scenario"),
        ({"variant": {"scenario": str(scenario)}}, "Unknown scenario"),
        ({"axis": f"{bot}:choose"}, "Unknown computer player"),
        ({"variant": {"figures": ["figures.stacking=many"]}}, "figures.stacking"),
        ({"variant": {}}, "no different"),
        ({"games": 10**9}, "10,000,000"),
    ]:
        answer = host.http.post("/api/studies", json={"scenarios": ["gazala/rush"], **given})
        assert (answer.status_code, words in answer.json()["detail"]) == (422, True), given
    assert not ran.exists()
    assert host.http.get("/api/studies").json() == []


def test_the_form_offers_a_groups_own_options_only_once_the_group_is_fixed(host):
    def fields(**options):
        body = {"scenarios": ["gazala/rush"], "options": options}
        described = host.http.post("/api/studies/form", json=body).json()
        assert described["figures"]["figures.stacking"] == 2
        return {field["name"]: field["drawn"] for field in described["fields"]}

    free, fixed = fields(), fields(axis_group="15-panzer")
    assert (free["north"], free["axis_group"], fixed["axis_group"]) == (False, True, False)
    assert set(free) < set(fixed)


def test_a_stored_seat_that_names_python_code_is_given_to_no_player():
    """A restored backup could hold any text as a seat."""
    seats = dict.fromkeys(("axis", "allies"), "bot.py:choose")
    assert deputy(Match("id", sandtable.new_game("gazala/rush"), seats, True)) is None
