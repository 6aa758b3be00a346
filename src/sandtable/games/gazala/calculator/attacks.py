"""Shots, assaults and minefields."""

from sandtable.engine.calculator import Chance, Distribution, Odds, counts, from_card
from sandtable.engine.errors import IllegalAction
from sandtable.engine.queries import Query
from sandtable.games.gazala import assault, fire, movement, obstacles, shots, volley
from sandtable.games.gazala.calculator.trial import Range, with_hq
from sandtable.games.gazala.screen import odds as cards
from sandtable.games.gazala.screen.refusals import SHOT_BARS
from sandtable.games.gazala.shots import Shot
from sandtable.games.gazala.state import Unit
from sandtable.games.gazala.units import ART, COY, MTR, TANK
from sandtable.games.gazala.volley import Volley


def _lost(attack: Volley, label: str = "Stands lost") -> Distribution:
    return counts(label, volley.odds(attack))


def _allow(bar: str, firer: Unit, target: Unit, distance: int) -> None:
    if bar:
        text, rule = SHOT_BARS[bar]
        names = {"firer": firer.type.title, "target": target.type.title}
        raise IllegalAction(text.format(**names, distance=distance), rule)


def _name(unit: Unit) -> str:
    return "Coy" if unit.type.coy else unit.type.stands[0].item.name


def _shot(firer: Unit, target: Unit, shot: Shot) -> Odds:
    odds = from_card(cards.shot_card(firer, firer.hex, target, shot), _lost(shot.volley))
    verb = "shells" if shot.indirect else "fires at"
    return odds._replace(title=f"{_name(firer)} {verb} {_name(target)}")


def direct(ground: Range, query: Query) -> Odds:
    attacker = ground.troops(query, "attacker", "pz3h", fires=True)
    distance = query.number("range", "Range in hexes", 1, attacker.type.range, 2)
    moved = query.flag("moved", "Has moved or arrived")
    flank = query.flag("flank", "Level with the target or behind it")
    defender = ground.troops(query, "target", "crusader")
    state = ground.encounter(query, attacker, defender, -distance if flank else distance)
    firer, target = state.north.units[0], state.south.units[0]
    firer.moved = moved
    _allow(fire.direct_bar(state, firer, firer.hex, target), firer, target, distance)
    return _shot(firer, target, shots.direct(state, firer, firer.hex, target))


def indirect(ground: Range, query: Query) -> Odds:
    equipment, least = ground.data.equipment, ground.data.figures.indirect_minimum
    guns = [each for each in ground.equipment if equipment[each.item].kind in (ART, MTR)]
    attacker = ground.troops(query, "attacker", "art25", among=guns)
    reach = attacker.type.indirect_range
    distance = query.number("range", "Range in hexes", max(min(least, reach), 1), reach, 4)
    state = ground.encounter(query, attacker, ground.troops(query, "target", "coy"), distance)
    firer, target = state.north.units[0], state.south.units[0]
    _allow(fire.indirect_bar(state, firer, target), firer, target, distance)
    return _shot(firer, target, shots.indirect(state, firer, target))


def melee(ground: Range, query: Query) -> Odds:
    equipment = ground.data.equipment
    able = [each for each in ground.equipment if equipment[each.item].kind in (COY, TANK)]
    attacker = ground.troops(query, "attacker", "coy", among=able)
    state = ground.encounter(query, attacker, ground.troops(query, "target", "coy"), 1, True)
    unit, target = state.north.units[0], state.south.units[0]
    if query.flag("wire", "Behind wire"):
        state.wire = frozenset([(unit.hex, target.hex), (target.hex, unit.hex)])
    if not movement.can_cross(state, unit, unit.hex, target.hex):
        raise IllegalAction(f"{_name(unit)} cannot enter the hex by that side.", "3.4")
    odds = from_card(cards.assault_card(state, unit, unit.hex, target.hex))
    profile = assault.Melee(state, unit, unit.hex, target)
    losses = [
        _lost(profile.attack, "Stands lost by the target"),
        _lost(profile.defence, "Stands lost by the attacker"),
    ]
    return odds._replace(
        title=f"{_name(unit)} assaults {_name(target)}",
        headline=Chance("to take the hex", odds.headline.chance, "10.4"),
        distributions=[*odds.distributions, *losses],
    )


def mines(ground: Range, query: Query) -> Odds:
    state = ground.alone(ground.troops(query, "unit", "matilda"))
    unit = state.south.units[0]
    with_hq(query, unit)
    attack = obstacles.minefield(state, unit)
    card = {**cards.minefield_card(state, unit), **cards.losses(attack, unit)}
    return from_card(card, _lost(attack))._replace(title=f"{_name(unit)} enters a minefield")
