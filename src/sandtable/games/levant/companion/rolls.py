"""The transport and bombardment rolls, made by the game's own code on the edited tables."""

from fractions import Fraction

from sandtable.engine.aid_figures import Several
from sandtable.engine.aid_forms import Deed, Form
from sandtable.engine.dice import Dice
from sandtable.engine.errors import IllegalAction
from sandtable.engine.events import Roll
from sandtable.engine.ledger import Ledger
from sandtable.engine.options import YES
from sandtable.engine.sides import ADJECTIVES, opponent
from sandtable.games.levant import tables
from sandtable.games.levant.companion import harbours, stocks
from sandtable.games.levant.companion.figures import (
    PASSAGES,
    SIDE_CHOICES,
    boxes,
    find_place,
    place_named,
    tables_of,
)
from sandtable.games.levant.stores import counted


def _signed(modifier: int) -> str:
    return f"{modifier:+}".replace("-", "−")


def _modified(label: str, modifier: int) -> str:
    return f"{label} ({_signed(modifier)})" if modifier else label


def _defences(ledger: Ledger, form: Form) -> tuple[int, int]:
    """13.21: return what the defences do to the effectiveness dice and the bombardment die."""
    fighter, aa = ledger.number("modifier.fighter"), ledger.number("modifier.aa")
    choices = [("fighter", _modified("Fighter", fighter)), ("aa", _modified("AA", aa))]
    present = form.ask("defences", Several("Defences", choices), [])
    return fighter if "fighter" in present else 0, aa if "aa" in present else 0


def bombard(ledger: Ledger, form: Form) -> Deed:
    form.heading("Bombardment", "Roll", "13.2")
    port = harbours.ask_port(ledger, form)
    side, target = opponent(harbours.holder(ledger, port)), ledger.text(f"port.{port}.name")
    choices = [
        (id, f"{name} ({ledger.number(f'bomber.{id}.rating')})")
        for id, name in ledger.entries("bomber").items()
        if ledger.text(f"bomber.{id}.side") == side
    ]
    bombers = form.ask("bombers", Several(f"{ADJECTIVES[side]} bombers", choices), [])
    aim, damage = _defences(ledger, form)
    aim += form.modifier("aim", "On the effectiveness dice")
    damage += form.modifier("damage", "On the bombardment die")
    if not bombers:
        raise IllegalAction("Choose at least one bomber.", "13.2")
    charts = tables_of(ledger, aim, damage)
    ratings = tuple([ledger.number(f"bomber.{id}.rating") for id in bombers])
    bombing = tables.Bombing(ratings, False, False)  # The tables hold the modifiers.
    odds = {
        counted(levels, "level") if levels else "No damage": chance
        for levels, chance in tables.bombing_odds(charts, bombing).items()
    }
    names = [f"effectiveness of {ledger.text(f'bomber.{id}.name')}" for id in bombers]
    form.roll(f"Damage to {target}", odds, [*names, "bombardment"])

    def deed(dice: Dice) -> None:
        bombed = tables.bomb(charts, bombing, dice)
        hits = [bombed.strength > 0] * len(bombed.faces)
        rolls = [Roll(_modified("Effectiveness", aim), bombed.faces, hits)]
        if bombed.die:
            rolls.append(Roll(_modified("Bombardment", damage), [bombed.die], [bombed.levels > 0]))
        text = f"{target} is bombed at strength {bombed.strength}: *result {bombed.levels}*."
        ledger.tell("bombardment", side, text, "13.2", *rolls)
        harbours.change_level(ledger, port, -bombed.levels, "falls to", "13.2")

    return deed


def _passage_odds(ledger: Ledger, modifier: int) -> dict[str, Fraction]:
    odds = tables.passage_odds(tables_of(ledger), modifier)
    return {label: odds.get(result, Fraction(0)) for result, label in PASSAGES.items()}


def _cross(ledger: Ledger, dice: Dice, side: str, piece: str, goal: str, modifier: int) -> str:
    """7.22: roll for one piece, and return its result."""
    die = dice.roll("7.22")
    result = tables.passage(tables_of(ledger), die, modifier)
    outcomes = {
        tables.ARRIVES: f"*Arrives* at {goal}",
        tables.DELAYED: "is *Delayed*",
        tables.SUNK: "is *sunk* (SD)" if "SP" in piece else "is *hit* (SD)",
    }
    roll = Roll(_modified("Transport", modifier), [die], [result == tables.ARRIVES])
    text = f"{piece[0].upper()}{piece[1:]} {outcomes[result]}."
    ledger.tell("passage", side, text, "7.22", roll)
    return result


def _pieces(name: str, count: int) -> list[str]:
    return [f"the {name}"] if count == 1 else [f"{name} {n + 1}" for n in range(count)]


def ship(ledger: Ledger, form: Form) -> Deed:
    form.heading("Naval transport", "Roll", "7.22")
    side = form.pick("side", "Side", SIDE_CHOICES)
    quays = harbours.landings(ledger, side)
    if not quays:
        raise IllegalAction(f"No {ADJECTIVES[side]} port can take ships.", "7.2")
    afar = [
        box for box in boxes(ledger, side).items() if ledger.text(f"{side}.{box[0]}.sea") == YES
    ]
    origins = dict([*afar, *quays.items()])
    start = form.pick("from", "From", list(origins.items()))
    goals = [quay for quay in quays.items() if quay[0] != start]
    if not goals:
        raise IllegalAction(f"No other {ADJECTIVES[side]} port can take ships.", "7.2")
    goal = quays[form.pick("to", "To", goals)]
    depot = find_place(ledger, side, origins[start])
    held = ledger.number(f"{side}.{depot}.dump") if depot else 0
    units = _pieces("unit", form.number("units", "Units", 0, 9, 0 if held else 1))
    sps = _pieces("SP", form.number("sps", f"SPs ({held} there)", 0, held, 1))
    each = ledger.number("modifier.interdictor")
    modifier = each * form.number("interdictors", f"Interdictors ({_signed(each)} each)", 0, 9)
    modifier += form.modifier("modifier", "On each die")
    if not units + sps:
        raise IllegalAction("The convoy carries nothing.", "7.2")
    form.roll("For each piece", _passage_odds(ledger, modifier), units + sps)

    def deed(dice: Dice) -> None:
        for unit in units:
            _cross(ledger, dice, side, unit, goal, modifier)
        for sp in sps:
            result = _cross(ledger, dice, side, sp, goal, modifier)
            if result == tables.ARRIVES:
                stocks.add(ledger, side, place_named(ledger, side, goal), "dump", 1)
            if result != tables.DELAYED:
                stocks.add(ledger, side, depot, "dump", -1)

    return deed


def raid(ledger: Ledger, form: Form) -> Deed:
    form.heading("Roll for a raid", "Roll", "10.62")
    side = form.pick("side", "Side", SIDE_CHOICES)
    modifier = form.modifier("modifier", "On the die")
    form.roll("The landing", _passage_odds(ledger, modifier), ["the commando"])

    def deed(dice: Dice) -> None:
        _cross(ledger, dice, side, "the commando", "the beach", modifier)

    return deed
