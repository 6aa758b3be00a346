"""Single tests, the minefield and sight at night."""

from collections.abc import Callable
from math import prod
from typing import Final, NamedTuple

from sandtable.engine.calculator import (
    Chance,
    Distribution,
    Modifier,
    Odds,
    enumerated,
    from_card,
)
from sandtable.engine.dice import Dice
from sandtable.engine.errors import IllegalAction
from sandtable.engine.queries import Choice, Query
from sandtable.engine.words import counted
from sandtable.games.kasserine.calculator.teams import Roster, Victims
from sandtable.games.kasserine.calculator.tolls import of_cases
from sandtable.games.kasserine.ledger import bridge, going, gunnery, morale, night, odds
from sandtable.games.kasserine.ledger.entries import Company, Ledger
from sandtable.games.kasserine.ledger.rolls import FACES, Check, chance
from sandtable.games.kasserine.screen.odds import check_card, score

# What may change a test, and the rule that says so.
HELPS: Final = {
    "hq": ("Near its HQ", "2.5"),
    "pioneer": ("Pioneers", "5.9"),
    "pinned": ("Pinned", "13.4"),
    "hill": ("In very difficult ground", "5.4"),
}


class Test(NamedTuple):
    title: str
    rule: str
    help: str  # The key in HELPS of the last argument of `check`, if any.
    check: Callable[[Ledger, Company, bool], Check]


def _skill(title: str, rule: str) -> Test:
    return Test(title, rule, "", lambda ledger, company, _: going.skill(company))


def _own(title: str, rule: str, help: str, check: Callable[[Company, bool], Check]) -> Test:
    return Test(title, rule, help, lambda ledger, company, helped: check(company, helped))


TESTS: Final = {
    "morale": _own("Platoon morale", "9.1", "hq", morale.morale),
    "company": _own("Company morale", "9.3", "", morale.morale),
    "rally": _own("Rally", "6.8", "hq", morale.motivation),
    "remount": _own("Remount", "6.6", "hq", morale.motivation),
    "close": _own("Close with armour", "8.1", "hq", morale.motivation),
    "counterattack": _own("Counterattack", "8.5", "hq", morale.counterattack),
    "extra-move": _own("Extra move", "13.8", "hq", going.extra_move),
    "dig": _skill("Dig in", "5.5"),
    "bog": Test("Keep from bogging", "5.4", "hill", going.bogging),
    "free": _skill("Free a bogged vehicle", "5.4"),
    "scout": _skill("Scout", "13.7"),
    "gap": _own("Gap the minefield", "5.9", "pioneer", going.gapping),
    "bridge": _own("Blow the bridge", "13.4", "pinned", bridge.demolition),
    "organise": _skill("Start a night march", "11.3"),
    "way": _skill("Keep its way at night", "11.4"),
    "flight": Test("A flight appears", "10.1", "", lambda it, *_: Check(it.figures.flight_appears)),
}


def single(roster: Roster, query: Query) -> Odds:
    test = query.pick("test", "Test", [Choice(key, t.title, t) for key, t in TESTS.items()])
    company, ledger = roster.company(query, "", None, True), roster.ledger(Dice(b""))
    ticked = [n for n, (label, _) in HELPS.items() if query.flag(n, label, n == test.help)]
    ledger.night = query.flag("night", "At night", test.help == "hill")
    company.exhausted = query.flag("exhausted", "Exhausted")
    if test is TESTS["extra-move"] and not company.type.nation.extra_move:
        raise IllegalAction(f"{company.type.nation.name} platoons have no extra move.", test.rule)
    item, needed = company.type.data, test.check(ledger, company, bool(ticked))
    rating = f"{item.motivation} {item.training}{', green' * item.green}".title()
    why = [Modifier(company.type.title, rating, "1.2")]
    why += [Modifier(HELPS[name][0], "", HELPS[name][1]) for name in ticked]
    why += [Modifier("At night", "", "11.2")] * ledger.night
    why += [Modifier("Exhausted", "", "11.5")] * company.exhausted
    answer = from_card(check_card(test.title, needed, test.rule))
    return answer._replace(modifiers=[*why, *answer.modifiers])


def mines(roster: Roster, query: Query) -> Odds:
    figures = roster.figures
    victims = Victims(roster, query, "pziiil", "How many cross", moving=True)
    tests = [going.crossing_mines(victims.company, "pioneer" in it.traits) for it in victims.kinds]
    saves = victims.saves(figures.mine_anti_tank, figures.mine_firepower, gunnery.TOP)
    fates = []
    for test, target, save in zip(tests, victims.targets, saves, strict=True):
        strikes, (dead, bailed) = 1 - chance(test), odds.fate(target, (save,))
        fates.append((strikes * dead, strikes * bailed))
    lost, safe = of_cases([(odds.SURE, fates)]), prod(map(chance, tests), start=odds.SURE)
    needs = " or ".join(dict.fromkeys(map(score, tests)))
    return Odds(
        f"{victims.title} cross the minefield",
        counted(victims.count, "skill test"),
        lost.headline(),
        lost.distributions(),
        [Modifier("Each is safe on", needs, "5.8"), *victims.save_modifiers(enumerate(saves))],
        [Chance("At least one strikes a mine", 1 - safe, "5.8")],
    )


def sight(roster: Roster, query: Query) -> Odds:
    step = roster.figures.night_sight
    inches = query.number("range", "Inches to the target", 1, FACES * step, 3 * step)
    company = roster.company(Query({}), "", None)  # Every company sees alike.
    seen = enumerated(lambda dice: night.look(roster.ledger(dice), company, ""))
    sees = sum([p for reach, p in seen.items() if reach >= inches], odds.NONE)
    return Odds(
        "A platoon looks into the night",
        "1 die",
        Chance(f"to see {inches}″", sees, "11.1"),
        [Distribution("Inches seen", seen)],
        [Modifier("For each pip of the die", f"{step}″", "11.1")],
    )
