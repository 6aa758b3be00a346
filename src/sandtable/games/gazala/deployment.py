"""The alternate set-up (14.3, M5.2).

A player names only a unit and a hex. A Coy on the baseline might be "one Coy" or
one of "any four", so an army keeps every reading of its placements that can still
be completed, and a placement is legal if any reading allows it.
"""

from functools import lru_cache

from sandtable.engine.actions import Action
from sandtable.engine.hexes import area_of
from sandtable.games.gazala import report, stages
from sandtable.games.gazala.army import Vacancies
from sandtable.games.gazala.notation import DEPLOY, DONE
from sandtable.games.gazala.state import RESERVE, State
from sandtable.games.gazala.table import End

Tags = frozenset[str]
Opening = tuple[int, tuple[int, ...]]  # An area, and the vacancies that placing there leaves.


def begin(state: State) -> None:
    for army in (state.north, state.south):
        army.vacancies = (tuple([place.count for place in army.end.places]),)
    state.ask(stages.DEPLOY, state.north)


@lru_cache(4096)
def _openings(end: End, vacancies: Vacancies, waiting: tuple[int, ...]) -> dict[int, list[Opening]]:
    """Return where each kind of waiting unit may go. A kind has a bit for each place it fits."""
    openings: dict[int, list[Opening]] = {}
    for kind in set(waiting):
        others = list(waiting)
        others.remove(kind)
        openings[kind] = []
        for left in vacancies:
            for index, place in enumerate(end.places):
                after = (*left[:index], left[index] - 1, *left[index + 1 :])
                fits = left[index] > 0 and kind >> index & 1
                if fits and _unfillable(end, after, others) <= _unfillable(
                    end, left, list(waiting)
                ):
                    openings[kind].append((place.area, after))
    return openings


def _unfillable(end: End, left: tuple[int, ...], waiting: list[int]) -> int:
    """Return how many compulsory places no waiting unit could fill."""
    return sum(
        max(left[index] - len([kind for kind in waiting if kind >> index & 1]), 0)
        for index, place in enumerate(end.places)
        if not place.optional
    )


def _kind(end: End, tags: Tags) -> int:
    kind = end.kinds.get(tags, -1)
    if kind == -1:
        fits = [index for index, place in enumerate(end.places) if place.units in tags]
        kind = end.kinds[tags] = area_of(fits)
    return kind


def _army_openings(state: State) -> dict[int, list[Opening]]:
    army = state.army
    waiting = sorted([_kind(army.end, unit.type.tags) for unit in army.waiting(RESERVE)])
    return _openings(army.end, army.vacancies, tuple(waiting))


def choices(state: State) -> list[Action]:
    army = state.army
    room = ~(army.full | army.enemy.held)
    areas = {}
    for kind, openings in _army_openings(state).items():
        area = 0
        for place, _ in openings:
            area |= place
        areas[kind] = area & room
    actions: list[Action] = []
    for unit in army.waiting(RESERVE):
        area = areas[_kind(army.end, unit.type.tags)]
        actions += unit.type.orders.over(DEPLOY, area)
    if not actions or any(not _unfillable(army.end, left, []) for left in army.vacancies):
        actions.append(DONE)
    return actions


def deploy(state: State, action: Action) -> None:
    """14.3: the sides take turns. A unit put in a box is its garrison (M5.2)."""
    army = state.army
    if action is DONE:
        army.vacancies = ()
    else:
        unit, hex = army.units[action.piece], action.place
        openings = _army_openings(state)[_kind(army.end, unit.type.tags)]
        army.vacancies = tuple(sorted({after for area, after in openings if area >> hex & 1}))
        army.put(unit, hex)
        unit.garrison = army.end.holds_boxes and unit.bit & state.table.ground.boxes != 0
        if state.watched:
            report.placed(state, unit, report.DEPLOYING)
    if army.enemy.vacancies:
        state.ask(stages.DEPLOY, army.enemy)
    elif not army.vacancies:
        state.ask(stages.PLACE_HQ, state.north)
