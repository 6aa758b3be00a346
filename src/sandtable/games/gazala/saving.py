"""A position as JSON, and back."""

from typing import Final

from sandtable.engine.dice import Dice
from sandtable.engine.errors import RecordError, quoted
from sandtable.engine.hex_moves import NO_SIDES
from sandtable.engine.hexes import OFF_MAP, Grid, area_of
from sandtable.engine.jsonish import Json
from sandtable.engine.options import Options
from sandtable.engine.validation import checked
from sandtable.games.gazala import flow, invariants, setup, stages
from sandtable.games.gazala.saved_schema import SavedArmy, SavedPosition
from sandtable.games.gazala.state import ON_MAP, Army, State
from sandtable.games.gazala.table import Table

FLAGS: Final = ("ready", "moved", "tried", "pinned", "exposed", "dug_in", "garrison")


def save(state: State) -> Json:
    grid, mover = state.table.grid, state.mover
    return {
        "version": 1,
        "north": state.north.side,
        "armies": {army.side: _save_army(army, grid) for army in (state.north, state.south)},
        "turn": state.turn,
        "stage": state.stage,
        "deciding": state.army.side,
        "smoke": grid.named(state.smoke),
        "wire": [[grid.names[a], grid.names[b]] for a, b in sorted(state.wire) if a < b],
        "mined": grid.named(state.mined),
        "mined_boxes": grid.named(state.mined_boxes),
        "fortified": state.fortified,
        "attempts": state.attempts,
        "impulses": [[side, rank] for side, rank in state.impulses],
        "ties": [[first, last] for first, last in state.ties],
        "impulse": state.impulse,
        "points": state.points,
        "may_transfer": state.may_transfer,
        "mover": None if mover is None else [mover.army.side, mover.type.slot],
        "then": state.then,
        "aim": _name(grid, state.aim),
        "allowance": state.allowance,
    }


def _name(grid: Grid, hex: int) -> str | None:
    return None if hex == OFF_MAP else grid.names[hex]


def _save_army(army: Army, grid: Grid) -> Json:
    return {
        "units": {
            unit.type.name: {
                "place": unit.place,
                "hex": _name(grid, unit.hex),
                "stands": unit.stands,
                "flags": [flag for flag in FLAGS if getattr(unit, flag)],
                "spotted_until": unit.spotted_until,
            }
            for unit in army.units
        },
        "hqs": army.hqs.copy(),
        "vacancies": [list(left) for left in army.vacancies],
        "entered": grid.named(army.entered),
        "barred": grid.named(army.barred),
        "barred_next": grid.named(army.barred_next),
    }


def restore(table: Table, options: Options, data: Json, dice: Dice) -> State:
    saved = checked(SavedPosition, data, RecordError)
    grid = table.grid
    state = setup.empty_table(table, options, saved.north, dice)
    for side, army in saved.armies.items():
        _restore_army(state.side(side), army, grid)
    state.turn = saved.turn
    state.ask(saved.stage, state.side(saved.deciding))
    state.smoke = _area(grid, saved.smoke)
    wire = [(_hex(grid, start), _hex(grid, end)) for start, end in saved.wire]
    state.wire = frozenset(wire + [(end, start) for start, end in wire]) or NO_SIDES
    state.mined = _area(grid, saved.mined)
    state.mined_boxes = _area(grid, saved.mined_boxes)
    state.fortified = saved.fortified
    state.attempts = saved.attempts
    state.impulses = tuple(saved.impulses)
    state.ties = tuple(saved.ties)
    state.impulse = saved.impulse
    state.points = saved.points
    state.may_transfer = saved.may_transfer
    if saved.mover is not None:
        units = state.side(saved.mover[0]).units
        state.mover = units[saved.mover[1]] if saved.mover[1] < len(units) else None
    state.then = saved.then
    state.aim = OFF_MAP if saved.aim is None else _hex(grid, saved.aim)
    state.allowance = saved.allowance

    if faults := invariants.faults(state):
        raise RecordError(f"its position is impossible: {faults[0]}.")
    if state.stage != stages.OVER:
        state.to_act = state.army.side
        state.legal = flow.STAGES[state.stage].choices(state)
        if not state.legal:
            raise RecordError("its position is impossible: nothing can be done in it.")
    return state


def _restore_army(army: Army, saved: SavedArmy, grid: Grid) -> None:
    if set(saved.units) != {unit.type.name for unit in army.units}:
        raise RecordError(f"its units are not those of {army.force.name} with its options.")
    for unit in army.units:
        stored = saved.units[unit.type.name]
        if stored.place == ON_MAP:
            army.put(unit, _hex(grid, stored.hex or ""))
        else:
            army.remove(unit, stored.place)
            unit.hex = OFF_MAP if stored.hex is None else _hex(grid, stored.hex)
        unit.stands = stored.stands
        unit.spotted_until = stored.spotted_until
        for flag in FLAGS:
            setattr(unit, flag, flag in stored.flags)
    army.hqs = list(saved.hqs)
    army.vacancies = tuple([tuple(left) for left in saved.vacancies])
    army.entered = _area(grid, saved.entered)
    army.barred = _area(grid, saved.barred)
    army.barred_next = _area(grid, saved.barred_next)


def _hex(grid: Grid, name: str) -> int:
    hex = grid.find(name)
    if hex == OFF_MAP:
        raise RecordError(f"hex {quoted(name)} is not on its map.")
    return hex


def _area(grid: Grid, names: list[str]) -> int:
    return area_of([_hex(grid, name) for name in names])
