"""Chapter 9: reaction fire, which may come from ambush (7.3)."""

from sandtable.engine.actions import Action
from sandtable.engine.hexes import hexes_in
from sandtable.games.gazala import ambush, fire, shots
from sandtable.games.gazala.notation import AMBUSH as AMBUSH_VERB
from sandtable.games.gazala.notation import FIRE, PASS
from sandtable.games.gazala.state import AMBUSH, State


def choices(state: State) -> list[Action]:
    """9.1"""
    army, mover = state.army, state.active()
    if not mover.bit:
        return [PASS]
    actions = [
        unit.type.orders.shot(FIRE, mover.type.orders)
        for unit in army.on_map
        if unit.ready and not unit.moved and not fire.direct_bar(state, unit, unit.hex, mover)
    ]
    grid = state.table.grid
    near = grid.within(mover.hex, army.force.longest_range) if army.in_ambush else 0
    if near and (eligible := ambush.eligible_area(state, army) & near):
        for unit in army.waiting(AMBUSH):
            for hex in hexes_in(eligible & grid.within(mover.hex, unit.type.range)):
                if not fire.direct_bar(state, unit, hex, mover):
                    actions.append(unit.type.orders.at(AMBUSH_VERB, hex))
    actions.append(PASS)
    return actions


def react(state: State, action: Action) -> None:
    if action is not PASS:
        mover = state.active()
        from_ambush = action.verb == AMBUSH_VERB
        unit = ambush.place(state, action) if from_ambush else state.army.units[action.piece]
        fire.shoot(state, unit, mover, shots.direct(state, unit, unit.hex, mover))
    state.resume()
