"""From a user's file or data to its scenarios, or to all its faults."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from sandtable.engine import catalogue, limits
from sandtable.engine.drafts import text
from sandtable.engine.drafts.faults import MOST_FAULTS, Fault, Faulty, refusal
from sandtable.engine.drafts.inspector import Verdict, verdict
from sandtable.engine.drafts.lines import Lines
from sandtable.engine.drafts.overlay import Overlay
from sandtable.engine.errors import nearest, quoted, unknown
from sandtable.engine.jsonish import Json
from sandtable.engine.rules import Ruleset, Scenario

EVERY = "/*"  # A base such as gazala/* is each scenario that comes with the game.
LONGEST_CHAIN = 8


class Draft(NamedTuple):
    """A scenario's own data, with its file and text if it has them."""

    own: Json
    path: Path | None = None
    text: str = ""

    @property
    def name(self) -> str:
        return slug(text.stem(self.path) if self.path else "") or "house-rules"

    def placed(self, faults: list[Fault]) -> Faulty:
        """Return the error that gives these faults their file and lines, in order."""
        listed = list(dict.fromkeys(faults))
        shown, file = listed[:MOST_FAULTS], str(self.path or "")
        if self.text:
            lines = Lines(self.text)
            shown = [fault._replace(line=fault.line or lines.of(fault)) for fault in shown]
        shown.sort(key=lambda fault: fault.line)
        if len(listed) > MOST_FAULTS:
            shown.append(Fault("", f"has more faults than these {MOST_FAULTS}"))
        return Faulty(fault._replace(file=fault.file or file) for fault in shown)


def slug(name: str) -> str:
    """Return a name as any game's ids may have it."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()))[:40].rstrip("-")


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Name this file in any fault that has none."""
    try:
        yield
    except Faulty as error:
        raise Draft({}, path).placed(error.faults) from None
    except OSError as error:
        raise Faulty([Fault("", f"cannot be read: {error.strerror}", file=str(path))]) from None


def draft_at(path: Path) -> Draft:
    with about(path):
        path = text.file_at(path)
    with about(path):
        content = text.read(path)
        return Draft(text.parse(content), path, content)


class Loader:
    """A `strict` one also refuses the slips that do not stop play."""

    def __init__(self, strict: bool = False) -> None:
        self._strict = strict
        self._depth = 0

    def load(self, draft: Draft, over: Scenario[Any] | None = None) -> list[Scenario[Any]]:
        """Return a draft's scenarios, or raise `Faulty`. `over` takes the place of its base."""
        scenarios, faults = [], []
        try:
            for overlay in self.overlays(draft, over):
                found = self._verdict(overlay.whole)
                faults += overlay.faults
                if isinstance(found, Scenario):
                    scenarios.append(found)
                else:
                    faults += map(overlay.as_written, found)
        except Faulty as error:
            faults += error.faults
        except RecursionError:
            faults.append(Fault("", "its keys or lists are nested too deeply"))
        if faults:
            raise draft.placed(faults)
        return scenarios

    def load_one(self, draft: Draft, over: Scenario[Any] | None = None) -> Scenario[Any]:
        if over is None and str(draft.own.get("base")).endswith(EVERY):
            example = f"{self.load(draft)[0].id.removesuffix('-' + draft.name)}+{draft.path}"
            message = f"these rules fit a whole game; name one scenario too, as in {example}"
            raise draft.placed([Fault("base", message)])
        return self.load(draft, over)[0]

    def checked(self, whole: Json) -> Scenario[Any]:
        """Return the scenario of data that lies over nothing, or raise `Faulty`."""
        found = self._verdict(whole)
        if isinstance(found, Scenario):
            return found
        raise Faulty(found)

    def overlays(self, draft: Draft, over: Scenario[Any] | None = None) -> list[Overlay]:
        """Return the draft's data laid over each of its bases, unchecked."""
        own = dict(draft.own)
        name = own.pop("base", None)
        if name is None and over is None:
            return [_over_common_data(own)]
        bases = [over] if over else self._bases(name, draft)
        game, meant = bases[0].ruleset.name, str(name).partition("/")[0]
        if own.get("game", game) != game:
            raise refusal(f"must be {quoted(game)}, the game of its base, or left out", "game")
        if meant != game and meant in catalogue.rulesets() and not text.is_toml(str(name)):
            raise refusal(f"these rules are for {meant}, not {game}", "base")
        shared = over is not None or str(name).endswith(EVERY)
        return [
            Overlay(json.loads(base.source), own | _heading(base, own, draft.name, shared))
            for base in bases
        ]

    def by_id(self, scenario_id: str) -> Scenario[Any] | None:
        return catalogue.lookup(scenario_id)

    def _bases(self, name: object, draft: Draft) -> list[Scenario[Any]]:
        if not isinstance(name, str):
            raise refusal(f"must be a scenario's id or file in quotes, not {quoted(name)}", "base")
        ids = catalogue.shipped_ids()
        if name.endswith(EVERY) and name.removesuffix(EVERY) in catalogue.rulesets():
            return [catalogue.shipped(each) for each in ids if each.startswith(name[:-1])]
        if self._depth >= LONGEST_CHAIN:
            raise refusal(f"leads round in a circle, or through over {LONGEST_CHAIN} files", "base")
        self._depth += 1
        try:
            base = self._from_file(name, draft) if text.is_toml(name) else self.by_id(name)
        finally:
            self._depth -= 1
        if base is None:
            every = [game + EVERY for game in catalogue.rulesets()]
            raise refusal(unknown("scenario", name, [*ids, *every]), "base")
        return [base]

    def _from_file(self, name: str, draft: Draft) -> Scenario[Any]:
        if draft.path is None:
            raise refusal("must be a scenario's id, since this has no folder", "base")
        folder = draft.path.parent
        # A drive or a network share is refused by its name, before anything asks it.
        if re.search(r"^[/\\]|:|\0", name):
            raise refusal("leads outside its folder, where a scenario may not read", "base")
        try:
            path = text.within(folder, folder / name.replace("\\", "/"))
            base = draft_at(path)
            text.within(folder, base.path or path)
        except Faulty as error:
            raise refusal(str(error.faults[0]), "base") from None
        return self.load_one(base)

    def _verdict(self, whole: Json) -> Verdict:
        ruleset = catalogue.rulesets()[_game(whole)]
        try:
            source = catalogue.source_of(whole)
        except ValueError:
            raise refusal("has a number with too many digits") from None
        if len(source) > 2 * limits.SCENARIO_BYTES:  # JSON spells the same data at more length.
            raise refusal(f"a scenario may be at most {limits.SCENARIO_BYTES // 10**6} MB")
        return self._inspect(ruleset, source)

    def _inspect(self, ruleset: Ruleset, source: str) -> Verdict:
        return verdict(ruleset, source, self._strict)


def _over_common_data(own: Json) -> Overlay:
    """A misspelt game is taken for the nearest, so that it does not hide the other faults."""
    games, given = catalogue.rulesets(), own.get("game")
    game = (isinstance(given, str) and nearest(given, games)) or _game(own)
    overlay = Overlay(catalogue.common_data(games[game]), own | {"game": game})
    if game != given:
        overlay.faults.append(Fault("game", unknown("game", given, games)))
    return overlay


def _game(data: Json) -> str:
    name, games = data.get("game"), catalogue.rulesets()
    if isinstance(name, str) and name in games:
        return name
    if name is not None:
        raise refusal(unknown("game", name, games), "game")
    for key, value in data.items():
        if key.lower() in ("game", "base"):
            raise refusal(f"Unknown key {quoted(key)}. Did you mean '{key.lower()}'?", key)
        for wanted in ("game", "base"):
            if isinstance(value, dict) and wanted in value:
                raise refusal("move it above the first [table]", f"{key}.{wanted}")
    choices = ", ".join(games)
    raise refusal(f"missing. Name one of {choices}, or for house rules give a `base`", "game")


def _heading(base: Scenario[Any], own: Json, name: str, shared: bool) -> Json:
    """Return the id and title of house rules. Rules that are shared add theirs to the base's."""
    if shared:
        name = slug(str(own.get("id", "")).rpartition("/")[2]) or name
    made = {
        "id": (f"{base.id}-{name}" if shared else f"{base.ruleset.name}/{name}"),
        "title": f"{base.title} ({own.get('title', 'house rules')})",
    }
    made = {key: value[: limits.NAME_LENGTH] for key, value in made.items()}
    return made if shared else {key: own.get(key, value) for key, value in made.items()}


def load_path(path: str) -> Scenario[Any]:
    """Return the scenario of a file or folder, or of ID+FILE, which lays the file over the id."""
    base, plus, rules = path.rpartition("+")
    if plus and text.is_toml(rules) and not os.path.exists(path):  # noqa: PTH110
        return Loader().load_one(draft_at(Path(rules)), catalogue.find(base))
    return Loader().load_one(draft_at(Path(path)))
