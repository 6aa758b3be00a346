"""A sentence for a player on what an action is good for. Its odds are the rules' own."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala import (
    assault,
    fire,
    march,
    notation,
    reinforcements,
    shots,
    stages,
    volley,
)
from sandtable.games.gazala.judge.blows import winning_chance
from sandtable.games.gazala.scripted import gunnery, objectives
from sandtable.games.gazala.scripted.appraisal import Appraisal
from sandtable.games.gazala.state import State, Unit

PLAIN: Final = {
    notation.DIG: "Digging in gives {unit} a save on a 6, and hides it from afar unless Spotted.",
    notation.SMOKE: "Smoke in {hex} blocks both sides' sight through it for the rest of the turn.",
    notation.REVEAL: "Scouting {hex} can show up what is hidden there, or close it to ambush.",
    notation.JOIN: "With {unit}, the HQ gives orders to the units around it for 1 point each.",
    notation.COMMIT: "{unit} adds its fire to your small force.",
    notation.MINE: "Mines around {hex} can stop and hurt an enemy who comes from any side.",
    notation.WIRE: "Wire on that side of {hex} stops wheels, and anything else that fails a DR.",
    "keep": "This leaves the tied HQs as listed, so yours can shoot before the enemy's.",
    "reverse": "This reverses the tied HQs, so yours can see the enemy's moves and answer them.",
}
DECLINING: Final = {
    stages.IMPULSE: "Units that take no order stay Ready, and can fire at an enemy who moves.",
    stages.REACT: "Holding fire keeps your units Ready for a better target.",
    stages.SPRING: "Holding fire keeps {unit} Ready to react.",
    stages.SHOOT: "Holding fire ends the order of {unit} without a shot.",
    stages.MARCH: "Staying put spares {unit} the risks of the move.",
    stages.SCOOT: "Staying put spares {unit} the risks of the move.",
    stages.BREAKDOWN: "Staying put saves {unit} the vehicle that the March would cost.",
    stages.PRESS_ON: "Calling off the assault spares {unit} further losses.",
    stages.REVEALED: "Giving up the hex keeps your units hidden.",
}


def _percent(chance: float) -> str:
    return (
        "under 1%"
        if chance < 0.005
        else "over 99%"
        if chance >= 0.995
        else f"{round(100 * chance)}%"
    )


def reason(state: State, action: Action) -> str:
    verb, names = action.verb, state.table.grid.names
    unit = state.army.units[action.piece] if action.piece >= 0 else state.mover
    if action is notation.DONE or action is notation.PASS:
        words = DECLINING.get(state.stage, "This keeps your other units off the map for now.")
    else:
        words = PLAIN.get(verb, "")
    if verb == notation.JOIN and notation.HQ_NAMES[action.detail] == "FOO":  # 2.5
        words = "With {unit}, the FOO orders the artillery and mortars around it for 1 point each."
    if words or unit is None:
        hex = names[action.place] if action.place >= 0 else ""
        return words.format(unit=unit.type.title if unit else "", hex=hex)
    title = unit.type.title
    if verb in (notation.FIRE, notation.SHELL):
        target, shot = fire.aim(state, unit, action)
        return f"{title} has {_odds(target, shot)}."
    if verb == notation.ASSAULT:
        return _assault(state, unit, action.detail, action.place)
    if state.stage == stages.PRESS_ON:
        return _assault(state, unit, unit.hex, state.aim)
    if state.stage == stages.BREAKDOWN:
        return f"Pressing on costs {title} one vehicle, but gives it a full March."
    if verb == notation.MARCH:
        chance = _percent((march.number(unit.type) - int(unit.type.defective)) / 6)
        return f"A March moves {title} fastest, and the chance of its full move is {chance}."
    if verb in (notation.CALL, notation.FLANK):
        flank = verb == notation.FLANK
        chance = _percent(reinforcements.number(unit, flank) / 6)
        where = "a flank, nearer the fighting" if flank else "your baseline"
        return f"The chance that {title} arrives on {where}{',' * flank} is {chance}."
    return _move(state, unit, action)


def _odds(target: Unit, shot: shots.Shot) -> str:
    chances, title = volley.chances(shot.volley), target.type.title
    if target.stands == 1:
        return f"a shot at {title} that destroys it {_percent(chances[1])} of the time"
    words = (
        f"a shot at {title} that takes at least one stand {_percent(1 - chances[0])} of the time"
    )
    return f"{words}, and destroys it {_percent(chances[-1])} of the time" if chances[-1] else words


def _assault(state: State, unit: Unit, start: int, hex: int) -> str:
    defender = assault.defender_in(unit.army.enemy, hex)
    chance = _percent(winning_chance(assault.Melee(state, unit, start, defender)))
    prize = _objective(state, hex) or state.table.grid.names[hex]
    return (
        f"If it gets to grips with {defender.type.title} unhurt, {unit.type.title} takes {prize}"
        f" with a chance of {chance}."
    )


def _objective(state: State, hex: int) -> str:
    for _, area in state.table.objectives:
        if area >> hex & 1:
            return f"the objective in {state.table.grid.names[hex]}"
    return ""


def _move(state: State, unit: Unit, action: Action) -> str:
    """Give the first two that hold of the merits that a hex can have."""
    hex, table, view = action.place, state.table, Appraisal(state, state.army)
    merits = []
    if points := gunnery.profile(unit).scored.get(hex, 0):
        here = [each for each, area in table.objectives if area >> hex & 1]
        due = max([each.from_turn for each in here if each.side in (None, unit.army.end.name)])
        when = f" from turn {due}" if due > max(state.turn, 1) else ""
        merits.append(f"holds an objective worth {points} CP{when}")
    elif _objective(state, hex):
        merits.append("keeps the enemy off an objective")
    if shot := _best_shot(state, unit, action):
        merits.append(shot)
    if unit.bit and _watched(view, unit.hex) and not _watched(view, hex):
        merits.append("is out of the enemy's direct fire")
    exposed = action.verb == notation.TO and march.is_exposed_by_marching(unit.type)  # 5.2
    if table.ground.cover[hex] in unit.type.tags and not exposed:
        merits.append("has cover")
    nearer = [
        post.hex
        for post in objectives.posts(state.army)
        if unit.bit
        and 0 < table.grid.distance(hex, post.hex) < table.grid.distance(unit.hex, post.hex)
    ]
    if nearer:
        goal = min(nearer, key=lambda post: table.grid.distance(hex, post))
        merits.append(f"is nearer {_objective(state, goal)}")
    if unit.bit and view.foes and _gap(view, hex) != _gap(view, unit.hex):
        closing = _gap(view, hex) < _gap(view, unit.hex)
        merits.append("closes with the enemy" if closing else "draws back from the enemy")
    if not merits and not state.turn:
        merits.append("starts on the map, and need not roll to arrive")
    if not merits:
        merits.append("is in the fight" if _watched(view, hex) else "is clear of direct fire")
    link = ". It " if "," in merits[0] else " and "
    return f"In {table.grid.names[hex]}, {unit.type.title} {link.join(merits[:2])}."


def _watched(view: Appraisal, hex: int) -> bool:
    return any(foe.covers >> hex & 1 for foe in view.foes)


def _gap(view: Appraisal, hex: int) -> int:
    return min([view.table.grid.distance(hex, foe.unit.hex) for foe in view.foes])


def _best_shot(state: State, unit: Unit, action: Action) -> str:
    """Return the words for the shot that comes with a move, if one does."""
    advancing = action.verb == notation.ADVANCE and state.stage == stages.IMPULSE
    if not advancing and (action.verb != notation.AMBUSH or state.stage == stages.REVEALED):
        return ""
    firer = unit.copy(unit.army)
    firer.moved = advancing
    words, most = "", 0.0
    for target in [state.active()] if state.stage == stages.REACT else unit.army.enemy.on_map:
        if not fire.direct_bar(state, firer, action.place, target):
            shot = shots.direct(state, firer, action.place, target)
            if gunnery.harm(shot.volley) > most:
                words, most = f"has {_odds(target, shot)}", gunnery.harm(shot.volley)
    return words
