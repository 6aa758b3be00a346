"""Which actions are searched, and how far."""

from math import exp
from random import Random
from typing import Final

from sandtable.engine.actions import NONE, Action
from sandtable.engine.dice import Dice
from sandtable.engine.judge import Judge
from sandtable.engine.limits import PIECES
from sandtable.games.gazala import flow, stages
from sandtable.games.gazala.judge import memory, policy, reasons
from sandtable.games.gazala.judge.survey import Tally
from sandtable.games.gazala.judge.weights import fitted
from sandtable.games.gazala.notation import AMBUSH, ASSAULT, FIRE, SHELL
from sandtable.games.gazala.state import State

# In the policy's log odds, behind its best action.
PLAUSIBLE: Final = 12.0
UNLISTED: Final = 4.0  # An action that it gave no thought to.
OTHER_UNIT: Final = 3.0  # Another unit's second best, which will be weighed when its time comes.

LEANING: Final = 0.0015  # The winning chance that one of those is worth, in an even game.
YES_OR_NO: Final = (stages.BREAKDOWN, stages.PRESS_ON)
LANE: Final = 1024  # Bytes of the dice stream, which are more than any one action rolls.


class GazalaJudge(Judge[State]):
    def chance(self, position: State) -> float:
        return memory.chance(position)

    def candidates(self, position: State, random: Random, most: int) -> list[Action]:
        """The policy sets up and reinforces alone, since that tells later than a playout ends."""
        tallies = policy.tallies(position, fitted(), random)
        first = tallies[0]
        if position.stage in stages.SETTING_UP:  # Drawn, so that games differ.
            odds = [exp(2 * (tally.score - first.score)) for tally in tallies]
            return [random.choices(tallies, odds)[0].action]
        if position.stage in YES_OR_NO:
            others = [action for action in position.legal if action is not first.action]
        else:
            others = _rivals(tallies) if position.impulses else []
        return [first.action, *others[: most - 1]]

    def leanings(self, position: State, actions: list[Action]) -> list[float]:
        tallies = policy.tallies(position, fitted(), Random(0))
        gaps = {tally.action.id: tallies[0].score - tally.score for tally in tallies}
        chance = self.chance(position)
        worth = LEANING * 4 * chance * (1 - chance) if position.impulses else 0.0
        return [-worth * gaps.get(action.id, UNLISTED) for action in actions]

    def play(self, position: State, action: Action) -> None:
        """Give each unit dice of its own, so that its luck is the same in any order of orders."""
        springs = action.verb == AMBUSH and position.stage == stages.REACT
        fires = springs or action.verb in (FIRE, SHELL)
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
        lane = ((position.turn * (PIECES + 1) + slot + 1) * 2 + int(army.end.north)) * 4 + kind
        position.dice = Dice(position.dice.secret, lane * LANE)
        flow.play(position, action)

    def play_out(self, position: State, root: State, random: Random) -> None:
        """Finish the turn's impulses, if they have begun, so that the enemy has answered."""
        while root.impulses and position.impulses and position.turn == root.turn:
            self.play(position, memory.choice(position, random))

    def reason(self, position: State, action: Action) -> str:
        return reasons.reason(position, action)


def _rivals(tallies: list[Tally]) -> list[Action]:
    """Return the plausible actions after the first, with the most telling comparisons first."""
    first = tallies[0]
    seen: set[int] = set()
    gaps = []
    for index, tally in enumerate(tallies):
        piece, gap = tally.action.piece, first.score - tally.score
        if piece in seen and first.action.piece not in (piece, NONE):
            gap += OTHER_UNIT
        seen.add(piece)
        if index and gap <= PLAUSIBLE:
            gaps.append((gap, index))
    return [tallies[index].action for _, index in sorted(gaps)]
