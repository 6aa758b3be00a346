"""The rules' own ledger, read from the aid's figures and written back to them."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Final

from sandtable.engine import ledger as aid
from sandtable.engine.aid_forms import Form
from sandtable.engine.errors import IllegalAction
from sandtable.engine.events import Roll
from sandtable.engine.jsonish import Json
from sandtable.engine.options import NO, YES
from sandtable.games.kasserine.ledger.book import HQ, Book, CompanyType, Kind, PlatoonType
from sandtable.games.kasserine.ledger.entries import Company, Ledger
from sandtable.games.kasserine.umpire import figures
from sandtable.games.kasserine.umpire.figures import NONE, keyed, written

KEEPS: Final = "keeps"  # The option that says whether platoons' losses are kept.
LOSSES: Final = "losses"
# What becomes of an abandoned vehicle, when it is not waiting for its captor's crew (13.5).
CREWED: Final = "crewed"
REMOVED: Final = "removed"
TABLE: Final = {"bridge": "bridge", "demolition": "demolition", "tried": "demolition_turn"}
FLIGHT: Final = ("planes", "ready", "aloft", "fight", "fired")
COMPANY: Final = {losses: tuple(figures.company_state("", losses)) for losses in (False, True)}


def keeps_losses(notes: aid.Ledger) -> bool:
    return (KEEPS, LOSSES) in notes.options


@lru_cache(512)
def _edited(book: Book, index: int, name: str, turn: int, ratings: tuple[str, ...]) -> CompanyType:
    """Return a company as the umpire has named, timed and rated it."""
    usual, data = book.companies[index], book.data
    changes = {
        "name": name,
        "motivation": {key.lower(): key for key in data.motivation}[ratings[0]],
        "training": {key.lower(): key for key in data.training}[ratings[1]],
        "green": ratings[2] == YES,
    }
    force = usual.force.model_copy(update={"turn": turn})
    return CompanyType(index, usual.data.model_copy(update=changes), force, data, book.kinds)


class Platoon:
    """A platoon or an HQ, as counts of its fighting teams."""

    def __init__(self, notes: aid.Ledger, company: Company, type: PlatoonType) -> None:
        self.notes = notes
        self.company = company
        self.type = type
        self.id = type.id.lower()
        self.is_hq = type.role == HQ
        self.title = type.title
        self.detached = 0  # The demolition team no longer counts in its platoon (13.4).

    def count(self, part: str) -> int:
        return self.notes.number(f"platoon.{self.id}.{part}")

    def has(self, part: str) -> bool:
        return self.notes.text(f"platoon.{self.id}.{part}") == YES

    def put(self, part: str, value: object) -> None:
        self.notes.figures[f"platoon.{self.id}.{part}"] = written(value)

    def standing(self) -> int:
        return max(self.count("teams") - self.detached - self.count("destroyed"), 0)

    def kinds(self) -> list[Kind]:
        return list(dict.fromkeys([team.kind for team in self.type.teams]))

    def is_armoured(self) -> bool:
        return self.kinds()[0].armoured


class Battle(Ledger):
    def __init__(self, book: Book, notes: aid.Ledger) -> None:
        super().__init__(book, dict(notes.options)["night_stop"], notes.dice)
        self.notes = notes
        self.losses = keeps_losses(notes)
        self.platoons: list[Platoon] = []
        self.watched = notes.watched
        self.open()

    def read(self) -> "Battle":
        values = self.notes.figures
        self.turn = int(values["table.turn"])
        self.night = self.turn > 0 and self.now().night
        for part, name in TABLE.items():
            _fill(self, name, values[f"table.{part}"])
        for name in self.holders:
            self.holders[name] = values[f"objective.{name.lower()}.holder"]
            if values[f"objective.{name.lower()}.contested"] == YES:
                self.contested.append(name)
        for flight in self.flights:
            for part in FLIGHT:
                _fill(flight, part, values[f"flight.{flight.type.id.lower()}.{part}"])
        self.companies = [self._company(each) for each in self.book.companies if self.fields(each)]
        for vehicle, fate in self.fates().items():
            if fate not in (CREWED, REMOVED):
                self.prizes[vehicle] = "" if fate == NONE else self.unit_id(fate)
        return self

    def fields(self, company: CompanyType) -> bool:
        """Say whether a company takes part."""
        return self.notes.text(f"{entry_of(company)}.present") != NO

    def _company(self, usual: CompanyType) -> Company:
        values, entry, book = self.notes.figures, entry_of(usual), self.book
        ratings = tuple([values[f"{entry}.{p}"] for p in ("motivation", "training", "green")])
        name, turn = values[f"{entry}.name"], values[f"{entry}.turn"]
        company = Company(_edited(book, usual.index, name, turn, ratings))
        for part in COMPANY[self.losses]:
            _fill(company, part, values[f"{entry}.{part}"])
        if self.losses:
            platoons = [Platoon(self.notes, company, each) for each in figures.kept(usual)]
            sappers = book.data.demolition
            for platoon in platoons:
                if sappers and sappers.platoon == platoon.type.id:
                    platoon.detached = int(values["table.detached"] == YES)
            company.hq = platoons[0].standing()
            company.lost = len([each for each in platoons[1:] if each.has("broken")])
            self.platoons += platoons
        return company

    def write(self) -> None:
        values = self.notes.figures
        values["table.turn"] = str(self.turn)
        values |= keyed("table", {p: written(getattr(self, name)) for p, name in TABLE.items()})
        for name, holder in self.holders.items():
            standing = {"holder": holder, "contested": written(name in self.contested)}
            values |= keyed(f"objective.{name}", standing)
        for flight in self.flights:
            values |= keyed(f"flight.{flight.type.id}", _parts(flight, FLIGHT))
        for company in self.companies:
            values |= keyed(entry_of(company.type), _parts(company, COMPANY[self.losses]))
        for vehicle, captor in self.prizes.items():
            values[f"prize.{vehicle.lower()}"] = captor.lower() or NONE

    def fates(self) -> dict[str, str]:
        """Return what has become of each vehicle that was ever abandoned."""
        found = {k[6:]: str(v) for k, v in self.notes.figures.items() if k.startswith("prize.")}
        return {id: found[id.lower()] for id in self.book.teams if found and id.lower() in found}

    def unit_id(self, lowered: str) -> str:
        ids = [*[company.id for company in self.book.companies], *self.book.platoons]
        return {id.lower(): id for id in ids}[lowered]

    def in_play(self, side: str = "") -> list[Company]:
        return [c for c in self.companies if is_in_play(c) and side in ("", c.type.side)]

    def fighting(self, side: str = "") -> list[Platoon]:
        return [
            platoon
            for platoon in self.platoons
            if is_in_play(platoon.company) and side in ("", platoon.company.type.side)
            if platoon.standing() and not platoon.has("broken")
        ]

    def of(self, company: Company) -> list[Platoon]:
        return [platoon for platoon in self.platoons if platoon.company is company]

    def tell(
        self, kind: str, side: str, text: str, rule: str, *rolls: Roll, **shown: object
    ) -> None:
        if kind != "turn":  # The aid heads each turn itself.
            self.notes.tell(kind, side, text.replace("{", "").replace("}", ""), rule, *rolls)


Deed = Callable[[], None]  # It rolls the battle's dice.
Task = Callable[[Battle, Form], Deed]


def entry_of(company: CompanyType) -> str:
    return f"company.{company.id.lower()}"


def is_in_play(company: Company) -> bool:
    return company.arrived and not company.broken


def _fill(target: object, name: str, value: object) -> None:
    setattr(target, name, value == YES if value in (YES, NO) else value)


def _parts(source: object, names: Iterable[str]) -> Json:
    return {name: written(getattr(source, name)) for name in names}


def require(condition: object, refusal: str, rule: str = "") -> None:
    if not condition:
        raise IllegalAction(refusal, rule)
