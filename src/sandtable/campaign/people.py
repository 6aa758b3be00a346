"""What the log's entries do to players, tables and the day's settings.

Each function checks its entry, changes the day, and returns what happened in words.
"""

from functools import lru_cache

from sandtable.campaign import entries, names, results
from sandtable.campaign.day import BREAK, GONE, PLAYING, WAITING, Day, Player, Table
from sandtable.campaign.entries import Army, Settings
from sandtable.campaign.errors import Refused
from sandtable.campaign.formats import Format, Grid
from sandtable.engine import limits
from sandtable.engine.errors import OptionError, unknown
from sandtable.engine.options import given_options
from sandtable.engine.validation import checked

STATUS_WORDS = {WAITING: "is here to play", BREAK: "takes a break", GONE: "leaves"}
TIMES = ("start", "last_start", "end")
MOST_TABLES = limits.PLAYERS // 2

_enrolled_key = lru_cache(4 * limits.PLAYERS)(names.key)  # Each sign-up is compared with them all.


def check_settings(day: Day, settings: Settings) -> None:
    if settings.last_start < settings.start:
        raise Refused("The last start cannot be before the start.", "last_start")
    if settings.end < settings.last_start:
        raise Refused("The end cannot be before the last start.", "end")
    if settings.on_screen and not all(grid.scenario for grid in day.format.grids):
        raise Refused("Not every grid of this format can be played on screen.", "on_screen")


def configure(day: Day, entry: entries.Configured) -> str:
    check_settings(day, entry.settings)
    before, day.settings = dict(day.settings), entry.settings
    changes = [
        f"{key.replace('_', ' ')} {day.clock(value) if key in TIMES else _word(value)}"
        for key, value in entry.settings
        if value != before[key]
    ]
    return f"Settings changed: {', '.join(changes) or 'nothing'}."


def _word(value: object) -> str:
    return "on" if value is True else "off" if value in (False, None) else str(value)


def find_by_name(day: Day, name: str) -> Player | None:
    key = names.key(name)
    return next((each for each in day.players.values() if _enrolled_key(each.name) == key), None)


def enrol(day: Day, entry: entries.Enrolled) -> str:
    name, known = names.clean(entry.name), day.players.get(entry.player)
    if entry.change:
        known = day.player(entry.player)
    if not name:
        raise Refused("A player needs a name.", "name")
    if (namesake := find_by_name(day, name)) and namesake is not known:
        raise Refused(f"{namesake.name} is already on the roster.", "name")
    if not entry.armies:
        raise Refused("A player needs an Axis group, an Allied group or both.", "axis")
    if not known and len(day.players) >= limits.PLAYERS:
        raise Refused(f"A roster may have at most {limits.PLAYERS} players.")
    if entry.computer and not all(grid.scenario for grid in day.format.grids):
        raise Refused("A computer player needs a format whose grids can all be played on screen.")
    if known and entry.by == known.id and day.games_of(known.id):
        raise Refused("Your groups are locked now that you have played. Ask at the desk.")
    for side, army in entry.armies.items():
        _check_army(day, side, army)
    player = known or Player(entry.player, name, {}, entry.computer, entry.at)
    player.name, player.armies = name, entry.armies
    day.players[player.id] = player
    groups = " and ".join(day.format.group(army.group).name for army in entry.armies.values())
    return f"{name} {'now has' if known else 'signs up with'} {groups}."


def _check_army(day: Day, side: str, army: Army) -> None:
    ids = [group.id for group in day.format.groups if group.side == side]
    if army.group not in ids:
        raise Refused(unknown("group", army.group, ids), side)
    builder = day.format.builder
    scenario = builder.rules() if builder else None
    if any(not scenario or not name.startswith(f"{side}_") for name in army.options):
        raise Refused("That group has no such choice.", side)
    try:
        if scenario:
            scenario.resolve(given_options(game_options(side, army)))
    except OptionError as error:
        raise Refused(str(error), side) from None


def game_options(side: str, army: Army) -> dict[str, str]:
    """Return an army as the options of a game on screen."""
    return {**army.options, f"{side}_group": army.group}


def remove(day: Day, entry: entries.Removed) -> str:
    player = day.player(entry.player)
    if any(game.end_of(player.id) for game in day.games.values()):
        raise Refused(f"{player.name} has been in a game, and so can only leave.")
    del day.players[player.id]
    return f"{player.name} is taken off the roster."


def replace_link(day: Day, entry: entries.LinkReplaced) -> str:
    return f"{day.player(entry.player).name}'s private link is replaced."


def set_status(day: Day, entry: entries.StatusSet) -> str:
    player = day.player(entry.player)
    if player.status == PLAYING:
        player.afterwards = entry.status
        return f"{player.name} {STATUS_WORDS[entry.status]} after this game."
    checked_in = [each for each in day.players.values() if each.status in (WAITING, PLAYING, BREAK)]
    most = day.format.max_players
    if entry.status != GONE and player not in checked_in and len(checked_in) >= most:
        raise Refused(f"{player.name} cannot check in: this format allows {most} players at once.")
    if player.status != entry.status:
        player.status, player.since = entry.status, entry.at
        results.reclaim(day, entry.at)
    return f"{player.name} {STATUS_WORDS[entry.status]}."


def pause(day: Day, entry: entries.Paused) -> str:
    day.paused = entry.paused
    return "Pairing is paused." if entry.paused else "Pairing goes on."


def _add_grid(day: Day, grid: Grid) -> None:
    computers = any(player.computer for player in day.players.values())
    if not grid.scenario and (day.settings.on_screen or computers):
        raise Refused(
            f"{grid.title} lacks some of this set's combat groups, so it can be played only on"
            " paper, and this event plays on screen.",
            "grid",
        )
    grown = dict(day.format) | {"grids": (*day.format.grids, grid)}
    day.format = checked(Format, grown, lambda faults: Refused(faults, "grid"))


def add_table(day: Day, entry: entries.TableAdded) -> str:
    if entry.new:
        _add_grid(day, entry.new)
    if entry.grid not in [grid.number for grid in day.format.grids]:
        raise Refused(f"This format has no grid {entry.grid}.", "grid")
    if entry.table in day.tables:
        raise Refused(f"There is already a table {entry.table}.")
    if len(day.tables) >= MOST_TABLES:
        raise Refused(f"An event may have at most {MOST_TABLES} tables.")
    day.tables[entry.table] = Table(entry.table, entry.grid)
    return f"Table {entry.table} is added, with {day.format.grid(entry.grid).title}."


def close_table(day: Day, entry: entries.TableClosed) -> str:
    table = day.table(entry.table)
    table.closed = entry.closed
    closing = "closes when its game ends" if table.game else "is closed"
    return f"Table {table.number} {closing if entry.closed else 'is open'}."


def close(day: Day, entry: entries.Closed) -> str:
    unsettled = [str(game.number) for game in day.games.values() if not game.settled]
    if entry.closed and unsettled:
        raise Refused(f"First confirm or void every game. Still open: game {', '.join(unsettled)}.")
    day.closed = entry.closed
    return "The event is closed." if entry.closed else "The event is reopened."
