"""The odds that a player is shown are the odds of the dice that are rolled."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from math import ceil, sqrt
from typing import Any, NamedTuple

import pytest

from sandtable import NeedDice
from sandtable.engine.dice import seeded
from sandtable.games.gazala import assault, fire, obstacles, volley
from tests.games.gazala.scene import Played, Scene, where

ROLLS = 100_000
ENDINGS = ["Yours is destroyed", "Yours is Pinned", "Both stay put", "You take the hex"]


class Attack(NamedTuple):
    """North's one unit attacks South's, except that North's is the victim of a minefield."""

    north: str
    south: str
    action: str
    after: str = ""  # South's move, if the attack is a reaction to it.

    def scene(self) -> Scene:
        acting = "south" if self.after else "north"
        # The units in the corners keep the turn from ending.
        north, south = [self.north, "A1: 1 MTR90"], [self.south, "K11: 1 MTR90"]
        scene = Scene(north, south, acting=acting, mined=["F4"])
        if self.after:
            scene.play(self.after)
        return scene

    @property
    def is_assault(self) -> bool:
        return " assault " in self.action

    @property
    def is_minefield(self) -> bool:
        return " advance " in self.action


LARGE = {
    "soft": Attack("F5: MIF + MMG", "F7: MIF", "Coy fire Coy"),
    "save": Attack("F5: 3 ART149", "F7: MIF + MMG, dug in", "149mm fire Coy"),
    "one reroll": Attack("F5: MIF + MMG, German", "F7: MIF", "Coy fire Coy"),
    "all rerolled": Attack("F3: 3 PAK38, crack", "F6: 3 STUART", "Pak38 fire Stuart"),
    "armour": Attack("F5: 3 PZ3G", "F7: 3 GRANT", "PzIII fire Grant"),
    "mixed guns": Attack("F5: MIF + CARRIER + AT47, German", "F7: 3 MARMON", "Coy fire Marmon"),
    "mixed armour": Attack(
        "F5: 1 PZ3J1 + 2 PZ3G", "F7: 1 MATILDA + 1 VALENTINE + 1 STUART", "PzIII fire Matilda"
    ),
    "halved": Attack("H4: 3 GRANT, moved", "H8: 3 STUART", "Grant fire Stuart"),
    "flame": Attack("H7: 3 L3FLAME", "H8: 2 MATILDA", "L3 fire Matilda"),
    "shells at soft": Attack("F3: 3 ART100", "F7: MIF, dug in, spotted", "100mm shell Coy"),
    "shells at armour": Attack("F3: 3 ART149", "F7: 1 STUART + 2 L6", "149mm shell Stuart"),
    "reaction": Attack("F3: 2 FLAK88", "F8: 3 GRANT", "FlaK fire Grant", "Grant advance F7"),
    "soft assault": Attack("G3: MIF + MMG", "G4: MIF, idle", "Coy assault G4 from G3"),
    "armoured assault": Attack("F5: 3 PZ3G", "F6: 3 GRANT, idle", "PzIII assault F6 from F5"),
    "minefield": Attack("F3: MIF + MMG", "K1: MIF", "Coy advance F4"),
}
SMALL = {
    "soft": Attack("F5: MIF", "F7: MIF", "Coy fire Coy"),
    "save": Attack("F5: 2 MMG", "F7: MIF, dug in, HQ", "MMG fire Coy"),
    "one reroll": Attack("F3: MIF + 2 MMG, German", "F6: MIF, elite", "Coy fire Coy"),
    "all rerolled": Attack("F5: 2 MMG, crack", "F7: 2 MMG, green", "MMG fire MMG"),
    "armour": Attack("F5: 2 PZ3G", "F7: 2 GRANT", "PzIII fire Grant"),
    "mixed guns": Attack("F5: MIF + CARRIER + AT47, German", "F7: 1 MARMON", "Coy fire Marmon"),
    "mixed armour": Attack("F5: 2 M13", "F7: 1 MATILDA + 1 STUART", "M13 fire Matilda"),
    "halved": Attack("H4: 3 PZ3G, moved", "H8: 3 STUART", "PzIII fire Stuart"),
    "flame": Attack("F5: 2 L3FLAME", "F6: MIF, dug in", "L3 fire Coy"),
    "shells at soft": Attack("F3: 2 MTR", "F7: MIF, exposed", "Mortar shell Coy"),
    "shells at armour": Attack("F3: 2 MTR", "F7: 1 STUART + 1 L6", "Mortar shell Stuart"),
    "reaction": Attack("F3: 1 PAK38", "F8: 3 GRANT", "Pak38 fire Grant", "Grant advance F7"),
    "soft assault": Attack("G3: MIF, 2 left", "G4: MIF, 2 left, idle", "Coy assault G4 from G3"),
    "armoured assault": Attack("F5: MIF, 2 left", "F6: 1 STUART, idle", "Coy assault F6 from F5"),
    "minefield": Attack("F3: MIF", "K1: MIF", "Coy advance F4"),
}


def exact(outcome: Any) -> Fraction:
    assert outcome["chance"] == pytest.approx(Fraction(outcome["exact"]))
    return Fraction(outcome["exact"])


def roller(attack: Attack, scene: Scene, seed: int) -> Callable[[], int]:
    """Return a function that rolls the attack's own profile and gives the outcome's index."""
    state, dice = scene.state, seeded(seed)
    north, south = state.north.units[0], state.south.units[0]
    if attack.is_assault:
        melee = assault.Melee(state, north, north.hex, south)

        def fight() -> int:
            dealt = volley.roll(melee.attack, dice, "10.2").lost
            taken = volley.roll(melee.defence, dice, "10.2").lost
            if taken == north.stands:
                return ENDINGS.index("Yours is destroyed")
            if dealt == south.stands or dealt > taken:
                return ENDINGS.index("You take the hex")
            return ENDINGS.index("Yours is Pinned" if taken > dealt else "Both stay put")

        return fight
    if attack.is_minefield:
        profile = obstacles.minefield(state, north)
    else:
        profile = fire.aim(state, north, scene.game.parse(attack.action))[1].volley
    return lambda: volley.roll(profile, dice, "8.4").lost


@pytest.mark.parametrize("kind", LARGE)
def test_the_odds_shown_match_a_hundred_thousand_rolls(kind: str) -> None:
    attack = LARGE[kind]
    scene = attack.scene()
    shown = [exact(outcome) for outcome in scene.offer(attack.action)["odds"]["outcomes"]]
    assert sum(shown) == 1

    roll = roller(attack, scene, seed=list(LARGE).index(kind))
    counts = Counter(roll() for _ in range(ROLLS))
    for index, chance in enumerate(shown):
        four_standard_errors = 4 * sqrt(ROLLS * chance * (1 - chance))
        assert abs(counts[index] - ROLLS * chance) <= four_standard_errors, index


def every_throw(
    scene: Scene, action: str, dice: tuple[int, ...] = ()
) -> Iterator[tuple[Played, Fraction]]:
    """Yield the game after each possible run of dice, with the chance of that run."""
    game = scene.game.clone()
    game.add_dice(dice)
    try:
        game.apply(action)
    except NeedDice:
        for face in range(1, 7):
            yield from every_throw(scene, action, (*dice, face))
    else:
        yield Played(game), Fraction(1, 6 ** len(dice))


@pytest.mark.rule("8.6", "8.7", "8.10", "11.1", "15.5")
@pytest.mark.parametrize("kind", [kind for kind in SMALL if not SMALL[kind].is_assault])
def test_every_possible_throw_gives_exactly_the_losses_shown(kind: str) -> None:
    attack = SMALL[kind]
    scene = attack.scene()
    card = scene.offer(attack.action)["odds"]
    side = "axis" if attack.is_minefield else "allies"
    stands = scene.state.side(side).units[0].stands

    losses, pinned = [Fraction(0)] * (stands + 1), Fraction(0)
    for after, chance in every_throw(scene, attack.action):
        victim = after.state.side(side).units[0]
        losses[stands - victim.stands] += chance
        pinned += chance * victim.pinned

    assert [exact(outcome) for outcome in card["outcomes"]] == losses
    assert exact(card["headline"]) == 1 - losses[0]
    if not attack.is_minefield:  # Its card gives no figure for morale.
        assert sum(exact(also) for also in card["also"] if "Pinned" in also["label"]) == pinned


@pytest.mark.rule("10.2", "10.3", "10.4")
@pytest.mark.parametrize("kind", [kind for kind in SMALL if SMALL[kind].is_assault])
def test_every_possible_throw_gives_exactly_the_assault_results_shown(kind: str) -> None:
    attack = SMALL[kind]
    scene = attack.scene()
    card = scene.offer(attack.action)["odds"]

    endings, outright = dict.fromkeys(ENDINGS, Fraction(0)), Fraction(0)
    for after, chance in every_throw(scene, attack.action):
        coy, defender = after.north("Coy"), after.state.south.units[0]
        retreating = bool(after.choices(f"{defender.type.name} retreat"))
        if not coy.stands:
            endings["Yours is destroyed"] += chance
        elif retreating or where(coy) != where(scene.north("Coy")):
            endings["You take the hex"] += chance
        else:
            endings["Yours is Pinned" if coy.pinned else "Both stay put"] += chance
        outright += chance * (defender.stands == 0)

    assert {outcome["label"]: exact(outcome) for outcome in card["outcomes"]} == endings
    assert exact(card["headline"]) == endings["You take the hex"]
    assert [exact(also) for also in card["also"]] == [outright]


@pytest.mark.rule("8.4", "8.7", "11.1")
def test_one_card_worked_by_hand() -> None:
    # Each of two dice hits on 4 and kills on 4, so it destroys a tank one time in four.
    card = SMALL["armour"].scene().offer("PzIII fire Grant")["odds"]
    assert [outcome["exact"] for outcome in card["outcomes"]] == ["9/16", "3/8", "1/16"]
    # A lone survivor fails its DR one time in three.
    assert [also["exact"] for also in card["also"]] == ["1/8"]


@pytest.mark.rule("8.3", "8.4")
@pytest.mark.parametrize(
    "attack",
    [attack for attack in (*LARGE.values(), *SMALL.values()) if not attack.is_minefield],
    ids=lambda attack: f"{attack.north} at {attack.south}",
)
def test_the_factors_listed_add_up_to_the_throw(attack: Attack) -> None:
    scene = attack.scene()
    card = scene.offer(attack.action)["odds"]
    dice = float(scene.state.north.units[0].stands if attack.is_assault else 0)
    needed = 0
    for factor in card["factors"]:
        label, value = factor["label"], factor["value"]
        if value.startswith("Hit on"):
            needed += int(value.removeprefix("Hit on ").rstrip("+"))
        elif value in ("1 harder", "1 easier"):
            needed += 1 if value == "1 harder" else -1
        elif "\N{MULTIPLICATION SIGN}" in label:
            dice += float(value.split()[0])
        elif label == "Rounded up":
            dice = ceil(dice)
            assert float(value.split()[0]) == dice
        elif "halved" in label:
            assert needed > 6
            dice, needed = ceil(dice / 2), 6
            assert float(value.split()[0]) == dice
    count, _, _, number = card["throw"].split()
    assert (int(count), int(number.rstrip("+"))) == (dice, needed)
