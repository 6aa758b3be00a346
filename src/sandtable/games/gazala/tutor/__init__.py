"""Gazala's orders, as the coach words them."""

from typing import Final

from sandtable.engine.actions import NONE, Action
from sandtable.engine.tutor import Effort, Order, Phrase, Tutor, offered
from sandtable.games.gazala import fire, notation, report, stages
from sandtable.games.gazala.screen import offers
from sandtable.games.gazala.state import State
from sandtable.games.gazala.tutor.particulars import particulars

AFTER_A_ROLL: Final = (*stages.ENTERING, stages.MARCH, stages.RETREAT)
MID_ORDER: Final = (*stages.ENTERING, stages.MARCH, stages.SHOOT, stages.SCOOT, stages.PRESS_ON)
CALLS: Final = {notation.CALL: "Call it on", notation.FLANK: "Call it on from the flank"}
EFFORT: Final = Effort(playouts=12_000, throws=10_000)


class GazalaTutor(Tutor[State]):
    throws = 8

    def phrase(self, position: State, action: Action) -> Phrase:
        offer = offers.offer(position, action)
        if action.verb in (notation.MINE, notation.WIRE):
            box = position.table.grid.names[action.place]
            return offered({**offer, "label": f"{offer['label']} at {box}", "hex": box})
        if action.piece == NONE or action.verb == notation.COMMIT:
            return offered(offer)
        kind = position.army.units[action.piece].type
        if action.verb == notation.JOIN:
            label = f"{notation.HQ_NAMES[action.detail]} joins {kind.title}"
            return Phrase(action.text, label, (kind.id,))
        label = CALLS.get(action.verb) or str(offer["label"])
        if action.verb in notation.TARGET_VERBS:
            target, _ = fire.aim(position, position.army.units[action.piece], action)
            label = label.replace(target.type.title, report.foe(target) + target.type.title)
        return offered({**offer, "label": label}, kind.title)

    def reason(self, order: Order[State]) -> str:
        (state, first), (_, last) = order[0], order[-1]
        if first.verb == notation.ADVANCE and last.verb == notation.FIRE:
            # The move's own reason may name another target than the one that the order fires at.
            prize = any(area >> first.place & 1 for _, area in state.table.objectives)
            place = "the objective in " * prize + state.table.grid.names[first.place]
            return f"From {place}, {super().reason(order[-1:])}"
        if first.verb == notation.MARCH and last.verb == notation.TO:
            return f"{super().reason(order[-1:])} {super().reason(order)}"
        return f"{super().reason(order)} {particulars(state, first)}".strip()

    def continues(self, before: State, after: State) -> bool:
        return after.stage in MID_ORDER

    def is_pending(self, position: State) -> bool:
        return position.stage in AFTER_A_ROLL

    def effort(self, position: State) -> Effort:
        return EFFORT


PART: Final = GazalaTutor
