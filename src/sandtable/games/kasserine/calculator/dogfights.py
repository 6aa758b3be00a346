"""One fight for air superiority, in which each plane takes its default target (10.3, 16.7)."""

from collections import defaultdict
from fractions import Fraction
from typing import Final

from sandtable.engine.calculator import Chance, Distribution, Modifier, Odds, grouped
from sandtable.engine.dice import Dice
from sandtable.engine.errors import IllegalAction
from sandtable.engine.queries import Choice, Query
from sandtable.engine.sides import SIDES
from sandtable.engine.words import counted
from sandtable.games.kasserine.calculator.teams import Roster
from sandtable.games.kasserine.ledger import air
from sandtable.games.kasserine.ledger.book import FlightType
from sandtable.games.kasserine.ledger.entries import Flight, Ledger
from sandtable.games.kasserine.ledger.rolls import FACES, chance
from sandtable.games.kasserine.schema import FlightData
from sandtable.games.kasserine.screen.odds import score

MOST_FLIGHTS: Final = 5
MOST_PLANES: Final = 15  # On one side.
Sky = tuple[tuple[int, int], ...]  # Each flight's planes, and how many of them have fired.


def _flights(
    roster: Roster, query: Query, name: str, keys: list[str], default: str
) -> list[tuple[str, int]]:
    query.section = name.capitalize()
    full, aircraft = roster.figures.planes, roster.data.aircraft
    choices = [
        Choice(
            key.lower() if n == full else f"{key.lower()}-x{n}",
            aircraft[key].name if n == full else f"{aircraft[key].name} ({n} left)",
            (key, n),
            aircraft[key].name,
        )
        for key in keys
        for n in range(full, 0, -1)
    ]
    most = min(MOST_FLIGHTS, MOST_PLANES // full)
    return query.several(name, "Flights", choices, [default], 1, most, repeats=True)


def _sky(ledger: Ledger) -> Sky:
    return tuple([(each.planes, min(each.fired, each.planes)) for each in ledger.flights])


def endings(ledger: Ledger) -> dict[Sky, Fraction]:
    """Return the chance of each way in which the ledger's fights can end."""
    ended: dict[Sky, Fraction] = defaultdict(Fraction)
    skies = {_sky(ledger): Fraction(1)}
    while skies:
        after: dict[Sky, Fraction] = defaultdict(Fraction)
        for sky, p in skies.items():
            for flight, (planes, fired) in zip(ledger.flights, sky, strict=True):
                flight.planes, flight.fired, flight.aloft = planes, fired, planes > 0
            attacker = air.next_attacker(ledger)
            if attacker is None:
                ended[sky] += p
                continue
            target = air.targets(ledger, attacker)[0]
            hit = p * chance(air.to_destroy(attacker, target))
            attacker.fired += 1
            after[_sky(ledger)] += p - hit
            air.lose_planes(ledger, target, 1)
            after[_sky(ledger)] += hit
        skies = {sky: p for sky, p in after.items() if p}
    return ended


def _needs(flights: list[Flight]) -> list[Modifier]:
    found = [
        Modifier(f"{one.type.aircraft.name} at {other.type.aircraft.name}", score(test), "10.3")
        for one in sorted(flights, key=lambda flight: flight.type.aircraft.order)
        for other in flights
        if other.type.side != one.type.side and (test := air.to_destroy(one, other)).need <= FACES
    ]
    return [*dict.fromkeys(found), Modifier("Types fire in this order, at the easiest", "", "16.7")]


def fight(roster: Roster, query: Query) -> Odds:
    aircraft = roster.data.aircraft
    ours = _flights(roster, query, "attackers", list(aircraft), "me109")
    lead = ours[0][0]
    foes = [k for k, a in aircraft.items() if k in aircraft[lead].destroys or lead in a.destroys]
    sides = [ours, _flights(roster, query, "defenders", foes, "spitfire")]
    if strays := [key for key, _ in ours if key in foes and lead not in foes]:
        both = f"{aircraft[lead].name} and {aircraft[strays[0]].name}"
        raise IllegalAction(f"{both} are enemies, so they cannot fly together.", "10.2")
    ledger = roster.ledger(Dice(b""))
    for side, flights in zip(SIDES, sides, strict=True):
        for key, planes in flights:
            item = {"id": "F1", "name": key, "side": side, "aircraft": key, "turn": 1}
            flight = Flight(FlightType(FlightData.model_validate(item), roster.data), planes)
            flight.aloft, flight.fight = True, 1
            ledger.flights.append(flight)

    why, split = _needs(ledger.flights), len(ours)
    own, other = [sum([planes for _, planes in flights]) for flights in sides]
    losses: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
    for sky, p in endings(ledger).items():
        left = [planes for planes, _ in sky]
        losses[own - sum(left[:split]), other - sum(left[split:])] += p
    names = [" and ".join([f"{n} × {aircraft[key].name}" for key, n in each]) for each in sides]
    lost, downed = grouped(losses, lambda pair: pair[0]), grouped(losses, lambda pair: pair[1])
    better = sum([p for (a, b), p in losses.items() if b > a], Fraction(0))
    return Odds(
        " against ".join(names),
        f"one die for each of {counted(own + other, 'plane')}, if it lives to fire",
        Chance("that the attackers down more than they lose", better, "10.3"),
        [
            Distribution("Planes lost by the defenders", downed),
            Distribution("Planes lost by the attackers", lost),
        ],
        why,
        [
            Chance(
                "No defender is left to attack the ground", downed.get(other, Fraction(0)), "10.4"
            ),
            Chance("No attacker is left to attack the ground", lost.get(own, Fraction(0)), "10.4"),
        ],
    )
