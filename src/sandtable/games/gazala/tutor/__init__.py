"""Gazala's orders, as the coach words them."""

from typing import Final

from sandtable.engine.actions import NONE, Action
from sandtable.engine.tutor import Effort, Phrase, Tutor, offered
from sandtable.games.gazala import notation, stages
from sandtable.games.gazala.screen import offers
from sandtable.games.gazala.state import State

AFTER_A_ROLL: Final = (*stages.ENTERING, stages.MARCH, stages.RETREAT)
MID_ORDER: Final = (*stages.ENTERING, stages.MARCH, stages.SHOOT, stages.SCOOT, stages.PRESS_ON)
CALLS: Final = {notation.CALL: "Call it on", notation.FLANK: "Call it on from the flank"}
EFFORT: Final = Effort(playouts=12_000, throws=10_000)


class GazalaTutor(Tutor[State]):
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
        return offered({**offer, "label": CALLS.get(action.verb, offer["label"])}, kind.title)

    def continues(self, before: State, after: State) -> bool:
        return after.stage in MID_ORDER

    def is_pending(self, position: State) -> bool:
        return position.stage in AFTER_A_ROLL

    def effort(self, position: State) -> Effort:
        return EFFORT


PART: Final = GazalaTutor
