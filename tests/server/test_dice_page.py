import json
import re
from fractions import Fraction

import pytest

from sandtable.engine.luck import Tally
from sandtable.server.dice import how_often, reading
from tests.playing import played
from tests.serving import Seats

MARKUP = "<img src=x>"


@pytest.fixture
def dialect():
    """These pages only read a game, so one database will do."""
    return "sqlite"


def upload(server, record):
    answer = server.http.post("/api/games/upload", content=json.dumps(record))
    assert answer.status_code == 200, answer.text
    return Seats(server, answer.json())


def dice_page(game):
    answer = game.server.http.get(f"/games/{game.id}/dice")
    assert answer.status_code == 200
    return answer.text


def finding(game):
    return game.server.http.get(f"{game.path}/audit").json()


def test_the_secret_is_shown_and_checked_only_once_the_game_is_over(server):
    game = upload(server, played(60).record())
    game.post("entropy", "axis", entropy="ab" * 32)
    running = dice_page(game)
    assert "only once it is over" in finding(game)["detail"]
    game.post("resign", "axis")
    chance = server.http.get(f"{game.path}/record").json()["dice"]
    assert set(re.findall("[0-9a-f]{64}", running)) == {chance["commitment"], "ab" * 32}
    assert 'id="audit"' not in running
    over = dice_page(game)
    assert chance["secret"] in over
    assert "dice cannot be checked, since their secret is not in this game" in finding(game)["text"]


@pytest.mark.parametrize(
    ("scenario", "kind"), [("gazala/rush", "Hits"), ("levant/litani", "Safe crossings by sea")]
)
def test_every_die_is_listed_and_verified(server, scenario, kind):
    record = played(scenario=scenario).record()
    page = dice_page(game := upload(server, record))
    count = sum(len(step["dice"]) for step in record["steps"])
    assert f"all {count} dice come from the secret" in finding(game)["text"]
    assert len(re.findall('class="icon die|class="roll lot', page)) == count
    assert f'<th scope="row">{kind}</th>' in page


def test_an_altered_game_says_so(server):
    record = played().record()
    record["steps"][0]["dice"][0] = record["steps"][0]["dice"][0] % 6 + 1
    found = finding(upload(server, record))
    assert (found["verdict"], "altered: the dice of step 0" in found["text"]) == ("bad", True)


def test_a_game_of_older_rules_shows_its_faces_and_its_text_as_text(server):
    record = played().record()
    record["scenario"]["title"] = MARKUP
    for step in record["steps"]:
        step["rules"] = 0
        for event in step["events"]:
            event["text"] = MARKUP
            for roll in event.get("rolls", []):
                roll["label"] = f'">{MARKUP}'
    page = dice_page(upload(server, record))
    assert "only its faces can be compared" in page
    assert ('class="faces"' in page, "<table>" in page, MARKUP in page) == (True, False, False)


def test_a_preview_says_who_is_to_act_and_stores_nothing(server):
    def listed():
        return server.http.post("/api/games/list", json={}).json()

    before = listed()
    for game in (played(20), played()):
        answer = server.http.post("/api/previews/upload", json=game.record())
        assert answer.json() == {"game": "Gazala 1942", "title": "Rush", "to_act": game.to_act}
    assert listed() == before


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ('"title": "Rush"', r'"title": "\ud800"'),
        ('"kind": "heading"', '"kind": "heading", "hex": 1e999'),
        ('"faces": [', '"faces": ["3", '),
        ('"version": 2', '"version": 3'),
        ("}}", "}"),
    ],
)
def test_a_damaged_record_is_refused_and_the_list_still_opens(server, sound, damaged):
    text = json.dumps(played(20).record())
    assert sound in text
    for path in ("/api/previews/upload", "/api/games/upload"):
        answer = server.http.post(path, content=text.replace(sound, damaged, 1))
        assert (answer.status_code, "damaged" in answer.json()["detail"]) == (422, True)
    assert server.http.post("/api/games/list", json={}).status_code == 200


@pytest.mark.parametrize(
    ("successes", "rarity", "words"),
    [
        (6, 0.7, "Ordinary, most games"),
        (7, 0.1, "A little lucky, 1 game in 10"),
        (2, 0.03, "Unlucky, 1 game in 33"),
        (10, 0.00081, "Very lucky, 1 game in 1,200"),
        (0, 0.0, "Very unlucky, less than 1 game in a million"),
    ],
)
def test_a_gap_is_put_into_words(successes, rarity, words):
    assert f"{reading(Tally(10, successes, Fraction(5), rarity))}, {how_often(rarity)}" == words
