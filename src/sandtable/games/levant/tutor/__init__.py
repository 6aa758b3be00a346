"""Levant's orders, as the coach words them. A set of picks is one order."""

from typing import Final

from sandtable.engine.actions import NONE, Action
from sandtable.engine.events import Roll
from sandtable.engine.tutor import Effort, Order, Phrase, Tutor, offered
from sandtable.games.levant import flow, movement, notation, sequence, tables
from sandtable.games.levant.battle import battle
from sandtable.games.levant.screen import offers, prompts
from sandtable.games.levant.state import State

AFTERMATH: Final = (
    sequence.ATTACK_LOSSES,
    sequence.DEFENCE_LOSSES,
    sequence.STAND,
    sequence.RETREAT,
    sequence.STRAGGLERS,
    sequence.ADVANCE,
)
# The picks of each of these make one order.
SETS: Final = (
    (sequence.GENERAL_SUPPLY, sequence.SUPPLY_SPS),
    (sequence.ATTACKERS, sequence.ATTACK_SUPPORT),
    (sequence.MOVEMENT_SUPPLY,),
    (sequence.MARKERS,),
    (sequence.CONVERSION,),
    (sequence.DEFENCE_SUPPORT,),
    (sequence.ADVANCE,),
    (sequence.LAND,),
)
PICKS: Final = (notation.JOIN, notation.SUPPORT)
# Each is shared among the units in play, since a playout takes as long as they are many.
PLAYOUTS: Final = 40_000
THROWS: Final = 150_000


def _speaks_for_itself(label: str) -> bool:
    """Say whether a button, such as "No raid" or "End movement", names its stage."""
    return label.startswith(("No ", "End "))


class LevantTutor(Tutor[State]):
    def phrase(self, position: State, action: Action) -> Phrase:
        stage, theatre = flow.waiting_on(position)[0], position.theatre
        if action.verb in offers.MOVES:
            piece = position.pieces([action.piece])[0]
            route = (
                action.path
                if isinstance(action, notation.Detour)
                else movement.reach(position, piece, action.verb).path(action.place)
            )
            move = {
                "text": action.text,
                "label": f"{offers.MOVES[action.verb]} to {theatre.title(action.place)}",
                "piece": piece.type.id,
                "path": [theatre.names[at] for at in (piece.at, *route) if theatre.is_hex(at)],
            }
            return offered(move, piece.type.name)
        offer = offers.offer(position, stage, action)
        if action.verb == notation.DONE and not _speaks_for_itself(offer["label"]):
            return offered(offer, prompts.prompt(position, position.to_act)["title"].rstrip(".?"))
        if action.verb in PICKS:  # So that the hex fought for is marked, and kept in view.
            offer = {**offer, "path": [theatre.names[position.target]]}
        named = "piece" in offer and action.piece != NONE
        return offered(offer, position.setting.types[action.piece].name if named else "")

    def reason(self, order: Order[State]) -> str:
        """The picks for a combat are judged by the column that they reach together (9.3)."""
        picks = [action for _, action in order if action.verb in PICKS]
        if order[0][1].verb not in PICKS or [each.verb for each in picks] == [notation.SUPPORT]:
            return super().reason(order)
        state, last = order[-1]
        party = [*state.party, *[last.piece] * (last.verb == notation.JOIN)]
        backing = [*state.backing, *[last.piece] * (last.verb == notation.SUPPORT)]
        forces = [state.pieces(each) for each in (party, list(state.defenders), backing)]
        rung = tables.rung_name(battle(state, state.target, *forces).column)
        caveat = ", before the defender adds any support" * (state.to_act == state.side)
        return f"This puts the attack on {state.theatre.title(state.target)} at {rung}{caveat}."

    def need(self, roll: Roll) -> str:
        if roll.trial and roll.label.startswith("Result"):
            return f"had a {roll.trial.chance * 6} in 6 chance to force a retreat"
        return super().need(roll)

    def continues(self, before: State, after: State) -> bool:
        stages = {flow.waiting_on(each)[0] for each in (before, after)}
        same = (after.step, after.target) == (before.step, before.target)
        return same and any(stages <= set(each) for each in SETS)

    def is_pending(self, position: State) -> bool:
        return position.stage in AFTERMATH

    def effort(self, position: State) -> Effort:
        units = max(len([unit for unit in position.units if unit.at >= 0]), 10)
        return Effort(PLAYOUTS // units, THROWS // units)


PART: Final = LevantTutor
