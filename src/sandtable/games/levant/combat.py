"""Declaring attacks (8.9), and each one up to its roll (9.1, 10.40, 10.41)."""

from typing import Final

from sandtable.engine.actions import NONE
from sandtable.engine.events import Roll, Trial
from sandtable.engine.hexes import hexes_in
from sandtable.engine.odds import share
from sandtable.games.levant import air, control, notation, reinforcements, sequence, supply, tables
from sandtable.games.levant.battle import Battle, battle
from sandtable.games.levant.orders import (
    Bar,
    HexOrder,
    PieceOrder,
    PlainOrder,
    Stage,
    finish,
    optional,
)
from sandtable.games.levant.pieces import (
    ARTILLERY,
    ATTACKED,
    LINE,
    NAVAL,
    RAILED,
    RUSHED,
    SPENT,
    Piece,
)
from sandtable.games.levant.state import State
from sandtable.games.levant.theatre import BY_MOTOR


def _haste_bar(piece: Piece) -> Bar | None:
    if piece.marks & RAILED:
        return "went by rail in this segment", "8.6"
    return ("used strategic movement in this segment", "8.5") if piece.marks & RUSHED else None


def attacker_bar(state: State, piece: Piece, hex: int) -> Bar | None:
    """9.1"""
    theatre = state.theatre
    if piece.type.kind != LINE:
        return "is not a line unit", "9.1"
    if not theatre.is_hex(piece.at) or theatre.grid.distance(piece.at, hex) != 1:
        return "is not next to the hex", "9.1"
    if piece.marks & ATTACKED:
        return "has attacked in this phase", "9.1"
    if piece.motor and hex not in theatre.steps[BY_MOTOR][piece.at]:
        return "is a motor unit, and could not move there", "9.1"
    return _haste_bar(piece) or control.duty_bar(piece)


def able(state: State, side: str, hex: int) -> list[Piece]:
    """Return the units that could attack a hex."""
    near = state.theatre.next_to(hex)
    units = [unit for unit in state.ground[side] if unit.at >= 0 and near >> unit.at & 1]
    return [unit for unit in units if not attacker_bar(state, unit, hex)]


def _in_contact(state: State) -> int:
    return state.presence(state.enemy).occupied & state.presence(state.side).contact


def _target_bar(state: State, hex: int) -> Bar | None:
    if not state.presence(state.enemy).occupied >> hex & 1:
        return "holds no enemy ground unit", "8.9"
    return None if able(state, state.side, hex) else ("has no unit able to attack it", "8.9")


def _declaration_bar(state: State, hex: int) -> Bar | None:
    if state.marked >> hex & 1:
        return "is under a declared attack already", "8.9"
    return _target_bar(state, hex)


def _declare(state: State, hex: int) -> None:
    state.marked |= 1 << hex
    state.stage = sequence.DECLARE
    text = f"An attack is declared on *{state.theatre.title(hex)}*."
    state.tell("declare", state.side, text, "8.9", hex=state.theatre.names[hex])


def _declared(state: State) -> int:
    return state.marked


def _resolution_bar(state: State, hex: int) -> Bar | None:
    if not state.marked >> hex & 1:
        return "has no declared attack waiting", "9.1"
    return _target_bar(state, hex)


def _begin(state: State, hex: int) -> None:
    defenders = state.stack(hex, state.enemy)
    state.marked &= ~(1 << hex)
    state.target, state.defenders = hex, tuple([unit.type.index for unit in defenders])
    state.stage = sequence.ATTACKERS
    for unit in defenders:
        reinforcements.release(state, unit, " by the attack")


def _lapse(state: State) -> None:
    for hex in hexes_in(state.marked):
        text = f"The attack on {state.theatre.title(hex)} *lapses*, with no unit left to make it."
        state.tell("lapse", state.side, text, "9.1")
    finish(state)


def conclude(state: State) -> None:
    """11.1: the air units go home, and the next attack can begin."""
    air.recall(state)
    state.target, state.party, state.defenders, state.backing = NONE, (), (), ()
    state.losses, state.retreating = (0, 0), False
    state.stage = sequence.COMBAT


def _joining_bar(state: State, piece: Piece) -> Bar | None:
    return attacker_bar(state, piece, state.target)


def _join(state: State, unit: Piece) -> None:
    unit.marks |= ATTACKED
    state.party = (*state.party, unit.type.index)


def _nobody_bar(state: State) -> Bar | None:
    return None if state.party else ("At least one unit must make a declared attack", "9.1")


def _close_ranks(state: State) -> None:
    names = ", ".join([unit.ref for unit in state.pieces(state.party)])
    text = f"Attacking *{state.theatre.title(state.target)}*: {names}."
    state.tell("attackers", state.side, text, "9.1", hex=state.theatre.names[state.target])
    state.stage = sequence.ATTACK_SUPPORT


def support_bar(state: State, piece: Piece, hex: int, backing: list[Piece]) -> Bar | None:
    """Say what keeps a piece from joining the support that a combat already has."""
    type, figures = piece.type, state.setting.figures
    if not type.support:
        return "has no support value", "10.41" if type.kind == NAVAL else "10.40"
    if type.kind == ARTILLERY:
        if piece.marks & SPENT:
            return "has Fired", "10.40"
        if not state.theatre.is_hex(piece.at) or state.theatre.grid.distance(piece.at, hex) > 1:
            return "is not in or next to the hex", "10.40"
        return _haste_bar(piece)
    own = [other for other in backing if other.side == piece.side]
    if type.kind == NAVAL and not state.theatre.coastal >> hex & 1:
        return "supports only in a coastal hex", "10.41"
    if type.kind == NAVAL and sum([o.type.kind == NAVAL for o in own]) >= figures.naval_support:
        return "cannot join, for the combat has all the naval support that it may", "10.41"
    if type.air and sum([other.type.air for other in own]) >= figures.air_support:
        return "cannot join, for the combat has all the air support that it may", "10.40"
    return air.mission_bar(state, piece, hex)


def fullest_support(state: State, side: str, hex: int, backing: list[Piece]) -> list[Piece]:
    """Return `backing` with the strongest support that a side could add to it."""
    backing = backing.copy()
    units = [unit for unit in state.units if unit.side == side and unit.type.support]
    for unit in sorted(units, key=lambda unit: -unit.type.support):
        if not support_bar(state, unit, hex, backing):
            backing.append(unit)
    return backing


def _backing_bar(state: State, piece: Piece) -> Bar | None:
    return support_bar(state, piece, state.target, state.pieces(state.backing))


def _support(state: State, piece: Piece) -> None:
    air.commit(piece, state.target)
    state.backing = (*state.backing, piece.type.index)
    text = f"{piece.ref} supports the {'attack' if piece.side == state.side else 'defence'}"
    rule = "10.41" if piece.type.kind == NAVAL else "10.40"
    state.tell("support", piece.side, f"{text} with {piece.type.support}.", rule)


def _hand_over(state: State) -> None:
    state.stage = sequence.DEFENCE_SUPPORT


def present_battle(state: State) -> Battle:
    attackers, defenders = state.pieces(state.party), state.pieces(state.defenders)
    return battle(state, state.target, attackers, defenders, state.pieces(state.backing))


def _roll(state: State) -> None:
    odds, die = present_battle(state), state.dice.roll("9.5")
    results = [
        tables.combat_result(state.setting.data.tables, odds.column, f) for f in tables.FACES
    ]
    result = results[die - 1]
    trial = Trial("Attacks that force a retreat", state.side, share([r.retreat for r in results]))
    column, theatre = tables.rung_name(odds.column), state.theatre
    totals = [(odds.attack + odds.attack_support) / 2, (odds.defence + odds.defence_support) / 2]
    text = f"{totals[0]:g} against {totals[1]:g} at {theatre.title(state.target)}, on {column}"
    state.tell(
        "combat",
        state.side,
        f"{text}: *{tables.result_words(result)}*.",
        "9.5",
        Roll(f"Result {tables.result_code(result)}", [die], [result.retreat], trial),
        hex=theatre.names[state.target],
        result=tables.result_code(result),
    )
    state.losses, state.retreating = (result.attacker, result.defender), result.retreat
    state.stage = sequence.ATTACK_LOSSES


DECLARATION: Final[HexOrder] = HexOrder(notation.ATTACK, _in_contact, _declaration_bar, _declare)
EMERGENCY: Final = [supply.SUPPLY, supply.FUEL]

# The first declaration ends the air transfers.
TRANSFER: Final[Stage] = optional("8.9", air.TRANSFER, DECLARATION, extras=EMERGENCY)
DECLARE: Final[Stage] = optional("8.9", DECLARATION, supply.SUPPLY, extras=[supply.FUEL])
COMBAT: Final[Stage] = Stage(
    "9.1", [HexOrder(notation.RESOLVE, _declared, _resolution_bar, _begin)], then=_lapse
)
ATTACKERS: Final[Stage] = Stage(
    "9.1",
    [PieceOrder(notation.JOIN, _joining_bar, _join)],
    [PlainOrder(notation.DONE, _close_ranks, _nobody_bar)],
    then=_close_ranks,
)
SUPPORT: Final[PieceOrder] = PieceOrder(notation.SUPPORT, _backing_bar, _support)
ATTACK_SUPPORT: Final[Stage] = optional("10.40", SUPPORT, then=_hand_over)
DEFENCE_SUPPORT: Final[Stage] = optional("10.40", SUPPORT, then=_roll, reply=True)
