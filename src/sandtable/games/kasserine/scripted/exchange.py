"""The fire that a platoon would give and take at a point."""

from math import atan2, ceil, exp, pi, sqrt
from typing import Final, NamedTuple

from sandtable.engine.lattice import FACINGS
from sandtable.games.kasserine import route
from sandtable.games.kasserine.ground import BLOCKED, CLEAR
from sandtable.games.kasserine.ledger.rolls import FACES
from sandtable.games.kasserine.orders import ANY_FACING
from sandtable.games.kasserine.scripted import strategy, worth
from sandtable.games.kasserine.scripted.forces import BATTERY, LINE, Unit
from sandtable.games.kasserine.scripted.worth import BAND, CONCEALED, FLANKED, MOVED
from sandtable.games.kasserine.state import State

SPREAD: Final = 2  # A platoon's nearest team is about this much nearer than its guide.
SALLY: Final = 0.5  # The chance that an enemy moves up to shoot,
BLIND_SALLY: Final = 0.2  # and that it finds a line of sight by doing so.
FLANKING: Final = 0.9  # The chance that one that can get round a tank's flank does.
COMING_UP: Final = 0.6  # The chance that a friend nearby will be in the line of fire as well.
BREAKING: Final = 1.3  # What losses are worth, given the morale tests that follow.
UNSEEN: Final = worth.GONE_TO_GROUND | worth.DOUBLED
LEAST_SHARE: Final = 0.1  # Of an enemy's fire, however many better targets it has.
BYSTANDER: Final = 0.4  # The prize for an enemy on a bank where we have nobody.
AT_OBJECTIVE: Final = 7
CLEARING: Final = 3.0  # How much more the enemy at an objective is worth in the last turn.
SUPPORT: Final = 10  # Friends this far outside an enemy's range will soon share its fire.


class Bearing(NamedTuple):
    """How a platoon stands at a point."""

    at: int
    facing: int
    stance: int
    mounted: bool


class Enemy:
    """An enemy platoon, what draws its fire, and how much its removal is prized."""

    def __init__(self, state: State, unit: Unit, ours: list[Unit]) -> None:
        self.unit = unit
        self.mobile = not unit.dug_in and not unit.kind.gun and unit.arm != BATTERY
        pace = min(unit.pace, state.figures.night_rate) // 2 if state.night else unit.pace
        self.pace = pace if self.mobile else 0
        self.reach = unit.arms.range + self.pace + SPREAD if unit.arms.range else 0
        self.lures = {each.id: _lure(state, unit, each) for each in ours}
        self.lure = sum(self.lures.values(), 0.0)
        region = strategy.region(state, unit.at)
        self.prize = 1.0 if any(region >> each.at & 1 for each in ours) else BYSTANDER
        for name, objective in state.ground.objectives.items():
            if unit.holds and state.grid.within(unit.at, objective, AT_OBJECTIVE):
                self.prize += (1 + (name in state.contested)) * CLEARING / strategy.time_left(state)


def _lure(state: State, foe: Unit, unit: Unit) -> float:
    """Return how strongly one of our platoons draws an enemy's fire from the others."""
    away = sqrt(state.grid.gap(foe.at, unit.at))
    if away > foe.arms.range + SUPPORT or not foe.arms.range or unit.arm not in LINE:
        return 0.0
    harm = toll(foe, unit, unit.mounted, band(min(away, foe.arms.range)), unit.stance & ~UNSEEN)
    exposed = away <= foe.arms.range and state.ground.sight(foe.at, unit.at) != BLOCKED
    return harm * harm * (1.0 if exposed else COMING_UP)


def band(inches: float) -> int:
    return max(BAND, ceil(inches / BAND) * BAND)


def visibility(state: State, inches: int) -> float:
    """Return the chance of seeing so far, which by day is certain."""
    if not state.night:
        return 1.0
    return max(0.1, (FACES + 1 - ceil(inches / state.figures.night_sight)) / FACES)


def toll(shooter: Unit, target: Unit, mounted: bool, inches: int, how: int) -> float:
    """Return the worth that one platoon's fire takes from another in a turn."""
    if mounted:
        kind, count = target.transports[0].kind, len(target.transports)
        each = 0.8 * target.worth / count
    else:
        kind, count, each = target.kind, target.count, target.each
    teams = worth.loss(shooter.arms, kind, target.company, inches, how).teams
    return BREAKING * each * count * (1 - exp(-teams / count))


def given(state: State, unit: Unit, at: Bearing, enemies: list[Enemy]) -> tuple[float, float]:
    """Return the worth of a platoon's best fire from a point: on the move, and at the halt."""
    grid, moving, halted = state.grid, 0.0, 0.0
    if at.mounted or not unit.arms.range:
        return moving, halted
    limit, forward = unit.arms.range * unit.arms.range, "forward" in unit.kind.traits
    for enemy in enemies:
        foe = enemy.unit
        gap = grid.gap(at.at, foe.at)
        if gap > limit or (seen := state.ground.sight(at.at, foe.at)) == BLOCKED:
            continue
        if forward and not grid.in_front(at.at, at.facing, foe.at):
            continue
        how = foe.stance | (0 if seen == CLEAR else CONCEALED)
        if foe.kind.armoured and not grid.in_front(foe.at, foe.facing, at.at):
            how |= FLANKED
        inches = band(sqrt(gap))
        light = visibility(state, inches) * enemy.prize
        moving = max(moving, light * toll(unit, foe, foe.mounted, inches, how | MOVED))
        # By the next turn it will have turned to face us, and slowed down.
        how &= ~(FLANKED | worth.DOUBLED)
        halted = max(halted, light * toll(unit, foe, foe.mounted, inches, how))
    return moving, halted


def _ahead(state: State, at: Bearing, point: int) -> float:
    """Return how many inches a point lies ahead of the line between a platoon's flanks."""
    grid, (x, y) = state.grid, route.unit(at.facing)
    return (x * (grid.xs[point] - grid.xs[at.at]) + y * (grid.ys[point] - grid.ys[at.at])) / 10


def facing(state: State, unit: Unit, point: int, enemies: list[Enemy]) -> int:
    """Return the facing that best turns a platoon's front to the fire it may meet at a point."""
    if unit.kind.on_foot or not enemies:
        return ANY_FACING
    grid, x, y = state.grid, 0.0, 0.0
    for enemy in enemies:
        foe = enemy.unit
        away = sqrt(grid.gap(point, foe.at)) or 1.0
        weight = 1 / (away * away * away)
        if away <= enemy.reach:
            weight += toll(foe, unit, False, band(away - enemy.pace), FLANKED) / (away * away)
        x += weight * (grid.xs[foe.at] - grid.xs[point])
        y += weight * (grid.ys[foe.at] - grid.ys[point])
    return round(atan2(y, x) * 4 / pi) % len(FACINGS)


def taken(state: State, unit: Unit, at: Bearing, enemies: list[Enemy]) -> float:
    """Return the worth that a platoon should expect to lose at a point in the enemy's turn."""
    grid, total, stance = state.grid, 0.0, at.stance
    if state.night or state.ground.area[at.at]:
        stance |= CONCEALED
    if state.ground.terrain(at.at).bulletproof:
        stance |= worth.SHELTERED
    for enemy in enemies:
        foe = enemy.unit
        gap = grid.gap(at.at, foe.at)
        if gap > enemy.reach * enemy.reach:
            continue
        seen, away = state.ground.sight(at.at, foe.at), sqrt(gap) - SPREAD
        how = stance if seen == CLEAR else stance | CONCEALED
        if unit.kind.armoured and not grid.in_front(at.at, at.facing, foe.at):
            how |= FLANKED
        harm = 0.0
        if seen != BLOCKED and away <= foe.arms.range and not foe.mounted:
            inches = band(away)
            harm = visibility(state, inches) * toll(foe, unit, at.mounted, inches, how)
        if enemy.mobile:
            inches = band(away - enemy.pace)
            chance = visibility(state, inches) * (BLIND_SALLY if seen == BLOCKED else SALLY)
            harm = max(harm, chance * toll(foe, unit, at.mounted, inches, how | MOVED))
            if unit.kind.armoured and _ahead(state, at, foe.at) < enemy.pace:
                flank = toll(foe, unit, at.mounted, inches, how | MOVED | FLANKED)
                harm = max(harm, FLANKING * visibility(state, inches) * flank)
        if harm:
            others = max(0.0, enemy.lure - enemy.lures[unit.id])
            total += harm * (LEAST_SHARE + (1 - LEAST_SHARE) * harm * harm / (harm * harm + others))
    most = BREAKING * unit.worth
    return most * (1 - exp(-total / most))
