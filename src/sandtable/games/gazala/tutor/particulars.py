"""What in the position bears on an action whose general reason is always the same."""

from sandtable.engine.actions import NONE, Action
from sandtable.engine.words import counted
from sandtable.games.gazala import notation, stages
from sandtable.games.gazala.screen import offers
from sandtable.games.gazala.state import State, Unit

MOST_NAMED = 4
PLACINGS = (notation.DEPLOY, notation.ENTER)


def particulars(state: State, action: Action) -> str:
    if action is notation.DONE and state.stage == stages.IMPULSE:
        return _named("That leaves {} Ready.", [u for u in state.army.on_map if u.ready])
    if action is notation.PASS:
        return _best_shot(state)
    if action.piece == NONE:
        return ""
    unit, grid = state.army.units[action.piece], state.table.grid
    if action.verb == notation.JOIN and notation.HQ_NAMES[action.detail] != "FOO":
        reach = state.table.figures.command_range
        near = [u for u in state.army.on_map if grid.distance(u.hex, unit.hex) <= reach]
        return f"That covers {len(near)} of your {counted(len(state.army.on_map), 'unit')}."
    if action.verb in PLACINGS or action.verb == notation.DIG:
        return _nearest_objective(state, unit.hex if action.verb == notation.DIG else action.place)
    return ""


def _named(sentence: str, units: list[Unit]) -> str:
    if len(units) > MOST_NAMED:
        return sentence.format(counted(len(units), "unit"))
    return sentence.format(", ".join([unit.type.title for unit in units])) if units else ""


def _best_shot(state: State) -> str:
    shown = [offers.offer(state, action) for action in state.legal]
    chances = [offer["odds"]["headline"]["chance"] for offer in shown if "range" in offer]
    return f"The best shot now does harm {max(chances):.0%} of the time." if chances else ""


def _nearest_objective(state: State, hex: int) -> str:
    grid = state.table.grid
    goals = [
        (grid.distance(hex, goal), name)
        for goal, name in enumerate(grid.names)
        if any(area >> goal & 1 for _, area in state.table.objectives)
    ]
    away, name = min(goals, default=(0, ""))
    return f"The objective in {name} is {away} {'hexes' if away > 1 else 'hex'} off." * bool(away)
