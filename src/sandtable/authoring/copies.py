"""An editable copy of a scenario, in a folder of its own."""

import json
import re
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

import tomlkit

from sandtable.authoring.faults import whole_data
from sandtable.authoring.schemas import schema_of
from sandtable.engine import catalogue, limits
from sandtable.engine.drafts import text
from sandtable.engine.drafts.loading import EVERY, draft_at, slug
from sandtable.engine.drafts.overlay import REPLACES
from sandtable.engine.errors import ScenarioError
from sandtable.engine.jsonish import Json
from sandtable.engine.rules import Scenario

MAP_FILE = "map.toml"
# The first table's header, with the comments that stand on it.
_FIRST_TABLE = re.compile(r"^(?:#.*\n)*\[", re.MULTILINE)


def make_copy(name: str, folder: Path, title: str = "", everything: bool = False) -> Scenario[Any]:
    """Write `folder`/scenario.toml and its JSON Schema, and return the new scenario.

    The copy holds the map and, with `everything`, all the rest of its game's common data.
    """
    original = catalogue.find(name)
    game, called = original.ruleset.name, folder.resolve().name
    new_id = f"{game}/{slug(called) or 'mine'}"
    while catalogue.lookup(new_id):
        new_id += "-2"
    if not title:
        title = re.sub(r"[-_]+", " ", called).strip()
        title = (title[:1].upper() + title[1:])[: limits.NAME_LENGTH]
        if title.lower() in ("", original.title.lower()) or not title.isprintable():
            title = f"My {original.title}"[: limits.NAME_LENGTH]
    if len(title) > limits.NAME_LENGTH or not title.isprintable():
        raise ScenarioError(f"A title is one line of at most {limits.NAME_LENGTH} characters.")

    document = tomlkit.parse(_own_text(name, original, everything))
    document["id"], document["title"] = new_id, title
    content, schema_file = tomlkit.dumps(document), folder / f"{game}.schema.json"
    for path in sorted((original.ruleset.folder / "data").glob("*.toml")):
        if "base" not in document and (everything or path.name == MAP_FILE):
            content = _with_common(content, text.read(path))
    files = {
        folder / text.FILE_NAME: f"#:schema ./{schema_file.name}\n{content}",
        schema_file: json.dumps(schema_of(original.ruleset), indent=1) + "\n",
    }
    _write_new(folder, files)
    return catalogue.find(folder / text.FILE_NAME)


def _own_text(name: str, original: Scenario[Any], everything: bool) -> str:
    """Return the original's file if that would mean the same elsewhere, or else its whole data."""
    path = catalogue.path_of(name) if catalogue.lookup(name) else Path(name)
    if path.exists():
        draft = draft_at(path)
        base = str(draft.own.get("base", ""))
        if not base or not (everything or text.is_toml(base) or base.endswith(EVERY)):
            return re.sub(r"(?m)^#:schema.*\n", "", draft.text)
    data = json.loads(original.source)
    common = catalogue.common_data(original.ruleset)
    own = {key: value for key, value in data.items() if value != common.get(key)}
    heading = {key: own.pop(key) for key in ("game", "id", "title")}
    replaced = [key for key in own if isinstance(common.get(key), dict)]
    return tomlkit.dumps(heading | ({REPLACES: replaced} if replaced else {}) | own)


def _with_common(content: str, common: str) -> str:
    """Return a scenario's text with a common file's added, and the comments of both."""
    own, added = tomlkit.parse(content), tomlkit.parse(common)
    replaced = list(own.get(REPLACES, []))
    for key in list(added):
        if key in own and (key in replaced or not _is_table(own[key]) or not _is_table(added[key])):
            del added[key]
        elif key in own:
            _merge(added[key], own.pop(key))
    tables = [key for key in added if _is_table(added[key])]
    if not added:
        return content
    (head, body), (more_head, more_body) = _halves(own.as_string()), _halves(added.as_string())
    head = re.sub(rf"(?m)^(# These tables.*\n)?{REPLACES} *= *\[[^\]]*\].*\n", "", head)
    if replaced + tables:
        head = (
            f"{head.rstrip()}\n\n# These tables are whole here: what you delete is gone.\n"
            f"{REPLACES} = {json.dumps(replaced + tables)}\n"
        )
    parts = (head, more_head, body, more_body) if _has_keys(more_head) else (
        (head, body, more_head, more_body)
    )  # fmt: skip
    joined = "\n\n".join(part.strip("\n") for part in parts if part.strip()) + "\n"
    # A file that picks entries of a common list cannot also hold that list.
    return joined if _meaning(joined) == _meaning(content) else content


def _is_table(value: object) -> bool:
    return isinstance(value, MutableMapping)


def _has_keys(content: str) -> bool:
    return bool(text.parse(content))


def _merge(base: Any, own: Any) -> None:
    for key, value in own.items():
        if _is_table(value) and _is_table(base.get(key)):
            _merge(base[key], value)
        else:
            base[key] = value


def _halves(content: str) -> tuple[str, str]:
    """Split a text into its top-level keys, which must come first, and its tables."""
    for found in _FIRST_TABLE.finditer(content):
        if _meaning(content[: found.start()], alone=True) is not None:
            return content[: found.start()], content[found.start() :]
    return content, ""


def _meaning(content: str, alone: bool = False) -> Json | None:
    try:
        return text.parse(content) if alone else whole_data(text.parse(content))
    except ScenarioError:
        return None


def _write_new(folder: Path, files: dict[Path, str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    wanted = {path.name for path in files}
    for path in sorted(folder.iterdir(), key=lambda each: not text.is_scenario_file(each)):
        if path.name.lower().removesuffix(".txt") in wanted:
            raise ScenarioError(f"{path} is already there, and is kept. Name another folder.")
    for path, content in files.items():
        with path.open("x", encoding="utf-8") as file:
            file.write(content)
