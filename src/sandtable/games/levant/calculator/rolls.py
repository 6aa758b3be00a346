"""Bombardment, the transport table, the cups and Vichy's surrender."""

from fractions import Fraction
from math import comb
from typing import Final

from sandtable.engine.calculator import (
    Chance,
    Distribution,
    Modifier,
    Odds,
    counts,
    from_card,
    grouped,
    modifiers_of,
)
from sandtable.engine.dice import Dice
from sandtable.engine.odds import at_least, successes
from sandtable.engine.queries import Choice, Query
from sandtable.engine.sides import ADJECTIVES, ALLIES
from sandtable.games.levant import ports, setup, tables
from sandtable.games.levant.calculator.attacks import SIDE_CHOICES, choices_of
from sandtable.games.levant.screen import odds as cards
from sandtable.games.levant.setting import Setting, marker_name
from sandtable.games.levant.state import State
from sandtable.games.levant.stores import counted

MOST_BOMBERS: Final = 12
MOST_CARGO: Final = 20
MOST_SCORE: Final = 99


def bombardment(setting: Setting, query: Query) -> Odds:
    query.section = "Attacker"
    side = query.pick("side", "Side", SIDE_CHOICES, ALLIES)
    able = choices_of([type for type in setting.units if type.side == side and type.bomb])
    usual = [each.value for each in able[:2]]
    bombers = query.several("bombers", "Bombers", able, usual, 1, MOST_BOMBERS)
    query.section = "Port"
    harbours = [Choice(s.hex, s.name, s) for s in setting.data.sources if s.side is None]
    port = query.pick("port", "Port", harbours, "1213")
    top = ports.top_level(port)
    level = query.number("level", "Its level", 0, top, top)
    fighter = query.flag("fighter", "An enemy fighter is in range")
    ratings = tuple([bomber.bomb for bomber in bombers])
    profile = tables.Bombing(ratings, fighter, query.flag("aa", "AA is in the port"))
    lost = tables.bombing_odds(setting.data.tables, profile)
    after = grouped(lost, lambda levels: port.capacity[ports.level_after(port, level, -levels)])
    return Odds(
        f"Bombing {port.name}",
        f"a total rating of {sum(ratings)}",
        Chance("to take a level or more", 1 - lost.get(0, Fraction(0)), "13.2"),
        [
            Distribution("Levels lost on the table", grouped(lost, int)),
            Distribution("The port's capacity afterwards", {n: p for n, p in after.items() if p}),
        ],
        modifiers_of(cards.bombing_factors(bombers, profile)),
    )


def _empty(setting: Setting) -> State:
    return State(setting, [], Dice(b""), [])


def convoy(setting: Setting, query: Query) -> Odds:
    figures = setting.figures
    room = min(figures.convoy_units + figures.convoy_sps, MOST_CARGO)
    pieces = query.number("pieces", "Units and SPs aboard", 1, room, 2)
    foes = query.number("interdictors", "Units interdicting", 0, figures.interdictors, 0)
    title = f"A convoy of {counted(pieces, 'piece')}"
    odds = from_card(cards.passage_card(_empty(setting), title, foes, "7.21"))
    each = tables.passage_odds(setting.data.tables, foes)
    arrive, sunk = [
        successes(pieces, each.get(r, Fraction(0))) for r in (tables.ARRIVES, tables.SUNK)
    ]
    return odds._replace(
        headline=Chance("for each piece to arrive", odds.headline.chance, "7.22"),
        distributions=[
            odds.distributions[0]._replace(label="Each piece"),
            counts("Pieces that arrive", arrive),
            counts("Pieces sunk or hit", sunk),
        ],
    )


def raid(setting: Setting, query: Query) -> Odds:
    odds = from_card(cards.passage_card(_empty(setting), "A commando lands", 0, "10.62"))
    plain = Modifier("The Naval Transport Table", "No interdiction", "10.62")
    return odds._replace(throw="1 die", modifiers=[plain])


def event(setting: Setting, query: Query) -> Odds:
    side = query.pick("side", "Cup", SIDE_CHOICES, ALLIES)
    cup, markers = setup.start(setting, (), Dice(b"")).cups[side], setting.markers[side]
    inside = [Choice(id.lower(), marker_name(markers[id]), id) for id in dict.fromkeys(cup)]
    wanted = query.pick("marker", "Marker", inside)
    draws = query.number("draws", "Draws", 1, min(len(cup), len(setting.data.turns)), 1)
    size, copies, name = len(cup), cup.count(wanted), marker_name(markers[wanted])
    drawn = [
        Fraction(comb(copies, n) * comb(size - copies, draws - n), comb(size, draws))
        for n in range(min(copies, draws) + 1)
    ]
    return Odds(
        f"{name} from the {ADJECTIVES[side]} cup",
        f"{counted(draws, 'draw')} at random",
        Chance("to draw it", 1 - drawn[0], "5.2"),
        [
            counts("Times that it is drawn", drawn),
            Distribution("One draw", tables.chances([marker_name(markers[id]) for id in cup])),
        ],
        [Modifier("Markers in the cup at the start", f"{copies} of {size}", "5.2")],
    )


def surrender(setting: Setting, query: Query) -> Odds:
    rules = setting.data.victory
    number = rules.surrender_number
    score = query.number("score", "The score", -MOST_SCORE, MOST_SCORE, number - 4)
    why = [Modifier("The score", f"{score:+}", "18.2"), Modifier("It needs", f"{number}+", "18.3")]
    if not rules.surrender:
        why.append(Modifier(f"{setting.data.title} has no such roll", "", setting.data.rule))
    chance = at_least(number - score)
    return Odds(
        "The Allies hold one capital",
        "1 die",
        Chance("that Vichy surrenders", chance, "18.3"),
        [Distribution("Result", {"Surrenders": chance, "Fights on": 1 - chance})],
        why,
    )
