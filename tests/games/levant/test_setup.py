"""The map, the order of battle and the set-ups, against the figures of the rules."""

from collections import Counter

import pytest

from sandtable.engine import catalogue
from sandtable.engine.dice import Dice
from sandtable.engine.hexes import hexes_in
from sandtable.games.levant import saving, setup
from tests.games.levant.scene import opening

# The last two columns are the campaign and II July. g is a garrison, and r is reduced.
GROUND = """
V01 | III/22 Algerian | foot | 2/1 | 0910 | cadre
V02 | II/22 Algerian | foot | 2/1 | 1011 | 1112r
V03 | I/29 Algerian | foot | 2/1 | 1010 | 1211r
V04 | IV/6 Legion | foot | 3/2 | 1011 | 1112r
V05 | I/24 Colonial | foot | 2/1 | 1112 | 1213
V06 | I/6 Chasseurs | motor tank | 3/2 | 1213 | 1213r
V07 | I Colonial Artillery | foot artillery 2 | 1 | 1011 | 1112
V08 | II/29 Algerian | foot | 2/1 | 1109 | 1310r
V09 | I/22 Algerian | foot | 2/1 | 1109 | cadre
V10 | II/6 Chasseurs | motor tank | 3/2 | 1310 | 1310r
V11 | V/1 Moroccan | foot | 3/2 | 1507 | 1410r
V12 | III/29 Algerian | foot | 2/1 | 1307 | cadre
V13 | I/17 Senegalese | foot | 2/1 | 1107 | out
V14 | III/17 Senegalese | foot | 2/1 | 1304 | out
V15 | III/24 Colonial | foot | 3/2 | 1508 | 1510
V16 | 7 Chasseurs | motor tank | 4/2 | 1508 | 2011r
V17 | II Colonial Artillery | foot artillery 2 | 1 | 1507 | 1410
V18 | Beirut AA | foot AA | 1 | 1213 | 1213
V19 | I/16 Tunisian | foot | 2/1 | 1403g | 1515
V20 | II/16 Tunisian | foot | 2/1 | 1515g | 1212
V21 | III/16 Tunisian | foot | 2/1 | 1922g | 1410
V22 | I/6 Legion | foot | 3/2 | 2216g | 1112
V23 | II/6 Legion | foot | 3/2 | 2923g | 2923
V24 | III/6 Legion | foot | 3/2 | 2216g | 2216
V25 | 8 Spahis | horse Light | 1 | 0909 | out
V26 | 1 Moroccan Spahis | horse Light | 2 | 1306 | 1511
V27 | Circassians | horse Light | 1 | 1103 | out
V28 | Lebanese Chasseurs | foot Light | 2/1 | 1110 | 1212r
V29 | Palmyra garrison | foot Light | 3/2 | 3011g | out
V30 | Euphrates garrison | foot Light | 2/1 | 4412g | out
V31 | Jezireh garrison | foot Light | 1 | 5520g | out
V32 | Naval fusiliers | foot Light commando | 1 | 1515 | 1515
V33 | 288B'burg | motor | 2/1 | 5 Greece | 5 Greece
V34 | Salonika Regiment I | foot | 4/3 | group | group
V35 | Salonika Regiment II | foot | 4/3 | group | group
A01 | 2/14 Australian | foot | 4/3 | 0708 | 1111
A02 | 2/16 Australian | foot | 4/3 | 0708 | 1111r
A03 | 2/27 Australian | foot | 4/3 | 0708 | 1111
A04 | 2/4 Field | motor artillery 3 | 1 | 0708 | 1111
A05 | 6 Australian Cavalry | motor | 2/1 | 0608 | 1011
A06 | 11 Commando | foot commando | 2/1 | 0507 | out
A07 | 2/25 Australian | foot | 4/3 | 1009 | 1110r
A08 | 2/31 Australian | foot | 4/3 | 1009 | 1110r
A09 | 2/33 Australian | foot | 4/3 | 1009 | 1109
A10 | 2/6 Field | motor artillery 3 | 1 | 1009 | 1110
A11 | Cheshire Yeomanry | horse Light | 1 | 0907 | 1010
A12 | 1 Royal Fusiliers | foot | 3/2 | 0907 | out
A13 | 3/1 Punjab | motor | 3/2 | 1004 | cadre
A14 | 4/6 Rajputana | motor | 3/2 | 1004 | 1508r
A15 | 1 Field | motor artillery 2 | 1 | 1004 | 1409
A16 | Free French Legion | foot | 4/3 | 1003 | 1709r
A17 | 1 Free French Brigade | foot | 3/2 | 1003 | 1508r
A18 | 2 Free French Brigade | foot | 3/2 | 1003 | 1304
A19 | Free French tanks | motor tank | 2/1 | 1004 | 1709r
A20 | Haifa AA | foot AA | 1 | 0507 | 0507
A21 | 2/3 Australian | foot | 4/3 | 2 ME | 1110r
A22 | 2/5 Australian | foot | 4/3 | 2 ME | 1011
A23 | 2 King's Own | foot | 3/2 | 2 ME | 1509
A24 | 2 Queen's | foot | 3/2 | 3 ME | 1409
A25 | 2 Leicesters | foot | 3/2 | 3 ME | 1409
A26 | 4 Cavalry Brigade | motor | 4/2 | 3 Iraq | 3011
A27 | 1 Essex | motor | 3/2 | 3 Iraq | 3011r
A28 | Arab Legion | motor Light | 1 | 3 Iraq | 3511
A29 | 21 Indian Brigade | motor | 6/3 | 4 Iraq | 4412
A30 | 17 Indian Brigade | foot | 4/3 | 4 Iraq | 5520
A31 | 23 Brigade | foot | 5/3 | 4 ME | 1210
A32 | 11 Czechoslovak | foot | 2/1 | 5 ME | 5 ME
A33 | 2/5 Field | motor artillery 3 | 1 | 2 ME | 1111
A34 | Tank Regiment | motor tank | 6/3 | group | group
A35 | Infantry Brigade | foot | 6/4 | group | group
"""
# Support, bomb rating and range, then as above. s is Flown or Sailed.
AIR_AND_NAVAL = """
3 RAAF | allies fighter | 2 0 12 | 0705 | 0705
80 Squadron | allies fighter | 1 0 12 | 0507 | 0507
11 Squadron | allies bomber | 2 1 25 | 0705 | 0705
205th Wellington | allies bomber | 1 2 45 | ME | ME
45 Squadron | allies bomber | 3 2 40 | group | group
15 Cruiser Squadron | allies naval | 3 0 0 | sea | sea
Destroyers | allies naval | 2 0 0 | sea | sea
GC III/6 | axis fighter | 1 0 12 | 1511 | 2216s
GC I/7 | axis fighter | 1 0 12 | 1511 | 2216s
GB I/39 | axis bomber | 2 1 25 | 2216 | 2216s
GB I/31 | axis bomber | 2 2 25 | 2 Greece | 2216s
Luftwaffe | axis bomber | 3 3 50 | group | group
Guépard flotilla | axis naval | 0 0 0 | sea | seas
"""


def set_up(name):
    return setup.start(catalogue.shipped(f"levant/{name}").setting, (), Dice(b""))


def start(state, index):
    unit = state.units[index]
    listed = state.setting.setup.pieces.get(unit.type.id)
    if listed is None or listed.turn:
        assert saving.name_of(state, unit.at) == "absent"
        return f"{listed.turn} {listed.at}" if listed else "group"
    marks = saving.save(state)["pieces"][unit.type.id].get("marks", [])
    assert set(marks) <= {"garrison", "spent"}
    assert not unit.oos
    return saving.name_of(state, unit.at) + "".join(m[0] for m in marks) + "r" * unit.reduced


def stocks(state):
    """Return how many SPs each side has in each place, in dumps and on MSUs."""
    return Counter(
        f"{sp.side} {'dump' if sp.dump else 'MSU'} {state.theatre.title(sp.at)}"
        for sp in state.stores
    )


@pytest.mark.rule("19.1", "19.2", "2.1", "20.3", "20.4")
def test_the_ground_units():
    campaign, july, found = set_up("campaign"), set_up("ii-july"), []
    for type in [type for type in campaign.setting.units if type.ground]:
        kind = {"line": "", "aa": " AA", "artillery": f" artillery {type.support}"}[type.kind]
        traits = " Light" * type.light + " tank" * type.tank + " commando" * type.commando
        strength = "/".join(str(n) for n in type.strength[:0:-1])
        starts = [start(state, type.index) for state in (campaign, july)]
        found.append(
            " | ".join([type.id, type.name, type.mobility + kind + traits, strength, *starts])
        )
        assert type.side == {"V": "axis", "A": "allies"}[type.id[0]]
    assert found == GROUND.strip().splitlines()


@pytest.mark.rule("19.3")
def test_the_air_and_naval_units():
    campaign, july = set_up("campaign"), set_up("ii-july")
    found = [
        f"{type.name} | {type.side} {type.kind} | {type.support} {type.bomb} {type.range}"
        f" | {start(campaign, type.index)} | {start(july, type.index)}"
        for type in campaign.setting.units
        if type.air or type.kind == "naval"
    ]
    assert sorted(found) == sorted(AIR_AND_NAVAL.strip().splitlines())


@pytest.mark.rule("19.4", "1.2", "6.13", "8.7")
def test_the_schedule_and_the_markers():
    data = set_up("campaign").setting.data
    assert data.turns[:5] == ["I June", "II June", "III June", "I July", "II July"]
    assert data.turns[5:] == ["III July", "I August", "II August"]
    assert data.arrivals.sps == {
        "ME": [0, 3, 3, 3, 3, 3, 3, 3],
        "Iraq": [0, 0, 2, 2, 0, 1, 1, 1],
        "Greece": [0, 1, 1, 1, 1, 1, 1, 1],
    }
    assert data.arrivals.repls == [0, 2, 3, 3, 0, 1, 0, 0]
    assert data.figures.msus == {"allies": 5, "axis": 2}
    assert data.figures.motor_pool == {"allies": 2, "axis": 1}


@pytest.mark.rule("2.4")
def test_each_hex_has_the_neighbours_that_its_name_gives_it():
    grid = set_up("campaign").theatre.grid
    assert grid.size == 60 * 30
    for hex, name in enumerate(grid.names):
        c, r = int(name[:2]), int(name[2:])
        beside = [(c + side, r + c % 2 - down) for side in (-1, 1) for down in (0, 1)]
        near = [(c, r - 1), (c, r), (c, r + 1), *beside]
        expected = {f"{x:02}{y:02}" for x, y in near if 1 <= x <= 60 and 1 <= y <= 30}
        assert set(grid.named(grid.within(hex, 1))) == expected
        assert grid.around(1 << hex) == grid.within(hex, 1)


@pytest.mark.rule("2.4", "2.3", "7.31")
def test_the_map():
    theatre = set_up("campaign").theatre
    sheet = theatre.data.map

    def titles(area):
        return {theatre.title(hex) for hex in hexes_in(area)}

    terrain = {"sea": 371, "desert": 657, "clear": 607, "rough": 133, "mountain": 32}
    assert Counter(theatre.terrain) == terrain
    lands = {letter: area.bit_count() for letter, area in theatre.lands.items()}
    assert lands == {"S": 830, "T": 269, "I": 208, "L": 50, "P": 46, "J": 26}
    assert theatre.land.bit_count() == 1429 - 269
    ways = (sheet.roads, sheet.tracks, sheet.railways)
    assert [sum(len(chain) - 1 for chain in chains) for chains in ways] == [137, 155, 70]
    assert (
        sum(map(len, sheet.rivers.values())),
        theatre.coastal.bit_count(),
        len(theatre.places),
    ) == (
        169,
        32,
        60,
    )
    assert (
        " ".join(sorted(titles(theatre.cities)))
        == "Aleppo Amman Beirut Damascus Haifa Homs Tripoli"
    )
    assert titles(theatre.strongholds & ~theatre.cities) == {
        "Damour",
        "Merdjayoun",
        "Soueida",
        "Palmyra",
    }
    assert {theatre.names[hex]: theatre.sources[hex].capacity for hex in theatre.ports} == {
        "1213": [0, 3, 6, 9],
        "1515": [0, 2, 4],
        "1922": [0, 3],
        "0507": [0, 4, 8, 12],
    }
    assert [(box.id, box.entries, box.anchor, box.distance) for box in theatre.boxes.values()] == [
        ("ME", ["0102", "0801"], "0507", 25),
        ("Iraq", ["3801", "5301", "6016"], "5301", 15),
        ("Greece", [], "1922", 30),
    ]


@pytest.mark.rule("20.3", "20.2", "3.3")
@pytest.mark.parametrize(("name", "last_turn"), [("campaign", 6), ("damascus", 3)])
def test_the_invasion(name, last_turn):
    state = set_up(name)
    assert (state.turn + 1, state.last_turn) == (1, last_turn)
    assert saving.save(state)["pieces"] == saving.save(set_up("campaign"))["pieces"]
    assert stocks(state) == {
        "allies dump Haifa": 2,
        **{f"allies MSU {place}": 1 for place in ("Acre", "Safed", "Irbid")},
        "axis dump Beirut": 2,
        "axis dump Damascus": 2,
        "axis dump Homs": 1,
    }
    allied = {state.theatre.title(hex) for hex in hexes_in(state.places("allies"))}
    assert allied == {
        "Haifa", "Acre", "Nazareth", "Naqoura", "Tiberias", "Safed", "Metulla",
        "Amman", "Irbid", "Mafraq", "H3", "Rutbah",
    }  # fmt: skip
    assert saving.save(state)["levels"] == {"1213": 3, "1515": 2, "1922": 1, "0507": 3}


@pytest.mark.rule("20.4")
def test_ii_july():
    state = set_up("ii-july")
    taken = state.places("allies") ^ set_up("campaign").places("allies")
    assert {state.theatre.title(hex) for hex in hexes_in(taken)} == {
        "Tyre", "Sidon", "Jezzine", "Merdjayoun", "Kuneitra", "Deraa", "Sheikh Meskine", "Sanamein",
        "Soueida", "Kissoue", "Damascus", "Dumeir", "Sab Biyar", "Palmyra", "Sukhne", "T2", "T3",
        "Abu Kamal", "Mayadin", "Deir ez-Zor", "Hassetche", "Kamishli", "Tel Kotchek",
    }  # fmt: skip
    assert saving.save(state)["levels"] == {"1213": 2, "1515": 1, "1922": 1, "0507": 3}
    assert stocks(state) == {
        "axis dump Homs": 2,
        "allies dump Damascus": 2,
        "allies MSU Sidon": 1,
        "allies MSU Palmyra": 1,
    }
    game = opening("ii-july")
    assert (game.state.turn, game.state.last_turn) == (5, 6)
    assert [game.where("Air-Bridge"), game.where("Tanks")] == ["held", "held"]
    assert [event["text"].split("*")[1] for event in game.events("event")] == ["Quiet", "Quiet"]
    assert [len(set(cup)) for cup in game.state.cups.values()] == [6, 6]


@pytest.mark.rule("20.1")
def test_the_litani():
    state, campaign = set_up("litani"), set_up("campaign")
    present = {
        u.type.id: start(state, u.type.index)
        for u in state.units
        if u.type.id in state.setting.setup.pieces
    }
    same = ["V01", "V02", "V03", "V04", "V05", "V06", "V07", "V08", "V25", "3-RAAF", "Cruisers"]
    same += ["A01", "A02", "A03", "A04", "A05", "A06"]
    expected = {id: start(campaign, campaign.setting.by_id[id.lower()].index) for id in same}
    assert present == {**expected, "V10": "1213", "GC-III-6": "1213"}
    assert stocks(state) == {"allies dump Acre": 2, "axis dump Beirut": 2}
    game = opening("litani")
    game.refuses("3-RAAF bomb 1213", "20.1", "no bombardment")
    game.skip_to("C raid")
    game.refuses("A06 ship 0507", "20.1", "no naval transport")
    game.play("done")
    game.refuses("A05 move 1107", "2.4")
    game.refuses("A05 move 0904", "2.4")
    game.skip_to("over")
    assert game.state.turn == 2
    assert game.events("event") == game.events("arrival") == []
