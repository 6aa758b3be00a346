"""The search player's choice, as advice: a whole order in words, with its reason and chances."""

import time
from random import Random
from statistics import fmean
from typing import Any, Final, NamedTuple

from sandtable.bots import search
from sandtable.bots.budget import Budget, given_budget
from sandtable.bots.coach_trials import fresh_dice
from sandtable.engine.actions import Action
from sandtable.engine.errors import OptionError
from sandtable.engine.game import Game
from sandtable.engine.jsonish import Json, dump
from sandtable.engine.judge import Judge
from sandtable.engine.options import given_options
from sandtable.engine.parts import part
from sandtable.engine.rules import Position, Scenario
from sandtable.engine.tutor import Order, Phrase, Tutor

BUDGET: Final = Budget(playouts=1000, seconds=1.5)
LONGEST_ORDER: Final = 30  # Actions.
STEADY: Final = 64  # Playouts behind a chance that is shown, where the budget has room for them.
CLEARLY: Final = 0.05  # By how much those playouts must favour the runner-up to promote it.


class Advice(NamedTuple):
    """One order. Its `steps` can be played in turn, and only the last may roll dice."""

    steps: tuple[Phrase, ...]
    then: Phrase | None  # How it may go on after its roll.
    chance: float  # That the side to act wins, with a draw as half.
    reason: str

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
            "reason": self.reason,
        }


class Hint(NamedTuple):
    best: Advice
    runner_up: Advice | None
    playouts: int  # Behind each chance.

    @property
    def reason(self) -> str:
        return self.best.reason

    def json(self) -> Json:
        other = self.runner_up and self.runner_up.json()
        return {"best": self.best.json(), "runner_up": other, "playouts": self.playouts}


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
        secret = fresh_dice(random).secret
        for (each, _), own in zip(shown, results, strict=True):
            own.append(search.playout(judge, root, each.action, secret))
        played += len(shown)
    orders = [
        order._replace(chance=fmean(own)) for (_, order), own in zip(shown, results, strict=True)
    ]
    if orders[-1].chance > orders[0].chance + CLEARLY:
        orders.reverse()
    return Hint(orders[0], orders[1] if len(orders) > 1 else None, len(results[0]))


def advice(
    scenario: Scenario[Any], root: Position, action: Action, chance: float, random: Random
) -> Advice:
    """Return the order that an action begins, finished as the playouts finish it."""
    tutor, rolled = part(scenario, Tutor), False
    order: Order[Position] = [(root, action)]
    while len(order) < LONGEST_ORDER and not rolled:
        if not (after := _going_on(scenario, *order[-1], random)):
            break
        rolled = after.dice.offset > 0
        order.append((after, part(scenario, Judge).candidates(after, random, 1)[0]))
    steps = [tutor.phrase(*each) for each in order]
    then = steps.pop() if rolled else None
    if then and not (then.path or then.target):  # Doing no more is not worth foretelling.
        then = None
    return Advice(tuple(steps), then, chance, tutor.reason(order))


def _going_on(
    scenario: Scenario[Any], before: Position, action: Action, random: Random
) -> Position | None:
    """Return where an order goes on from, if it does. Of a few throws, the freest is taken."""
    tutor, ways = part(scenario, Tutor), []
    for _ in range(tutor.throws):
        after = before.copy(fresh_dice(random))
        scenario.play(after, action)
        if after.to_act == before.to_act and tutor.continues(before, after):
            ways.append(after)
        if not after.dice.offset:
            break
    return max(ways, key=lambda each: len(each.legal), default=None)
