"""What the search player and the coach need to know of a game."""

from random import Random

from mypy_extensions import mypyc_attr

from sandtable.engine.actions import Action
from sandtable.engine.parts import Part
from sandtable.engine.rules import P
from sandtable.engine.sides import ALLIES, AXIS


def result(scores: dict[str, int]) -> float:
    """Return 1 if the Axis has won, 0 if it has lost, and a half for a draw."""
    return 0.5 if scores[AXIS] == scores[ALLIES] else float(scores[AXIS] > scores[ALLIES])


@mypyc_attr(allow_interpreted_subclasses=True)
class Judge(Part[P]):
    """No method reads the dice to come, and only `play` and `play_out` change a position."""

    def chance(self, position: P) -> float:
        """Return the Axis's chance of winning an unfinished game, with a draw as half."""
        scores = self.scenario.scores(position)
        lead = scores[AXIS] - scores[ALLIES]
        return 0.5 + lead / (2 * abs(lead) + 4)

    def outcome(self, position: P) -> float:
        """Return what a finished playout is worth to the Axis. A game may average its last roll."""
        return result(self.scenario.scores(position))

    def candidates(self, position: P, random: Random, most: int) -> list[Action]:
        """Return the actions worth weighing, the likeliest first. One means obvious."""
        first = self.scenario.scripted(position, random)
        others = [action for action in position.legal if action is not first]
        return [first, *random.sample(others, min(most - 1, len(others)))]

    def leanings(self, position: P, actions: list[Action]) -> list[float]:
        """Return what to add to the mover's chance after each action, which playouts would miss."""
        return [0.0] * len(actions)

    def play(self, position: P, action: Action) -> None:
        """Play an action of a playout. A game may deal the dice so that candidates share luck."""
        self.scenario.play(position, action)

    def play_out(self, position: P, root: P, random: Random) -> None:
        """Play on from a candidate of `root`, until `chance` can be trusted to compare them."""
        while position.to_act is not None:
            self.scenario.play(position, self.scenario.scripted(position, random))

    def reason(self, position: P, action: Action) -> str:
        """Return a sentence that tells a player what an action is good for."""
        return ""
