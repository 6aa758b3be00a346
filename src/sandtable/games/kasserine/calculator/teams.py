"""Asking for teams of any kind in any company, and for the state of those that are hit."""

from collections.abc import Callable
from typing import Final

from sandtable.engine.dice import Dice
from sandtable.engine.queries import Choice, Query, plain
from sandtable.games.kasserine.ledger import gunnery, morale, night
from sandtable.games.kasserine.ledger.attacks import Save, Target
from sandtable.games.kasserine.ledger.book import Book, CompanyType, Kind
from sandtable.games.kasserine.ledger.entries import Company, Ledger
from sandtable.games.kasserine.profiles import UNARMOURED
from sandtable.games.kasserine.schema import CompanyData, Force, expand

MOST_TEAMS: Final = 9


def _group(kind: Kind) -> str:
    if kind.vehicle:
        return "Armour" if kind.armoured else "Soft vehicles"
    return "Guns" if kind.gun else "Infantry"


class Roster:
    """Every kind of team and every company in a scenario's data, whether or not it takes part."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.data = data = book.data
        self.figures = book.figures
        kinds = [Choice(key.lower(), k.name, k, _group(k)) for key, k in book.kinds.items()]
        self._kinds = sorted(kinds, key=lambda each: (each.group, each.label))
        self._companies = [
            Choice(each.id.lower(), f"{each.id} {each.name}", each, data.nations[each.nation].name)
            for each in data.companies
        ]
        # The first company that has each kind, and how many are in that platoon.
        self._homes: dict[str, tuple[CompanyData, int]] = {}
        for company in data.companies:
            for keys in map(expand, [company.hq, *company.platoons.values()]):
                for key in keys:
                    self._homes.setdefault(key, (company, keys.count(key)))

    def kinds(self, fits: Callable[[Kind], object] = bool) -> list[Choice[Kind]]:
        return [each for each in self._kinds if fits(each.item)]

    def count(self, query: Query, name: str, label: str, kind: Kind) -> int:
        usual = self._homes[kind.key][1] if kind.key in self._homes else 1
        return query.number(name, label, 1, MOST_TEAMS, usual)

    def company(
        self, query: Query, prefix: str, kind: Kind | None, nerve: bool | None = None
    ) -> Company:
        """Ask whose teams they are. Unless `nerve` is None, it says if motivation matters."""
        home = self._homes[kind.key][0].id if kind and kind.key in self._homes else ""
        item = query.pick(f"{prefix}company", "Company", self._companies, home.lower())
        skills, wills = plain(self.data.training), plain(self.data.motivation)
        rated = {
            "training": query.pick(f"{prefix}training", "Training", skills, item.training.lower())
        }
        if nerve is not None:
            usual = item.motivation.lower()
            rated["motivation"] = query.pick(
                f"{prefix}motivation", "Motivation", wills, usual, nerve
            )
        force, item = Force(company=item.id), item.model_copy(update=rated)
        return Company(CompanyType(0, item, force, self.data, self.book.kinds))

    def ledger(self, dice: Dice) -> Ledger:
        return Ledger(self.book, night.AFTER_START, dice)


class Victims:
    """Teams of one kind in one platoon. Those that are bailed are hit last (6.4)."""

    def __init__(
        self,
        roster: Roster,
        query: Query,
        default: str,
        label: str,
        assault: bool = False,
        moving: bool = False,
    ) -> None:
        query.section = "Target"
        self.figures = roster.figures
        self.kind = kind = query.pick("target", "Teams", roster.kinds(), default)
        self.count = count = roster.count(query, "targets", label, kind)
        may_be_bailed = kind.armoured and not moving
        nerve = may_be_bailed or assault
        self.company = roster.company(query, "target-", kind, nerve)
        bailed = query.number("bailed", "Already bailed out", 0, count, 0, may_be_bailed)
        self.near_hq = query.flag("target-hq", "Near its HQ", nerve)
        self.company.exhausted = query.flag("target-exhausted", "Exhausted", nerve)
        test = morale.motivation(self.company, self.near_hq)
        self.targets = tuple(
            [
                Target(n >= count - bailed, test) if kind.armoured else UNARMOURED
                for n in range(count)
            ]
        )
        self.cover = gunnery.Cover()
        self.title = f"{count} × {kind.name}"

    def ask_cover(self, query: Query, hides: bool = True) -> None:
        query.section = "Target's position"
        soft = not self.kind.vehicle
        self.cover = gunnery.Cover(
            query.flag("gone-to-ground", "Gone to ground", hides),
            query.flag("dug-in", "Dug in", soft and hides),
            query.flag("bulletproof", "In rocks, a mountain or the town", soft),
        )

    def is_concealed(self, query: Query) -> tuple[bool, bool]:
        """Ask, and return whether they are concealed (3.6, 11.1) and whether it is night."""
        concealed, dark = query.flag("concealed", "Concealed"), query.flag("night", "At night")
        return concealed or dark or self.cover.dug_in or self.cover.sheltered, dark

    def save(self, anti_tank: int, firepower: int, face: int, far: bool = False) -> Save:
        if self.kind.armoured:
            return gunnery.armour_save(self.kind, anti_tank, firepower, face, far)
        return gunnery.soft_save(self.figures, self.company.type, self.kind, firepower, self.cover)
