import json
import re
import tomllib

import pytest

import sandtable
from sandtable.authoring.faults import entries_at, faults_of
from sandtable.engine import catalogue
from sandtable.engine.drafts.faults import Fault, key_of
from sandtable.engine.drafts.lines import Lines
from tests.authoring.mutations import mutant, places, survives

RUSH = catalogue.path_of("gazala/rush").read_text(encoding="utf-8")


def faults_at(path):
    (entry,) = entries_at(path)
    return entry.faults


def assert_marked(path):
    """The file's faults are those that its comments give, as `# ! key: words`, on their lines."""
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    wanted = [(n, *line.split("# ! ")[1].split(": ", 1)) for n, line in lines if "# ! " in line]
    faults = faults_at(path)
    assert [(fault.line, fault.key) for fault in faults] == [each[:2] for each in wanted]
    for fault, (line, key, words) in zip(faults, wanted, strict=True):
        assert words in fault.message
        assert str(fault).startswith(f"{path}:{line}: {key}: ")


def test_gazala_lists_faults_of_shape_and_of_rule_at_once(write):
    text = '''game = "gazala"
id = "gazala/bad"
title = "Bad"
trns = 7 # ! trns: Did you mean 'turns'?
north.arrivals = { attempts = "many" } # ! north.arrivals.attempts: must be a whole number
south.arrivals = {} # ! south.arrivals.attempts: missing

[[victory.objectives]]
name = "Island"
units = "coys" # ! victory.objectives[0].units: Did you mean 'coy'?
points = 400 # ! victory.objectives[0].points: less than or equal to 99, not 400
hexes = [
  "C3", # ! victory.objectives[0].hexes[0]: C3 is unreachable for North and South
  "Z2", # ! victory.objectives[0].hexes[1]: The nearest hex is E2
  "A1",
]

[terrain]
cliff = { symbol = "X", foot = 0, tracked = 0, wheeled = 0 }

[groups.ariete.units.3]
stands = ["3 GRANTT"] # ! groups.ariete.units.3.stands[0]: Did you mean 'GRANT'?

[map]
labels = [
  7, # ! map.labels[0]: must be a table
  { text = "Far", hex = "A9" }, # ! map.labels[1].hex: The nearest hex is A5
]
grid = """
. . . . .
 . X X . .
. X . X .
 . X X . .
. . . . .
"""
'''
    assert_marked(write(text))


def test_levant_lists_faults_of_shape_and_of_rule_at_once(write):
    text = """base = "levant/damascus"
figures.line_stak = 3 # ! figures.line_stak: Did you mean 'line_stack'?
focus = ["0603", "7012"] # ! focus[1]: The nearest is
victory.hold = "0130" # ! victory.hold: 0130 is unreachable for the Allies
forces.axis.ground.V01.mobility = "feet" # ! forces.axis.ground.V01.mobility: 'foot'

[setups.exporter.pieces]
V011 = { at = "0910" } # ! setups.exporter.pieces.V011: Did you mean 'V11'?
V02 = { at = "9911" } # ! setups.exporter.pieces.V02.at: 9911 is not a hex or a box. The nearest
V32.at = "Grece" # ! setups.exporter.pieces.V32.at: Did you mean 'Greece'?

[[map.places.add]]
name = "Atlantis"
hex = "0130" # ! map.places.add[0].hex: Atlantis is in the sea
"""
    assert_marked(write(text))


def test_a_levant_set_up_has_its_faults_on_their_lines(write):
    text = """base = "levant/ii-july"
[setups.july.pieces]
V05.at = "1112" # ! setups.july.pieces: are overstacked in 1112
V06.at = "0130" # ! setups.july.pieces.V06.at: where its side cannot go
"""
    assert_marked(write(text))


def test_what_can_never_come_into_play_is_a_fault_but_the_file_still_loads(write):
    text = """base = "gazala/vital-crossroads"
south.holds_boxes = true # ! south.holds_boxes: the map has no box
victory.objectives.0.from_turn = 20 # ! victory.objectives.0.from_turn: the game ends on turn
"""
    assert_marked(write(text))
    assert catalogue.find(write(text)).table.data.south.holds_boxes


def test_kasserine_lists_faults_of_shape_and_of_rule_at_once(write):
    text = """base = "kasserine/gap"
Summary = "A bad day." # ! Summary: Did you mean 'summary'?
objectives = ["Pass", "Hamra"]
companies.X2.platoons.a = "3 Rifel" # ! companies.X2.platoons.a: Did you mean 'Rifle'?
setup.X2HQ = [160, 20] # ! setup.X2HQ: The nearest point is 144,20

[map]
roads = []
objectives.Hamra = [88, 60] # ! map.objectives.Hamra: unreachable for the Axis and the Allies

[map.areas."Rocks 1"]
polygon = [[22, 20], [29, 27], [24, 26], [31, 22]] # ! map.areas.Rocks 1.polygon: crosses itself
kind = "rock" # ! map.areas.Rocks 1.kind: Did you mean 'rocks'?
"""
    assert_marked(write(text))


@pytest.mark.parametrize("name", ["gazala/clearing-the-boxes", "levant/litani", "kasserine/gap"])
def test_our_own_files_pass(name):
    assert faults_at(catalogue.path_of(name)) == []


def test_data_without_a_file_has_its_faults_by_key():
    own = tomllib.loads(RUSH) | {"turns": 0}
    assert [fault.key for fault in faults_of(own)] == ["turns"]


def test_a_record_loads_though_a_file_of_its_scenario_would_now_be_refused():
    data = json.loads(catalogue.shipped("gazala/rush").source)
    data["terrain"]["oasis"] |= {"foot": 0, "tracked": 0, "wheeled": 0}
    assert "unreachable" in faults_of(data)[0].message
    game = sandtable.new_game(catalogue.from_data(data), seed=1)
    assert sandtable.load(game.record()).scenario.source == game.scenario.source


def test_every_key_of_our_data_is_found_on_its_line():
    for ruleset in catalogue.rulesets().values():
        for path in (ruleset.folder / "data").glob("*.toml"):
            text = path.read_text(encoding="utf-8")
            lines, rows = Lines(text), text.split("\n")
            for steps, value in places(tomllib.loads(text)):
                if isinstance(value, int | str) and re.fullmatch(r"[\w ]+", str(value)):
                    row = rows[lines.of(Fault(key_of(steps), "")) - 1]
                    assert str(value).lower() in row.lower(), steps


@pytest.mark.parametrize(
    ("encoding", "newline", "name"),
    [
        ("utf-8-sig", "\r\n", "scenario.toml"),
        ("utf-16", "\r\n", "scenario.toml.txt"),
        ("cp1252", "\r\n", "Scenario.TOML"),
        ("utf-8", "\r", "scenario.toml"),
    ],
)
def test_a_file_saved_on_windows_reads_like_a_clean_one(write, encoding, newline, name):
    text = RUSH.replace('"Rush"', '"Ruée à Bir “Hacheim” – île"')
    saved = write(text, f"folder/{name}", encoding, newline)
    clean = catalogue.find(write(text)).source
    for path in (saved, saved.parent, saved.parent / "scenario.toml"):
        assert catalogue.find(path).source == clean


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"Rush"', "“Rush”", ":3: has curly quotes"),
        ("turns = 7", "turns\u00a0= 7", ":6: has a no-break"),
        ("flanks = true", "flanks = True", "true and false in lower case"),
        ('"Rush"', "Rush", 'needs "quotes"'),
        ("game =", "Game =", ":1: Game: Unknown key 'Game'. Did you mean 'game'?"),
        ('"Rush"', '"\\u001b[2J"', "title: has the control character"),
        ("turns = 7", "a" + ".a" * 100_000 + " = 1", "nested at most 32 deep"),
        ("turns = 7", "a = " + "[" * 5000 + "]" * 5000, "nested at most 32 deep"),
        ("turns = 7", "turns = 0x" + "f" * 9000, "too many digits"),
        ("turns = 7", 'turns = 7\naid = "umpire"', "aid: Unknown key"),
        ("turns = 7", "turns = 7\n" + "".join(f"k{n} = 1\n" for n in range(300)), "than these 200"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_cannot_be_read_gets_its_cause(write, old, new, words):
    with pytest.raises(sandtable.ScenarioError) as refusal:
        catalogue.find(write(RUSH.replace(old, new, 1)))
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "count"), [("gazala/rush", 24), ("levant/litani", 12), ("kasserine/gap", 6)]
)
def test_a_damaged_file_is_refused_or_plays(name, count):
    played = [survives(mutant(name, seed)[0], seed, 12) for seed in range(count)]
    assert set(played) == {True, False}


def test_a_gazala_unit_that_could_not_be_built_is_a_fault_in_any_group(write):
    text = """base = "gazala/rush"
[groups.ariete.units]
3.stands = ["3 CARRIER"] # ! groups.ariete.units.3.stands[0]: needs coy
[[groups.ariete.units.5.stands]] # ! groups.ariete.units.5.stands[0]: RIFLE is of class Coy
choice = "tanks"
of = ["3 M14", "3 RIFLE"]
quality = { "3 M41" = "crack" } # ! groups.ariete.units.5.stands[0].quality: '3 M14'?
"""
    assert_marked(write(text))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('base = "gazala/rush"\nstacking = 3', "It belongs in [figures]."),
        ('base = "gazala/rush"\n[figures]\nturns = 9', "move it above the first [table]"),
        ('[figures]\nbase = "gazala/rush"', ":2: figures.base: move it above"),
        ('base = "gazala/rush"\n[equipment.grant]\nspeed = 3', "Did you mean 'GRANT'?"),
        ('base = "gazala/rush"\n[figures]\n[figures]', "under one header"),
        ('base = "rules\\club.toml"', "Write / in a path"),
        ('base = "levant/damascus"\nsetups.exporter.pieces.V02.at = "Beirut"', "its hex, 1213."),
        (
            'base = "kasserine/gap"\n[[map.areas.add]]\nkind = "orchard"\n'
            "polygon = [[10, 10], [20, 20], [20, 10], [10, 20]]",
            "crosses itself",  # As well as its missing name.
        ),
    ],
)
def test_a_beginners_slip_is_told_how_to_mend_it(write, text, words):
    assert words in "\n".join(map(str, faults_at(write(text))))
