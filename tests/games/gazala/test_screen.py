"""What the play page is told to say."""

import pytest

import sandtable
from tests.games.gazala.scene import TABLES, Scene


def prompt(scene: Scene) -> str:
    shown = scene.game.view(scene.game.to_act, since=1)["prompt"]
    return f"{shown['title']} {shown['text']}"


def test_an_hq_with_nobody_to_order_is_told_to_end_its_impulse() -> None:
    stuck = Scene(["F2: MIF, idle, GHQ", "F3: MIF, idle"], ["F11: MIF"])
    assert "No unit can take an order" in prompt(stuck)
    assert stuck.offer("done")["expected"]

    free = Scene(["F2: MIF, idle, GHQ", "F3: MIF"], ["F11: MIF"])
    assert "Pick a unit" in prompt(free)
    assert "expected" not in free.offer("done")


@pytest.mark.parametrize(("die", "short"), [(1, False), (6, True)])
def test_a_march_that_failed_its_roll_says_so(die: int, short: bool) -> None:
    scene = Scene(["F2: MIF, GHQ"], ["F11: MIF"])
    scene.play("Coy march", die)
    assert ("failed its roll" in prompt(scene)) == short


def test_a_card_says_what_its_unit_is_in_a_plain_word() -> None:
    forces = sandtable.new_game(TABLES[1], seed=1).view(None)["scenery"]["forces"]
    roles = {card["title"]: card["role"] for card in forces["allies"]["units"]}
    assert [roles[name] for name in ("Coy 1", "Marmon", "Grant", "25 pdr")] == [
        "Infantry",
        "Armoured cars",
        "Tanks",
        "Artillery",
    ]
