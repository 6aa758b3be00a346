"""The score, Vichy's surrender and the end of the game (18, 20)."""

from typing import Final

from sandtable.engine.events import Roll, Trial
from sandtable.engine.odds import at_least
from sandtable.engine.sides import ADJECTIVES, ALLIES, AXIS, opponent
from sandtable.games.levant.orders import Stage
from sandtable.games.levant.pieces import CADRE, GROUP, OUT
from sandtable.games.levant.state import State

MARGINAL: Final = 1
DECISIVE: Final = 2


def allies_hold(state: State, hex: str) -> bool:
    return state.allied_places >> state.theatre.grid.find(hex) & 1 == 1


def units_lost(state: State, side: str) -> int:
    return len([u for u in state.ground[side] if u.at in (CADRE, OUT) and not u.type.light])


def score_lines(state: State) -> list[tuple[str, int]]:
    """18.2: the lines that are worth something, for the Allies or against them."""
    rules, theatre = state.setting.data.victory, state.theatre
    held = sorted([(-n, hex) for hex, n in rules.points.items() if allies_hold(state, hex)])
    lines = [(theatre.title(theatre.find(hex)), -n) for n, hex in held]
    for side, sign in ((AXIS, 1), (ALLIES, -1)):
        lost = units_lost(state, side)
        played = [u for u in state.units if u.type.kind == GROUP and u.side == side and u.at == OUT]
        lines.append(
            (f"{lost} {ADJECTIVES[side]} units lost", sign * (lost // rules.units_per_point))
        )
        lines.append((f"{ADJECTIVES[side]} groups played", sign * len(played)))
    return [line for line in lines if line[1]]


def score(state: State) -> int:
    return sum([points for _, points in score_lines(state)])


def capitals_held(state: State) -> int:
    return len([hex for hex in state.setting.data.victory.capitals if allies_hold(state, hex)])


def surrender_needs(state: State) -> int | None:
    """18.3: the die on which Vichy would surrender now, or None if none would be rolled."""
    rules = state.setting.data.victory
    if not rules.surrender or state.to_the_finish:
        return None
    return (
        rules.surrender_number - score(state)
        if 0 < capitals_held(state) < len(rules.capitals)
        else None
    )


def _surrenders(state: State) -> bool:
    needs, rules = surrender_needs(state), state.setting.data.victory
    if needs is None:
        return rules.surrender and capitals_held(state) == len(rules.capitals)
    die = state.dice.roll("18.3")
    text = f"The score is {score(state)}. Vichy *{'surrenders' if die >= needs else 'fights on'}*."
    label = f"Surrender on {max(needs, 1)}+" if needs <= 6 else "No roll is high enough"
    roll = Roll(label, [die], [die >= needs], Trial("Vichy's surrender", ALLIES, at_least(needs)))
    state.tell("surrender", "", text, "18.3", roll)
    return die >= needs


def verdict(state: State) -> tuple[str, int, str]:
    """Return the result if time ran out now: the winner, the margin and the cause."""
    rules, theatre = state.setting.data.victory, state.theatre
    if rules.hold:
        name = theatre.title(theatre.find(rules.hold))
        if not allies_hold(state, rules.hold):
            return AXIS, MARGINAL, f"Vichy holds {name}."
        beyond = [theatre.find(hex) for hex in rules.breakthrough]
        if any(unit.at in beyond and not unit.type.commando for unit in state.ground[ALLIES]):
            return ALLIES, DECISIVE, f"The Allies hold {name}, and have pushed on beyond it."
        return ALLIES, MARGINAL, f"The Allies hold {name}."
    points = score(state)
    if rules.allied_score is not None:
        winner = ALLIES if points >= rules.allied_score else AXIS
        return (
            winner,
            MARGINAL,
            f"The score is {points}, and the Allies needed {rules.allied_score}.",
        )
    decisive = rules.axis_decisive_score is not None and points <= rules.axis_decisive_score
    return AXIS, DECISIVE if decisive else MARGINAL, f"Vichy holds out, with the score at {points}."


def scores(state: State) -> dict[str, int]:
    """18.4: the winner has the margin of victory, and the loser nothing."""
    winner, margin, _ = state.result or verdict(state)
    return {side: 0 if side == opponent(winner) else margin for side in (AXIS, ALLIES)}


def standing(state: State) -> str:
    """Return how an unfinished game stands, in words that need no board."""
    data, theatre = state.setting.data, state.theatre
    turn = f"Turn {state.turn} of {state.last_turn}"
    if not data.victory.hold:
        return f"{turn}, score {score(state)}."
    holder = "The Allies hold" if allies_hold(state, data.victory.hold) else "Vichy holds"
    return f"{turn}. {holder} {theatre.title(theatre.find(data.victory.hold))}."


def _determine(state: State) -> None:
    """18.1"""
    data, theatre = state.setting.data, state.theatre
    sudden = not allies_hold(state, data.victory.sudden)
    prize, rule = theatre.title(theatre.find(data.victory.sudden)), data.rule
    if _surrenders(state):
        margin = DECISIVE if state.turn <= data.victory.decisive_by else MARGINAL
        state.result, rule = (ALLIES, margin, "Vichy has surrendered."), "18.3"
    elif sudden and state.threatened:
        state.result, rule = (AXIS, DECISIVE, f"Vichy has held {prize} for two turns."), "18.1"
    elif state.turn == state.last_turn:
        state.result = verdict(state)
    elif sudden:
        state.tell("threat", AXIS, f"Vichy *wins if it holds {prize}* for one more turn.", "18.1")
    state.threatened = sudden
    if state.result:
        state.tell("end", "", f"{state.result[2]} *{headline(state.result)}*.", rule)


def headline(result: tuple[str, int, str]) -> str:
    return f"{'Decisive ' if result[1] == DECISIVE else ''}{ADJECTIVES[result[0]]} victory"


VICTORY: Final[Stage] = Stage("18.1", begin=_determine)
