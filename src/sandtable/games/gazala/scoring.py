"""Chapter 16: scoring one game."""

from functools import lru_cache
from typing import Final

from sandtable.engine.points import ScoreLine, final_scores
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.gazala import stages
from sandtable.games.gazala.notation import HQ_NAMES
from sandtable.games.gazala.schema import SELECTED, Objective, Victory
from sandtable.games.gazala.state import CAPTURED, DESTROYED, Army, State
from sandtable.games.gazala.table import Table
from sandtable.games.gazala.units import UnitType

MOST_IN_A_HEX: Final = 2


@lru_cache(32)
def _sheet(table: Table) -> tuple[list[ScoreLine], list[ScoreLine]]:
    victory = table.data.victory
    objectives = [_objective_line(each, table.data.turns) for each in victory.objectives]
    return objectives, _kill_lines(victory)


def score_sheet(table: Table) -> list[ScoreLine]:
    """Return every way to score. A campaign's players fill in the same lines by hand."""
    objectives, kills = _sheet(table)
    return objectives + kills


def _objective_line(objective: Objective, turns: int) -> ScoreLine:
    what = ("HQ or " if objective.count_hqs else "") + SELECTED[objective.units]
    each_unit = objective.per == "unit"
    label = f"{objective.name}: " + (f"each {what} there" if each_unit else f"held by any {what}")
    if objective.from_turn > 1:
        last = objective.from_turn == turns
        label += f", on turn {turns} only" if last else f", from turn {objective.from_turn}"
    most = len(objective.hexes) * (MOST_IN_A_HEX if each_unit else 1)
    return ScoreLine(label, objective.points, objective.side or "", most, objective.limit)


def _line_of(table: Table, objective: Objective) -> ScoreLine:
    index = next(n for n, (each, _) in enumerate(table.objectives) if each is objective)
    return _sheet(table)[0][index]


def _kill_lines(victory: Victory) -> list[ScoreLine]:
    lines: list[ScoreLine] = []
    for kill in victory.kills:
        other = "other " if lines and kill.units == "any" else ""
        lines.append(ScoreLine(f"Each {other}enemy {SELECTED[kill.units]} destroyed", kill.points))
    if victory.captured_hq:
        lines.append(ScoreLine("Each enemy HQ captured", victory.captured_hq, most=len(HQ_NAMES)))
    return lines


def _kill_line(victory: Victory, unit: UnitType) -> int | None:
    """Return the first line of the sheet that a destroyed unit fits."""
    for line, kill in enumerate(victory.kills):
        if kill.units in unit.tags:
            return line
    return None


def kill_value(victory: Victory, unit: UnitType) -> int:
    line = _kill_line(victory, unit)
    return 0 if line is None else victory.kills[line].points


def kill_points(army: Army) -> int:
    """Return an army's points for enemy units destroyed and HQs captured."""
    lost = army.enemy.waiting(DESTROYED)
    if not lost:  # An HQ is captured only with its unit.
        return 0
    victory = army.table.data.victory
    counted = [_kill_line(victory, unit.type) for unit in lost]
    counted += [len(victory.kills)] * army.enemy.hqs.count(CAPTURED)
    _, lines = _sheet(army.table)
    return sum([line.worth(army.end.name, counted.count(n)) for n, line in enumerate(lines)])


def objective_points(state: State, army: Army, objective: Objective, area: int) -> int:
    """16.1: an objective counts only while it is held."""
    if not army.held & area or state.turn < objective.from_turn:
        return 0
    hexes = [unit.hex for unit in army.within(area) if objective.units in unit.type.tags]
    count = len(hexes) if objective.per == "unit" else len(set(hexes))
    count += army.hqs_within(area) if objective.count_hqs else 0
    return _line_of(state.table, objective).worth(army.end.name, count) if count else 0


def raw_score(state: State, army: Army) -> int:
    """16.1"""
    held = [objective_points(state, army, each, area) for each, area in state.table.objectives]
    return kill_points(army) + sum(held)


def scores(state: State) -> dict[str, int]:
    axis, allies = raw_score(state, state.side(AXIS)), raw_score(state, state.side(ALLIES))
    if state.stage == stages.OVER:  # 16.3
        axis, allies = final_scores(axis, allies, state.table.figures.total_points)
    return {AXIS: axis, ALLIES: allies}


def ending(state: State) -> str:
    """16.2: return why the game ends at this T5, or "" if it goes on."""
    table = state.table
    for objective, area in table.objectives:
        if objective.ends_game:  # M2.3
            for army in (state.north, state.south):
                if objective_points(state, army, objective, area):
                    return f"{army.end.name.title()} has taken the {objective.name}."
    total = table.figures.total_points
    if raw_score(state, state.north) + raw_score(state, state.south) >= total:
        return f"The scores have reached {total} between them."
    return "The last turn is over." if state.turn >= table.data.turns else ""
