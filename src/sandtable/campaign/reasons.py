"""Plain sentences that say why a game was seated, and why a player waits."""

from collections.abc import Mapping

from sandtable.campaign.lookahead import may_hold
from sandtable.campaign.seating import Hall, Seat, can_face, is_stronger
from sandtable.campaign.trial_days import due_back

Names = Mapping[str, str]


def why_paired(hall: Hall, seat: Seat, names: Names, tables: Names) -> str:
    """Explain a seat in one or two sentences, given the hall before it starts."""
    clauses = [c for c in (_baseline(hall, seat, names), _waiver(hall, seat, names, tables)) if c]
    first = _meeting(hall, seat, names)
    return f"{first} {'; '.join(clauses)}." if clauses else first


def _meeting(hall: Hall, seat: Seat, names: Names) -> str:
    met = hall.met(*seat.players)
    if met == 0:
        text = "A first meeting"
    elif hall.keeps_a(*seat.players):
        text = "A rematch, as neither has an opponent here whom they have met less often"
    else:
        text = "A rematch"
    since = {player: hall.entrants[player].since for player in hall.queue()}
    longest = [p for p in seat.players if p in since and since[p] == min(since.values())]
    if longest and since[longest[0]] < max(since.values()):
        text += f"; {' and '.join(names[player] for player in longest)} had waited longest"
    return f"{text}."


def _baseline(hall: Hall, seat: Seat, names: Names) -> str:
    table = hall.tables[seat.table]
    if not table.coy_baseline:
        return ""
    north, south = (hall.entrants[player].coys[seat.side(player)] for player in seat.players)
    if is_stronger(north, south) and not hall.ends_played(seat.north, table.grid)[0]:
        return f"{names[seat.north]} takes North as the stronger, with {north} Coys against {south}"
    if is_stronger(south, north) and hall.ends_played(seat.south, table.grid)[0]:
        return f"{names[seat.south]} is stronger but has already been North on this grid"
    return ""


def _waiver(hall: Hall, seat: Seat, names: Names, tables: Names) -> str:
    grid = hall.tables[seat.table].grid
    repeats = [
        f"{names[player]} repeats {end}"
        for index, (player, end) in enumerate(zip(seat.players, ("North", "South"), strict=True))
        if hall.ends_played(player, grid)[index]
    ]
    if not repeats:
        return ""
    text = f"{' and '.join(repeats)} on table {tables[seat.table]}"
    if any(map(hall.can_sit, hall.pairs())):
        return text  # Seated by hand, so the waiver was not forced.
    return f"{text} under a waiver, as every possible game would repeat a side"


def why_waiting(
    hall: Hall, names: Names, tables: Names, method: str = "look-ahead"
) -> dict[str, str]:
    """Explain the wait of each waiting entrant, once the games from `pair` have started."""
    holds = method == "look-ahead" and may_hold(hall)
    waiting = [entrant.id for entrant in hall.entrants.values() if not entrant.playing]
    return {player: _wait(hall, player, names, tables, holds) for player in waiting}


def _wait(hall: Hall, player: str, names: Names, tables: Names, holds: bool) -> str:
    if hall.now > hall.last_start:
        return "The last start has passed."
    if not hall.entrants[player].may_start:
        return "Not due to start another game."
    ready = [other for other in hall.entrants if hall.is_ready(other)]
    pairs = [(player, other) for other in ready if hall.may_meet(player, other)]
    if not pairs:
        return _no_opponent(hall, player, names)
    if not hall.free_tables():
        return "No table is free."
    if not any(map(hall.can_sit, pairs)):
        if not any(hall.can_sit(pair, waiver=True) for pair in pairs):
            return "A borrowed army is in use at another table."
        if not hall.waivers:
            return "Every free table would repeat a side, and waivers are off."
    return _held(hall, player, names, tables) if holds else "Waiting for the draw."


def _remaining(hall: Hall, player: str) -> list[str]:
    """List the opponents left in a player's lap."""
    return [rival for rival in hall.rivals(player) if hall.met(player, rival) == hall.lap(player)]


def _no_opponent(hall: Hall, player: str, names: Names) -> str:
    remaining = _remaining(hall, player)
    if not remaining:
        if any(can_face(hall.entrants[player], other) for other in hall.entrants.values()):
            return "Computer players wait for the people to catch up."
        return "No compatible opponent is present."
    idle = [rival for rival in remaining if not hall.entrants[rival].playing]
    if not idle:
        return "Every remaining opponent is playing."
    if rival := next(filter(hall.is_ready, idle), None):
        owed = _remaining(hall, rival)
        whom = names[owed[0]] if len(owed) == 1 else "other opponents"
        return f"{names[rival]} must play {whom} first."
    if len(idle) < len(remaining):
        return "Every remaining opponent is playing or not due to start another game."
    return "No remaining opponent is due to start another game."


def _held(hall: Hall, player: str, names: Names, tables: Names) -> str:
    """Name what will most likely bring a better opponent, or failing that the oldest game."""
    for other in due_back(hall):
        owed = hall.met(player, other.id) < hall.lap(player)
        if owed and can_face(hall.entrants[player], other):
            return f"Held for {names[other.id]}, who is on a break."
    remaining = set(_remaining(hall, player))
    game = min(hall.running, key=lambda g: (remaining.isdisjoint(g.seat.players), g.start))
    if game.seat.table not in tables:
        return "Held for a game in progress."
    return f"Held for the game on table {tables[game.seat.table]}."
