"""When the computer decides for a seat: its own, a set-up, or under standing instructions."""

from collections.abc import Mapping
from dataclasses import replace

from sandtable.bots import STRATEGIES
from sandtable.engine.errors import OptionError, unknown
from sandtable.engine.jsonish import Json
from sandtable.engine.sides import opponent
from sandtable.store.match import Match

DEPUTY = "scripted"
EVERYTHING = "everything"  # The kind of decision that hands over the whole seat.
ASK, COMPUTER, DECLINE = "ask", "computer", "decline"


def _instruction(match: Match) -> str:
    game = match.game
    given = match.instructions.get(game.to_act or "")
    if not given:
        return ASK
    routine = game.scenario.routine(game.position)
    return given.get(EVERYTHING) or (given.get(routine.name, ASK) if routine else ASK)


def deputy(match: Match) -> str | None:
    """Return the computer player that must make the present decision, if any."""
    side = match.game.to_act
    if side is None:
        return None
    if match.seats[side] in STRATEGIES:
        return match.seats[side]
    return DEPUTY if side in match.delegated or _instruction(match) != ASK else None


def declined(match: Match) -> str | None:
    """Return the action that passes, if the seat has said always to pass here and can."""
    position = match.game.position
    routine = match.game.scenario.routine(position)
    if routine is None or _instruction(match) != DECLINE:
        return None
    return next((each.text for each in position.legal if each.verb == routine.decline), None)


def _answers(match: Match) -> dict[str, tuple[str, ...]]:
    kinds = {
        routine.name: (ASK, COMPUTER, DECLINE) if routine.decline else (ASK, COMPUTER)
        for routine in match.game.scenario.routines()
    }
    return {**kinds, EVERYTHING: (ASK, COMPUTER)}


def form(match: Match, side: str) -> list[Json]:
    given, answers = match.instructions.get(side, {}), _answers(match)
    return [
        {"name": name, "label": label, "value": given.get(name, ASK), "choices": answers[name]}
        for name, label, *_ in match.game.scenario.routines()
    ]


def instruct(match: Match, side: str, changes: Mapping[str, str]) -> Match:
    answers = _answers(match)
    for kind, answer in changes.items():
        if kind not in answers:
            raise OptionError(unknown("kind of decision", kind, answers))
        if answer not in answers[kind]:
            raise OptionError(unknown(f"instruction for {kind}", answer, answers[kind]))
    given = {**match.instructions.get(side, {}), **changes}
    kept = {kind: answer for kind, answer in given.items() if answer != ASK}
    return replace(match, instructions={**match.instructions, side: kept})


def handed_over(match: Match) -> list[str]:
    return [side for side, given in match.instructions.items() if EVERYTHING in given]


def is_attended(match: Match) -> bool:
    """Say whether a person is playing, and so waits for the computer's moves."""
    away = [*handed_over(match), *match.vacant]
    return any(seat not in STRATEGIES and side not in away for side, seat in match.seats.items())


def is_coached(match: Match, side: str | None) -> bool:
    """Say whether a seat may ask for hints, which would be unfair to a person or to a campaign."""
    return side is not None and not match.club and match.seats.get(opponent(side)) in STRATEGIES
