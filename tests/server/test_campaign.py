import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from html import unescape
from pathlib import Path
from random import Random

import pytest
from fastapi.testclient import TestClient

from sandtable.campaign import pairing
from sandtable.server.app import create_app
from sandtable.store.database import connect, url_in
from tests.campaign.club import BOTH
from tests.campaign.desk import Event, settings
from tests.serving import Seats

ROSTERS = Path(__file__).parents[1] / "fixtures/rosters"


def test_two_who_may_meet_are_paired_by_the_time_their_check_in_is_answered(server):
    event = Event(server, "AB")
    north, south = event.seated()
    assert re.search(
        r"You are on table \d, North, (Axis|Allies), against [AB]\.", event.page(north)
    )
    assert "South" in event.page(south).split('role="status"')[1][:60]


def test_requests_that_arrive_together_give_no_player_or_table_two_games(server):
    event = Event(server)
    phones = [event.post(f"{event.public}/join", name=name, **BOTH)["go"] for name in "ABCDEFGHIJ"]
    with ThreadPoolExecutor(10) as threads:
        list(
            threads.map(
                lambda phone: server.http.post(f"{phone}/status", data={"status": "waiting"}),
                phones * 2,
            )
        )
    seats = [entry["pairing"] for entry in event.log("seated")]
    assert sorted(seat["table"] for seat in seats) == [1, 2, 3, 4, 5]
    assert len({seat[end] for seat in seats for end in ("north", "south")}) == 10


def test_two_phones_reporting_at_once_and_twice_count_once(server):
    event = Event(server, "AB", games_in_all="1")
    with ThreadPoolExecutor(4) as threads:
        list(
            threads.map(
                lambda phone: event.post(f"{phone}/games/1/result", north="9", south="7"),
                event.seated() * 2,
            )
        )
    assert len(event.log("reported")) == 2
    assert re.search(r"1,[AB],9,1,1.*\n2,[AB],6,1,0", event.page(f"{event.desk}/standings.csv"))


def test_a_killed_server_comes_back_with_its_results_and_its_three_games(own_server):
    event = Event(own_server, "ABCDEF")
    event.post(f"{event.desk}/games/1/result", north="9", south="6")
    event.post(f"{event.desk}/games/2/result", north="9", south="6")
    before = event.page(f"{event.desk}/games.csv")
    assert (before.count("confirmed"), before.count("playing")) == (2, 3)
    own_server.stop(signal.SIGKILL)
    own_server.start()
    assert event.page(f"{event.desk}/games.csv") == before
    for game in (3, 4, 5):
        for phone in event.seated(game):
            event.post(f"{phone}/games/{game}/result", north="3", south="4")
    after = event.page(f"{event.desk}/games.csv")
    assert after.count("confirmed") == 5
    assert after.count("playing") >= 2


def test_each_link_allows_only_its_own_business(server):
    event = Event(server, "ABCD")
    (north, _), (stranger, _) = event.seated(1), event.seated(2)
    desk_key, north_key = event.desk.rsplit("/", 1)[1], north.rsplit("/", 1)[1]
    event.post(f"{stranger}/games/1/result", 422, north="15", south="0")
    event.post(f"{stranger}/games/1/open", 422)
    event.post(
        f"{north.rsplit('/', 1)[0]}/{stranger.rsplit('/', 1)[1]}/games/1/result",
        403,
        north="15",
        south="0",
    )
    event.post(f"{event.public}/desk/{north_key}/games/1/result", 403, north="15", south="0")
    assert server.http.get(f"{event.public}/desk/é").status_code == 403
    for path in (
        event.public,
        f"{event.public}/join",
        stranger,
        f"{event.desk}/event.json",
        f"{event.desk}/games.csv",
    ):
        assert desk_key not in event.page(path)
        assert north_key not in event.page(path)
    assert desk_key in event.page("/campaigns")
    assert (
        desk_key not in server.http.get("/campaigns", headers={"X-Forwarded-For": "192.0.2.7"}).text
    )


def test_a_replaced_link_stops_working_and_groups_lock_at_the_first_game(server):
    event = Event(server, "A")
    event.post(f"{event.phones['A']}/groups", axis="ariete", axis_guns="2-auto90")
    assert (
        event.post(f"{event.phones['A']}/groups", 422, axis="ariete", axis_guns="3-pak38")["field"]
        == "axis"
    )
    event.post(f"{event.desk}/players/computer")
    assert "locked" in event.post(f"{event.phones['A']}/groups", 422, **BOTH)["detail"]
    event.post(f"{event.desk}/players/p1/link")
    assert server.http.get(event.phones["A"]).status_code == 403
    [link] = re.findall(r'href="(/c/\w+/p/p1/\w+)"', event.page(f"{event.desk}/players/p1"))
    assert "You are on table" in event.page(link)


def test_switching_phone_entry_off_removes_the_form_and_refuses_an_old_one(server):
    event = Event(server, "AB")
    phone, _ = event.seated()
    assert "/games/1/result" in event.page(phone)
    event.post(f"{event.desk}/settings", **settings(phone_entry=None, sign_up=None))
    assert "/games/1/result" not in event.page(phone)
    assert "desk" in event.post(f"{phone}/games/1/result", 422, north="9", south="6")["detail"]
    event.post(f"{phone}/games/1/venue", 422, on_screen="yes")
    event.post(f"{event.public}/join", 422, name="C", **BOTH)


def test_a_no_show_is_not_paired_again_and_a_faulty_sheet_sends_nothing(server):
    event = Event(server, "AB")
    event.post(
        f"{event.seated()[0]}/games/1/result", 422, north="2", south="0", **{"count-south-0": "25"}
    )
    event.post(f"{event.desk}/games/1/void", reason="A no-show.", **{"absent-south": "on"})
    assert (len(event.log("seated")), event.log("reported")) == (1, [])
    assert "You are on a break" in event.page(event.seated()[1])


def import_roster(event, content):
    """Preview a file and return the form that the preview holds."""
    html = event.host.http.post(
        f"{event.desk}/players/preview/upload", files={"file": content}
    ).json()["html"]
    form = dict.fromkeys(re.findall(r'name="(take-\d+)"[^>]*checked', html), "on")
    form |= {
        name: unescape(value)
        for name, value in re.findall(r'name="(name-\d+)" value="([^"]*)"', html)
    }
    for name, options in re.findall(r'<select name="([^"]+)"(.*?)</select>', html, re.DOTALL):
        form[name] = "".join(re.findall(r'value="([^"]*)" selected', options))
    return form


def test_a_roster_imported_twice_or_a_name_in_capitals_gives_each_player_once(server):
    event, content = Event(server), (ROSTERS / "5-accents-formula.csv").read_bytes()
    form = import_roster(event, content)
    assert event.log("enrolled") == []
    event.post(f"{event.desk}/players/import/upload", **form)
    event.post(f"{event.desk}/players/import/upload", 422, **form)
    event.post(f"{event.desk}/players/import/upload", **import_roster(event, content))
    assert event.post(f"{event.desk}/players", 422, name="HÉLÈNE CARRÉ", **BOTH)["field"] == "name"
    names = [entry["name"] for entry in event.log("enrolled")]
    assert (len(names), names[5]) == (8, "=Priya+Nair")


def test_an_import_with_faults_names_every_row_and_adds_nobody(server):
    event = Event(server)
    form = import_roster(event, b"Name,Axis,Ally\nAnn,Ariete,\nBob,Panzer,\nann,Trento,\n")
    refusal = event.post(f"{event.desk}/players/import/upload", 422, **form)
    assert re.fullmatch(r"Row 3: Choose a group.* Row 4: Ann is already.*", refusal["detail"])
    assert (refusal["field"], event.log("enrolled")) == ("axis-3", [])


def test_names_stay_text_on_every_page(server):
    event = Event(server, ["<b>x", "{{7*7}}"], title="<i>y")
    event.post(f"{event.seated()[0]}/games/1/result", north="9", south="6")
    desk = [
        event.desk + path
        for path in ("", "/players", "/players/p1", "/games/1", "/log", "/settings")
    ]
    for path in (*desk, event.public, *event.phones.values(), "/campaigns"):
        assert not re.search("<b>x|<i>y", event.page(path)), path
    assert "&lt;b&gt;x" in event.page(event.desk)


def test_the_desk_approves_only_what_it_was_shown(server):
    event = Event(server, "ABCD", approval="on")
    first, second, both = re.findall(r'name="pairings" value="([^"]+)"', event.page(event.desk))
    assert (event.log("seated"), both) == ([], f"{first},{second}")
    event.post(f"{event.desk}/approve", pairings=first)
    event.post(f"{event.desk}/approve", 422, pairings=both)
    assert len(event.log("seated")) == 1


def test_an_export_loads_as_a_new_event_with_its_pictures_and_new_keys(server):
    event, picture = Event(server, "AB"), b"\x89PNG" + bytes(100_000)
    upload = f"{event.desk}/pictures/2/upload"
    assert server.http.post(upload, files={"file": b"<svg onload=alert(1)>"}).status_code == 422
    assert server.http.post(upload, files={"file": picture}).status_code == 200
    exported = server.http.get(f"{event.desk}/event.json").content
    desk = server.http.post("/campaigns/load/upload", files={"file": exported}).json()["go"]
    assert desk.split("/")[-1] != event.desk.split("/")[-1]
    assert server.http.get(f"{desk}/event.json").content == exported
    assert server.http.get(f"{desk.split('/desk/')[0]}/pictures/2").content == picture


def take_seat(event, phone, game):
    match, invite = re.match(
        r"/games/(\w+)#invite=([\w-]+)&back=", event.post(f"{phone}/games/{game}/open")["go"]
    ).groups()
    tokens = event.host.http.post(f"/api/games/{match}/seats", json={"invite": invite}).json()[
        "tokens"
    ]
    return Seats(event.host, {"id": match, "tokens": tokens, "invites": {}})


def test_a_pairing_moved_to_the_screen_has_its_sides_and_groups_and_reports_itself(server):
    event = Event(server, "AB", games_in_all="1")
    event.post(f"{event.seated()[0]}/games/1/venue", on_screen="yes")
    north, south = (take_seat(event, phone, 1) for phone in event.seated())
    view = north.view()
    assert [view["scenery"]["north"]] == list(north.tokens) != list(south.tokens)
    assert view["options"]["allies_group"] == "2-armoured"
    north.tokens |= south.tokens
    north.play(Random(1), 1000)
    [decided] = event.wait_for("decided", 1)
    tally = north.view()["board"]["tally"][view["scenery"]["north"]]
    assert (decided["by"], decided["result"]["north"]) == (
        "screen",
        sum(line["points"] for line in tally),
    )
    event.post(f"{event.desk}/games/1/withdraw", reason="They want to replay it on the table.")
    assert "playing" in event.page(f"{event.desk}/games.csv")


def test_one_person_plays_a_whole_campaign_alone(server):
    event = Event(server)
    phone = event.post(
        "/campaigns/solo", format="gazala", name="Me", opponents="3", games_each="2", **BOTH
    )["go"]
    event.desk = re.search(rf'href="({phone.split("/p/")[0]}/desk/\w+)"', event.page("/campaigns"))[
        1
    ]
    played = set()
    while len(played) < 2:
        for game in set(re.findall(r"/games/(\d+)/open", event.page(phone))) - played:
            take_seat(event, phone, game).play(Random(1), 1000)
            played.add(game)
    event.wait_for("closed", 1)
    assert "Final places" in event.page(phone)


@pytest.fixture
def inside(tmp_path, database):
    """A server in this process, whose clock and policy a test can reach."""
    with TestClient(create_app(connect(database or url_in(tmp_path)), tmp_path)) as client:
        client.http = client
        yield client


def test_when_the_policy_fails_the_desk_is_told_and_can_seat_by_hand(inside, monkeypatch):
    def broken(hall, method):
        yield next(iter(working(hall, method)))
        raise RuntimeError("out of cheese")

    working = pairing.pair
    event = Event(inside)
    monkeypatch.setattr(pairing, "pair", broken)
    for name in "AB":
        event.post(f"{event.desk}/players", name=name, **BOTH)
    event.post(f"{event.desk}/players/check-in")
    assert (len(event.log("status")), event.log("seated")) == (2, [])
    assert "out of cheese" in event.page(event.desk)
    event.post(f"{event.desk}/seat", table="1", north="p1", south="p2", axis="south")
    assert event.log("seated")[0]["pairing"]["axis"] == "p2"


def test_pairing_begins_by_the_clock_with_nobody_touching_anything(inside):
    later = (datetime.now() + timedelta(hours=1)).strftime("%Y-%m-%dT%H:%M")
    event = Event(inside, "AB", start=later)
    assert "Play starts at" in event.page(event.phones["A"])
    inside.app.state.campaigns.clock = lambda: time.time() + 3600
    assert len(event.wait_for("seated", 1)) == 1
