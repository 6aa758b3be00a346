"""Kasserine's orders, as the coach words them."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.dice import Dice
from sandtable.engine.tutor import Effort, Order, Phrase, Tutor
from sandtable.games.kasserine import stages
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.tutor.evidence import evidence
from sandtable.games.kasserine.tutor.phrases import phrase

CLERICAL: Final = ("ask", "auto", "pick", "back")
STANDING: Final = ("hold", "move", "dig", "gap", "assault", "fire")  # 16.1
EFFORT: Final = Effort(playouts=240, throws=1400)


class KasserineTutor(Tutor[State]):
    def phrase(self, position: State, action: Action) -> Phrase:
        return phrase(position, action.text)

    def reason(self, order: Order[State]) -> str:
        state, action = order[0]
        figures, risks = evidence(state, action.text)
        return " ".join([*figures, super().reason(order), *risks])

    def continues(self, before: State, after: State) -> bool:
        return bool(before.picked) != bool(after.picked) and before.stage == after.stage

    def is_clerical(self, action: Action) -> bool:
        return action.text.split()[0].lower() in CLERICAL

    def is_deferred(self, action: Action) -> bool:
        words = action.text.lower().split()
        return "now" not in words and any(word in STANDING for word in words[:2])

    def prepared(self, position: State) -> State:
        if position.stage != stages.MOVE or "turn" in position.army().asks:
            return position
        twin = position.copy(Dice(b""))
        self.scenario.play(twin, self.scenario.read(twin, "ask turn"))
        return twin

    def effort(self, position: State) -> Effort:
        return EFFORT


PART: Final = KasserineTutor
