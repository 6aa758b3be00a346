"""Small halls, written in a line or two."""

from sandtable.campaign.seating import Entrant, Hall, HallTable, Played, Seat


def player(name, since=0, axis=5, allies=5, playing=False, **more):
    """Make an entrant with both groups, unless one has 0 Coys."""
    coys = {side: coys for side, coys in (("axis", axis), ("allies", allies)) if coys}
    return Entrant(name, playing, since, coys, **more)


def game(north, south, grid=9, start=0, end=60):
    """Make a game on the table named after its grid. North has the Axis group."""
    return Played(Seat(f"t{grid}", north, south, north), grid, start, end)


def hall(players, games=(), grids=(1, 3, 4), now=100, seed=1, **more):
    """Make a hall with a table for each grid. Plain names are waiting players with both groups."""
    running = [game for game in games if game.end is None]
    playing = {name for game in running for name in game.seat.players}
    busy = {game.grid for game in running}
    entrants = [player(p, playing=p in playing) if isinstance(p, str) else p for p in players]
    tables = [HallTable(f"t{g}", g, g in (2, 5), g not in busy) for g in sorted({*grids, *busy})]
    return Hall(now, 420, seed, entrants, tables, games, **more)
