"""New TOML, laid out as the scenarios that come with the games are."""

import re
from typing import Any

import tomlkit
from tomlkit.items import Item

from sandtable.engine.jsonish import Json

WIDTH = 100
LONGEST_ROW = 150  # A row of a list may run on, since an inline table cannot be broken.
HEADING = ("game", "base", "id", "title", "number", "summary", "replaces")


def document(own: Json) -> str:
    first = {key: own[key] for key in HEADING if key in own}
    return "\n".join(_table(first | own, ())).strip() + "\n"


def item(key: str, value: object, depth: int) -> Item:
    """Return a value as it would be written under a key, inside so many tables."""
    if not _is_section(key, value, depth):
        return tomlkit.value(_value(key, value))
    above = ("above",) * depth
    found: Any = tomlkit.parse("\n".join(_section(value, (*above, key))).lstrip() + "\n")
    for step in (*above, key):
        found = found[step]
    made: Item = found
    return made


def entry(value: object) -> Item:
    """Return a value as it would be written in a list or an inline table."""
    return tomlkit.value(_inline(value))


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _inline(key)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if not isinstance(value, str):
        item: Item = tomlkit.item(value)
        return item.as_string()
    # tomlkit has an escape for ESC that TOML 1.0 lacks.
    escaped = re.sub(r'["\\]', r"\\\g<0>", value)
    escaped = re.sub(r"[\0-\t\v-\x1f\x7f]", lambda found: f"\\u{ord(found[0]):04x}", escaped)
    return f'"""\n{escaped}"""' if "\n" in value else f'"{escaped}"'


def _fits(key: str, value: object) -> bool:
    line = f"{key} = {_inline(value)}"
    return len(line) <= WIDTH and "\n" not in line


def _is_picture(rows: list[Any]) -> bool:
    """Say whether these are the rows of a map, which must lie one under another."""
    widths = {len(row) if isinstance(row, str) and " " not in row else 0 for row in rows}
    return len(rows) > 3 and len(widths) == 1 and min(widths) > len("0101")


def _value(key: str, value: object) -> str:
    if not isinstance(value, list) or (_fits(key, value) and not _is_picture(value)):
        return _inline(value)
    # Short entries, such as hexes and points, share lines.
    parts = [f"{_inline(each)}," for each in value]
    short = all(len(part) < 12 for part in parts) and not _is_picture(value)
    rows: list[str] = []
    for part in parts:
        if short and rows and len(rows[-1]) + len(part) < WIDTH:
            rows[-1] += f" {part}"
        else:
            rows.append(f"  {part}")
    return "\n".join(["[", *rows, "]"])


def _is_section(key: str, value: object, depth: int) -> bool:
    if isinstance(value, dict):
        of_tables = bool(value) and all(isinstance(each, dict) for each in value.values())
        return depth == 0 or of_tables or not _fits(key, value)
    if not (isinstance(value, list) and value and all(isinstance(each, dict) for each in value)):
        return False
    return any(len(_inline(each)) > LONGEST_ROW for each in value)


def _table(table: Json, path: tuple[str, ...]) -> list[str]:
    sections = [key for key, value in table.items() if _is_section(key, value, len(path))]
    lines = [f"{_key(key)} = {_value(key, table[key])}" for key in table if key not in sections]
    return lines + [line for key in sections for line in _section(table[key], (*path, key))]


def _section(value: Any, path: tuple[str, ...]) -> list[str]:
    name = ".".join(map(_key, path))
    if isinstance(value, list):
        return [line for each in value for line in ("", f"[[{name}]]", *_table(each, path))]
    lines = _table(value, path)
    return lines if lines[:1] == [""] else ["", f"[{name}]", *lines]
