"""The Movement and Exploitation Phases: reliefs, then attackers, then the rest, then stores.

The marks of the pieces that have moved show how far the phase has got.
"""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.levant import control, movement, notation
from sandtable.games.levant.notation import MOVE, RAIL, STRATEGIC
from sandtable.games.levant.pieces import AA, ABSENT, EXPLOITED, LINE, MOVED, POOLED, RAIDED, Piece
from sandtable.games.levant.scripted import depots, quartermaster, worth
from sandtable.games.levant.scripted.attacks import Planner
from sandtable.games.levant.scripted.picking import destinations, done, order, placed
from sandtable.games.levant.scripted.posts import Posts
from sandtable.games.levant.state import State

# What a move must gain, so that units do not shuffle and trains go to those who need them.
BOTHER: Final = {MOVE: 0.13, STRATEGIC: 0.15, RAIL: 0.25}
SIMPLER: Final = 0.05  # And what it must gain over a simpler kind of move.
POOL: Final = 0.25
STOUT: Final = 3  # Vichy relieves a weaker unit even if it is at full strength.
FRESH: Final = {ALLIES: 0.8, AXIS: 0.5}  # A relief, beyond what it does for the defence.


def _march(state: State, unit: Piece, exploiting: bool = False, urge: float = 0.0) -> Action | None:
    """Return a unit's best move, if it beats staying. `urge` is what its leaving is worth."""
    verbs = [MOVE] if exploiting else [MOVE, STRATEGIC, RAIL]
    areas = {verb: destinations(state, unit, verb, exploiting) for verb in verbs}
    if not any(areas.values()) or worth.stands_fast(state, unit):
        return None
    posts = Posts(state, unit, areas[MOVE] | areas.get(STRATEGIC, 0))
    least = -1e9 if unit.marks & POOLED else posts.value(unit.at) - urge
    chosen, end = "", unit.at
    for verb, area in areas.items():
        margin = SIMPLER if chosen else BOTHER[verb]
        if area and (found := posts.best(unit, verb, area, least + margin)):
            chosen, (least, end) = verb, found
    if not exploiting and unit.strength > 2 and (lift := order(state, notation.POOL, unit)):
        lorried = placed(unit, unit.at, POOLED)
        for verb in (MOVE, STRATEGIC):
            area = destinations(state, lorried, verb)
            if area and posts.best(lorried, verb, area, least + POOL):
                return lift
    return order(state, chosen, unit, end) if chosen else None


def _weak(unit: Piece) -> bool:
    return unit.reduced or (unit.side == AXIS and unit.strength < STOUT)


def _relief(state: State) -> Action | None:
    """Take a worn unit out of a full hex in the line, if a fresh one can take its place."""
    presence, contact = state.presence(state.side), state.presence(state.enemy).contact
    lines = [u for u in state.ground[state.side] if u.type.kind == LINE and not control.duty_bar(u)]
    lines = sorted([unit for unit in lines if not unit.marks & MOVED], key=lambda u: u.strength)
    for worn in lines:
        hex = worn.at
        if not _weak(worn) or not (presence.full_of_lines & contact) >> hex & 1:
            continue
        fresh = [u for u in lines if u.steps > 1 and u.strength > worn.strength and u.at != hex]
        fresh = [u for u in fresh if state.side == AXIS or not contact >> u.at & 1]
        fresh = [u for u in fresh if hex in movement.reach(state, u, MOVE).costs]
        if not fresh:
            continue
        relief = min(fresh, key=lambda u: (contact >> u.at & 1, -u.strength))
        twin = state.copy(state.dice)
        twin.put(twin.units[worn.type.index], ABSENT)
        posts = Posts(twin, twin.units[relief.type.index])
        gain = posts.value(hex) - posts.value(relief.at)
        if gain > 0 and (action := _march(state, worn, urge=gain + FRESH[state.side])):
            return action
    return None


def _marched(state: State, unit: Piece, mark: int) -> bool:
    """Say whether a unit has made a move that was surely neither a relief nor an attack."""
    contact = state.presence(state.enemy).contact
    return unit.marks & mark != 0 and not unit.reduced and not contact >> unit.at & 1


def _in_turn(state: State, mark: int) -> list[Piece]:
    """Return the units yet to act, strongest first. Those passed over are asked again last."""
    units = [u for u in state.ground[state.side] if not control.duty_bar(u) and u.type.kind != AA]
    units.sort(key=lambda unit: (unit.type.kind != LINE, unit.reduced, -unit.strength))
    acted = [n for n, u in enumerate(units) if _marched(state, u, mark)]
    start = acted[-1] if acted else 0
    return [unit for unit in units[start:] + units[:start] if not unit.marks & mark]


def _next_unit(state: State) -> Action | None:
    units = state.ground[state.side]
    for unit in units:
        if unit.marks & POOLED and (action := _march(state, unit)):
            return action
    moved = [unit for unit in units if unit.marks & MOVED and not unit.marks & RAIDED]
    if not moved and (action := quartermaster.emergency(state)):
        return action
    if all(_weak(unit) for unit in moved) and (action := _relief(state)):
        return action
    attacks = Planner(state, not any(_marched(state, unit, MOVED) for unit in moved)).plan()
    for attack in attacks:
        for unit, post in attack.posts.items():
            if post != unit.at and (action := order(state, MOVE, unit, post)):
                return action
    busy = [unit for attack in attacks for unit in attack.posts]
    for unit in _in_turn(state, MOVED):
        if unit not in busy and (action := _march(state, unit)):
            return action
    return None


def move(state: State) -> Action:
    hauling = any(store.marks & MOVED for store in state.stores)
    return (None if hauling else _next_unit(state)) or depots.haul(state) or done(state)


def exploit(state: State) -> Action:
    for unit in _in_turn(state, EXPLOITED):
        if action := _march(state, unit, exploiting=True):
            return action
    return done(state)
