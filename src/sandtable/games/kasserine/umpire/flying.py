"""The air phase (10.1 to 10.3), and planes lost to the guns."""

from fractions import Fraction
from typing import Final

from sandtable.engine.aid_forms import Form
from sandtable.engine.sides import ALLIES, AXIS, SIDES
from sandtable.engine.words import counted
from sandtable.games.kasserine.ledger import air
from sandtable.games.kasserine.ledger.entries import KEPT_OUT, Flight
from sandtable.games.kasserine.ledger.rolls import Check, chance
from sandtable.games.kasserine.umpire import asking
from sandtable.games.kasserine.umpire.battle import Battle, Deed, require
from sandtable.games.kasserine.umpire.words import flight_name

FEW: Final = 3  # The rolls for more flights than this are summed up.


def _pair_the_last(battle: Battle) -> None:
    """One flight against one leaves nothing to choose."""
    axis, allies = air.unpaired(battle, AXIS), air.unpaired(battle, ALLIES)
    if len(axis) == len(allies) == 1:
        air.pair(battle, axis[0], allies[0])


def call(battle: Battle, form: Form) -> Deed:
    flights = air.available(battle)
    form.heading("Flights", f"Roll for {counted(len(flights), 'flight')}", "10.1")
    asking.at_step(battle, form, "flights")
    test = Check(battle.figures.flight_appears)
    asking.offer(form, "Chance to appear", {flight_name(flight): test for flight in flights})

    def deed() -> None:
        for flight in flights:
            air.call(battle, flight)
        _pair_the_last(battle)
        if len(flights) > FEW:
            for side in SIDES:
                came = " · ".join([f"*{flight_name(each)}*" for each in air.aloft(battle, side)])
                battle.tell("summary", side, f"Overhead: {came or 'nothing'}.", "")

    return deed


def pair(battle: Battle, form: Form) -> Deed:
    form.heading("Pair two flights", "Pair them", "10.2")
    require(air.must_pair(battle), "No flights are waiting to be paired.", "10.2")
    named = asking.flight(form, "axis", "The Axis names", air.unpaired(battle, AXIS))
    matched = asking.flight(form, "allies", "The Allies match", air.unpaired(battle, ALLIES))

    def deed() -> None:
        air.pair(battle, named, matched)
        _pair_the_last(battle)

    return deed


def fight_title(battle: Battle, fight: int) -> str:
    def planes(side: str) -> str:
        flights = [each for each in air.aloft(battle, side) if each.fight == fight]
        return " and ".join([f"{f.planes} {f.type.aircraft.name}" for f in flights]) or "nobody"

    return f"Fight {fight}: {planes(AXIS)} against {planes(ALLIES)}"


def spare(battle: Battle, form: Form) -> Deed:
    form.heading("Spare flights", "Send them", "10.2")
    spares = [] if air.must_pair(battle) else air.spares(battle)
    require(spares, "No flight is spare.", "10.2")
    fights = {n: f"Join fight {n}" for n in range(1, air.fights(battle) + 1)}
    fights[KEPT_OUT] = "Keep out"
    sent: list[tuple[Flight, int]] = []
    for flight in spares:
        order = dict.fromkeys([air.default_fight(flight), *fights])
        choices = [("out" if n == KEPT_OUT else str(n), fights[n], n) for n in order]
        fight = asking.one_of(form, flight.type.id.lower(), flight_name(flight), choices)
        sent.append((flight, fight))

    def deed() -> None:
        for flight, fight in sent:
            air.join(battle, flight, fight)

    return deed


def _duel(attacker: Flight, target: Flight) -> str:
    score = asking.needs(air.to_destroy(attacker, target))
    return f"{attacker.type.aircraft.name} at {target.type.aircraft.name}: {score}"


def dogfight(battle: Battle, form: Form) -> Deed:
    """Roll plane by plane, until one has a choice of targets that the umpire has not made."""
    form.heading("Air combat", "Roll the attacks", "10.3")
    first = air.next_attacker(battle)
    paired = not air.must_pair(battle) and not air.spares(battle)
    require(first and paired, "No plane is waiting to attack.", "10.3")
    assert first is not None
    targets, left = air.targets(battle, first), first.planes - first.fired
    target, planes = targets[0], left
    if len(targets) > 1:
        target = asking.flight(form, "target", f"{first.type.aircraft.name}s attack", targets)
        planes = form.number("planes", "Planes at that target", 1, left, left)
    odds: dict[str, Fraction] = {_duel(first, target): chance(air.to_destroy(first, target))}
    for other in sorted(battle.flights, key=lambda each: each.fight):
        if other is not first and other.fight > 0 and other.fired < other.planes:
            for enemy in air.targets(battle, other):
                odds[_duel(other, enemy)] = chance(air.to_destroy(other, enemy))
    form.roll("Chance of a kill for each plane", odds, [_duel(first, target)])

    def deed() -> None:
        last = first.fired + planes
        before = [(each, each.planes) for each in battle.flights if each.aloft]
        while (attacker := air.next_attacker(battle)) is not None:
            enemies = air.targets(battle, attacker)
            aimed = attacker is first and first.fired < last and target in enemies
            if not aimed and len(enemies) > 1:
                break
            victim = target if aimed else enemies[0]
            form.expect(battle.dice, f"plane {attacker.fired + 1}, {_duel(attacker, victim)}")
            air.attack(battle, attacker, victim)
        hit = [(each, had - each.planes) for each, had in before if each.planes < had]
        for flight, lost in hit:
            toll = f"*loses {counted(lost, 'plane')}*, {flight.planes or 'none'} left"
            battle.tell("summary", flight.type.side, f"{flight_name(flight)} {toll}.", "")
        if not hit:
            battle.tell("summary", "", "No plane is shot down.", "")

    return deed


def downed(battle: Battle, form: Form) -> Deed:
    form.heading("A plane is shot down", "Strike it off", "10.5")
    flight = asking.flight(form, "flight", "Flight", [f for f in battle.flights if f.aloft])

    def deed() -> None:
        battle.tell("flak", flight.type.side, f"{flight.type.title} *loses a plane*.", "10.5")
        air.lose_planes(battle, flight, 1)

    return deed
