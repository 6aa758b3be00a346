"""The DR, losses and morale (1.5, chapter 11, 12.2)."""

from fractions import Fraction

from sandtable.engine.odds import at_least
from sandtable.games.gazala import report
from sandtable.games.gazala.state import CAPTURED, DESTROYED, NO_CARRIER, State, Unit


def dr_number(drv: int) -> int:
    """1.5: the highest face that passes. A 6 always fails."""
    return min(drv, 5)


def pass_chance(number: int) -> Fraction:
    """Return the chance that a DR shows this number or less."""
    return 1 - at_least(number + 1)


def morale_number(unit: Unit) -> int:
    """11.1: an HQ in the hex steadies the unit."""
    return dr_number(unit.type.drv + (1 if unit.army.hqs_within(unit.bit) else 0))


def pin(unit: Unit) -> None:
    """11.2"""
    unit.pinned = True
    unit.ready = False


def suffer(state: State, unit: Unit, lost: int) -> None:
    """Take the losses of a shot or a minefield, and then check morale (11.1)."""
    if not lost or not lose_stands(state, unit, lost, False):
        return
    number = morale_number(unit)
    face = state.dice.roll("11.1")
    if state.watched:
        report.morale(state, unit, face, number)
    if face > number:
        pin(unit)


def lose_stands(state: State, unit: Unit, lost: int, overrun: bool) -> bool:
    """Remove stands and say whether the unit survives. An `overrun` unit's HQs are captured."""
    unit.stands -= lost
    if not unit.stands:
        if state.watched:
            report.destroyed(state, unit, overrun)
        take_off(unit, DESTROYED, overrun)
    return unit.stands > 0


def take_off(unit: Unit, place: str, overrun: bool) -> None:
    """12.2: a unit's HQs leave the map with it."""
    army = unit.army
    army.remove(unit, place)
    unit.pinned = unit.exposed = unit.garrison = unit.ready = False
    fate = CAPTURED if overrun else NO_CARRIER
    army.hqs = [fate if slot == unit.type.slot else slot for slot in army.hqs]


def rally(state: State, unit: Unit) -> None:
    """11.3"""
    number = morale_number(unit)
    face = state.dice.roll("11.3")
    unit.pinned = face > number
    if state.watched:
        report.rally(state, unit, face, number)
