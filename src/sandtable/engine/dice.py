"""The one source of chance: a keyed stream that can be audited, or dice typed in."""

import operator
import secrets
from collections.abc import Iterable
from hashlib import blake2b
from typing import Any, Final

from sandtable.engine.errors import NeedDice, OptionError, quoted

SECRET_BYTES: Final = 32
BLOCK_BYTES: Final = 64


class Dice:
    """BLAKE2b keyed by `secret` over a block counter or, with no secret, the `typed` faces."""

    def __init__(self, secret: bytes, offset: int = 0, typed: tuple[int, ...] = ()) -> None:
        self.secret = secret
        self.offset = offset  # Bytes of the stream, or typed faces, used so far.
        self.typed = typed
        self.trail: list[int] = []  # Faces that the game's history has yet to take in.
        self.asked: list[int] = []  # The sides of each typed die used.
        self._block = b""

    def roll(self, rule: str, sides: int = 6) -> int:
        """Return a face from 1 to `sides`, which is at most 256, for the rule that asks."""
        face = self._next_face(sides) if self.secret else self._next_typed(rule, sides)
        self.trail.append(face)
        return face

    def throw(self, rule: str, count: int) -> list[int]:
        return [self.roll(rule) for _ in range(count)]

    def copy(self) -> "Dice":
        twin = Dice(self.secret, self.offset, self.typed)
        twin.trail = self.trail.copy()
        twin._block = self._block
        return twin

    def _next_face(self, sides: int) -> int:
        # Bytes past the last whole multiple of `sides` would favour low faces.
        fair = 256 - 256 % sides
        while True:
            index = self.offset % BLOCK_BYTES
            if index == 0 or not self._block:
                counter = (self.offset // BLOCK_BYTES).to_bytes(8, "big")
                self._block = blake2b(counter, key=self.secret).digest()
            self.offset += 1
            byte = self._block[index]
            if byte < fair:
                return byte % sides + 1

    def _next_typed(self, rule: str, sides: int) -> int:
        if self.offset == len(self.typed):
            raise NeedDice(rule, sides)
        face = self.typed[self.offset]
        if face > sides:
            raise OptionError(f"Rule {rule} needs a die from 1 to {sides}, not {face}.")
        self.offset += 1
        self.asked.append(sides)
        return face


def seeded(seed: Any, purpose: bytes = b"game") -> Dice:
    """Return the stream of a whole-number seed, or an unguessable one for None.

    One seed gives unrelated streams for different purposes.
    """
    if seed is None:
        return Dice(secrets.token_bytes(SECRET_BYTES))
    try:
        name = b"%x" % operator.index(seed)
    except TypeError:
        raise OptionError(f"A seed is a whole number, not {quoted(seed)}.") from None
    return Dice(blake2b(name, digest_size=SECRET_BYTES, person=purpose).digest())


def typed_faces(faces: Any, largest: int) -> tuple[int, ...]:
    """Check the dice that a user typed."""
    if not isinstance(faces, Iterable):
        raise OptionError(f"Dice are a list of whole numbers, not {quoted(faces)}.")
    listed = list(faces)
    for face in listed:
        if face not in range(1, largest + 1):
            raise OptionError(f"A die shows 1 to {largest}, not {quoted(face)}.")
    return tuple([int(face) for face in listed])


def commitment(secret: bytes) -> str:
    """Return the hash that can be shown while the secret is kept."""
    return blake2b(secret, digest_size=32, person=b"commitment").hexdigest()
