"""Direct fire, defensive fire and the strike of an assault."""

from collections.abc import Callable
from fractions import Fraction
from math import prod
from typing import Final

from sandtable.engine.calculator import Chance, Modifier, Odds, counts, modifiers_of
from sandtable.engine.errors import IllegalAction
from sandtable.engine.queries import Choice, Query
from sandtable.games.kasserine.calculator import tolls
from sandtable.games.kasserine.calculator.teams import Roster, Victims
from sandtable.games.kasserine.ledger import going, gunnery, morale, odds
from sandtable.games.kasserine.ledger.attacks import Save, Shot, Volley
from sandtable.games.kasserine.ledger.book import MACHINE_GUN, MAIN, Kind, Weapon
from sandtable.games.kasserine.ledger.entries import Company
from sandtable.games.kasserine.ledger.gunnery import FRONT, SIDE, Conditions
from sandtable.games.kasserine.ledger.odds import NONE
from sandtable.games.kasserine.ledger.rolls import Check, chance
from sandtable.games.kasserine.screen.odds import counted, save_factors, score

MOST_OTHERS: Final = 4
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
Teams = list[tuple[Kind, int]]


def _attackers(roster: Roster, query: Query, default: str, fits: Callable[[Kind], object]) -> Teams:
    query.section = "Attacker"
    kinds = roster.kinds(fits)
    kind = query.pick("attacker", "Teams", kinds, default)
    teams = [(kind, roster.count(query, "teams", "How many", kind))]
    others: list[Choice[Kind | None]] = [Choice("none", "No others", None)]
    others += [Choice(*each) for each in kinds if each.item is not kind]
    other = query.pick("with", "Other teams", others)
    count = query.number("with-teams", "How many others", 1, MOST_OTHERS, 1, other is not None)
    return teams if other is None else [*teams, (other, count)]


def _title(teams: Teams) -> str:
    return " and ".join([f"{count} × {kind.name}" for kind, count in teams])


def _shot(dice: int, hit: Check, save: Save, victims: Victims) -> Shot:
    return Shot(dice, hit, tuple([(slot, save) for slot in range(victims.count)]))


def _answer(title: str, shots: list[Shot], victims: Victims, why: list[Modifier]) -> Odds:
    if prod([shot.dice + 1 for shot in shots]) > MOST_SPREADS:
        dice = " and ".join([str(shot.dice) for shot in shots])
        raise IllegalAction(
            f"{dice} dice are too many to work out together. Each plus one, multiplied, may be"
            f" at most {MOST_SPREADS}. Ask about fewer teams, or about one kind at a time."
        )
    volley = Volley(tuple(shots), victims.targets)
    toll, hits = tolls.of_cases(odds.volley_cases(volley)), odds.hits(volley)
    saves = modifiers_of(save_factors([shot.saves[0][1] for shot in shots]))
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


def _weapon(kind: Kind, name: str, victims: Victims, far: bool) -> Weapon | None:
    """Return the named weapon, or else another that has a valid target (6.1)."""
    able = [
        weapon
        for weapon in kind.weapons
        if (victims.kind.vehicle or not weapon.no_he)
        and (weapon.range > victims.figures.long_range or not far)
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
    concealed, _ = victims.is_concealed(query)
    faces = victims.kind.armoured or victims.kind.shield
    flank = query.flag("flank", "Shot from the side or rear", faces and not defensive) or defensive
    doubled = query.flag("doubled", "Moved at the double", not defensive)
    if victims.kind.shield and not flank:  # 3.8
        victims.cover = victims.cover._replace(sheltered=True)

    enemy, shots = victims.company.type, []
    why = [Modifier(f"{enemy.data.training.title()} target", f"{enemy.base_score}+", "6.3")]
    for kind, count in teams:
        weapon = _weapon(kind, arm, victims, far)
        if weapon is None:
            raise IllegalAction(f"{kind.name} has no weapon that can fire at that target.", "6.1")

        def fire(given: Conditions, kind: Kind = kind, gun: Weapon = weapon) -> tuple[int, Check]:
            return gunnery.to_hit(figures, company.type, kind, gun, enemy, given)

        hidden = victims.cover.gone_to_ground
        given = Conditions(moved, pinned and not kind.armoured, far, concealed, hidden, doubled)
        dice, hit = fire(given)
        if not dice:
            raise IllegalAction(f"{kind.name} is a heavy gun, and cannot move and shoot.", "6.2")
        why += [step for step in _steps(fire, given) if step not in why]
        name = kind.name + " machine gun" * (weapon.name == MACHINE_GUN)
        label = f"{count} × {name}, {counted(count * dice, 'die', 'dice')}"
        why.append(Modifier(label, f"Hit on {score(hit)}", "13.8" if hit.reroll else "6.2"))
        save = victims.save(weapon.anti_tank, weapon.firepower, SIDE if flank else FRONT, far)
        if victims.kind.armoured:
            armour = victims.kind.armour[SIDE if flank else FRONT]
            face = f"{'Side' if flank else 'Front'} armour {armour}{', +1 at long range' * far}"
            why.append(Modifier(face, f"Anti-tank {weapon.anti_tank}", "6.5"))
        shots.append(_shot(count * dice, hit, save, victims))
    answer = _answer(f"{_title(teams)} fire at {victims.title}", shots, victims, why)
    return answer._replace(also=_stopping(answer, victims, defensive))


def _at_least(answer: Odds, index: int, number: int) -> Fraction:
    return sum([p for n, p in answer.distributions[index].chances.items() if n >= number], NONE)


def _stopping(answer: Odds, victims: Victims, defensive: bool) -> list[Chance]:
    """The last distribution is of hits, and the one before it of teams destroyed or bailed."""
    figures, kind = victims.figures, victims.kind
    if not defensive:
        pins = _at_least(answer, -1, figures.pinning_hits)
        return [] if kind.armoured else [Chance("Enough hits to pin it", pins, "6.8")]
    if kind.vehicle:
        stops = _at_least(answer, -2, figures.stopping_vehicles)
    else:
        stops = _at_least(answer, -1, figures.stopping_hits)
    return [] if kind.gun else [Chance("The charge is driven back", stops, "8.3")]


def strike(roster: Roster, query: Query) -> Odds:
    teams = _attackers(roster, query, "riflemg", lambda kind: kind.strikes)
    on_foot = any(kind.infantry for kind, _ in teams)
    company = roster.company(query, "", teams[0][0], on_foot)
    near_hq = query.flag("hq", "Near its HQ", on_foot)
    company.exhausted = query.flag("exhausted", "Exhausted", on_foot)
    victims = Victims(roster, query, "rifle", "How many are within reach", True)
    hit = going.skill(company)
    shots = [_shot(n, hit, gunnery.strike_save(kind, victims.kind), victims) for kind, n in teams]
    why = [Modifier(f"{company.type.data.training.title()} teams strike on", score(hit), "8.4")]
    for kind, _ in teams if victims.kind.armoured else []:
        label = f"{kind.name} against top armour {victims.kind.armour[gunnery.TOP]}"
        why.append(Modifier(label, f"Assault {kind.assault}", "8.4"))
    answer = _answer(f"{_title(teams)} strike at {victims.title}", shots, victims, why)
    return answer._replace(also=_nerves(company, near_hq, on_foot, victims))


def _nerves(company: Company, near_hq: bool, on_foot: bool, victims: Victims) -> list[Chance]:
    also = []
    if on_foot and victims.kind.armoured and victims.kind.fighting:
        dares = chance(morale.motivation(company, near_hq))
        also.append(Chance("First the infantry must dare to close with armour", dares, "8.1"))
    if victims.kind.strikes:
        counters = chance(morale.counterattack(victims.company, victims.near_hq))
        also.append(Chance("Any survivors pass their test to counterattack", counters, "8.5"))
    return also
