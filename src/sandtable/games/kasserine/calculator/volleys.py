"""Direct fire, defensive fire and the strike of an assault."""

from collections.abc import Callable
from math import prod
from typing import Final

from sandtable.engine.calculator import Chance, Modifier, Odds, counts
from sandtable.engine.errors import IllegalAction
from sandtable.engine.queries import Choice, Query
from sandtable.engine.words import counted
from sandtable.games.kasserine.calculator import tolls
from sandtable.games.kasserine.calculator.teams import Roster, Teams, Victims, title_of
from sandtable.games.kasserine.ledger import going, gunnery, morale, odds
from sandtable.games.kasserine.ledger.attacks import Shot, Volley
from sandtable.games.kasserine.ledger.book import MACHINE_GUN, MAIN, Kind, Weapon
from sandtable.games.kasserine.ledger.entries import Company
from sandtable.games.kasserine.ledger.gunnery import FRONT, SIDE, Conditions
from sandtable.games.kasserine.ledger.rolls import Check, chance
from sandtable.games.kasserine.screen.odds import score

MOST_SPREADS: Final = 400  # Of hits: each kind's dice plus one, multiplied together.
WEAPONS: Final = {MAIN: "Main weapon", MACHINE_GUN: "Machine gun"}
# In the order that shows what each one adds.
CONDITIONS: Final = {
    "far": ("Long range", "6.3"),
    "concealed": ("Concealed", "3.6"),
    "gone_to_ground": ("Gone to ground", "3.7"),
    "moved": ("Shooter moved", "6.2"),
    "pinned": ("Shooter pinned", "6.2"),
    "doubled": ("Target at the double", "5.3"),
}


def _attackers(roster: Roster, query: Query, default: str, fits: Callable[[Kind], object]) -> Teams:
    query.section = "Attacker"
    kinds = roster.kinds(fits)
    kind = query.pick("attacker", "Teams", kinds, default)
    teams = [(kind, roster.count(query, "teams", "How many", kind))]
    return teams + roster.others(query, "with", kinds, kind)


def _answer(title: str, shots: list[Shot], victims: Victims, why: list[Modifier]) -> Odds:
    if prod([shot.dice + 1 for shot in shots]) > MOST_SPREADS:
        dice = " and ".join([str(shot.dice) for shot in shots])
        raise IllegalAction(
            f"{dice} dice are too many to work out together. Each plus one, multiplied, may be"
            f" at most {MOST_SPREADS}. Ask about fewer teams, or about one kind at a time."
        )
    volley = Volley(tuple(shots), victims.targets)
    toll, hits = tolls.of_cases(odds.volley_cases(volley)), odds.hits(volley)
    saves = victims.save_modifiers([hit for shot in shots for hit in shot.saves])
    throw = counted(sum([shot.dice for shot in shots]), "die", "dice")
    spreads = [*toll.distributions(), counts("Hits", hits)]
    return Odds(title, throw, toll.headline(), spreads, why + saves)


def _steps(fire: Callable[[Conditions], tuple[int, Check]], given: Conditions) -> list[Modifier]:
    """Return what each condition does to one team's fire, by asking the rule with and without."""
    found, so_far = [], Conditions()
    for name, (label, rule) in CONDITIONS.items():
        if getattr(given, name):
            dice, hit = fire(so_far)
            so_far = so_far._replace(**{name: True})
            rolls, needs = fire(so_far)
            changes = [f"{needs.need - hit.need:+}"] * (needs.need != hit.need)
            changes += [f"{counted(rolls, 'die', 'dice')} each"] * (rolls != dice)
            found.append(Modifier(label, ", ".join(changes) or "No change", rule))
    return found


def _valid(weapon: Weapon, victims: Victims) -> list[int]:
    return [slot for slot in victims.ranked() if victims.kinds[slot].vehicle or not weapon.no_he]


def _weapon(kind: Kind, name: str, victims: Victims, far: bool) -> Weapon | None:
    """Return the named weapon, or else another that has a valid target (6.1)."""
    able = [
        weapon
        for weapon in kind.weapons
        if _valid(weapon, victims) and (weapon.range > victims.figures.long_range or not far)
    ]
    return next((weapon for weapon in able if weapon.name == name), able[0] if able else None)


def shoot(roster: Roster, query: Query) -> Odds:
    figures = roster.figures
    teams = _attackers(roster, query, "pzivg", lambda kind: kind.weapons)
    first = teams[0][0]
    arms = [Choice(each.name, WEAPONS[each.name], each.name) for each in first.weapons]
    arm = query.pick("weapon", "Weapon", arms, when=len(arms) > 1)
    company = roster.company(query, "", first)
    defensive = query.flag("defensive", "Defensive fire at a charge")
    reach = max([kind.range for kind, _ in teams]) > figures.long_range
    far = query.flag("far", f"Over {figures.long_range}″ away", reach and not defensive)
    moved = query.flag("moved", "Moved", not defensive)
    pinned = query.flag("pinned", "Pinned", any(not kind.armoured for kind, _ in teams))
    victims = Victims(roster, query, "sherman", "How many are valid targets")
    victims.ask_cover(query, not defensive)
    concealed, _ = victims.ask_concealed(query)
    faces = any(kind.armoured or kind.shield for kind in victims.kinds)
    flank = query.flag("flank", "Shot from the side or rear", faces and not defensive) or defensive
    doubled = query.flag("doubled", "Moved at the double", not defensive)
    victims.shields, face = not flank, SIDE if flank else FRONT

    enemy, shots = victims.company.type, []
    why = [Modifier(f"{enemy.data.training.title()} target", f"{enemy.base_score}+", "6.3")]
    for kind, count in teams:
        weapon = _weapon(kind, arm, victims, far)
        if weapon is None:
            raise IllegalAction(f"{kind.name} has no weapon that can fire at that target.", "6.1")

        def fire(given: Conditions, kind: Kind = kind, gun: Weapon = weapon) -> tuple[int, Check]:
            return gunnery.to_hit(figures, company.type, kind, gun, enemy, given)

        slots, hidden = _valid(weapon, victims), victims.cover.gone_to_ground
        unseen = concealed or victims.are_dug_in(slots)
        given = Conditions(moved, pinned and not kind.armoured, far, unseen, hidden, doubled)
        dice, hit = fire(given)
        if not dice:
            raise IllegalAction(f"{kind.name} is a heavy gun, and cannot move and shoot.", "6.2")
        why += [step for step in _steps(fire, given) if step not in why]
        name = kind.name + " machine gun" * (weapon.name == MACHINE_GUN)
        label = f"{count} × {name}, {counted(count * dice, 'die', 'dice')}"
        why.append(Modifier(label, f"Hit on {score(hit)}", "13.8" if hit.reroll else "6.2"))
        for armour in dict.fromkeys([each.armour[face] for each in victims.kinds if each.armoured]):
            label = f"{'Side' if flank else 'Front'} armour {armour}{', +1 at long range' * far}"
            why.append(Modifier(label, f"Anti-tank {weapon.anti_tank}", "6.5"))
        saves = victims.saves(weapon.anti_tank, weapon.firepower, face, far)
        shots.append(Shot(count * dice, hit, tuple([(slot, saves[slot]) for slot in slots])))
    answer = _answer(f"{title_of(teams)} fire at {victims.title}", shots, victims, why)
    volley = Volley(tuple(shots), victims.targets)
    return answer._replace(also=(tolls.stopping if defensive else tolls.pinning)(volley, victims))


def strike(roster: Roster, query: Query) -> Odds:
    teams = _attackers(roster, query, "riflemg", lambda kind: kind.strikes)
    on_foot = any(kind.infantry for kind, _ in teams)
    company = roster.company(query, "", teams[0][0], on_foot)
    near_hq = query.flag("hq", "Near its HQ", on_foot)
    company.exhausted = query.flag("exhausted", "Exhausted", on_foot)
    victims = Victims(roster, query, "rifle", "How many are within reach", True)
    hit, shots = going.skill(company), []
    why = [Modifier(f"{company.type.data.training.title()} teams strike on", score(hit), "8.4")]
    for kind, count in teams:
        saves = [(n, gunnery.strike_save(kind, victims.kinds[n])) for n in victims.ranked()]
        shots.append(Shot(count, hit, tuple(saves)))
        for top in dict.fromkeys([it.armour[gunnery.TOP] for it in victims.kinds if it.armoured]):
            label = f"{kind.name} against top armour {top}"
            why.append(Modifier(label, f"Assault {kind.assault}", "8.4"))
    answer = _answer(f"{title_of(teams)} strike at {victims.title}", shots, victims, why)
    return answer._replace(also=_nerves(company, near_hq, on_foot, victims))


def _nerves(company: Company, near_hq: bool, on_foot: bool, victims: Victims) -> list[Chance]:
    also = []
    if on_foot and any(kind.armoured and kind.fighting for kind in victims.kinds):
        dares = chance(morale.motivation(company, near_hq))
        also.append(Chance("First the infantry must dare to close with armour", dares, "8.1"))
    if any(kind.strikes for kind in victims.kinds):
        counters = chance(morale.counterattack(victims.company, victims.near_hq))
        also.append(Chance("Any survivors pass their test to counterattack", counters, "8.5"))
    return also
