"""The decision in hand, as one side sees it."""

from sandtable.engine.jsonish import Json
from sandtable.games.gazala import command, orders, sight, stages
from sandtable.games.gazala.screen import offers, prompts, refusals
from sandtable.games.gazala.state import State, Unit


def decision(state: State, side: str | None) -> Json:
    deciding = side is not None and side == state.to_act
    grid, mover = state.table.grid, state.mover
    units = state.north.on_map + state.south.on_map
    shown: Json = {
        "prompt": prompts.prompt(state, side),
        "actions": [offers.offer(state, action) for action in state.legal] if deciding else [],
        "mover": None if mover is None else mover.type.id,
        "unseen": {unit.type.id: grid.named(_unseen(state, unit)) for unit in units},
        "notes": {},
        "command": [],
    }
    if deciding:
        shown["notes"] = {unit.type.id: _notes(state, unit) for unit in state.army.units}
        if state.stage == stages.IMPULSE:
            shown["command"] = grid.named(command.command_area(state))
    return shown


def _unseen(state: State, unit: Unit) -> int:
    """Return the hexes hidden from a unit, as far out as any weapon reaches."""
    area = state.table.grid.within(unit.hex, state.table.longest_range)
    return area ^ sight.seen(state, unit.hex, area)


def _notes(state: State, unit: Unit) -> Json:
    """Return why a unit cannot act or, if it can, what it costs and what it cannot shoot."""
    notes: Json = {}
    if barred := refusals.unit_bar(state, unit):
        return {"barred": {"text": barred[0], "rule": barred[1]}}
    if state.stage == stages.IMPULSE and unit.bit:
        notes["cost"] = orders.cost(unit, command.command_area(state))
    if unit.bit and state.stage in (stages.IMPULSE, stages.SHOOT, stages.SPRING):
        bars = {
            enemy: refusals.any_shot_bar(state, unit, enemy) for enemy in unit.army.enemy.on_map
        }
        notes["targets"] = {
            enemy.type.id: {"text": bar[0], "rule": bar[1]} for enemy, bar in bars.items() if bar
        }
    return notes
