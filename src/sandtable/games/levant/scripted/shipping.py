"""Convoys, airlifts, interdiction and raids."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.levant import air, notation, tables, transport
from sandtable.games.levant.pieces import FOOT, MOVED, RAIDED, SP, Piece
from sandtable.games.levant.scripted import appraisal, depots, worth
from sandtable.games.levant.scripted.attacks import Planner
from sandtable.games.levant.scripted.picking import best, done
from sandtable.games.levant.scripted.posts import Posts
from sandtable.games.levant.scripted.quartermaster import PRICE, enemy_distance, stranded
from sandtable.games.levant.state import State

RAID: Final = 0.25  # What a raid must gain.


def _chance(state: State, interdictors: int, result: str) -> float:
    return float(tables.passage_odds(state.setting.data.tables, interdictors).get(result, 0))


def _cargo_worth(piece: Piece) -> float:
    return PRICE[piece.side] if piece.type.store else 0.5 * piece.strength


def _landfall(state: State, piece: Piece, hex: int) -> float:
    """Prefer the prize that is most pressed."""
    nearness = 8 - enemy_distance(state, piece.side, hex)
    return 0.01 * (worth.prizes(state).get(hex, 0.0) + 2 * nearness)


def _crossing(state: State, piece: Piece, port: int) -> float:
    """Weigh a passage against the blockade, and against waiting for an aircraft."""
    enemies = [unit for unit in state.units if unit.side != piece.side]
    able = len([unit for unit in enemies if not air.mission_bar(state, unit, port)])
    count = min(able, state.setting.figures.interdictors)
    value = _chance(state, count, tables.ARRIVES) * (
        _cargo_worth(piece) + _landfall(state, piece, port)
    )
    if not piece.type.ground:
        return value
    if piece.type.mobility == FOOT and count and transport.has_air_transport(state, piece.side):
        return -1.0
    # A step is of no use in its box, but a unit that is sunk counts in the score (18.2).
    return value - _chance(state, count, tables.SUNK) * (0.3 if piece.steps > 1 else 1.0)


def _shipping(state: State, piece: Piece, port: int) -> float:
    """Ship what has no other way, and the dumps that lorries and trains cannot take."""
    if stranded(state, piece):
        return _crossing(state, piece, port)
    if piece.type.kind != SP or piece.at not in state.theatre.boxes:
        return -1.0
    waiting = [
        s for s in state.stores if s.at == piece.at and s.dump and s.type.index not in state.party
    ]
    if len(waiting) <= state.setting.figures.rail_pieces:
        return -1.0
    return depots.usefulness(depots.Demand(state, piece), port)


def convoy(state: State) -> Action:
    return best(state, notation.SHIP, _shipping)


def _airlifting(state: State, piece: Piece, hex: int) -> float:
    if stranded(state, piece):
        return _cargo_worth(piece) + _landfall(state, piece, hex)
    idle = piece.type.ground and enemy_distance(state, piece.side, piece.at) == 8
    if not idle or enemy_distance(state, piece.side, hex) > 4:
        return -1.0
    posts = Posts(state, piece)
    return posts.value(hex) - posts.value(piece.at) - 0.3


def airlift(state: State) -> Action:
    return best(state, notation.AIRLIFT, _airlifting)


def _interdicting(state: State, unit: Piece, _: int) -> float:
    count, cargo = len(state.backing), sum([_cargo_worth(p) for p in state.pieces(state.party)])
    sunk = _chance(state, count + 1, tables.SUNK) - _chance(state, count, tables.SUNK)
    return sunk * cargo - (appraisal.support_cost(state, unit) * 1.2 if unit.type.support else 0.0)


def interdict(state: State) -> Action:
    return best(state, notation.INTERDICT, _interdicting)


def _attacks_near(planner: Planner, hex: int) -> float:
    near = planner.state.theatre.next_to(hex)
    attacks = [planner.attack_on(at) for at in planner.enemies if near >> at & 1]
    return max([attack.value for attack in attacks if attack], default=0.0)


def raid(state: State) -> Action:
    """Land to seize something, or to turn an attack that would otherwise go worse."""
    chosen, most = done(state), RAID
    unit = state.pieces([state.legal[0].piece])[0]
    posts, contact = Posts(state, unit), state.presence(state.enemy).contact
    arrives = _chance(state, 0, tables.ARRIVES)
    duty, unaided = posts.guard.gain(unit, unit.at), Planner(state, marching=True)
    for action in state.legal:
        hex = action.place
        if action.piece != unit.type.index or not (hex in posts.loot or contact >> hex & 1):
            continue
        value = posts.plunder([hex]) - (posts.risk(hex) if hex in posts.loot else 0.0) - 0.3 * duty
        if contact >> hex & 1:
            twin = state.copy(state.dice)
            landed = twin.units[unit.type.index]
            landed.marks |= RAIDED | MOVED
            twin.put(landed, hex)
            value += _attacks_near(Planner(twin, marching=True), hex) - _attacks_near(unaided, hex)
        if arrives * value > most:
            chosen, most = action, arrives * value
    return chosen


def _leaving(state: State, unit: Piece, port: int) -> float:
    """Stay only to hold a prize that nobody else does."""
    alone = len(state.stack(unit.at, unit.side)) == 1
    if alone and unit.at in worth.prizes(state):
        return -1.0
    return 1 + _landfall(state, unit, port)


def embark(state: State) -> Action:
    return best(state, notation.EMBARK, _leaving)
