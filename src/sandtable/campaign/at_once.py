"""Start as many games as possible now, in a way that scales to hundreds of players."""

from sandtable.campaign.placing import draw, place
from sandtable.campaign.seating import Hall, Pair, Seat


def start_all(hall: Hall) -> list[Seat]:
    """Start games until no legal one is left. Waivers come last."""
    started: list[Seat] = []
    while room := len(hall.free_tables()):
        pairs = hall.pairs()
        usable, waiver = [pair for pair in pairs if hall.can_sit(pair)], False
        if not usable and hall.waivers:
            usable, waiver = [pair for pair in pairs if hall.can_sit(pair, waiver=True)], True
        if not usable:
            break
        if waiver and hall.has_computers:
            room = 1  # A start can release two computers, whose clean game would then come first.
        started += place(hall, match(hall.queue(), usable, room), draw(hall, "seats"), waiver)
    return started


def match(queue: list[str], pairs: list[Pair], most: int) -> list[Pair]:
    """Choose up to `most` disjoint pairs, serving the queue in order.

    A player with no free opponent takes one from a pair whose other player can find a new one.
    Odd cycles are not contracted, so a rare hall gets one game fewer than it could.
    """
    opponents: dict[str, list[str]] = {player: [] for player in queue}
    for one, other in pairs:
        opponents[one].append(other)
        opponents[other].append(one)
    partner: dict[str, str] = {}

    def find(player: str, tried: set[str]) -> bool:
        tried.add(player)
        for other in sorted(opponents[player], key=partner.__contains__):
            if other not in tried:
                tried.add(other)
                if other not in partner or find(partner[other], tried):
                    partner[player], partner[other] = other, player
                    return True
        return False

    for player in queue:
        if player not in partner and len(partner) < 2 * most:
            find(player, set())
    rank = {player: place for place, player in enumerate(queue)}
    return [(p, partner[p]) for p in queue if p in partner and rank[p] < rank[partner[p]]]
