"""From a day to its next pairings, and the words for who waits and why."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict
from random import Random

from sandtable.campaign import names, pairing, reasons
from sandtable.campaign.day import BREAK, PLAYING, REGISTERED, WAITING, Day, Game, Player
from sandtable.campaign.entries import Decided, Pairing, Reported
from sandtable.campaign.seating import Entrant, Hall, HallTable, Played, Seat, can_face

OBSTACLES = {
    "table": "That table is not free.",
    "players": "It needs two different players who are both waiting.",
    "C": "One player must field an Axis group and the other an Allied one (restriction C).",
    "army": "A borrowed army cannot be in two places at once.",
}
BREACHES = {
    "A": "restriction A (an opponent whom one of them has met less often is present)",
    "B": "restriction B (one of them has had that side of this grid)",
    "baseline": "the baseline rule (the group with a third more Coys takes North)",
}


def seat_of(pairing: Pairing) -> Seat:
    return Seat(str(pairing.table), pairing.north, pairing.south, pairing.axis, pairing.waiver)


def hall_of(day: Day, now: int, planned: Sequence[Pairing] = ()) -> Hall:
    """Return the hall as it stands, as if the planned games had just begun."""
    return _hall(day, now, planned, day.players, day.tables)


def hall_around(day: Day, now: int, pairing: Pairing) -> Hall:
    """Return as much of the hall as bears on one seating, since a log has hundreds to check."""
    pair = {pairing.north, pairing.south}
    if any(game.end_of(pairing.south) for game in day.games_of(pairing.north)):
        return hall_of(day, now)  # A rematch depends on who else is here (restriction A).
    borrowers = {p.id for p in day.players.values() for army in p.armies.values() if army.borrowed}
    return _hall(day, now, (), pair | borrowers, [pairing.table])


def _hall(
    day: Day,
    now: int,
    planned: Sequence[Pairing],
    players: Collection[str],
    numbers: Collection[int],
) -> Hall:
    minute = day.minute(now)
    games = [
        Played(
            seat_of(game.pairing),
            game.grid,
            day.minute(game.start),
            game.end and day.minute(game.end),
        )
        for game in day.games.values()
        if not game.void and (game.pairing.north in players or game.pairing.south in players)
    ]
    games += [Played(seat_of(each), day.tables[each.table].grid, minute, None) for each in planned]
    seated = {player for each in planned for player in (each.north, each.south)}
    finished = _finished(day)
    entrants, resting = [], []
    for player in [each for each in day.players.values() if each.id in players]:
        playing = player.status == PLAYING or player.id in seated
        if player.status == BREAK:
            resting.append(_entrant(day, player, False, player.id not in finished))
        # One who has had all their games no longer holds up anybody's lap.
        elif playing or (player.status == WAITING and player.id not in finished):
            entrants.append(_entrant(day, player, playing, player.id not in finished))
    taken = {each.table for each in planned}
    tables = [
        HallTable(
            str(table.number),
            table.grid,
            day.grid_of(table).baseline == "coy",
            not (table.game or table.closed or table.number in taken),
        )
        for table in day.tables.values()
        if table.number in numbers and (table.game or not table.closed)
    ]
    seed = Random(f"{day.seed}/{len(day.log)}").getrandbits(32)
    last_start = day.minute(day.settings.last_start)
    return Hall(minute, last_start, seed, entrants, tables, games, day.settings.waivers, resting)


def _entrant(day: Day, player: Player, playing: bool = False, may_start: bool = True) -> Entrant:
    armies = player.armies.items()
    coys: dict[str, int] = {side: day.format.group(army.group).coys for side, army in armies}
    borrowed = {str(side): names.key(army.borrowed) for side, army in armies if army.borrowed}
    since = day.minute(player.since)
    return Entrant(player.id, playing, since, coys, borrowed, may_start, player.computer)


def _finished(day: Day) -> set[str]:
    if day.settings.games_each is None:
        return set()
    games = [game.pairing for game in day.games.values() if not game.void]
    counts = Counter(player for game in games for player in (game.north, game.south))
    return {player for player, count in counts.items() if count >= day.settings.games_each}


def _games_left(day: Day) -> int | None:
    limit = day.settings.games_in_all
    return limit and max(limit - sum(not game.void for game in day.games.values()), 0)


def standstill(day: Day, now: int) -> str | None:
    """Return why no game can start at all, if that is so."""
    settings, least = day.settings, day.format.min_players
    if day.closed:
        return "The event is over."
    if now < settings.start:
        return f"Play starts at {day.clock(settings.start)}."
    if day.minute(now) > day.minute(settings.last_start):
        return f"The last start was at {day.clock(settings.last_start)}."
    if _games_left(day) == 0:
        return f"All {settings.games_in_all} games of the day have been seated."
    if day.paused:
        return "Pairing is paused."
    if sum(player.status != REGISTERED for player in day.players.values()) < least:
        return f"Play starts once {least} players have checked in."
    return None


def sound_proposals(day: Day, now: int) -> list[Pairing]:
    """Return the proposals that the hall's changes have not spoilt."""
    if standstill(day, now) or not day.settings.approval:
        return []
    hall, kept = hall_of(day, now), []
    for each in day.proposals:
        seat = seat_of(each)
        waived = ["B"] if each.waiver and day.settings.waivers else []
        if not hall.obstacle(seat) and hall.breaches(seat) == waived:
            kept.append(each)
            hall.start(seat)
    return kept[: _games_left(day)]


def next_pairings(day: Day, now: int) -> list[Pairing]:
    """Return the games to start or propose now, each with its reason."""
    if standstill(day, now):
        return []
    chosen = sound_proposals(day, now)
    hall, (players, tables) = hall_of(day, now, chosen), _labels(day)
    for seat in pairing.pair(hall, day.settings.method):
        reason = reasons.why_paired(hall, seat, players, tables)
        hall.start(seat)
        fields = asdict(seat) | {"table": int(seat.table), "reason": reason}
        chosen.append(Pairing.model_validate(fields))
    return chosen[: _games_left(day)]


def last_result(day: Day) -> Game | None:
    """Return the game whose result was last entered or confirmed."""
    for number in reversed(day.trail):
        entry = day.log[number]
        if isinstance(entry, (Decided, Reported)) and day.games[entry.game].state == "confirmed":
            return day.games[entry.game]
    return None


def queue(day: Day, now: int) -> list[tuple[Player, str]]:
    """Return each waiting player with the reason, longest wait first."""
    waiting = [player for player in day.players.values() if player.status == WAITING]
    if stopped := standstill(day, now):
        why = dict.fromkeys(day.players, stopped)
    else:
        proposals = sound_proposals(day, now)
        why = dict(
            reasons.why_waiting(hall_of(day, now, proposals), *_labels(day), day.settings.method)
        )
        for each in proposals:
            why[each.north] = why[each.south] = (
                f"Paired for table {each.table}, once the desk approves."
            )
        finished = _finished(day)
        present = [_entrant(day, p) for p in day.players.values() if p.status in (WAITING, PLAYING)]
        for player in waiting if finished else ():
            entrant = _entrant(day, player)
            rivals = {each.id for each in present if can_face(entrant, each)}
            if player.id in finished:
                why[player.id] = "Has reached the day's limit of games."
            elif rivals and rivals <= finished:
                why[player.id] = "Every possible opponent has reached the day's limit of games."
    return [(player, why[player.id]) for player in sorted(waiting, key=lambda player: player.since)]


def without_opponents(day: Day) -> list[Player]:
    """Return the players whose groups and borrowed armies let them face nobody on the roster."""
    roster = [_entrant(day, player) for player in day.players.values()]
    return [day.players[one.id] for one in roster if not any(can_face(one, o) for o in roster)]


def _labels(day: Day) -> tuple[dict[str, str], dict[str, str]]:
    tables = {str(number): str(number) for number in day.tables}
    return {player.id: player.name for player in day.players.values()}, tables
