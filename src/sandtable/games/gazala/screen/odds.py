"""The odds card of each kind of attack, read from the profile that the dice will use."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.engine.odds import outcome
from sandtable.games.gazala import assault, morale, obstacles, report, shots, volley
from sandtable.games.gazala.firepower import Firepower
from sandtable.games.gazala.shots import Modifier, Shot
from sandtable.games.gazala.state import State, Unit
from sandtable.games.gazala.volley import CERTAIN, Volley, needing

REDUCED: Final = {"13.1": ", halved (LF)", "SR7": ", second gun"}
ENDINGS: Final = {
    assault.WIPED_OUT: "Yours is destroyed",
    assault.REPULSED: "Yours is Pinned",
    assault.HELD: "Both stay put",
    assault.WON: "You take the hex",
}


def _factor(label: str, value: str, rule: str) -> Json:
    return {"label": label, "value": value, "rule": rule}


def _dice(count: float) -> str:
    return f"{count:g} {'die' if count == 1 else 'dice'}"


def losses(attack: Volley, target: Unit) -> Json:
    """Return the parts of a card that tell what a volley does to its target."""
    odds = volley.odds(attack)
    labels = ["No loss", *[report.stands(target.type, n) for n in range(1, attack.stands + 1)]]
    if attack.stands > 1:
        labels[-1] = "Both" if attack.stands == 2 else f"All {attack.stands}"
    outcomes = [outcome(label, chance) for label, chance in zip(labels, odds, strict=True)]
    least = report.stands(target.type, 1).replace("1", "one")
    card: Json = {
        "headline": outcome(f"to destroy at least {least}", 1 - odds[0]),
        "outcomes": outcomes,
        "also": [],
    }
    if not target.pinned and attack.stands > 1:
        shaken = sum(odds[1:-1], Fraction(0)) * (
            1 - morale.pass_chance(morale.morale_number(target))
        )
        card["also"].append({**outcome("Pinned by its losses", shaken), "rule": "11.1"})
    return card


def _power_factors(power: Firepower, indirect: bool) -> list[Json]:
    guns = Counter([(share.stand.item.name, share.firepower, share.rule) for share in power.shares])
    factors = [
        _factor(
            f"{count} × {name}{REDUCED.get(rule, '')}",
            ("+" if index else "") + _dice(count * firepower),
            rule or ("8.10" if indirect else "8.3"),
        )
        for index, ((name, firepower, rule), count) in enumerate(guns.items())
    ]
    dice = sum([count for _, count in power.dice])
    if dice != sum([share.firepower for share in power.shares]):
        label = "Each penetration rounded up" if power.dice[1:] else "Rounded up"
        factors.append(_factor(label, _dice(dice), "8.3"))
    return factors


def _harder(amount: int) -> str:
    """Word a change in the number needed, since "+1" reads as a help."""
    return f"{abs(amount)} {'harder' if amount > 0 else 'easier'}"


def _hit_factors(modifiers: list[Modifier]) -> list[Json]:
    base = modifiers[0]
    return [_factor(base.label, f"Hit on {needing(base.amount)}", base.rule)] + [
        _factor(each.label, _harder(each.amount), each.rule) for each in modifiers[1:]
    ]


def _kill_factors(attack: Volley, label: str, rule: str) -> list[Json]:
    """Give the kill number of each group of dice, for each stand in turn where they differ."""
    factors = []
    for group in attack.groups:
        if group.kills[0] != CERTAIN:
            kills = group.kills if len(set(group.kills)) > 1 else group.kills[:1]
            numbers = ", then ".join([needing(kill) if kill <= 6 else "none" for kill in kills])
            which = f", {_dice(group.dice)}" if attack.groups[1:] else ""
            factors.append(_factor(label + which, f"Kill on {numbers}", rule))
    return factors


def _throw(attack: Volley) -> str:
    return f"{_dice(attack.dice)} needing {needing(attack.hits_on)}"


def shot_card(firer: Unit, hex: int, target: Unit, shot: Shot) -> Json:
    attack = shot.volley
    factors = _power_factors(shot.power, shot.indirect) + _hit_factors(shot.modifiers)
    if sum([each.amount for each in shot.modifiers]) > 6:
        factors.append(_factor("Past 6, so the dice are halved", _dice(attack.dice), "8.4"))
    if shot.reroll_rule:
        why = (
            ("Crack troops", "Reroll misses")
            if firer.type.crack
            else ("Automatic weapons", "1 reroll")
        )
        factors.append(_factor(why[0], why[1], shot.reroll_rule))
    if shot.indirect:
        factors += _kill_factors(attack, "Shells against armour", "8.10")
    elif shot.power.flame:
        factors += _kill_factors(attack, "Flame against armour", "8.11")
    elif target.type.armoured:
        face = "Front" if shots.shows_front(target, hex) else "Side"
        penetrations = " and ".join([str(penetration) for penetration, _ in shot.power.dice])
        label = f"{face} armour {shots.facing_armour(target, hex)[0]}, pen. {penetrations}"
        factors += _kill_factors(attack, label, "8.7")
    if attack.save:
        label = "Garrison" if target.garrison else "Dug in" if target.dug_in else "In a box"
        factors.append(_factor(label, f"Saves on {needing(attack.save)}", "8.13"))
    verb = "shells" if shot.indirect else "fires at"
    return {
        "title": f"{firer.type.title} {verb} {report.foe(target)}{target.type.title}",
        "throw": _throw(attack),
        "factors": factors,
        **losses(attack, target),
    }


def assault_card(state: State, attacker: Unit, start: int, hex: int) -> Json:
    defender = assault.defender_in(attacker.army.enemy, hex)
    melee = assault.Melee(state, attacker, start, defender)
    endings: dict[str, Fraction] = defaultdict(Fraction)
    for own, chance in enumerate(volley.odds(melee.defence)):
        for theirs, more in enumerate(volley.odds(melee.attack)):
            endings[melee.outcome(own, theirs)] += chance * more
    factors = [
        *_hit_factors(melee.attack_modifiers),
        *_kill_factors(melee.attack, "Against side armour", "10.3"),
        _factor(
            f"Defender strikes back{', Pinned' if defender.pinned else ''}",
            _throw(melee.defence),
            "10.2",
        ),
        *_kill_factors(melee.defence, "Defender against side armour", "10.3"),
    ]
    also = [
        {**outcome("Defender destroyed outright", volley.odds(melee.attack)[-1]), "rule": "10.4"}
    ]
    if (start, hex) in state.wire:
        cut = morale.pass_chance(morale.dr_number(attacker.type.drv))
        also.append({**outcome("First it must cut the wire", cut), "rule": "15.3"})
    return {
        "title": f"{attacker.type.title} assaults {report.foe(defender)}{defender.type.title}",
        "throw": _throw(melee.attack),
        "headline": outcome(
            "to take the hex, unless reaction fire hurts it first", endings[assault.WON]
        ),
        "outcomes": [outcome(label, endings[ending]) for ending, label in ENDINGS.items()],
        "factors": factors,
        "also": also,
    }


def minefield_card(state: State, unit: Unit) -> Json:
    attack = obstacles.minefield(state, unit)
    card = losses(attack, unit)
    return {
        "title": f"{unit.type.title} enters a minefield",
        "throw": _throw(attack),
        "factors": [_factor("One die for each stand, no save", _dice(attack.dice), "15.5")],
        **card,
        "also": [],  # Whether an HQ steadies it depends on the hex that it stops in.
    }
