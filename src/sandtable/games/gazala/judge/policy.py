"""The judge's own player: the scripted player's valuations, under weights fitted by self-play."""

from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala import fire, march, scripted, shots, stages
from sandtable.games.gazala.judge import blows, forces, impulse, terms
from sandtable.games.gazala.judge.places import add_risks, places
from sandtable.games.gazala.judge.survey import Survey, Tally, best
from sandtable.games.gazala.judge.weights import Weights
from sandtable.games.gazala.notation import AMBUSH, DONE, FIRE, FLANK, KEEP, MINE, PASS, WIRE
from sandtable.games.gazala.scripted import ambushes, gunnery, hqs, plans
from sandtable.games.gazala.state import State, Unit

MOST_HEXES: Final = 6


def tallies(state: State, weights: Weights, random: Random, itemised: bool = False) -> list[Tally]:
    """Return the actions worth a thought, best first. Only set-up and arrivals use `random`."""
    survey = Survey(state, weights, itemised)
    found = _tallies(survey, random) or [survey.tally(None, scripted.choose(state, random))]
    return best(found, len(found))


def _tallies(survey: Survey, random: Random) -> list[Tally]:
    state = survey.state
    stage = state.stage
    if stage == stages.IMPULSE:
        if state.may_transfer and (transfer := hqs.transfer(state)) is not DONE:
            return [survey.tally(None, transfer)]
        return impulse.tallies(survey)
    if stage in (stages.SHOOT, stages.SPRING):
        return [*blows.shot_tallies(survey, state.active(), state.legal), survey.tally(None)]
    if stage in (stages.MARCH, stages.SCOOT):
        return _moves(survey, state.active())
    if stage == stages.REACT:
        return _reactions(survey, state.active())
    if stage == stages.RETREAT or stage in stages.ENTERING:
        return _hexes(survey, state.army.units[state.legal[0].piece])
    if stage == stages.TIE:
        found = [survey.tally(None, action) for action in state.legal]
        first = state.impulses[state.ties[0][0]][0] == state.army.side
        for tally in found:
            tally.add(terms.GOING_FIRST, float((tally.action is KEEP) == first))
        return found
    if stage in (stages.COMMIT, stages.FORTIFY, stages.DEPLOY, stages.REINFORCE):
        return _muster(survey, scripted.choose(state, random))
    return []


def _by_hex(actions: list[Action], unit: Unit) -> dict[int, Action]:
    slot = unit.type.slot
    return {each.place: each for each in actions if each.piece == slot and each.place >= 0}


def _area(actions: dict[int, Action]) -> int:
    return sum([1 << hex for hex in actions])


def _hexes(survey: Survey, unit: Unit) -> list[Tally]:
    actions = _by_hex(survey.state.legal, unit)
    found = places(survey, unit, _area(actions))
    for hex, tally in found.items():
        tally.action = actions[hex]
    return best(list(found.values()), MOST_HEXES)


def _moves(survey: Survey, unit: Unit) -> list[Tally]:
    state = survey.state
    actions = _by_hex(state.legal, unit)
    area = _area(actions) & ~plans.relieving(survey.view, unit)
    exposed = state.stage == stages.MARCH and march.is_exposed_by_marching(unit.type)
    found = places(survey, unit, area | unit.bit)
    add_risks(survey, unit, area, exposed, found)
    staying = found.pop(unit.hex)
    for hex, tally in found.items():
        tally.action = actions[hex]
        tally.add(terms.MOVING_ON)
    return [*best(list(found.values()), MOST_HEXES), staying]


def _reactions(survey: Survey, mover: Unit) -> list[Tally]:
    state, army, view = survey.state, survey.army, survey.view
    found = [survey.tally(None, PASS)]
    hidden: dict[int, Unit] = {}
    for action in state.legal:
        if action.verb == FIRE:
            unit = army.units[action.piece]
            found.append(survey.tally(unit, action))
            _add_reaction(survey, found[-1], unit, fire.aim(state, unit, action)[1])
            if view.to_move_again:
                found[-1].add(terms.OWN_ORDER, plans.best_order(view, unit).value)
            found[-1].add(terms.OVERWATCH, plans.overwatch(view, unit))
        elif action.verb == AMBUSH:
            hidden[action.piece] = army.units[action.piece]
    for unit in ambushes.one_of_each(list(hidden.values())):
        placed = impulse.placements(survey, unit, _area(_by_hex(state.legal, unit)))
        for hex, tally in placed.items():
            _add_reaction(survey, tally, unit, shots.direct(state, unit, hex, mover))
        found += best(list(placed.values()), impulse.OF_A_KIND)
    return found


def _add_reaction(survey: Survey, tally: Tally, unit: Unit, shot: shots.Shot) -> None:
    then, mover = survey.state.then, survey.state.active()
    harm = blows.add_shot(survey, tally, unit, mover, shot)
    tally.add(terms.REACTING)
    if then != stages.IMPULSE:
        term = terms.SPOILING if then == stages.SHOOT else terms.STOPPING
        tally.add(term, harm * blows.foe_of(survey, mover).worth)


def _muster(survey: Survey, usual: Action) -> list[Tally]:
    """Weigh the scripted choice against the same with each other unit, or the other defence."""
    state, army = survey.state, survey.army
    if usual.verb in (MINE, WIRE):
        others = [each for each in state.legal[:1] if each.verb == MINE and each is not usual]
    elif usual is DONE:
        others = []
    elif usual.place >= 0 and state.stage == stages.REINFORCE:
        return _hexes(survey, army.units[usual.piece])
    else:
        others = [
            each
            for each in state.legal
            if each.place == usual.place and each.piece >= 0 and each is not usual
        ]
    found = []
    for action in [usual, *others]:
        unit = army.units[action.piece] if action.piece >= 0 else None
        tally = survey.tally(unit, action)
        tally.add(terms.SCRIPTED, float(action is usual))
        tally.add(terms.MINING, float(action.verb == MINE))
        tally.add(terms.FLANKING, float(action.verb == FLANK))
        if unit is not None:
            _add_call(tally, unit)
        found.append(tally)
    return found


def _add_call(tally: Tally, unit: Unit) -> None:
    army, kind = unit.army, unit.type
    tally.add(terms.CALLING)
    tally.add(terms.STRENGTH, gunnery.strength(kind, unit.stands))
    tally.add(terms.MATCH, forces.match(unit))
    tally.add(terms.ARTILLERY, float(kind.indirect_range > 0))
    tally.add(terms.SPEED, float(kind.speed))
    tally.add(
        terms.SAME_ARM, float(len([each for each in army.on_map if each.type.kind == kind.kind]))
    )
