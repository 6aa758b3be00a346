"""Which stands fire, and the hit dice that they give (8.2, 8.3, 8.7, 13.1, 13.2, SR7)."""

from functools import lru_cache
from math import ceil
from typing import Final

from sandtable.games.gazala.schema import Figures, Gun
from sandtable.games.gazala.units import Stand, UnitType

SOFT: Final = -1  # In place of an armour figure.
ARMOURS: Final = 101  # SOFT, and 0 to 99.
FLAME: Final = 100  # In place of a penetration, and rolled before any.


class Share:
    """What one gun adds, and the rule that reduced it, if any."""

    def __init__(self, stand: Stand, gun: Gun, firepower: float, rule: str) -> None:
        self.stand = stand
        self.gun = gun
        self.firepower = firepower
        self.rule = rule


class Firepower:
    def __init__(self, shares: list[Share], by_penetration: bool) -> None:
        self.shares = shares
        self.bears = bool(shares)
        totals: dict[int, float] = {}
        for share in shares:
            key = penetration(share.gun) if by_penetration else 0
            totals[key] = totals.get(key, 0.0) + share.firepower
        # Each penetration, highest first, with its hit dice.
        self.dice = [(key, ceil(totals[key])) for key in sorted(totals, reverse=True)]
        self.flame = any(share.gun.flame for share in shares)
        self.limited_traverse = any(
            "LT" in share.gun.traits and not share.stand.attached for share in shares
        )


def penetration(gun: Gun) -> int:
    return FLAME if gun.flame else gun.penetration or 0


def kill_number(figures: Figures, penetration: int, armour: int) -> int:
    """8.7 and 8.11. A 1 always fails, and above 6 the hit is wasted."""
    if penetration == FLAME:
        return figures.flame_kill
    return max(figures.kill_base + armour - penetration, 2)


def direct(unit: UnitType, stands: int, distance: int, ahead: bool, armour: int) -> Firepower:
    """Return a unit's direct fire at a target whose last stand has this armour."""
    key = ((distance * len(unit.stands) + stands - 1) * ARMOURS + armour + 1) * 2 + int(ahead)
    known = unit.direct_fire.get(key)
    if not isinstance(known, Firepower):
        known = unit.direct_fire[key] = _direct(unit, stands, distance, ahead, armour)
    return known


def _direct(unit: UnitType, stands: int, distance: int, ahead: bool, armour: int) -> Firepower:
    shares = []
    for stand in unit.stands[:stands]:
        bearing = [
            _share(stand, gun, armour)
            for gun in stand.guns
            if distance <= gun.range
            and (ahead or "FR" not in gun.traits)
            and _can_harm(unit.figures, gun, armour)
        ]
        bearing.sort(key=lambda share: -share.firepower)
        shares += bearing[:1]
        shares += [Share(stand, other.gun, unit.figures.second_gun, "SR7") for other in bearing[1:]]
    return Firepower(shares, armour != SOFT)


@lru_cache(4096)
def indirect(unit: UnitType, stands: int, distance: int, armoured: bool) -> Firepower:
    """8.10: every stand with the range fires, as one group."""
    shares = [
        _share(stand, stand.item.gun, 0 if armoured else SOFT)
        for stand in unit.stands[:stands]
        if distance <= stand.item.gun.indirect_range
    ]
    return Firepower(shares, False)


def _can_harm(figures: Figures, gun: Gun, armour: int) -> bool:
    if armour == SOFT or gun.flame:
        return True
    return gun.penetration is not None and kill_number(figures, gun.penetration, armour) <= 6


def _share(stand: Stand, gun: Gun, armour: int) -> Share:
    if armour == SOFT and "LF" in gun.traits:
        return Share(stand, gun, gun.firepower / 2, "13.1")
    return Share(stand, gun, gun.firepower, "")
