"""Chapter 19: turning a combat group and its options into a list of units."""

from collections import Counter
from collections.abc import Hashable
from itertools import groupby
from typing import Final

from sandtable.engine.options import NO, YES, Chooser
from sandtable.engine.sides import AXIS
from sandtable.engine.validation import expand
from sandtable.games.gazala.notation import Notation
from sandtable.games.gazala.schema import Figures, Group, Line, Slot, TableData
from sandtable.games.gazala.units import Draft, Stand, UnitType

RIFLE: Final = "RIFLE"
LISTED: Final = "listed"
TYPES_KEPT: Final = 4096


class Force:
    """A combat group with its options fixed."""

    def __init__(self, group: Group, units: list[UnitType], ratings: tuple[int, ...]) -> None:
        self.side: str = group.side
        self.name = group.name
        self.units = units
        self.ratings = ratings  # Of the GHQ, the HQ and any FOO (2.5).
        self.coys = len([unit for unit in units if unit.coy])
        self.longest_range = max([unit.range for unit in units])


class Establishment:
    """A table's unit types. Groups with a unit alike share its type, and all that it has cached."""

    def __init__(self, figures: Figures, notation: Notation) -> None:
        self._figures = figures
        self._notation = notation
        self._types: dict[Hashable, UnitType] = {}

    def type_of(self, draft: Draft, group: Group, slot: int) -> UnitType:
        stands = tuple([(id(stand.item), stand.attached) for stand in draft.stands])
        who = (group.side, group.nation, slot, draft.label, draft.ordinal)
        key = (who, stands, draft.quality, draft.transport, draft.reece)
        if key not in self._types:
            if len(self._types) == TYPES_KEPT:
                self._types.clear()
            orders = self._notation.orders(slot, draft.name)
            self._types[key] = UnitType(draft, group.side, group.nation, self._figures, orders)
        return self._types[key]


class Pool:
    """Support weapons that wait to be dealt to some Coys."""

    def __init__(self, attached: list[str], coys: list[Draft]) -> None:
        self.attached = attached
        self.coys = coys
        self.recalled: list[str] = []  # Detached by choice, but attached by the table (M5.1).


def listing(names: list[str]) -> str:
    """Return "2 × Humber III + Daimler" for the names of three stands."""
    runs = [(name, len(list(run))) for name, run in groupby(names)]
    return " + ".join([f"{count} × {name}" if count > 1 else name for name, count in runs])


class Builder:
    """Asks for one side's options in the order that the builder shows them."""

    def __init__(self, data: TableData, side: str, chooser: Chooser, detach_any: bool) -> None:
        self._data = data
        self._side = side
        self._chooser = chooser
        self._detach_any = detach_any
        self._drafts: list[Draft] = []
        self._pools: list[Pool] = []

    def build(self, establishment: Establishment, attach_all: bool) -> Force:
        self._chooser.section = self._side
        group = self._pick_group()
        for line in group.units:
            self._add_line(line, attach_all)
        self._number_units()
        self._pick_reece()
        self._attach_pools()
        figures = self._data.figures
        units = [establishment.type_of(each, group, n) for n, each in enumerate(self._drafts)]
        ratings = [figures.ratings.ghq, figures.ratings.hq, figures.ratings.foo]
        return Force(group, units, tuple(ratings[: 3 if group.foo else 2]))  # 19.3

    def _pick_group(self) -> Group:
        groups = {group.id: group for group in self._data.groups if group.side == self._side}
        defaults = self._data.default_groups
        choices = [(group.id, group.name) for group in groups.values()]
        default = defaults.axis if self._side == AXIS else defaults.allies
        return groups[self._chooser.pick(f"{self._side}_group", "Combat group", choices, default)]

    def _pick_stands(self, slot: Slot) -> str:
        """19.1: a choice takes exactly one of its options."""
        if slot.choice is None:
            return slot.of[0]
        by_value = {text.lower().replace(", ", "+").replace(" ", "-"): text for text in slot.of}
        choices = []
        for value, text in by_value.items():
            label = listing([self._data.equipment[key].name for key in expand(text)])
            quality = f" ({slot.quality[text].title()})" if text in slot.quality else ""
            choices.append((value, label + quality))
        label = self._data.choice_labels.get(slot.choice, slot.choice)
        return by_value[self._chooser.pick(f"{self._side}_{slot.choice}", label, choices)]

    def _add_line(self, line: Line, attach_all: bool) -> None:
        keys: list[str] = []
        quality: str = line.quality
        for slot in line.stands:
            text = self._pick_stands(slot)
            keys += expand(text)
            if text in slot.quality:
                quality = slot.quality[text]
        drafts = [
            Draft(self._stands(line, keys), quality, line.coy or "") for _ in range(line.count)
        ]
        for draft in drafts:
            draft.reece, draft.scout = line.reece, line.scout
        self._drafts += drafts
        if line.shares_pool and self._pools:
            self._pools[-1].coys += drafts
        if line.pool:
            self._add_pool(line, drafts, attach_all)

    def _stands(self, line: Line, keys: list[str]) -> list[Stand]:
        if line.coy is None:
            return [Stand(self._data.equipment[key]) for key in keys]
        rifle = Stand(self._data.equipment[RIFLE])
        return [rifle, *[self._attached(key) for key in keys], rifle, rifle]  # 1.4

    def _attached(self, key: str) -> Stand:
        equipment = self._data.equipment
        return Stand(equipment[equipment[key].attached_as or key], attached=True)

    def _add_pool(self, line: Line, coys: list[Draft], attach_all: bool) -> None:
        """19.1: each weapon of a pool stays attached or forms one separate unit."""
        keys = [key for slot in line.pool for key in expand(self._pick_stands(slot))]
        detached = [key for key in dict.fromkeys(keys) if self._is_detached(line, key)]
        pool = Pool([key for key in keys if key not in detached], coys)
        self._pools.append(pool)
        if attach_all:
            pool.recalled = [key for key in keys if key in detached]
            return
        for key in detached:
            stands = [Stand(self._data.equipment[key])] * keys.count(key)
            self._drafts.append(Draft(stands, "average", line.coy or ""))

    def _is_detached(self, line: Line, key: str) -> bool:
        if line.pool_use == "separate" or not (line.pool_use == "either" or self._detach_any):
            return line.pool_use == "separate"
        later = len(self._pools)
        name = f"{self._side}_detach_{key.lower()}" + (f"_{later + 1}" if later else "")
        label = self._data.equipment[key].name + (f" of pool {later + 1}" if later else "")
        choices = [(NO, "Attached to Coys"), (YES, "A separate unit")]
        return self._chooser.pick(name, label, choices) == YES

    def _number_units(self) -> None:
        totals = Counter([draft.label for draft in self._drafts])
        seen: Counter[str] = Counter()
        for draft in self._drafts:
            seen[draft.label] += 1
            draft.ordinal = seen[draft.label] if totals[draft.label] > 1 else 0

    def _pick_reece(self) -> None:
        """19.2: exactly one unit is Reece."""
        candidates = {LISTED: next(draft for draft in self._drafts if draft.reece)}
        candidates.update({draft.name.lower(): draft for draft in self._drafts if draft.scout})
        if len(candidates) == 1:
            return
        choices = [
            (value, f"{draft.title} ({draft.transport})" if draft.transport else draft.title)
            for value, draft in candidates.items()
        ]
        chosen = self._chooser.pick(f"{self._side}_reece", "Reece unit", choices)
        for value, draft in candidates.items():
            draft.reece = value == chosen

    def _attach_pools(self) -> None:
        """19.1: the player picks each stand's Coy, and by default they are dealt in rotation."""
        number = 0
        dealt: Counter[str] = Counter()
        for pool in self._pools:
            coys = {coy.name.lower(): coy for coy in pool.coys}
            choices = [(value, coy.title) for value, coy in coys.items()]
            for turn, key in enumerate(pool.attached + pool.recalled):
                stand, chosen = self._attached(key), choices[turn % len(choices)][0]
                if turn < len(pool.attached):
                    number += 1
                    dealt[key] += 1
                    nth = dealt[key]
                    name, label = f"{self._side}_attach_{number}", f"{stand.item.name} {nth} joins"
                    chosen = self._chooser.pick(name, label, choices, chosen, drawn=False)
                coys[chosen].stands.insert(-2, stand)
