import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import sandtable
from sandtable.engine import catalogue
from sandtable.engine.audit import verify

NORTH = {"north": "axis"}
ELSEWHERE = {"X-Forwarded-For": "192.0.2.7"}


@pytest.fixture
def game(server):
    return server.new_game(options=NORTH, seed=1)


def test_a_whole_game_against_the_computer_ends_in_a_record_that_verifies(server):
    game = server.new_game(allies="scripted")
    assert (list(game.tokens), game.invites) == (["axis"], {})
    game.play(Random(1), 20)
    assert "secret" not in server.http.get(f"{game.path}/record").json()["dice"]
    game.play(Random(1), 1000)
    view, record = game.view(), server.http.get(f"{game.path}/record").json()
    assert (view["over"], view["to_act"], view["step"]) == (True, None, len(record["steps"]) - 1)
    found = verify(record)
    assert found.dice_checked == found.dice > 0
    assert sandtable.load(record).scores == view["scores"]
    assert game.post("actions", "axis", step=view["step"], action="done").status_code == 422


def test_a_seeded_game_between_computers_repeats(server):
    games = [server.new_game(axis="scripted", allies="random", seed=4) for _ in range(2)]
    first, second = (game.my_turn() | {"id": ""} for game in games)
    assert first == second


def test_only_the_seat_that_acts_sees_actions(game):
    assert game.view("axis")["actions"][0]["text"] == "Coy-1 deploy A1"
    assert game.view("allies")["actions"] == game.view()["actions"] == []


def test_step_rises_by_one_for_an_action_and_for_its_undo(game):
    start = game.view("axis")
    assert game.post("actions", "axis", step=0, action="Coy-1 deploy A1").json()["step"] == 1
    assert game.post("undo", "allies", step=1).status_code == 403
    assert game.post("undo", "axis", step=1).json() == start | {"step": 2, "edition": 2}
    assert game.post("undo", "axis", step=2).status_code == 422


@pytest.mark.parametrize(
    ("side", "body", "status", "cause"),
    [
        (None, {"step": 0, "action": "Coy-1 deploy A1"}, 401, "token"),
        ("allies", {"step": 0, "action": "Coy-1 deploy A11"}, 403, "not your move"),
        ("axis", {"step": 4, "action": "Coy-1 deploy A1"}, 409, "stale"),
        ("axis", {"step": 0, "action": "Coy-1 deploy F6"}, 422, "rule 14.3"),
        ("axis", {"step": 0, "action": "Grant deploy A1"}, 422, "enemy unit"),
        ("axis", {"step": 0, "action": "\ud800"}, 422, "action"),
        ("axis", {"step": "0", "action": "done"}, 422, "step"),
        ("axis", {"step": 0}, 422, "action: missing"),
        ("axis", [], 422, "malformed"),
        ("axis", {"step": 0, "action": "x" * 70_000}, 413, "64 KB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refused_action_names_its_cause_and_changes_nothing(game, side, body, status, cause):
    before = game.view("axis")
    headers = {**game.headers(side), "Content-Type": "application/json"}
    answer = game.server.http.post(
        f"{game.path}/actions", content=json.dumps(body), headers=headers
    )
    assert answer.status_code == status
    assert cause in answer.json()["detail"]
    assert game.view("axis") == before


@pytest.mark.parametrize(
    ("content", "status"),
    [(b"{", 422), (b"\xff\xfe\xfd", 400), (b"[" * 60_000, 400), ([b" " * 9000] * 9, 413)],
    ids=["cut short", "not text", "nested deep", "streamed and too large"],
)
def test_a_body_that_cannot_be_read_is_refused(server, content, status):
    headers = {"Content-Type": "application/json"}
    assert server.http.post("/api/games", content=content, headers=headers).status_code == status


def test_a_token_works_for_its_own_game_only(server, game):
    other = server.new_game()
    assert server.http.get(other.path, headers=game.headers("axis")).status_code == 401
    assert server.http.get("/api/games/0123456789abcdef").status_code == 404


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"scenario": "gazala/rsh"}, "Did you mean 'gazala/rush'"),
        ({"scenario": "src/sandtable/games/gazala/data/scenarios/rush.toml"}, "Unknown scenario"),
        ({"seats": {"axis": "human"}}, "both axis and allies"),
        ({"seats": {"axis": "human", "allies": "clever"}}, "Unknown seat 'clever'"),
        ({"options": {"axis_group": "tobruk"}}, "Unknown axis_group 'tobruk'"),
        ({"seats": {"axis": "human", "allies": "invite"}, "seed": 1}, "takes no seed"),
    ],
)
def test_a_game_that_cannot_be_made_names_its_cause(server, change, cause):
    body = {"scenario": "gazala/rush", "seats": {"axis": "human", "allies": "human"}, **change}
    answer = server.http.post("/api/games", json=body)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_of_several_requests_for_one_step_exactly_one_counts(game):
    def deploy(column):
        return game.post("actions", "axis", step=0, action=f"Coy-1 deploy {column}1").status_code

    with ThreadPoolExecutor(8) as threads:
        assert sorted(threads.map(deploy, "ABCDEFGH")) == [200] + [409] * 7
    assert (game.view()["step"], game.view()["played"]) == (1, 2)


def test_a_waiting_request_is_answered_by_the_next_move(game):
    with ThreadPoolExecutor(1) as threads:
        waiting = threads.submit(game.view, "allies", after=0, since=1)
        game.post("actions", "axis", step=0, action="Coy-1 deploy A1")
        view = waiting.result()
    assert [step["action"] for step in view["log"]] == ["Coy-1 deploy A1"]
    assert "scenery" not in view


def test_the_computer_sets_up_for_one_side_and_then_hands_it_back(game):
    game.post("auto-setup", "axis", step=0)
    while (view := game.my_turn())["setting_up"]:
        assert view["side"] == "allies"
        game.play(Random(1), 1)
    assert (view["side"], view["delegated"]) == ("axis", [])
    assert game.post("auto-setup", "axis", step=view["step"]).status_code == 422


def test_an_invitation_is_no_token_and_is_spent_once(server):
    game = server.new_game(allies="invite")
    code = game.invites["allies"]
    assert (
        server.http.get(game.path, headers={"Authorization": f"Bearer {code}"}).status_code == 401
    )
    assert game.post("seats", None).json() == {"tokens": {}}
    game.tokens |= game.post("seats", None, invite=code).json()["tokens"]
    assert game.view("allies")["side"] == "allies"
    assert game.post("seats", None, invite=code).status_code == 403
    assert server.http.delete(game.path, headers=game.headers("axis")).status_code == 403


@pytest.mark.parametrize("headers", [ELSEWHERE, {"Host": "sandtable.example"}])
def test_only_this_computer_can_list_and_resume_its_games_without_a_token(server, game, headers):
    def listed(**more):
        return [each["id"] for each in server.http.post("/api/games/list", **more).json()["games"]]

    assert game.id in listed(json={})
    assert listed(json={}, headers=headers) == []
    assert listed(json={"ids": [game.id]}, headers=headers) == [game.id]
    assert server.http.post(f"{game.path}/seats", json={}, headers=headers).json()["tokens"] == {}
    game.tokens = game.post("seats", None).json()["tokens"]
    assert game.view("axis")["side"] == "axis"


def test_another_sites_page_cannot_act(server):
    answer = server.http.post("/api/games/list", json={}, headers={"Sec-Fetch-Site": "cross-site"})
    assert answer.status_code == 403


def test_a_game_is_deleted_only_with_its_token(server, game):
    assert server.http.delete(game.path).status_code == 401
    assert server.http.delete(game.path, headers=game.headers("axis")).status_code == 204
    assert server.http.get(game.path).status_code == 404


def test_the_form_drops_choices_that_no_longer_fit(server):
    options = {"axis_group": "ariete", "axis_guns": "2-flak88", "axis_escort": "1-pz3h"}
    form = server.http.post("/api/options", json={"scenario": "gazala/rush", "options": options})
    values = {field["name"]: field["value"] for field in form.json()["fields"]}
    assert values["axis_guns"] == "2-semovente"
    assert "axis_escort" not in values
    assert form.json()["forces"]["axis"]["name"] == "Ariete"


def test_one_scenario_is_listed_by_its_id_and_never_by_its_path(server):
    def listed(name):
        return [
            each["id"] for each in server.http.get("/api/scenarios", params={"id": name}).json()
        ]

    assert listed("gazala/rush") == ["gazala/rush"]
    assert listed(str(catalogue.path_of("gazala/rush"))) == []
