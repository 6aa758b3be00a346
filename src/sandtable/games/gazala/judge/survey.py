"""One side's reading of a position for the policy, and the tallies that it makes of actions."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala.judge import forces
from sandtable.games.gazala.judge.weights import Setting, Weights
from sandtable.games.gazala.notation import PASS
from sandtable.games.gazala.scripted.appraisal import Appraisal
from sandtable.games.gazala.state import State, Unit
from sandtable.games.gazala.units import TANK

CLEARLY_STRONGER: Final = 1.3


class Tally:
    """An action's score, in log odds of its being chosen. A fit also needs its terms."""

    def __init__(self, setting: Setting, weights: list[float], itemised: bool) -> None:
        self.action = PASS
        self.score = 0.0
        self.setting = setting
        self._weights = weights
        self.items: list[tuple[int, float]] | None = [] if itemised else None

    def blank(self, action: Action = PASS) -> "Tally":
        """Return an empty tally for the same unit."""
        tally = Tally(self.setting, self._weights, self.items is not None)
        tally.action = action
        return tally

    def add(self, term: int, amount: float = 1.0) -> None:
        self.score += self._weights[term] * amount
        if self.items is not None and amount:
            self.items.append((term, amount))

    def include(self, other: "Tally", share: float = 1.0) -> None:
        self.score += share * other.score
        if self.items is not None and other.items:
            self.items += [(term, share * amount) for term, amount in other.items]


def _lowness(tally: Tally) -> float:
    return -tally.score


def best(tallies: list[Tally], most: int) -> list[Tally]:
    return sorted(tallies, key=_lowness)[:most]


class Survey:
    def __init__(self, state: State, weights: Weights, itemised: bool) -> None:
        army, grid = state.army, state.table.grid
        view = Appraisal(state, army)
        self.state = state
        self.army = army
        self.view = view
        self._weights = weights
        self._itemised = itemised
        self.posts = 0
        for post in view.posts:
            self.posts |= post.bit
        self.rings = [grid.around(army.enemy.held)]
        for _ in range(3):
            self.rings.append(grid.around(self.rings[-1]))
        attacking = any(post.attacked for post in view.posts)
        defending = not attacking and any(post.defended for post in view.posts)
        sudden = any(post.ends_game for post in view.posts)
        ours, theirs = forces.strength(army), forces.strength(army.enemy)
        self._setting = (
            1.0,
            float(attacking),
            float(defending),
            float(attacking and sudden),
            float(defending and sudden),
            float(not view.posts),
            float(view.last_turn),
            round(4 * view.time_left) / 4 - 0.5,
            0.5 if view.ahead else -0.5,
            (int(ours > CLEARLY_STRONGER * theirs) - int(theirs > CLEARLY_STRONGER * ours)) / 2,
            float(view.enemy_to_move) - 0.5,
            float(view.to_move_again) - 0.5,
        )

    def tally(self, unit: Unit | None, action: Action = PASS) -> Tally:
        """Return an empty tally under the weights for this unit in this position."""
        own: Setting = (0.0, 0.0, 0.0, 0.0, 0.0)
        if unit is not None:
            kind = unit.type
            own = (
                float(kind.coy),
                float(kind.kind == TANK),
                float(kind.gun or kind.indirect_range > 0),
                float(kind.reece),
                float(unit.stands == 1),
            )
        setting = self._setting + own
        tally = Tally(setting, self._weights.policy(setting), self._itemised)
        tally.action = action
        return tally
