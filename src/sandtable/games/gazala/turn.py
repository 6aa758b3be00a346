"""The turn: recovery, initiative and the end (2.1, 2.2, V5)."""

from itertools import zip_longest

from sandtable.engine.actions import Action
from sandtable.games.gazala import command, morale, reinforcements, report, scoring, stages
from sandtable.games.gazala.notation import KEEP, REVERSE
from sandtable.games.gazala.state import State

Hq = tuple[str, int]  # Its side and rank.


def recover(state: State, action: Action) -> None:
    """T1"""
    state.turn += 1
    if state.watched:
        report.turn(state)
    for army in (state.north, state.south):
        army.barred, army.barred_next = army.barred_next, 0
        for unit in army.units:
            unit.tried = False
        for unit in army.on_map:
            if unit.pinned:
                morale.rally(state, unit)
            unit.ready = not unit.pinned
            unit.moved = False
    reinforcements.begin(state, state.lead())


def roll_initiative(state: State, action: Action) -> None:
    """T3: higher rolls act earlier."""
    by_face: dict[int, list[Hq]] = {}
    for army in (state.north, state.south):
        faces = state.dice.throw("2.2", len(army.hqs))
        for hq, face in enumerate(faces):
            by_face.setdefault(face, []).append((army.side, hq))
        if state.watched:
            report.initiative(state, army, faces)
    order: list[Hq] = []
    ties = []
    for face in sorted(by_face, reverse=True):
        tied = by_face[face]
        if len(tied) > 1:
            tied = _list_tied(state, tied)
            if _may_reverse(tied):
                ties.append((len(order), len(order) + len(tied)))
        order += tied
    state.impulses = tuple(order)
    state.impulse = 0
    state.ties = tuple(ties)
    _settle_next_tie(state)


def _list_tied(state: State, tied: list[Hq]) -> list[Hq]:
    """V5: the top HQ first, then the sides alternately in rank order."""
    lead = state.lead().side
    ranked = sorted(
        tied,
        key=lambda hq: (
            hq[1] != command.GHQ,
            -state.side(hq[0]).force.ratings[hq[1]],
            hq[0] != lead,
        ),
    )
    own = [hq for hq in ranked if hq[0] == ranked[0][0]]
    other = [hq for hq in ranked if hq[0] != ranked[0][0]]
    return [hq for pair in zip_longest(own, other) for hq in pair if hq is not None]


def _may_reverse(tied: list[Hq]) -> bool:
    """V5: only a GHQ overrides the alternation of a larger tie."""
    both_sides = len({side for side, _ in tied}) == 2
    return both_sides and (len(tied) < 3 or tied[0][1] == command.GHQ)


def _settle_next_tie(state: State) -> None:
    if state.ties:
        top_side, _ = state.impulses[state.ties[0][0]]
        state.ask(stages.TIE, state.side(top_side))
        return
    if state.watched:
        report.order_of_impulses(state)
    command.begin_impulse(state, 0)


def tie_choices(state: State) -> list[Action]:
    return [KEEP, REVERSE]


def settle_tie(state: State, action: Action) -> None:
    """V5"""
    first, last = state.ties[0]
    if action is REVERSE:
        order = state.impulses
        state.impulses = order[:first] + order[first:last][::-1] + order[last:]
    if state.watched:
        report.tie(state)
    state.ties = state.ties[1:]
    _settle_next_tie(state)


def end(state: State, action: Action) -> None:
    """T5"""
    state.smoke = 0
    state.impulses = ()
    state.impulse = 0
    for army in (state.north, state.south):
        for unit in army.on_map:
            unit.exposed = False
    ending = scoring.ending(state)
    state.stage = stages.OVER if ending else stages.RECOVERY
    if state.watched:
        report.turn_ended(state, scoring.scores(state), ending)
