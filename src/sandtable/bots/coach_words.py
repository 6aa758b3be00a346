"""Turning points in words."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Final

from sandtable.bots.coach_hint import advice
from sandtable.bots.coach_replay import Replay
from sandtable.bots.coach_report import (
    BAD_LUCK,
    GOOD_LUCK,
    MISTAKE,
    RESIGNATION,
    TurningPoint,
    points,
)
from sandtable.engine.actions import Action
from sandtable.engine.events import Event, Roll, plain_text
from sandtable.engine.parts import part
from sandtable.engine.rules import Position
from sandtable.engine.sides import ALLIES, AXIS, NAMES, opponent
from sandtable.engine.tutor import Tutor

MOST_FACES: Final = 8  # More are counted and not listed.
RARE: Final = 0.3


def _when(turn: int) -> str:
    return f"Turn {turn}" if turn else "Set-up"


def resignation(replay: Replay, axis: float) -> TurningPoint:
    side, _, _, turn = replay.steps[-1]
    chance = axis if side == AXIS else 1 - axis
    title = f"{_when(turn)}: the {NAMES[side]} resigned"
    text = f"The coach gave them {chance:.0%} at that moment."
    return TurningPoint(len(replay.steps) - 1, turn, RESIGNATION, side, -chance, title, text)


def mistake(replay: Replay, n: int, root: Position, better: Action, loss: float) -> TurningPoint:
    scenario, (side, _, _, turn) = replay.scenario, replay.steps[n]
    played = part(scenario, Tutor).phrase(root, replay.actions[n])
    order = advice(scenario, root, better, 0.0, Random(n))
    then = f", then “{order.then.text}”" if order.then else ""
    text = (
        f"They chose “{played.text}”, which cost about {points(loss)} of winning chance."
        f" Better was “{order.text}”{then}. {order.reason}"
    )
    title = f"{_when(turn)}: a mistake by the {NAMES[side]}"
    return TurningPoint(n, turn, MISTAKE, side, -loss, title, text.strip(), tuple(order.actions))


def luck(replay: Replay, n: int, swing: float, as_far: int, throws: int) -> TurningPoint:
    """`swing` is the Axis's. Of so many other `throws`, some went `as_far` the same way."""
    after, step = replay.watched(n), replay.steps[n]
    favoured = AXIS if swing > 0 else ALLIES
    rolling = [event for event in after.events if event.rolls]
    told: list[str] = []
    side = step.side
    if rolling:
        event = max(rolling, key=lambda each: _surprise(each.rolls, favoured) + _weight(each))
        side = event.side or side
        roll = max(_pooled(event.rolls), key=lambda each: _surprise([each], favoured))
        lead = f"Of {len(rolling)} rolls, the one that stood out: " * (len(rolling) > 3)
        happened = plain_text(event.json(), replay.scenario.board(after))
        told = [lead + happened, _rolled(replay, roll, side)]
    good = side == favoured
    told.append(
        f"The dice {'gave' if good else 'cost'} the {NAMES[side]} {points(swing)},"
        " against the average result."
    )
    if as_far < RARE * throws:
        told.append(
            f"Of {throws} tries on other dice, {as_far or 'none'} ended"
            f" as {'well' if good else 'badly'}."
        )
    kind = GOOD_LUCK if good else BAD_LUCK
    title = f"{_when(step.turn)}: {kind} for the {NAMES[side]}"
    own = abs(swing) if good else -abs(swing)
    return TurningPoint(n, step.turn, kind, side, own, title, " ".join(told))


def _pooled(rolls: Sequence[Roll]) -> list[Roll]:
    """Put together the dice that were thrown for the same thing."""
    pools: dict[str, Roll] = {}
    for roll in rolls:
        pool = pools.setdefault(roll.label, Roll(roll.label, [], [], roll.trial))
        pool.faces += roll.faces
        pool.successes += roll.successes
    return list(pools.values())


def _weight(event: Event) -> float:
    """A roll that did harm is likelier to have swung the game than one that was only odd."""
    return 1.0 if event.shown.get("lost") else 0.0


def _surprise(rolls: Sequence[Roll], favoured: str) -> float:
    """Return by how many standard deviations some rolls went a side's way."""
    excess = variance = 0.0
    for roll in rolls:
        if trial := roll.trial:
            chance, dice = float(trial.chance), len(roll.faces)
            way = -1 if trial.side == opponent(favoured) else 1
            excess += way * (sum(roll.successes) - chance * dice)
            variance += dice * chance * (1 - chance)
    return excess / sqrt(variance) if variance else 0.0


def _rolled(replay: Replay, roll: Roll, side: str) -> str:
    who = NAMES[roll.trial.side if roll.trial and roll.trial.side else side]
    result = f"rolled {', '.join(map(str, roll.faces))}"
    if not (need := part(replay.scenario, Tutor).need(roll)):
        return f"The {who} {result}."
    if len(roll.faces) > MOST_FACES:
        result = f"got it with {sum(roll.successes)} of {len(roll.faces)} dice"
    return f"The {who} {need} and {result}."
