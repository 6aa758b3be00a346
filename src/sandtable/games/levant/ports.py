"""Sources and ports (7.31 to 7.35)."""

from typing import Final

from sandtable.engine.hexes import area_of
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.levant import notation
from sandtable.games.levant.orders import Bar, HexOrder, Stage, optional
from sandtable.games.levant.schema import Source
from sandtable.games.levant.state import State


def top_level(source: Source) -> int:
    return len(source.capacity) - 1


def level_after(source: Source, level: int, change: int) -> int:
    """7.33: a port stays on its track."""
    return min(max(level + change, 0), top_level(source))


def serves(source: Source, side: str, holder: str) -> bool:
    """7.31: say whether a source feeds a side, given who holds its hex."""
    if source.side is None:
        return holder == side
    return source.side == side and (holder == side or not source.while_held)


def holder(state: State, hex: int) -> str:
    return ALLIES if state.allied_places >> hex & 1 else AXIS


def capacity(state: State, hex: int) -> int:
    return state.theatre.sources[hex].capacity[state.levels.get(hex, -1)]


def capacities(state: State, side: str) -> dict[int, int]:
    """Return the capacity of each source that serves a side, by its hex."""
    return {
        hex: capacity(state, hex)
        for hex, source in state.theatre.sources.items()
        if serves(source, side, holder(state, hex))
    }


def friendly_ports(state: State, side: str) -> int:
    return area_of(state.theatre.ports) & state.places(side)


def harbour_bar(state: State, side: str, hex: int, rule: str) -> Bar | None:
    """Say what keeps a side's ships out of a hex."""
    if hex not in state.levels or holder(state, hex) != side:
        return "is not a friendly port", rule
    if not state.theatre.sources[hex].landing:
        return "gives supply only, and takes no ships", rule
    if not capacity(state, hex):
        return "has no capacity", rule
    return None


def change_level(state: State, hex: int, change: int, side: str, cause: str, rule: str) -> None:
    level = level_after(state.theatre.sources[hex], state.levels[hex], change)
    if level != state.levels[hex]:
        state.levels[hex] = level
        outcome = f"level {level}, *capacity {capacity(state, hex)}*"
        text = f"{state.theatre.title(hex)} {cause} {outcome}."
        state.tell("port", side, text, rule, hex=state.theatre.names[hex])


def _recover(state: State) -> None:
    """7.34"""
    for hex in state.theatre.ports:
        change_level(state, hex, 1, holder(state, hex), "recovers to", "7.34")


def _demolition_bar(state: State, hex: int) -> Bar | None:
    near = state.theatre.grid.within(hex, state.setting.figures.demolition_range)
    if hex not in state.levels or not state.presence(state.side).occupied >> hex & 1:
        return "is not a port that holds one of your ground units", "7.35"
    if not near & state.presence(state.enemy).occupied:
        return "has no enemy ground unit near enough", "7.35"
    if state.marked >> hex & 1:
        return "has been demolished once this turn", "7.35"
    return None if state.levels[hex] else ("is at level 0", "7.33")


def _demolish(state: State, hex: int) -> None:
    state.marked |= 1 << hex
    change_level(state, hex, -1, state.side, "is demolished to", "7.35")


def _own_ports(state: State) -> int:
    return friendly_ports(state, state.side)


RECOVERY: Final[Stage] = Stage("7.34", begin=_recover)
DEMOLITION: Final[Stage] = optional(
    "7.35", HexOrder(notation.DEMOLISH, _own_ports, _demolition_bar, _demolish), part="demolition"
)
