"""What each key of a scenario means, by its path, for the forms that show a bare figure."""

from collections.abc import Iterator, Sequence
from functools import cache

from sandtable.authoring.schemas import described
from sandtable.engine.jsonish import Json
from sandtable.engine.rules import Ruleset

ANY = "*"  # Stands for each entry of a list, or of a table of named things.


@cache
def meanings_of(ruleset: Ruleset) -> dict[str, str]:
    """Return the meanings by dotted paths, such as equipment.*.gun.range."""
    whole, parts = described(ruleset)

    def under(node: Json, prefix: str) -> Iterator[tuple[str, str]]:
        for each in node.get("anyOf", [node]):
            shape = parts[each["$ref"].rpartition("/")[2]] if "$ref" in each else each
            for key, child in shape.get("properties", {}).items():
                yield prefix + key, child.get("description", "")
                yield from under(child, f"{prefix}{key}.")
            entries = [shape.get("items"), shape.get("additionalProperties")]
            for entry in [*entries, *shape.get("patternProperties", {}).values()]:
                yield from under(entry, f"{prefix}{ANY}.") if isinstance(entry, dict) else ()

    return dict(under(whole, ""))


def meaning_at(ruleset: Ruleset, path: Sequence[str]) -> str:
    """Return the meaning of a key, or else that of the nearest table above it."""
    meanings, key, found = meanings_of(ruleset), "", ""
    for step in path:
        key += step if key + step in meanings else ANY
        found, key = meanings.get(key, found), f"{key}."
    return found
