"""Each stage's rules, and the loop that runs the sequence of play to a real decision (4.1)."""

from typing import Final

from sandtable.engine.actions import NONE, Action
from sandtable.games.levant import (
    air,
    bombardment,
    combat,
    movement,
    ports,
    raids,
    reinforcements,
    replacements,
    results,
    sequence,
    special_events,
    stores,
    supply,
    transport,
    turn,
    victory,
)
from sandtable.games.levant.orders import FINISHED, Order, Stage
from sandtable.games.levant.pieces import LASTING, Piece
from sandtable.games.levant.state import State

STAGES: Final = {
    sequence.TURN_RECORD: turn.TURN_RECORD,
    sequence.EVENTS: special_events.EVENTS,
    sequence.DEFECTION: special_events.DEFECTION,
    sequence.ARRIVALS: reinforcements.ARRIVALS,
    sequence.GROUPS: reinforcements.GROUPS,
    sequence.RELEASE: reinforcements.RELEASE,
    sequence.BOMBARD: bombardment.BOMBARD,
    sequence.GENERAL_SUPPLY: supply.GENERAL_SUPPLY,
    sequence.SUPPLY_SPS: supply.SUPPLY_SPS,
    sequence.MOVEMENT_SUPPLY: supply.MOVEMENT_SUPPLY,
    sequence.READY: supply.READY,
    sequence.MARKERS: replacements.MARKERS,
    sequence.CONVERSION: stores.CONVERSION,
    sequence.SEGMENT: turn.SEGMENT,
    sequence.AIRLIFT: transport.AIRLIFT,
    sequence.CONVOY: transport.CONVOY,
    sequence.INTERDICTION: transport.INTERDICTION,
    sequence.RAID: raids.RAID,
    sequence.MOVEMENT: movement.MOVEMENT,
    sequence.TRANSFER: combat.TRANSFER,
    sequence.DECLARE: combat.DECLARE,
    sequence.COMBAT: combat.COMBAT,
    sequence.ATTACKERS: combat.ATTACKERS,
    sequence.ATTACK_SUPPORT: combat.ATTACK_SUPPORT,
    sequence.DEFENCE_SUPPORT: combat.DEFENCE_SUPPORT,
    sequence.ATTACK_LOSSES: results.ATTACK_LOSSES,
    sequence.DEFENCE_LOSSES: results.DEFENCE_LOSSES,
    sequence.STAND: results.STAND,
    sequence.RETREAT: results.RETREAT,
    sequence.STRAGGLERS: results.STRAGGLERS,
    sequence.ADVANCE: results.ADVANCE,
    sequence.EXPLOITATION: movement.EXPLOITATION,
    sequence.REPLACEMENTS: replacements.REPLACEMENTS,
    sequence.REARM: turn.REARM,
    sequence.DESTRUCTION: stores.DESTRUCTION,
    sequence.RENEWAL: turn.RENEWAL,
    sequence.EMBARK: raids.EMBARK,
    sequence.RECOVERY: ports.RECOVERY,
    sequence.DEMOLITION: ports.DEMOLITION,
    sequence.VICTORY: victory.VICTORY,
    sequence.LAND: air.LAND,
}


def waiting_on(state: State) -> tuple[str, str]:
    """Return the stage that is to be decided, and by which side."""
    if unit := air.lander(state):
        return sequence.LAND, unit.side
    stage = STAGES.get(state.stage)
    return state.stage, state.enemy if stage and stage.reply else state.side


def order_for(stage: Stage, verb: str) -> Order | None:
    for order in stage.orders + stage.extras:
        if order.verb == verb:
            return order
    return None


def distinct(pieces: list[Piece]) -> list[Piece]:
    """Leave out each SP or REPL that is just like an earlier one."""
    seen, kept = set[tuple[str, int, int, int]](), []
    for piece in pieces:
        if piece.type.store:
            likeness = (piece.type.kind, piece.at, piece.marks, piece.aim)
            if likeness in seen:
                continue
            seen.add(likeness)
        kept.append(piece)
    return kept


def choices(state: State, stage: Stage, side: str) -> list[Action]:
    if not stage.orders:
        return []
    pieces, legal = distinct(state.own(side)), list[Action]()
    for order in stage.orders:
        legal += order.listed(state, pieces)
    for order in stage.extras if legal else ():
        legal += order.listed(state, pieces)
    return legal


def _carry_out(state: State, stage: Stage, action: Action) -> None:
    order = order_for(stage, action.verb)
    assert order is not None
    order.carry_out(state, action)


def play(state: State, action: Action) -> None:
    _carry_out(state, STAGES[waiting_on(state)[0]], action)
    proceed(state)


def proceed(state: State) -> None:
    """Run every step that offers no decision, and take every decision with one answer (1.3)."""
    while state.result is None:
        name, side = waiting_on(state)
        if name == FINISHED:
            _next_step(state)
            continue
        legal = choices(state, STAGES[name], side)
        if len(legal) > 1:
            state.to_act, state.legal = side, legal
            return
        if legal:
            _carry_out(state, STAGES[name], legal[0])
        else:
            STAGES[name].then(state)
    state.to_act, state.legal = None, []


def _next_step(state: State) -> None:
    before = state.program[state.step]
    state.step = (state.step + 1) % len(state.program)
    step = state.program[state.step]
    stage = STAGES[step.stage]
    state.side = step.side or state.side
    state.target, state.party, state.backing = NONE, (), ()
    if step.stage != sequence.COMBAT:
        state.marked = 0
    if step.segment != before.segment or step.segment not in sequence.OPERATIONS:
        for piece in state.units + state.stores:
            piece.marks &= LASTING
    # The invasion opens the game (4.1).
    if (state.turn == 1 and step.segment == "B") or not state.setting.allows(stage.part):
        return
    if step.stage == sequence.SEGMENT or (step.segment != before.segment and step.segment in "DG"):
        state.tell(
            "heading", "", f"{turn.turn_name(state)}: {sequence.SEGMENTS[step.segment]}", "4.1"
        )
    state.stage = step.stage
    if stage.begin is not None:
        stage.begin(state)
