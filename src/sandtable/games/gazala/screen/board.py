"""What lies on the table at one moment."""

from sandtable.engine.hexes import DIRECTIONS, hexes_in
from sandtable.engine.jsonish import Json
from sandtable.games.gazala import scoring, sight, stages
from sandtable.games.gazala.notation import HQ_NAMES
from sandtable.games.gazala.state import CAPTURED, DESTROYED, Army, State, Unit


def board(state: State) -> Json:
    grid, armies = state.table.grid, (state.north, state.south)
    return {
        "turn": state.turn,
        "phase": _phase(state),
        "scores": scoring.scores(state),
        "tally": {army.side: _tally(state, army) for army in armies},
        "pieces": {unit.type.id: _piece(state, unit) for army in armies for unit in army.units},
        "impulses": [{"side": side, "hq": HQ_NAMES[rank]} for side, rank in state.impulses],
        "impulse": state.impulse,
        "points": state.points,
        "smoke": grid.named(state.smoke),
        "mined": grid.named(state.mined),
        "mined_boxes": grid.named(state.mined_boxes),
        "wire": [
            [grid.names[start], DIRECTIONS[grid.direction(start, end)]]
            for start, end in sorted(state.wire)
            if start < end
        ],
        "barred": grid.named(state.north.barred | state.south.barred),
    }


def _phase(state: State) -> str:
    if state.stage in stages.SETTING_UP:
        return "Set-up"
    if state.stage == stages.REINFORCE or state.stage in stages.ENTERING:
        return "Reinforcements"
    if state.stage == stages.OVER:
        return "Over"
    return "Initiative" if state.stage == stages.TIE else "Orders"


def _piece(state: State, unit: Unit) -> Json:
    piece: Json = {
        "title": unit.type.title,
        "side": unit.army.side,
        "place": unit.place,
        "stands": unit.stands,
    }
    if unit.bit or unit.place == DESTROYED:
        piece["hex"] = state.table.grid.names[unit.hex]
    if unit.bit:
        states = {
            "idle": not unit.ready,
            "pinned": unit.pinned,
            "moved": unit.moved,
            "exposed": unit.exposed,
            "dug_in": unit.dug_in,
            "garrison": unit.garrison,
            "concealed": sight.is_concealed(state, unit),
            "spotted": sight.is_spotted(state, unit) and not unit.type.vehicle,
        }
        piece["states"] = [name for name, holds in states.items() if holds]
        piece["hqs"] = [
            HQ_NAMES[n] for n, slot in enumerate(unit.army.hqs) if slot == unit.type.slot
        ]
    return piece


def _tally(state: State, army: Army) -> list[Json]:
    """Return the lines that add up to an army's raw score."""
    victory, enemy = state.table.data.victory, army.enemy
    lines = [
        (f"{unit.type.title} destroyed", scoring.kill_value(victory, unit.type))
        for unit in enemy.waiting(DESTROYED)
    ]
    lines += [
        (f"{HQ_NAMES[rank]} captured", victory.captured_hq)
        for rank, slot in enumerate(enemy.hqs)
        if slot == CAPTURED
    ]
    for objective, area in state.table.objectives:
        scoring_hexes = [
            state.table.grid.names[hex]
            for hex in hexes_in(area & army.held)
            if scoring.objective_points(state, army, objective, 1 << hex)
        ]
        points = scoring.objective_points(state, army, objective, area)
        lines.append((f"{objective.name}: {', '.join(scoring_hexes)}", points))
    return [{"label": label, "points": points} for label, points in lines if points]
