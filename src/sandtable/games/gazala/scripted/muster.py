"""Taking the field: the force, box defences, deployment and reinforcements."""

from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.hexes import area_of
from sandtable.games.gazala import reinforcements, sight
from sandtable.games.gazala.notation import CALL, DONE, ENTER, FLANK, MINE, WIRE
from sandtable.games.gazala.scripted import gunnery, objectives
from sandtable.games.gazala.scripted.appraisal import Appraisal
from sandtable.games.gazala.scripted.choice import Choice
from sandtable.games.gazala.state import State, Unit

# A unit's call on a place is its strength, changed by these.
PER_OBJECTIVE_POINT: Final = 0.08
REECE: Final = 1.0  # It observes, and is always in command.
ARTILLERY: Final = 0.6
SAME_ARM: Final = 0.8  # For each unit of its class already on the map.
VARIETY: Final = 0.35

MINED_BOXES: Final = 0.5  # Wire stops more assaults, but can be walked round.
FLANK_SAVING: Final = 4  # The hexes that a flank must save, to pay for its harder DR.

# Points for a hex at deployment.
FORWARD: Final = 0.5  # For each row, so that the few forward places are used.
GARRISON: Final = 100.0
STACKED: Final = 0.6
SHOULDER_TO_SHOULDER: Final = 0.08
OPEN_FLANK: Final = 0.6  # Guns there are overrun by flank arrivals.
ON_ROAD: Final = 0.15
SCATTER: Final = 0.25


def _call(unit: Unit, random: Random) -> float:
    army, kind = unit.army, unit.type
    call = gunnery.strength(kind, unit.stands)
    scored = objectives.points(army.table, army.end, kind.tags)
    call += PER_OBJECTIVE_POINT * min(sum(scored.values()), army.table.figures.total_points)
    call += REECE * kind.reece + (ARTILLERY if kind.indirect_range else 0.0)
    like = [other for other in army.on_map if other.type.kind == kind.kind and not other.type.reece]
    return call * SAME_ARM ** (0 if kind.reece else len(like)) * (1 + VARIETY * random.random())


def _most_wanted(state: State, random: Random) -> Unit:
    slots = dict.fromkeys([action.piece for action in state.legal if action is not DONE])
    return max([state.army.units[slot] for slot in slots], key=lambda unit: _call(unit, random))


def commit(state: State, random: Random) -> Action:
    best = Choice(DONE)
    for action in state.legal:
        if action is not DONE:
            unit = state.army.units[action.piece]
            best.consider(action, gunnery.strength(unit.type, unit.stands))
    return best.action


def fortify(state: State, random: Random) -> Action:
    """Wire the sides that face the enemy first, and leave the rear open for relief."""
    first, grid = state.legal[0], state.table.grid
    if first.verb == MINE and random.random() < MINED_BOXES:
        return first
    best = Choice(first)
    for action in state.legal:
        if action.verb == WIRE:
            beyond = grid.neighbour(action.place, action.detail)
            front = sight.is_ahead(state.army, action.place, beyond)
            rear = sight.is_ahead(state.army.enemy, action.place, beyond)
            best.consider(action, int(front) - int(rear) + random.random())
    return best.action


def deploy(state: State, random: Random) -> Action:
    army, table = state.army, state.table
    unit = _most_wanted(state, random)
    moves = {action.place: action for action in state.legal if action.piece == unit.type.slot}
    task = Appraisal(state, army).tasks.of(unit)
    home = 0 if army.end.north else table.grid.rows - 1
    forward = -FORWARD if unit.type.indirect_range else FORWARD
    near_flanks = table.grid.around(table.grid.around(table.ground.flanks))
    best = Choice(DONE)
    for hex, action in moves.items():
        bit = 1 << hex
        value = forward * abs(table.grid.row[hex] - home) + SCATTER * random.random()
        value -= min(task.pull, SCATTER) * task.distances[hex]
        value -= SHOULDER_TO_SHOULDER * (table.grid.within(hex, 1) & army.held).bit_count()
        value += ON_ROAD * bool(bit & table.ground.roads) - STACKED * bool(bit & army.held)
        if army.enemy.end.plan.arrivals.flanks and unit.type.gun and bit & near_flanks:
            value -= OPEN_FLANK
        if army.end.holds_boxes and bit & table.ground.boxes:
            value += GARRISON
        best.consider(action, value)
    return best.action


def reinforce(state: State, random: Random) -> Action:
    army, unit = state.army, _most_wanted(state, random)
    offered = [action for action in state.legal if action.piece == unit.type.slot]
    entries = [action for action in offered if action.verb == ENTER]
    if entries:
        return _best_entry(state, unit, entries, random)
    by_verb = {action.verb: action for action in offered}
    if len(by_verb) == 1:
        return offered[0]
    task = Appraisal(state, army).tasks.of(unit)
    by_baseline, by_flank = [
        max(min([task.distances[hex] for hex in gunnery.hexes_of(area)]), task.standoff)
        for area in (reinforcements.baseline_area(army), reinforcements.flank_area(army))
    ]
    return by_verb[FLANK if by_baseline - by_flank >= FLANK_SAVING else CALL]


def enter(state: State, random: Random) -> Action:
    return _best_entry(state, state.active(), state.legal, random)


def _best_entry(state: State, unit: Unit, entries: list[Action], random: Random) -> Action:
    area = area_of([action.place for action in entries])
    places = Appraisal(state, state.army).places(unit, area)
    return max(entries, key=lambda each: places[each.place] + ON_ROAD * random.random())
