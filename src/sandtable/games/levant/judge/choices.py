"""The actions worth weighing. Only the fights for the places that matter most get any thought."""

from collections.abc import Callable
from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.hexes import hexes_in
from sandtable.engine.sides import ALLIES
from sandtable.games.levant import flow, notation, scripted, sequence
from sandtable.games.levant.judge.sieges import allied_at_end
from sandtable.games.levant.pieces import LINE, MOVED, Piece
from sandtable.games.levant.scripted import worth
from sandtable.games.levant.scripted.picking import destinations, done, order
from sandtable.games.levant.scripted.posts import Posts
from sandtable.games.levant.state import State

FRONT: Final = 3  # Hexes from the crux.
CRUXES: Final = 3
LESSER: Final = 0.25  # The least share of the greatest stake that is worth a thought.
MOVERS: Final = 5
MOVES: Final = 4  # After so many at the front, the rest of a phase is left to the scripted player.
INSIGHT: Final = 10.0  # The scripted player's points for the whole chance of holding the crux.


def cruxes(state: State) -> list[int]:
    """Return the places on which most hangs: they are worth much, and could go either way."""
    stakes = []
    for hex, value in worth.prizes(state).items():
        chance = allied_at_end(state, hex)
        stakes.append((value * (0.02 + chance * (1 - chance)), hex))
    stakes.sort(reverse=True)
    most = 1 if state.setting.data.victory.hold else CRUXES
    return [hex for stake, hex in stakes[:most] if stake >= stakes[0][0] * LESSER]


def _posts(state: State, unit: Piece, aim: int, area: int) -> list[tuple[float, int]]:
    """Return what a unit gains in each hex, in the scripted player's eyes and in the judge's."""
    posts, twin = Posts(state, unit), state.copy(state.dice)
    sign = INSIGHT if unit.side == ALLIES else -INSIGHT
    staying, found = posts.value(unit.at) + sign * allied_at_end(state, aim), []
    for hex in hexes_in(area):
        twin.put(twin.units[unit.type.index], hex)
        found.append((posts.value(hex) + sign * allied_at_end(twin, aim) - staying, hex))
    return sorted(found, reverse=True)


def _moves(state: State, first: Action, aim: int) -> list[Action]:
    front = state.theatre.grid.within(aim, FRONT)
    lines = [u for u in state.ground[state.side] if u.type.kind == LINE and u.at >= 0]
    if len([u for u in lines if u.marks & MOVED and front >> u.at & 1]) >= MOVES:
        return []
    if first.verb != notation.DONE:
        movers = [unit for unit in lines if unit.type.index == first.piece]
        if first.place < 0 or not any(front & (1 << u.at | 1 << first.place) for u in movers):
            return []
    areas = {unit: destinations(state, unit, notation.MOVE) & front for unit in lines}
    able = [unit for unit in lines if areas[unit]]
    able.sort(key=lambda u: (u.type.index != first.piece, state.theatre.distance(u.at, aim)))
    ranked: list[tuple[float, int, Action]] = []
    for unit in able[:MOVERS]:
        for n, (gain, hex) in enumerate(_posts(state, unit, aim, areas[unit])[:3]):
            if action := order(state, notation.MOVE, unit, hex):
                ranked.append((n - gain, action.id, action))
    return [done(state), *[action for _, _, action in sorted(ranked)]]


def _declarations(state: State, first: Action, aim: int) -> list[Action]:
    front = state.theatre.grid.within(aim, FRONT)
    attacks = [a for a in state.legal if a.verb == notation.ATTACK and front >> a.place & 1]
    if first.verb == notation.DONE:
        return attacks
    return [done(state), *attacks] if first in attacks else []


def _at_the_front(state: State, aim: int) -> bool:
    return state.theatre.distance(state.target, aim) < FRONT


def _any_answer(state: State, first: Action, aim: int) -> list[Action]:
    return state.legal if _at_the_front(state, aim) else []


def _advances(state: State, first: Action, aim: int) -> list[Action]:
    """Each unit that advances is a decision, so the choice is only whether one more does."""
    units = [action for action in state.legal if action.verb == notation.ADVANCE]
    strongest = max(units, key=lambda action: state.units[action.piece].strength)
    return [strongest if first.verb == notation.DONE else done(state)] * _at_the_front(state, aim)


def _retreats(state: State, first: Action, aim: int) -> list[Action]:
    """The first to go may pick another way. The scripted player keeps the rest with it."""
    gone = [unit for unit in state.pieces(state.defenders) if 0 <= unit.at != state.target]
    if gone or not _at_the_front(state, aim):
        return []
    ways = [action for action in state.legal if action.piece == first.piece]
    return sorted(ways, key=lambda action: state.theatre.distance(action.place, aim))[:4]


def _raids(state: State, first: Action, aim: int) -> list[Action]:
    raids = [action for action in state.legal if action.verb == notation.RAID]
    near = [action for action in raids if state.theatre.distance(action.place, aim) < FRONT]
    return [done(state), *near] if near else []


ALTERNATIVES: Final[dict[str, Callable[[State, Action, int], list[Action]]]] = {
    sequence.RAID: _raids,
    sequence.MOVEMENT: _moves,
    sequence.TRANSFER: _declarations,
    sequence.DECLARE: _declarations,
    sequence.STAND: _any_answer,
    sequence.RETREAT: _retreats,
    sequence.ADVANCE: _advances,
}


def candidates(state: State, random: Random) -> list[Action]:
    first, others = scripted.choose(state, random), ALTERNATIVES.get(flow.waiting_on(state)[0])
    if others is None:
        return [first]
    for aim in cruxes(state):
        found = list({each.id: each for each in [first, *others(state, first, aim)]}.values())
        if len(found) > 1:
            return found
    return [first]
