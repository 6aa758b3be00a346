"""JSON-ready data, and the difference between two boards made of it."""

import json
from typing import Any

Json = dict[str, Any]


def dump(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def diff(old: Json, new: Json) -> Json:
    """Return the JSON Merge Patch (RFC 7386) from one board to another. Boards hold no nulls."""
    changes: Json = {key: None for key in old if key not in new}
    for key, value in new.items():
        before = old.get(key)
        if before != value:
            nested = isinstance(before, dict) and isinstance(value, dict)
            changes[key] = diff(old[key], value) if nested else value
    return changes


def patch(board: Json, changes: Json) -> Json:
    """Return a board with a diff applied."""
    result = dict(board)
    for key, value in changes.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict):
            before = result.get(key)
            result[key] = patch(before if isinstance(before, dict) else {}, value)
        else:
            result[key] = value
    return result
