"""The odds of one attack (9.2 to 9.4). The roll, the odds card and the computer all read them."""

from typing import Final, NamedTuple

from sandtable.games.levant import tables
from sandtable.games.levant.pieces import RAIDED, Piece
from sandtable.games.levant.state import State

OPEN_GROUND: Final = ("clear", "desert")

Shift = tuple[str, int, str]  # Its cause, the columns to the right, and its rule.


class Battle(NamedTuple):
    """Strengths are in halves. Support is what counts, after its limit."""

    attack: int
    attack_support: int
    defence: int
    defence_support: int
    shifts: tuple[Shift, ...]
    rung: int  # Before the shifts.
    column: int


def attack_strength(unit: Piece) -> int:
    """6.4, in halves."""
    return unit.strength if unit.oos else 2 * unit.strength


def _has_tanks(units: list[Piece]) -> bool:
    return any(unit.type.tank for unit in units)


def _shifts(state: State, hex: int, attackers: list[Piece], defenders: list[Piece]) -> list[Shift]:
    theatre, chart = state.theatre, state.setting.data.terrain
    name, stronghold = theatre.terrain[hex], theatre.strongholds >> hex & 1
    shifts = [(name.capitalize(), -chart[name].shift, "8.1")] if name in chart else []
    if all((unit.at, hex) in theatre.rivers for unit in attackers):
        river = theatre.rivers[attackers[0].at, hex]
        shifts.append((f"All cross the {river}", -chart["river"].shift, "8.1"))
    if stronghold:
        shifts.append(("City" if theatre.places[hex].city else "Fort", -1, "8.1"))
    most = state.setting.figures.most_left_shifts
    excess = -sum([columns for _, columns, _ in shifts]) - most
    if excess > 0:
        shifts.append((f"At most {most} left", excess, "9.4"))
    if all(unit.oos for unit in defenders):
        shifts.append(("Every defender is OoS", 1, "9.4"))
    if any(unit.marks & RAIDED for unit in attackers):
        shifts.append(("Raiding commando", 1, "10.63"))
    if name in OPEN_GROUND and not stronghold and _has_tanks(attackers) > _has_tanks(defenders):
        shifts.append(("Tanks in the open", 1, "9.4"))
    return [shift for shift in shifts if shift[1]]


def battle(
    state: State, hex: int, attackers: list[Piece], defenders: list[Piece], backing: list[Piece]
) -> Battle:
    """9.2 and 9.3. `backing` holds the supporting units of both sides."""
    side = attackers[0].side
    attack = sum(attack_strength(unit) for unit in attackers)
    defence = 2 * sum(unit.strength for unit in defenders)
    helping = min(attack, 2 * sum(unit.type.support for unit in backing if unit.side == side))
    hindering = min(defence, 2 * sum(unit.type.support for unit in backing if unit.side != side))
    shifts = _shifts(state, hex, attackers, defenders)
    rung = tables.rung(attack + helping, defence + hindering)
    column = tables.column_for(state.setting.data.tables, rung + sum([s[1] for s in shifts]))
    return Battle(attack, helping, defence, hindering, tuple(shifts), rung, column)
