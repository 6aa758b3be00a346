"""Which part of the scripted player answers each stage."""

from collections.abc import Callable
from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala import stages
from sandtable.games.gazala.scripted import ambushes, answers, hqs, impulse, muster
from sandtable.games.gazala.state import State

DECISIONS: Final[dict[str, Callable[[State, Random], Action]]] = {
    stages.COMMIT: muster.commit,
    stages.FORTIFY: muster.fortify,
    stages.DEPLOY: muster.deploy,
    stages.PLACE_HQ: hqs.place,
    stages.REINFORCE: muster.reinforce,
    stages.ENTER_BASELINE: muster.enter,
    stages.ENTER_FLANK: muster.enter,
    stages.TIE: hqs.settle_tie,
    stages.IMPULSE: impulse.next_order,
    stages.BREAKDOWN: answers.break_down,
    stages.MARCH: answers.march_to,
    stages.SCOOT: answers.scoot,
    stages.REACT: answers.react,
    stages.SHOOT: answers.shoot,
    stages.SPRING: answers.spring,
    stages.REVEALED: ambushes.answer_reveal,
    stages.PRESS_ON: answers.press_on,
    stages.RETREAT: answers.retreat,
}


def choose(state: State, random: Random) -> Action:
    """Return a legal action. Nothing is remembered between decisions, and no die is seen."""
    return DECISIONS[state.stage](state, random)
