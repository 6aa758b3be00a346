"""Spending an impulse's order points where they gain most."""

from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala import command, orders
from sandtable.games.gazala.notation import DONE
from sandtable.games.gazala.scripted import ambushes, hqs, plans
from sandtable.games.gazala.scripted.appraisal import Appraisal
from sandtable.games.gazala.scripted.choice import Choice
from sandtable.games.gazala.state import State

WORTH_AN_ORDER: Final = 0.03  # For less, a unit does better to stay Ready and react.
WHIM: Final = 0.1  # Near-equal orders come in varying order.


def next_order(state: State, random: Random) -> Action:
    if state.may_transfer and (transfer := hqs.transfer(state)) is not DONE:
        return transfer
    army, hq, in_command = state.army, command.rank(state), command.command_area(state)
    view = Appraisal(state, army)
    best = Choice(DONE, 0.0)
    for unit in army.on_map:
        cost = orders.cost(unit, in_command)
        if unit.ready and cost <= state.points and orders.obeys(unit, hq):
            plan = plans.best_order(view, unit)
            gain = plan.value - plans.overwatch(view, unit)
            if gain > WORTH_AN_ORDER:
                best.consider(plan.action, gain / cost * (1 + WHIM * random.random()))
    if army.in_ambush and hq != command.FOO:
        plan = ambushes.best_placement(view, random)
        best.consider(plan.action, plan.value)
    return best.action
