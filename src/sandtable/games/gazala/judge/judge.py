"""Which actions are searched, and how far."""

from math import exp
from random import Random
from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.dice import Dice
from sandtable.engine.judge import Judge
from sandtable.games.gazala import flow, stages
from sandtable.games.gazala.judge import memory, policy, reasons
from sandtable.games.gazala.judge.weights import fitted
from sandtable.games.gazala.notation import AMBUSH, ASSAULT, FIRE, SHELL
from sandtable.games.gazala.state import State

PLAUSIBLE: Final = 4.0  # How far a candidate may trail the policy's best, in log odds.
LEANING: Final = 0.004  # The winning chance that one of those is worth, in an even game.
YES_OR_NO: Final = (stages.BREAKDOWN, stages.PRESS_ON)
LANE: Final = 1024  # Bytes of the dice stream, which are more than any one action rolls.


class GazalaJudge(Judge[State]):
    def chance(self, position: State) -> float:
        return memory.chance(position)

    def candidates(self, position: State, random: Random, most: int) -> list[Action]:
        """Between impulses the policy decides alone, since what it does there tells too late."""
        tallies = policy.tallies(position, fitted(), random)
        first = tallies[0]
        if position.stage in stages.SETTING_UP:  # Drawn, so that games differ.
            odds = [exp(2 * (tally.score - first.score)) for tally in tallies]
            return [random.choices(tallies, odds)[0].action]
        if position.stage in YES_OR_NO:
            return [first.action, *[each for each in position.legal if each is not first.action]][
                :most
            ]
        close = [tally.action for tally in tallies if tally.score >= first.score - PLAUSIBLE]
        return close[: most if _in_impulse(position) else 1]

    def leanings(self, position: State, actions: list[Action]) -> list[float]:
        tallies = policy.tallies(position, fitted(), Random(0))
        gaps = {tally.action.id: tallies[0].score - tally.score for tally in tallies}
        chance = self.chance(position)
        worth = LEANING * 4 * chance * (1 - chance) if _in_impulse(position) else 0.0
        return [-worth * min(gaps.get(action.id, PLAUSIBLE), PLAUSIBLE) for action in actions]

    def play(self, position: State, action: Action) -> None:
        """Give each unit dice of its own, so that its luck is the same in any order of orders."""
        fires = action.verb in (FIRE, SHELL) or (
            action.verb == AMBUSH and position.mover is not None
        )
        if fires or position.mover is None:
            army, slot = position.army, action.piece
        else:
            army, slot = position.mover.army, position.mover.type.slot
        if fires:
            kind = 0
        elif action.verb == ASSAULT or position.then == stages.ASSAULT:
            kind = 1
        else:
            kind = 2 + int(position.mover is not None)
        lane = ((position.turn * 8192 + slot + 1) * 2 + int(army.end.north)) * 4 + kind
        position.dice = Dice(position.dice.secret, lane * LANE)
        flow.play(position, action)

    def play_out(self, position: State, root: State, random: Random) -> None:
        """Finish the impulse or, on the last turn, the game."""
        last = root.turn >= root.table.turns
        while _in_impulse(position) and position.turn == root.turn:
            if not last and (position.impulse != root.impulse or not _in_impulse(root)):
                return
            self.play(position, memory.choice(position, random))

    def reason(self, position: State, action: Action) -> str:
        return reasons.reason(position, action)


def _in_impulse(state: State) -> bool:
    return bool(state.impulses) and not state.ties
