"""What fire would do from hexes that units are not yet in.

Each figure comes from the rules' own profile of a shot between stand-ins on a bare
table, with no smoke. It is kept under everything that the profile depends on, so
that units with the same guns or the same armour share it from game to game.
"""

from collections.abc import Hashable
from functools import lru_cache
from itertools import count
from typing import Final

from sandtable.engine.dice import Dice
from sandtable.engine.hexes import hexes_in
from sandtable.engine.sides import AXIS
from sandtable.games.gazala import assault, firepower, scoring, setup, shots, sight, volley
from sandtable.games.gazala.scripted import objectives
from sandtable.games.gazala.state import State, Unit
from sandtable.games.gazala.table import Table
from sandtable.games.gazala.units import UnitType

# The share of its worth that a surviving unit loses: for the morale check, and for its stands.
SHAKEN: Final = 0.1
WORN: Final = 0.7

# What a stand adds to a unit's strength, in points.
PER_SOFT_DIE: Final = 0.3
PER_ANTI_TANK_DIE: Final = 0.45
PER_ARMOUR: Final = 0.04
TYPICAL_ARMOUR: Final = 4

# The stance of a shot is a sum of these.
MOVED: Final = 1
EXPOSED: Final = 2
DUG_IN: Final = 4
GARRISON: Final = 8
STANCES: Final = 16

_numbers: Final = count()


def loss(lost: int, stands: int) -> float:
    """Return the share of a unit's worth that goes with some of its stands."""
    if lost == stands:
        return 1.0
    return SHAKEN + WORN * lost / stands if lost else 0.0


@lru_cache(8192)
def harm(attack: volley.Volley) -> float:
    """Return the share of its target's worth that a volley is expected to take."""
    chances = volley.chances(attack)
    return sum([chance * loss(lost, attack.stands) for lost, chance in enumerate(chances)])


@lru_cache(4096)
def strength(unit: UnitType, stands: int) -> float:
    """Return what a unit is worth as a fighting force at the start of a game."""
    soft = firepower.direct(unit, stands, 1, True, firepower.SOFT).dice
    if unit.indirect_range:
        soft = firepower.indirect(unit, stands, 1, False).dice
    total = PER_SOFT_DIE * sum([dice for _, dice in soft])
    for penetration, dice in firepower.direct(unit, stands, 1, True, TYPICAL_ARMOUR).dice:
        kills_on = firepower.kill_number(unit.figures, penetration, TYPICAL_ARMOUR)
        total += PER_ANTI_TANK_DIE * dice * (7 - kills_on) / 6
    return total + PER_ARMOUR * sum([stand.front for stand in unit.stands[:stands]])


def stance_of(target: Unit) -> int:
    return EXPOSED * target.exposed + DUG_IN * target.dug_in + GARRISON * target.garrison


@lru_cache(8192)
def _alike(likeness: Hashable) -> list[UnitType]:
    return []


def _first_like(unit: UnitType, likeness: Hashable) -> UnitType:
    """Return the first type met with this likeness, which stands for them all in the caches."""
    alike = _alike(likeness)
    if not alike:
        alike.append(unit)
    return alike[0]


class Profile:
    """A unit at one strength, as a firer and as a target."""

    def __init__(self, table: Table, north: bool, unit: UnitType, stands: int) -> None:
        left = unit.stands[:stands]
        guns = tuple([(stand.attached, *stand.guns) for stand in left])
        armour = tuple([(stand.front, stand.side) for stand in left])
        figures = table.figures
        self.table = table
        self.north = north
        self.type = unit
        self.stands = stands
        self.strength = strength(unit, stands)
        self.kill_value = scoring.kill_value(table.data.victory, unit)
        self.scored = objectives.points(table, table.ends[0 if north else 1], unit.tags)
        self.best_scored = max(self.scored.values(), default=0)
        self.range = min(unit.range, max([gun.range for stand in left for gun in stand.guns]))
        self.guns = _first_like(unit, (figures, guns, unit.crack, unit.german_coy))
        self.hull = _first_like(unit, (figures, armour, unit.vehicle, unit.armoured))
        self.posture = _first_like(unit, unit.tags)
        self.situations = _situations(table, north, self.posture)
        self.harms = _harms(self.guns, stands)
        self.target = _number(self.hull, stands) * STANCES


def profile(unit: Unit) -> Profile:
    kind, north = unit.type, unit.army.end.north
    index = 2 * unit.stands + int(north)
    known = kind.profiles[index]
    if not isinstance(known, Profile):
        known = kind.profiles[index] = Profile(unit.army.table, north, kind, unit.stands)
    return known


@lru_cache(16)
def _bare(table: Table) -> State:
    return setup.empty_table(table, (), AXIS, Dice(b"", 0, ()))


def _stand_in(table: Table, north: bool, kind: UnitType, hex: int) -> Unit:
    bare = _bare(table)
    unit = Unit(kind, bare.north if north else bare.south)
    unit.hex = hex
    unit.bit = 1 << hex
    return unit


@lru_cache(16384)
def view(table: Table, hex: int, radius: int) -> int:
    """Return the other hexes within a radius that the terrain leaves in sight."""
    return sight.seen(_bare(table), hex, table.grid.within(hex, radius) ^ 1 << hex)


def _situation(table: Table, north: bool, target: UnitType, start: int, end: int) -> int:
    """Number all that the two hexes add to a shot: range, facing, shelter and entrenchment."""
    bare, unit = _bare(table), _stand_in(table, north, target, end)
    return (
        8 * table.grid.distance(start, end)
        + 4 * shots.shows_front(unit, start)
        + 2 * bool(sight.shelter(bare, unit, start))
        + sight.is_entrenched(bare, unit)
    )


@lru_cache(256)
def _situations(table: Table, north: bool, target: UnitType) -> dict[int, dict[int, int]]:
    """Return the situations met so far, by one hex and which end it is, then by the other hex."""
    return {}


@lru_cache(1024)
def _harms(guns: UnitType, stands: int) -> dict[int, dict[int, float]]:
    """Return the harm of the shots met so far, by target and stance, then by situation."""
    return {}


@lru_cache(1024)
def _number(hull: UnitType, stands: int) -> int:
    return next(_numbers)


def _try_shot(firer: Profile, start: int, target: Profile, end: int, stance: int) -> float:
    table = firer.table
    shooter = _stand_in(table, firer.north, firer.type, start)
    shooter.stands = firer.stands
    shooter.moved = stance & MOVED != 0
    unit = _stand_in(table, target.north, target.type, end)
    unit.stands = target.stands
    unit.exposed = stance & EXPOSED != 0
    unit.dug_in = stance & DUG_IN != 0
    unit.garrison = stance & GARRISON != 0
    attack = shots.direct(_bare(table), shooter, start, unit).volley
    return harm(attack) if attack.groups else 0.0


def fire_on(
    firer: Profile, start: int, target: Profile, ends: list[int], stance: int
) -> list[float]:
    """Return the harm of direct fire from one hex at a target in each of several."""
    return _fire(firer, target, start, ends, stance, False)


def fire_from(
    firer: Profile, starts: list[int], target: Profile, end: int, stance: int
) -> list[float]:
    """Return the harm of direct fire from each of several hexes at a target in one."""
    return _fire(firer, target, end, starts, stance, True)


def _fire(
    firer: Profile, target: Profile, hex: int, others: list[int], stance: int, at: bool
) -> list[float]:
    table = firer.table
    situations = target.situations.get(2 * hex + int(at))
    if situations is None:
        situations = target.situations[2 * hex + int(at)] = {}
    harms = firer.harms.get(target.target + stance)
    if harms is None:
        harms = firer.harms[target.target + stance] = {}
    try:
        return [harms[situations[other]] for other in others]
    except KeyError:
        for other in others:
            start, end = (other, hex) if at else (hex, other)
            if other not in situations:
                situations[other] = _situation(table, target.north, target.type, start, end)
            if situations[other] not in harms:
                harms[situations[other]] = _try_shot(firer, start, target, end, stance)
        return [harms[situations[other]] for other in others]


@lru_cache(8192)
def point_blank(firer: Profile, target: Profile) -> float:
    """Return the harm of ready fire at a target that has come up from the front."""
    grid = firer.table.grid
    north, south = 0, grid.columns
    start, end = (north, south) if firer.north else (south, north)
    return _try_shot(firer, start, target, end, 0)


@lru_cache(8192)
def overrun(attacker: Profile, defender: Profile) -> float:
    """Return by how much a defender in the open would have the worse of an assault, if at all."""
    table = attacker.table
    one = _stand_in(table, attacker.north, attacker.type, 0)
    other = _stand_in(table, defender.north, defender.type, 1)
    one.stands, other.stands = attacker.stands, defender.stands
    other.exposed = True  # Whatever the terrain of the hex that stands in.
    melee = assault.Melee(_bare(table), one, one.hex, other)
    return max(harm(melee.attack) - harm(melee.defence), 0.0)


@lru_cache(8192)
def hexes_of(area: int) -> list[int]:
    """Return the hexes of an area. The list is shared: do not change it."""
    return hexes_in(area)


def can_harm(firer: Unit, target: Unit) -> bool:
    """Say whether a unit could hurt another from the front, if it came close enough."""
    if not target.type.armoured or firer.type.indirect_range:
        return True
    armour = target.type.stands[target.stands - 1].front
    return bool(firepower.direct(firer.type, firer.stands, 1, True, armour).dice)
