"""The search player: a race between a judge's candidates, each played out under the same dice."""

import time
from collections.abc import Iterable
from math import hypot, inf, sqrt
from random import Random
from typing import Any, Final, NamedTuple

from sandtable.bots.budget import Budget, given_budget
from sandtable.engine.actions import Action
from sandtable.engine.dice import SECRET_BYTES, Dice
from sandtable.engine.errors import OptionError
from sandtable.engine.game import Game
from sandtable.engine.judge import Judge, result
from sandtable.engine.parts import part
from sandtable.engine.rules import Position
from sandtable.engine.sides import AXIS

STRONGEST: Final = Budget(seconds=1.0)
QUICK: Final = Budget(playouts=32, seconds=0.25)

FEWEST_CANDIDATES: Final = 2
MOST_CANDIDATES: Final = 12
PLAYOUTS_A_SECOND: Final = 200  # Only to choose how many candidates a time limit can afford.
FIRST_ROUNDS: Final = 4  # No candidate is dropped on fewer playouts.
HEAD_START: Final = 0.7  # Standard errors by which another must beat the judge's first choice.
DOUBT: Final = 2.0  # Standard errors by which a candidate may yet be better than it looks.
TRIFLE: Final = 0.002  # A gain in winning chance that is not worth more thought.


class Weighed(NamedTuple):
    action: Action
    chance: float  # That the side to act wins, with a draw as half.
    error: float  # The standard error of `chance`.
    playouts: int


def _mean_and_error(values: list[float]) -> tuple[float, float]:
    count = len(values)
    mean = sum(values) / count
    if count == 1:
        return mean, 0.5
    return mean, sqrt(sum([(value - mean) ** 2 for value in values]) / (count - 1) / count)


class Runner:
    """A candidate and the result of each of its playouts. The nth of all runners share dice."""

    def __init__(self, action: Action, leaning: float) -> None:
        self.action = action
        self.leaning = leaning
        self.results: list[float] = []

    def lead(self, other: "Runner") -> tuple[float, float]:
        """Return by how much it beats another over the rounds that both ran, and the error."""
        pairs = zip(self.results, other.results, strict=False)
        lead, error = _mean_and_error([own - others for own, others in pairs])
        return lead + self.leaning - other.leaning, error


class Race:
    def __init__(self, game: Game, random: Random, budget: Budget) -> None:
        if game.over:
            raise OptionError("The game is over, so there is nothing to choose.")
        self._started = time.perf_counter()
        self._judge: Judge[Any] = part(game.scenario, Judge)
        self._root = game.position
        self._random = random
        self._budget = budget
        self._played = 0
        playouts = min(budget.playouts or inf, (budget.seconds or inf) * PLAYOUTS_A_SECOND)
        most = min(max(int(sqrt(playouts / 2)), FEWEST_CANDIDATES), MOST_CANDIDATES)
        self.candidates = self._judge.candidates(self._root, random, most)

    def run(self, also: list[Action]) -> list[Runner]:
        """Return the runners that had a playout, the winner first. `also` run to the end."""
        actions = list({each.text: each for each in [*self.candidates, *also]}.values())
        runners = list(map(Runner, actions, self._judge.leanings(self._root, actions)))
        named = {action.text for action in also}
        kept = [runner for runner in runners if runner.action.text in named]
        live, rounds, next_cut = [*dict.fromkeys([runners[0], *kept, *runners])], 0, FIRST_ROUNDS
        while self._round(live):
            rounds += 1
            if rounds == next_cut:
                next_cut += 1 + rounds // 4
                leader, *rivals = _ranked(live, runners[0])
                # The field narrows evenly, to a pair by the time that the budget is spent.
                room = max(round(len(runners) ** (1 - self._spent())), 2) - 1
                hopeful = [rival for rival in rivals if _may_gain(rival, leader)][:room]
                if not hopeful:
                    break
                live = [each for each in live if each in (leader, *hopeful, *kept)]
        winner = _ranked([runner for runner in live if runner.results], runners[0])[0]
        return [winner, *[each for each in runners if each.results and each is not winner]]

    def _spent(self) -> float:
        return self._budget.spent(self._played, self._started)

    def _round(self, runners: list[Runner]) -> bool:
        """Play out each runner once, and say whether the budget allowed that."""
        secret = self._random.randbytes(SECRET_BYTES)
        for runner in runners:
            if self._played and self._spent() >= 1:
                return False
            runner.results.append(playout(self._judge, self._root, runner.action, secret))
            self._played += 1
        return True


def playout(judge: Judge[Any], root: Position, action: Action, secret: bytes) -> float:
    """Return the mover's chance at the end of one line of play, on the dice of `secret`."""
    position = root.copy(Dice(secret))
    judge.play(position, action)
    judge.play_out(position, root, Random(secret))
    axis = judge.chance(position) if position.to_act else judge.outcome(position)
    return axis if root.to_act == AXIS else 1 - axis


def _ranked(runners: list[Runner], favourite: Runner) -> list[Runner]:
    """Order runners by their lead over the first, which has a head start if it is the favourite."""
    first = runners[0]

    def merit(runner: Runner) -> float:
        lead, error = runner.lead(first)
        return lead - HEAD_START * error if first is favourite and runner is not first else lead

    return sorted(runners, key=merit, reverse=True)


def _may_gain(rival: Runner, leader: Runner) -> bool:
    lead, error = rival.lead(leader)
    # A few rounds can agree by chance, so allow for one more that differs as their results do.
    unseen = (max(rival.results) - min(rival.results)) / len(rival.results) / DOUBT
    return lead + DOUBT * hypot(error, unseen) > TRIFLE


def axis_chance(judge: Judge[Any], position: Position) -> float:
    """Return the judge's chance for the Axis or, when the game is over, the result."""
    return judge.chance(position) if position.to_act else result(judge.scenario.scores(position))


def choose(game: Game, random: Random, budget: Budget) -> Action:
    race = Race(game, random, budget)
    return race.run([])[0].action if len(race.candidates) > 1 else race.candidates[0]


def weigh(
    game: Game,
    random: Random,
    playouts: int | None = None,
    seconds: float | None = None,
    also: Iterable[Action | str] = (),
) -> list[Weighed]:
    """Return the candidates that the budget reached, with the search player's choice first.

    `also` names actions that must be weighed too. The others follow by their chances, each
    of which is the first's less what it gave away under the same dice.
    """
    race = Race(game, random, given_budget(playouts, seconds) or STRONGEST)
    runners = race.run([game.parse(action) for action in also])
    best, _ = _mean_and_error(runners[0].results)
    first, *others = [
        Weighed(
            runner.action,
            min(max(best + runner.lead(runners[0])[0], 0.0), best),
            _mean_and_error(runner.results)[1],
            len(runner.results),
        )
        for runner in runners
    ]
    return [first, *sorted(others, key=lambda each: -each.chance)]
