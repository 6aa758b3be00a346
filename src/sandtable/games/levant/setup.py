"""Options (17) and setting up (20)."""

from sandtable.engine.dice import Dice
from sandtable.engine.hexes import area_of
from sandtable.engine.options import NO, YES, Chooser, Options
from sandtable.engine.sides import ALLIES
from sandtable.games.levant import ports, sequence, stores
from sandtable.games.levant.orders import FINISHED
from sandtable.games.levant.pieces import (
    ABSENT,
    CADRE,
    ELSEWHERE,
    GARRISON,
    HELD,
    MSU,
    OUT,
    SP,
    SPENT,
    Piece,
    PieceType,
    fresh,
)
from sandtable.games.levant.setting import Setting
from sandtable.games.levant.state import State


def choose(setting: Setting, chooser: Chooser) -> None:
    """17.1"""
    order = [(NO, "No"), (YES, "Yes, as printed")]
    if setting.allows("bombardment"):
        chooser.pick("printed_order", "Bombard after supply", order, drawn=False)
    if finish := setting.data.finish_turn:
        lengths = [
            (NO, f"No, to turn {setting.data.last_turn}"),
            (YES, f"Yes, to turn {finish}"),
        ]
        chooser.pick("to_the_finish", "To the finish", lengths, drawn=False)


def location(setting: Setting, name: str) -> int:
    """Return the location that data or a saved position names, or OFF_MAP."""
    for at, word in ELSEWHERE.items():
        if word == name:
            return at
    return setting.theatre.find(name)


def _unit(setting: Setting, type: PieceType) -> Piece:
    start = setting.setup.pieces.get(type.id)
    if start is None or start.turn:
        return fresh(type, type.side, HELD if type.id in setting.setup.held else ABSENT)
    unit = fresh(type, type.side, location(setting, start.at))
    unit.steps = 0 if unit.at in (CADRE, OUT) else 1 if start.reduced else type.steps
    unit.marks = (GARRISON if start.garrison else 0) | (SPENT if start.spent else 0)
    return unit


def start(setting: Setting, options: Options, dice: Dice) -> State:
    """Return the pieces set up, just before the first turn begins."""
    theatre, setup, chosen = setting.theatre, setting.setup, dict(options)
    program = sequence.program(chosen.get("printed_order") == YES)
    state = State(setting, program, dice, [_unit(setting, type) for type in setting.units])
    state.to_the_finish = chosen.get("to_the_finish") == YES
    state.turn, state.step, state.stage = setting.data.first_turn - 1, len(program) - 1, FINISHED
    captured = area_of([theatre.find(hex) for hex in setup.captured])
    state.allied_places = (theatre.homeland[ALLIES] ^ captured) & theatre.towns
    for hex in theatre.ports:
        top = ports.top_level(theatre.sources[hex])
        state.levels[hex] = setup.levels.get(theatre.names[hex], top)
    for side, markers in setting.markers.items():
        drawable = [marker for marker in markers.values() if marker.id not in setup.held]
        state.cups[side] = [marker.id for marker in drawable for _ in range(marker.count)]
    for marks, stocks in ((0, setup.dumps), (MSU, setup.msus)):
        for name, count in sorted(stocks.items()):
            at = theatre.find(name)
            side = theatre.boxes[at].side if at in theatre.boxes else ports.holder(state, at)
            for _ in range(count):
                stores.issue(state, SP, side, at).marks = marks
    return state
