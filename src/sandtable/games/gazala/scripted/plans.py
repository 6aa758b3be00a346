"""The best order for one unit, valued against leaving it where it is."""

from typing import Final

from sandtable.engine.hexes import Grid
from sandtable.games.gazala import assault, march, movement, orders
from sandtable.games.gazala.notation import ADVANCE, PASS
from sandtable.games.gazala.scripted import attacks, gunnery, hazards
from sandtable.games.gazala.scripted.appraisal import Appraisal
from sandtable.games.gazala.scripted.choice import Choice
from sandtable.games.gazala.scripted.gunnery import hexes_of
from sandtable.games.gazala.scripted.tasks import Task
from sandtable.games.gazala.state import Unit

DIGGING: Final = 0.03  # Of a unit's worth, and more where it has an objective to hold:
DIGGING_ON_POST: Final = 0.06
RESTLESS: Final = 0.04  # The cost of any move, so that units do not shuffle for nothing.
LIMBERING: Final = 0.1  # The further cost to a gun, which cannot fire or react for a turn.
OVERWATCH: Final = 0.3  # Of a point-blank shot, or if there is no later impulse to fall back on:
LAST_OVERWATCH: Final = 0.25
MARCH_SAMPLE: Final = 5  # How many hexes are weighed for each allowance, before the DR.


def best_order(view: Appraisal, unit: Unit) -> Choice:
    state, kind = view.state, unit.type
    best = attacks.best_shot(state, unit, attacks.fire_orders(state, unit))
    if kind.indirect_range and best.action is PASS:
        best = attacks.best_smoke(view, unit)
    if orders.can_dig_in(state, unit) and not view.last_turn and _has_arrived(view, unit):
        best.consider(kind.orders.dig, _digging(view, unit))
    if not unit.garrison:
        _consider_moves(view, unit, best)
    return best


def overwatch(view: Appraisal, unit: Unit) -> float:
    """Return the value of staying Ready, to fire point-blank at an enemy about to assault."""
    best = 0.0
    if view.enemy_to_move and not unit.moved and unit.type.range:
        for foe in view.foes:
            if foe.unit.ready and foe.charges & unit.bit:
                best = max(
                    best, foe.worth * gunnery.point_blank(gunnery.profile(unit), foe.profile)
                )
    return best * (OVERWATCH if view.to_move_again else LAST_OVERWATCH)


def _has_arrived(view: Appraisal, unit: Unit) -> bool:
    task = view.tasks.of(unit)
    return task.distances[unit.hex] <= task.standoff + 1


def _digging(view: Appraisal, unit: Unit) -> float:
    on_post = any(post.hex == unit.hex for post in view.posts)
    return view.worth(unit) * (DIGGING_ON_POST if on_post else DIGGING)


def _consider_moves(view: Appraisal, unit: Unit, best: Choice) -> None:
    state, kind = view.state, unit.type
    # Relief removes the earlier Coy from the game (M5.4).
    unwanted = relieving(view, unit)
    advance = movement.advance_area(state, unit)
    far, near = _march_samples(view, unit, unwanted)
    adjacent = state.table.grid.around(advance | unit.bit) & view.army.enemy.held
    places = view.places(unit, advance | far | near | unit.bit)
    here = places[unit.hex] + RESTLESS + (_digging(view, unit) if unit.dug_in else 0.0)

    risks = hazards.risks(view, unit, advance | unit.bit, False)
    shots = view.shots_from(unit, advance, True, True)
    if kind.reece and best.action is not PASS and advance:  # SR9: it can fire and then move.
        best.value += max(max([places[hex] for hex in hexes_of(advance)]) - here, 0.0)
    for hex in hexes_of(advance & ~unwanted):
        gain = places[hex] + shots.get(hex, 0.0) - risks.get(hex, 0.0) - here
        if gain > best.value:
            best.consider(kind.orders.at(ADVANCE, hex), gain)

    if kind.assaults and adjacent:
        taken = view.progress(unit, adjacent | advance | unit.bit)
        for action in assault.orders(state, unit, advance & ~unwanted):
            start = action.detail
            entering = taken[action.place] - taken[start]
            value = attacks.assault_value(view, unit, start, action.place, entering)
            best.consider(action, value + places[start] - risks.get(start, 0.0) - here)

    if far:
        risks = hazards.risks(view, unit, far | near, march.is_exposed_by_marching(kind))
        here += LIMBERING if kind.gun else 0.0
        gains = {hex: places[hex] - risks.get(hex, 0.0) - here for hex in hexes_of(far | near)}
        passes = (march.number(kind) - int(kind.defective)) / 6
        on_failure = max([0.0] + [gains[hex] for hex in hexes_of(near)])
        best.consider(kind.orders.march, passes * max(gains.values()) + (1 - passes) * on_failure)


def relieving(view: Appraisal, unit: Unit) -> int:
    """Return the boxes where this Coy would relieve one that is still fit to fight."""
    area = movement.relief_area(view.state, unit)
    for other in view.army.within(area) if area else []:
        if other.type.coy and 2 * other.stands < unit.stands:
            area &= ~other.bit
    return area


def _march_samples(view: Appraisal, unit: Unit, unwanted: int) -> tuple[int, int]:
    """Return a few of the hexes nearest the unit's goal after a passed DR, and a failed one."""
    kind, task = unit.type, view.tasks.of(unit)
    if task.distances[unit.hex] <= task.standoff and not kind.gun:
        return 0, 0
    samples = []
    for allowance in (march.full_allowance(kind), 0 if kind.defective else kind.speed):
        area = march.area(view.state, unit, allowance) if allowance else 0
        samples.append(nearest(area ^ area & unwanted, task, view.table.grid))
    return samples[0], samples[1]


def nearest(area: int, task: Task, grid: Grid) -> int:
    """Return the few hexes of an area that suit a task best."""
    hexes = hexes_of(area)
    gaps = [abs(task.distances[hex] - task.standoff) for hex in hexes]
    sample, wanted = 0, min(MARCH_SAMPLE, len(hexes))
    gap = min(gaps) if gaps else 0
    while wanted:
        for index, hex in enumerate(hexes):
            if wanted and gaps[index] == gap:
                sample |= grid.within(hex, 0)
                wanted -= 1
        gap += 1
    return sample
