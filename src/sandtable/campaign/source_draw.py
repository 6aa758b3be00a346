"""The source's Basic Procedures 1 to 6: roll a table for a player, then draw an opponent."""

from random import Random

from sandtable.campaign.at_once import start_all
from sandtable.campaign.placing import draw
from sandtable.campaign.seating import Hall, HallTable, Seat


def start_drawn(hall: Hall) -> list[Seat]:
    """Start the games that the dice give. A player whose table suits nobody waits."""
    dice, started = draw(hall, "opponents"), []
    for host in hall.queue():
        if not hall.is_ready(host) or not hall.free_tables():
            continue
        table = _roll_table(hall, host)
        guests = [guest for guest in hall.queue() if hall.may_meet(host, guest)]
        if seats := [seat for guest in guests for seat in hall.seats((host, guest), table)]:
            started.append(dice.choice(seats))
            hall.start(started[-1])
    # With no game running nothing would ever change, so the standstill is broken for them.
    return started if hall.running else start_all(hall)


def _roll_table(hall: Hall, host: str) -> HallTable:
    """Roll until a free table comes up. Each grid has a face, and the spares share one more."""
    # The rolls stand for the whole of a wait, however often pairing is considered.
    dice = Random(f"{hall.seed} {host} {hall.entrants[host].since}")
    originals: dict[int, HallTable] = {}
    for table in hall.tables.values():
        originals.setdefault(table.grid, table)
    spares = [table for table in hall.tables.values() if table is not originals[table.grid]]
    faces = [*([table] for table in originals.values()), spares]
    dice.shuffle(spares)
    dice.shuffle(faces)
    return next(table for face in faces for table in face if table.free)
