"""The March, and the rolls of one die."""

from fractions import Fraction
from typing import Final

from sandtable.engine.calculator import Chance, Distribution, Modifier, Odds, enumerated
from sandtable.engine.dice import Dice
from sandtable.engine.odds import at_least
from sandtable.engine.queries import Choice, Query, plain
from sandtable.games.gazala import march, morale, reinforcements, report, stages
from sandtable.games.gazala.calculator.trial import Makeup, Range, Troops, with_hq
from sandtable.games.gazala.groups import RIFLE
from sandtable.games.gazala.state import Unit
from sandtable.games.gazala.volley import needing

TESTS: Final = [
    Choice("morale", "Morale check", ("Morale check", "11.1")),
    Choice("rally", "Rally", ("Rally", "11.3")),
    Choice("arrival", "Arrival", ("Arrival", "14.4")),
    Choice("flank", "Arrival on a flank", ("Arrival on a flank", "14.5")),
    Choice("wire", "Cutting wire", ("Cutting wire", "15.3")),
    Choice("reveal", "Reveal", ("Reveal", "V6")),
    Choice("mines", "Meeting mines by a box", ("Meeting mines by a box", "15.4")),
]


def _quality(unit: Unit) -> Modifier:
    return Modifier(f"{unit.type.quality.title()} troops", f"DRv {unit.type.drv}", "1.5")


def marching(ground: Range, query: Query) -> Odds:
    troops = ground.troops(query, "unit", "crusader")
    type, full = troops.type, f"Marches {march.full_allowance(troops.type)}"

    def order(dice: Dice) -> str:
        state = ground.alone(troops)
        state.dice, state.mover = dice, state.south.units[0]
        march.begin(state, state.active())
        if state.stage == stages.BREAKDOWN:
            return "Stays, or loses a vehicle"
        return f"Marches {state.allowance}" if state.stage == stages.MARCH else "Stays"

    results, state = enumerated(order), ground.alone(troops)
    modifiers = [_quality(state.south.units[0])]
    modifiers += [Modifier("Defective mechanics", "−1", "SR5")] * type.defective
    modifiers += [Modifier("Low speed", full, "13.3")] * type.low_speed
    modifiers.append(Modifier("Passes on", report.dr_label(march.number(type)), "3.3"))
    headline = Chance("to get its full allowance", results.get(full, Fraction(0)), "3.3")
    title = f"{type.title if not type.coy else 'Coy'} marches"
    return Odds(title, "1 die", headline, [Distribution("Result", results)], modifiers)


def _result(title: str, rule: str, words: list[str], chance: Fraction, why: list[Modifier]) -> Odds:
    """`words` are the headline, a success and a failure."""
    results = Distribution("Result", {words[1]: chance, words[2]: 1 - chance})
    return Odds(title, "1 die", Chance(words[0], chance, rule), [results], why)


def single(ground: Range, query: Query) -> Odds:
    title, rule = query.pick("test", "Roll", TESTS)
    qualities = plain(type(ground.data.figures.drv).model_fields)
    quality = query.pick("quality", "Quality", qualities, "average", rule != "15.4")
    force = ground.force("allies", Makeup(RIFLE, 0, (), quality, False))
    state = ground.alone(Troops(force, 1))
    unit, steadied = state.south.units[0], rule in ("11.1", "11.3")
    with_hq(query, unit, steadied)
    if rule == "15.4":
        found = ground.data.figures.mines_found
        why = [Modifier("The hex is mined on", needing(found), rule)]
        return _result(title, rule, ["that it is mined", "Mined", "Clear"], at_least(found), why)
    modifiers = [_quality(unit)]
    if steadied:
        number = morale.morale_number(unit)
        modifiers += [Modifier("An HQ is in its hex", "+1", "11.1")] * (unit.army.hqs[0] >= 0)
    elif rule in ("14.4", "14.5"):
        number = reinforcements.number(unit, rule == "14.5")
        modifiers += [Modifier("On a flank", "−1", rule)] * (rule == "14.5")
    else:
        number = morale.dr_number(unit.type.drv)
    modifiers.append(Modifier("Passes on", report.dr_label(number), rule))
    words = ["to pass", "Passes", "Fails"]
    return _result(title, rule, words, morale.pass_chance(number), modifiers)
