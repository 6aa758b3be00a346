"""Changing one figure of a scenario, named by a dotted key such as figures.hit_vehicle."""

import json
import tomllib
from collections.abc import Iterator, Sequence
from typing import Any

from sandtable.engine.drafts.loading import Loader
from sandtable.engine.errors import OptionError, quoted, unknown
from sandtable.engine.rules import Scenario

IDENTITY = ("game", "id", "aid")
MOST_NAMES = 30  # To list in an error.


def changed(scenario: Scenario[Any], changes: Sequence[str]) -> tuple[Scenario[Any], list[str]]:
    """Return the scenario with each KEY=VALUE set, and the words for each change."""
    data, words = json.loads(scenario.source), []
    for change in changes:
        key, equals, text = (part.strip() for part in change.partition("="))
        if not (key and equals and text):
            raise OptionError(f"Write a figure as KEY=VALUE, not {quoted(change)}.")
        *parents, last = key.split(".")
        if key in IDENTITY:
            raise OptionError(f"{key} says what the scenario is, so it cannot be changed.")
        holder = data
        for name in parents:
            holder = holder[_slot(holder, name, key)]
        is_new = isinstance(holder, dict) and last not in holder  # It may have a default.
        slot = last if is_new else _slot(holder, last, key)
        was = "" if is_new else f" (was {json.dumps(holder[slot], ensure_ascii=False)[:80]})"
        holder[slot] = _value(text)
        words.append(f"{key} = {text}{was}")
    return (Loader().checked(data) if changes else scenario), words


def numbers(holder: object, prefix: str = "") -> Iterator[tuple[str, int | float]]:
    """Yield the key and the value of each number in some data."""
    for name, slot in _slots(holder).items():
        value = holder[slot]  # type: ignore[index]
        if isinstance(value, int | float) and not isinstance(value, bool):
            yield prefix + name, value
        yield from numbers(value, f"{prefix}{name}.")


def _slots(holder: object) -> dict[str, Any]:
    """Return what a key may call each member. One of a list goes by its id, name or place."""
    if isinstance(holder, dict):
        return {name: name for name in holder}
    if not isinstance(holder, list):
        return {}
    names = [
        each.get("id", each.get("name")) if isinstance(each, dict) else None for each in holder
    ]
    usable = all(isinstance(name, str) and not set(name) & set(".=") for name in names)
    named = usable and len(set(names)) == len(names)
    return {str(name if named else n): n for n, name in enumerate(names)}


def _slot(holder: object, name: str, key: str) -> Any:
    slots = _slots(holder)
    if name in slots:
        return slots[name]
    if isinstance(holder, list) and name in map(str, range(len(holder))):
        return int(name)
    message = unknown("key", name, slots)
    brief = message.partition(" Choose from")[0] if len(slots) > MOST_NAMES else message
    raise OptionError(f"{key[:80]}: {brief}")


def _value(text: str) -> object:
    """Read a value as TOML does, or else as bare text."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return text
