"""Sharing a side's companies among several players."""

from sandtable.engine.aid_figures import Choice, Figure
from sandtable.engine.aid_forms import Form
from sandtable.engine.ledger import Ledger
from sandtable.engine.sides import ADJECTIVES, SIDES
from sandtable.games.kasserine.ledger.book import Book
from sandtable.games.kasserine.ledger.entries import Company
from sandtable.games.kasserine.umpire import asking
from sandtable.games.kasserine.umpire.battle import Battle, Deed, entry_of, require
from sandtable.games.kasserine.umpire.figures import NONE


def names(notes: Ledger, side: str) -> dict[str, str]:
    """A side's commanders are the entries of the group that has its name."""
    return notes.entries(side)


def figure(notes: Ledger, side: str, label: str) -> Figure:
    return Choice(label, [(NONE, "Nobody"), *names(notes, side).items()])


def describe(book: Book, notes: Ledger) -> dict[str, Figure]:
    found: dict[str, Figure] = {}
    for side in SIDES:
        listed = names(notes, side)
        found |= {f"{side}.{id}.name": Figure("A commander's name") for id in listed}
        choices = [(NONE, "Nobody"), *listed.items()]
        for each in [company for company in book.companies if company.side == side]:
            found[f"{entry_of(each)}.commander"] = Choice(f"{each.id}: Commander", choices)
    return found


def id_of(battle: Battle, company: Company) -> str:
    return battle.notes.text(f"{entry_of(company.type)}.commander")


def name_of(battle: Battle, company: Company) -> str:
    key = f"{company.type.side}.{id_of(battle, company)}.name"
    return str(battle.notes.figures.get(key, ""))


def command(battle: Battle, side: str, id: str) -> list[Company]:
    return [c for c in battle.companies if c.type.side == side and id_of(battle, c) == id]


def _give(battle: Battle, company: Company, id: str) -> None:
    battle.notes.figures[f"{entry_of(company.type)}.commander"] = id


def appoint(battle: Battle, form: Form) -> Deed:
    form.heading("Add a commander", "Add")
    side = asking.side(form)
    name = form.name("name", "Name")
    own = {c.type.id.lower(): c for c in battle.companies if c.type.side == side}
    ids = asking.ticks(form, "companies", "Companies", [(i, c.type.title) for i, c in own.items()])

    def deed() -> None:
        id = battle.notes.enter(side, name, {})
        for each in ids:
            _give(battle, own[each], id)
        battle.tell("commander", side, f"*{name}* takes a command.", "")

    return deed


def share(battle: Battle, form: Form) -> Deed:
    """Deal the companies out in order of arrival, so that nobody waits long for troops."""
    form.heading("Share the companies evenly", "Share them")
    side = asking.side(form)
    ids = list(names(battle.notes, side))
    require(ids, f"Add an {ADJECTIVES[side]} commander first.")

    def deed() -> None:
        own = [company for company in battle.companies if company.type.side == side]
        for n, company in enumerate(sorted(own, key=lambda each: each.type.force.turn)):
            _give(battle, company, ids[n % len(ids)])
        battle.tell("commander", side, f"The {ADJECTIVES[side]} companies are *shared out*.", "")

    return deed


def dismiss(battle: Battle, form: Form) -> Deed:
    form.heading("Remove a commander", "Remove")
    side, notes = asking.side(form), battle.notes
    listed = names(notes, side)
    id = asking.one_of(form, "commander", "Commander", [(i, n, i) for i, n in listed.items()])

    def deed() -> None:
        for each in battle.book.companies:
            if each.side == side and notes.text(f"{entry_of(each)}.commander") == id:
                notes.figures[f"{entry_of(each)}.commander"] = NONE
        notes.strike(f"{side}.{id}")
        battle.tell("commander", side, f"{listed[id]} leaves the game.", "")

    return deed
