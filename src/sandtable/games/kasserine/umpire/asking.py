"""Questions that several tasks ask."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from sandtable.engine.aid_figures import Several
from sandtable.engine.aid_forms import Form
from sandtable.engine.options import Choices
from sandtable.games.kasserine.ledger.entries import Company, Flight
from sandtable.games.kasserine.ledger.rolls import FAILURES, SUCCESSES, Check, chance
from sandtable.games.kasserine.umpire.battle import Battle, Platoon, require
from sandtable.games.kasserine.umpire.figures import SIDE_CHOICES
from sandtable.games.kasserine.umpire.words import flight_name

T = TypeVar("T")


def one_of(form: Form, name: str, label: str, listed: Sequence[tuple[str, str, T]]) -> T:
    """Each choice has an id, a title and the thing to return."""
    require(listed, f"{label}: there is none to choose.", form.rule)
    picked = form.pick(name, label, [(id.lower(), title) for id, title, _ in listed])
    return {id.lower(): thing for id, _, thing in listed}[picked]


def ticks(
    form: Form, name: str, label: str, choices: Choices, default: Sequence[str] = (), look: str = ""
) -> list[str]:
    """The look "all" adds a button that ticks every one."""
    return list(form.ask(name, Several(label, choices), list(default), look)) if choices else []


def side(form: Form) -> str:
    return form.pick("side", "Side", SIDE_CHOICES)


def company(form: Form, companies: Sequence[Company], label: str = "Company") -> Company:
    return one_of(form, "company", label, [(c.type.id, c.type.title, c) for c in companies])


def platoon(form: Form, name: str, label: str, platoons: Sequence[Platoon]) -> Platoon:
    ranked = sorted(platoons, key=lambda each: each.is_hq)
    return one_of(form, name, label, [(p.id, f"{p.title} ({p.standing()})", p) for p in ranked])


def flight(form: Form, name: str, label: str, flights: Sequence[Flight]) -> Flight:
    return one_of(form, name, label, [(f.type.id, flight_name(f), f) for f in flights])


def unit(
    battle: Battle, form: Form, companies: Sequence[Company]
) -> tuple[Company, Platoon | None]:
    """Ask for a platoon of some companies or, when platoons are not kept, for its company."""
    if not battle.losses:
        return company(form, companies), None
    platoons = [each for each in battle.fighting() if each.company in companies]
    picked = platoon(form, "platoon", "Platoon", platoons)
    return picked.company, picked


def who(owner: Company, picked: Platoon | None) -> str:
    return picked.title if picked else f"A platoon of {owner.type.title}"


def needs(test: Check) -> str:
    again = {FAILURES: ", re-rolling a failure", SUCCESSES: ", re-rolling a success"}
    return f"{test.need}+{again.get(test.reroll, '')}"


def offer(form: Form, title: str, tests: Mapping[str, Check]) -> None:
    """Show the chance of passing each of some tests."""
    odds: dict[str, Fraction] = {f"{name}: {needs(t)}": chance(t) for name, t in tests.items()}
    form.roll(title, odds, list(tests))


def expect(battle: Battle, form: Form, name: str) -> None:
    """Name the die of the next test, and its re-roll."""
    form.expect(battle.dice, name, f"re-roll for {name}")


def at_step(battle: Battle, form: Form, step: str) -> None:
    """Make a task the business of one step, which it ends."""
    require(battle.notes.step == step, f"This is done at the step '{step}'.", form.rule)
    form.ends_step = True
