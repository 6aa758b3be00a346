"""The actions worth weighing.

The scripted player would take back any standing order that it dislikes. So the judge lets it give
all of a turn's orders, and then offers others that are carried out at once.
"""

from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.errors import IllegalAction
from sandtable.engine.sides import ALLIES
from sandtable.games.kasserine import charge, deployment, flow, orders, scripted, stages
from sandtable.games.kasserine.judge import dash
from sandtable.games.kasserine.orders import HOLDING, Order
from sandtable.games.kasserine.scripted import moves, options, survey
from sandtable.games.kasserine.scripted.forces import FOOT, LINE, Unit, inches
from sandtable.games.kasserine.scripted.survey import Survey
from sandtable.games.kasserine.state import State

CRISIS: Final = 12  # Both sides have troops this near an objective.
NEAR: Final = 24  # Platoons this near it can affect the crisis.
SQUARELY: Final = 2  # A platoon whose guide is this near an objective is as near as it can be.
GARRISON: Final = 10  # Teams. More would only be a target.
SECOND_THOUGHTS: Final = 2  # Platoons that may go on other orders, in one turn.
MOST_REGRET: Final = 1.0  # Of a platoon's worth, in the scripted player's eyes.


def _in_crisis(seen: Survey, unit: Unit) -> bool:
    state, at = seen.state, seen.posts[unit.id].front.at
    near = state.grid.disc(at, CRISIS)
    pressed = all(army.held & near for army in state.armies.values())
    return pressed and inches(state, unit.at, at) <= NEAR


def _other_orders(seen: Survey, unit: Unit) -> list[Order]:
    """Return a move onto the objective, a halt, and an assault on each enemy that holds it."""
    state, goal = seen.state, seen.posts[unit.id].goal
    found = [HOLDING, *([dash.onto_objective(seen, unit, [])] if unit.holds else [])]
    for foe in seen.foes:
        teams = charge.held(foe.platoon.on_table())
        if foe.holds and teams & goal & state.grid.disc(unit.at, unit.pace + state.figures.charge):
            found.append(options.ordered(orders.ASSAULT, [])._replace(target=foe.id))
    return found


def _second_thoughts(state: State, seen: Survey) -> list[tuple[str, Order]]:
    """Return those first that the scripted player thinks least badly of."""
    ranked: list[tuple[float, str, Order]] = []
    for unit in seen.units:
        if unit.arm in LINE and unit.active and moves.heeds(state, unit) and _in_crisis(seen, unit):
            standing, tactics = state.platoons[unit.id].order, seen.tactics(unit)
            for order in _other_orders(seen, unit):
                regret = (tactics.value(standing) - tactics.value(order)) / unit.worth
                if regret and (regret < MOST_REGRET or dash.is_time(state)):
                    ranked.append((min(regret, MOST_REGRET), unit.id, order))
    return [(id, order) for _, id, order in sorted(ranked)]


def _garrisons(seen: Survey) -> list[str]:
    """Return set-ups that put infantry on the objective which it was to defend from close by."""
    state, found = seen.state, []
    for unit in seen.units:
        post = seen.posts[unit.id]
        there = post.goal & state.army().held
        spot = post.goal & ~state.taken() & deployment.zone(state, unit.lead)
        wanted = post.front.held and spot and there.bit_count() < GARRISON
        beside = state.grid.disc(post.front.at, CRISIS) & ~state.grid.disc(post.front.at, SQUARELY)
        if wanted and unit.arm == FOOT and unit.holds and beside >> unit.at & 1:
            to = state.grid.nearest(spot, post.front.at)
            if state.grid.within(to, post.front.at, SQUARELY):
                found.append(f"{unit.id} place {state.grid.name(to)}")
    return found


def _legal(state: State, texts: list[str]) -> list[Action]:
    found = []
    for text in texts:
        try:
            found.append(flow.read(state, text))
        except IllegalAction:
            continue
    return found


def _at_once(state: State, given: list[tuple[str, Order]]) -> list[Action]:
    return _legal(state, [f"{id} {order.text(state.grid)} now" for id, order in given])


def candidates(state: State, random: Random) -> list[Action]:
    """A dash that has begun is carried through with no more thought."""
    first = scripted.choose(state, random)
    if state.stage == stages.DEPLOY and first.text == "done":
        return [first, *_legal(state, _garrisons(survey.of(state)))]
    if state.stage != stages.MOVE or first.text != "next":
        return [first]
    seen = survey.of(state)
    dashes = _at_once(
        state, list(dash.remaining(state, seen).items()) if dash.is_time(state) else []
    )
    if dash.has_begun(state):
        return dashes[:1] or [first]
    if len([platoon for platoon in state.army().platoons if platoon.went]) >= SECOND_THOUGHTS:
        return [first]
    others = _at_once(state, _second_thoughts(state, seen))
    # The Allies have the last move, and a dash pays them more often than not.
    if others and state.side == ALLIES:
        return [*dashes[:1], first, *others]
    return [first, *dashes[:1], *others]
