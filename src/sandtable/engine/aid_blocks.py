"""The blocks that an aid's view is made of. `static/js/aid/types.d.ts` gives their shapes."""

from collections.abc import Mapping, Sequence

from sandtable.engine.aid_figures import Figure
from sandtable.engine.aid_forms import Task, describe
from sandtable.engine.jsonish import Json
from sandtable.engine.ledger import Ledger


class Blocks:
    """Makes the blocks that show a ledger's figures and an aid's tasks."""

    def __init__(
        self, ledger: Ledger, figures: Mapping[str, Figure], tasks: Mapping[str, Task]
    ) -> None:
        self.ledger = ledger
        self._figures = figures
        self._tasks = tasks

    def figure(self, key: str, look: str = "") -> Json:
        """Return a control that edits a figure. The look "menu" is the most compact."""
        value = self.ledger.figures[key]
        return {**self._figures[key].json(), "key": key, "value": value, "look": look}

    def track(self, key: str, boxes: Sequence[int]) -> Json:
        """Return a number from 0 up as a marker on a track, with these values in its boxes."""
        return {**self.figure(key, "track"), "boxes": list(boxes)}

    def form(self, opening: str, folded: bool = False) -> Json:
        task = self._tasks[opening.split()[0]]
        return {**describe(task, self.ledger, opening, {}), "folded": folded}


def later(opening: str, title: str, note: str = "", rule: str = "") -> Json:
    """Return a folded form that a page asks for only when it is opened."""
    return {"kind": "later", "opening": opening, "title": title, "note": note, "rule": rule}


def page(title: str, blocks: Sequence[Json]) -> Json:
    return {"title": title, "blocks": list(blocks)}


def card(title: str, blocks: Sequence[Json], side: str = "", rule: str = "") -> Json:
    return {"kind": "card", "title": title, "side": side, "rule": rule, "blocks": list(blocks)}


def text(words: str) -> Json:
    return {"kind": "text", "text": words}


def button(label: str, action: str) -> Json:
    return {"kind": "button", "label": label, "action": action}


def toggle(label: str, action: str, pressed: bool, note: str = "") -> Json:
    return {**button(label, action), "pressed": pressed, "note": note}


def group(label: str, buttons: Sequence[Json]) -> Json:
    return {"kind": "group", "label": label, "buttons": list(buttons)}


def row(label: str, *controls: Json, note: str = "", side: str = "") -> Json:
    return {"kind": "row", "label": label, "note": note, "side": side, "controls": list(controls)}


def table(columns: Sequence[str], rows: Sequence[Sequence[Json]]) -> Json:
    """The first cell of each row is its heading."""
    return {"kind": "table", "columns": list(columns), "rows": [list(cells) for cells in rows]}


def listing(
    columns: Sequence[str], rows: Sequence[Sequence[str]], tones: Sequence[str] = ()
) -> Json:
    """Return a table of words. Each row may have a tone, as in `timeline`."""
    cells = [[text(words) for words in each] for each in rows]
    return {**table(columns, cells), "plain": True, "tones": list(tones)}


def timeline(turns: Sequence[tuple[str, str]], now: int, key: Mapping[str, str]) -> Json:
    """Return every turn's label and tone, which is "dark", "dim" or "".

    `now` is an index, and `key` says what each tone means.
    """
    listed = [{"label": label, "tone": tone} for label, tone in turns]
    return {"kind": "timeline", "turns": listed, "now": now, "key": dict(key)}


def forecast(began: int, present: int, rest: int) -> Json:
    """Return the seconds that the present turn and the rest should take. A page has the clock."""
    return {"kind": "forecast", "began": began, "present": present, "rest": rest}


def totals(*items: tuple[str, int, bool]) -> Json:
    """Return large numbers, each with its label and whether it is a cause for alarm."""
    listed = [{"label": label, "value": value, "alarm": alarm} for label, value, alarm in items]
    return {"kind": "totals", "items": listed}
