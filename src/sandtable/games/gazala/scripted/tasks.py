"""Where each unit is wanted: on an objective, supporting one, or closing with the enemy."""

from typing import Final

from sandtable.engine.hexes import hexes_in
from sandtable.games.gazala.scripted import gunnery, objectives
from sandtable.games.gazala.scripted.objectives import Post
from sandtable.games.gazala.state import Army, State, Unit
from sandtable.games.gazala.units import FOOT

DENIAL: Final = 0.5  # Keeping the enemy from a point, against scoring one.
PER_HEX: Final = 0.88  # What is left of an objective's appeal for each hex to it.
TOO_LATE: Final = 0.2  # And if the unit cannot get there before the game ends.
CROWDED: Final = 0.6  # And for each friend already sent, or if the enemy has to be put out:
CONTESTED: Final = 0.8

# Points for each hex nearer the goal.
PULL_PER_POINT: Final = 0.03
URGENT_PULL_PER_POINT: Final = 0.12
ATTACKING: Final = 1.8  # Times as much for the side that the table expects to attack.
SUPPORT_PULL: Final = 0.2
GUARD_PULL: Final = 0.35  # A defender stays near enough to counter-attack.
HUNT_PULL: Final = 0.15
HUNT_PULL_PER_TURN: Final = 0.05
HOLDING_PULL: Final = 0.05

CLOSE_RANGE: Final = 2
SHELLING_MARGIN: Final = 2  # Artillery stays this far inside its range.
HEXES_PER_STAND: Final = 0.7  # How much farther a hunter goes for a weaker quarry.


class Task:
    """Come within `standoff` of a goal. Each hex short of that costs `pull` points."""

    def __init__(self, distances: list[int], standoff: int, pull: float) -> None:
        self.distances = distances
        self.standoff = standoff
        self.pull = pull


def stake(unit: Unit, post: Post) -> float:
    """Return what it is worth to have this unit alone in an objective hex."""
    return gunnery.profile(unit).scored.get(post.hex, 0) + DENIAL * post.theirs


def _standoff(unit: Unit) -> int:
    kind = unit.type
    if kind.indirect_range:
        return max(kind.indirect_range - SHELLING_MARGIN, CLOSE_RANGE)
    return max(kind.range - 1, CLOSE_RANGE) if not kind.assaults else CLOSE_RANGE


def _way(unit: Unit, goal: int) -> list[int]:
    return objectives.distances(unit.army.table, unit.type.mobility, goal)


class Tasks:
    """Shares an army's units among the objectives, the best placed choosing first."""

    def __init__(self, state: State, army: Army, ahead: bool, urgency: float) -> None:
        self._state = state
        self._army = army
        self._ahead = ahead
        self._pull_per_point = PULL_PER_POINT + URGENT_PULL_PER_POINT * urgency
        self._posts = objectives.posts(army)
        self._ways = [objectives.distances(state.table, FOOT, post.hex) for post in self._posts]
        self._sent = [0] * len(self._posts)
        self._crowding = [CONTESTED if p.bit & army.enemy.held else CROWDED for p in self._posts]
        self._given: dict[int, tuple[int, int]] = {}  # By slot: the post, and how many came first.
        if self._posts:
            for unit in sorted(army.on_map, key=self._precedence):
                index = self._pick(unit, unit.hex)
                self._given[unit.type.slot] = (index, self._sent[index])
                self._sent[index] += int(unit.type.assaults)

    def _precedence(self, unit: Unit) -> int:
        nearest = min([way[unit.hex] for way in self._ways])
        return nearest if unit.type.coy else nearest + self._state.table.grid.size

    def _pick(self, unit: Unit, hex: int) -> int:
        if len(self._posts) == 1:
            return 0
        state, kind = self._state, unit.type
        turns = state.table.turns - state.turn + int(unit.ready)
        reach = 0 if unit.garrison else turns * (kind.speed + 1)
        scored = gunnery.profile(unit).scored
        best, most = 0, -1.0
        for index, post in enumerate(self._posts):
            distance = self._ways[index][hex]
            appeal = scored.get(post.hex, 0) + DENIAL * post.theirs
            appeal *= PER_HEX**distance * self._crowding[index] ** self._sent[index]
            if distance > reach:
                appeal *= TOO_LATE
            elif not distance and not self._sent[index] and post.hex in scored:
                return index  # A bird in the hand.
            if appeal > most:
                best, most = index, appeal
        return best

    def of(self, unit: Unit) -> Task:
        """Return the task of a unit, which may still be off the map."""
        if not self._posts:
            return self._hunt(unit)
        if unit.bit:
            index, before = self._given[unit.type.slot]
        else:
            index = self._pick(unit, _middle(self._army))
            before = self._sent[index]
        post, army = self._posts[index], self._army
        way = _way(unit, post.hex)
        least = GUARD_PULL if post.defended else SUPPORT_PULL
        scores = post.hex in gunnery.profile(unit).scored
        holds = unit.type.assaults and (scores or not post.ours)
        if holds and (before < army.table.stacking or post.bit & ~army.held):
            pull = self._pull_per_point * stake(unit, post) * CONTESTED**before
            pull *= ATTACKING if post.attacked else 1.0
            return Task(way, 0, max(pull, least))
        if not self._ahead and all(each.bit & army.held for each in self._posts):
            return self._hunt(unit)  # Holding everything is not enough.
        return Task(way, _standoff(unit), least)

    def _hunt(self, unit: Unit) -> Task:
        state, enemy = self._state, self._army.enemy
        start = unit.hex if unit.bit else _middle(self._army)
        goal, least = _middle(enemy), float(state.table.grid.size)
        pull = 0.0 if enemy.on_map else HUNT_PULL
        for quarry in enemy.on_map:
            effort = state.table.grid.distance(start, quarry.hex) + HEXES_PER_STAND * quarry.stands
            if effort < least and gunnery.can_harm(unit, quarry):
                goal, least = quarry.hex, effort
                pull = HOLDING_PULL if self._ahead else HUNT_PULL + HUNT_PULL_PER_TURN * state.turn
        return Task(_way(unit, goal), _standoff(unit), pull)


def _middle(army: Army) -> int:
    baseline = hexes_in(army.end.baseline)
    return baseline[len(baseline) // 2]
