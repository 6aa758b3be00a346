"""Names for new folders on the user's shelf."""

import os
import re
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path

DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # Windows has no folders of these names.


def is_vacant(shelf: Path, name: str) -> bool:
    return not (os.path.lexists(shelf / name) or DEVICES.fullmatch(name))


def vacancies(shelf: Path, stem: str) -> Iterator[str]:
    """Yield those of stem, stem-2, stem-3 and so on that a new folder can have."""
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return (name for name in names if is_vacant(shelf, name))
