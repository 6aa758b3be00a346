from collections import Counter
from hashlib import blake2b

import pytest

from sandtable.engine.dice import Dice, seeded


def test_the_stream_is_keyed_blake2b_over_a_counter_with_high_bytes_dropped():
    secret = bytes(range(32))
    blocks = b"".join(blake2b(n.to_bytes(8, "big"), key=secret).digest() for n in range(10))
    faces = [byte % 6 + 1 for byte in blocks if byte < 252]
    assert len(faces) < len(blocks)
    assert Dice(secret).throw("", len(faces)) == faces


@pytest.mark.parametrize("sides", [6, 7, 100])
def test_every_face_is_as_likely_as_any_other(sides):
    dice, each = seeded(sides), 1000
    counts = Counter(dice.roll("", sides) for _ in range(each * sides))
    assert set(counts) == set(range(1, sides + 1))
    assert all(abs(count - each) < 4.5 * each**0.5 for count in counts.values())


def test_a_stream_goes_on_from_its_secret_and_offset_alone():
    dice = seeded(1)
    for _ in range(150):
        assert Dice(dice.secret, dice.offset).roll("") == dice.copy().roll("") == dice.roll("")


def test_seeds_repeat_and_no_seed_does_not():
    assert seeded(-7).secret == seeded(-7).secret != seeded(7).secret
    assert seeded(None).secret != seeded(None).secret
