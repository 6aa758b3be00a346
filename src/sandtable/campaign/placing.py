"""Give chosen pairs their tables, ends and sides."""

from collections.abc import Sequence
from random import Random

from sandtable.campaign.seating import Hall, HallTable, Pair, Seat


def draw(hall: Hall, purpose: str) -> Random:
    """Return dice that fall the same way until another game starts."""
    return Random(f"{hall.seed} {len(hall.games)} {purpose}")


def place(hall: Hall, pairs: Sequence[Pair], dice: Random, waiver: bool = False) -> list[Seat]:
    """Start as many of the pairs as the tables allow, earlier pairs first."""
    free = hall.free_tables()
    dice.shuffle(free)
    wishes = {pair: _wishes(hall, pair, free, waiver) for pair in pairs}
    takers: dict[str, Pair] = {}

    def claim(pair: Pair, tried: set[str]) -> bool:
        # A pair takes another's table only if that pair can move.
        for table in sorted(wishes[pair], key=takers.__contains__):
            if table not in tried:
                tried.add(table)
                if table not in takers or claim(takers[table], tried):
                    takers[table] = pair
                    return True
        return False

    for pair in pairs:
        claim(pair, set())
    tables = {pair: hall.tables[table] for table, pair in takers.items()}
    started = []
    for pair in pairs:
        # An earlier game may have taken an army, or changed what two computers may do.
        if pair not in tables or not hall.may_meet(*pair):
            continue
        if seats := list(hall.seats(pair, tables[pair], waiver)):
            started.append(dice.choice(seats))
            hall.start(started[-1])
    return started


def _wishes(hall: Hall, pair: Pair, free: list[HallTable], waiver: bool) -> list[str]:
    """List the tables where a pair can sit, the least familiar grid first."""
    visits = {
        table.id: sum(hall.ends_played(pair[0], table.grid) + hall.ends_played(pair[1], table.grid))
        for table in free
        if any(hall.seats(pair, table, waiver))
    }
    return sorted(visits, key=visits.__getitem__)
