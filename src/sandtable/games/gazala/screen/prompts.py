"""The one line that says what to do now."""

from sandtable.engine.jsonish import Json
from sandtable.engine.sides import NAMES
from sandtable.engine.words import counted
from sandtable.games.gazala import command, march, report, setup, stages
from sandtable.games.gazala.notation import DONE, HQ_NAMES
from sandtable.games.gazala.schema import SELECTED
from sandtable.games.gazala.screen.offers import has_orders
from sandtable.games.gazala.state import State

Prompt = tuple[str, str, str]  # A title, what to do, and the rule.


def prompt(state: State, side: str | None) -> Json:
    if state.to_act is None:
        title, text, rule = "The game is over.", "", "16.3"
    elif side != state.to_act:
        title, text, rule = f"The {NAMES[state.to_act]} to play.", "", ""
    else:
        title, text, rule = own_prompt(state)
    return {"title": title, "text": text, "rule": rule}


def own_prompt(state: State) -> Prompt:
    if state.stage in stages.SETTING_UP:
        return _setting_up(state)
    return _between_orders(state) if state.mover is None else _within_an_order(state)


def _setting_up(state: State) -> Prompt:
    army, table = state.army, state.table
    if state.stage == stages.COMMIT:
        limits = [counted(c.up_to or 0, SELECTED[c.units]) for c in setup.open_commitments(army)]
        return (
            "Choose your force.",
            f"Besides infantry, commit up to {' and '.join(limits)}.",
            "14.1",
        )
    if state.stage == stages.FORTIFY:
        box = table.ground.box_order[state.fortified]
        wired = setup.wired_sides(state, box)
        sides = counted(table.figures.wire_sides - wired, "more side" if wired else "side")
        text = f"Pick {sides} for wire" + ("." if wired else ", or lay mines.")
        return f"Protect the box at {table.grid.names[box]}.", text, "M5.1"
    if state.stage == stages.PLACE_HQ:
        hq = HQ_NAMES[state.legal[0].detail]
        reach = f"Orders cost less within {table.figures.command_range} hexes of it."
        return f"Place your {hq}.", f"Pick its unit. {reach}", "2.4"
    if army.end.holds_boxes:
        return "Garrison the boxes.", "Each may take one Coy and one gun unit.", "M5.2"
    if DONE in state.legal:
        return "Deploy one more unit, if you wish.", "Pick it, then a dotted hex.", "14.3"
    places = army.end.places
    left = min(
        sum([count for count, place in zip(way, places, strict=True) if not place.optional])
        for way in army.vacancies
    )
    return (
        f"Deploy {counted(left, 'unit')}.",
        "Pick one from your reserve, then a dotted hex.",
        "14.3",
    )


def _between_orders(state: State) -> Prompt:
    if state.stage == stages.REINFORCE:
        if not state.army.end.plan.arrivals.roll:
            return "Your reserve arrives.", "Pick a dotted hex.", "14.4"
        attempts = counted(state.attempts, "attempt")
        return f"Reinforcements: {attempts} left.", "Pick a reserve unit.", "14.4"
    if state.stage == stages.TIE:
        first, last = state.ties[0]
        tied = ", ".join([report.hq_title(side, rank) for side, rank in state.impulses[first:last]])
        return "Initiative is tied.", f"{tied}: go first or last?", "V5"
    hq = command.rank(state)
    title = f"{HQ_NAMES[hq]}: {counted(state.points, 'order point')}."
    if not has_orders(state):
        return (
            title,
            f"No unit can take an order. End the impulse, or move the {HQ_NAMES[hq]}.",
            "2.3",
        )
    whom = "a gun or mortar unit" if hq == command.FOO else "a unit"
    if state.army.in_ambush and hq != command.FOO:
        whom = "a unit on the map or in ambush"
    return title, f"Pick {whom}.", "2.3"


def _within_an_order(state: State) -> Prompt:
    unit, stage = state.active().type.title, state.stage
    aim = state.table.grid.names[state.aim]
    doing = f"is about to assault {aim}" if state.then == stages.ASSAULT else "has moved"
    reactor = "with a Ready unit" + " or from ambush" * bool(state.army.in_ambush)
    full = state.allowance >= march.full_allowance(state.active().type)
    marching = f"March {unit}." if full else f"{unit} failed its roll, so its March is short."
    prompts = {
        stages.ENTER_BASELINE: (f"{unit} arrives.", "Pick a dotted hex.", "14.4"),
        stages.ENTER_FLANK: (f"{unit} arrives on a flank.", "Pick a dotted hex.", "14.5"),
        stages.BREAKDOWN: (f"{unit} has engine trouble.", "Lose a vehicle to march on?", "SR5"),
        stages.MARCH: (marching, "Pick a dotted hex.", "3.3"),
        stages.SCOOT: (f"{unit} may still move.", "Pick a dotted hex, or stay.", "SR9"),
        stages.REACT: (f"Enemy {unit} {doing}.", f"React {reactor}, or hold.", "9.1"),
        stages.SHOOT: (f"{unit} may act after its move.", "Pick a target, or hold.", "3.2"),
        stages.SPRING: (f"{unit} may fire from ambush.", "Pick a target, or stay Ready.", "7.3"),
        stages.REVEALED: (f"{aim} is revealed.", "Place a unit there, or have it barred.", "V6"),
        stages.PRESS_ON: (f"{unit} is through the mines.", f"Assault {aim}?", "15.5"),
        stages.RETREAT: (f"{aim} is lost.", "Pick a dotted hex to retreat to.", "10.5"),
    }
    return prompts[stage]
