"""The chance that a side's present or next attack on a hex clears it."""

from typing import Final

from sandtable.engine.hexes import hexes_in
from sandtable.engine.sides import opponent
from sandtable.games.levant import combat, control, movement, sequence
from sandtable.games.levant.battle import battle
from sandtable.games.levant.notation import MOVE
from sandtable.games.levant.pieces import ARTILLERY, LINE, MOVED, SPENT, Piece
from sandtable.games.levant.scripted import appraisal, roads
from sandtable.games.levant.scripted.picking import placed
from sandtable.games.levant.state import State

BEFORE_THE_ROLL: Final = (sequence.ATTACKERS, sequence.ATTACK_SUPPORT, sequence.DEFENCE_SUPPORT)
BEFORE_COMBAT: Final = ("Transport", "Movement")
LAST_STEP: Final = 6  # The most half points from a hex that is attacked to the attacker's.


def is_pending(state: State, side: str, area: int) -> bool:
    """Say whether a side may yet attack in an area in the present segment."""
    step = state.program[state.step]
    if sequence.OPERATIONS.get(step.segment) != side:
        return False
    attacks = state.marked | (1 << state.target if state.target >= 0 else 0)
    return step.phase in BEFORE_COMBAT or (step.phase == "Combat" and attacks & area != 0)


def _clearing(state: State, hex: int, party: list[Piece], backing: list[Piece]) -> float:
    if not party:
        return 0.0
    defenders = state.stack(hex, opponent(party[0].side))
    column = battle(state, hex, party, defenders, backing).column
    steps, stands = sum([unit.steps for unit in defenders]), appraisal.stands(state, hex)
    return appraisal.prospect(state.setting, column, steps, stands, False).cleared


def _under_way(state: State) -> float:
    hex, stage = state.target, state.stage
    if stage not in BEFORE_THE_ROLL:
        steps = sum([unit.steps for unit in state.stack(hex, state.enemy)]) - state.losses[1]
        holds = appraisal.stands(state, hex) and steps >= 2 and stage != sequence.RETREAT
        return float(steps <= 0 or (state.retreating and not holds))
    party, backing = state.pieces(state.party), state.pieces(state.backing)
    if stage == sequence.ATTACKERS:
        party += combat.able(state, state.side, hex)
    if stage != sequence.DEFENCE_SUPPORT:
        backing = combat.fullest_support(state, state.side, hex, backing)
    return _clearing(state, hex, party, combat.fullest_support(state, state.enemy, hex, backing))


def _comers(state: State, side: str, hex: int, now: bool) -> list[tuple[Piece, int]]:
    """Return the units that could stand in or beside a hex, strongest first, and where."""
    theatre, field, found = state.theatre, roads.distances(state.theatre, hex), []
    near, step = theatre.grid.within(hex, 1), state.program[state.step]
    halted = now and step.stage in (sequence.TRANSFER, sequence.COMBAT)
    for unit in state.ground[side]:
        if control.duty_bar(unit) or field[unit.at] > movement.allowance(state, unit) + LAST_STEP:
            continue
        area = 1 << unit.at
        if not halted and not (now and unit.marks & MOVED):
            area |= movement.reach(state, unit, MOVE).area
        if area & near:
            found.append((unit, area & near))
    return sorted(found, key=lambda each: (not near >> each[0].at & 1, -each[0].strength))


def clearing(state: State, side: str, hex: int) -> float:
    now = is_pending(state, side, 1 << hex)
    if now and state.target == hex and state.program[state.step].phase == "Combat":
        return _under_way(state)
    comers = _comers(state, side, hex, now)
    if not state.presence(opponent(side)).occupied >> hex & 1:
        return float(any(area >> hex & 1 for _, area in comers))
    party: list[Piece] = []
    guns: list[Piece] = []
    for unit, area in comers:
        if unit.type.kind == ARTILLERY and not unit.marks & SPENT:
            guns.append(unit)
        for post in sorted(hexes_in(area), key=lambda at: at != unit.at):
            room = len([u for u in party if u.at == post]) < state.setting.figures.line_stack
            if unit.type.kind == LINE and room:
                party.append(placed(unit, post))
                break
    if not party:
        return 0.0
    air = [unit for unit in combat.fullest_support(state, side, hex, []) if not unit.type.ground]
    return _clearing(
        state, hex, party, combat.fullest_support(state, opponent(side), hex, air + guns)
    )
