"""Supply and ports."""

import pytest

from sandtable.games.levant import ports
from tests.games.levant.scene import ONLOOKER, Scene

NO_PORTS = {"1213": 0, "1515": 0, "1922": 0}
ALEPPO = ["2923"]


def checked(*pieces, **scene):
    """Return a position as General Supply is traced."""
    return Scene(*pieces, ONLOOKER, step="A general supply", **scene)


@pytest.mark.rule("6.21", "3.2")
@pytest.mark.parametrize(
    ("others", "reaches"),
    [
        ([], True),
        (["V01 3213"], False),  # Its ZOC covers the only path of seven hexes.
        (["V01 3213", "A02 3112", "A03 3113"], True),
        (["V25 3213"], True),
        (["V25 3113"], False),
    ],
)
def test_a_supply_line_crosses_no_enemy_unit_and_no_empty_zoc(others, reaches):
    scene = Scene("A01 3116, oos", "SP 3109, allies", *others)
    assert ("SP1 supply" in scene.legal) == reaches


@pytest.mark.rule("6.21", "2.4")
def test_a_supply_line_ignores_mountains_but_not_the_sea_or_the_edge_of_a_box():
    scene = Scene("A01 1209, oos", "A02 0102, oos", "SP 1716, allies", "SP 1614, allies", "SP ME")
    scene.refuses("SP1 supply", "6.21")
    scene.refuses("SP3 supply", "6.21")
    scene.play("SP2 supply")
    assert scene.oos == {"A02"}
    # 1414 is seven hexes away over the sea, and the way round two Light units is longer.
    scene = Scene("A01 0810, oos", "SP 1414, allies", "V25 1111", "V26 1110")
    scene.refuses("SP1 supply", "6.21")


@pytest.mark.rule("6.22", "6.3")
def test_a_route_is_a_supply_line_to_a_way_and_then_any_distance_along_it():
    only_the_coast_road = {"map": {"tracks": [], "railways": [], "roads": [["1213", "1313"]]}}
    scene = checked(
        "V01 1306", "V02 1305", taken=ALEPPO, data=only_the_coast_road, levels={"1515": 0}
    )
    assert scene.oos == {"V02"}
    assert checked("V01 5118").oos == set()


@pytest.mark.rule("6.22", "7.31")
def test_a_source_that_is_cut_off_feeds_only_those_who_can_reach_it():
    ring = ["A01 3114", "A02 3118", "A03 2915", "A07 2917", "A08 3315", "A09 3317"]
    scene = checked("V01 3116", "V25 3116", "V02 1213", *ring)
    assert "V01" in scene.oos
    assert not scene.oos & {"V25", "V02"}


@pytest.mark.rule("6.3")
def test_the_owner_chooses_who_goes_short_and_light_and_boxed_units_eat_nothing():
    units = [f"V0{n} 1213" for n in (1, 2, 3, 7)] + ["V25 1212", "V33 Greece", "V04 cadre"]
    scene = checked(*units, levels={**NO_PORTS, "1213": 1}, taken=ALEPPO)
    assert scene.legal == ["V01 short", "V02 short", "V03 short", "V07 short"]
    for id in ("V25", "V33", "V04"):
        scene.refuses(f"{id} short", "6.3", "needs no capacity")
    scene.refuses("done", "6.3")
    scene.play("V02 short")
    assert scene.oos == {"V02"}
    scene.skip_to("E movement")
    assert scene.oos == {"V02"}


@pytest.mark.rule("6.3")
def test_no_unit_goes_short_while_a_source_could_feed_it():
    # Four units are penned in at Beirut, which feeds three. V05 is alone on Turkey's eight.
    pen = ["A01 1111", "A02 1411", "A03 1414", "A07 1211", "A08 1412"]
    units = [f"V0{n} 1213" for n in (1, 2, 3, 7)]
    scene = checked(*units, "V05 2923", *pen, levels={"1213": 1})
    scene.refuses("V05 short", "6.3", "must be supplied")
    scene.play("V07 short")
    assert {id for id in scene.oos if id[0] == "V"} == {"V07"}


@pytest.mark.rule("6.3", "6.11")
def test_one_sp_feeds_everyone_in_range_and_the_marker_comes_off_when_supply_returns():
    scene = checked("V01 1213", "V02 1212", "V03 2216", "SP 1213", levels=NO_PORTS, taken=ALEPPO)
    assert scene.oos == {"V01", "V02", "V03"}
    scene.play("SP1 supply")
    assert (scene.oos, scene.where("SP1")) == ({"V03"}, "out")
    assert scene.marks("V01") == set(), "one SP never gives both kinds"
    scene.skip_to("F movement")
    scene.skip_to("B movement")
    assert scene.oos == set()


@pytest.mark.rule("6.5", "6.52", "12.1")
def test_one_sp_fuels_all_in_range_for_a_turn_and_last_turns_fuel_lapses():
    air = ["3-RAAF 0705, spent", "11-Sqn 3401, spent", "80-Sqn 3401", "Wellington ME, spent"]
    units = ["A05 0608", "A01 0708", "A13 3116", "A26 ME", "Cruisers sea, spent"]
    scene = Scene(*units, *air, "SP 0608", step="A movement supply")
    scene.play("SP1 fuel")
    assert {id for id in ("A05", "A01", "A13", "A26") if scene.marks(id)} == {"A05", "A01"}
    flown = {
        id for id in ("3-RAAF", "11-Sqn", "80-Sqn", "Wellington", "Cruisers") if scene.marks(id)
    }
    assert flown == {"11-Sqn"}
    scene.skip_to("C movement")
    scene.play("A05 move 1112")
    scene.skip_to("F movement")
    assert scene.marks("A05") == {"fuelled"}
    scene.skip_to("C movement")
    assert scene.marks("A05") == set()


@pytest.mark.rule("6.52", "6.21")
def test_a_ground_unit_in_a_box_is_fuelled_only_by_an_sp_there():
    scene = Scene("A26 ME", "A27 Iraq", "SP ME", "SP 5301", step="A movement supply")
    scene.refuses("SP2 fuel", "6.21")
    scene.play("SP1 fuel")
    assert (scene.marks("A26"), scene.marks("A27")) == ({"fuelled"}, set())


@pytest.mark.rule("6.6")
@pytest.mark.parametrize("declared", [[], ["attack 0910"]])
def test_emergency_supply_is_open_until_the_last_attack_is_declared(declared):
    units = ["A01 0810, oos, unfuelled", "V01 0910", "V02 0909", "2 SP 0810"]
    scene = Scene(*units, step="C transfer")
    for action in [*declared, "SP1 fuel", "SP2 supply"]:
        scene.play(action)
    assert (scene.oos, scene.marks("A01")) == (set(), {"fuelled"})


@pytest.mark.rule("6.6")
def test_emergency_supply_serves_ground_units_and_gives_no_second_move():
    units = ["A05 3016, oos, unfuelled", "A13 3016, unfuelled", "11-Sqn 3011, spent"]
    scene = Scene(*units, "2 SP 3016", taken=["3011"])
    scene.play("A13 move 3015")
    scene.play("SP1 supply")
    assert (scene.oos, scene.marks("A05")) == (set(), set())
    scene.play("SP2 fuel")
    assert scene.cost("A05", "3816") == 8
    scene.refuses("A13 move 3014", "8.1")
    assert scene.marks("11-Sqn") == {"spent"}
    assert [event["rule"] for event in scene.events("general") + scene.events("movement")] == [
        "6.6",
        "6.6",
    ]


@pytest.mark.rule("6.13")
def test_the_axis_has_two_msus_and_an_sp_converts_once_a_phase():
    limits = {"figures": {"msus": {"axis": 2}}}
    scene = Scene("MSU 1213", "2 SP Greece", "SP 2216", step="A conversion axis", data=limits)
    scene.play("SP2 convert")
    scene.refuses("SP2 convert", "6.13", "has been converted")
    scene.refuses("SP4 convert", "6.13", "in use")
    scene.play("SP1 convert")
    scene.play("SP4 convert")
    assert [scene[f"SP{n}"].dump for n in (1, 2, 3, 4)] == [True, False, True, False]
    scene.skip_to("D conversion")
    scene.play("SP2 convert")


@pytest.mark.rule("6.15")
@pytest.mark.parametrize(("count", "kept"), [(1, 0), (2, 1), (4, 2)])
def test_an_overrun_takes_half_the_sps_and_destroys_repls(count, kept):
    others = [f"{count - 1} SP 3116, axis", "MSU 3116, axis", "REPL 3116"]
    scene = Scene("A11 3115", *others)
    scene.play("A11 move 3117")
    assert [(sp.side, sp.dump) for sp in scene.state.stores] == [("allies", True)] * kept


@pytest.mark.rule("6.15", "2.2")
def test_an_msu_captures_nothing():
    scene = Scene("MSU 3115, allies", "2 SP 3116, axis", ONLOOKER)
    scene.play("SP1 move 3116")
    assert (scene.sps("3116", "allies"), scene.sps("3116", "axis")) == (1, 2)


@pytest.mark.rule("6.16", "16.2")
@pytest.mark.parametrize(("enemy", "asked"), [("3119", True), ("3120", False)])
def test_a_player_is_asked_about_sps_with_an_enemy_within_three_hexes(enemy, asked):
    scene = Scene("SP 3116, allies", "MSU 0608", f"V25 {enemy}", step="C destruction")
    assert (scene.stage == "C destruction") == asked
    if asked:
        scene.play("SP2 destroy")
        scene.play("SP1 destroy")
        assert scene.state.stores == []


@pytest.mark.rule("16.2")
def test_a_player_may_ask_to_be_asked_for_one_segment():
    scene = Scene("A01 0708", "2 SP 0608")
    scene.play("stop")
    scene.refuses("stop", "16.2")
    scene.play("done")
    scene.play("SP1 destroy")
    scene.skip_to("F movement")
    scene.play("done")
    assert (scene.state.turn, scene.sps("0608", "allies")) == (3, 1)
    Scene("A01 0708").refuses("stop", "16.2", "no SP")


@pytest.mark.rule("7.31")
def test_ports_serve_their_holder_and_turkey_needs_aleppo():
    def capacities(scene, side):
        return {
            scene.state.theatre.names[h]: n for h, n in ports.capacities(scene.state, side).items()
        }

    overland = {"0102": 15, "3801": 2, "5301": 2, "6016": 2}
    scene = Scene(ONLOOKER)
    assert capacities(scene, "axis") == {"1213": 9, "1515": 4, "1922": 3, "2923": 8}
    assert capacities(scene, "allies") == {"0507": 12, **overland}
    scene = Scene(ONLOOKER, taken=["2923", "1515", "0507"], levels={"1515": 1, "0507": 2})
    assert capacities(scene, "axis") == {"1213": 9, "1922": 3, "0507": 8}
    assert capacities(scene, "allies") == {"1515": 2, **overland}


@pytest.mark.rule("7.33", "7.34")
def test_a_port_stays_on_its_track():
    scene = Scene("A05 1415", levels={"1515": 0, "1213": 1})
    scene.play("A05 move 1616")
    assert (scene.holder("1515"), scene.level("1515")) == ("allies", 0)
    scene.skip_to("F movement")
    scene.skip_to("C movement")
    assert [scene.level(port) for port in ("1515", "1213", "1922", "0507")] == [1, 2, 1, 3]


@pytest.mark.rule("7.35")
def test_demolition_needs_a_unit_in_the_port_and_an_enemy_within_three():
    units = ["V01 1213", "V02 1515", "V03 1922", "A11 1414", "A01 1918"]
    scene = Scene(*units, step="G recovery")
    assert set(scene.legal) == {"demolish 1213", "demolish 1515", "done"}
    scene.refuses("demolish 1922", "7.35", "near enough")
    scene.refuses("demolish 0507", "7.35")
    scene.play("demolish 1213")
    scene.refuses("demolish 1213", "7.35", "once")
    assert scene.level("1213") == 2
