"""Wire and mines (15.3 to 15.5)."""

from sandtable.engine.hexes import hexes_in
from sandtable.games.gazala import morale, report, volley
from sandtable.games.gazala.state import State, Unit
from sandtable.games.gazala.volley import CERTAIN, Group, Volley


def cross_wire(state: State, unit: Unit, start: int, end: int) -> bool:
    """15.3: test any wire between two hexes, and say whether the way is open."""
    if (start, end) not in state.wire:
        return True
    number = morale.dr_number(unit.type.drv)
    face = state.dice.roll("15.3")
    if face <= number:
        state.wire = state.wire - {(start, end), (end, start)}
    if state.watched:
        report.wire(state, unit, end, face, number)
    return face <= number


def suspect_area(state: State, unit: Unit) -> int:
    """15.4: return the hexes that would call for a roll if this unit entered them."""
    army = unit.army
    if not state.mined_boxes or army.end.holds_boxes:
        return 0
    area, grid = 0, state.table.grid
    for box in hexes_in(state.mined_boxes):
        area |= grid.within(box, 1) ^ grid.within(box, 0)
    return area ^ area & (state.mined | army.held | army.enemy.held)


def search_for_mines(state: State, unit: Unit, hex: int) -> None:
    """15.4: roll for a suspect hex that the unit is entering."""
    number = state.table.figures.mines_found
    face = state.dice.roll("15.4")
    if face >= number:
        state.mined |= 1 << hex
    if state.watched:
        report.mine_search(state, unit, hex, face, number)


def minefield(state: State, unit: Unit) -> Volley:
    """15.5: one die for each stand, with no save or kill die."""
    return Volley((Group(unit.stands, (CERTAIN,) * unit.stands),), state.table.figures.mines_hit)


def strike_mines(state: State, unit: Unit) -> None:
    result = volley.roll(minefield(state, unit), state.dice, "15.5")
    if state.watched:
        report.mines(state, unit, result)
    morale.suffer(state, unit, result.lost)
