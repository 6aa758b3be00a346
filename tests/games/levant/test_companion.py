"""The companion for the cardboard game, and through it the shape that all aids share."""

import json
import pickle
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

import sandtable
from sandtable import IllegalAction
from sandtable.engine import catalogue
from sandtable.engine.audit import verify

WELLINGTON = "bombard port=tripoli bombers=wellington"


def companion(*actions, scenario="levant/ii-july", **more):
    aid = sandtable.new_aid("levant/companion", scenario, **{"seed": 1, **more})
    for action in actions:
        aid.apply(action)
    return aid


def within(blocks):
    for block in blocks:
        yield block
        cells = [cell for row in block.get("rows", []) for cell in row]
        yield from within([*block.get("blocks", []), *block.get("controls", []), *cells])


def shown(aid):
    view = aid.view("allies")
    return list(within([*view["pages"], view["current"] or {}]))


def supply(aid, side):
    card = next(b for b in shown(aid) if b.get("title") == f"{side} General Supply")
    return {item["label"]: item["value"] for item in card["blocks"][0]["items"]}


def now(aid):
    return aid.view()["current"]["id"]


def told(aid):
    return [event["text"] for event in aid.view()["log"][-1]["events"]]


def odds(aid, opening, **answers):
    outcomes = aid.form(opening, answers)["odds"]["outcomes"]
    return {each["label"]: Fraction(each["exact"]) for each in outcomes}


@pytest.mark.parametrize("typed_in_actions", [True, False])
def test_the_example_of_play_comes_out_with_4_4_4_5(typed_in_actions):
    aid = companion() if typed_in_actions else companion(dice=[4, 4, 4, 5])
    assert aid.view()["clock"] == "Turn 5, II July"
    for _ in range(5):
        aid.apply("next")
    assert (aid.figures["allies.middle-east.dump"], aid.figures["axis.greece.dump"]) == (3, 1)

    aid.apply(WELLINGTON + (" dice=4,4" if typed_in_actions else ""))
    assert told(aid) == [
        "Tripoli is bombed at strength 2: *result 1*.",
        "Tripoli falls to level 0, *capacity 0*.",
    ]
    aid.apply("next")
    assert now(aid) == "A4a"
    assert supply(aid, "Axis") == {"Capacity": 17, "Units": 19, "Short": 2}

    aid.apply("goto B1b3")
    ports = next(field for field in aid.form("ship side=axis")["fields"] if field["name"] == "to")
    assert [choice["label"] for choice in ports["choices"]] == ["Beirut"]
    aid.apply("ship side=axis units=1 sps=1" + (" dice=4,5" if typed_in_actions else ""))
    assert told(aid) == ["The unit *Arrives* at Beirut.", "The SP is *Delayed*."]
    assert aid.figures["axis.greece.dump"] == 1


def test_in_the_printed_order_supply_is_counted_before_the_bombs_fall():
    aid = companion(*["next"] * 5, options={"printed_order": True})
    assert now(aid) == "A4a"
    assert supply(aid, "Axis") == {"Capacity": 19, "Units": 19, "Spare": 0}


def test_a_turn_has_every_step_of_the_printed_sequence():
    operations = (
        "1a 1b1 1b2 1b3 1b4 1b5 1c 2a 2b 2c 2d 3a 3b 3c 3d 3e 3f1 3f2 3f3 3f4 3f5 4 5a 5b 5c 5d 5e"
    )
    printed = dict.fromkeys("ABCDEFG", operations)
    printed.update(A="1 2 3a 3b 3c 4a 4b 4c 4d 5 6", D="1 2", G="1a 1b 2a 2b")
    aid, met = companion(options={"printed_order": True}), []
    while aid.figures["turn"] == 5:
        met.append(now(aid))
        aid.apply("next")
    assert met == [mark + step for mark, steps in printed.items() for step in steps.split()]
    assert (now(aid), aid.view()["clock"]) == ("A1", "Turn 6, III July")


def test_every_step_cites_a_rule_of_the_rulebook():
    aid = companion()
    book = (aid.scenario.ruleset.folder / "rules.md").read_text("utf-8")
    cited = {step.rule for step in aid.scenario.steps(aid.position)}
    assert [rule for rule in cited if f"### {rule} " not in book] == []


def test_the_campaign_opens_with_its_own_figures_and_runs_to_its_last_turn():
    aid = sandtable.new_aid("levant/companion")
    assert supply(aid, "Axis") == {"Capacity": 24, "Units": 24, "Spare": 0}
    assert (aid.figures["axis.damascus.dump"], aid.figures["allies.acre.msu"]) == (2, 1)
    for _ in range(6 * 7):
        aid.apply("skip segment")
    assert (aid.view()["current"], aid.legal_actions()) == (None, [])
    assert aid.figures["allies.middle-east.dump"] == 15
    with pytest.raises(IllegalAction, match="last turn is over"):
        aid.apply("next")
    for action in ("set last-turn 7", "goto G2b", "next"):
        aid.apply(action)
    assert aid.view()["clock"] == "Turn 7, I August"


def test_a_phase_or_a_segment_can_be_skipped():
    assert now(companion("goto B1b2", "skip phase")) == "B2a"
    assert now(companion("goto B1b2", "skip segment")) == "C1a"
    assert now(companion("goto B5b", "skip phase")) == "C1a"


def test_ports_recover_and_sps_arrive_once_a_turn_however_their_steps_are_passed():
    aid = companion("set port.tripoli.level 0", "goto G1a")
    assert aid.figures["port.tripoli.level"] == 0
    for action in ("next", "goto A1", "goto G2a"):
        aid.apply(action)
    levels = [aid.figures[f"port.{port}.level"] for port in ("tripoli", "beirut", "haifa")]
    assert (levels, aid.figures["axis.greece.dump"]) == ([1, 3, 3], 1)


def test_a_port_that_is_demolished_and_then_captured_serves_its_captor():
    aid = companion("goto G1b", "demolish port=beirut", "capture port=beirut")
    assert aid.figures["port.beirut.level"] == 1
    assert supply(aid, "Allied")["Capacity"] == 33 + 3


def test_the_odds_are_those_of_the_worked_cases():
    aid = companion()
    assert odds(aid, WELLINGTON)["No damage"] == 1 - Fraction(14, 36)
    assert odds(aid, WELLINGTON, defences="fighter,aa")["No damage"] == 1 - Fraction(6, 36)
    assert odds(aid, "ship side=axis", interdictors=2) == {
        "Arrives": Fraction(2, 6),
        "Delayed": Fraction(1, 6),
        "Sunk or hit (SD)": Fraction(3, 6),
    }


def test_the_odds_of_edited_tables_are_what_every_throw_of_the_dice_gives():
    edits = ["bomber.wellington.rating 4", "bombardment.columns 5", "bombardment.6.5 3"]
    edits += ["modifier.aa 1", "effectiveness.1 -1", "port.haifa.holder axis"]
    aid = companion(*[f"set {edit}" for edit in edits])
    raid, lost = "bombard port=haifa bombers=wellington defences=aa aim=1", Counter()
    for first, second in product(range(1, 7), repeat=2):
        trial = aid.clone()
        trial.apply(f"{raid} dice={first},{second}")
        lost[3 - trial.figures["port.haifa.level"]] += Fraction(1, 36)
    assert lost[3] == Fraction(2, 6) * Fraction(2, 6)
    assert list(odds(aid, raid).values()) == [lost[levels] for levels in sorted(lost)]


def test_each_sp_of_a_convoy_arrives_waits_or_sinks():
    aid = companion("set axis.greece.dump 3", "ship side=axis to=tripoli sps=3 dice=1,5,6")
    assert (aid.figures["axis.greece.dump"], aid.figures["axis.tripoli.dump"]) == (1, 1)
    aid.apply("set transport.6 arrives")
    aid.apply("ship side=axis to=tripoli dice=6")
    assert (aid.figures["axis.greece.dump"], aid.figures["axis.tripoli.dump"]) == (0, 2)


def test_sps_are_converted_moved_and_spent():
    aid = companion(
        "convert side=axis from=homs.dump sps=2",
        "move side=axis from=homs.msu name='Deir ez-Zor'",
        "spend side=axis from=homs.msu on=general",
    )
    assert aid.figures["axis.deir-ez-zor.msu"] == 1
    assert "axis.homs.name" not in aid.figures


def test_tracks_and_sources_can_be_made_to_match_a_copy_of_the_game():
    aid = companion(
        "set port.beirut.track 1 5",
        "set source.turkey.serves nobody",
        "enter kind=port name=Sidon side=axis track=0,7",
        "remove entry=port.latakia",
        "add axis.units -2",
    )
    assert supply(aid, "Axis") == {"Capacity": 5 + 2 + 7, "Units": 17, "Short": 3}


def test_playing_again_keeps_the_printed_figures_and_resets_the_rest():
    printed = ["set port.haifa.track 0 1 2 3 4", "set transport.5 sunk", "set axis.msus 3"]
    played = ["goto G2b", "next", "capture port=beirut", "spend side=axis from=homs.dump sps=2"]
    aid = companion(*printed, *played, "place side=axis name=Rayak", "restart")
    assert aid.figures == companion(*printed, "set port.haifa.level 4").figures
    assert now(aid) == "A1"


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (f"{WELLINGTON} dice=4,7", "A die shows 1 to 6, not '7'"),
        (f"{WELLINGTON} dice=4,2.5", "A die shows 1 to 6, not '2.5'"),
        (f"{WELLINGTON} dice=4", "Another die is needed: bombardment"),
        (f"{WELLINGTON} dice=1,4", "too many dice: 2 were given, and this roll takes 1"),
        (f"{WELLINGTON},wellington", "no repeats"),
        (f"{WELLINGTON} flak=yes", "Unknown answer 'flak'"),
        ("bombard port=haifa bombers=wellington", "Axis bombers: Unknown choice"),
        ("bombard port=tripoli", "at least one bomber"),
        ("ship side=axis to=latakia", "Unknown choice 'latakia'"),
        ("ship side=axis sps=1", "from 0 to 0, not '1'"),
        ("ship side=axis units=0", "carries nothing"),
        ("demolish dice=3", "needs no dice"),
        ("convert side=allies from=damascus.dump sps=3", "from 1 to 2"),
        ("move side=axis", "must be 1 to 80 characters"),
        ("place name='Homs", "quotation is left open"),
        ("enter name=beirut", "listed already"),
        ("set port.tripoli.level 3", "The level of Tripoli must be a whole number from 0 to 2"),
        ("set port.tripoli.track 0 two", "whole numbers from 0 to 99"),
        ("set axis.units nan", "whole number"),
        ("add axis.greece.dump -1", "from 0 to 99, not '-1'"),
        ("add port.beirut.holder 1", "not a number"),
        ("set port.tripoly.level 1", "Did you mean 'port.tripoli.level'"),
        ("goto H1", "No step is called 'H1'"),
        ("skip turn", "Choose from: phase, segment"),
        ("", "Unknown action"),
    ],
)
def test_a_mistake_names_its_cause_and_changes_nothing(action, cause):
    aid = companion()
    before = aid.record()
    with pytest.raises(IllegalAction, match=cause):
        aid.apply(action)
    assert aid.record() == before


def test_no_more_msus_are_made_than_there_are_counters():
    with pytest.raises(IllegalAction, match="only 1 MSU counter"):
        companion("set axis.msus 1", "convert side=axis sps=2")


def test_a_roll_can_be_undone_after_saving_and_the_record_still_verifies():
    aid = companion("goto A6")
    before = aid.figures
    aid.apply(f"{WELLINGTON} aim=6 damage=6")
    aid.apply("next")
    aid = sandtable.load(json.loads(json.dumps(aid.record())))
    assert aid.figures["port.tripoli.level"] == 0
    aid.undo_from(2)
    assert (aid.figures, now(aid)) == (before, "A6")
    aid.apply(f"{WELLINGTON} aim=6")
    assert verify(aid.record()) == (True, 2, 2)
    aid.undo_from(1)
    with pytest.raises(IllegalAction, match="Nothing has been entered"):
        aid.undo()


def test_a_record_with_an_impossible_figure_is_refused():
    record = companion().record()
    record["position"]["figures"]["port.beirut.level"] = 9
    with pytest.raises(sandtable.RecordError, match="level of Beirut"):
        sandtable.load(record)


def test_an_aid_is_no_scenario_and_starts_only_from_its_own():
    assert not any(
        "companion" in each.id or hasattr(each, "kind") for each in sandtable.scenarios()
    )
    for scenario in ("gazala/rush", "levant/litani"):
        with pytest.raises(sandtable.ScenarioError, match="Choose from: levant/campaign"):
            companion(scenario=scenario)
    with pytest.raises(sandtable.ScenarioError, match="Unknown scenario"):
        catalogue.shipped("levant/companion")


def any_value(random, control):
    if control["kind"] == "number":
        return random.randint(control["low"], min(control["high"], control["low"] + 9))
    if control["kind"] == "numbers":
        return ",".join(str(random.randrange(9)) for _ in range(random.randint(1, 5)))
    if control["kind"] == "name":
        return random.choice(["Rayak", "Tyre", "1410", "حمص"])
    return random.choice([choice["value"] for choice in control["choices"]] or [""])


def any_action(random, aid):
    kind = random.random()
    if kind < 0.2:
        return random.choice(aid.legal_actions() or ["goto A1"])
    if kind < 0.5:
        control = random.choice([block for block in shown(aid) if "key" in block])
        return f"set {control['key']} {any_value(random, control)}"
    verb, answers = random.choice(list(aid.scenario.tasks)), {}
    while fields := [f for f in aid.form(verb, answers)["fields"] if f["name"] not in answers]:
        answers[fields[0]["name"]] = any_value(random, fields[0])
    return aid.form(verb, answers)["text"]


@pytest.mark.parametrize("seed", range(4))
def test_any_use_keeps_a_sound_ledger_that_saves_and_undoes_to_each_earlier_state(seed):
    random, aid = Random(seed), companion(scenario="levant/campaign", seed=seed)
    states = [aid.standing()["position"]]
    while len(states) < 120:
        try:
            aid.apply(any_action(random, aid))
        except IllegalAction:
            assert aid.standing()["position"] == states[-1]
        else:
            assert aid.scenario.faults(aid.position) == []
            states.append(aid.standing()["position"])
    assert verify(aid.record()).replayed
    copy = pickle.loads(pickle.dumps(aid))
    assert copy.view() == aid.view()
    for state in reversed(states[:-1]):
        copy.undo()
        assert copy.standing()["position"] == state
