"""The figures of a position from which its winning chances are worked out.

None names a table, and points are shares of the total that ends the game, so they
serve a user's own table as well.
"""

from typing import Final

from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.gazala import scoring, stages
from sandtable.games.gazala.judge.forces import Side
from sandtable.games.gazala.scripted import objectives
from sandtable.games.gazala.state import CAPTURED, State

USUAL_UNITS: Final = 32  # Larger battles are scaled down to this many, on both sides.
LARGEST: Final = 6.0  # Keeps an outlandish table from swamping the other figures.


def _figures(side: Side, enemy: Side, ending: float) -> list[float]:
    state, army = side.state, side.army
    per_point = 3 / state.table.figures.total_points
    per_unit = min(USUAL_UNITS / (len(army.units) + len(army.enemy.units)), 1.0)
    posts = objectives.posts(army)
    points = [float(side.kills), float(side.standing), float(side.score), *side.claims(enemy)]
    points.append(sum([post.ours for post in posts]) / 2)
    won = any(
        objective.ends_game and scoring.objective_points(state, army, objective, area)
        for objective, area in state.table.objectives
    )
    ahead = float(side.standing > enemy.standing)
    return [
        *[each * per_point for each in points],
        *[each * per_unit for each in side.force(enemy) + side.threats(enemy)],
        ahead,
        ahead * ending,
        ahead * ending / (1 + enemy.orders / 2),
        float(won),
        side.orders / 5,
        float(state.army is army),
        float(state.stage == stages.RETREAT and state.army is army),
        float(state.then == stages.ASSAULT and state.army is army),
        float(army.hqs.count(CAPTURED)),
    ]


def figures(state: State) -> tuple[list[float], list[float]]:
    """Return what does not depend on who is who, and by how much the Axis lead in each figure."""
    table = state.table
    axis, allies = Side(state, state.side(AXIS)), Side(state, state.side(ALLIES))
    left = table.turns - state.turn
    scored = (axis.score + allies.score) / table.figures.total_points
    ending = float(left <= 0 or scored >= 1)
    ours, theirs = _figures(axis, allies, ending), _figures(allies, axis, ending)
    levels = [1.0, min(left, 8) / 4, 1 / (1 + max(left, 0)), ending, min(scored, 1.0) ** 3]
    levels.append(float(state.stage in stages.SETTING_UP))
    levels.append(float(any(post.ends_game for post in objectives.posts(axis.army))))
    leads = []
    for index, own in enumerate(ours):
        levels.append(min((own + theirs[index]) / 2, LARGEST))
        leads.append(min(max(own - theirs[index], -LARGEST), LARGEST))
    return levels, leads
