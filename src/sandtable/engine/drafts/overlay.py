"""Laying a file's own data over its base. docs/scenarios.md gives the rules."""

from collections.abc import Iterable
from typing import Any

from sandtable.engine.drafts.faults import MOST_FAULTS, Fault, Steps, key_of, steps_of
from sandtable.engine.errors import nearest, quoted, unknown
from sandtable.engine.jsonish import Json

ADD, REMOVE, REPLACES = "add", "remove", "replaces"
NAMING_KEYS = ("id", "company", "name", "text")


class Overlay:
    def __init__(self, base: Json, own: Json) -> None:
        self.faults: list[Fault] = []
        self._written: dict[Steps, Steps] = {}  # Where the file has each entry that it picks.
        self._beside: dict[Steps, Json] = {}  # The neighbours of each table that it adds.
        own = dict(own)
        self._replaced = self._names(own.pop(REPLACES, []), (REPLACES,), base)
        self.whole: Json = self._lay(base, own, (), ())

    def as_written(self, fault: Fault) -> Fault:
        """Return a fault of the whole data under the key that the file uses."""
        steps = steps_of(fault.key)
        if fault.message == "missing" and steps[:-1] in self._beside:
            new = steps[-2]
            if near := nearest(new, self._beside[steps[:-1]]):
                hint = f"missing from the new table {quoted(new)}. Did you mean '{near}'?"
                fault = fault._replace(message=hint)
        for depth in range(len(steps), 0, -1):
            if steps[:depth] in self._written:
                return fault._replace(key=key_of(self._written[steps[:depth]] + steps[depth:]))
        return fault

    def _lay(self, base: object, own: object, at: Steps, written: Steps) -> Any:
        if not isinstance(own, dict) or (len(at) == 1 and at[0] in self._replaced):
            return own
        if isinstance(base, list):
            return self._over_list(base, own, at, written)
        if not isinstance(base, dict):
            return own
        own, result = dict(own), dict(base)
        if isinstance(own.get(REMOVE), list | str):
            for name in self._names(own.pop(REMOVE), (*written, REMOVE), base):
                result.pop(name, None)
        for key, value in own.items():
            if at and key not in base:
                self._beside[*at, key] = base
            if value is None:
                result.pop(key, None)
            else:
                result[key] = self._lay(result.get(key), value, (*at, key), (*written, key))
        return result

    def _over_list(self, base: list[Any], own: Json, at: Steps, written: Steps) -> list[Any]:
        """A table over a list picks its entries, by name or by position."""
        own, places = dict(own), _places(base)
        added = own.pop(ADD, [])
        if not isinstance(added, list):
            self._fault((*written, ADD), f"must be a list, as in [[{key_of((*written, ADD))}]]")
            added = []
        gone = {
            index
            for name in self._names(own.pop(REMOVE, []), (*written, REMOVE), places)
            for index in places[name]
        }
        picked: dict[int, str] = {}
        for name in own:
            if name not in places:
                self._unknown((*written, name), name, places)
            elif len(places[name]) > 1:
                positions = " or ".join(map(str, places[name]))
                self._fault((*written, name), f"several entries have this name; use {positions}")
            elif places[name][0] in picked or places[name][0] in gone:
                self._fault((*written, name), "this entry is already changed or removed")
            else:
                picked[places[name][0]] = name
        result: list[Any] = []
        for index, entry in enumerate(base):
            if index in picked:
                here, there = (*at, len(result)), (*written, picked[index])
                self._written[here] = there
                result.append(self._lay(entry, own[picked[index]], here, there))
            elif index not in gone:
                result.append(entry)
        for index in range(len(added)):
            self._written[(*at, len(result) + index)] = (*written, ADD, index)
        return result + added

    def _names(self, given: object, written: Steps, known: Json) -> list[str]:
        """Return those of a list of names that are known, and report the others."""
        if not isinstance(given, list):
            self._fault(written, f"must be a list of names, not {quoted(given)}")
            return []
        for index, name in enumerate(given):
            if str(name) not in known:
                self._unknown((*written, index), name, known)
        return [str(name) for name in given if str(name) in known]

    def _unknown(self, written: Steps, name: object, known: Iterable[str]) -> None:
        if len(self.faults) <= MOST_FAULTS:
            self._fault(written, unknown("entry", name, known))

    def _fault(self, written: Steps, message: str) -> None:
        self.faults.append(Fault(key_of(written), message))


def _places(entries: list[Any]) -> dict[str, list[int]]:
    """Return the positions that each name picks. Names come before numbers."""
    places: dict[str, list[int]] = {}
    for index, entry in enumerate(entries):
        names = [entry[key] for key in NAMING_KEYS if isinstance(entry, dict) and key in entry]
        if names:
            places.setdefault(str(names[0]), []).append(index)
    for index in range(len(entries)):
        places.setdefault(str(index), [index])
    return places
