"""The figures behind a hint: the odds and risks that the page would show for its order."""

from fractions import Fraction
from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.engine.words import counted
from sandtable.games.kasserine import fire, movement, stages
from sandtable.games.kasserine.screen import odds, preview, prompts
from sandtable.games.kasserine.screen.plans import percent
from sandtable.games.kasserine.state import State

MOST_NAMED: Final = 4
MOST_NOTES: Final = 2


def evidence(state: State, text: str) -> tuple[list[str], list[str]]:
    """Return the sentences that a hint opens with, and the risks that close it."""
    if text in ("done", "next"):
        summary = {stages.MOVE: _moves, stages.SHOOT: _shots}.get(state.stage)
        return summary(state) if summary else [], []
    if text == "no":
        return [], []
    shown = prompts.of_prompt(state) if text == "yes" else preview.preview(state, text)
    chances = [_chance(shown["odds"])] if "odds" in shown else []
    # The notes of a fire order are about the platoon's move.
    notes = [] if "fire" in text.split() else shown.get("notes", [])
    return chances, [f"{note['text']}." for note in notes[:MOST_NOTES]]


def _chance(card: Json) -> str:
    headline = card["headline"]
    return f"{card['title']}: {percent(Fraction(headline['chance']))} {headline['label']}."


def _moves(state: State) -> list[str]:
    ids = [
        platoon.id
        for platoon in state.army().platoons
        if not platoon.went and (platoon.is_due() or movement.wishes_to_move(state, platoon))
    ]
    still = [p.id for p in state.army().platoons if p.on_table() and not p.went and p.id not in ids]
    if not ids:
        return ["Every platoon will stay where it is."]
    return [f"{_named(ids)} will move{f', and {_named(still)} will stay put' * bool(still)}."]


def _named(ids: list[str]) -> str:
    return f"{len(ids)} platoons" if len(ids) > MOST_NAMED else ", ".join(ids)


def _shots(state: State) -> list[str]:
    ordered = [fire.ordered(state, each) for each in state.army().platoons if fire.may_fire(each)]
    shots = [shot for shot in ordered if shot is not None]
    if not shots:
        return []
    best = odds.attack_card(state, max(shots, key=lambda shot: shot.value))
    return [f"{counted(len(shots), 'platoon')} will fire.", _chance(best)]
