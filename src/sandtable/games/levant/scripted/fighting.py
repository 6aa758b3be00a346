"""The decisions of the Combat Phase."""

from typing import Final

from sandtable.engine.actions import NONE, Action
from sandtable.engine.hexes import hexes_in
from sandtable.engine.sides import ALLIES
from sandtable.games.levant import combat, notation, results
from sandtable.games.levant.pieces import LINE, REPLACING, Piece
from sandtable.games.levant.scripted import appraisal, worth
from sandtable.games.levant.scripted.appraisal import Target
from sandtable.games.levant.scripted.attacks import Planner
from sandtable.games.levant.scripted.picking import best, done, order
from sandtable.games.levant.scripted.posts import Posts
from sandtable.games.levant.state import State

WORN: Final = 4  # A garrison with no more steps than this breaks out while it can.
LOOKAHEAD: Final = 3  # Declared attacks.
ANSWERED: Final = 0.7  # The chance that the defender commits all the support that he can.


def _target(state: State, hex: int) -> Target:
    return Target(state, hex, state.side, state.stack(hex, state.enemy))


def _all_support(state: State, hex: int) -> list[Piece]:
    own = combat.fullest_support(state, state.side, hex, [])
    return combat.fullest_support(state, state.enemy, hex, own)


def declare(state: State) -> Action:
    for attack in Planner(state, marching=False).plan():
        if action := order(state, notation.ATTACK, None, attack.hex):
            return action
    return done(state)


def resolve(state: State) -> Action:
    def value(action: Action) -> float:
        hex = action.place
        return _target(state, hex).value(
            combat.able(state, state.side, hex), _all_support(state, hex)
        )

    return max(state.legal, key=value)


def _addition(state: State, unit: Piece, hex: int, others: list[Piece]) -> float:
    target, backing = _target(state, hex), _all_support(state, hex)
    return target.value([*others, unit], backing) - target.value(others, backing)


def _joining(state: State, unit: Piece, _: int) -> float:
    """A unit joins unless another declared attack needs it more."""
    elsewhere = [hex for hex in hexes_in(state.marked) if not combat.attacker_bar(state, unit, hex)]
    if not elsewhere:
        return 100.0
    wanted = 0.0
    for hex in elsewhere:
        others = [other for other in combat.able(state, state.side, hex) if other is not unit]
        wanted = max(wanted, _addition(state, unit, hex, others))
    rest = [other for other in combat.able(state, state.side, state.target) if other is not unit]
    party = state.pieces(state.party)
    here = [_addition(state, unit, state.target, others) for others in (party, party + rest)]
    return max(here) - wanted + 0.001


def attackers(state: State) -> Action:
    return best(state, notation.JOIN, _joining)


def _costs(state: State, units: list[Piece]) -> dict[Piece, float]:
    """Support costs at least what the other declared attacks would lose without it."""
    costs = {unit: appraisal.support_cost(state, unit) for unit in units}
    sign = 1 if state.to_act == state.side else -1
    for hex in hexes_in(state.marked)[:LOOKAHEAD]:
        party, backing = combat.able(state, state.side, hex), _all_support(state, hex)
        target = _target(state, hex)
        whole = target.value(party, backing)
        for unit in units:
            if unit in backing:
                without = target.value(party, [other for other in backing if other is not unit])
                costs[unit] = max(costs[unit], 0.7 * sign * (whole - without), 0.02)
    return costs


def _offers(state: State) -> list[tuple[float, list[Piece]]]:
    """Return the cheapest way to add each total of support, with its cost."""
    backing = state.pieces(state.backing)
    offers: dict[int, tuple[float, list[Piece]]] = {0: (0.0, [])}
    units = state.pieces([action.piece for action in state.legal if action.piece != NONE])
    for unit, price in _costs(state, units).items():
        for total, (cost, chosen) in list(offers.items()):
            more = total + unit.type.support
            cheaper = more not in offers or cost + price < offers[more][0]
            if cheaper and not combat.support_bar(state, unit, state.target, backing + chosen):
                offers[more] = (cost + price, [*chosen, unit])
    return list(offers.values())


def support(state: State) -> Action:
    """Commit only what moves the odds by enough to pay for it."""
    target, party = _target(state, state.target), state.pieces(state.party)
    backing, attacking = state.pieces(state.backing), state.to_act == state.side
    reply = combat.fullest_support(state, state.enemy, state.target, []) if attacking else []

    def value(offer: tuple[float, list[Piece]]) -> float:
        cost, units = offer
        plain = target.value(party, backing + units)
        if not attacking:
            return -plain - cost
        answered = target.value(party, backing + units + reply)
        return ANSWERED * answered + (1 - ANSWERED) * plain - cost

    units = max(_offers(state), key=value)[1]
    return (order(state, notation.SUPPORT, units[0]) if units else None) or done(state)


def _sparing(state: State, unit: Piece, _: int) -> float:
    return (
        -worth.loss_weight(unit)
        - bool(unit.marks & REPLACING)
        - 0.3 * (unit.oos and unit.steps == 1)
    )


def lose(state: State) -> Action:
    return best(state, notation.LOSE, _sparing)


def stand(state: State) -> Action:
    """Hold a great prize to the last, a lesser one while the garrison lasts, and leave the rest."""
    stack = state.stack(state.target, state.enemy)
    prize = worth.prizes(state).get(state.target, 0.0)
    ends = [way for unit in stack for way in results.retreats(state, unit).values()]
    costly = all(exposed for exposed, _ in ends)
    late = worth.segments_left(state, ALLIES) <= 1
    if prize >= 2 * worth.CAPITAL or not ends:
        holds = True
    elif prize > worth.CAPITAL:
        holds = late or sum([unit.steps for unit in stack]) > WORN
    else:
        holds = prize > 0 and (costly or late)
    return order(state, notation.HOLD if holds else notation.WITHDRAW) or done(state)


def retreat(state: State) -> Action:
    """The strongest unit has first pick of the room."""
    units = state.pieces([action.piece for action in state.legal])
    unit = max(units, key=lambda each: (each.type.kind == LINE, each.strength))
    posts, ends = Posts(state, unit), results.retreats(state, unit)
    hex = max(ends, key=lambda end: posts.value(end) - ends[end][0])
    return order(state, notation.RETREAT, unit, hex) or done(state)


def _advancing(state: State, unit: Piece, _: int) -> float:
    if worth.stands_fast(state, unit):
        return -1.0
    theatre, hex, prizes = state.theatre, state.target, worth.prizes(state)
    there = state.stack(hex, unit.side)
    behind = [other for other in state.stack(unit.at, unit.side) if other is not unit]
    enemy = state.presence(state.enemy).occupied
    value = prizes.get(hex, 0.0) / (1 + 3 * len(there))
    value += 0.5 if unit.side == ALLIES else -0.3
    if not any(other.type.kind == LINE for other in behind):
        # It is the last to cover its hex, and any guns there.
        pressed = enemy & theatre.next_to(unit.at)
        near = enemy & theatre.grid.within(unit.at, 3) & ~theatre.next_to(hex)
        if pressed or near or unit.side != ALLIES:
            value -= prizes.get(unit.at, 0.0) * (1.0 if pressed or there else 0.2)
        value -= 0.7 * bool(pressed and behind and there)
    elif unit.side != ALLIES:
        value -= 0.3 * prizes.get(unit.at, 0.0)
    return value + 0.01 * unit.strength


def advance(state: State) -> Action:
    return best(state, notation.ADVANCE, _advancing)
