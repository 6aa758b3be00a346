"""Working out a shot's profile with each of its modifiers (8.4 to 8.11, SR3, SR4)."""

from typing import Final

from mypy_extensions import mypyc_attr

from sandtable.games.gazala import firepower, sight
from sandtable.games.gazala.firepower import SOFT, Firepower
from sandtable.games.gazala.state import State, Unit
from sandtable.games.gazala.volley import CERTAIN, Group, Volley


@mypyc_attr(acyclic=True)
class Modifier:
    """A part of a hit number. The first of a list is the number that the rest are added to."""

    def __init__(self, label: str, amount: int, rule: str) -> None:
        self.label = label
        self.amount = amount
        self.rule = rule


NOT_READY: Final = Modifier("Firer has moved or arrived", 1, "8.4")
LONG_RANGE: Final = Modifier("Long range", 1, "8.4")
TRAVERSE: Final = Modifier("Limited traverse, target not ahead", 1, "13.2")
FLAME: Final = Modifier("Flame", -1, "8.11")
SHELTERS: Final = {
    sight.TERRAIN: Modifier("Target has cover from terrain", 1, "8.12"),
    sight.SMOKE: Modifier("Target is in smoke or dust", 1, "15.1"),
    sight.RIDGE_EDGE: Modifier("Target is behind a ridge edge", 1, "SR8"),
    sight.HULL_DOWN: Modifier("Target is hull down", 1, "13.5"),
}


class Shot:
    """A volley, with the reasons for it."""

    def __init__(
        self,
        volley: Volley,
        power: Firepower,
        modifiers: list[Modifier],
        reroll_rule: str,
        indirect: bool,
    ) -> None:
        self.volley = volley
        self.power = power
        self.modifiers = modifiers
        self.reroll_rule = reroll_rule
        self.indirect = indirect


def shows_front(target: Unit, firer_hex: int) -> bool:
    return sight.is_ahead(target.army, target.hex, firer_hex)


def facing_armour(target: Unit, firer_hex: int) -> list[int]:
    """8.7: return the armour that each stand shows to a hex, in the order they are lost."""
    front = shows_front(target, firer_hex)
    stands = target.in_order_lost()
    return [stand.front if front else stand.side for stand in stands]


def direct_power(firer: Unit, hex: int, target: Unit, distance: int) -> Firepower:
    armour = SOFT
    if target.type.armoured:
        last = target.type.stands[target.stands - 1]
        armour = last.front if shows_front(target, hex) else last.side
    ahead = sight.is_ahead(firer.army, hex, target.hex)
    return firepower.direct(firer.type, firer.stands, distance, ahead, armour)


def direct(state: State, firer: Unit, hex: int, target: Unit) -> Shot:
    """Return the direct fire of a unit from a hex, which need not be its own."""
    figures = state.table.figures
    distance = state.table.grid.distance(hex, target.hex)
    power = direct_power(firer, hex, target, distance)
    if target.type.vehicle or target.exposed:
        label = "Target is a vehicle" if target.type.vehicle else "Target is Exposed"
        modifiers = [Modifier(label, figures.hit_vehicle, "8.4")]
    else:
        modifiers = [Modifier("Target is infantry or guns", figures.hit_other, "8.4")]
    if firer.moved:
        modifiers.append(NOT_READY)
    if distance >= figures.long_range:
        modifiers.append(LONG_RANGE)
    if power.flame:
        modifiers.append(FLAME)
    elif shelter := sight.shelter(state, target, hex):
        modifiers.append(SHELTERS[shelter])
    if power.limited_traverse and not sight.is_ahead(firer.army, hex, target.hex):
        modifiers.append(TRAVERSE)  # 13.2

    number = sum([modifier.amount for modifier in modifiers])
    groups = []
    for penetration, dice in power.dice:
        if target.type.armoured:
            armours = facing_armour(target, hex)
            kills = [firepower.kill_number(figures, penetration, armour) for armour in armours]
        else:
            kills = [CERTAIN] * target.stands
        groups.append(Group((dice + 1) // 2 if number > 6 else dice, tuple(kills)))
    save = 0 if power.flame else sight.save_number(state, target)
    return _shot(firer, groups, min(number, 6), save, power, modifiers, False)


def indirect(state: State, firer: Unit, target: Unit) -> Shot:
    """8.10"""
    figures = state.table.figures
    distance = state.table.grid.distance(firer.hex, target.hex)
    power = firepower.indirect(firer.type, firer.stands, distance, target.type.armoured)
    if target.exposed:
        base = Modifier("Target is Exposed", figures.indirect_exposed, "8.10")
    elif sight.is_close_topped(state, target):
        base = Modifier("Target is close topped", figures.indirect_close_topped, "8.10")
    else:
        base = Modifier("Target is open to the sky", figures.indirect_other, "8.10")
    kills = [
        figures.indirect_kill + int(stand.side >= figures.indirect_thick_armour)
        if target.type.armoured
        else CERTAIN
        for stand in target.in_order_lost()
    ]
    groups = [Group(dice, tuple(kills)) for _, dice in power.dice]
    return _shot(firer, groups, base.amount, sight.save_number(state, target), power, [base], True)


def _shot(
    firer: Unit,
    groups: list[Group],
    hits_on: int,
    save: int,
    power: Firepower,
    modifiers: list[Modifier],
    is_indirect: bool,
) -> Shot:
    rerolls, rule = 0, ""
    if firer.type.crack and not firer.moved:
        rerolls, rule = sum([group.dice for group in groups]), "SR4"
    elif firer.type.german_coy and not firer.moved:
        rerolls, rule = 1, "SR3"
    return Shot(Volley(tuple(groups), hits_on, rerolls, save), power, modifiers, rule, is_indirect)
