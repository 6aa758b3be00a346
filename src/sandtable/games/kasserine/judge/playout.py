"""The scripted player's choices, given straight to the platoons with no notation between."""

from random import Random
from typing import Final

from sandtable.engine.paired_dice import PairedDice
from sandtable.games.kasserine import defaults, fire, movement, orders, stages
from sandtable.games.kasserine.commands import reading
from sandtable.games.kasserine.judge import dash
from sandtable.games.kasserine.scripted import duties, moves
from sandtable.games.kasserine.scripted.survey import Survey
from sandtable.games.kasserine.state import State

AHEAD: Final = 2  # Player turns, with the present one. The last turns are played to the end.


def _give_moves(state: State, dashing: bool) -> None:
    survey = Survey(state)
    for duty in (duties.stay_off, duties.rest, duties.blow_bridge):
        if text := duty(state, survey):
            reading.prepare(state, text)()
    dashes = dash.remaining(state, survey) if dashing else {}
    for unit in survey.units:
        if moves.heeds(state, unit):
            platoon = state.platoons[unit.id]
            platoon.order = dashes.get(unit.id) or moves.wish(state, survey, unit) or platoon.order


def _give_targets(state: State) -> None:
    ready = [each for each in state.army().platoons if defaults.is_ready(state, each)]
    if ready:
        survey = Survey(state)
        for platoon in ready:
            if platoon.fire.kind != orders.BLOW:
                platoon.fire = survey.choices(platoon.id).wish(platoon.fire) or platoon.fire


def _step(state: State, dice: PairedDice, dasher: str) -> None:
    """Play one stage. Each platoon moves and fires with its own dice."""
    when = f"{state.turn} {state.side} {state.stage}"
    if state.stage == stages.MOVE:
        _give_moves(state, state.side == dasher)
        for platoon in [] if state.night else state.army().platoons:
            if not platoon.went:
                dice.deal(state, f"{when} {platoon.id}")
                movement.go(state, platoon)
    elif state.stage == stages.SHOOT:
        _give_targets(state)
        dice.deal(state, when)
        fire.finish_smoke(state)
        for platoon in state.army().platoons:
            dice.deal(state, f"{when} {platoon.id}")
            fire.go(state, platoon)
    dice.deal(state, when)
    state.picked = ""
    defaults.DEFAULTS[state.stage](state)


def play_out(state: State, root: State, random: Random) -> None:
    """Stop as a Movement step begins. The caller must then let the game list its actions."""
    # A set-up shows its worth too late for a playout, so it is judged as it stands.
    dice, end = PairedDice(random), root.player_turn() + AHEAD if root.turn else 0
    dasher = state.side if state.stage == stages.MOVE and dash.has_begun(state) else ""
    while state.stage != stages.OVER:
        if state.stage == stages.MOVE and state.player_turn() >= end and not dash.is_time(root):
            return
        _step(state, dice, dasher)
