"""The Reece unit's reveal (13.4, V6)."""

from sandtable.engine.actions import Action
from sandtable.games.gazala import ambush, morale, report, stages
from sandtable.games.gazala.notation import PASS, REVEAL
from sandtable.games.gazala.state import State, Unit


def reveal_orders(state: State, unit: Unit) -> list[Action]:
    """V6: list only the hexes where a reveal can change something."""
    enemy = unit.army.enemy
    area = ambush.eligible_area(state, enemy)
    near = state.table.grid.within(unit.hex, state.table.reveal_range) & enemy.held
    if near:
        for other in enemy.within(near):
            if not other.type.vehicle and other.spotted_until <= state.turn:
                area |= other.bit
    return unit.type.orders.by_verb[REVEAL].each(area) if area else []


def reveal(state: State, unit: Unit, hex: int) -> None:
    enemy, bit = unit.army.enemy, 1 << hex
    number = morale.dr_number(unit.type.drv)
    face = state.dice.roll("V6")
    unit.ready = False
    if state.watched:
        report.reveal(state, unit, hex, face, number)
    if face <= number:
        for other in enemy.within(bit):
            state.spot(other)
        if ambush.eligible_area(state, enemy) & bit:
            state.aim = hex
            state.ask(stages.REVEALED, enemy)
            return
    state.resume()


def answers(state: State) -> list[Action]:
    return [*ambush.placements(state, state.army, 1 << state.aim), PASS]


def answer(state: State, action: Action) -> None:
    """V6: place one unit in the revealed hex, Spotted, or have the hex barred."""
    army = state.army
    if action is PASS:
        army.barred |= 1 << state.aim
        army.barred_next |= 1 << state.aim
        if state.watched:
            report.barred(state, army, state.aim)
    else:
        state.spot(ambush.place(state, action))
    state.resume()
