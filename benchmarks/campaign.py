"""How long a campaign's pages and changes take, for a club and for ten times a club.

python -m benchmarks.campaign
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from sandtable.campaign import entries, formats
from tests.campaign.club import Club
from tests.serving import Server

GAMES_EACH = 4


def late_in_the_day(players: int) -> Club:
    """Return a day on which everyone is in their fourth game, with the clock at the real time."""
    large = formats.shipped()["gazala"].model_copy(update={"max_players": players})
    start = int(time.time()) - 250 * 60
    club = Club(format=large, start=start, last_start=start + 420 * 60, end=start + 480 * 60)
    club.now = start
    for table in range(6, players // 2 + 1):
        club.do(entries.TableAdded, table=table, grid=table % 5 + 1)
    for number in range(players):
        club.arrive(f"Player {number}")
    for lap in range(GAMES_EACH):
        games = club.pair()
        club.now += 70 * 60 if lap < GAMES_EACH - 1 else 0
        for game in games if lap < GAMES_EACH - 1 else ():
            club.decide(game.number, 9, 6)
    club.configure(method="look-ahead")
    return club


def milliseconds(request) -> float:
    started = time.perf_counter()
    request().raise_for_status()
    return (time.perf_counter() - started) * 1000


def measure(players: int) -> None:
    club = late_in_the_day(players)
    day = club.day
    with tempfile.TemporaryDirectory() as data:
        event = club.save(Path(data))
        desk = event.desk
        pages = {"board": event.public, "desk": desk, "phone": event.phone(1)}
        server = Server(data)
        try:
            times = {
                name: median(milliseconds(lambda p=path: server.http.get(p)) for _ in range(9))
                for name, path in pages.items()
            }
            running = [game.number for game in day.games.values() if not game.settled][:5]
            result = {"north": "9", "south": "6"}
            times["slowest result and pairing"] = max(
                milliseconds(lambda n=n: server.http.post(f"{desk}/games/{n}/result", data=result))
                for n in running
            )
            last = len(day.log)
            times["undo"] = milliseconds(
                lambda: server.http.post(f"{desk}/log/{last}/undo", data={"anyway": "on"})
            )
        finally:
            server.stop()
    print(f"{players} players: " + ", ".join(f"{name} {ms:.0f} ms" for name, ms in times.items()))


if __name__ == "__main__":
    measure(10)
    measure(100)
