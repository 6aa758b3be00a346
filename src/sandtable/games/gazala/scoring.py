"""Chapter 16: scoring one game."""

from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.gazala import stages
from sandtable.games.gazala.schema import Objective, Victory
from sandtable.games.gazala.state import CAPTURED, DESTROYED, Army, State
from sandtable.games.gazala.units import UnitType


def kill_value(victory: Victory, unit: UnitType) -> int:
    for kill in victory.kills:
        if kill.units in unit.tags:
            return kill.points
    return 0


def kill_points(army: Army) -> int:
    """Return an army's points for enemy units destroyed and HQs captured."""
    victory, enemy = army.table.data.victory, army.enemy
    units = sum([kill_value(victory, unit.type) for unit in enemy.waiting(DESTROYED)])
    return units + victory.captured_hq * enemy.hqs.count(CAPTURED)


def objective_points(state: State, army: Army, objective: Objective, area: int) -> int:
    """16.1: an objective counts only while it is held."""
    if state.turn < objective.from_turn or not army.held & area:
        return 0
    if objective.side is not None and objective.side != army.end.name:
        return 0
    hexes = [unit.hex for unit in army.within(area) if objective.units in unit.type.tags]
    count = len(hexes) if objective.per == "unit" else len(set(hexes))
    points = objective.points * (count + (army.hqs_within(area) if objective.count_hqs else 0))
    return points if objective.limit is None else min(points, objective.limit)


def raw_score(state: State, army: Army) -> int:
    held = [objective_points(state, army, each, area) for each, area in state.table.objectives]
    return kill_points(army) + sum(held)


def final_scores(first: int, second: int, total: int) -> tuple[int, int]:
    """16.3: bring two raw scores within the total."""
    if first + second <= total:
        return first, second
    if first == second:
        return total // 2, total // 2
    winner = min(max(first, second), total)
    return (winner, total - winner) if first > second else (total - winner, winner)


def scores(state: State) -> dict[str, int]:
    axis, allies = raw_score(state, state.side(AXIS)), raw_score(state, state.side(ALLIES))
    if state.stage == stages.OVER:
        axis, allies = final_scores(axis, allies, state.table.figures.total_points)
    return {AXIS: axis, ALLIES: allies}


def ending(state: State) -> str:
    """16.2: return why the game ends at this T5, or "" if it goes on."""
    table = state.table
    for objective, area in table.objectives:
        if objective.ends_game:
            for army in (state.north, state.south):
                if objective_points(state, army, objective, area):
                    return f"{army.end.name.title()} has taken the {objective.name}."
    total = table.figures.total_points
    if raw_score(state, state.north) + raw_score(state, state.south) >= total:
        return f"The scores have reached {total} between them."
    return "The last turn is over." if state.turn >= table.data.turns else ""
