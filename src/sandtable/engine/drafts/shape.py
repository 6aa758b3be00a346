"""Faults in the shape of a scenario's data.

Each is mended with a stand-in, so that the game's own checks can still look at all the rest.
"""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError

from sandtable.engine.drafts.faults import MOST_FAULTS, Fault, Steps, key_of, steps_of
from sandtable.engine.errors import nearest, quoted, unknown
from sandtable.engine.jsonish import Json

_ROUNDS = 12
_NOTHING: Any = object()
_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "string": "text in quotes",
    "bool": "true or false",
    "list": "a list in [brackets]",
    "tuple": "a list in [brackets]",
    "dict": "a table of keys",
    "model": "a table of keys",
}


@cache
def json_schema(model: type[BaseModel]) -> Json:
    return model.model_json_schema()


class Shape:
    """`data` is the mended data as a model, or None if it is past mending."""

    def __init__(self, model: type[BaseModel], source: str, samples: list[Json]) -> None:
        self.faults: list[Fault] = []
        self.data: BaseModel | None = None
        self._model, self._samples = model, samples
        self._mended: set[Steps] = set()  # These two are by the positions in the user's data.
        self._renamed: dict[Steps, str] = {}
        self._dropped: list[Steps] = []  # List entries, in the order of their going.
        self._draft = json.loads(source)
        for _ in range(_ROUNDS):
            try:
                self.data = model.model_validate(self._draft)
                return
            except ValidationError as refused:
                self._mend_all(refused.errors(include_url=False))
            if len(self.faults) > MOST_FAULTS:
                return

    def own(self, fault: Fault) -> Fault | None:
        """Return a later check's fault under the user's own key, unless it is a stand-in's."""
        steps = self._original(steps_of(fault.key))
        if any(steps[:depth] in self._mended for depth in range(1, len(steps) + 1)):
            return None
        return fault._replace(key=key_of(self._as_typed(steps))) if self.faults else fault

    def _mend_all(self, errors: list[Any]) -> None:
        errors = errors[: 2 * MOST_FAULTS + 2]
        # A misspelt key is also a missing one, so these go first and the rest wait a round.
        strange = [error for error in errors if error["type"] == "extra_forbidden"]
        for error in strange:
            self._rename(error["loc"])
        if strange:
            return
        doomed = set()
        for error in errors:
            steps = self._found(error)
            original = self._original(steps)
            if (fault := self.own(Fault(key_of(steps), ""))) and not self._is_knock_on(error):
                self.faults.append(Fault(key_of(self._as_typed(original)), self._words(error)))
            stand_in = self._stand_in(error, original) if fault else _NOTHING
            self._mended.add(original)
            parent = _at(self._draft, steps[:-1])
            if stand_in is not _NOTHING and steps and _holds(parent, steps[-1]):
                parent[steps[-1]] = stand_in
            else:
                doomed.add(steps if _at(self._draft, steps) is not _NOTHING else steps[:-1])
        for steps in sorted(doomed, key=lambda s: [(isinstance(p, str), p) for p in s])[::-1]:
            if steps:
                del _at(self._draft, steps[:-1])[steps[-1]]
                self._dropped += [steps] if isinstance(steps[-1], int) else []

    def _is_knock_on(self, error: Mapping[str, Any]) -> bool:
        """Say whether a list is too short only for the faulty entries in it."""
        steps = self._original(error["loc"])
        return error["type"] in ("too_short", "missing") and any(
            each[: len(steps)] == steps for each in self._mended
        )

    def _rename(self, steps: Steps) -> None:
        table, typed = _at(self._draft, steps[:-1]), str(steps[-1])
        keys = list(self._node(steps[:-1]).get("properties", {}))
        original = self._original(steps)
        words, listing, choices = unknown("key", typed, keys).partition(" Choose from")
        message = words + self._home(steps) + listing + choices
        self.faults.append(Fault(key_of(self._as_typed(original)), message))
        value, meant = table.pop(typed), nearest(typed, keys)
        if meant and meant not in table:
            table[meant] = value
            self._renamed[(*original[:-1], meant)] = typed

    def _home(self, steps: Steps) -> str:
        """Return a hint for a key that is right, but on the wrong side of a table's header."""
        top = self._node(()).get("properties", {})
        if len(steps) > 1:
            advice = " If it is the scenario's own, move it above the first [table]."
            return advice if steps[-1] in top else ""
        homes = [name for name in top if steps[0] in self._node((name,)).get("properties", {})]
        return f" It belongs in [{'] or ['.join(homes)}]." if homes else ""

    def _found(self, error: Mapping[str, Any]) -> Steps:
        """Return where an error is in the data, which lacks the steps that a validator adds."""
        steps: Steps = error["loc"]
        while _at(self._draft, steps) is _NOTHING:
            if error["type"] == "missing" and _at(self._draft, steps[:-1]) is not _NOTHING:
                break
            steps = steps[:-1]
        return steps

    def _words(self, error: Mapping[str, Any]) -> str:
        kind, given, steps = error["type"], error["input"], error["loc"]
        node = self._node(steps)
        if kind == "missing":
            return "missing"
        if kind == "literal_error":
            what = "key" if steps[-1] == "[key]" else "value"
            return unknown(what, given, map(str, node.get("enum", [node.get("const")])))
        if kind == "string_pattern_mismatch":
            wanted = node.get("patternErrorMessage", f"must match {error['ctx']['pattern']}")
            return f"{quoted(given)} {wanted}"
        if kind.endswith(("_type", "_parsing", "_from_float", "_number")):
            return f"must be {_KINDS.get(kind.partition('_')[0], 'otherwise')}, not {quoted(given)}"
        words = str(error["msg"]).removeprefix("Value error, ").replace(" after validation", "")
        return f"{words}, not {quoted(given)}" if isinstance(given, int | float) else words

    def _stand_in(self, error: Mapping[str, Any], steps: Steps) -> Any:
        bounds, node = error.get("ctx", {}), self._node(error["loc"])
        if error["loc"][-1:] == ("[key]",):
            return _NOTHING
        if "enum" in node:
            return nearest(error["input"], map(str, node["enum"])) or node["enum"][0]
        if "ge" in bounds or "le" in bounds:
            return bounds.get("ge", bounds.get("le"))
        for sample in self._samples:
            if (value := _at(sample, steps)) is not _NOTHING:
                return json.loads(json.dumps(value))
        if node.get("type") == "string" and "pattern" not in node:
            return "this entry"  # Other faults may call the entry by it.
        return node.get("minimum", _NOTHING)

    def _node(self, steps: Steps) -> Json:
        """Return the part of the JSON Schema that describes a place in the data."""
        root = json_schema(self._model)
        node = above = root
        for step in steps:
            if step == "[key]":
                return dict(above.get("propertyNames", {}))
            above, row = node, node.get("prefixItems", [])
            if isinstance(step, int):
                node = row[step] if step < len(row) else node.get("items", {})
            elif "properties" in node:
                node = node["properties"].get(step, {})
            else:
                patterned = list(node.get("patternProperties", {}).values())
                node = patterned[0] if patterned else node.get("additionalProperties") or {}
            node = [each for each in node.get("anyOf", [node]) if each.get("type") != "null"][-1]
            node = root["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else node
        return node

    def _original(self, steps: Steps) -> Steps:
        for *above, index in reversed(self._dropped):
            depth = len(above)
            mine = steps[depth] if len(steps) > depth and list(steps[:depth]) == above else None
            if isinstance(mine, int) and mine >= int(index):
                steps = (*above, mine + 1, *steps[depth + 1 :])
        return steps

    def _as_typed(self, steps: Steps) -> Steps:
        return tuple(self._renamed.get(steps[: n + 1], step) for n, step in enumerate(steps))


def _at(data: Any, steps: Steps) -> Any:
    for step in steps:
        listed = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if not (listed or (isinstance(data, dict) and step in data)):
            return _NOTHING
        data = data[step]
    return data


def _holds(parent: object, step: str | int) -> bool:
    """Say whether a stand-in can go here. A list that is too short has no place for one."""
    return isinstance(parent, dict) or (isinstance(parent, list) and int(step) < len(parent))
