"""The events that the rules emit, in the words of the log."""

from typing import Final

from sandtable.engine.events import Roll, Trial
from sandtable.engine.odds import at_least
from sandtable.engine.sides import ADJECTIVES, ALLIES, AXIS, NAMES
from sandtable.engine.words import counted
from sandtable.games.gazala import stages
from sandtable.games.gazala.notation import HQ_NAMES
from sandtable.games.gazala.state import Army, State, Unit
from sandtable.games.gazala.units import UnitType
from sandtable.games.gazala.volley import Result, roll_of

# Ways to move or to be placed.
ADVANCING: Final = "advances to {}"
MARCHING: Final = "marches to {}"
RETREATING: Final = "retreats to {}, *Pinned*"
CAPTURING: Final = "*takes {}*"
DEPLOYING: Final = "deploys in {}"
ARRIVING: Final = "enters at {}"
AMBUSHING: Final = "*appears from ambush* in {}"
RULES: Final = {
    ADVANCING: "3.2",
    MARCHING: "3.3",
    RETREATING: "10.5",
    CAPTURING: "10.5",
    DEPLOYING: "14.3",
    ARRIVING: "14.4",
    AMBUSHING: "7.3",
}
# What the passes of each DR are counted as.
PASSES: Final = {
    "Rally": "Rallies",
    "Arrive": "Arrivals",
    "March": "Full marches",
    "Reveal": "Hexes revealed",
    "Wire": "Wire cut",
    "Morale": "Morale held",
}


def stands(unit: UnitType, count: int) -> str:
    noun = "tank" if unit.kind == "TANK" else "vehicle" if unit.vehicle else "stand"
    return counted(count, "gun" if unit.gun else noun)


def dr_label(number: int) -> str:
    return f"1–{number}" if number > 1 else str(number)


def hq_title(side: str, rank: int) -> str:
    return f"{ADJECTIVES[side]} {HQ_NAMES[rank]}"


def foe(unit: Unit) -> str:
    """Return the word that tells an enemy unit from one of ours with the same name, if any."""
    alike = any(other.type.title == unit.type.title for other in unit.army.enemy.units)
    return f"{ADJECTIVES[unit.army.side]} " if alike else ""


def _dr(unit: Unit, label: str, face: int, number: int) -> Roll:
    trial = Trial(PASSES[label], unit.army.side, 1 - at_least(number + 1))
    return Roll(f"{label} {dr_label(number)}", [face], [face <= number], trial)


def _ref(unit: Unit) -> str:
    return f"{{{unit.type.id}}}"


def _name(state: State, hex: int) -> str:
    return state.table.grid.names[hex]


def _tell(
    state: State, kind: str, unit: Unit, text: str, rule: str, *rolls: Roll, **shown: object
) -> None:
    """Emit a sentence whose subject is a unit."""
    text = f"{_ref(unit)} {text}."
    state.tell(kind, unit.army.side, text, rule, *rolls, piece=unit.type.id, **shown)


def sides(state: State, face: int, by_rule: bool) -> None:
    why = ", with a third more Coys" if by_rule and not face else ""
    text = f"{state.north.force.name} takes *North*{why}. {state.south.force.name} is South."
    state.tell("heading", "", "Setting up", "14.1")
    rolls = [Roll("Axis North on 1–3", [face], [face <= 3])] if face else []
    state.tell("sides", state.north.side, text, "14.2", *rolls)


def committed(state: State, unit: Unit) -> None:
    _tell(state, "commit", unit, "is committed", "14.1")


def fortified(state: State, box: int, mines: bool) -> None:
    text = f"The box at {_name(state, box)} is protected by {'mines' if mines else 'wire'}."
    state.tell("fortify", state.army.side, text, "M5.1")


def placed(state: State, unit: Unit, manner: str) -> None:
    hex = _name(state, unit.hex)
    _tell(state, "place", unit, manner.format(hex), RULES[manner], hex=hex)


def joined(state: State, unit: Unit, rank: int) -> None:
    _tell(state, "hq", unit, f"is joined by the {HQ_NAMES[rank]}", "2.3" if state.turn else "14.1")


def turn(state: State) -> None:
    state.tell("heading", "", f"Turn {state.turn}", "2.1")


def rally(state: State, unit: Unit, face: int, number: int) -> None:
    text = "*rallies*" if face <= number else "stays Pinned"
    _tell(state, "rally", unit, text, "11.3", _dr(unit, "Rally", face, number))


def arrival_roll(state: State, unit: Unit, flank: bool, face: int, number: int) -> None:
    text = ("*arrives*" if face <= number else "fails to arrive") + (" on a flank" if flank else "")
    roll = _dr(unit, "Arrive", face, number)
    _tell(state, "arrival", unit, text, "14.5" if flank else "14.4", roll)


def initiative(state: State, army: Army, faces: list[int]) -> None:
    rolls = [Roll(HQ_NAMES[rank], [face], [False]) for rank, face in enumerate(faces)]
    state.tell("initiative", army.side, f"{ADJECTIVES[army.side]} initiative.", "2.2", *rolls)


def tie(state: State) -> None:
    first, last = state.ties[0]
    order = ", then ".join([hq_title(side, rank) for side, rank in state.impulses[first:last]])
    text = f"The {NAMES[state.army.side]} settle a tie: {order}."
    state.tell("tie", state.army.side, text, "V5")


def order_of_impulses(state: State) -> None:
    order = ", ".join([hq_title(side, rank) for side, rank in state.impulses])
    state.tell("impulses", "", f"Order of play: {order}.", "2.2")


def move(state: State, unit: Unit, path: list[int], manner: str, index: int) -> None:
    """Emit a move ahead of the rolls that it met on the way, which start at `index`."""
    names = [_name(state, hex) for hex in path]
    _tell(state, "move", unit, manner.format(names[-1]), RULES[manner], path=names)
    state.events.insert(index, state.events.pop())


def march_roll(state: State, unit: Unit, face: int, number: int) -> None:
    if not unit.type.defective:
        text = "marches at full speed" if face <= number else "marches slowly"
        _tell(state, "march", unit, text, "3.3", _dr(unit, "March", face, number))
    else:
        trouble = "has *engine trouble*" if state.stage == stages.BREAKDOWN else "*fails to start*"
        text = "marches at full speed" if face < number else trouble
        _tell(state, "march", unit, text, "SR5", _dr(unit, "March", face, number - 1))


def breakdown(state: State, unit: Unit, pressed: bool) -> None:
    text = f"*abandons {stands(unit.type, 1)}* and marches on" if pressed else "stays where it is"
    _tell(state, "breakdown", unit, text, "SR5")


def stay(state: State, unit: Unit) -> None:
    _tell(state, "stay", unit, "stays where it is", "3.3")


def dust(state: State, unit: Unit, hexes: list[int]) -> None:
    where = " and ".join([_name(state, hex) for hex in hexes])
    _tell(state, "dust", unit, f"raises dust in {where}", "SR1")


def dug_in(state: State, unit: Unit) -> None:
    _tell(state, "dig", unit, "digs in", "SR2")


def smoke(state: State, unit: Unit, hex: int) -> None:
    name = _name(state, hex)
    _tell(state, "smoke", unit, f"lays smoke in {name}", "15.2", hex=name)


def reveal(state: State, unit: Unit, hex: int, face: int, number: int) -> None:
    name = _name(state, hex)
    text = f"*reveals {name}*" if face <= number else f"fails to reveal {name}"
    _tell(state, "reveal", unit, text, "V6", _dr(unit, "Reveal", face, number), hex=name)


def barred(state: State, army: Army, hex: int) -> None:
    text = f"{_name(state, hex)} is barred to ambush until the end of next turn."
    state.tell("barred", army.side, text, "V6")


def relief(state: State, unit: Unit, other: Unit) -> None:
    _tell(state, "relief", unit, f"relieves {_ref(other)}, which leaves the game", "M5.4")


def wire(state: State, unit: Unit, hex: int, face: int, number: int) -> None:
    text = "*cuts the wire*" if face <= number else "is *held up by the wire*"
    text = f"{text} before {_name(state, hex)}"
    _tell(state, "wire", unit, text, "15.3", _dr(unit, "Wire", face, number))


def mine_search(state: State, unit: Unit, hex: int, face: int, number: int) -> None:
    text = f"{'*finds mines*' if face >= number else 'finds no mines'} in {_name(state, hex)}"
    roll = roll_of("Mines", number, [face], "Mines in the enemy's way", unit.army.enemy.side)
    _tell(state, "search", unit, text, "15.4", roll)


def mines(state: State, unit: Unit, result: Result) -> None:
    loss = f"*loses {stands(unit.type, result.lost)}* in" if result.lost else "loses nothing in"
    rolls = result.rolls(unit.army.enemy.side, "Hits by mines")
    text = f"{loss} the minefield"
    _tell(state, "mines", unit, text, "15.5", *rolls, target=unit.type.id, lost=result.lost)


def _attack(state: State, unit: Unit, verb: str, target: Unit, result: Result, rule: str) -> None:
    lost, rolls = result.lost, result.rolls(unit.army.side)
    effect = f"and *destroys {stands(target.type, lost)}*" if lost else "to no effect"
    text = f"{verb} {foe(target)}{_ref(target)} {effect}"
    _tell(state, "attack", unit, text, rule, *rolls, target=target.type.id, lost=lost)


def shot(state: State, firer: Unit, target: Unit, indirect: bool, result: Result) -> None:
    reacting = state.stage == stages.REACT
    verb, rule = ("reacts to", "9.1") if reacting else ("fires at", "8.4")
    if indirect:
        verb, rule = "shells", "8.10"
    _attack(state, firer, verb, target, result, rule)


def morale(state: State, unit: Unit, face: int, number: int) -> None:
    steady = "stays Pinned" if unit.pinned else "holds steady"
    text = steady if face <= number or unit.pinned else "is *Pinned*"
    _tell(state, "morale", unit, text, "11.1", _dr(unit, "Morale", face, number))


def destroyed(state: State, unit: Unit, overrun: bool) -> None:
    hqs = [HQ_NAMES[rank] for rank, slot in enumerate(unit.army.hqs) if slot == unit.type.slot]
    fate = "*captured*" if overrun else "left without a unit"
    also = f", and the {' and '.join(hqs)} {'are' if hqs[1:] else 'is'} {fate}" if hqs else ""
    _tell(state, "destroyed", unit, f"is *destroyed*{also}", "12.2" if hqs else "1.2")


def assault_declared(state: State, unit: Unit, hex: int) -> None:
    name = _name(state, hex)
    _tell(state, "declare", unit, f"is about to assault {name}", "3.4", hex=name)


def assault(state: State, attacker: Unit, defender: Unit, attack: Result, defence: Result) -> None:
    _attack(state, attacker, "assaults", defender, attack, "10.2")
    _attack(state, defender, "strikes back at", attacker, defence, "10.2")


def assault_failed(state: State, unit: Unit) -> None:
    text = "is thrown back, *Pinned*" if unit.pinned else "fails to take the hex"
    _tell(state, "repulse", unit, text, "10.4")


def no_retreat(state: State, unit: Unit) -> None:
    _tell(state, "trapped", unit, "cannot retreat", "10.5")


def turn_ended(state: State, scores: dict[str, int], ending: str) -> None:
    score = f"*Allies {scores[ALLIES]}, Axis {scores[AXIS]}*"
    if ending:
        state.tell("end", "", f"{ending} Final score: {score}.", "16.2")
    else:
        state.tell("score", "", f"Turn {state.turn} ends: {score}.", "16.1")
