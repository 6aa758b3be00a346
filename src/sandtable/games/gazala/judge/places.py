"""What each hex offers a unit, and what it risks there."""

from typing import Final

from sandtable.games.gazala.judge import terms
from sandtable.games.gazala.judge.survey import Survey, Tally
from sandtable.games.gazala.scripted import gunnery, hazards
from sandtable.games.gazala.scripted.gunnery import hexes_of
from sandtable.games.gazala.state import Unit

NEAR: Final = 2  # Hexes within which friends support each other.
PER_HEX: Final = 0.1  # Keeps a count of hexes about as large as the terms that are in points.

Places = dict[int, Tally]


def places(survey: Survey, unit: Unit, area: int) -> Places:
    """Return a tally for ending the turn in each hex of an area, however it is reached."""
    blank = survey.tally(unit)
    found = {hex: blank.blank() for hex in hexes_of(area)}
    _add_task(survey, unit, area, found)
    _add_ground(survey, unit, area, found)
    _add_enemies(survey, unit, area, found)
    return found


def add_risks(survey: Survey, unit: Unit, area: int, exposed: bool, found: Places) -> None:
    """Add what a move into each hex risks on the way."""
    for hex, risk in hazards.risks(survey.view, unit, area, exposed).items():
        found[hex].add(terms.EXPOSED_RISK if exposed else terms.RISK, risk)


def _mark(found: Places, area: int, term: int, amount: float = 1.0) -> None:
    if area and amount:
        for hex in hexes_of(area):
            found[hex].add(term, amount)


def _add_task(survey: Survey, unit: Unit, area: int, found: Places) -> None:
    view, table = survey.view, survey.state.table
    task, row = view.tasks.of(unit), table.grid.row
    in_time = (table.turns - survey.state.turn) * (unit.type.speed + 1)
    home = 0 if survey.army.end.north else table.grid.rows - 1
    for hex, progress in view.progress(unit, area).items():
        tally, short = found[hex], task.distances[hex] - task.standoff
        tally.add(terms.PROGRESS, progress)
        tally.add(terms.FORWARD, PER_HEX * abs(row[hex] - home))
        if short > 0:
            tally.add(terms.DISTANCE, PER_HEX * short)
            if short > in_time - 1 and not task.standoff:
                tally.add(terms.TOO_LATE)
    for post in view.posts:
        if post.bit & area:
            found[post.hex].add(terms.HOLDING, view.holding(unit, post))
            found[post.hex].add(terms.ON_POST)
    if survey.posts:
        _mark(found, area & table.grid.around(survey.posts), terms.BY_POST)
        taken = survey.posts & survey.army.enemy.held
        if taken and unit.type.assaults:
            reach = 0
            for hex in hexes_of(taken):
                reach |= table.grid.within(hex, unit.type.allowance + 1)
            _mark(found, area & reach, terms.BY_ENEMY_POST)


def _add_ground(survey: Survey, unit: Unit, area: int, found: Places) -> None:
    army, table = survey.army, survey.state.table
    ground, grid = table.ground, table.grid
    for hex, tally in found.items():
        if ground.cover[hex] in unit.type.tags:
            tally.add(terms.COVER)
        if hex in ground.abrupt:
            tally.add(terms.RIDGE)
    _mark(found, area & ground.roads, terms.ROAD)
    if army.enemy.end.plan.arrivals.flanks:
        _mark(found, area & grid.around(grid.around(ground.flanks)), terms.FLANK)
    others = command = one = two = 0
    for other in army.on_map:
        if other is not unit:
            near = grid.within(other.hex, NEAR)
            others |= other.bit
            two |= one & near
            one |= near
            if other.type.slot in army.hqs:
                command |= grid.within(other.hex, table.figures.command_range)
    _mark(found, area & others, terms.STACKED)
    _mark(found, area & one, terms.SUPPORTED)
    _mark(found, area & two, terms.SUPPORTED)
    _mark(found, area & command, terms.IN_COMMAND)
    for index, ring in enumerate(survey.rings):
        _mark(found, area & ring, terms.RINGS[index])


def _add_enemies(survey: Survey, unit: Unit, area: int, found: Places) -> None:
    view, grid, kind = survey.view, survey.state.table.grid, unit.type
    own, worth = gunnery.profile(unit), view.worth(unit)
    later = 0.0 if view.last_turn else worth
    if not view.last_turn:
        for hex, shot in view.shots_from(unit, area, False).items():
            found[hex].add(terms.NEXT_SHOT, shot)
    observed = 0
    for foe in view.foes:
        enemy = foe.unit
        now = worth if enemy.ready and view.enemy_to_move else 0.0
        observed |= foe.covers
        if foe.covers & area:
            hexes = hexes_of(foe.covers & area)
            harms = gunnery.fire_on(foe.profile, enemy.hex, own, hexes, 0)
            others = foe.in_sights - int(foe.covers & unit.bit != 0)
            for index, hex in enumerate(hexes):
                tally, harm = found[hex], harms[index]
                tally.add(terms.FIRE_NOW, now * harm / (1 + others / 2))
                tally.add(terms.FIRE_PINNED if enemy.pinned else terms.FIRE_LATER, later * harm)
                if others:
                    tally.add(terms.FIRE_SHARED, later * harm * others / (2 + others))
        if enemy.type.indirect_range:
            beaten = area & grid.within(enemy.hex, enemy.type.indirect_range)
            _mark(found, beaten, terms.SHELLFIRE, PER_HEX * (now + later) / unit.stands)
        elif enemy.type.allowance and not enemy.garrison:
            reach = area & grid.within(enemy.hex, enemy.type.allowance + NEAR) & ~foe.covers
            if reach:
                harm = gunnery.point_blank(foe.profile, own)
                _mark(found, reach, terms.FIRE_MOVING, (now + later) * harm)
        if foe.charges & area:
            overrun = gunnery.overrun(foe.profile, own)
            _mark(found, foe.charges & area, terms.ASSAULT_NOW, now * overrun)
            _mark(found, foe.charges & area, terms.ASSAULT_LATER, later * overrun)
        if kind.assaults and later:
            reach = area & grid.within(enemy.hex, kind.allowance + 1)
            if reach:
                prize = foe.worth * gunnery.overrun(own, foe.profile)
                _mark(found, reach, terms.NEXT_ASSAULT, prize)
    if kind.reece or kind.slot in survey.army.hqs:
        batteries = [each for each in survey.army.on_map if each.type.indirect_range]
        _mark(found, area & observed, terms.OBSERVING, float(len(batteries)))
