"""Bombardments, air attacks and the flak that meets them."""

from fractions import Fraction
from typing import Final

from sandtable.engine.calculator import Chance, Modifier, Odds, counts, modifiers_of
from sandtable.engine.queries import Choice, Query
from sandtable.engine.words import counted
from sandtable.games.kasserine.calculator import tolls
from sandtable.games.kasserine.calculator.teams import MOST_TEAMS, Roster, Victims
from sandtable.games.kasserine.ledger import gunnery, odds
from sandtable.games.kasserine.ledger.attacks import Barrage, Flak, Ranging, Save
from sandtable.games.kasserine.ledger.book import CompanyType, Kind
from sandtable.games.kasserine.ledger.odds import NONE
from sandtable.games.kasserine.ledger.rolls import FACES, chance
from sandtable.games.kasserine.screen.odds import barrage_factors, flak_factors

UNDER: Final = "How many are under the template"


def _barrage(ranging: Ranging, saves: list[Save], victims: Victims) -> Barrage:
    return Barrage(ranging, tuple(saves), victims.targets)


def _factors(barrage: Barrage, victims: Victims, rules: tuple[str, str]) -> list[Modifier]:
    aiming = modifiers_of(barrage_factors(barrage._replace(saves=()), rules))
    return aiming + victims.save_modifiers(enumerate(barrage.saves))


def _base(enemy: CompanyType, rule: str) -> Modifier:
    return Modifier(f"{enemy.data.training.title()} target", f"{enemy.base_score}+", rule)


def _listed(*steps: tuple[str, str, str, bool]) -> list[Modifier]:
    return [Modifier(label, value, rule) for label, value, rule, holds in steps if holds]


def _pinning(ranging: Ranging, victims: Victims) -> list[Chance]:
    hit = [
        p * (1 - (1 - chance(ranging.hit_after(n))) ** victims.count)
        for n, p in enumerate(odds.ranged_in(ranging))
    ]
    return [Chance("A hit pins it", sum(hit, NONE), "7.4")] * victims.can_be_pinned


def bombard(roster: Roster, query: Query) -> Odds:
    query.section = "Battery"
    kind = query.pick("attacker", "Guns", roster.kinds(lambda each: each.bombardment), "lefh18")
    guns, company = roster.count(query, "teams", "How many", kind), roster.company(query, "", kind)
    company.exhausted = query.flag("exhausted", "Exhausted")
    repeat = query.flag("repeat", "Repeats last turn's bombardment")
    hq = query.flag("hq-spots", "An HQ team spots", not repeat)
    victims = Victims(roster, query, "rifle", UNDER)
    victims.ask_cover(query)
    concealed, dark = victims.ask_concealed(query)
    concealed = concealed or victims.are_dug_in([0])  # A team of the first kind is aimed at.

    enemy, hidden, shell = victims.company.type, victims.cover.gone_to_ground, kind.bombardment
    assert shell is not None
    need = 1 if repeat else gunnery.ranging_score(enemy, concealed, hidden, hq, dark)
    ranging = gunnery.bombardment(roster.figures, company, kind, guns, need)
    saves = victims.saves(shell.anti_tank, shell.firepower, gunnery.TOP)
    barrage, attempts = _barrage(ranging, saves, victims), odds.ranged_in(ranging)
    aiming = _listed(
        ("Concealed", "+1", "7.3", concealed),
        ("Gone to ground", "+1", "7.3", concealed and hidden),
        ("An HQ team spots", "+1", "7.3", hq),
        ("At night", "+1", "7.3", dark),
        ("The score is at most", str(FACES), "7.3", need == FACES),
        ("Mortars", "First failure again", "7.3", ranging.mortar),
        ("Exhausted", "One success again", "11.5", ranging.exhausted),
        ("Each attempt after the first", "+1 to hit", "7.4", ranging.attempts > 1),
    )
    small = _listed(
        ("A single gun", "+1 to hit", "7.4", ranging.hit.need > company.type.skill),
        ("A small battery", "Hits again", "7.4", bool(ranging.hit.reroll)),
    )
    why = [*([] if repeat else [_base(enemy, "7.3"), *aiming]), *small]
    toll = tolls.of_losses(odds.barrage_losses(barrage))
    return Odds(
        f"{guns} × {kind.name} bombard {victims.title}",
        f"{counted(victims.count, 'team')} under the template",
        toll.headline(),
        toll.distributions(),
        why + _factors(barrage, victims, ("7.3", "7.4")),
        [Chance("It ranges in", sum(attempts, NONE), "7.3"), *_pinning(ranging, victims)],
    )


def _is_flak(kind: Kind) -> bool:
    return bool(kind.weapons) and not kind.traits.isdisjoint(("aa", "machine_gun"))


def _planes(roster: Roster, query: Query) -> int:
    return query.number("planes", "Planes", 1, roster.figures.planes, roster.figures.planes)


def _guns(roster: Roster, query: Query, usual: list[str]) -> list[Flak]:
    """Ask for the teams that fire at a flight. `usual` says whether there must be any."""
    query.section = "Flak"
    able, least = roster.kinds(_is_flak), min(len(usual), 1)
    kinds = query.several("flak", "Teams", able, usual, least, MOST_TEAMS, repeats=True)
    if not kinds:
        return []
    company = roster.company(query, "flak-", kinds[0]).type
    return [gunnery.flak(roster.figures, company, kind) for kind in kinds]


def flak(roster: Roster, query: Query) -> Odds:
    guns = _guns(roster, query, ["bofors", "bofors"])
    query.section = "Flight"
    planes = _planes(roster, query)
    downed = odds.planes_downed(guns, planes)
    return Odds(
        f"{counted(len(guns), 'team')} against {counted(planes, 'plane')}",
        counted(sum([gun.dice for gun in guns]), "die", "dice"),
        Chance("to down at least one plane", 1 - downed[0], "10.5"),
        [counts("Planes shot down", downed)],
        modifiers_of(flak_factors(guns)),
    )


def raid(roster: Roster, query: Query) -> Odds:
    query.section = "Flight"
    types = [Choice(k.lower(), a.name, a) for k, a in roster.data.aircraft.items() if a.weapons]
    aircraft = query.pick("attacker", "Aircraft", types, "ju87")
    planes = _planes(roster, query)
    arms = [Choice(name.lower(), name.capitalize(), name) for name in aircraft.weapons]
    name = query.pick("weapon", "Weapon", arms)
    victims = Victims(roster, query, "sherman", UNDER)
    victims.ask_cover(query)
    hidden = query.flag("hidden", "In an orchard or the town")
    guns = _guns(roster, query, [])

    arm, enemy = aircraft.weapons[name], victims.company.type
    face = gunnery.TOP if arm.armour == "top" else gunnery.SIDE
    saves = victims.saves(arm.anti_tank, arm.firepower, face)
    downed = odds.planes_downed(guns, planes)
    aims = [gunnery.air_attack(roster.figures, arm, n, enemy, hidden) for n in range(planes, 0, -1)]
    losses = {(0, 0): downed[-1]}
    for ranging, p in zip(aims, downed, strict=False):
        for key, share in odds.barrage_losses(_barrage(ranging, saves, victims)).items():
            losses[key] = losses.get(key, NONE) + p * share
    toll, ranged = tolls.of_losses(losses), sum(odds.ranged_in(aims[0]), Fraction(0))
    why = [_base(enemy, "10.6"), *_listed(("In an orchard or the town", "+1", "10.6", hidden))]
    why += _factors(_barrage(aims[0], saves, victims), victims, ("10.6", "10.6"))
    return Odds(
        f"{planes} × {aircraft.name} attack {victims.title} with {name}",
        f"{counted(victims.count, 'team')} under the template",
        toll.headline(),
        [*toll.distributions(), *[counts("Planes shot down first", downed)] * bool(guns)],
        why + modifiers_of(flak_factors(guns)),
        [Chance("It ranges in, if a plane is left", ranged, "10.6")],
    )
