"""Exhausted (11.5): how many periods running each company has been used."""

from sandtable.games.kasserine.ledger.entries import Company, Ledger


def would_exhaust(ledger: Ledger, company: Company) -> bool:
    """Say whether moving or shooting in this period would exhaust a company that is fresh."""
    return not company.exhausted and company.run >= ledger.figures.tireless_periods


def use(ledger: Ledger, company: Company) -> None:
    company.used = True
    if would_exhaust(ledger, company):
        company.exhausted = True
        ledger.tell("exhausted", company.type.side, f"{company.type.title} is *exhausted*.", "11.5")


def close_period(ledger: Ledger, company: Company) -> None:
    company.run = company.run + 1 if company.used else 0
    if company.exhausted and not company.used:
        company.exhausted = False
        ledger.tell("rested", company.type.side, f"{company.type.title} has *recovered*.", "11.5")
    company.used, company.resting, company.rests_next = False, company.rests_next, False
