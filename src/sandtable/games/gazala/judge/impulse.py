"""The policy's tallies for the orders of an impulse."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala import ambush, assault, command, march, movement, orders
from sandtable.games.gazala.judge import blows, terms
from sandtable.games.gazala.judge.places import Places, add_risks, places
from sandtable.games.gazala.judge.survey import Survey, Tally, best
from sandtable.games.gazala.notation import ADVANCE, DONE, PASS
from sandtable.games.gazala.notation import AMBUSH as AMBUSH_VERB
from sandtable.games.gazala.scripted import ambushes, attacks, hazards, plans
from sandtable.games.gazala.scripted.gunnery import hexes_of
from sandtable.games.gazala.state import AMBUSH, Unit

OF_A_KIND: Final = 3  # How many of a unit's advances, assaults or ambushes are kept.


def tallies(survey: Survey) -> list[Tally]:
    state, army = survey.state, survey.army
    hq, in_command = command.rank(state), command.command_area(state)
    able = [
        unit
        for unit in army.on_map
        if unit.ready and orders.cost(unit, in_command) <= state.points and orders.obeys(unit, hq)
    ]
    found = [survey.tally(None, DONE)]
    for unit in able:
        price = _price(survey, unit)
        price.add(terms.OUT_OF_COMMAND, float(orders.cost(unit, in_command) - 1))
        price.add(terms.SHORT_OF_POINTS, float(len(able) > state.points))
        for tally in _standing(survey, unit) + ([] if unit.garrison else _moving(survey, unit)):
            tally.include(price)
            found.append(tally)
    if army.in_ambush and hq != command.FOO and (area := ambush.eligible_area(state, army)):
        for unit in ambushes.one_of_each(army.waiting(AMBUSH)):
            placed = placements(survey, unit, area)
            for hex, shot in survey.view.shots_from(unit, area, True).items():
                placed[hex].add(terms.SHOT, shot)
            found += best(list(placed.values()), OF_A_KIND)
    return found


def _price(survey: Survey, unit: Unit) -> Tally:
    """Return what any order means for a unit, which can then no longer react or wait."""
    view, tally = survey.view, survey.tally(unit)
    tally.add(terms.OVERWATCH, plans.overwatch(view, unit))
    if view.enemy_to_move:
        ready = [foe for foe in view.foes if foe.unit.ready]
        grid, reach = survey.state.table.grid, unit.type.range + 1
        if any(grid.distance(foe.unit.hex, unit.hex) <= reach for foe in ready):
            tally.add(terms.WATCHING)
        if any((foe.covers | foe.charges) & unit.bit for foe in ready):
            tally.add(terms.THREATENED)
    return tally


def _standing(survey: Survey, unit: Unit) -> list[Tally]:
    state, kind = survey.state, unit.type
    found = blows.shot_tallies(survey, unit, attacks.fire_orders(state, unit))
    if kind.indirect_range and not found:
        smoke = attacks.best_smoke(survey.view, unit)
        if smoke.action is not PASS:
            found.append(survey.tally(unit, smoke.action))
            found[-1].add(terms.ELSEWHERE, smoke.value)
    for tally in found:
        tally.add(terms.FIRING)
    if orders.can_dig_in(state, unit):
        found.append(survey.tally(unit, kind.orders.dig))
        found[-1].add(terms.DIGGING)
    return found


def _moving(survey: Survey, unit: Unit) -> list[Tally]:
    state, view, kind = survey.state, survey.view, unit.type
    wanted = ~plans.relieving(view, unit)  # Relief removes the earlier Coy from the game (M5.4).
    advance = movement.advance_area(state, unit) & wanted
    far = _march_sample(survey, unit, march.full_allowance(kind), wanted)
    near = 0 if kind.defective or not far else _march_sample(survey, unit, kind.speed, wanted)
    assaults: list[Action] = []
    targets = 0
    if kind.assaults and (advance | unit.bit) & survey.rings[0]:
        assaults = assault.orders(state, unit, advance)
        targets = state.table.grid.around(advance | unit.bit) & survey.army.enemy.held
    tallied = places(survey, unit, advance | far | near | targets | unit.bit)
    here = tallied[unit.hex].blank()
    here.include(tallied[unit.hex])
    here.add(terms.LEAVING_TRENCH, float(unit.dug_in))
    found = [_march(survey, unit, far, near, tallied, here)] if far else []

    risks = hazards.risks(view, unit, advance | unit.bit, False)
    storms = [blows.assault_tally(survey, unit, action, tallied) for action in assaults]
    for tally in storms:
        tally.add(terms.RISK, risks.get(tally.action.detail, 0.0))
    shots = view.shots_from(unit, advance, True, True)
    advances = []
    for hex in hexes_of(advance):
        tally = tallied[hex]
        tally.action = kind.orders.at(ADVANCE, hex)
        tally.add(terms.ADVANCING)
        tally.add(terms.RISK, risks.get(hex, 0.0))
        tally.add(terms.MOVING_SHOT, shots.get(hex, 0.0))
        advances.append(tally)
    for tally in best(advances, OF_A_KIND) + best(storms, OF_A_KIND):
        tally.include(here, -1.0)
        found.append(tally)
    return found


def _march_sample(survey: Survey, unit: Unit, allowance: int, wanted: int) -> int:
    """Return the objectives in reach, and a few of the hexes nearest the unit's goal."""
    task = survey.view.tasks.of(unit)
    area = march.area(survey.state, unit, allowance) & wanted
    sample = area & survey.posts
    if task.distances[unit.hex] > task.standoff or unit.type.gun:
        sample |= plans.nearest(area, task, survey.state.table.grid)
    return sample


def _march(survey: Survey, unit: Unit, far: int, near: int, tallied: Places, here: Tally) -> Tally:
    kind = unit.type
    ends = {hex: here.blank() for hex in hexes_of(far | near)}
    add_risks(survey, unit, far | near, march.is_exposed_by_marching(kind), ends)
    passes = (march.number(kind) - int(kind.defective)) / 6
    tally = here.blank(kind.orders.march)
    tally.add(terms.MARCHING)
    for area, passed in ((far | near, True), (near, False)):
        end, most = -1, 0.0
        for hex in hexes_of(area):
            score = ends[hex].score + tallied[hex].score
            if end < 0 or score > most:
                end, most = hex, score
        if end >= 0 and (passed or most > here.score):
            share = passes if passed else 1 - passes
            tally.include(ends[end], share)
            tally.include(tallied[end], share)
            tally.include(here, -share)
    return tally


def placements(survey: Survey, unit: Unit, area: int) -> Places:
    """Return the tally of bringing a unit out of ambush in each hex of an area."""
    view, army = survey.view, survey.army
    shared = survey.tally(unit)
    shared.add(terms.SPRINGING)
    shared.add(terms.PATIENCE, ambushes.patience(view, unit))
    shared.add(terms.BEST_PROGRESS, min(max(view.progress(unit, area).values()), 0.0))
    shared.add(terms.LAST_HIDDEN, 1 / army.in_ambush)
    shared.add(terms.UNGUARDED, float(survey.posts & survey.rings[-1] & ~army.held != 0))
    found = places(survey, unit, area)
    for hex, tally in found.items():
        tally.action = unit.type.orders.at(AMBUSH_VERB, hex)
        tally.include(shared)
    return found
