"""The actions worth weighing.

The scripted player would take back any standing order that it dislikes. So the judge lets it give
all of a turn's orders, and then offers others that are carried out at once.
"""

from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.errors import IllegalAction
from sandtable.games.kasserine import flow, orders, scripted, stages
from sandtable.games.kasserine.orders import HOLDING, Order
from sandtable.games.kasserine.scripted import exchange, moves, options, survey
from sandtable.games.kasserine.scripted.forces import LINE, Unit, inches
from sandtable.games.kasserine.scripted.survey import Survey
from sandtable.games.kasserine.state import State

NEAR: Final = 30  # Platoons this near an objective are in the fight for it.
SECOND_THOUGHTS: Final = 4  # Platoons that may go on other orders, in one turn.


def _dash(seen: Survey, unit: Unit) -> Order:
    state, post = seen.state, seen.posts[unit.id]
    to = state.grid.nearest(post.goal & ~state.taken() or post.goal, post.front.at)
    facing = exchange.facing(state, unit, to, seen.enemies)
    return options.ordered(orders.MOVE, [orders.DISMOUNT] * unit.mounted, to, facing)


def _second_thoughts(state: State) -> list[str]:
    seen = survey.of(state)
    units = [unit for unit in seen.units if unit.arm in LINE and unit.active]
    units = [u for u in units if inches(state, u.at, seen.posts[u.id].front.at) <= NEAR]
    ranked: list[tuple[float, str]] = []
    for unit in units:
        if not moves.heeds(state, unit):
            continue
        standing, tactics = state.platoons[unit.id].order, seen.tactics(unit)
        for order in (_dash(seen, unit), HOLDING):
            if order != standing:
                regret = (tactics.value(standing) - tactics.value(order)) / unit.worth
                ranked.append((regret, f"{unit.id} {order.text(state.grid)} now"))
    return [text for _, text in sorted(ranked)]


def candidates(state: State, random: Random) -> list[Action]:
    found = [scripted.choose(state, random)]
    gone = len([platoon for platoon in state.army().platoons if platoon.went])
    if state.stage == stages.MOVE and found[0].text == "next" and gone < SECOND_THOUGHTS:
        for text in _second_thoughts(state):
            try:
                found.append(flow.read(state, text))
            except IllegalAction:
                continue
    return found
