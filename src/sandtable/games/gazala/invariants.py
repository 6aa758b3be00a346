"""What holds in every position. Loading a record checks these, and so do the tests."""

from collections import Counter

from sandtable.engine.hexes import OFF_MAP, area_of
from sandtable.games.gazala import flow, stages
from sandtable.games.gazala.state import AMBUSH, DESTROYED, ON_MAP, Army, State, Unit


def faults(state: State) -> list[str]:
    holds = _sequence(state)
    holds["no hex holds both sides"] = not state.north.held & state.south.held
    holds["wire lies between adjacent hexes"] = all(
        state.table.grid.distance(start, end) == 1 for start, end in state.wire
    )
    broken = [f"it is not true that {rule}" for rule, held in holds.items() if not held]
    for army in (state.north, state.south):
        broken += [f"{army.force.name}: {fault}" for fault, found in _army(army).items() if found]
        for unit in army.units:
            broken += [f"{unit.type.id} {fault}" for fault, found in _unit(unit).items() if found]
    return broken


def _sequence(state: State) -> dict[str, bool]:
    stage, mover = state.stage, state.mover
    ordering = stage in stages.WITH_A_MOVER and stage not in stages.ENTERING
    assaulting = stage in (stages.PRESS_ON, stages.RETREAT) or state.then == stages.ASSAULT
    return {
        "its stage exists": stage == stages.OVER or stage in flow.STAGES,
        "its order can go on": state.then in stages.AFTER_AN_ANSWER,
        "its turn is within the game": state.turn <= state.table.data.turns,
        "only an order or an arrival has a unit": (stage in stages.WITH_A_MOVER)
        == (mover is not None),
        "an order's unit is on the map": not ordering or (mover is not None and mover.bit != 0),
        "an assault or a reveal has a hex": state.aim != OFF_MAP
        or not (assaulting or stage == stages.REVEALED),
        "an impulse has an HQ": state.impulse < len(state.impulses)
        or not (ordering or stage == stages.IMPULSE),
        "every HQ exists": all(rank < len(state.side(side).hqs) for side, rank in state.impulses),
        "a tie is among its HQs": (stage == stages.TIE) == bool(state.ties)
        and all(first < last <= len(state.impulses) for first, last in state.ties),
        "only boxes are fortified": state.fortified <= len(state.table.ground.box_order),
    }


def _army(army: Army) -> dict[str, bool]:
    on_map = army.waiting(ON_MAP)
    stacks = Counter([unit.hex for unit in on_map])
    limit = army.table.figures.stacking
    carriers = [slot for slot in army.hqs if slot >= 0]
    return {
        "a hex is overstacked": any(count > limit for count in stacks.values()),
        "it needs one Reece unit": len([unit for unit in army.units if unit.type.reece]) != 1,
        "its HQs are wrong in number": len(army.hqs) != len(army.force.ratings),
        "an HQ's unit is not on the map": not set(carriers) <= {u.type.slot for u in on_map},
        "its places are not the table's": any(
            len(left) != len(army.end.places) for left in army.vacancies
        ),
        "its areas are out of step with its units": on_map != army.on_map
        or army.held != area_of(stacks)
        or army.full != area_of([hex for hex, count in stacks.items() if count >= limit])
        or army.zone != army.table.grid.around(army.held)
        or army.held & ~army.entered != 0
        or army.in_ambush != len(army.waiting(AMBUSH)),
    }


def _unit(unit: Unit) -> dict[str, bool]:
    ground = unit.army.table.ground
    return {
        "has too many stands": unit.stands > len(unit.type.stands),
        "is destroyed but has stands, or the reverse": (unit.place == DESTROYED)
        != (unit.stands == 0),
        "is both Pinned and Ready": unit.pinned and unit.ready,
        "is Pinned off the map": unit.pinned and not unit.bit,
        "is a garrison outside a box": unit.garrison and not unit.bit & ground.boxes,
        "is dug in where it cannot be": unit.dug_in
        and not (unit.type.infantry and unit.bit and ground.can_dig[unit.hex]),
        "is an Exposed vehicle": unit.exposed and unit.type.vehicle,
    }
