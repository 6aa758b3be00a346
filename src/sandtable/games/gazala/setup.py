"""Sides, restricted forces, box defences and the placing of HQs (14.1, 14.2, M2.1, M5.1)."""

from sandtable.engine.actions import Action
from sandtable.engine.dice import Dice
from sandtable.engine.hexes import OFF_MAP
from sandtable.engine.options import Options
from sandtable.engine.sides import ALLIES, AXIS, SIDES, opponent
from sandtable.games.gazala import command, deployment, report, stages
from sandtable.games.gazala.notation import DONE, MINE
from sandtable.games.gazala.schema import Commitment
from sandtable.games.gazala.state import (
    AMBUSH,
    NO_CARRIER,
    RESERVE,
    UNCOMMITTED,
    Army,
    State,
    Unit,
)
from sandtable.games.gazala.table import Table


def empty_table(table: Table, options: Options, north: str, dice: Dice) -> State:
    """Return both forces with their sides settled and nothing yet committed."""
    armies = []
    for end, side in zip(table.ends, (north, opponent(north)), strict=True):
        army = Army(table, table.force(options, side, end.plan.attach_all), end)
        army.units = [Unit(each, army) for each in army.force.units]
        armies.append(army)
    return State(table, armies[0], armies[1], dice)


def start(table: Table, options: Options, dice: Dice, watched: bool) -> State:
    agreed = [side for side in SIDES if ("north", side) in options]
    stronger = _stronger_in_coys(table, options) if table.data.more_coys_take_north else []
    face = 0 if agreed or stronger else dice.roll("14.2")
    north = (agreed or stronger or [AXIS if face <= 3 else ALLIES])[0]
    state = empty_table(table, options, north, dice)
    state.watched = watched
    if watched:
        report.sides(state, face, not agreed)
    for army in (state.north, state.south):
        for commitment in army.end.plan.commit:
            if commitment.up_to is None:
                for unit in _candidates(army, commitment):
                    _commit(unit, commitment)
    return state


def _stronger_in_coys(table: Table, options: Options) -> list[str]:
    """14.2: return the side that has a third more Coys, if one has."""
    coys = {side: table.force(options, side, False).coys for side in SIDES}
    return [side for side in SIDES if coys[side] and 3 * coys[side] >= 4 * coys[opponent(side)]]


def _candidates(army: Army, commitment: Commitment) -> list[Unit]:
    return [unit for unit in army.waiting(UNCOMMITTED) if commitment.units in unit.type.tags]


def _commit(unit: Unit, commitment: Commitment) -> None:
    unit.army.remove(unit, AMBUSH if commitment.ambush else RESERVE)


def open_commitments(army: Army) -> list[Commitment]:
    """M2.1 and M5.1: return the limited picks that the army has not used up."""
    return [
        commitment
        for commitment in army.end.plan.commit
        if commitment.up_to is not None
        and commitment.up_to
        > len([u for u in army.units if u.place != UNCOMMITTED and commitment.units in u.type.tags])
    ]


def commit_choices(state: State) -> list[Action]:
    army = state.army
    units = [unit for each in open_commitments(army) for unit in _candidates(army, each)]
    return [*dict.fromkeys([unit.type.orders.commit for unit in units]), DONE]


def commit(state: State, action: Action) -> None:
    army = state.army
    if action is not DONE:
        unit = army.units[action.piece]
        _commit(unit, next(each for each in open_commitments(army) if each.units in unit.type.tags))
        if state.watched:
            report.committed(state, unit)
    elif army is state.north:
        state.ask(stages.COMMIT, state.south)
    else:
        state.ask(stages.FORTIFY, state.south if state.south.end.holds_boxes else state.north)


def fortify_choices(state: State) -> list[Action]:
    """M5.1: mines for the next box, or its wire one side at a time."""
    table = state.table
    if not state.army.end.holds_boxes or state.fortified == len(table.ground.box_order):
        return [DONE]
    box = table.ground.box_order[state.fortified]
    mine, *wires = table.notation.defences(box)
    sides = [(table.grid.neighbour(box, action.detail), action) for action in wires]
    bare = [action for hex, action in sides if hex != OFF_MAP and (box, hex) not in state.wire]
    return bare if wired_sides(state, box) and bare else [mine, *bare]


def wired_sides(state: State, box: int) -> int:
    return len([start for start, _ in state.wire if start == box])


def fortify(state: State, action: Action) -> None:
    if action is DONE:
        deployment.begin(state)
        return
    box = action.place
    if action.verb == MINE:
        state.mined_boxes |= 1 << box
    else:
        beyond = state.table.grid.neighbour(box, action.detail)
        state.wire = state.wire | {(box, beyond), (beyond, box)}
    if action.verb == MINE or wired_sides(state, box) >= state.table.figures.wire_sides:
        state.fortified += 1
        if state.watched:
            report.fortified(state, box, action.verb == MINE)


def hq_choices(state: State) -> list[Action]:
    army = state.army
    if NO_CARRIER not in army.hqs or not army.on_map:
        return [DONE]
    hq = army.hqs.index(NO_CARRIER)
    return [unit.type.orders.join[hq] for unit in army.on_map]


def place_hq(state: State, action: Action) -> None:
    if action is not DONE:
        command.join(state, action)
    elif state.army is state.north:
        state.ask(stages.PLACE_HQ, state.south)
    else:
        state.ask(stages.RECOVERY, state.north)
