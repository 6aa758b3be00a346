"""Asking for teams of any kind in any company, and for the state of those that are hit."""

from collections.abc import Callable, Iterable
from typing import Final

from sandtable.engine.calculator import Modifier, modifiers_of
from sandtable.engine.dice import Dice
from sandtable.engine.queries import Choice, Query, plain
from sandtable.engine.validation import expand
from sandtable.games.kasserine.ledger import gunnery, morale, night
from sandtable.games.kasserine.ledger.attacks import Hit, Save, Target
from sandtable.games.kasserine.ledger.book import Book, CompanyType, Kind
from sandtable.games.kasserine.ledger.entries import Company, Ledger
from sandtable.games.kasserine.profiles import UNARMOURED
from sandtable.games.kasserine.schema import CompanyData, Force
from sandtable.games.kasserine.screen.odds import save_factors

MOST_TEAMS: Final = 9
MOST_OTHERS: Final = 4

Teams = list[tuple[Kind, int]]


def title_of(teams: Teams) -> str:
    return " and ".join([f"{count} × {kind.name}" for kind, count in teams])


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

    def others(self, query: Query, name: str, kinds: list[Choice[Kind]], first: Kind) -> Teams:
        """Ask for the teams of a second kind in a platoon, such as its transport."""
        choices: list[Choice[Kind | None]] = [Choice("none", "No others", None)]
        choices += [Choice(*each) for each in kinds if each.item is not first]
        kind = query.pick(name, "Other teams", choices)
        count = query.number(f"{name}-teams", "How many others", 1, MOST_OTHERS, 1, bool(kind))
        return [(kind, count)] if kind else []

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
    """A platoon's teams, of one kind or two. The lists have an entry for each team."""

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
        first = query.pick("target", "Teams", roster.kinds(), default)
        teams = [(first, roster.count(query, "targets", label, first))]
        teams += roster.others(query, "target-with", roster.kinds(), first)
        self.kinds = [kind for kind, count in teams for _ in range(count)]
        self.count, self.title = len(self.kinds), title_of(teams)
        armour = [slot for slot, kind in enumerate(self.kinds) if kind.armoured]
        self.can_be_pinned = len(armour) < self.count  # 6.8
        may_be_bailed = bool(armour) and not moving
        nerve = may_be_bailed or assault
        self.company = roster.company(query, "target-", first, nerve)
        most = len(armour) or self.count
        bailed = armour[: query.number("bailed", "Already bailed out", 0, most, 0, may_be_bailed)]
        self.near_hq = query.flag("target-hq", "Near its HQ", nerve)
        self.company.exhausted = query.flag("target-exhausted", "Exhausted", nerve)
        test = morale.motivation(self.company, self.near_hq)
        self.targets = tuple(
            [Target(n in bailed, test) if n in armour else UNARMOURED for n in range(self.count)]
        )
        self.cover = gunnery.Cover()
        self.shields = False  # Whether they count, as against direct fire from the front (3.8).

    def ask_cover(self, query: Query, hides: bool = True) -> None:
        query.section = "Target's position"
        soft = any(not kind.vehicle for kind in self.kinds)
        self.cover = gunnery.Cover(
            query.flag("gone-to-ground", "Gone to ground", hides),
            query.flag("dug-in", "Dug in", soft and hides),
            query.flag("bulletproof", "In rocks, a mountain or the town", soft),
        )

    def ask_concealed(self, query: Query) -> tuple[bool, bool]:
        """Return whether all are concealed (3.6, 11.1), and whether it is night."""
        concealed, dark = query.flag("concealed", "Concealed"), query.flag("night", "At night")
        return concealed or dark or self.cover.sheltered, dark

    def are_dug_in(self, slots: list[int]) -> bool:
        return all(self._cover(slot).dug_in for slot in slots)

    def ranked(self) -> list[int]:
        """Return the slots in the order of 6.4. Of equals, the first kind is the nearer."""

        def rank(slot: int) -> tuple[bool, bool, bool]:
            cover = self._cover(slot)
            covered = cover.dug_in or cover.sheltered
            return self.targets[slot].bailed, not self.kinds[slot].fighting, covered

        return sorted(range(self.count), key=rank)

    def saves(self, anti_tank: int, firepower: int, face: int, far: bool = False) -> list[Save]:
        company = self.company.type
        return [
            gunnery.armour_save(kind, anti_tank, firepower, face, far)
            if kind.armoured
            else gunnery.soft_save(self.figures, company, kind, firepower, self._cover(slot))
            for slot, kind in enumerate(self.kinds)
        ]

    def save_modifiers(self, saves: Iterable[Hit]) -> list[Modifier]:
        """Where there are two kinds, each save says whose it is."""
        mixed, found = self.kinds[0] is not self.kinds[-1], []
        for slot, save in saves:
            for each in modifiers_of(save_factors([save])):
                whose = f"{self.kinds[slot].name}: " * mixed
                found.append(each._replace(label=whose + each.label))
        return list(dict.fromkeys(found))

    def _cover(self, slot: int) -> gunnery.Cover:
        kind = self.kinds[slot]
        if kind.vehicle:
            return gunnery.Cover(self.cover.gone_to_ground)
        return self.cover._replace(sheltered=self.cover.sheltered or (self.shields and kind.shield))
