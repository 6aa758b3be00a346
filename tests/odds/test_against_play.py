"""The calculator against worked cases, real positions, and every throw of the real rolls."""

import json
from fractions import Fraction
from random import Random

import pytest

from sandtable import IllegalAction
from sandtable.engine import catalogue
from sandtable.engine.calculator import enumerated, from_card, grouped, odds
from sandtable.engine.dice import Dice
from sandtable.games.kasserine import aircraft, fire
from sandtable.games.kasserine.calculator import tolls
from sandtable.games.kasserine.ledger import air, attacks
from sandtable.games.kasserine.ledger import odds as ledger_odds
from sandtable.games.kasserine.ledger.attacks import Save, Shot, Target, Volley
from sandtable.games.kasserine.ledger.entries import Ledger
from sandtable.games.kasserine.ledger.rolls import Check
from sandtable.games.kasserine.screen import odds as kasserine_cards
from sandtable.games.levant import tables
from sandtable.games.levant.screen import odds as levant_cards
from tests.games.gazala.scene import Scene as Gazala
from tests.games.kasserine.assumed import assume
from tests.games.kasserine.scene import Scene as Kasserine
from tests.games.levant.scene import Scene as Levant

F = Fraction


def shares(answer, index=0):
    return list(answer.distributions[index].chances.values())


@pytest.fixture(scope="module")
def battle():
    return catalogue.from_data(assume(json.loads(catalogue.shipped("kasserine/battle").source)))


def test_a_german_coy_rerolls_one_miss_at_a_dug_in_gun_crew():
    """Gazala 8.4, SR3: three dice and a reroll need fives. SR2 saves one hit in six."""
    question = {"attacker": "coy", "german": True, "target": "mmg", "target_stands": 1}
    assert odds("gazala", **question).headline.chance == 1 - F(2, 3) ** 4
    one = odds("gazala", **question, stands=1, dug_in=True)
    assert one.headline.chance == one.distributions[0].mean == (1 - F(2, 3) ** 2) * F(5, 6)
    assert {"8.3", "8.4", "SR3", "8.13"} == {each.rule for each in one.modifiers}


def test_a_crusader_may_break_down_on_the_march():
    """Gazala SR5: an average crew passes on 1 or 2, breaks down on 3, and otherwise stays."""
    assert shares(odds("gazala", "march", unit="crusader")) == [F(1, 3), F(1, 6), F(1, 2)]
    assert odds("gazala", "test", test="flank", quality="elite").headline.chance == F(2, 3)
    assert odds("gazala", "test", quality="elite", hq=True).headline.chance == F(5, 6)


@pytest.mark.parametrize(
    ("north", "south", "action", "kind", "options"),
    [
        ("F2: 3 PZ3G", "F5: 3 GRANT", "PzIII fire Grant", "fire",
         "attacker=pz3g target=grant range=3"),
        ("F5: 3 GRANT, moved", "F3: 2 M13", "Grant fire M13", "fire",
         "attacker=grant moved=yes flank=yes target=m13 target-stands=2"),
        ("F2: MIF + MMG + AT47, German, 3 left", "F3: MIF, dug in, GHQ", "Coy fire Coy", "fire",
         "attacker=coy with=mmg,at47 stands=3 german=yes range=1 target=coy dug-in=yes hq=yes"),
        ("F1: 2 ART25, crack", "F4: MIF, exposed", "25pdr shell Coy", "shell",
         "stands=2 quality=crack range=3 exposed=yes"),
        ("F2: MIF", "F3: 2 M13, pinned", "Coy assault F3 from F2", "assault",
         "target=m13 target-stands=2 pinned=yes"),
    ],
)  # fmt: skip
def test_gazala_gives_the_card_of_a_real_game(north, south, action, kind, options):
    scene = Gazala([f"{north}, GHQ"], [south], table=4)
    card = from_card(scene.offer(action)["odds"])
    answer = odds("gazala/rush", kind, **dict(pair.split("=") for pair in options.split()))
    assert (shares(answer), answer.modifiers, answer.also) == (
        shares(card),
        card.modifiers,
        card.also,
    )


def test_gazalas_losses_are_those_of_every_throw_of_a_real_shot():
    scene = Gazala(["F2: 2 PZ3G, GHQ"], ["F4: 2 CRUSADER, pinned"], table=4)
    action = scene.game.parse("PzIII fire Crusader")

    def lost(dice):
        state = scene.state.copy(dice)
        scene.game.scenario.play(state, action)
        return 2 - state.south.units[0].stands

    answer = odds("gazala", attacker="pz3g", stands=2, target="crusader", target_stands=2)
    assert enumerated(lost) == answer.distributions[0].chances


def test_gazalas_cover_and_saves_follow_the_hex():
    """Gazala 8.12, 8.13, SR8."""

    def rules(**options):
        return {each.rule for each in odds("gazala", **options).modifiers}

    assert {"8.12", "8.13"} <= rules(target="coy", terrain="box", garrison=True)
    assert "13.5" in rules(terrain="ridge", ridge_edge=True) - rules(terrain="ridge")
    assert "15.1" in rules(smoke=True)
    with pytest.raises(IllegalAction):
        odds("gazala", "assault", attacker="grant", terrain="ridge", ridge_edge=True)


def test_levants_shifts_and_support_move_the_column():
    """Levant 9.2 to 9.4: 4 + 1½ + 3 against 2 + 2 is 2:1. Then it goes 3 left and 1 right."""
    answer = odds(
        "levant", attackers="a01,a02", reduced="a02", oos="a02", support="a33", defenders="v01",
        defenders_oos="v01", defence_support="v07", terrain="mountain", works="city", river=True,
    )  # fmt: skip
    steps = {each.label: each.value for each in answer.modifiers}
    assert (steps["Odds"], steps["At most 3 left"], steps["Column"]) == (
        "2:1",
        "Shift 1 right",
        "1:1",
    )
    assert answer.headline.chance == F(1, 3)
    assert [each.mean for each in answer.distributions] == [None, F(1, 2), F(5, 6)]
    with pytest.raises(IllegalAction, match=r"coastal hex.*10\.41"):
        odds("levant", support="cruisers", place="Damascus")
    with pytest.raises(IllegalAction, match=r"rule 3\.1"):
        odds("levant", defenders="v01,v02,v03,v04")


@pytest.mark.parametrize("place", ["Sidon", "Merdjayoun", "Damascus", "Palmyra"])
def test_a_place_fights_as_it_does_on_the_real_map(place):
    setting = catalogue.shipped("levant/campaign").setting
    theatre = setting.theatre
    hex = next(hex for hex, each in theatre.places.items() if each.name == place)
    near = [theatre.grid.neighbour(hex, side) for side in range(6)]
    start = next(n for n in near if theatre.land >> n & 1 and (n, hex) not in theatre.rivers)
    scene = Levant(f"A01 {theatre.names[start]}", f"V01 {theatre.names[hex]}")
    card = from_card(levant_cards.combat_card(scene.state, hex, [scene["A01"]], []))
    answer = odds("levant", attackers="a01", defenders="v01", place=place)
    assert (shares(answer), answer.modifiers) == (shares(card), card.modifiers)


def test_bombing_and_shipping_follow_levants_tables():
    """Levant 13.2, 7.22: one interdictor leaves 1 to 3 to arrive, and makes 5 or 6 sink."""
    chart = catalogue.shipped("levant/campaign").setting.data.tables
    thrown = enumerated(
        lambda dice: tables.bomb(chart, tables.Bombing((2,), True, True), dice).levels
    )
    answer = odds("levant", "bombardment", bombers="wellington", fighter=True, aa=True)
    assert answer.distributions[0].chances == thrown
    convoy = odds("levant", "transport", pieces=2, interdictors=1)
    assert shares(convoy, 1) == [F(1, 4), F(1, 2), F(1, 4)]
    assert convoy.distributions[2].mean == F(2, 3)
    needed = catalogue.shipped("levant/campaign").setting.data.victory.surrender_number
    assert odds("levant/campaign", "surrender", score=needed - 5).headline.chance == F(1, 3)


def test_one_tank_shoots_at_another(battle):
    """Kasserine 6.3, 6.5: one die hits on 4+ at long range. 11 against 6 + 1 destroys on 1 to 3."""
    answer = odds(battle, attacker="pzivg", teams=1, moved=True, far=True, targets=1)
    assert shares(answer)[1] == F(1, 2) * F(1, 2) * F(2, 3)
    assert shares(answer, 1)[1] == F(1, 2) * (F(1, 2) + F(1, 6) * F(2, 3))
    assert [each.value for each in answer.modifiers[:3]] == ["3+", "+1", "1 die each"]


def test_each_count_alone_agrees_with_the_two_counted_jointly():
    random = Random(1)
    for _ in range(25):
        armoured, slots = random.random() < 0.7, range(random.randint(1, 3))
        targets = tuple(Target(armoured and random.random() < 0.3, Check(4, 1)) for _ in slots)
        shots = []
        for _ in range(2):
            save = Save(armoured, random.randint(0, 7), Check(random.randint(1, 6)))
            hit = Check(random.randint(2, 7), random.randint(0, 1))
            shots.append(Shot(random.randint(1, 3), hit, tuple((slot, save) for slot in slots)))
        volley = Volley(tuple(shots), targets)
        alone = tolls.of_cases(ledger_odds.volley_cases(volley))
        assert alone == tolls.of_losses(ledger_odds.volley_losses(volley))


def same_harm(answer, card):
    harmed = [each for each in answer.distributions if each.label.startswith("Teams")][-1]
    return [p for p in harmed.chances.values() if p] == [p for p in shares(from_card(card)) if p]


def test_kasserine_gives_the_cards_of_a_real_game():
    lines = ["X4c: PzIVG 60,2; PzIVG 60,4", "X2e: leFH18 62,0; leFH18 62,6"]
    scene = Kasserine(*lines, "A2e: Rifle 80,2 dug_in; Rifle 80,4 dug_in", stage="shoot")
    state, scenario = scene.state, scene.game.scenario
    target = {"target": "rifle", "targets": 2, "target_company": "a2"}
    target |= {"dug_in": True, "gone_to_ground": True}
    shot = fire.direct(state, scene.platoon("X4c"))[0]
    assert same_harm(
        odds(scenario, "shoot", teams=2, far=True, **target),
        kasserine_cards.attack_card(state, shot),
    )
    shells = fire.indirect(state, scene.platoon("X2e"))[0]
    assert same_harm(
        odds(scenario, "artillery", teams=2, **target), kasserine_cards.attack_card(state, shells)
    )
    guns = aircraft.flak(state, scene.platoon("X4c").teams[:1])
    thrown = enumerated(lambda dice: attacks.roll_flak(dice, guns, []))
    assert odds(scenario, "flak", flak="pzivg", planes=1).distributions[0].chances == thrown


@pytest.mark.parametrize(
    ("teams", "asked"),
    [
        ("Rifle 70,2 dug_in; Truck 70,4", {"target": "truck", "dug_in": True}),
        ("Rifle 70,2; Truck 70,4", {"target": "truck", "weapon": "machine gun"}),
        ("Rifle 70,2; Sherman 70,4", {"target": "sherman"}),
    ],
)
def test_kasserine_gives_the_card_for_a_platoon_of_two_kinds(teams, asked):
    """Kasserine 6.3, 6.4: the truck is hit last, and denies its platoon concealment."""
    scene = Kasserine("X4c: PzIVG 60,2; PzIVG 60,4", f"A2e: {teams}", stage="shoot")
    for team in scene.platoon("A2e").teams:
        team.moved = not team.dug_in
    (shot,) = fire.direct(scene.state, scene.platoon("X4c"))
    target = {"targets": 1, "target_with": "rifle", "target_company": "a2"}
    answer = odds(scene.game.scenario, teams=2, **target, **asked)
    assert same_harm(answer, kasserine_cards.attack_card(scene.state, shot))


def test_a_charge_of_two_kinds_is_stopped_only_by_the_hits_on_its_infantry(battle):
    """Kasserine 8.3: hits go in turn to a rifle team and one tank, so 5 on foot take 9 in all."""
    target = {"target": "rifle", "targets": 1, "target_with": "sherman"}
    answer = odds(battle, attacker="hmg", teams=2, defensive=True, **target)
    assert answer.also[0].chance == sum(shares(answer, -1)[9:]) > 0


def test_flak_that_downs_the_only_plane_spares_the_target(battle):
    """Kasserine 10.5, 10.6: a Trained Bofors has four dice, each downing a plane one time in 4."""
    alone = odds(battle, "air", planes=1, target="rifle", targets=1).headline.chance
    assert alone == F(2, 3) * F(1, 2) ** 2 * F(1, 3)
    guarded = odds(battle, "air", planes=1, target="rifle", targets=1, flak="bofors")
    assert guarded.headline.chance == alone * F(3, 4) ** 4


def test_a_dogfight_is_every_throw_of_the_real_air_phase(battle):
    """Kasserine 10.3: the Me 109 fires first, and the Stuka only if it lives."""

    def fight(dice: Dice):
        ledger = Ledger(battle.book, "", dice)
        ledger.open()
        flights = {each.type.key: each for each in ledger.flights}
        sky = {"Me109": 1, "Ju87": 1, "Warhawk": 2}
        for key, planes in sky.items():
            flights[key].planes, flights[key].aloft, flights[key].fight = planes, True, 1
        while attacker := air.next_attacker(ledger):
            air.attack(ledger, attacker, air.targets(ledger, attacker)[0])
        return 2 - flights["Warhawk"].planes, 2 - flights["Me109"].planes - flights["Ju87"].planes

    thrown = enumerated(fight)
    answer = odds(battle, "dogfight", attackers="me109-x1,ju87-x1", defenders="warhawk-x2")
    assert answer.distributions[0].chances == grouped(thrown, lambda pair: pair[0])
    assert answer.distributions[1].chances == grouped(thrown, lambda pair: pair[1])
    duel = odds(battle, "dogfight", attackers="me109-x1", defenders="spitfire-x1")
    assert (shares(duel)[1], shares(duel, 1)[1]) == (F(1, 2) * F(1, 3), F(1, 2))


def test_every_flight_of_the_battle_can_join_one_fight_but_only_on_its_own_side(battle):
    allies = "spitfire,warhawk,hurricane,hurricane,hurricane"
    answer = odds(battle, "dogfight", attackers="ju87-x1", defenders=allies)
    # It lives only if three Spitfires miss on 3+ and the other twelve planes on 4+.
    assert shares(answer, 1)[0] == F(1, 3) ** 3 * F(1, 2) ** 12
    with pytest.raises(IllegalAction, match="are enemies"):
        odds(battle, "dogfight", attackers="me109,spitfire", defenders="hurricane")
