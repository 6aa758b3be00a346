"""Night tests (11.1, 11.3, 11.4), and which companies have been used (11.5)."""

from fractions import Fraction

from sandtable.engine.aid_forms import Form
from sandtable.engine.words import counted
from sandtable.games.kasserine.ledger import exhaustion, going, night
from sandtable.games.kasserine.ledger.entries import MOVING, Company
from sandtable.games.kasserine.ledger.rolls import FACES
from sandtable.games.kasserine.umpire import asking
from sandtable.games.kasserine.umpire.battle import Battle, Deed, require


def testable(battle: Battle, side: str) -> list[Company]:
    return [company for company in battle.in_play(side) if night.may_test(battle, company)]


def movers(battle: Battle, side: str) -> list[Company]:
    return [company for company in battle.in_play(side) if night.may_move(battle, company)]


def may_stray(battle: Battle, side: str) -> list[Company]:
    """A company that arrives moves without a test (11.3)."""
    return [c for c in battle.in_play(side) if c.organised or c.type.force.turn == battle.turn]


def _several(
    form: Form, label: str, companies: list[Company], usual: list[Company]
) -> list[Company]:
    choices = [(company.type.id.lower(), company.type.title) for company in companies]
    ticked = [company.type.id.lower() for company in usual]
    ids = asking.ticks(form, "companies", label, choices, ticked, "all")
    return [company for company in companies if company.type.id.lower() in ids]


def organise(battle: Battle, form: Form) -> Deed:
    """A company that may move is taken to do so, which the umpire can take back."""
    form.heading("Hard to Organise", "Nobody moves", "11.3")
    side = asking.side(form)
    asking.at_step(battle, form, f"{side}.night")
    able = testable(battle, side)
    wishing = _several(form, "Wish to move", able, [c for c in able if c.night == MOVING])
    if wishing:
        form.button = f"Roll {counted(len(wishing), 'test')}"
        asking.offer(form, "Chance to pass", {c.type.title: going.skill(c) for c in wishing})

    def deed() -> None:
        for company in wishing:
            if night.organise(battle, company):
                exhaustion.use(battle, company)
        if not wishing:
            battle.tell("step", side, "No company tries to move.", "")

    return deed


def lost(battle: Battle, form: Form) -> Deed:
    form.heading("A platoon leaves the road", "Roll", "11.4")
    require(battle.night, "Platoons get lost only at night.", "11.4")
    able = may_stray(battle, asking.side(form))
    require(able, "No company of that side may move in this turn.", "11.3")
    company, platoon = asking.unit(battle, form, able)
    asking.offer(form, "Chance to keep its way", {"Skill": going.skill(company)})

    def deed() -> None:
        form.expect(battle.dice, "skill test", "left (1 to 3) or right", "inches astray")
        night.stray(battle, company, asking.who(company, platoon))
        exhaustion.use(battle, company)

    return deed


def look(battle: Battle, form: Form) -> Deed:
    form.heading("How far a platoon sees", "Roll", "11.1")
    require(battle.night, "Sight is rolled for only at night.", "11.1")
    company, platoon = asking.unit(battle, form, battle.in_play(asking.side(form)))
    step = battle.figures.night_sight
    form.roll("Sight", {f"Each of {step}″ to {FACES * step}″": Fraction(1, FACES)}, ["sight"])

    def deed() -> None:
        night.look(battle, company, asking.who(company, platoon))

    return deed


def use(battle: Battle, form: Form) -> Deed:
    form.heading("Companies that moved or shot", "Mark them", "11.5")
    companies = _several(form, "Companies", battle.in_play(), [])
    require(companies and battle.turn, "Name a company that is in play.", "11.5")

    def deed() -> None:
        ids = ", ".join([company.type.id for company in companies])
        battle.tell("step", "", f"Moved or shot: {ids}.", "11.5")
        for company in companies:
            exhaustion.use(battle, company)

    return deed


def unuse(battle: Battle, form: Form) -> Deed:
    form.heading("A company did not move or shoot", "Unmark it", "11.5")
    company = asking.company(form, [each for each in battle.companies if each.used])

    def deed() -> None:
        company.used = False
        # It stays exhausted only if it was so before this period.
        company.exhausted = company.exhausted and company.run > battle.figures.tireless_periods
        battle.tell("step", "", f"Did not move or shoot: {company.type.id}.", "11.5")

    return deed
