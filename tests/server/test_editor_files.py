"""What the editor may read and write. None of it touches the database."""

import re
import tomllib

import pytest

from tests.serving import Server

VISITOR = {"X-Forwarded-For": "192.0.2.7"}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("data"))
    yield running
    running.stop()


def opened(host, scenario="gazala/rush", **more):
    answer = host.http.get("/api/editor/open", params={"scenario": scenario}, **more)
    assert answer.status_code == 200, answer.text
    return {key: value for key, value in answer.json().items() if key not in ("common", "meanings")}


def post(host, verb, body, **more):
    return host.http.post(f"/api/editor/{verb}/upload", json=body, **more)


def test_a_visitor_may_check_and_download_but_not_save(host):
    work = opened(host, headers=VISITOR) | {"name": "visitors"}
    assert post(host, "check", work, headers=VISITOR).json()["faults"] == []
    assert "# M4.2" in post(host, "text", work, headers=VISITOR).json()["text"]
    assert post(host, "save", work, headers=VISITOR).status_code == 403
    assert not (host.data / "scenarios" / "visitors").exists()
    assert ">Download</button>\n" in host.http.get("/editor?game=gazala", headers=VISITOR).text


@pytest.mark.parametrize("name", ["../out", "a/b", "a\\b", "..", ".hidden", "C:", "Big", "a" * 41])
def test_a_name_cannot_lead_anywhere_else(host, name):
    before = sorted(host.data.parent.rglob("*.toml"))
    answer = post(host, "save", opened(host) | {"name": name, "edition": "0", "overwrite": True})
    assert (answer.status_code, "will not do" in answer.text) == (422, True)
    assert sorted(host.data.parent.rglob("*.toml")) == before


def test_saving_never_replaces_another_scenario_or_a_later_edition(host):
    work = opened(host) | {"name": "ours"}
    edition = post(host, "save", work).json()["edition"]
    for name in ("ours", "rush", "con"):
        assert post(host, "save", work | {"name": name, "overwrite": True}).status_code == 409
    other_game = opened(host, "levant/litani") | {"name": "ours", "edition": edition}
    assert post(host, "save", other_game | {"overwrite": True}).status_code == 409

    work["data"]["turns"] = 5
    assert post(host, "save", work | {"edition": edition}).status_code == 200
    work["data"]["turns"] = 6
    assert post(host, "save", work | {"edition": edition}).status_code == 409
    assert opened(host, "gazala/ours")["data"]["turns"] == 5


def test_a_draft_with_faults_is_kept_for_the_host_but_not_offered(host):
    work = opened(host) | {"name": "rough"}
    work["data"]["victory"]["objectives"][0]["hexes"] = ["Z99"]
    [fault] = post(host, "check", work).json()["faults"]
    assert fault["key"].startswith("victory.objectives[0].hexes")
    assert post(host, "save", work).status_code == 200
    assert "gazala/rough" not in host.http.get("/api/scenarios").text
    assert "/editor?scenario=gazala/rough" in host.http.get("/editor").text
    assert opened(host, "gazala/rough")["data"] == work["data"] | {"id": "gazala/rough"}
    refused = host.http.get("/api/editor/open?scenario=gazala/rough", headers=VISITOR)
    assert refused.status_code == 422


def test_a_loose_file_of_house_rules_is_saved_where_it_lies(host):
    path = host.data / "scenarios" / "long.toml"
    path.parent.mkdir(exist_ok=True)
    path.write_text('base = "gazala/rush"\nturns = 9 # More time.\n')
    work = opened(host, "gazala/long")
    work["data"]["turns"] = 10
    assert post(host, "save", work).status_code == 200
    assert tomllib.loads(path.read_text()) == {
        "base": "gazala/rush",
        "turns": 10,
        "id": "gazala/long",
    }
    assert "# More time." in path.read_text()


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (b"[" * 100_000, 400),
        (b'{"data": 1}', 422),
        (b'{"data": {"game": "chess"}}', 422),
        (b'{"data": {"game": "gazala", "turns": [null]}}', 422),
        (b'{"data": {"game": "gazala", "title": "\\ud800"}}', 422),
        (b'{"data": {"game": "gazala"}, "source": "= ="}', 422),
        (b'{"data": {"game": "gazala", "title": "%s"}}' % (b"x" * 5_000_001), 422),
        (b" " * 15_000_001, 413),
    ],
    ids=["deep", "shape", "game", "null", "surrogate", "source", "large", "too large"],
)
def test_a_bad_draft_is_refused_and_nothing_is_written(host, content, status):
    before = sorted(host.data.rglob("*.toml"))
    assert host.http.post("/api/editor/save/upload", content=content).status_code == status
    assert sorted(host.data.rglob("*.toml")) == before


def test_only_the_host_removes_a_scenario_and_its_file_is_kept(host):
    def remove(scenario, **more):
        return host.http.post("/api/editor/remove", params={"scenario": scenario}, **more)

    for turns in (3, 4):
        work = opened(host) | {"name": "spare"}
        work["data"] |= {"turns": turns, "title": "<i>Spare"}
        assert post(host, "save", work).status_code == 200
        assert ">&lt;i&gt;Spare</a>" in host.http.get("/editor").text
        assert remove("gazala/spare", headers=VISITOR).status_code == 403
        kept = host.data / "scenarios" / remove("gazala/spare").json()["file"]
        assert tomllib.loads(kept.read_text())["turns"] == turns
        assert "gazala/spare" not in host.http.get("/editor").text
    assert len(list(kept.parent.iterdir())) == 2
    assert [remove(each).status_code for each in ("gazala/rush", "../spare", "")] == [422] * 3


@pytest.mark.parametrize("game", ["gazala", "levant", "kasserine"])
def test_every_figure_leads_to_a_rule_in_the_rulebook(host, game):
    blank = host.http.get("/api/editor/open", params={"game": game}).json()
    rulebook = host.http.get(f"/rules/{game}").text
    meanings = [blank["meanings"][f"figures.{key}"] for key in blank["data"]["figures"]]
    cited = {re.search(r" \(([A-Z]*\d[\d.]*)\)\.$", each)[1] for each in meanings}
    assert {rule for rule in cited if f'id="{rule}"' not in rulebook} == set()
