"""Each stage's legal actions and handler, and the loop that runs to a real decision."""

from collections.abc import Callable
from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala import (
    assault,
    deployment,
    march,
    orders,
    reaction,
    reece,
    reinforcements,
    setup,
    stages,
    turn,
)
from sandtable.games.gazala.notation import PASS
from sandtable.games.gazala.state import State


class Stage:
    """`choices` changes nothing and is never empty. `play` rolls for at most one attack."""

    def __init__(
        self, choices: Callable[[State], list[Action]], play: Callable[[State, Action], None]
    ) -> None:
        self.choices = choices
        self.play = play


def _no_choice(state: State) -> list[Action]:
    return [PASS]


STAGES: Final = {
    stages.COMMIT: Stage(setup.commit_choices, setup.commit),
    stages.FORTIFY: Stage(setup.fortify_choices, setup.fortify),
    stages.DEPLOY: Stage(deployment.choices, deployment.deploy),
    stages.PLACE_HQ: Stage(setup.hq_choices, setup.place_hq),
    stages.RECOVERY: Stage(_no_choice, turn.recover),
    stages.REINFORCE: Stage(reinforcements.choices, reinforcements.attempt),
    stages.ENTER_BASELINE: Stage(reinforcements.entry_choices, reinforcements.enter),
    stages.ENTER_FLANK: Stage(reinforcements.entry_choices, reinforcements.enter),
    stages.INITIATIVE: Stage(_no_choice, turn.roll_initiative),
    stages.TIE: Stage(turn.tie_choices, turn.settle_tie),
    stages.IMPULSE: Stage(orders.choices, orders.give),
    stages.BREAKDOWN: Stage(march.breakdown_choices, march.break_down),
    stages.MARCH: Stage(march.choices, march.go),
    stages.SCOOT: Stage(orders.scoot_choices, orders.scoot),
    stages.REACT: Stage(reaction.choices, reaction.react),
    stages.SHOOT: Stage(orders.shot_choices, orders.shoot),
    stages.SPRING: Stage(orders.spring_choices, orders.shoot),
    stages.REVEALED: Stage(reece.answers, reece.answer),
    stages.PRESS_ON: Stage(assault.press_on_choices, assault.press_on),
    stages.ASSAULT: Stage(_no_choice, assault.fight),
    stages.RETREAT: Stage(assault.retreat_choices, assault.retreat),
    stages.END_TURN: Stage(_no_choice, turn.end),
}


def play(state: State, action: Action) -> None:
    STAGES[state.stage].play(state, action)
    proceed(state)


def proceed(state: State) -> None:
    """Take every decision that has only one answer (1.9)."""
    while state.stage != stages.OVER:
        stage = STAGES[state.stage]
        legal = stage.choices(state)
        if len(legal) > 1:
            state.to_act = state.army.side
            state.legal = legal
            return
        stage.play(state, legal[0])
    state.to_act = None
    state.legal = []
