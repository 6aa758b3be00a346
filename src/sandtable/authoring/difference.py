"""The least that a file must say to turn its base into a whole scenario: an `Overlay` undone."""

from typing import Any

from sandtable.engine.drafts.overlay import ADD, NAMING_KEYS, REMOVE, REPLACES, Overlay
from sandtable.engine.jsonish import Json, dump


def same(a: object, b: object) -> bool:
    """Compare as TOML would, where true is not 1. A browser cannot tell 1.0 from 1."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(same(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(same, a, b))
    return a == b and isinstance(a, bool) == isinstance(b, bool)


def own_data(base: Json, whole: Json, written: Json) -> Json:
    """Return what to write. Whatever the file has `written` and still means stays as it is."""
    own = _table(base, whole, written)
    asked = written.get(REPLACES)
    replaced = [key for key in asked if key in own] if isinstance(asked, list) else []
    # A table that keeps little of the base's reads better whole than as a list of removals.
    replaced += [
        key
        for key, part in own.items()
        if key not in written and key in whole and f'"{REMOVE}":[' in dump(part)
        if len(dump(whole[key])) < 1.3 * len(dump(part))
    ]
    if replaced:
        own |= {REPLACES: replaced} | {key: whole[key] for key in replaced}
    return own


def _table(base: Json, whole: Json, written: Json) -> Json:
    own: Json = {}
    if gone := [key for key in base if key not in whole]:
        own[REMOVE] = _as_listed(gone, written)
    for key, value in whole.items():
        if key not in base:
            own[key] = value
        elif key in written or not same(base[key], value):
            own[key] = _part(base[key], value, written.get(key))
    return own


def _part(base: object, whole: object, written: object) -> object:
    before = written if isinstance(written, dict) else {}
    if isinstance(base, dict) and isinstance(whole, dict):
        return _table(base, whole, before)
    if isinstance(base, list) and isinstance(whole, list) and not isinstance(written, list):
        if before and _makes(base, before, whole):
            return before
        picks = _picks(base, whole, before)
        if _makes(base, picks, whole) and (before or 2 * len(dump(picks)) < len(dump(whole))):
            return picks
    return whole


def _picks(base: list[Any], whole: list[Any], written: Json) -> Json:
    """Return a table that changes a list's entries by name, or adds to its end."""
    old, new = ({_name(each): each for each in entries} for entries in (base, whole))
    if "" in old or len(old) < len(base):
        return {ADD: whole[len(base) :]}
    kept: Json = {}
    for name in old:
        # An entry with a new name, where one with an old name has gone, was renamed.
        if len(kept) < len(whole):
            entry = whole[len(kept)]
            if _name(entry) == name or (name not in new and _name(entry) not in old):
                kept[name] = entry
    added = whole[len(kept) :]
    return _table(old, kept, written) | ({ADD: added} if added else {})


def _name(entry: object) -> str:
    names = [entry[key] for key in NAMING_KEYS if key in entry] if isinstance(entry, dict) else []
    return str(names[0]) if names else ""


def _makes(base: list[Any], picks: Json, whole: list[Any]) -> bool:
    laid = Overlay({"list": base}, {"list": picks})
    return not laid.faults and same(laid.whole["list"], whole)


def _as_listed(names: list[str], written: Json) -> list[Any]:
    listed = written.get(REMOVE)
    kept = isinstance(listed, list) and sorted(map(str, listed)) == sorted(names)
    return written[REMOVE] if kept else names
