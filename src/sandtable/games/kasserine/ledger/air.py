"""The air phase, and what becomes of flights (10.1, 10.2, 10.3, 10.7)."""

from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.kasserine.ledger.entries import KEPT_OUT, UNPAIRED, Flight, Ledger
from sandtable.games.kasserine.ledger.rolls import FACES, Check


def available(ledger: Ledger) -> list[Flight]:
    """10.1"""
    if ledger.night or ledger.now().wet:
        return []
    return [flight for flight in ledger.flights if flight.planes and flight.ready <= ledger.turn]


def land(ledger: Ledger) -> None:
    """Clear the sky at the end of a turn."""
    for flight in ledger.flights:
        flight.aloft, flight.fight, flight.fired = False, UNPAIRED, 0


def call(ledger: Ledger, flight: Flight) -> bool:
    """Roll for an available flight, and say whether it appears."""
    test, kind = Check(ledger.figures.flight_appears), flight.type
    flight.aloft = ledger.test(test, "10.1", kind.side, kind.title, "*appears*", "does not appear")
    if flight.aloft:
        flight.ready = ledger.book.after(ledger.turn, ledger.figures.refuelling + 1)  # 10.7
    return flight.aloft


def aloft(ledger: Ledger, side: str) -> list[Flight]:
    return [flight for flight in ledger.flights if flight.aloft and flight.type.side == side]


def _order(flight: Flight) -> int:
    return flight.type.aircraft.order


def unpaired(ledger: Ledger, side: str) -> list[Flight]:
    """Return the flights that are in no fight yet, the default choice first (16.7)."""
    return sorted([each for each in aloft(ledger, side) if each.fight == UNPAIRED], key=_order)


def must_pair(ledger: Ledger) -> bool:
    return bool(unpaired(ledger, AXIS) and unpaired(ledger, ALLIES))


def fights(ledger: Ledger) -> int:
    return max([0, *[flight.fight for flight in ledger.flights]])


def pair(ledger: Ledger, named: Flight, matched: Flight) -> None:
    named.fight = matched.fight = fights(ledger) + 1
    text = f"{matched.type.title} meets {named.type.title} in fight {named.fight}."
    ledger.tell("dogfight", ALLIES, text, "10.2")


def spares(ledger: Ledger) -> list[Flight]:
    """Return the flights that may join a fight, once the pairing is over."""
    return unpaired(ledger, AXIS) + unpaired(ledger, ALLIES) if fights(ledger) else []


def default_fight(spare: Flight) -> int:
    return 1 if spare.type.aircraft.fighter else KEPT_OUT


def join(ledger: Ledger, spare: Flight, fight: int) -> None:
    spare.fight = fight
    deed = "keeps out of the fighting" if fight == KEPT_OUT else f"joins fight {fight}"
    ledger.tell("dogfight", spare.type.side, f"{spare.type.title} {deed}.", "10.2")


def to_destroy(attacker: Flight, target: Flight) -> Check:
    return Check(attacker.type.aircraft.destroys.get(target.type.key, FACES + 1))


def targets(ledger: Ledger, attacker: Flight) -> list[Flight]:
    """Return the enemy flights in a flight's fight, the easiest first (16.7)."""
    enemies = [
        flight
        for flight in ledger.flights
        if flight.aloft
        and flight.fight == attacker.fight
        and flight.type.side != attacker.type.side
    ]
    return sorted(enemies, key=lambda flight: to_destroy(attacker, flight).need)


def next_attacker(ledger: Ledger) -> Flight | None:
    """10.3: return the flight whose plane attacks next, or None when the fights are over."""
    waiting = [
        flight
        for flight in ledger.flights
        if flight.fight > 0 and flight.fired < flight.planes and targets(ledger, flight)
    ]
    return min(waiting, key=lambda flight: (flight.fight, _order(flight))) if waiting else None


def attack(ledger: Ledger, attacker: Flight, target: Flight) -> None:
    """Roll for one plane."""
    attacker.fired += 1
    who, victim = f"A plane of {attacker.type.title}", f"a plane of {target.type.title}"
    test, side = to_destroy(attacker, target), attacker.type.side
    if ledger.test(test, "10.3", side, who, f"*shoots down* {victim}", f"misses {victim}"):
        lose_planes(ledger, target, 1)


def lose_planes(ledger: Ledger, flight: Flight, planes: int) -> None:
    flight.planes = max(flight.planes - planes, 0)
    if not flight.planes:
        flight.aloft = False
        ledger.tell("flight", flight.type.side, f"{flight.type.title} is *wiped out*.", "10.7")
