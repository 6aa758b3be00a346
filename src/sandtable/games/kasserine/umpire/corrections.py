"""Overriding any value, with a note in the log (17.1)."""

from typing import Final

from sandtable.engine.aid_figures import Choice, Remark
from sandtable.engine.aid_forms import Form
from sandtable.engine.ledger import Ledger
from sandtable.engine.options import NO, YES
from sandtable.games.kasserine.ledger.book import Book
from sandtable.games.kasserine.ledger.entries import MOVING
from sandtable.games.kasserine.umpire import commanders, figures
from sandtable.games.kasserine.umpire.battle import Deed, entry_of, keeps_losses, require
from sandtable.games.kasserine.umpire.figures import Parts

SELDOM: Final = (
    "arrived", "failures", "tested", "organised", "hits", "shaken", "leaving", "fight", "fired",
    "detached", "tried",
)  # fmt: skip


def _entries(book: Book, notes: Ledger) -> dict[str, str]:
    found = {"table": "The table"}
    found |= {f"objective.{name.lower()}": name for name in book.data.objectives}
    found |= {f"flight.{flight.id.lower()}": flight.title for flight in book.flights}
    for company in book.companies:
        found[entry_of(company)] = company.id
        for platoon in figures.kept(company) if keeps_losses(notes) else []:
            found[f"platoon.{platoon.id.lower()}"] = platoon.title
    return found


def _parts(book: Book, notes: Ledger, entry: str) -> Parts:
    kind = entry.partition(".")[0]
    if kind == "company":
        side = {entry_of(company): company.side for company in book.companies}[entry]
        return {
            "commander": commanders.figure(notes, side, "Commander"),
            **figures.company_state("", keeps_losses(notes)),
            **figures.company_setup("", book),
        }
    if kind == "platoon":
        return figures.platoon_parts("")
    if kind == "flight":
        return figures.flight_parts("", book)
    return figures.table_parts(book) if kind == "table" else figures.objective_parts("")


def _seldom(book: Book, notes: Ledger, entry: str) -> list[str]:
    """Return the parts that a page folds away: a company's set-up in play, and its state before."""
    begun = notes.number("table.turn") > 0 and notes.figures.get(f"{entry}.present") != NO
    idle = figures.company_setup("", book) if begun else figures.company_state("", False)
    return [*SELDOM, *(idle if entry.startswith("company.") else {})]


def correct(book: Book, notes: Ledger, form: Form) -> Deed:
    form.heading("Correct", "Save the changes", "17.1")
    entries = _entries(book, notes)
    entry = form.ask("entry", Choice("What to correct", list(entries.items())), "")
    require(entry, "Say what to correct.")
    rare = _seldom(book, notes, entry)
    changes, said = {}, []
    for part, figure in _parts(book, notes, entry).items():
        before = notes.figures[f"{entry}.{part}"]
        value = form.ask(part, figure, before, "seldom" if part in rare else "")
        if value != before:
            changes[f"{entry}.{part}"] = value
            said.append(f"{figure.label}: *{figure.words(value)}* (was {figure.words(before)}).")
    if f"{entry}.night" in changes:
        moving = changes[f"{entry}.night"] == MOVING
        changes.setdefault(f"{entry}.organised", YES if moving else NO)
    note = form.ask("note", Remark("Note for the log"), "")

    def deed() -> None:
        require(changes, "Nothing has been changed.")
        notes.figures.update(changes)
        notes.tell("edit", "", " ".join([f"{entries[entry]}.", *said]), "")
        if note:
            notes.tell("note", "", note, "")

    return deed
