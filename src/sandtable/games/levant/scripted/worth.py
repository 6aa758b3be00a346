"""What places, steps and time are worth. A point of the score (18.2) is worth about two."""

from functools import lru_cache
from typing import Final

from sandtable.engine.sides import ALLIES, AXIS, opponent
from sandtable.games.levant import ports, sequence
from sandtable.games.levant.pieces import LINE, Piece
from sandtable.games.levant.setting import Setting
from sandtable.games.levant.state import State

POINT: Final = 2.0
CAPITAL: Final = 6.0  # On top of its points.
SEAT: Final = 12.0  # More again, to Vichy, for its seat.
GATEWAY: Final = 8.0  # And to the Allies for the other, until they have earned a surrender roll.
OUTPOST: Final = 1.0  # All that Vichy adds for that other, while it has its seat to fall back on.
RAID: Final = 3.5  # The Sudden Victory hex (18.1), while the Allies have time to retake it.
SUDDEN_VICTORY: Final = 30.0
SOURCE: Final = 1.0
# To each side. Vichy's army is all that it has, and the Allies are short only of time.
OWN_STEP: Final = {ALLIES: 0.3, AXIS: 1.4}
ENEMY_STEP: Final = {ALLIES: 1.4, AXIS: 0.8}
# A side's Operations Segments in the rest of the turn, after each segment.
LATER: Final = {
    side: {
        now: len([name for name, own in sequence.OPERATIONS.items() if own == side and name > now])
        for now in sequence.SEGMENTS
    }
    for side in (AXIS, ALLIES)
}


@lru_cache(8)
def seat(setting: Setting) -> str:
    """Return the capital in which Vichy makes its last stand, if it can be made to surrender."""
    rules = setting.data.victory
    capitals = rules.capitals if rules.surrender else []
    return max(capitals, key=lambda hex: rules.points.get(hex, 0), default="")


@lru_cache(64)
def _prizes(
    setting: Setting, to_the_finish: bool, in_time: bool, vichy: bool, allied: int
) -> dict[int, float]:
    theatre, rules = setting.theatre, setting.data.victory
    raided = not allied >> theatre.grid.find(rules.sudden) & 1
    sudden = (SUDDEN_VICTORY if raided else RAID) if in_time else 0.0
    fallen = [hex for hex in rules.capitals if allied >> theatre.grid.find(hex) & 1]
    point = POINT / 2 if to_the_finish else POINT
    values = {hex: point * points for hex, points in rules.points.items()}
    if rules.hold:
        values = dict.fromkeys(rules.breakthrough, 0.5) | {rules.hold: 2 * CAPITAL}
    if rules.surrender:
        expendable = vichy and seat(setting) not in fallen and rules.allied_score is None
        for hex in rules.capitals:
            if hex == seat(setting):
                bonus = CAPITAL + SEAT * vichy
            else:
                bonus = OUTPOST if expendable else CAPITAL + GATEWAY * (not vichy and not fallen)
            values[hex] = values.get(hex, 0.0) + bonus
    values[rules.sudden] = sudden
    found = {theatre.find(hex): value for hex, value in values.items()}
    for at, source in theatre.sources.items():
        if source.side != ALLIES and not rules.hold:
            found[at] = found.get(at, 0.0) + SOURCE
    return {at: value for at, value in found.items() if value and at in theatre.places}


def prizes(state: State) -> dict[int, float]:
    """Return the value of each place that is fought for, to the side that is to act."""
    in_time = state.turn < state.last_turn or state.threatened  # It must be held at two checks.
    vichy = state.to_act == AXIS
    return _prizes(state.setting, state.to_the_finish, in_time, vichy, state.allied_places)


def winning_hex(state: State, side: str) -> int:
    """Return the place that the Allies have taken and need only keep (20.1), or else -1."""
    hold = state.setting.data.victory.hold
    hex = state.theatre.find(hold) if hold and side == ALLIES else -1
    return hex if hex >= 0 and state.allied_places >> hex & 1 else -1


def stands_fast(state: State, unit: Piece) -> bool:
    return 0 <= unit.at == winning_hex(state, unit.side)


def segments_left(state: State, side: str) -> int:
    """Return how many Operations Segments a side has after the present one."""
    now = state.program[state.step].segment
    return 2 * (state.last_turn - state.turn) + LATER[side][now]


def step_worth(state: State, side: str) -> float:
    """Men count for less, and ground for more, as time runs out."""
    step = OWN_STEP[side] if side == state.to_act else ENEMY_STEP[opponent(side)]
    return step * min(1.0, 0.4 + 0.2 * segments_left(state, ALLIES))


def loss_weight(unit: Piece) -> float:
    """Return what a unit's next step is worth, as a share of an ordinary one."""
    if unit.type.kind != LINE:
        return 1.5
    fall = unit.strength - unit.type.strength[unit.steps - 1]
    counted = unit.steps == 1 and not unit.type.light  # 18.2
    return 0.5 + 0.25 * fall + 0.6 * counted + 0.1 * unit.type.tank


def is_commando(unit: Piece) -> bool:
    """A Light one is too weak for its raids to matter."""
    return unit.type.commando and not unit.type.light


def raids_from(state: State, unit: Piece, hex: int) -> bool:
    """Say whether a hex is a base for a commando that is worth more raiding than in the line."""
    return is_commando(unit) and not ports.harbour_bar(state, unit.side, hex, "10.61")


def strength(units: list[Piece]) -> int:
    return sum([unit.strength for unit in units])
