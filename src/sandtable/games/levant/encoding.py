"""Levant as numbers. A piece's pick is its row among the pieces, and a hex's place is its cell.

A plane's rows are the map's columns, as in `theatre.grid_of`.
"""

from collections import defaultdict
from functools import lru_cache

from sandtable.engine.actions import NONE, Action
from sandtable.engine.encoding import (
    Cell,
    Counter,
    Encoding,
    Features,
    Picks,
    Planes,
    groups_of,
    one_hot,
    squashed,
)
from sandtable.engine.hexes import area_of
from sandtable.engine.sides import opponent
from sandtable.games.levant import flow, pieces, ports, sequence, victory
from sandtable.games.levant.notation import VERBS
from sandtable.games.levant.pieces import ABSENT, ELSEWHERE, MARKS, Piece, PieceType
from sandtable.games.levant.scenario import LevantScenario
from sandtable.games.levant.state import State
from sandtable.games.levant.theatre import BY_RAIL, BY_ROAD

KINDS = (
    pieces.LINE, pieces.ARTILLERY, pieces.AA, pieces.FIGHTER, pieces.BOMBER, pieces.NAVAL,
    pieces.SP, pieces.REPL, pieces.GROUP,
)  # fmt: skip
STAGES = tuple(flow.STAGES)
OFF_THE_MAP = tuple(ELSEWHERE.values())
LOOKS = {
    "clear": (".", "#dfe0b4"), "desert": (":", "#efdfae"), "rough": ("n", "#c9b483"),
    "mountain": ("^", "#a08563"), "sea": ("~", "#a9c8d6"),
}  # fmt: skip


@lru_cache(4096)
def _traits(type: PieceType, marks: int) -> Features:
    return {
        **one_hot("kind", KINDS, type.kind),
        "motor": type.mobility == pieces.MOTOR,
        "light": type.light,
        "tank": type.tank,
        "commando": type.commando,
        "support": squashed(type.support, 3),
        "bomb": squashed(type.bomb, 3),
        "range": squashed(type.range, 20),
        **{name: marks & mark != 0 for name, mark in MARKS.items()},
    }


class LevantEncoding(Encoding[State]):
    def __init__(self, scenario: LevantScenario) -> None:
        super().__init__(scenario)
        self._setting = setting = scenario.setting
        self._theatre = theatre = setting.theatre
        self.shape = (theatre.grid.rows, theatre.grid.columns)
        turns = max(setting.data.last_turn, setting.data.finish_turn or 0)
        self.most_decisions = 50 * len(setting.types) * turns
        self.groups = groups_of(piece=len(setting.types), place=len(theatre.names), verb=len(VERBS))
        self._verbs = dict(zip(VERBS, self.groups["verb"], strict=True))
        self._places = self.groups["place"]

    def spell(self, action: Action) -> Picks:
        verb = self._verbs[action.verb]
        picks = (verb,) if action.piece == NONE else (action.piece, verb)
        return picks if action.place == NONE else (*picks, self._places[action.place])

    def locate(self, position: State, pick: int) -> int:
        piece = position.find(self._setting.types[pick]) if pick in self.groups["piece"] else None
        return piece.at if piece and self._theatre.is_hex(piece.at) else NONE

    def ground(self) -> Planes:
        theatre = self._theatre
        return {
            **{
                name: area_of(hex for hex, each in enumerate(theatre.terrain) if each == name)
                for name in LOOKS
            },
            "in play": theatre.land,
            "road": area_of(hex for hex, ways in theatre.steps[BY_ROAD].items() if ways),
            "railway": area_of(hex for hex, ways in theatre.steps[BY_RAIL].items() if ways),
            "river": area_of(hex for hex, _ in theatre.rivers),
            "town": theatre.towns,
            "stronghold": theatre.strongholds,
            "airfield": theatre.airfields,
            "port": area_of(theatre.ports),
        }

    def planes(self, position: State, side: str) -> Planes:
        return {
            **self._side_planes("own", position, side),
            **self._side_planes("enemy", position, opponent(side)),
            "marked": position.marked,
            "target": 0 if position.target == NONE else 1 << position.target,
        }

    def _side_planes(self, whose: str, state: State, side: str) -> Planes:
        strength: dict[int, float] = defaultdict(float)
        stores: dict[int, float] = defaultdict(float)
        air = unsupplied = 0
        for piece in state.own(side):
            if self._theatre.is_hex(piece.at):
                strength[piece.at] += piece.strength / 32
                stores[piece.at] += piece.type.store / 8
                air |= piece.type.air << piece.at
                unsupplied |= piece.oos << piece.at
        presence = state.presence(side)
        return {
            f"{whose} units": presence.occupied,
            f"{whose} strength": strength,
            f"{whose} zoc": presence.zoc,
            f"{whose} stores": stores,
            f"{whose} air": air,
            f"{whose} unsupplied": unsupplied,
            f"{whose} places": state.places(side),
            f"{whose} supply": {
                hex: squashed(amount, 8) for hex, amount in ports.capacities(state, side).items()
            },
        }

    def pieces(self, position: State, side: str) -> list[Features]:
        found = {piece.type: piece for piece in position.units + position.stores}
        return [
            self._piece(position, found.get(type) or pieces.fresh(type, type.side, ABSENT), side)
            for type in self._setting.types
        ]

    def _piece(self, state: State, piece: Piece, side: str) -> Features:
        index, at, aim, (rows, columns) = piece.type.index, piece.at, piece.aim, self.shape
        on_map, aimed = 0 <= at < rows * columns, 0 <= aim < rows * columns
        return {
            **_traits(piece.type, piece.marks),
            **one_hot("place", OFF_THE_MAP, ELSEWHERE.get(at)),
            "own": piece.side == side,
            "on map": on_map,
            "in a box": at >= rows * columns,
            "row": on_map and (at // columns + 1) / rows,
            "column": on_map and (at % columns + 1) / columns,
            "aim row": aimed and (aim // columns + 1) / rows,
            "aim column": aimed and (aim % columns + 1) / columns,
            "steps": piece.steps / 4,
            "strength": piece.strength / 16,
            "unsupplied": piece.oos,
            "in the party": index in state.party,
            "defending": index in state.defenders,
            "backing": index in state.backing,
        }

    def facts(self, position: State, side: str) -> Features:
        step = position.program[position.step]
        return {
            "turn": position.turn / position.last_turn,
            "step": position.step / len(position.program),
            "own step": position.side == side,
            **one_hot("segment", tuple(sequence.SEGMENTS), step.segment),
            **one_hot("stage", STAGES, flow.waiting_on(position)[0]),
            "victory points": squashed(victory.score(position), 10),
            "threatened": position.threatened,
            "railed": squashed(position.railed, 3),
            "pooled": squashed(position.pooled, 3),
            "attacker's losses": squashed(position.losses[0], 2),
            "defender's losses": squashed(position.losses[1], 2),
            "retreating": position.retreating,
            "own cup": squashed(len(position.cups[side]), 4),
            "enemy cup": squashed(len(position.cups[opponent(side)]), 4),
        }

    def cells(self) -> list[Cell]:
        theatre, cells = self._theatre, []
        for hex, terrain in enumerate(theatre.terrain):
            x, y = divmod(hex, theatre.grid.columns)
            look = ("o", "#77706a") if hex in theatre.places else LOOKS[terrain]
            cells.append(Cell(x, y + x % 2 / 2, *look))
        return cells

    def counters(self, position: State) -> list[Counter]:
        names = self._theatre.names
        return [
            Counter(unit.at, side, unit.type.id, f"{names[unit.at]} x{unit.steps}")
            for side, units in position.ground.items()
            for unit in units
            if self._theatre.is_hex(unit.at)
        ]

    def caption(self, position: State) -> str:
        segment = sequence.SEGMENTS[position.program[position.step].segment]
        return f"Turn {position.turn}, {segment}, {flow.waiting_on(position)[0]}."


PART = LevantEncoding
