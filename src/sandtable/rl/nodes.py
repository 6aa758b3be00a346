"""A game as a tree of decisions and dice. Nodes never change, so a clone shares its node.

An action is played on a copy with the faces known so far. If it asks for another, the node is
a roll, and the action is played again once that face is known.
"""

from functools import cached_property
from typing import Any, NamedTuple

from sandtable.engine.actions import Action
from sandtable.engine.dice import Dice
from sandtable.engine.encoding import Picks
from sandtable.engine.errors import NeedDice
from sandtable.engine.game import Game, new_game
from sandtable.engine.options import Options
from sandtable.engine.rules import Position
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.rl import pictures
from sandtable.rl.choices import Choice
from sandtable.rl.codec import Codec

CHANCE, TERMINAL = -1, -4  # As OpenSpiel numbers them.
PLAYERS = {AXIS: 0, ALLIES: 1, None: TERMINAL}
GUESSES = (1,) * 1024

Faces = tuple[int, ...]
Step = tuple[str, Faces]  # An action's notation and its dice. The opening has no notation.


class Tree(NamedTuple):
    codec: Codec
    options: Options


class Past:
    """A chain of the steps so far, last first."""

    __slots__ = ("earlier", "step")

    def __init__(self, earlier: "Past | None", step: Step) -> None:
        self.earlier = earlier
        self.step = step

    def since(self, known: "Past | None") -> list[Step]:
        """Return the steps after a link of this chain or, if it is not one, all of them."""
        steps, link = [], self
        while link is not known:
            steps.append(link.step)
            if link.earlier is None:
                break
            link = link.earlier
        return steps[::-1]


class Decision:
    """A side's decision, or the end of the game."""

    def __init__(self, tree: Tree, position: Position, past: Past, choice: Choice) -> None:
        self.tree = tree
        self.position = position
        self.past = past
        self.choice = choice
        self.options = choice.options
        self.player = PLAYERS[position.to_act]

    def after(self, index: int) -> "Node":
        chosen = self.choice.after(index)
        if isinstance(chosen, Action):
            return advance(self.tree, self, chosen, ())
        return Decision(self.tree, self.position, self.past, chosen)

    def game(self) -> Game:
        """Return the position as a game with no history, only to be read."""
        return Game(self.tree.codec.scenario, self.tree.options, self.position)

    def offering(self, action: Action) -> "Decision":
        """Return this decision with one more index open, for an order that is not listed."""
        choice = Choice(self.choice.made, {**self.options, self.tree.codec.size: action})
        return Decision(self.tree, self.position, self.past, choice)

    @cached_property
    def text(self) -> str:
        return pictures.text(self.tree.codec.encoding, self.position) + self.picked()

    def picked(self) -> str:
        return f"\nPicked: {list(self.choice.made)}" if self.choice.made else ""

    def __deepcopy__(self, memo: object) -> "Decision":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        offered = self.options.get(self.tree.codec.size)
        return _decision, (self.tree, self.past.since(None), self.choice.made, str(offered or ""))


class Roll:
    """The next die of an action or, with no decision `before` it, of the opening.

    `owed` dice, this among them, are rolled before the action is played again.
    """

    __slots__ = ("action", "before", "faces", "options", "owed", "tree")
    player = CHANCE

    def __init__(
        self,
        tree: Tree,
        before: Decision | None,
        action: Action | None,
        faces: Faces,
        sides: int,
        owed: int,
    ) -> None:
        self.tree = tree
        self.before = before
        self.action = action
        self.faces = faces
        self.options = range(sides)
        self.owed = owed

    def after(self, index: int) -> "Node":
        faces = (*self.faces, index + 1)
        if self.owed == 1:
            return advance(self.tree, self.before, self.action, faces)
        return Roll(self.tree, self.before, self.action, faces, len(self.options), self.owed - 1)

    @property
    def text(self) -> str:
        return (self.before.text if self.before else "") + self.rolling()

    def rolling(self) -> str:
        return f"\nRolling for {self.action or 'the opening'}: {list(self.faces)}"

    def __deepcopy__(self, memo: object) -> "Roll":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        text = str(self.action or "")
        return _roll, (self.tree, self.before, text, self.faces, len(self.options), self.owed)


Node = Decision | Roll


def advance(tree: Tree, before: Decision | None, action: Action | None, faces: Faces) -> Node:
    """Return the node that follows an action, or the opening, and the faces rolled for it so far.

    To play a long step again for each die would take quadratic time. So it runs on with guessed
    faces, and up to half of the dice that it then wants are rolled before the next attempt.
    If the step ends sooner, the spare faces are dropped, which favours no outcome.
    """
    codec = tree.codec
    scenario, long_steps = codec.scenario, codec.encoding.long_steps
    dice = Dice(b"", 0, faces + GUESSES if long_steps else faces)
    try:
        if before is None or action is None:
            position = scenario.start(tree.options, dice, False)
        else:
            position = before.position.copy(dice)
            scenario.play(position, action)
    except NeedDice as need:
        if not long_steps:
            return Roll(tree, before, action, faces, need.sides, 1)
    if dice.offset > len(faces):
        owed = max(1, min((dice.offset - len(faces)) // 2, len(faces)))
        return Roll(tree, before, action, faces, scenario.ruleset.largest_die, owed)
    past = Past(
        before.past if before else None, (action.text if action else "", faces[: dice.offset])
    )
    return Decision(tree, position, past, codec.choice(position))


def replayed(tree: Tree, steps: list[Step], game: Game | None = None) -> Game:
    """Return a game on typed dice with these steps played, from their opening if they have one."""
    for text, faces in steps:
        if game is None or not text:
            game = new_game(tree.codec.scenario, options=dict(tree.options), dice=faces)
        else:
            game.add_dice(faces)
            game.apply(text)
    assert game is not None
    return game


def _decision(tree: Tree, steps: list[Step], made: Picks, offered: str) -> Decision:
    game, past = replayed(tree, steps), Past(None, steps[0])
    for step in steps[1:]:
        past = Past(past, step)
    node = Decision(tree, game.position, past, tree.codec.choice(game.position, made))
    return node.offering(game.parse(offered)) if offered else node


def _roll(
    tree: Tree, before: Decision | None, text: str, faces: Faces, sides: int, owed: int
) -> Roll:
    return Roll(tree, before, before.game().parse(text) if before else None, faces, sides, owed)
