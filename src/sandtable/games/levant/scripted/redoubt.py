"""Vichy's plan: hold the roads into the capitals in strength, and leave nobody behind."""

from typing import Final

from sandtable.engine.hexes import area_of
from sandtable.games.levant.pieces import LINE, REPL, Piece
from sandtable.games.levant.reach import UNLIMITED, Going, spread
from sandtable.games.levant.scripted import worth
from sandtable.games.levant.scripted.guard import Guard
from sandtable.games.levant.state import State
from sandtable.games.levant.theatre import BY_ANY_WAY

GATE: Final = 0.014  # Of a capital's worth, for each point of strength or spare step at a gate.
EARLY: Final = 0.5  # The share of that while the enemy is near but cannot attack yet.
NEAR: Final = 3
ASTRAY: Final = 0.7  # To a unit that has no open road back, unless it is holding a city.
DEPOT: Final = 0.6  # To a reduced unit that joins a REPL.


def _home(state: State, guard: Guard, capital: int) -> int:
    """Return the hexes on or beside an open road to a capital, and the cities worth a siege."""
    theatre, view = state.theatre, guard.outlook
    enemy = state.presence(view.enemy)
    going = Going(BY_ANY_WAY, UNLIMITED, enemy.occupied, enemy.zoc & ~guard.occupied, 0)
    area = theatre.grid.around(spread(theatre, capital, going).area | 1 << capital)
    return area | theatre.cities & area_of(view.stakes)


def _gates(state: State, guard: Guard, capital: int) -> dict[int, float]:
    """A *gate* is the last hex of a road into a capital. Return how badly each needs holding."""
    theatre, view = state.theatre, guard.outlook
    found: dict[int, float] = {}
    for gate in theatre.steps[BY_ANY_WAY][capital]:
        if theatre.grid.within(gate, NEAR) & state.presence(view.enemy).occupied:
            pressed = guard.can_reach(gate, theatre.next_to(gate) & ~(1 << capital))
            found[gate] = GATE * view.stakes[capital] * (1.0 if pressed else EARLY)
    return found


class Redoubt:
    """What the plan adds to the worth of each hex, for one unit."""

    def __init__(self, state: State, unit: Piece, guard: Guard) -> None:
        theatre, stakes = state.theatre, guard.outlook.stakes
        names = state.setting.data.victory.capitals if worth.seat(state.setting) else []
        capitals = [hex for name in names if (hex := theatre.find(name)) in stakes]
        self.home = theatre.land
        if capitals:
            self.home = _home(state, guard, max(capitals, key=stakes.__getitem__))
        self.values: dict[int, float] = {}
        for capital in capitals if unit.type.kind == LINE else []:
            for gate, need in _gates(state, guard, capital).items():
                self.values[gate] = need * (unit.strength + unit.steps - 1)
        if unit.reduced and not unit.oos:
            for at in {store.at for store in state.stores if store.type.kind == REPL}:
                self.values[at] = self.values.get(at, 0.0) + DEPOT

    def value(self, hex: int) -> float:
        return self.values.get(hex, 0.0) - (0.0 if self.home >> hex & 1 else ASTRAY)
