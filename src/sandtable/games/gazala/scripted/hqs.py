"""Which units carry the HQs, and who goes first in a tie."""

from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala import command, orders, sight
from sandtable.games.gazala.notation import DONE, KEEP, REVERSE
from sandtable.games.gazala.scripted import gunnery, objectives
from sandtable.games.gazala.scripted.choice import Choice
from sandtable.games.gazala.state import State, Unit

# A carrier is rated by the Ready units in its command, each counting 1, and by these.
IDLE_UNIT: Final = 0.2  # It will want orders next turn.
PER_STAND: Final = 0.15
OBSERVING: Final = 0.4  # For each of up to two enemy hexes in sight, if there is artillery.
SHARED: Final = 0.4  # Two HQs on one unit cover less ground, and are lost together.
STEADYING: Final = 0.4  # For a unit on an objective, or Pinned (11.1, 11.3).
SETTLED: Final = 0.3  # For the present carrier.


def _rating(state: State, carrier: Unit, hq: int) -> float:
    army, table = state.army, state.table
    area = table.grid.within(carrier.hex, table.figures.command_range)
    ready, rating, batteries = 0, PER_STAND * carrier.stands, False
    for unit in army.on_map:
        if unit.ready and unit.type.indirect_range:
            batteries = True
        if unit.bit & area and not unit.type.reece and orders.obeys(unit, hq):
            ready += int(unit.ready)
            rating += IDLE_UNIT
    rating += min(ready, army.force.ratings[hq])
    if batteries and not carrier.pinned and not carrier.type.reece:
        seen = sight.seen(state, carrier.hex, army.enemy.held)
        rating += OBSERVING * min(seen.bit_count(), 2)
    if carrier.pinned or any(post.hex == carrier.hex for post in objectives.posts(army)):
        rating += STEADYING
    if army.hqs[hq] == carrier.type.slot:
        return rating + SETTLED - SHARED * (army.hqs.count(carrier.type.slot) - 1)
    return rating - SHARED * army.hqs.count(carrier.type.slot)


def _best(state: State, joins: list[Action], best: Choice) -> Action:
    for action in joins:
        best.consider(action, _rating(state, state.army.units[action.piece], action.detail))
    return best.action


def place(state: State, random: Random) -> Action:
    return _best(state, state.legal, Choice(state.legal[0]))


def transfer(state: State) -> Action:
    """Return the HQ's move to a better carrier, or DONE if it has none."""
    army, hq = state.army, command.rank(state)
    staying = Choice(DONE)
    if army.hqs[hq] >= 0:
        staying.value = _rating(state, army.units[army.hqs[hq]], hq)
    return _best(state, command.transfers(state), staying)


def settle_tie(state: State, random: Random) -> Action:
    """V5: go first to shoot or to seize ground. With neither in prospect, see the enemy move."""
    army, table = state.army, state.table
    in_range = any(
        gunnery.view(table, unit.hex, army.enemy.force.longest_range) & army.enemy.held
        for unit in army.on_map
    )
    return KEEP if in_range or objectives.posts(army) else REVERSE
