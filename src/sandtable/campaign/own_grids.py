"""Grids made from the user's own scenarios. Each holds all its data, so the file may go."""

from typing import Any

from sandtable.campaign import entries
from sandtable.campaign.day import Day
from sandtable.campaign.errors import Refused
from sandtable.campaign.formats import Format, Grid, fits
from sandtable.engine import catalogue
from sandtable.engine.briefing import Briefing
from sandtable.engine.parts import part
from sandtable.engine.rules import Scenario
from sandtable.engine.validation import checked

LONGEST_TEXT = 2000


def on_offer(format: Format) -> list[Scenario[Any]]:
    """Return the user's scenarios that can be scored, and that no grid has as they now are."""
    sources = {grid.source for grid in format.grids}
    return [it for it in catalogue.users_own() if it.score_sheet() and it.source not in sources]


def grid_of(day: Day, scenario_id: str) -> Grid:
    """Return a new grid. It is for paper alone if the scenario lacks any of the set's groups."""
    scenario = catalogue.named(scenario_id)
    if not scenario.score_sheet():
        raise Refused(f"{scenario.title} has no score sheet, so it cannot go on a table.", "grid")
    briefing = part(scenario, Briefing)
    scores = [
        f"{line.label}{f' ({line.end.title()} only)' * bool(line.end)}: {line.points} CP"
        + ("." if line.limit is None else f", and {line.limit} at most.")
        for line in scenario.score_sheet()
    ]
    sections = [
        ("The situation", scenario.summary),
        *briefing.sections(),
        ("Scoring", " ".join(scores)),
    ]
    # Not even an undone grid's number is used again, since it may have a picture.
    added = [entry.grid for entry in day.log if isinstance(entry, entries.TableAdded)]
    values = {
        "number": max(added + [grid.number for grid in day.format.grids]) + 1,
        "title": scenario.title,
        "baseline": "coy" if briefing.stronger_takes_north() else "random",
        "turns": briefing.turns(),
        "scenario": scenario.id if fits(scenario, day.format.groups) else None,
        "source": scenario.source,
        "briefing": [{"heading": it, "text": text[:LONGEST_TEXT]} for it, text in sections if text],
    }
    return checked(Grid, values, lambda faults: Refused(faults, "grid"))
