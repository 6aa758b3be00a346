"""Each step of the source's sequence of play, A to G, mapped to a game in which it happens."""

import re

import pytest

from sandtable import IllegalAction
from tests.games.levant.scene import ONLOOKER, Scene, opening

# A game is its pieces, the stage at which it opens, and its orders, each with its dice after a
# colon. "> stage" passes until that stage. In an Operations Segment, {S} is the segment's letter.
EVENTS = ("V01 1213; A01 0708", "A turn record", "")
ARRIVALS = (
    "Tanks held; Salonika held",
    "A arrivals",
    "A21 delay; > A groups; Tanks play; Salonika play",
)
GARRISON = ("V20 1515, garrison; V21 1922, garrison", "A release", "V21 release")
SUPPLY = (
    "V01 1213; A02 0708, reduced; 3-RAAF 0705, spent; Cruisers sea, spent; 3 SP 0608",
    "A general supply",
    "SP1 fuel; A02 refit 0608; SP3 convert",
)
BOMBING = ("Wellington ME", "A bombard", "Wellington bomb 1213: 4 4")
CONVERSION = ("MSU 0608", "D conversion", "SP1 convert")
ENGINEERING = ("V01 1213; A01 1112", "G recovery", "demolish 1213")
SURRENDER = ("A01 1608", "F movement", "A01 move 1508: 1")
SUDDEN = ("V06 0607", "E movement", "V06 move 0507; > over")

ONCE_A_TURN = {
    "A1 turn record": (EVENTS, "5.1", "Turn 2, II June"),
    "A2 Allied event": (EVENTS, "5.2", "Allied event: Quiet"),
    "A2 Axis event": (EVENTS, "5.2", "Axis event: Quiet"),
    "A3a reinforcements": (ARRIVALS, "5.3", "Arriving in Middle East: A22"),
    "A3a delay": (ARRIVALS, "5.3", "A21 is delayed"),
    "A3b Allied group": (ARRIVALS, "5.4", "Tanks is played"),
    "A3b Axis group": (ARRIVALS, "5.4", "Salonika is played"),
    "A3c garrison": (GARRISON, "5.5", "V21 is released"),
    "A4a General Supply": (SUPPLY, "6.3", "Axis capacity is 22"),
    "A4b Movement Supply": (SUPPLY, "6.5", "gives Movement Supply"),
    "A4c air units": (SUPPLY, "6.52", "3-RAAF is Active"),
    "A4c naval units": (SUPPLY, "6.52", "Cruisers is Active"),
    "A4d replacements": (SUPPLY, "15.2", "A02 is receiving replacements"),
    "A5 conversion": (SUPPLY, "6.13", "loaded onto an MSU"),
    "A6 bombardment": (BOMBING, "13.2", "Beirut falls to level 2"),
    "D2 conversion": (CONVERSION, "6.13", "unloads into a dump"),
    "G1a port recovery": (ENGINEERING, "7.34", "Tripoli recovers"),
    "G1b port demolition": (ENGINEERING, "7.35", "Beirut is demolished"),
    "G2a surrender": (SURRENDER, "18.3", "Vichy fights on"),
    "G2b Sudden Victory": (SUDDEN, "18.1", "Decisive Axis victory"),
}

# The same games for each side, with its own pieces and places.
ROLES = """
    side      axis     allies
    foot      V34      A01
    other     V35      A02
    gun       V07      A04
    motor     V16      A26
    commando  V32      A06
    bomber    GB-I-39  11-Sqn
    port      1213     0507
    field     2216     0705
    box       Greece   ME
    rail      1212     0506
    road      1313     0607
    foe       A01      V34
    foe_gun   A04      V07
    foe_air   11-Sqn   Luftwaffe
    foe_ship  Cruisers Guepard
    foe_field 0705     2216
"""
NAMES, *COLUMNS = zip(*map(str.split, ROLES.strip().splitlines()), strict=True)
CASTS = {column[0]: dict(zip(NAMES, column, strict=True)) for column in COLUMNS}
AIRLIFT = ("Air-Bridge out; V34 Greece", "{S} airlift", "V34 airlift 1213")
CONVOY = (
    "{foot} {box}; SP {box}; {foe_ship} sea; {foe_air} {foe_field}",
    "{S} convoy",
    "{foot} ship {port}; SP1 ship {port}; {foe_ship} interdict; {foe_air} interdict: 1 3;"
    " {foe_air} fly {foe_field}",
)
RAID = (
    "{commando} {port}",
    "{S} raid",
    "{commando} raid 1011: 1; > {S} embark; {commando} embark {port}",
)
MOVES = (
    "{foot} {port}; {other} {port}; {gun} {port}; {motor} {port}, oos, unfuelled; 2 SP {port};"
    " {bomber} {field}",
    "{S} movement",
    "SP1 supply; SP2 fuel; {foot} pool; {foot} move {road}; {other} rail {rail};"
    " {gun} strategic {road}; done; {bomber} fly {port}; {motor} move {road}",
)
BATTLE = (
    "{foot} 1205; {other} 1207; {gun} 1205; {bomber} {field};"
    " {foe} 1206; {foe_gun} 1306; {foe_air} {foe_field}",
    "{S} transfer",
    "attack 1206; done; {foot} join; {other} join; {gun} support; {bomber} support;"
    " {foe_gun} support; {foe_air} support: 5; {foot} lose; {foe} retreat 1006;"
    " {other} advance; done; > {S} exploitation",
)
SHELLING = (
    "V34 1011; A01 0910; Cruisers sea",
    "{S} transfer",
    "attack 0910; Cruisers support: 1",
)
REPL = ("V01 1213, reduced; REPL 1213", "{S} replacements", "V01 refit 1213")
MARKER = ("A01 0708, reduced, replacing", "{S} replacements", "")
DESTRUCTION = ("SP 3116, {side}; {foe} 3118", "{S} destruction", "SP1 destroy")
REARMING = ("{gun} {port}, spent", "{S} rearm", "")

EACH_SEGMENT = {
    "1b1 cargo": (CONVOY, "7.21", "{foot} embarks"),
    "1b2 interdiction": (CONVOY, "7.21", "{foe_ship} interdicts"),
    "1b3 the table": (CONVOY, "7.22", "{foot} Arrives"),
    "1b4 delay": (CONVOY, "7.22", "SP1 is Delayed, and returns"),
    "1b5 return": (CONVOY, "13.1", "{foe_air} lands"),
    "1c raid": (RAID, "10.62", "{commando} Arrives at Sidon"),
    "2a emergency General Supply": (MOVES, "6.6", "General Supply to {motor}"),
    "2a emergency Movement Supply": (MOVES, "6.6", "Movement Supply to {motor}"),
    "2b movement": (MOVES, "8.1", "{foot} moves"),
    "2b rail": (MOVES, "8.6", "{other} goes by rail"),
    "2b strategic movement": (MOVES, "8.5", "{gun} moves strategically"),
    "2b motor pool": (MOVES, "8.7", "{foot} takes the motor pool"),
    "2c air transfer": (MOVES, "13.4", "{bomber} transfers"),
    "2d declaration": (BATTLE, "8.9", "declared on 1206"),
    "3a attackers": (BATTLE, "9.1", "Attacking 1206: {foot}, {other}"),
    "3b artillery": (BATTLE, "10.40", "{gun} supports the attack"),
    "3b air": (BATTLE, "10.40", "{bomber} supports the attack"),
    "3c artillery": (BATTLE, "10.40", "{foe_gun} supports the defence"),
    "3c air": (BATTLE, "10.40", "{foe_air} supports the defence"),
    "3d odds": (BATTLE, "9.5", "against"),
    "3e result": (BATTLE, "9.5", "attacker loses 1, defender loses 1 and retreats"),
    "3f1 attacker's loss": (BATTLE, "11.2", "{foot} is reduced"),
    "3f1 defender's loss": (BATTLE, "11.2", "{foe} is reduced"),
    "3f2 retreat": (BATTLE, "11.4", "{foe} retreats"),
    "3f3 retreat through a ZOC": (BATTLE, "11.5", "{foe} is eliminated"),
    "3f4 advance": (BATTLE, "11.6", "{other} advances"),
    "3f5 air units return": (BATTLE, "13.1", "{bomber} lands"),
    "4 exploitation": (MOVES, "8.4", "{motor} exploits"),
    "5b artillery": (REARMING, "16.1", "{gun} is active again"),
    "5c destruction": (DESTRUCTION, "6.16", "is destroyed"),
    "5e re-embarkation": (RAID, "10.65", "{commando} re-embarks"),
}
ONE_SIDE_ONLY = {
    "axis": {
        "1a air transport": (AIRLIFT, "7.1", "V34 is flown"),
        "3c naval support": (SHELLING, "10.41", "Cruisers supports the defence"),
        "5a REPLs": (REPL, "15.1", "V01 is back to full strength"),
    },
    "allies": {"5a markers": (MARKER, "15.2", "A01 is back to full strength")},
}
SEGMENTS = {"B": "axis", "C": "allies", "E": "axis", "F": "allies"}


def play(game, cast, **scene):
    pieces, step, orders = (part.format(**cast) for part in game)
    pieces = pieces.split("; ")
    if cast:
        pieces.append(ONLOOKER if cast["side"] == "allies" else "V27 5118")
    played = Scene(*pieces, step=step, **scene)
    for order in filter(None, orders.split("; ")):
        text, _, dice = order.partition(": ")
        if text.startswith("> "):
            played.skip_to(text[2:])
        else:
            played.play(text, *map(int, dice.split()))
    return played


def happen(steps, cast, **scene):
    """Check that each step happens in its game, and that those of one game come in order."""
    for game in {game for game, _, _ in steps.values()}:
        extra = {EVENTS: {"without": (), "dice": [1, 1]}, ARRIVALS: {"without": ["events"]}}
        log = play(game, cast, **scene, **extra.get(game, {})).events()
        log = [(event["rule"], re.sub("[{}*]", "", event["text"])) for event in log]
        firsts = []
        for name, (its_game, rule, words) in steps.items():
            if its_game == game:
                words = words.format(**cast)
                found = [n for n, (r, text) in enumerate(log) if r == rule and words in text]
                assert found, name
                firsts.append((found[0], name.split()[0]))
        labels = [label for _, label in sorted(firsts)]
        assert labels == sorted(labels)


@pytest.mark.rule("4.1", "5.1")
def test_each_step_of_segments_a_d_and_g_happens():
    happen(ONCE_A_TURN, {}, levels={"1515": 1})


@pytest.mark.rule("4.1", "11.1", "16.1", "10.6")
@pytest.mark.parametrize(("segment", "side"), SEGMENTS.items())
def test_each_step_of_an_operations_segment_happens(segment, side):
    happen(EACH_SEGMENT | ONE_SIDE_ONLY[side], {**CASTS[side], "S": segment})


@pytest.mark.rule("16.1")
@pytest.mark.parametrize(("segment", "side"), SEGMENTS.items())
def test_step_5d_gives_back_the_motor_pool_and_transport(segment, side):
    cast, following = {**CASTS[side], "S": segment}, dict(zip("BCEF", "EFBC", strict=True))[segment]
    game = (
        "{foot} {port}; {other} {box}; Air-Bridge out",
        "{S} convoy",
        "{other} ship {port}: 5; > {S} movement; {foot} pool",
    )
    scene = play(game, cast)
    assert scene.state.pooled == 1
    if side == "axis":
        scene.skip_to(f"{following} airlift")
    scene.skip_to(f"{following} convoy")
    assert "{other} ship {port}".format(**cast) in scene.legal
    assert scene.state.pooled == 0


@pytest.mark.rule("4.1", "4.2", "5.4")
@pytest.mark.parametrize("printed", ["no", "yes"])
def test_the_phases_come_in_order_with_the_allies_first(printed):
    steps = opening("ii-july", printed_order=printed).state.program
    supply = ["A Supply Status", "A Supply Conversion"]
    strategic = ["A Turn Record", "A Special Events", "A Reinforcements"]
    strategic += [*supply, "A Bombardment"] if printed == "yes" else ["A Bombardment", *supply]
    phases = ("Transport", "Movement", "Combat", "Exploitation", "Administrative")
    first, second = ([f"{s} {phase}" for s in pair for phase in phases] for pair in ("BC", "EF"))
    assert list(dict.fromkeys(f"{step.segment} {step.phase}" for step in steps)) == [
        *strategic,
        *first,
        "D Supply Conversion",
        *second,
        "G Engineering",
        "G Victory Determination",
    ]
    for segment, stage in {(step.segment, step.stage) for step in steps}:
        sides = [step.side for step in steps if (step.segment, step.stage) == (segment, stage)]
        assert len(sides) == 1 or sides == ["allies", "axis"]
        assert sides[0] == SEGMENTS.get(segment, sides[0])


@pytest.mark.rule("4.1")
def test_the_invasion_opens_the_game():
    game = opening("litani")
    game.skip_to("over")
    headings = [e["text"] for e in game.events("heading") if "Operations" in e["text"]]
    assert headings[0] == "I June: First Allied Operations"
    assert (len(headings), headings[3]) == (7, "II June: First Axis Operations")


@pytest.mark.rule("1.3")
def test_undo_goes_back_as_far_as_the_last_roll():
    scene = Scene("A06 0507", "A01 0708", ONLOOKER, step="C raid")
    scene.play("A06 raid 1011", 1)
    scene.play("A01 move 0810 via 0809")
    scene.game.undo()
    assert (scene.where("A01"), scene.holder("0810")) == ("0708", "axis")
    with pytest.raises(IllegalAction):
        scene.game.undo()
