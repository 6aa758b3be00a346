"""What a move risks on the way in: reaction fire, ambush, shelling and mines."""

from typing import Final

from sandtable.engine.odds import at_least
from sandtable.games.gazala import ambush, obstacles, shots, sight
from sandtable.games.gazala.scripted import gunnery
from sandtable.games.gazala.scripted.appraisal import Appraisal
from sandtable.games.gazala.scripted.gunnery import hexes_of
from sandtable.games.gazala.state import Unit

# How much of each shot is feared.
REACTION: Final = 1.15
FOLLOW_UP: Final = 0.6  # Only one unit reacts, but the rest may then fire on an Exposed unit.
SHELLING: Final = 0.35  # Artillery needs an observer as well as the range.
# The share of its worth that a unit expects to lose by marching up to ambush country.
AMBUSHED: Final = 0.25
AMBUSH_RANGE: Final = 2
DASH: Final = 0.6  # An attacker takes more chances than would pay, rather than hang back.

Risks = dict[int, float]


def risks(view: Appraisal, unit: Unit, area: int, exposed: bool) -> Risks:
    """Return the cost in points of moving into each hex of an area that has one."""
    state, fear = view.state, view.fear(unit)
    if any(post.attacked for post in view.posts):
        fear *= DASH
    found = _reactions(view, unit, area, exposed, fear)
    if exposed and view.enemy_to_move:
        _add_shelling(view, unit, area, fear, found)
    if exposed and view.army.enemy.in_ambush:
        near = ambush.eligible_area(state, view.army.enemy)
        for _ in range(AMBUSH_RANGE):
            near = view.table.grid.around(near)
        _add(found, area & near, AMBUSHED * fear)
    if state.mined or state.mined_boxes:
        mines = fear * gunnery.harm(obstacles.minefield(state, unit))
        laid = float(at_least(view.table.figures.mines_found))
        _add(found, area & state.mined, mines)
        _add(found, area & obstacles.suspect_area(state, unit), laid * mines)
    return found


def _add(found: Risks, area: int, risk: float) -> None:
    for hex in hexes_of(area):
        found[hex] = found.get(hex, 0.0) + risk


def _reactions(view: Appraisal, unit: Unit, area: int, exposed: bool, fear: float) -> Risks:
    own = gunnery.profile(unit)
    found: Risks = {}
    again = FOLLOW_UP if exposed and view.enemy_to_move else 0.0
    for foe in view.foes:
        firer = foe.unit
        if firer.ready and not firer.moved and foe.covers & area:
            hexes = hexes_of(sight.seen(view.state, firer.hex, foe.covers & area))
            harms = gunnery.fire_on(foe.profile, firer.hex, own, hexes, gunnery.EXPOSED * exposed)
            for index, hex in enumerate(hexes):
                risk, other = REACTION * fear * harms[index], found.get(hex, 0.0)
                found[hex] = risk + again * other if risk > other else other + again * risk
    return found


def _add_shelling(view: Appraisal, unit: Unit, area: int, fear: float, found: Risks) -> None:
    for foe in view.foes:
        firer = foe.unit
        if firer.type.indirect_range and firer.ready and not firer.moved:
            beaten = area & view.table.grid.within(firer.hex, firer.type.indirect_range)
            if beaten:
                target = unit.copy(unit.army)
                target.hex, target.exposed = hexes_of(beaten)[0], True
                shell = shots.indirect(view.state, firer, target).volley
                if shell.groups:
                    _add(found, beaten, SHELLING * fear * gunnery.harm(shell))
