"""When and where to bring units out of ambush."""

from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala import ambush, shots
from sandtable.games.gazala.notation import AMBUSH as AMBUSH_VERB
from sandtable.games.gazala.notation import DONE, PASS
from sandtable.games.gazala.scripted import attacks, gunnery
from sandtable.games.gazala.scripted.appraisal import Appraisal
from sandtable.games.gazala.scripted.choice import Choice
from sandtable.games.gazala.state import AMBUSH, State, Unit

PATIENCE: Final = 1.6  # What a unit gains by staying hidden, for each point of its strength.
PATIENT_TURNS: Final = 3  # If not ahead, it has no patience left with this many turns to go.
LAST_ROOM: Final = 3  # Nor when the enemy is this near an objective, and will close it to ambush.
EAGERNESS: Final = 0.15  # Then a unit is of more use on the map, even under fire.
TASK: Final = 0.7  # Placing takes a unit straight to its task, so the task counts for less.
PLACE: Final = 0.5  # How much the hex counts beside the shot, in a reaction.
WHIM: Final = 0.05


def patience(view: Appraisal, unit: Unit) -> float:
    """Return the value of keeping a unit in ambush for a better moment."""
    state = view.state
    if any(state.table.grid.within(p.hex, LAST_ROOM) & view.army.enemy.held for p in view.posts):
        return -EAGERNESS
    if not view.ahead and state.table.data.turns - state.turn <= PATIENT_TURNS:
        return -EAGERNESS
    return PATIENCE * gunnery.strength(unit.type, unit.stands) * view.time_left


def _places(view: Appraisal, unit: Unit, area: int) -> dict[int, float]:
    """Return the value of each hex, taking the best for the unit's task as no loss."""
    places, progress = view.places(unit, area), view.progress(unit, area)
    best = min(max(progress.values()), 0.0)
    return {
        hex: value - best + (TASK - 1) * min(progress[hex] - best, 0.0)
        for hex, value in places.items()
    }


def one_of_each(units: list[Unit]) -> list[Unit]:
    return list({(gunnery.profile(unit).guns, unit.stands): unit for unit in units}.values())


def best_placement(view: Appraisal, random: Random) -> Choice:
    """Return the best placement for an order point, with the free shot that follows it."""
    area = ambush.eligible_area(view.state, view.army)
    best = Choice(DONE, 0.0)
    for unit in one_of_each(view.army.waiting(AMBUSH)) if area else []:
        fire, waiting = view.shots_from(unit, area, True), patience(view, unit)
        for hex, place in _places(view, unit, area).items():
            value = place + fire.get(hex, 0.0) - waiting
            if value + WHIM > best.value:
                best.consider(unit.type.orders.at(AMBUSH_VERB, hex), value + WHIM * random.random())
    return best


def best_reaction(view: Appraisal, mover: Unit) -> Choice:
    """Return the best of the legal placements that fire on a moving unit."""
    state, best = view.state, Choice(PASS, 0.0)
    areas: dict[int, int] = {}
    for action in state.legal:
        if action.verb == AMBUSH_VERB:
            areas[action.piece] = areas.get(action.piece, 0) | 1 << action.place
    for unit in one_of_each([view.army.units[slot] for slot in areas]):
        waiting = patience(view, unit)
        for hex, place in _places(view, unit, areas[unit.type.slot]).items():
            shot = attacks.shot_value(state, mover, shots.direct(state, unit, hex, mover))
            best.consider(unit.type.orders.at(AMBUSH_VERB, hex), shot + PLACE * place - waiting)
    return best


def answer_reveal(state: State, random: Random) -> Action:
    """V6: give up the hex, unless it is one that a unit should be in anyway."""
    view, best = Appraisal(state, state.army), Choice(PASS, 0.0)
    for unit in one_of_each(state.army.waiting(AMBUSH)):
        place = view.places(unit, 1 << state.aim)[state.aim]
        best.consider(unit.type.orders.at(AMBUSH_VERB, state.aim), place - patience(view, unit))
    return best.action
