"""What Levant's view promises is what the rules then do."""

from collections import Counter
from fractions import Fraction

import sandtable
from sandtable.engine import replays
from tests.games.levant.scene import Scene


def decisions(stages, scenario="levant/ii-july", seed=2):
    """Yield a scripted game, with its view, whenever it waits at one of some stages."""
    game, player = sandtable.new_game(scenario, seed=seed), sandtable.new_player("scripted", 1)
    while not game.over:
        if game.position.stage in stages and (view := game.view(game.to_act))["stage"] in stages:
            yield game, view
        game.apply(player.choose(game))


def test_every_face_of_the_die_gives_exactly_the_combat_odds_shown():
    game, view = next(decisions(["defence support"]))
    typed, results = replays.replayed(game, view["played"]), Counter()
    for face in range(1, 7):
        trial = typed.clone()
        trial.add_dice([face] * 9)
        trial.apply("done")
        events = trial.view()["log"][-1]["events"]
        results[next(event["result"] for event in events if event["kind"] == "combat")] += 1
    shown = {each["label"]: Fraction(each["exact"]) for each in view["odds"]["outcomes"]}
    assert shown == {result: Fraction(count, 6) for result, count in results.items()}


def test_the_shifts_listed_lead_from_the_odds_to_the_column():
    ladder = ["1:3", "1:2", "1:1", "3:2", *[f"{n}:1" for n in range(2, 99)]]
    cards = [view["odds"] for _, view in decisions(["attack support", "defence support"])]
    assert len(cards) > 5
    for card in cards:
        values = {factor["label"]: factor["value"] for factor in card["factors"]}
        moves = [value.split() for value in values.values() if value.endswith(("left", "right"))]
        shift = sum(int(count) * (1 if way == "right" else -1) for _, count, way in moves)
        assert ladder[min(max(ladder.index(values["Odds"]) + shift, 0), 7)] == values["Column"]


def test_a_proposal_can_be_played_as_it_stands():
    stages = ["general supply", "movement supply", "conversion", "combat", "attackers", "advance"]
    stages += ["attack losses", "defence losses", "retreat"]
    for game, view in decisions(stages):
        trial = game.clone()
        assert view["proposal"]
        for pick in view["proposal"]:
            assert trial.to_act == game.to_act
            trial.apply(pick["text"])


def test_a_proposal_to_begin_combat_declares_nothing_more():
    proposed = 0
    for game, view in decisions(["declare"]):
        trial, verbs = game.clone(), [pick["verb"] for pick in view["proposal"]]
        assert verbs[:1] in ([], ["done"])
        assert "attack" not in verbs
        for pick in view["proposal"]:
            assert trial.to_act == game.to_act
            trial.apply(pick["text"])
        proposed += "join" in verbs
    assert proposed


def test_the_computers_other_moves_leave_movement_open_and_can_all_be_undone():
    game, view = next(decisions(["movement"]))
    moves = game.scenario.preview(game.position, "done")["moves"]
    assert len(moves) > 3
    for move in moves:
        game.apply(move)
    assert game.position.stage == "movement"
    for _ in moves:
        game.undo()
    assert game.view(game.to_act)["board"] == view["board"]


def test_the_odds_shown_with_a_proposed_attack_are_those_that_it_then_has():
    checked = set()
    for game, view in decisions(["combat", "attackers"], "levant/damascus"):
        if not view["odds"]["title"].endswith("as proposed"):
            continue
        trial = game.clone()
        for pick in view["proposal"]:
            trial.apply(pick["text"])
        after = trial.view(trial.to_act)
        fought = [e for e in after["log"][-1]["events"] if e["kind"] == "combat"]
        column = f"on {view['odds']['badge']}"
        assert column in (fought[0]["text"] if fought else after["odds"]["throw"])
        promised = [pick["column"] for pick in view["proposal"] if "column" in pick]
        assert promised[-1:] in ([], [view["odds"]["badge"]])
        checked.add(view["stage"])
    assert checked == {"combat", "attackers"}


def test_a_second_target_warns_when_its_odds_count_on_the_units_of_the_first():
    scene = Scene("A01 0810", "A02 0908", "V01 0910", "V02 0909")

    def offered(text):
        return next(o for o in scene.game.view("allies")["actions"] if o["text"] == text)

    scene.game.apply("done")
    assert "note" not in offered("attack 0909")
    scene.game.apply("attack 0910")
    # Both units are next to 0909, for 8 against 2. A02 alone has 4. The ground is rough.
    assert offered("attack 0909")["brief"] == "3:1 at best, with units needed at 0910"
    assert offered("attack 0909")["note"].endswith("attack 0910, this is 3:2 at best")
    scene.game.apply("attack 0909")
    assert offered("resolve 0910")["note"].endswith("attack 0909, none is left for this attack")


def test_each_piece_says_whether_it_would_change_the_odds():
    words = set()
    for _, view in decisions(["defence support"], "levant/damascus"):
        for offer in [each for each in view["actions"] if "brief" in each]:
            *said, column = offer["brief"].split()
            assert (said == ["Still"]) == (column == view["odds"]["badge"])
            words.add(said[0])
        if len(words) == 2:
            break
    assert words == {"Still", "Makes"}


def test_the_overlay_traces_each_route_from_its_unit_to_a_source():
    _, view = next(decisions(["movement"]))
    sources, pieces = view["board"]["sources"], view["board"]["pieces"]
    for side, supply in view["supply"].items():
        assert sum(supply["used"].values()) + supply["unfed"] == supply["needed"]
        for id, unit in supply["units"].items():
            route = unit["route"]
            assert (route[0], sources[route[-1]]["serves"]) == (pieces[id]["hex"], [side])
            assert not set(route[1:]) & set(supply["unsafe"])
