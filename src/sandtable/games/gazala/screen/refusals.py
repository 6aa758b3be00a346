"""Why something cannot be done, with the rule that forbids it.

Legality is decided by the lists of legal actions. This only finds the words.
"""

from typing import Final

from sandtable.engine.errors import IllegalAction, quoted, unknown
from sandtable.engine.hexes import OFF_MAP
from sandtable.engine.sides import NAMES
from sandtable.engine.words import counted
from sandtable.games.gazala import ambush, command, fire, march, movement, notation, orders, stages
from sandtable.games.gazala.screen import prompts
from sandtable.games.gazala.state import (
    AMBUSH,
    CAPTURED,
    DESTROYED,
    RELIEVED,
    RESERVE,
    UNCOMMITTED,
    Army,
    State,
    Unit,
)

Bar = tuple[str, str]  # A reason and its rule.

SHOT_BARS: Final = {
    fire.NO_DIRECT_FIRE: ("{firer} has no direct fire.", "8.1"),
    fire.NO_INDIRECT_FIRE: ("Only artillery and mortar units fire indirectly.", "8.9"),
    fire.NOT_READY_FIRE: ("{firer} has just arrived, so it cannot fire indirectly.", "8.9"),
    fire.TOO_NEAR: ("{target} is too near for indirect fire.", "8.9"),
    fire.TOO_FAR: ("{target} is out of range, at {distance} hexes.", "8.2"),
    fire.BEYOND_BARRAGE: ("{target} is out of range, at {distance} hexes.", "8.9"),
    fire.OUT_OF_SIGHT: ("{target} is out of sight, behind a ridge, an oasis or smoke.", "6.1"),
    fire.UNOBSERVED: ("No observer can see {target}.", "8.9"),
    fire.CONCEALED: ("{target} is concealed. Get closer, or reveal it with Reece.", "6.2"),
    fire.HARMLESS: ("Nothing in {firer} can pierce {target} from there.", "8.2"),
}
ABSENT: Final = {
    DESTROYED: ("is destroyed", "1.2"),
    RELIEVED: ("was relieved and has left the game", "M5.4"),
    UNCOMMITTED: ("is not committed on this table", "14.1"),
    RESERVE: ("is in reserve, and can arrive only as a reinforcement", "14.4"),
    AMBUSH: ("is in ambush, and cannot be placed now", "7.3"),
}
# What a hex must be, for the verbs that do not move a unit across the map.
HEX_BARS: Final = {
    notation.DEPLOY: ("is not a free place for it to deploy", "14.3"),
    notation.RETREAT: ("is not a hex that it can retreat to", "10.5"),
    notation.SMOKE: ("must be in indirect range, seen by an observer and free of smoke", "15.2"),
    notation.REVEAL: ("has nothing in reach that a reveal could show", "V6"),
}
VERBS: Final = (
    *notation.UNIT_VERBS, *notation.HEX_VERBS, *notation.TARGET_VERBS, notation.ASSAULT,
)  # fmt: skip
ORDER_VERBS: Final = (
    notation.ADVANCE, notation.MARCH, notation.ASSAULT, notation.DIG,
    notation.SMOKE, notation.REVEAL, notation.FIRE, notation.SHELL,
)  # fmt: skip


def refuse(state: State, text: str) -> IllegalAction:
    """Return the error for notation that matches no legal action."""
    words = text.split()
    if len(words) < 2 or words[0].lower() in (notation.MINE, notation.WIRE):
        reason, rule = _not_now(state, text)
    else:
        reason, rule = _order_bar(state, words[0], words[1].lower(), words[2:]) or _not_now(
            state, text
        )
    return IllegalAction(reason, rule)


def _not_now(state: State, text: str) -> Bar:
    title, advice, rule = prompts.own_prompt(state)
    example = f"One legal action is '{state.legal[0]}'."
    return f"{quoted(text)} is not an answer to this decision. {title} {advice} {example}", rule


def _named(army: Army, name: str) -> Unit | None:
    return next((unit for unit in army.units if unit.type.name.lower() == name.lower()), None)


def _order_bar(state: State, name: str, verb: str, rest: list[str]) -> Bar | None:
    army = state.army
    if verb == notation.JOIN:
        if state.stage == stages.IMPULSE and army.hqs[command.rank(state)] == CAPTURED:
            return "This HQ was captured, so it stays off the map.", "12.2"
        reach = state.table.figures.transfer_range
        reason = f"An HQ transfers only as its impulse begins, to a unit within {reach} hexes."
        return (reason, "2.3") if state.stage == stages.IMPULSE else None
    if verb not in VERBS:
        return unknown("order", verb, VERBS), ""
    unit = _named(army, name)
    if unit is None:
        if _named(army.enemy, name):
            return f"{name} is an enemy unit, and the {NAMES[army.side]} are to play.", "2.3"
        return unknown("unit", name, [each.type.name for each in army.units]), ""
    if barred := unit_bar(state, unit):
        return barred
    offered = any(action.verb == verb and action.piece == unit.type.slot for action in state.legal)
    ordering = state.stage == stages.IMPULSE and unit.bit != 0 and verb in ORDER_VERBS
    shooting = state.stage in (stages.SHOOT, stages.SPRING) and verb == notation.FIRE
    if verb == notation.TO and state.stage == stages.IMPULSE and unit.bit:
        points = march.full_allowance(unit.type)
        return (
            f"A March begins with its DR, and gives {unit.type.title} {points} points at best.",
            "3.3",
        )
    if not (offered or ordering or shooting):
        return None
    if ordering and (barred := _verb_bar(state, unit, verb)):
        return barred
    if not rest or verb in notation.UNIT_VERBS:
        return None
    if verb in notation.TARGET_VERBS:
        return _target_bar(state, unit, verb, rest[0])
    return _hex_bar(state, unit, verb, rest[0], rest[-1])


def unit_bar(state: State, unit: Unit) -> Bar | None:
    """Return why a unit of the deciding side can do nothing in this decision."""
    slot, title = unit.type.slot, unit.type.title
    setting_up = state.stage == stages.PLACE_HQ
    if any(a.piece == slot and (setting_up or a.verb != notation.JOIN) for a in state.legal):
        return None
    if state.stage == stages.DEPLOY and unit.place == RESERVE:
        return f"No place is left where {title} may deploy.", "14.3"
    if state.stage == stages.REINFORCE and unit.place == RESERVE:
        cause = "has already tried this turn" if unit.tried else "has no free hex to enter"
        return f"{title} {cause}.", "14.4"
    if not unit.bit:
        return f"{title} {ABSENT[unit.place][0]}.", ABSENT[unit.place][1]
    if unit is state.mover:
        return None
    if state.stage not in (stages.IMPULSE, stages.REACT):
        heading, advice, rule = prompts.own_prompt(state)
        return f"{title} has no part in this decision. {heading} {advice}", rule
    if unit.pinned:
        return f"{title} is Pinned until it rallies.", "11.2"
    if not unit.ready:
        return f"{title} is Idle: it has already acted this turn.", "1.6"
    if state.stage == stages.REACT:
        if unit.moved:
            return f"{title} has just arrived, so it cannot react.", "9.1"
        return _shot_bar(state, unit, state.active(), False)
    if not orders.obeys(unit, command.rank(state)):
        return "A FOO orders only artillery and mortar units.", "2.5"
    if orders.cost(unit, command.command_area(state)) > state.points:
        return f"{title} is out of command, so its order costs 2 points and 1 is left.", "2.4"
    return None


def _verb_bar(state: State, unit: Unit, verb: str) -> Bar | None:
    kind = unit.type
    if unit.garrison and verb in (notation.ADVANCE, notation.MARCH, notation.ASSAULT):
        return "A garrison cannot move or assault.", "M5.2"
    if verb == notation.ADVANCE and kind.gun:
        return "Guns cannot Advance. They move only by a March.", "3.2"
    if verb == notation.ASSAULT and not kind.assaults:
        return "Only Coys and tanks can assault.", "3.4"
    if verb == notation.DIG and not orders.can_dig_in(state, unit):
        return "Only infantry in open ground or sand can dig in, and only once.", "SR2"
    if verb == notation.REVEAL and not kind.reece:
        return "Only the Reece unit can reveal a hex.", "V6"
    if verb == notation.SMOKE and (unit.moved or not kind.indirect_range):
        return "Only an artillery or mortar unit that has not just arrived lays smoke.", "15.2"
    return None


def _target_bar(state: State, unit: Unit, verb: str, name: str) -> Bar | None:
    enemy = unit.army.enemy
    target = _named(enemy, name)
    if target is None:
        return unknown("enemy unit", name, [each.type.name for each in enemy.on_map]), ""
    if not target.bit:
        return f"{target.type.title} is not on the map.", "8.1"
    if state.stage == stages.REACT:
        return "Reaction fire must be at the unit that is moving.", "9.1"
    return _shot_bar(state, unit, target, verb == notation.SHELL)


def _shot_bar(state: State, unit: Unit, target: Unit, indirect: bool) -> Bar | None:
    if indirect:
        bar = fire.indirect_bar(state, unit, target)
    else:
        bar = fire.direct_bar(state, unit, unit.hex, target)
    if not bar:
        return None
    text, rule = SHOT_BARS[bar]
    distance = state.table.grid.distance(unit.hex, target.hex)
    return text.format(firer=unit.type.title, target=target.type.title, distance=distance), rule


def any_shot_bar(state: State, unit: Unit, target: Unit) -> Bar | None:
    """Return why a unit can fire at a target neither directly nor indirectly."""
    direct = _shot_bar(state, unit, target, False)
    if direct is None or not unit.type.indirect_range or state.stage == stages.SHOOT:
        return direct
    too_near = fire.indirect_bar(state, unit, target) == fire.TOO_NEAR
    return direct if too_near and unit.type.range else _shot_bar(state, unit, target, True)


def _hex_bar(state: State, unit: Unit, verb: str, name: str, start: str) -> Bar:
    grid, army = state.table.grid, unit.army
    hex = grid.find(name)
    if hex == OFF_MAP:
        return f"{quoted(name)} is not a hex. The map runs from A1 to {grid.names[-1]}.", "1.1"
    name, bit = grid.names[hex], 1 << hex
    if verb == notation.ASSAULT:
        return _assault_bar(state, unit, hex, grid.find(start))
    if verb not in (notation.SMOKE, notation.REVEAL):
        if bit & army.enemy.held:
            return f"{name} holds an enemy unit.", "4.1"
        if bit == unit.bit:
            return f"{unit.type.title} is already in {name}.", "4.1"
        if bit & army.full & ~movement.relief_area(state, unit):
            return f"{name} already holds {state.table.figures.stacking} units.", "1.7"
    if verb == notation.AMBUSH:
        return _ambush_bar(state, unit, hex)
    if verb == notation.ENTER:
        if state.stage != stages.ENTER_BASELINE and army.end.plan.arrivals.flanks:
            return f"{name} is not an edge hex open to it, away from the enemy.", "14.5"
        return f"{name} is not on its baseline.", "14.4"
    if verb in HEX_BARS:
        return f"{unit.type.title}: {name} {HEX_BARS[verb][0]}.", HEX_BARS[verb][1]
    return _reach_bar(state, unit, hex, verb == notation.TO)


def _assault_bar(state: State, unit: Unit, hex: int, start: int) -> Bar:
    grid = state.table.grid
    name = grid.names[hex]
    if not unit.army.enemy.held >> hex & 1:
        return f"{name} holds no enemy.", "3.4"
    adjacent = start != OFF_MAP and grid.distance(start, hex) == 1
    if adjacent and not movement.can_cross(state, unit, start, hex):
        return f"The ridge edge before {name} can be crossed only on foot.", "SR8"
    return f"{name} must be assaulted from an adjacent hex within an Advance.", "10.1"


def _ambush_bar(state: State, unit: Unit, hex: int) -> Bar:
    army, names = unit.army, state.table.grid.names
    if state.stage == stages.REVEALED:
        return f"Only the revealed hex, {names[state.aim]}, can be taken now.", "V6"
    if ambush.eligible_area(state, army) >> hex & 1:
        return f"To react from {names[hex]}, it must be able to fire at the moving unit.", "7.3"
    if not army.end.ambush_rows >> hex & 1:
        cause = "it is too far forward"
    elif army.barred >> hex & 1:
        cause = "a reveal has barred it"
    elif army.enemy.entered >> hex & 1:
        cause = "an enemy unit has been through it"
    else:
        cause = "an enemy unit is too near"
    return f"{names[hex]} is not eligible for ambush: {cause}.", "7.2"


def _reach_bar(state: State, unit: Unit, hex: int, marching: bool) -> Bar:
    kind, grid = unit.type, state.table.grid
    name, distance = grid.names[hex], grid.distance(unit.hex, hex)
    allowance = state.allowance if marching else kind.allowance
    points = counted(allowance, "movement point")
    if distance > allowance:
        beyond = not marching and not march.area(state, unit, march.full_allowance(kind)) >> hex & 1
        also = " A March cannot reach it either." if beyond else ""
        reason = f"{name} is {distance} hexes away, and {kind.title} has {points}.{also}"
        return reason, "3.3" if marching else "3.2"
    network = state.table.ground.networks[kind.march_mobility if marching else kind.mobility]
    if distance == 1 and not network.joins(unit.hex, hex):
        return f"The ridge edge before {name} can be crossed only on foot.", "SR8"
    causes = "terrain, wire, full hexes or having to stop by an enemy or in mines"
    return f"{kind.title} has no route to {name} for {points}, because of {causes}.", "4.1"
