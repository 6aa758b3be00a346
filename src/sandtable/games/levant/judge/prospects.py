"""The Allies' chance under each kind of victory (18), from their chances at each place."""

from math import log1p, sqrt
from typing import Final

from sandtable.engine.logistic import Features, logistic
from sandtable.engine.odds import at_least
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.levant import victory
from sandtable.games.levant.judge import weights
from sandtable.games.levant.judge.sieges import allied_at_end, time_left
from sandtable.games.levant.state import State

MEAN_DIE: Final = 3.5
DIE_VARIANCE: Final = 3.0


def _chances(state: State, names: list[str]) -> list[float]:
    return [allied_at_end(state, state.theatre.find(name)) for name in names]


def _all(chances: list[float]) -> float:
    # mypyc takes the result of `math.prod` for an int.
    product = 1.0
    for chance in chances:
        product *= chance
    return product


def scoring(state: State) -> Features:
    """Describe the race for the score that wins, or that makes a surrender likely."""
    rules = state.setting.data.victory
    names = list(dict.fromkeys([*rules.points, *rules.capitals]))
    chances = dict(zip(names, _chances(state, names), strict=True))
    left = time_left(state, ALLIES, state.theatre.find(rules.sudden))
    by_die = rules.allied_score is None
    needed = rules.surrender_number - MEAN_DIE if by_die else (rules.allied_score or 0) - 0.5
    lead, variance = victory.score(state) - needed, 0.1 + 0.2 * left + DIE_VARIANCE * by_die
    for name, points in rules.points.items():
        lead += points * (chances[name] - victory.allies_hold(state, name))
        variance += points * points * chances[name] * (1 - chances[name])
    spread, fighting = sqrt(variance), min(left, 1.0)
    odd = victory.units_lost(state, AXIS) % rules.units_per_point
    worn = len([unit for unit in state.ground[AXIS] if unit.reduced and not unit.type.light])
    return {
        "base": 1.0,
        "lead": lead / spread,
        "base, with time": log1p(left) / spread,
        "losses towards a point": fighting * odd / rules.units_per_point / spread,
        "worn units": fighting * worn / rules.units_per_point / spread,
    }


def _without_sudden_victory(state: State) -> float:
    rules = state.setting.data.victory
    if rules.hold:
        return _chances(state, [rules.hold])[0]
    if rules.allied_score is not None:
        return logistic(weights.SCORE, scoring(state))
    if not rules.surrender:
        return 0.0
    capitals = _chances(state, rules.capitals)
    if state.to_the_finish:
        return _all(capitals)
    by_die = min(logistic(weights.SURRENDER, scoring(state)), 1 - _all([1 - c for c in capitals]))
    return max(by_die, _all(capitals))


def allied_chance(state: State) -> float:
    chance, sudden = _without_sudden_victory(state), state.setting.data.victory.sudden
    in_time = state.turn < state.last_turn or state.threatened
    if in_time and not victory.allies_hold(state, sudden):
        chance *= (1 + _chances(state, [sudden])[0]) / 2
    return chance


def allied_outcome(state: State) -> float:
    """Return the result of a game, with the odds of its last surrender roll in place of the die."""
    needs, won = victory.surrender_needs(state), victory.scores(state)[ALLIES] > 0
    if needs is None or state.turn < state.last_turn or victory.verdict(state)[0] == ALLIES:
        return float(won)
    return float(at_least(needs))
