"""Changing a scenario's TOML so that its comments, order and layout survive."""

import json
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, Comment, InlineTable, Null, Table, Whitespace

from sandtable.authoring import layout
from sandtable.authoring.difference import same
from sandtable.engine.jsonish import Json

LONGEST_MATCHED = 500  # Entries. Matching longer lists takes too long.


def rewrite(source: str, own: Json) -> str:
    """Return the text with only those changes that make it parse as `own`."""
    old = tomllib.loads(source)
    if same(old, own):
        return source
    # tomlkit cannot change every way of spelling a table. The data matters more than its layout.
    with suppress(TOMLKitError, tomllib.TOMLDecodeError, ValueError, LookupError):
        document = tomlkit.parse(source)
        _table(document, old, own, 0)
        text = tomlkit.dumps(document).rstrip() + "\n"
        if old and same(tomllib.loads(text), own):
            return text
    return layout.document(own)


def _changed(item: Any, old: object, new: object, depth: int) -> bool:
    """Change a table or a list in place, if it is to stay one."""
    if isinstance(old, dict) and isinstance(new, dict) and not isinstance(item, InlineTable):
        with _closing_remarks(item):
            _table(item, old, new, depth)
        return True
    if not (isinstance(old, list) and isinstance(new, list) and new):
        return False
    if isinstance(item, AoT) and all(isinstance(each, dict) for each in new):
        with _closing_remarks(item):
            _list(item, old, new, depth)
            for table in item.body[:-1]:
                remarks = _take_remarks(table)
                _last_body(table).extend(remarks or [(None, Whitespace("\n"))])
        return True
    # A list with a line for each entry may have a comment on each, too.
    if isinstance(item, Array) and item.as_string().count("\n") > len(old) > 0:
        _list(item, old, new, depth)
        return True
    return False


def _table(table: Any, old: Json, new: Json, depth: int) -> None:
    for key in old:
        if key not in new:
            _remove(table, key)
        elif not same(old[key], new[key]) and not _changed(
            table[key], old[key], new[key], depth + 1
        ):
            _replace(table, key, new[key], depth)
    for key, value in new.items():
        if key not in old:
            _add(table, key, value, depth)


def _list(items: Any, old: list[Any], new: list[Any], depth: int) -> None:
    runs = [("replace", 0, len(old), 0, len(new))]
    # Rows of a map keep their places, however alike they are.
    if len(old) != len(new) and len(old) + len(new) < LONGEST_MATCHED:
        a, b = ([json.dumps(each, sort_keys=True, default=str) for each in x] for x in (old, new))
        runs = list(SequenceMatcher(None, a, b, autojunk=False).get_opcodes())
    for _, start, end, first, last in reversed(runs):
        paired = min(end - start, last - first)
        for index in reversed(range(start + paired, end)):
            del items[index]
        for n, value in enumerate(new[first:last]):
            index = start + n
            if n >= paired:
                items.insert(index, _entry(items, value))
            elif not same(old[index], value) and not _changed(
                items[index], old[index], value, depth
            ):
                items[index] = _entry(items, value)


def _entry(items: Any, value: Any) -> Any:
    if not isinstance(items, AoT):
        return layout.entry(value)
    table = tomlkit.table()
    for key, each in value.items():
        table[key] = layout.item(key, each, 1)
    return table


def _container(table: Any) -> Container | None:
    """A table whose parts lie apart in the file has no one container."""
    inner = table.value if isinstance(table, Table) else table
    return inner if isinstance(inner, Container) else None


def _replace(table: Any, key: str, value: object, depth: int) -> None:
    made = layout.item(key, value, depth)
    if isinstance(table[key], InlineTable):
        table[key] = layout.entry(value)
    elif isinstance(made, Table | AoT) or isinstance(table[key], Table | AoT):
        _remove(table, key)
        _add(table, key, value, depth)
    else:
        table[key] = made


def _add(table: Any, key: str, value: object, depth: int) -> None:
    container = _container(table)
    body = container.body if container is not None else []
    sections = [i for i, (_, each) in enumerate(body) if isinstance(each, Table | AoT)]
    # A new key goes above the space before the first table. Its comment must count as space.
    for index in reversed(range(sections[0] if sections else 0)):
        name, each = body[index]
        if name is not None:
            break
        body[index] = (None, Whitespace(each.as_string()))
    table[key] = layout.item(key, value, depth)


def _remove(table: Any, key: str) -> None:
    """Take out a key. What introduced the next table stays, and what introduced this one goes."""
    container, item = _container(table), table[key]
    if container is not None and isinstance(item, Table | AoT):
        remarks = _take_remarks(item)
        index = next(i for i, (_, each) in enumerate(container.body) if each is item)
        before = [each for _, each in container.body[:index] if not isinstance(each, Null)]
        if before and isinstance(before[-1], Table | AoT):
            _take_remarks(before[-1])
            _last_body(before[-1]).extend(remarks)
        elif before:
            remarks = [each for each in remarks if isinstance(each[1], Comment)]
            del table[key]
            container.body[index] = (None, Whitespace("".join(e.as_string() for _, e in remarks)))
            return
    del table[key]


def _last_body(item: Any) -> list[Any]:
    """Return the entries of the table in which an item's text ends."""
    if isinstance(item, AoT):
        return _last_body(item[-1])
    container = _container(item)
    body = container.body if container is not None else []
    last = next((each for _, each in reversed(body) if not isinstance(each, Null)), None)
    return _last_body(last) if isinstance(last, Table | AoT) else body


def _take_remarks(item: Any) -> list[Any]:
    body, remarks = _last_body(item), list[Any]()
    while body and isinstance(body[-1][1], Comment | Whitespace):
        remarks.insert(0, body.pop())
    return remarks


@contextmanager
def _closing_remarks(item: Any) -> Iterator[None]:
    """tomlkit counts the comment above a table as the end of the one before. Keep it at the end."""
    remarks = _take_remarks(item)
    yield
    _take_remarks(item)
    _last_body(item).extend(remarks)
