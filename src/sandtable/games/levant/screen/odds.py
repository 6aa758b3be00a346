"""The odds cards: a combat, a bombardment and a crossing by sea."""

from fractions import Fraction

from sandtable.engine.hexes import hexes_in
from sandtable.engine.jsonish import Json
from sandtable.engine.odds import outcome
from sandtable.engine.sides import opponent
from sandtable.games.levant import bombardment, combat, ports, sequence, tables
from sandtable.games.levant.battle import Battle, battle
from sandtable.games.levant.pieces import Piece, PieceType
from sandtable.games.levant.state import State
from sandtable.games.levant.stores import counted

CHOOSING_FORCES = (sequence.ATTACKERS, sequence.ATTACK_SUPPORT, sequence.DEFENCE_SUPPORT)


def _factor(label: str, value: str, rule: str) -> Json:
    return {"label": label, "value": value, "rule": rule}


def results(state: State, odds: Battle) -> dict[tables.Result, Fraction]:
    chart = state.setting.data.tables
    return tables.chances([tables.combat_result(chart, odds.column, die) for die in tables.FACES])


def _retreat_chance(state: State, odds: Battle) -> Fraction:
    return sum([c for result, c in results(state, odds).items() if result.retreat], Fraction(0))


def _support_factor(label: str, counted: int, units: list[Piece]) -> list[Json]:
    given = sum([unit.type.support for unit in units])
    limit = f" of {given}" if counted < 2 * given else ""
    names = ", ".join([unit.type.label for unit in units])
    return [_factor(f"{label}: {names}", f"+{counted / 2:g}{limit}", "9.2")] if units else []


def combat_card(state: State, hex: int, attackers: list[Piece], backing: list[Piece]) -> Json:
    side, enemy = state.side, opponent(state.side)
    defenders = state.stack(hex, enemy)
    odds = battle(state, hex, attackers, defenders, backing)
    column, halved = tables.rung_name(odds.column), any(unit.oos for unit in attackers)
    label = counted(len(attackers), "attacker") + (", OoS at half" if halved else "")
    factors = [
        _factor(label, f"{odds.attack / 2:g}", "6.4" if halved else "9.2"),
        *_support_factor("With", odds.attack_support, [u for u in backing if u.side == side]),
        _factor(counted(len(defenders), "defender"), f"{odds.defence / 2:g}", "9.2"),
        *_support_factor("With", odds.defence_support, [u for u in backing if u.side == enemy]),
        _factor("Odds", tables.rung_name(odds.rung), "9.3"),
        *[
            _factor(cause, f"Shift {abs(columns)} {'right' if columns > 0 else 'left'}", rule)
            for cause, columns, rule in odds.shifts
        ],
        _factor("Column", column, "9.5"),
    ]
    also, most = [], combat.fullest_support(state, enemy, hex, backing)
    worst = battle(state, hex, attackers, defenders, most)
    if worst.column != odds.column:
        label = f"Against all the defender's support, on {tables.rung_name(worst.column)}"
        also.append({**outcome(label, _retreat_chance(state, worst)), "rule": "10.40"})
    return {
        "title": f"Attack on {state.theatre.title(hex)}",
        "badge": column,
        "throw": f"one die on {column}",
        "headline": outcome("to force a retreat", _retreat_chance(state, odds)),
        "outcomes": [
            {**outcome(tables.result_code(result), chance), "good": result.retreat}
            for result, chance in results(state, odds).items()
        ],
        "legend": "Steps lost by attacker / defender. R is a retreat.",
        "factors": factors,
        "also": also,
    }


def prospect(state: State, hex: int) -> Json:
    """Return the card of an attack by every unit that could make it, with all their support."""
    backing = combat.fullest_support(state, state.side, hex, [])
    return combat_card(state, hex, combat.able(state, state.side, hex), backing)


def rivalry(state: State, hex: int) -> tuple[str, str] | None:
    """Return the declared attacks that count on a prospect's units, and a warning (9.1)."""
    side = state.side
    free = own = combat.able(state, side, hex)
    rivals = []
    for other in hexes_in(state.marked & ~(1 << hex)):
        if shared := [unit for unit in combat.able(state, side, other) if unit in own]:
            rivals.append(state.theatre.title(other))
            free = [unit for unit in free if unit not in shared]
    if not rivals:
        return None
    names, rest = " and ".join(rivals), "none is left for this attack"
    if free:
        card = combat_card(state, hex, free, combat.fullest_support(state, side, hex, []))
        rest = f"this is {card['badge']} at best"
    return names, f"A unit attacks only once. If all that can do so attack {names}, {rest}"


def present_card(state: State) -> Json:
    return combat_card(state, state.target, state.pieces(state.party), state.pieces(state.backing))


def column_with(state: State, piece: Piece) -> str:
    """Return the column of the present combat if one more piece joined or supported it."""
    attackers, backing = state.pieces(state.party), state.pieces(state.backing)
    (attackers if state.stage == sequence.ATTACKERS else backing).append(piece)
    odds = battle(state, state.target, attackers, state.pieces(state.defenders), backing)
    return tables.rung_name(odds.column)


def bombing_factors(bombers: list[PieceType], profile: tables.Bombing) -> list[Json]:
    factors = [_factor(each.name, f"Rating {each.bomb}", "13.2") for each in bombers]
    if profile.fighter:
        factors.append(_factor("Enemy fighter in range", "−1 effectiveness", "13.21"))
    if profile.aa:
        factors.append(_factor("AA in the port", "−1 bombardment", "13.21"))
    return factors


def bombing_card(state: State, port: int, bomber: Piece) -> Json:
    bombers = [*bombardment.bombers_over(state, port), bomber]
    profile = bombardment.bombing(state, state.side, port, bombers)
    chances = tables.bombing_odds(state.setting.data.tables, profile)
    source, level = state.theatre.sources[port], state.levels[port]
    factors = bombing_factors([each.type for each in bombers], profile)
    after = source.capacity[ports.level_after(source, level, -1)]
    factors.append(
        _factor("Capacity after one level", f"{source.capacity[level]} → {after}", "7.31")
    )
    return {
        "title": f"Bombing {state.theatre.title(port)}",
        "throw": f"a total rating of {sum(profile.ratings)}",
        "headline": outcome("to take a level or more", 1 - chances.get(0, Fraction(0))),
        "outcomes": [
            {**outcome(f"{n} level{'s' * (n > 1)}" if n else "Miss", chance), "good": n > 0}
            for n, chance in chances.items()
        ],
        "factors": factors,
        "also": [],
    }


def passage_card(state: State, title: str, interdictors: int, rule: str) -> Json:
    chances = tables.passage_odds(state.setting.data.tables, interdictors)
    words = {tables.SUNK: "Sunk or hit", tables.DELAYED: "Delayed", tables.ARRIVES: "Arrives"}
    return {
        "title": title,
        "throw": "one die for each piece",
        "headline": outcome("to arrive", chances.get(tables.ARRIVES, Fraction(0))),
        "outcomes": [
            {**outcome(word, chances.get(result, Fraction(0))), "good": result == tables.ARRIVES}
            for result, word in words.items()
        ],
        "factors": [_factor("Units interdicting", f"+{interdictors}", rule)],
        "also": [],
    }


def standing_card(state: State, stage: str) -> Json | None:
    """Return the odds of the roll that the present decision leads up to."""
    if stage == sequence.INTERDICTION or (stage == sequence.CONVOY and state.party):
        title = f"Convoy to {state.theatre.title(state.target)}"
        return passage_card(state, title, len(state.backing), "7.21")
    if stage not in CHOOSING_FORCES:
        return None
    if not state.party:
        return {**prospect(state, state.target), "title": "If all attack, with all support"}
    return present_card(state)
