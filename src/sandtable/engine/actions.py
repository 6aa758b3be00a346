"""One answer to one decision."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

NONE: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Action:
    """An immutable action, made once and shared by every game of its scenario.

    `id` is stable and below the scenario's `action_count`. What `piece`, `place`
    and `detail` number is each game's own business.
    """

    def __init__(
        self,
        id: int,
        text: str,
        verb: str,
        piece: int = NONE,
        place: int = NONE,
        detail: int = NONE,
    ) -> None:
        self.id = id
        self.text = text
        self.verb = verb
        self.piece = piece
        self.place = place
        self.detail = detail

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Action {self.text}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Action, (self.id, self.text, self.verb, self.piece, self.place, self.detail)
