"""Where a company's platoons should go, so that their teams count at an objective (12.4)."""

from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.games.kasserine import route
from sandtable.games.kasserine.commands.moving import whereabouts
from sandtable.games.kasserine.commands.reading import is_legal
from sandtable.games.kasserine.commands.words import Subject
from sandtable.games.kasserine.ledger.book import PLATOON
from sandtable.games.kasserine.state import State

# Inches beyond the objective and to its left. A platoon's teams form beside and behind its guide.
POSTS: Final = ((2, 2), (2, -2), (-1, 0))


def posts(state: State, subject: Subject) -> Json:
    """Return, for each objective, the moves that bring the fighting platoons into its ring.

    They amend an order to gather, whose ranks are too far apart for more than one to be inside.
    """
    line = [
        each
        for each in subject.platoons
        if each.type.role == PLATOON
        and not each.type.artillery
        and not any(team.kind.gun for team in each.teams)
        and (each.is_due() or each.on_table())
    ][: len(POSTS)]
    if len(line) < 2:
        return {}
    grid, found = state.grid, dict[str, list[str]]()
    starts = {each.id: whereabouts(state, each) for each in line}
    for name, at in state.ground.objectives.items():
        (x, y), (fx, fy) = grid.xy(at), route.unit(grid.bearing(starts[line[0].id], at))
        # The platoon on the left takes the left post, so that their ways do not cross.
        ids = [*starts]
        ids[:2] = sorted(
            ids[:2], key=lambda id: grid.xs[starts[id]] * fy - grid.ys[starts[id]] * fx
        )
        points = [
            grid.nearest_tenths(
                state.ground.bank(at), x * 10 + on * fx - left * fy, y * 10 + on * fy + left * fx
            )
            for on, left in POSTS
        ]
        moves = [f"{id} move {grid.name(to)}" for id, to in zip(ids, points, strict=False)]
        found[name] = [move for move in moves if is_legal(state, move)]
    return found
