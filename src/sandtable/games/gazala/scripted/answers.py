"""The decisions that come up within an order, one's own or the opponent's."""

from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.hexes import area_of
from sandtable.games.gazala import fire, march, stages
from sandtable.games.gazala.notation import FIRE, PASS, PRESS
from sandtable.games.gazala.scripted import ambushes, attacks, gunnery, hazards, plans
from sandtable.games.gazala.scripted.appraisal import Appraisal, has_impulse
from sandtable.games.gazala.scripted.choice import Choice
from sandtable.games.gazala.state import State, Unit

WHIM: Final = 0.03  # Points of noise, which settle the choice between like hexes.
SPOILING: Final = 1.5  # A reaction may also stop the shot or assault that follows the move.
OWN_ORDER: Final = 0.55  # Of the order that a reacting unit gives up, which needed a point too.
WASTED_SHOT: Final = 0.04  # Of its strength: less is not worth an AT gun's place or readiness.


def _gains(view: Appraisal, unit: Unit, area: int, exposed: bool) -> dict[int, float]:
    """Return what the unit gains by moving to each hex of an area."""
    area &= ~plans.relieving(view, unit)
    places, risks = view.places(unit, area | unit.bit), hazards.risks(view, unit, area, exposed)
    here = places.pop(unit.hex)
    return {hex: place - here - risks.get(hex, 0.0) for hex, place in places.items()}


def _move(state: State, random: Random, exposed: bool) -> Action:
    moves = {action.place: action for action in state.legal if action is not PASS}
    gains = _gains(Appraisal(state, state.army), state.active(), area_of(moves), exposed)
    best = Choice(PASS, WHIM)
    for hex, gain in gains.items():
        best.consider(moves[hex], gain + WHIM * random.random())
    return best.action


def march_to(state: State, random: Random) -> Action:
    return _move(state, random, march.is_exposed_by_marching(state.active().type))


def scoot(state: State, random: Random) -> Action:
    return _move(state, random, False)


def break_down(state: State, random: Random) -> Action:
    """SR5: abandon a vehicle only if the move is worth more than it."""
    unit, view = state.active(), Appraisal(state, state.army)
    gains = _gains(view, unit, march.area(state, unit, state.allowance), False)
    price = view.worth(unit) * gunnery.loss(1, unit.stands) / gunnery.WORN
    return PRESS if max(gains.values(), default=0.0) > price else PASS


def shoot(state: State, random: Random) -> Action:
    return attacks.best_shot(state, state.active(), state.legal).action


def spring(state: State, random: Random) -> Action:
    """7.3: a unit that holds a poor shot stays Ready, and perhaps concealed."""
    unit = state.active()
    best = attacks.best_shot(state, unit, state.legal)
    return best.action if best.value > _wasted(unit) else PASS


def _wasted(unit: Unit) -> float:
    return WASTED_SHOT * gunnery.strength(unit.type, unit.stands)


def react(state: State, random: Random) -> Action:
    """Fire with the unit that gains most over what it could do later in the turn."""
    army, mover = state.army, state.active()
    may_order = has_impulse(state, army)
    view = Appraisal(state, army) if may_order or army.in_ambush else None
    best = ambushes.best_reaction(view, mover) if view and army.in_ambush else Choice(PASS, 0.0)
    urgency = 1.0 if state.then == stages.IMPULSE else SPOILING
    for action in state.legal:
        if action.verb == FIRE:
            unit = army.units[action.piece]
            value = urgency * attacks.shot_value(state, *fire.aim(state, unit, action))
            if value > best.value:
                later = (
                    OWN_ORDER * plans.best_order(view, unit).value if view and may_order else 0.0
                )
                best.consider(action, value - max(later, _wasted(unit)))
    return best.action


def press_on(state: State, random: Random) -> Action:
    unit, view = state.active(), Appraisal(state, state.army)
    progress = view.progress(unit, unit.bit | 1 << state.aim)
    entering = progress[state.aim] - progress[unit.hex]
    return PRESS if attacks.assault_value(view, unit, unit.hex, state.aim, entering) > 0 else PASS


def retreat(state: State, random: Random) -> Action:
    view, best = Appraisal(state, state.army), Choice(state.legal[0])
    for action in state.legal:
        unit = state.army.units[action.piece]
        best.consider(action, view.places(unit, 1 << action.place)[action.place])
    return best.action
