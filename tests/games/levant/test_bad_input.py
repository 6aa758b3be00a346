"""Illegal orders, faulty scenarios and damaged saves each get a clear error."""

import json
from functools import reduce
from operator import getitem
from random import Random

import pytest

import sandtable
from sandtable import IllegalAction, RecordError, ScenarioError
from sandtable.engine import catalogue
from sandtable.engine.dice import seeded
from sandtable.games.levant import flow, notation
from tests.games.levant.scene import Scene
from tests.games.typed import game_at


def changed(data, path, value):
    """Return a copy of some data with the value at a dotted path replaced."""
    data = json.loads(json.dumps(data))
    *parents, last = [int(key[1:]) if key[0] == "#" else key for key in path.split(".")]
    reduce(getitem, parents, data)[last] = value
    return data


@pytest.mark.rule("1.1", "4.1", "2.3", "2.4")
@pytest.mark.parametrize(
    ("order", "rule", "words"),
    [
        ("", "8.1", "not an order"),
        ("A01", "8.1", "not an order"),
        ("A01 dance 0810", "8.1", "not an order"),
        ("move 0810", "8.1", "PIECE move HEX"),
        ("A01 move", "8.1", "PIECE move HEX"),
        ("A01 move 0809 0810", "8.1", "PIECE move HEX"),
        ("A01 done", "8.1", "reads 'done'"),
        ("A01 pool 0810", "8.1", "PIECE pool"),
        ("A99 move 0810", "19.2", "No piece"),
        ("A02 move 0810", "2.3", "not in play"),
        ("SP9 fuel", "2.3", "not in play"),
        ("A03 move 0810", "2.3", "not on the map"),
        ("V01 move 1011", "1.1", "other side"),
        ("A01 move 9999", "2.4", "neither a hex"),
        ("A01 move 0709", "2.4", "not a land hex"),
        ("A01 move 0708", "8.1", "where the piece is"),
        ("3-RAAF move 0507", "8.1", "not a ground unit"),
        ("Tanks move 0507", "8.1", "not a ground unit"),
        ("A01 fuel", "6.11", "not an SP"),
        ("SP1 supply", "6.21", "no OoS unit"),
        ("A01 retreat 0608", "4.1", "Movement Phase allows move"),
    ],
)
def test_a_faulty_order_names_its_rule_and_changes_nothing(order, rule, words):
    pieces = ["A01 0708", "A03 cadre", "V01 0910", "3-RAAF 0705", "Tanks held", "SP 0608"]
    Scene(*pieces).refuses(order, rule, words)


@pytest.fixture(scope="module")
def positions():
    """A few positions at each stage that eager random play stops at."""
    found, random = {}, Random(1)
    for seed in range(3):
        game = sandtable.new_game("levant/ii-july", seed=seed)
        while not game.over:
            alike = found.setdefault(flow.waiting_on(game.position)[0], [])
            if len(alike) <= seed:
                alike.append(game.clone())
            legal = game.legal_actions()
            verb = random.choice(sorted({action.verb for action in legal}))
            attacks = [action for action in legal if action.verb == "attack"]
            game.apply(random.choice(attacks or [each for each in legal if each.verb == verb]))
    assert len(found) > 20
    return [game for alike in found.values() for game in alike]


def test_an_unlisted_order_is_refused_with_a_rule_or_means_the_same_as_a_listed_one(positions):
    random = Random(2)
    for game in positions:
        state, before = game.position, game.scenario.save(game.position)
        listed = {action.text for action in game.legal_actions()}
        places = [*state.theatre.places, *state.theatre.boxes, 0, state.theatre.find("1211")]
        for verb in {action.verb for action in game.legal_actions()}:
            for piece in random.sample(state.own(game.to_act), 25):
                place = state.theatre.names[random.choice(places)]
                words = [piece.type.id] * (verb in notation.PIECE_VERBS + notation.PLACE_VERBS)
                words += [verb] + [place] * (verb in notation.HEX_VERBS + notation.PLACE_VERBS)
                text, rule = " ".join(words), None
                try:
                    game.parse(text)
                except IllegalAction as refusal:
                    rule = refusal.rule
                assert rule or text in listed or piece.type.store, text
        assert game.scenario.save(game.position) == before


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("figures.line_stack", 0, "figures.line_stack"),
        ("figures.colour", "red", "figures.colour: unknown key"),
        ("tables.combat.#0", ["2/0"], "tables.combat"),
        ("tables.combat.#0.#0", "DR", "tables.combat[0][0]"),
        ("map.terrain.#3", "..", "map.terrain[3]"),
        ("map.roads.#0", "0102 1213", "map.roads[0]: 0102 and 1213 are not neighbours"),
        ("map.railways.#0", "9999", "map.railways[0]: a chain needs two"),
        ("map.places.#1.hex", "0507", "map.places: 0507 is used twice"),
        ("sources.#0.hex", "9999", "sources[0].hex: 9999 is not on the map"),
        ("boxes.#1.id", "me", "boxes: ME is used twice"),
        ("boxes.#1.id", "out", "boxes: the id out"),
        ("boxes.#0.entries", ["0130"], "boxes[0].entries: the entry 0130"),
        ("forces.axis.ground.#0.id", "A01", "forces: A01 is used twice"),
        ("forces.axis.ground.#0.id", "move", "forces: the id move"),
        ("forces.axis.ground.#0.id", "SP1", "forces: the id SP1"),
        ("victory.sudden", "3116", "victory.sudden: 3116 is not a place"),
        ("last_turn", 9, "last_turn"),
        ("setup", "august", "no setups.august"),
        ("cups.axis.#0.count", 3, "at most 8"),
        ("cups.axis.#3.at", "Greece", "box of the other side"),
        ("cups.allies.#4.units", ["A01"], "cups.allies[4]: Tanks may bring"),
        ("setups.july.held", ["V34"], "held: V34 is not a group"),
        ("setups.july.first_draw", "Convoy", "first_draw"),
        ("setups.july.levels.1213", 4, "A port is off its track"),
        ("setups.july.dumps.3116", 1, "3116 is not a place or a box"),
        ("setups.july.pieces.Z1", {"at": "1213"}, "no unit has this id"),
        ("setups.july.pieces.V33.turn", 2, "before the first turn"),
        ("setups.july.pieces.V05.at", "Paris", "Paris is not a hex or a box"),
        ("setups.july.pieces.V05.at", "1112", "overstacked"),
        ("setups.july.pieces.V05.at", "1111", "with the enemy"),
        ("setups.july.pieces.V05.at", "0130", "V05 is where its side cannot go"),
        ("setups.july.pieces.V05.at", "held", "V05 is where its kind cannot be"),
        ("setups.july.pieces.Cruisers.at", "0507", "Cruisers is where its kind cannot be"),
        ("setups.july.pieces.3-RAAF.at", "0608", "3-RAAF has no friendly base"),
    ],
)
def test_a_faulty_scenario_is_refused_with_its_key(path, value, words):
    data = json.loads(catalogue.shipped("levant/ii-july").source)
    with pytest.raises(ScenarioError) as refusal:
        catalogue.from_data(changed(data, path, value))
    assert words in str(refusal.value)


def test_a_naval_unit_may_be_a_reinforcement():
    late = {"setups": {"exporter": {"pieces": {"Destroyers": {"at": "ME", "turn": 2}}}}}
    scene = Scene(step="A arrivals", without=["events"], data=late)
    scene.play("done")
    assert scene.where("Destroyers") == "sea"


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("version", 2, "version"),
        ("turn", 7, "turn"),
        ("step", ["Z", "combat", "allies"], "unknown step"),
        ("stage", "land", "stage"),
        ("stage", "movement", "stage"),
        ("side", "axis", "side"),
        ("result", ["axis", 2, "So I say."], "result"),
        ("target", None, "combat"),
        ("target", "ME", "not in play"),
        ("marked", ["Greece"], "not in play"),
        ("marked", ["3216"], "no enemy"),
        ("party", [], "combat"),
        ("party", ["A01", "A01"], "twice"),
        ("party", ["V01"], "combat"),
        ("defenders", ["Tanks"], "combat"),
        ("backing", ["Z1"], "unknown piece"),
        ("cups.axis", ["Convoy"], "cup"),
        ("issued.repl", 99, "do not fit"),
        ("ledger.sps gone", 1, "SPs are not conserved"),
        ("levels.1213", 4, "port"),
        ("allied_places", ["3015", "0608"], "no place"),
        ("pieces.A01.steps", 1, "Steps are not conserved"),
        ("pieces.A01.at", "Paris", "unknown location"),
        ("pieces.A01.at", "3116", "with the enemy"),
        ("pieces.A01.marks", ["brave"], "unknown mark"),
        ("pieces.A01.marks", ["replacing"], "mark"),
        ("pieces.A01.marks", ["landing"], "mark"),
        ("pieces.A01.fed", "3116", "no source"),
        ("pieces.A02.at", "due", "bound for"),
        ("pieces.SP1.side", None, "no side"),
        ("pieces.SP1.at", "cadre", "its kind"),
        ("pieces.Tanks.at", "0507", "its kind"),
    ],
)
def test_a_damaged_position_is_refused(path, value, words):
    scene = Scene("A01 3115", "A04 3115", "V01 3116", "SP 0608")
    scene.declare("3116")
    record = scene.game.record()
    assert sandtable.load(record).position.stage == "attack support"
    with pytest.raises(RecordError, match=words):
        sandtable.load(changed(record, f"position.{path}", value))


def test_a_position_spliced_from_two_is_refused_or_can_be_played_on(positions):
    random, opened = Random(3), 0
    saves = [game.scenario.save(game.position) for game in positions]
    scenario, options = positions[0].scenario, tuple(positions[0].options.items())
    for _ in range(300):
        saved, other = random.sample(saves, 2)
        keys = [key for key in saved if saved[key] != other[key]]
        saved = saved | {key: other[key] for key in random.sample(keys, min(2, len(keys)))}
        try:
            game = game_at(scenario, options, scenario.restore(options, saved, seeded(1)))
        except RecordError:
            continue
        opened += 1
        for _ in range(5):
            if not game.over:
                game.apply(random.choice(game.legal_actions()))
        assert scenario.faults(game.position) == []
    assert 10 < opened < 290
