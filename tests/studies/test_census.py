"""Each game's census, against the full history of the same game."""

import re
from collections import Counter

import pytest

import sandtable
from sandtable.engine.census import WHOLE, Census
from sandtable.engine.parts import part
from sandtable.engine.sides import NAMES, SIDES, opponent
from tests.playing import drawn_game


def counted(scenario, seed):
    game, player = drawn_game(scenario, seed), sandtable.new_player("scripted", seed)
    census = part(game.scenario, Census)
    count = census.count(game, game.position)
    while not game.over:
        count.play(player.choose(game))
    units = count.finish()
    (left, top), (width, height) = census.sketch()[:2]
    for _, place in count.deaths:
        x, y = census.locate(place)[0]
        assert 0 < x - left < width
        assert 0 < y - top < height
    # The history is a replay with no census, so this also shows that counting changed nothing.
    assert game.history().board == game.scenario.board(game.position)
    events = [event for step in game.record()["steps"] for event in step["events"]]
    return game, count, units, events


def total(units, side, column):
    return sum(getattr(unit, column) for unit in units if unit.side == side)


@pytest.mark.parametrize(
    ("scenario", "seed"),
    [("gazala/rush", 0), ("gazala/clearing-the-boxes", 0), ("gazala/vital-crossroads", 1)],
)
def test_gazala_credits_each_stand_and_point_to_the_unit_that_earned_it(scenario, seed):
    game, count, units, events = counted(scenario, seed)
    stands = {
        card["id"]: card["stands"]
        for force in game.view()["scenery"]["forces"].values()
        for card in force["units"]
    }
    caused, assailant = Counter(), None
    for event in events:
        if " assaults " in event["text"]:
            assailant = event["piece"]
        if event["kind"] == "trapped":
            caused[assailant] += stands[event["piece"]]
        elif event["kind"] in ("attack", "mines"):
            stands[event["target"]] -= event["lost"]
            caused[event["piece"]] += event["lost"] * (event["kind"] == "attack")
        elif "abandons" in event["text"]:
            stands[event["piece"]] -= 1
    assert +Counter(count.caused) == Counter({id: n * WHOLE for id, n in (+caused).items()})
    wrecks = [each["hex"] for each in game.view()["board"]["pieces"].values() if not each["stands"]]
    assert sorted(place for _, place in count.deaths) == sorted(wrecks)
    assert sum(not unit.survived for unit in units) == len(wrecks)
    if not any(event["kind"] == "mines" and event["lost"] for event in events):
        points = {side: total(units, side, "points") / WHOLE for side in SIDES}
        assert points == game.scenario.raw_scores(game.position)


def test_levant_shares_each_step_lost_in_combat_among_the_enemy():
    _, count, units, events = counted("levant/ii-july", 1)
    for side in SIDES:
        own = [event for event in events if event.get("side") == side]
        fought = [e for e in own if e["kind"] in ("loss", "eliminated") and e["rule"][:3] == "11."]
        trapped = [event for event in fought if event["rule"] == "11.4"]
        caused = round(total(units, opponent(side), "caused") / WHOLE)
        assert 0 < len(fought) <= caused <= len(fought) + len(trapped)
        dead = [event for event in fought if event["kind"] == "eliminated"]
        assert [camp for camp, _ in count.deaths].count(NAMES[side]) >= len(dead)
    battlefields = {event["hex"] for event in events if event["kind"] == "combat"}
    assert battlefields & {place for _, place in count.deaths}
    assert total(units, "allies", "points") > 0


def test_kasserine_credits_teams_to_the_platoon_that_fired():
    game, count, units, events = counted("kasserine/gap", 1)
    assert len(count.deaths) == sum(event["kind"] == "destroyed" for event in events) > 0
    deadly = [
        e for e in events if e["kind"] != "destroyed" and re.search(r"\d destroyed", e["text"])
    ]
    assert set(count.caused) == {
        e.get("piece") or e["flight"] for e in deadly if e["kind"] != "mine"
    }
    for side in SIDES:
        dead = [camp for camp, _ in count.deaths].count(NAMES[side])
        assert 0 < total(units, opponent(side), "caused") / WHOLE <= dead
        assert dead <= total(units, side, "lost")
        assert total(units, side, "points") / WHOLE <= game.scores[side]
