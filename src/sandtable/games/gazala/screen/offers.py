"""Each legal action as a screen offers it.

An offer with a `hex`, a `target` or an `edge` is picked on the map, under its
`mode`. Any other is a button. One with a `piece` shows while that piece is chosen.
server/static/js/types.d.ts describes every key.
"""

from fractions import Fraction
from typing import Final

from sandtable.engine.actions import NONE, Action
from sandtable.engine.hexes import DIRECTIONS
from sandtable.engine.jsonish import Json
from sandtable.engine.odds import at_least
from sandtable.games.gazala import (
    assault,
    fire,
    march,
    morale,
    movement,
    notation,
    obstacles,
    reinforcements,
    shots,
    stages,
)
from sandtable.games.gazala.screen import odds
from sandtable.games.gazala.state import State, Unit

BUTTONS: Final = {
    (stages.COMMIT, "done"): "Done",
    (stages.DEPLOY, "done"): "Done",
    (stages.REINFORCE, "done"): "No more",
    (stages.IMPULSE, "done"): "End impulse",
    (stages.TIE, "keep"): "Go first",
    (stages.TIE, "reverse"): "Go last",
    (stages.BREAKDOWN, "pass"): "Stay",
    (stages.BREAKDOWN, "press"): "March on",
    (stages.MARCH, "pass"): "Stay",
    (stages.SCOOT, "pass"): "Stay",
    (stages.REACT, "pass"): "Hold fire",
    (stages.SHOOT, "pass"): "Hold fire",
    (stages.SPRING, "pass"): "Hold fire",
    (stages.REVEALED, "pass"): "Bar the hex",
    (stages.PRESS_ON, "pass"): "Halt",
    (stages.PRESS_ON, "press"): "Assault",
}
# What the buttons do that hold no term of the glossary.
TIPS: Final = {
    (stages.COMMIT, "done"): "Leave the rest of these units out of the battle.",
    (stages.DEPLOY, "done"): "Deploy no more units.",
    (stages.REINFORCE, "done"): "Call no more units this turn.",
    (stages.TIE, "keep"): "Shoot or take ground before the enemy can. It is usually best.",
    (stages.TIE, "reverse"): "See the enemy's orders before you give yours.",
    (stages.BREAKDOWN, "pass"): "Give up the March, and lose no vehicle.",
    (stages.BREAKDOWN, "press"): "Abandon one vehicle, and March with the rest.",
    (stages.MARCH, "pass"): "Do not move after all. The order is still spent.",
    (stages.SCOOT, "pass"): "Do not move. The order ends here.",
    (stages.REVEALED, "pass"): "Stay hidden. No ambush may use the hex until next turn ends.",
    (stages.PRESS_ON, "pass"): "Stop in the minefield, and make no assault.",
}
# The mode and the label of each verb that picks a hex.
HEX_PICKS: Final = {
    notation.DEPLOY: ("Deploy", "Deploy in"),
    notation.ENTER: ("Enter", "Enter at"),
    notation.AMBUSH: ("Ambush", "Ambush in"),
    notation.ADVANCE: ("Advance", "Advance to"),
    notation.TO: ("March", "March to"),
    notation.RETREAT: ("Retreat", "Retreat to"),
    notation.SMOKE: ("Smoke", "Smoke in"),
    notation.REVEAL: ("Reveal", "Reveal"),
}


def offer(state: State, action: Action) -> Json:
    shown = _without_a_unit(state, action) if action.piece == NONE else _of_a_unit(state, action)
    return {"text": action.text, "id": action.id, **shown}


def has_orders(state: State) -> bool:
    """Return whether the acting HQ can do more than change its unit or end its impulse."""
    return any(each is not notation.DONE and each.verb != notation.JOIN for each in state.legal)


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"


def _passing(number: int) -> str:
    return _percent(morale.pass_chance(number))


def _without_a_unit(state: State, action: Action) -> Json:
    if action.verb == notation.MINE:
        return {"label": "Lay mines", "key": "M"}
    if action.verb == notation.WIRE:
        box, side = state.table.grid.names[action.place], DIRECTIONS[action.detail]
        return {"label": f"Wire the {side} side", "mode": "Wire", "edge": [box, side]}
    label = BUTTONS.get((state.stage, action.verb), action.text.title())
    declines = action is notation.DONE or action is notation.PASS
    shown: Json = {"label": label, "key": "H" if action is notation.PASS else label[0]}
    if tip := TIPS.get((state.stage, action.verb)):
        shown["tip"] = tip
    if action is notation.DONE:
        shown["key"] = "E"
    if action is notation.DONE and state.stage == stages.IMPULSE:
        if not has_orders(state):
            shown["expected"] = True
        elif state.points > 1:
            shown["confirm"] = f"End with {state.points} points left?"
    if action is notation.KEEP:
        shown["expected"] = True
    if action is notation.REVERSE:
        shown["key"] = "L"
    if action is notation.PRESS and state.stage == stages.PRESS_ON:
        unit = state.active()
        shown = _assault(state, unit, unit.hex, state.aim)
    return {**shown, "declines": True} if declines else shown


def _of_a_unit(state: State, action: Action) -> Json:
    unit, verb = state.army.units[action.piece], action.verb
    if verb == notation.JOIN:
        hq = notation.HQ_NAMES[action.detail]
        label = f"{hq} joins {unit.type.title}"
        if state.stage == stages.PLACE_HQ:
            return {"label": label, "mode": hq, "target": unit.type.id}
        return {
            "label": f"Move {hq} here",
            "tip": f"The {hq} joins this unit for free, and its command range goes with it.",
            "piece": unit.type.id,
            "key": "Q",
            "minor": True,
        }
    if verb in HEX_PICKS:
        shown = _hex_pick(state, unit, action)
    elif verb in notation.TARGET_VERBS:
        target, shot = fire.aim(state, unit, action)
        shown = _shot(state, unit, unit.hex, target, shot)
    elif verb == notation.ASSAULT:
        shown = _assault(state, unit, action.detail, action.place)
    else:
        shown = _button(state, unit, verb)
    return {"piece": unit.type.id, **shown}


def _button(state: State, unit: Unit, verb: str) -> Json:
    if verb == notation.MARCH:
        return _march(state, unit)
    if verb == notation.DIG:
        return {"label": "Dig in", "key": "D"}
    if verb == notation.COMMIT:
        return {"label": f"Commit {unit.type.title}", "key": "C"}
    flank = verb == notation.FLANK
    where = "Flank" if flank else "Call"
    army = state.army
    area = reinforcements.flank_area(army) if flank else reinforcements.baseline_area(army)
    chance = _passing(reinforcements.number(unit, flank))
    return {
        "label": f"{where}, {chance}",
        "key": where[0],
        "leads": _leads(state, unit, notation.ENTER, area, f"Arrives on a DR: {chance}"),
    }


def _leads(
    state: State, unit: Unit, verb: str, area: int, note: str, sure: bool = False
) -> list[Json]:
    """Return the hexes that a roll can open up, so that one click can ask for roll and hex."""
    hazards = {
        ". Enters a minefield": state.mined,
        ". It may be mined": obstacles.suspect_area(state, unit),
        ". Relieves the Coy there, which leaves the game": movement.relief_area(state, unit),
        "": area,
    }
    leads = []
    for warning, where in hazards.items():
        if names := state.table.grid.named(area & where):
            lead = {"hexes": names, "then": f"{unit.type.name} {verb} ", "note": note + warning}
            leads.append({**lead, "sure": sure, "risky": bool(warning)})
        area &= ~where
    return leads


def _march(state: State, unit: Unit) -> Json:
    kind = unit.type
    chance = _passing(march.number(kind) - int(kind.defective))
    full = march.area(state, unit, march.full_allowance(kind))
    sure = 0 if kind.defective else march.area(state, unit, kind.speed)
    cost = "No fire" + (", Exposed" if march.is_exposed_by_marching(kind) else "")
    leads = _leads(state, unit, notation.TO, sure, f"In reach on any roll. {cost}", True)
    leads += _leads(state, unit, notation.TO, full & ~sure, f"In reach on a DR: {chance}. {cost}")
    return {"label": "March", "key": "M", "leads": leads, "risky": True}


def _hex_pick(state: State, unit: Unit, action: Action) -> Json:
    verb, hex = action.verb, action.place
    mode, label = HEX_PICKS[verb]
    name = state.table.grid.names[hex]
    shown: Json = {"label": f"{label} {name}", "mode": mode, "hex": name}
    if verb in (notation.SMOKE, notation.REVEAL):
        shown["aside"] = True
    if verb == notation.ADVANCE:
        shown.update(_journey(state, unit, movement.advance_route(state, unit, hex)))
    elif verb == notation.TO:
        shown.update(_journey(state, unit, march.route(state, unit, hex, state.allowance)))
    elif verb == notation.RETREAT:
        shown.update(_journey(state, unit, (hex,)))
    elif verb == notation.REVEAL:
        shown["note"] = f"Succeeds on a DR: {_passing(morale.dr_number(unit.type.drv))}"
    elif verb == notation.ENTER and state.stage == stages.REINFORCE:
        shown["note"] = "Enters with no roll"
    elif verb == notation.AMBUSH and state.stage == stages.REACT:
        mover = state.active()
        shown["odds"] = _shot(state, unit, hex, mover, shots.direct(state, unit, hex, mover))[
            "odds"
        ]
        shown["label"] = f"Fire from {name}"
    return shown


def _journey(state: State, unit: Unit, route: tuple[int, ...]) -> Json:
    path = (unit.hex, *route)
    shown: Json = {"path": [state.table.grid.names[hex] for hex in path]}
    risks = []
    if any((path[n], path[n + 1]) in state.wire for n in range(len(route))):
        risks.append(f"Must cut wire on the way: {_passing(morale.dr_number(unit.type.drv))}")
    suspect = obstacles.suspect_area(state, unit)
    if unknown := len([hex for hex in route if suspect >> hex & 1]):
        clear = (1 - at_least(state.table.figures.mines_found)) ** unknown
        risks.append(f"Risk of mines: {_percent(1 - clear)}")
    if movement.relief_area(state, unit) >> path[-1] & 1:
        risks.append("Relieves the Coy there, which leaves the game")
    if state.mined >> path[-1] & 1:
        risks.append("Enters a minefield")
        shown["odds"] = odds.minefield_card(state, unit)
    return {**shown, "note": ". ".join(risks), "risky": True} if risks else shown


def _shot(state: State, unit: Unit, hex: int, target: Unit, shot: shots.Shot) -> Json:
    mode = "Shell" if shot.indirect else "Fire"
    return {
        "label": f"{'Shell' if shot.indirect else 'Fire at'} {target.type.title}",
        "mode": mode,
        "target": target.type.id,
        "range": state.table.grid.distance(hex, target.hex),
        "odds": odds.shot_card(unit, hex, target, shot),
    }


def _assault(state: State, unit: Unit, start: int, hex: int) -> Json:
    names = state.table.grid.names
    moves = start != unit.hex
    return {
        **(_journey(state, unit, movement.advance_route(state, unit, start)) if moves else {}),
        "piece": unit.type.id,
        "label": f"Assault {names[hex]}",
        "mode": f"Assault from {names[start]}" if moves else "Assault",
        "target": assault.defender_in(unit.army.enemy, hex).type.id,
        "odds": odds.assault_card(state, unit, start, hex),
    }
