"""An event as CSV for a spreadsheet, and as JSON that can be loaded again."""

import json
from collections.abc import Iterable, Sequence
from typing import Literal

from pydantic import ConfigDict

from sandtable.campaign import changes, entries
from sandtable.campaign.day import Day, Game
from sandtable.campaign.entries import ENDS, Entry, Log
from sandtable.campaign.errors import Refused
from sandtable.campaign.standings import standings
from sandtable.engine import limits
from sandtable.engine.spreadsheets import ENCODING, csv_lines
from sandtable.engine.validation import checked


class Export(Log):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    format: Literal["sandtable-campaign"]
    version: Literal[1]
    pictures: dict[int, bytes]  # By grid.


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    return csv_lines([header, *rows]).encode(ENCODING)


def standings_csv(day: Day) -> bytes:
    header = (
        "Place",
        "Name",
        "CP",
        "Games",
        "Wins",
        "Draws",
        "Losses",
        "CP difference",
        "Tie-break",
    )
    rows = [
        (
            r.place,
            r.player.name,
            r.points,
            r.games,
            r.wins,
            r.draws,
            r.losses,
            r.difference,
            r.tie_break,
        )
        for r in standings(day)
    ]
    return _csv(header, rows)


def games_csv(day: Day) -> bytes:
    ends = [f"{end.title()} {what}".strip() for end in ENDS for what in ("", "group", "raw", "CP")]
    header = ["Game", "Table", "Grid", "Start", "End", "State", *ends, "Axis", "Breaks", "Reason"]
    return _csv(header, [_game_row(day, game) for game in day.games.values()])


def _game_row(day: Day, game: Game) -> list[object]:
    result = None if game.void else game.result
    row: list[object] = [game.number, game.pairing.table, day.grid_of(game).title]
    row += [day.clock(game.start), game.end and day.clock(game.end), game.state]
    for end in ENDS:
        row += [day.name(game.player(end)), day.format.group(game.armies[end].group).name]
        row += [getattr(result, end), day.final(result)[end]] if result else [None, None]
    return [*row, day.name(game.pairing.axis), " ".join(game.breaches), game.pairing.reason]


def _unlinked(log: list[Entry]) -> list[Entry]:
    """A file must neither reveal nor lay claim to a game on this server's screens."""
    return [
        entry.model_copy(update={"match": ""}) if isinstance(entry, entries.Linked) else entry
        for entry in log
    ]


def event_json(day: Day, pictures: dict[int, bytes]) -> bytes:
    export = Export(
        format="sandtable-campaign", version=1, entries=_unlinked(day.log), pictures=pictures
    )
    return export.model_dump_json(indent=1).encode()


def load_event(content: bytes) -> tuple[Day, dict[int, bytes]]:
    """Return the day and the pictures that `event_json` saved."""
    if len(content) > limits.RECORD_BYTES:
        raise Refused(f"An event's file may be at most {limits.RECORD_BYTES // 10**6} MB.")
    try:
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise Refused(f"This is not an exported event: bad JSON ({error}).") from None
    export = checked(Export, data, lambda faults: Refused(f"This is not a whole event. {faults}"))
    return changes.replay(_unlinked(export.entries)), export.pictures
