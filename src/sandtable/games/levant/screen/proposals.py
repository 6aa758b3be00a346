"""The scripted player's answer to a decision of many picks, which a page takes in one press."""

from random import Random
from typing import Final

from sandtable.engine.dice import Dice
from sandtable.engine.errors import NeedDice
from sandtable.engine.jsonish import Json
from sandtable.games.levant import flow, notation, scripted
from sandtable.games.levant import sequence as at
from sandtable.games.levant.screen import odds, offers
from sandtable.games.levant.state import State

# One proposal runs on through the stages of its group.
GROUPS: Final = (
    (at.GENERAL_SUPPLY, at.SUPPLY_SPS),
    (at.MOVEMENT_SUPPLY,),
    (at.MARKERS,),
    (at.CONVERSION,),
    (at.DECLARE, at.COMBAT, at.ATTACKERS, at.ATTACK_SUPPORT),
    (at.DEFENCE_SUPPORT,),
    (at.ATTACK_LOSSES, at.DEFENCE_LOSSES, at.STAND, at.RETREAT, at.STRAGGLERS, at.ADVANCE, at.LAND),
)
PROPOSED: Final = {stage: group for group in GROUPS for stage in group}


def propose(state: State, stage: str) -> tuple[list[Json], State]:
    """Return the picks up to the next roll or other business, and the position that they reach."""
    trial, random, picks = state.copy(Dice(b"")), Random(0), list[Json]()
    if stage == at.DECLARE:
        return _first_combat(state, trial)
    while trial.to_act == state.to_act and trial.step == state.step:
        now = flow.waiting_on(trial)[0]
        if now not in PROPOSED[stage]:
            break
        action = scripted.choose(trial, random)
        offer = offers.offer(trial, now, action)
        pick: Json = {"text": action.text, "label": offer["label"], "verb": action.verb}
        if offer.get("risky"):
            pick["risky"] = True
        if action.verb in (notation.JOIN, notation.SUPPORT):
            pick["column"] = odds.column_with(trial, trial.pieces([action.piece])[0])
        if "piece" in offer:
            name = trial.setting.types[action.piece].name
            pick["label"] = f"{name}: {offer['label'][0].lower()}{offer['label'][1:]}"
        if about := offer.get("about") or offer.get("piece"):
            pick["about"] = about
        if action.verb == notation.DONE:
            pick["declines"] = True
        picks.append(pick)
        try:
            flow.play(trial, action)
        except NeedDice:
            break
    return picks, trial


def _first_combat(state: State, trial: State) -> tuple[list[Json], State]:
    """The targets are the player's to pick, so this declares no more, and goes on to the fight."""
    done = next(action for action in state.legal if action.verb == notation.DONE)
    try:
        flow.play(trial, done)
    except NeedDice:
        return [], state
    stage = flow.waiting_on(trial)[0]
    if trial.to_act != state.to_act or stage not in PROPOSED[at.DECLARE]:
        return [], state
    picks, after = propose(trial, stage)
    begin = {"text": done.text, "label": "Begin combat", "verb": done.verb, "declines": True}
    return [begin, *picks], after


def other_moves(state: State) -> list[str]:
    """Return the moves that the computer would make with the pieces that have yet to move.

    They end before any SP is spent or die rolled, so that all of them can be undone.
    """
    trial, random, moves = state.copy(Dice(b"")), Random(0), list[str]()
    while trial.to_act == state.to_act and flow.waiting_on(trial) == flow.waiting_on(state):
        action = scripted.choose(trial, random)
        if trial.step != state.step or action.verb not in (*offers.MOVES, notation.POOL):
            break
        try:
            flow.play(trial, action)
        except NeedDice:
            break
        moves.append(action.text)
    return moves
