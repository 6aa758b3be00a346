"""One game in play: the public face of a scenario, its position and its history."""

import json
import re
from typing import Any, Final

from sandtable.engine import catalogue
from sandtable.engine.actions import Action
from sandtable.engine.dice import SECRET_BYTES, Dice, commitment, seeded, typed_faces
from sandtable.engine.errors import IllegalAction, OptionError, quoted, unknown
from sandtable.engine.history import (
    History,
    extend,
    numbered_steps,
    opening,
    parsed,
    resignation,
    rewind,
)
from sandtable.engine.jsonish import Json
from sandtable.engine.options import Options, given_options
from sandtable.engine.provenance import Provenance, Stir, rewound, stirred
from sandtable.engine.rules import Position, Scenario
from sandtable.engine.sides import ALLIES, AXIS, NAMES, SIDES, opponent

RECORD_FORMAT: Final = "sandtable-record"
RECORD_VERSION: Final = 2
NEWEST_STEPS: Final = 20


class Game:
    """Made by `new_game` or `load`. A method that raises leaves the game unchanged."""

    def __init__(
        self,
        scenario: Scenario[Any],
        options: Options,
        position: Position,
        history: History | None = None,
        provenance: Provenance | None = None,
        resigned: str | None = None,
    ) -> None:
        self.scenario = scenario
        self.position = position
        self._options = options
        self._history = history
        self._unseen: list[Action] = []  # Applied since the history was last wanted.
        self._is_copy = False
        self._copies_replay = [False]  # Shared with its copies, which set it. See `clone`.
        self.resigned = resigned  # The side that gave up, if one did.
        self.origin = provenance or Provenance(position.dice.secret, 0, ())

    @property
    def options(self) -> dict[str, str]:
        return dict(self._options)

    @property
    def to_act(self) -> str | None:
        return None if self.resigned else self.position.to_act

    @property
    def over(self) -> bool:
        return self.position.to_act is None or self.resigned is not None

    @property
    def scores(self) -> dict[str, int]:
        """The scores as they stand, which are final when the game is over."""
        return self.scenario.scores(self.position)

    @property
    def winner(self) -> str | None:
        """The side that won, or None for a draw or an unfinished game."""
        if self.resigned:
            return opponent(self.resigned)
        scores = self.scores
        if not self.over or scores[AXIS] == scores[ALLIES]:
            return None
        return AXIS if scores[AXIS] > scores[ALLIES] else ALLIES

    @property
    def setting_up(self) -> bool:
        return not self.resigned and self.scenario.is_setting_up(self.position)

    def legal_actions(self) -> list[Action]:
        return [] if self.resigned else self.position.legal.copy()

    def apply(self, action: object) -> None:
        """Play an action, or the notation of one."""
        position = self.position
        if isinstance(action, Action) and not self.resigned and _is_among(action, position.legal):
            chosen = action
        else:
            chosen = self.parse(action)
        if not position.dice.secret:
            # Typed dice may run out midway, and then nothing may have changed.
            position = position.copy(position.dice.copy())
        self.scenario.play(position, chosen)
        self.position = position
        self._unseen.append(chosen)

    def parse(self, action: object) -> Action:
        """Return the legal action that some notation means, or raise with the reason."""
        if not isinstance(action, Action | str):
            raise IllegalAction(f"An action or its notation is needed, not {quoted(action)}.")
        if self.over:
            raise IllegalAction("The game is over.")
        text = " ".join(str(action).split())
        wanted = text.lower()
        for legal in self.position.legal:
            if legal.text.lower() == wanted:
                return legal
        return self.scenario.read(self.position, text)

    def add_dice(self, faces: object) -> None:
        """Give more dice to a game that runs on typed ones."""
        dice = self.position.dice
        if dice.secret:
            raise OptionError("This game rolls its own dice. Start one with dice=[...] instead.")
        dice.typed += typed_faces(faces, self.scenario.ruleset.largest_die)

    def resign(self, side: object) -> None:
        """End the game as a win for the other side, whoever's move it is. The scores stand."""
        seat = _side(side)
        if self.over:
            raise IllegalAction("The game is over.")
        self._history = resignation(self.scenario, self.history(), seat)
        self.resigned = seat

    def stir(self, side: object, entropy: object) -> None:
        """Mix a side's own 32 random bytes, given in hex, into all the dice to come."""
        seat, origin, dice = _side(side), self.origin, self.position.dice
        if not isinstance(entropy, str) or not re.fullmatch("[0-9a-f]" * 2 * SECRET_BYTES, entropy):
            raise OptionError(f"Entropy is {2 * SECRET_BYTES} hex digits, not {quoted(entropy)}.")
        if self.over or not dice.secret:
            raise IllegalAction("This game has no dice to come that could be stirred.")
        if seat in [stir.side for stir in origin.stirs]:
            raise IllegalAction(f"The {NAMES[seat]} have stirred the dice already.")
        stir = Stir(len(self.history().steps), seat, bytes.fromhex(entropy))
        self.origin = Provenance(origin.secret, origin.since, (*origin.stirs, stir))
        self.position = self.position.copy(Dice(stirred(dice.secret, stir.entropy)))

    @property
    def settled(self) -> int:
        """How many of the record's steps no undo can take back."""
        history = self.history()
        return len(history.steps) - len(history.earlier)

    @property
    def undo_side(self) -> str | None:
        """The side whose last action can still be undone, if any."""
        earlier = self.history().earlier
        return earlier[-1].to_act if earlier else None

    def undo(self) -> None:
        """Take back the last action, as far as the last roll or the opponent's last action."""
        if self.undo_side is None:
            raise IllegalAction(
                "The game is over."
                if self.over
                else "Nothing can be undone: undo stops at a roll or the opponent's last action."
            )
        history = rewind(self.scenario, self.history())
        self._history = history
        self.origin = rewound(self.origin, len(history.steps))
        self.position = history.position.copy(self.position.dice)

    def clone(self, seed: object = None) -> "Game":
        """Return a copy with the same dice to come or, given a seed, with fresh ones."""
        if self._copies_replay[0] and not self._is_copy:
            # Else a player that views its copy at each decision replays the whole game each time.
            self.history()
        if seed is None:
            return self._twin(self.position.dice.copy(), self.origin)
        return self._with_dice(seeded(seed, b"clone"))

    def with_fresh_dice(self) -> "Game":
        """Return a copy whose dice to come nobody knows."""
        return self._with_dice(seeded(None))

    def _with_dice(self, dice: Dice) -> "Game":
        dice.trail = self.position.dice.trail.copy()
        since = len(self._unseen) + (len(self._history.steps) if self._history else 1)
        return self._twin(dice, Provenance(dice.secret, since, ()))

    def _twin(self, dice: Dice, origin: Provenance) -> "Game":
        position, history = self.position.copy(dice), self._history
        twin = type(self)(self.scenario, self._options, position, history, origin, self.resigned)
        twin._unseen = self._unseen.copy()
        twin._is_copy, twin._copies_replay = True, self._copies_replay
        return twin

    def history(self) -> History:
        if self._history is not None and not self._unseen:
            return self._history
        rolled = Dice(b"", 0, tuple(self.position.dice.trail))
        known = self._history or opening(self.scenario, self._options, rolled)
        history = extend(self.scenario, known, self._unseen, rolled)
        self._history, self._unseen = history, []
        self._copies_replay[0] = self._is_copy
        self.position.dice.trail = []
        return history

    def view(self, side: object = None, since: int | None = None) -> Json:
        """Return all that a side's screen shows, or a spectator's for None.

        A screen that is already drawn passes `since`, to get the log from that
        step on and no scenery.
        """
        seat = None if side is None else _side(side)
        scenario, history = self.scenario, self.history()
        played = len(history.steps)
        view: Json = {
            "game": scenario.ruleset.name,
            "scenario": scenario.id,
            "side": seat,
            "to_act": self.to_act,
            "over": self.over,
            "scores": self.scores,
            "winner": self.winner,
            "setting_up": self.setting_up,
            "undo_side": self.undo_side,
            "played": played,
            "settled": self.settled,
            "resigned": self.resigned,
            "board": scenario.board(self.position),
            **scenario.decision(self.position, None if self.resigned else seat),
            "log": numbered_steps(
                history, max(0, played - NEWEST_STEPS if since is None else since)
            ),
        }
        if self.resigned:
            view["prompt"] = {
                "title": f"The {NAMES[self.resigned]} resigned.",
                "text": "",
                "rule": "",
            }
        if not since:
            view["options"] = self.options
            view["scenery"] = scenario.scenery(self.position)
        return view

    def record(self, secret: bool = True) -> Json:
        """Return the whole game as JSON-ready data. The secret gives away the dice to come."""
        return {
            "format": RECORD_FORMAT,
            "version": RECORD_VERSION,
            "scenario": json.loads(self.scenario.source),
            "options": self.options,
            "steps": parsed(self.history().steps),
            **self.standing(secret),
        }

    def provenance(self) -> Json:
        """Return what may be known of the dice while the game runs."""
        origin = self.origin
        chance: Json = {"since": origin.since}
        if origin.secret:
            chance["commitment"] = commitment(origin.secret)
        if origin.stirs:
            chance["stirs"] = [stir.json() for stir in origin.stirs]
        return chance

    def standing(self, secret: bool = True) -> Json:
        """Return the parts of the record that each action replaces."""
        earlier, dice = self.history().earlier, self.position.dice
        chance = self.provenance()
        if secret and dice.secret:
            chance.update(secret=self.origin.secret.hex(), offset=dice.offset)
        elif secret:
            chance["typed"] = list(dice.typed[dice.offset :])
        undo = {"steps": len(earlier), "from": self.scenario.save(earlier[0])} if earlier else None
        return {"position": self.scenario.save(self.position), "undo": undo, "dice": chance}

    def __reduce__(self) -> tuple[Any, ...]:
        from sandtable.engine.records import load

        return load, (self.record(),)

    def __repr__(self) -> str:
        return f"<Game {self.scenario.id}: {f'{self.to_act} to act' if self.to_act else 'over'}>"


def _is_among(action: Action, legal: list[Action]) -> bool:
    for each in legal:  # noqa: SIM110 - compiled, this is several times as fast as `in`.
        if each is action:
            return True
    return False


def _side(side: object) -> str:
    if side not in SIDES:
        raise OptionError(unknown("side", side, SIDES))
    return SIDES[SIDES.index(side)]


def new_game(
    scenario: object, seed: object = None, options: object = None, dice: object = None
) -> Game:
    """Start a game of a scenario, given by its id or the path of its file.

    With `dice`, the game uses those faces in order in place of a seed's stream.
    """
    rules = scenario if isinstance(scenario, Scenario) else catalogue.find(scenario)
    chosen = rules.resolve(() if options is None else given_options(options))
    if dice is None:
        chance = seeded(seed)
    else:
        chance = Dice(b"", 0, typed_faces(dice, rules.ruleset.largest_die))
    return Game(rules, chosen, rules.start(chosen, chance, False))
