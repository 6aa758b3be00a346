"""Applying the log: one entry at a time, all of it afresh, and undo."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from sandtable.campaign import entries, hall, people, results
from sandtable.campaign.day import PLAYING, Day, Table
from sandtable.campaign.entries import PAIRING, Entry
from sandtable.campaign.errors import Refused

HANDLERS: dict[type, Callable[[Day, Any], str]] = {
    entries.Configured: people.configure,
    entries.Enrolled: people.enrol,
    entries.Removed: people.remove,
    entries.LinkReplaced: people.replace_link,
    entries.StatusSet: people.set_status,
    entries.Paused: people.pause,
    entries.TableAdded: people.add_table,
    entries.TableClosed: people.close_table,
    entries.Closed: people.close,
    entries.Proposed: results.propose,
    entries.Seated: results.seat,
    entries.VenueSet: results.set_venue,
    entries.Linked: results.link,
    entries.Reported: results.report,
    entries.Decided: results.decide,
    entries.Withdrawn: results.withdraw,
    entries.Voided: results.void,
}
# These are not the organiser's doing, or are taken back by a button of their own.
FINAL = (
    entries.Opened,
    entries.LinkReplaced,
    entries.Linked,
    entries.Proposed,
    entries.Closed,
    entries.Undone,
)


def replay(log: Sequence[Entry]) -> Day:
    """Return the day that a log describes."""
    day, refused = _replay(log, _undone(log))
    if refused:
        number, refusal = next(iter(refused.items()))
        raise Refused(f"Entry {number} of the log cannot be applied. {refusal}")
    return day


def _undone(log: Sequence[Entry]) -> set[int]:
    return {n for entry in log if isinstance(entry, entries.Undone) for n in entry.entries}


def _replay(log: Sequence[Entry], skipped: set[int]) -> tuple[Day, dict[int, Refused]]:
    first = log[0]
    if not isinstance(first, entries.Opened):
        raise Refused("A log must begin with the opening of its event.")
    day = Day(first.format, first.settings, first.seed, log=[first])
    people.check_settings(day, first.settings)
    day.tables = {grid.number: Table(grid.number, grid.number) for grid in first.format.grids}
    day.trail[0] = f"{first.settings.title} is set up."
    refused = {}
    for number, entry in enumerate(log[1:], 1):
        try:
            if number not in skipped:
                day.trail[number] = _apply(day, entry)
        except Refused as refusal:
            refused[number] = refusal
        day.log.append(entry)
    return day, refused


def _apply(day: Day, entry: Entry) -> str:
    if isinstance(entry, entries.Undone):
        return f"Undone: {entry.text}"
    if isinstance(entry, entries.Opened):
        raise Refused("An event is opened only once.")
    if day.closed and not isinstance(entry, entries.Closed | entries.LinkReplaced):
        raise Refused("The event is closed. The desk can reopen it.")
    return HANDLERS[type(entry)](day, entry)


def after(day: Day, new: Iterable[Entry]) -> Day:
    """Return the day after some entries, or refuse them all. Repeats of what is so are dropped."""
    day = day.copy()
    for entry in new:
        if isinstance(entry, entries.Undone):
            day = replay([*day.log, entry])
        elif not _is_repeat(day, entry):
            day.trail[len(day.log)] = _apply(day, entry)
            day.log.append(entry)
    return day


def _is_repeat(day: Day, entry: Entry) -> bool:
    """Say whether an entry would change nothing, as when a form is sent twice."""
    match entry:
        case entries.Reported() if day.game(entry.game).end_of(entry.by):
            game = day.games[entry.game]
            return day.settings.phone_entry and entry.result == (
                game.result or game.reports.get(entry.by)
            )
        case entries.Decided():
            return day.game(entry.game).result == entry.result and not day.games[entry.game].void
        case entries.StatusSet():
            player = day.player(entry.player)
            return entry.status == (
                player.afterwards if player.status == PLAYING else player.status
            )
        case entries.VenueSet():
            return day.game(entry.game).on_screen == entry.on_screen
        case entries.Configured():
            return day.settings == entry.settings
        case entries.Paused():
            return day.paused == entry.paused
        case entries.Proposed():
            return day.proposals == entry.pairings
    return False


def fresh_number(
    day: Day, kind: type[entries.Seated | entries.TableAdded | entries.Enrolled]
) -> int:
    """Return a number for a new game, table or player that not even an undone one has had."""
    used = [max(day.tables) if kind is entries.TableAdded else 0]
    for entry in day.log:
        if isinstance(entry, kind):
            match entry:
                case entries.Seated():
                    used.append(entry.game)
                case entries.TableAdded():
                    used.append(entry.table)
                case entries.Enrolled():
                    used.append(int(entry.player[1:]))
    return max(used) + 1


def pairing_entries(day: Day, now: int) -> list[Entry]:
    """Return the entries that start, or propose, the games that should begin now."""
    pairings = hall.next_pairings(day, now)
    if not pairings and _is_played_out_alone(day):
        return [entries.Closed(at=now, by=PAIRING, closed=True)]
    if day.settings.approval:
        return (
            [] if day.closed else [entries.Proposed(at=now, by=PAIRING, pairings=tuple(pairings))]
        )
    return seatings(day, now, PAIRING, pairings)


def seatings(day: Day, now: int, by: str, pairings: Iterable[entries.Pairing]) -> list[Entry]:
    """Return the entries that start these pairings as the next games."""
    return [
        entries.Seated(at=now, by=by, game=number, pairing=pairing)
        for number, pairing in enumerate(pairings, fresh_number(day, entries.Seated))
    ]


def _is_played_out_alone(day: Day) -> bool:
    """Say whether one person among computers has had all their games, and has no desk to close."""
    persons = [player for player in day.players.values() if not player.computer]
    if len(persons) != 1 or not day.settings.games_each:
        return False
    finished = len(day.games_of(persons[0].id)) >= day.settings.games_each
    reopened = any(isinstance(entry, entries.Closed) for entry in day.log)
    return finished and not reopened and all(game.settled for game in day.games.values())


def can_undo(day: Day, number: int) -> bool:
    return number in day.trail and not isinstance(day.log[number], FINAL)


def undo_entries(day: Day, number: int, now: int) -> list[Entry]:
    """Return the entries that undo one, along with the later ones that cannot stand without it."""
    if day.closed:
        raise Refused("The event is closed. Reopen it first.")
    if not can_undo(day, number):
        raise Refused("That entry cannot be undone.")
    direct = {number}
    if isinstance(day.log[number], entries.Configured):  # Later settings repeat this one's.
        direct |= {
            n for n in day.trail if n > number and isinstance(day.log[n], entries.Configured)
        }
    _, refused = _replay(day.log, _undone(day.log) | direct)
    numbers = tuple(sorted({*direct, *refused}))
    text = " ".join(day.trail[n] for n in numbers if not isinstance(day.log[n], FINAL))
    undo: list[Entry] = [entries.Undone(at=now, by=entries.DESK, entries=numbers, text=text[:5000])]
    # Otherwise the same game would be seated again at once.
    if any(isinstance(day.log[n], entries.Seated) for n in numbers):
        undo.append(entries.Paused(at=now, by=entries.DESK, paused=True))
    return undo
