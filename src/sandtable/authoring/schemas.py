"""The JSON Schema by which an editor completes and checks a game's scenario files."""

import tomllib
from typing import Any

from sandtable.engine import catalogue
from sandtable.engine.drafts.inspector import inspector_of
from sandtable.engine.drafts.loading import EVERY
from sandtable.engine.drafts.overlay import ADD, REMOVE, REPLACES
from sandtable.engine.drafts.shape import json_schema
from sandtable.engine.jsonish import Json
from sandtable.engine.rules import Ruleset

KEYS_FILE = "keys.toml"  # In a game's folder: for each model, what each of its keys means.
PARTIAL = "Changes"
_HEADING = {
    "game": "The game that this is a scenario of. House rules take it from their base.",
    "id": "Its name in commands and addresses, as game/name.",
    "title": "Its name on the home page.",
    "number": "Its place among its game's scenarios.",
    "summary": "A sentence or two for the home page.",
}
_REMOVE = {
    "description": "Entries to take away.",
    "type": "array",
    "items": {"type": ["string", "integer"]},
}


def described(ruleset: Ruleset) -> tuple[Json, Json]:
    """Return the schema of a scenario's whole data, and by name those that it refers to."""
    model = inspector_of(ruleset).model
    whole = _tidied(json_schema(model)) if model else {"properties": {}}
    models = {**whole.pop("$defs", {}), model.__name__ if model else "": whole}
    for key, meaning in _HEADING.items():
        whole["properties"].setdefault(key, {})["description"] = meaning
    keys_file = ruleset.folder / KEYS_FILE
    meanings = tomllib.loads(keys_file.read_text(encoding="utf-8")) if keys_file.exists() else {}
    for name, keys in meanings.items():
        for key, meaning in keys.items():
            models[name]["properties"][key]["description"] = meaning
    return whole, {name: each for name, each in models.items() if each is not whole}


def schema_of(ruleset: Ruleset) -> Json:
    """A file lies over other data, so every key is optional but those of a list's new entries."""
    whole, parts = described(ruleset)
    ids = [each for each in catalogue.shipped_ids() if each.startswith(f"{ruleset.name}/")]
    top = _partial(whole)
    top["properties"] |= {
        "base": {
            "description": "For house rules: the scenario that they change, by id or file.",
            "type": "string",
            "examples": [*ids, ruleset.name + EVERY],
        },
        REPLACES: {
            "description": "Tables that are whole in this file, and take nothing from beneath it.",
            "type": "array",
            "items": {"type": "string"},
        },
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A scenario of {ruleset.title}",
        **top,
        "description": "It lies over its base, or its game's common data, and may change any key.",
        "anyOf": [{"required": ["game"]}, {"required": ["base"]}],
        "$defs": parts | {name + PARTIAL: _partial(each) for name, each in parts.items()},
    }


def _tidied(node: Any) -> Any:
    """Return a copy without pydantic's titles, and without null, which TOML lacks."""
    if isinstance(node, list):
        return [_tidied(each) for each in node if each != {"type": "null"}]
    if not isinstance(node, dict):
        return node
    kept = {
        key: _tidied(value)
        for key, value in node.items()
        if value is not None and not (key == "title" and isinstance(value, str))
    }
    if len(kept.get("anyOf", ())) == 1:
        kept |= kept.pop("anyOf")[0]
    return kept


def _partial(node: Json) -> Json:
    """Return the schema of what may be laid over a value of this schema."""
    if "$ref" in node:
        return node | {"$ref": node["$ref"] + PARTIAL}
    if "anyOf" in node:
        return node | {"anyOf": [_partial(each) for each in node["anyOf"]]}
    if node.get("type") == "array":
        entry = node.get("items") or node.get("prefixItems", [{}])[0]
        picks = {
            "type": "object",
            "properties": {
                ADD: {"description": "Entries to put at the end.", "type": "array", "items": entry},
                REMOVE: _REMOVE,
            },
            "additionalProperties": _partial(entry),
        }
        described = {key: node[key] for key in ("description",) if key in node}
        return described | {"anyOf": [node, picks]}
    if node.get("type") != "object" and "properties" not in node:
        return node
    loose = {key: value for key, value in node.items() if key not in ("required", "minProperties")}
    keys = {key: _partial(value) for key, value in node.get("properties", {}).items()}
    loose["properties"] = keys | {REMOVE: _REMOVE}
    for pattern, value in loose.pop("patternProperties", {}).items():
        loose["propertyNames"], loose["additionalProperties"] = {"pattern": pattern}, value
    if "propertyNames" in loose:
        loose["propertyNames"] = {"anyOf": [loose["propertyNames"], {"const": REMOVE}]}
    if isinstance(loose.get("additionalProperties"), dict):
        loose["additionalProperties"] = _partial(loose["additionalProperties"])
    return loose
