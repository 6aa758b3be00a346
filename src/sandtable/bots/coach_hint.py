"""The search player's choice, as advice: a whole order in words, with its reason and chances."""

import time
from random import Random
from statistics import fmean
from typing import Any, Final, NamedTuple

from sandtable.bots import search
from sandtable.bots.budget import Budget, given_budget
from sandtable.bots.coach_trials import fresh_dice, play_out
from sandtable.engine.actions import Action
from sandtable.engine.errors import OptionError
from sandtable.engine.game import Game
from sandtable.engine.jsonish import Json, dump
from sandtable.engine.judge import Judge
from sandtable.engine.options import given_options
from sandtable.engine.parts import part
from sandtable.engine.rules import Position, Scenario
from sandtable.engine.tutor import Phrase, Tutor

BUDGET: Final = Budget(playouts=1000, seconds=1.5)
LONGEST_ORDER: Final = 30  # Actions.
STEADY: Final = 64  # Playouts behind a chance that is shown, where the budget has room for them.
CLEARLY: Final = 0.05  # By how much those playouts must favour the runner-up to promote it.


class Advice(NamedTuple):
    """One order. Its `steps` can be played in turn, and only the last may roll dice."""

    steps: tuple[Phrase, ...]
    then: Phrase | None  # How it may go on after its roll.
    chance: float  # That the side to act wins, with a draw as half.

    @property
    def actions(self) -> list[str]:
        return [step.action for step in self.steps]

    @property
    def text(self) -> str:
        return "; ".join([step.text for step in self.steps])

    def json(self) -> Json:
        return {
            "steps": [step._asdict() for step in self.steps],
            "then": self.then and self.then._asdict(),
            "chance": self.chance,
        }


class Hint(NamedTuple):
    best: Advice
    reason: str
    runner_up: Advice | None

    def json(self) -> Json:
        other = self.runner_up and self.runner_up.json()
        return {"best": self.best.json(), "reason": self.reason, "runner_up": other}


def hint(game: Game, playouts: int | None = None, seconds: float | None = None) -> Hint:
    """Return advice for the side to act. Given only `playouts`, it depends only on the position."""
    budget, started = given_budget(playouts, seconds) or BUDGET, time.perf_counter()
    if game.over:
        raise OptionError("The game is over, so there is nothing to advise.")
    scenario = game.scenario
    random = Random(dump(scenario.save(game.position)))
    root = part(scenario, Tutor).prepared(game.position).copy(fresh_dice(random))
    weighed = search.weigh(Game(scenario, given_options(game.options), root), random, *budget)
    judge, (first, *others) = part(scenario, Judge), weighed
    best = advice(scenario, root, first.action, first.chance, random)
    shown = [(first, best)]
    for other in others:
        order = advice(scenario, root, other.action, other.chance, random)
        if set(order.actions) != set(best.actions):  # The same picks again are no alternative.
            shown.append((other, order))
            break
    # A search may end early, with too few playouts for figures that are fit to show.
    results = [[each.chance] * shown[-1][0].playouts for each, _ in shown]
    played = sum([each.playouts for each in weighed])
    while len(results[0]) < STEADY and budget.spent(played, started) < len(shown) / 2:
        dice = fresh_dice(random)
        for (each, _), own in zip(shown, results, strict=True):
            own.append(play_out(judge, root, each.action, dice))
        played += len(shown)
    orders = [
        (each.action, order._replace(chance=fmean(own)))
        for (each, order), own in zip(shown, results, strict=True)
    ]
    if orders[-1][1].chance > orders[0][1].chance + CLEARLY:
        orders.reverse()
    (action, best), *rest = orders
    return Hint(best, judge.reason(root, action), rest[0][1] if rest else None)


def advice(
    scenario: Scenario[Any], root: Position, action: Action, chance: float, random: Random
) -> Advice:
    """Return the order that an action begins, finished as the playouts finish it."""
    tutor = part(scenario, Tutor)
    steps, before = [tutor.phrase(root, action)], root
    while len(steps) < LONGEST_ORDER:
        after = before.copy(fresh_dice(random))
        scenario.play(after, action)
        if after.to_act != root.to_act or not tutor.continues(before, after):
            break
        rolled = after.dice.offset > 0
        action = part(scenario, Judge).candidates(after, random, 1)[0]
        if rolled:
            return Advice(tuple(steps), tutor.phrase(after, action), chance)
        steps.append(tutor.phrase(after, action))
        before = after
    return Advice(tuple(steps), None, chance)
