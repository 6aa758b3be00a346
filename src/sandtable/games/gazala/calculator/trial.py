"""Any two units on a strip of open ground, with the target's hex as the user describes it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple, get_args

from sandtable.engine.dice import Dice
from sandtable.engine.hexes import DIRECTIONS, Grid
from sandtable.engine.options import Chooser
from sandtable.engine.queries import Choice, Query, plain
from sandtable.engine.sides import AXIS, SIDES
from sandtable.games.gazala import sight
from sandtable.games.gazala.groups import RIFLE, Builder, Establishment, Force
from sandtable.games.gazala.schema import Group, Map, Quality, Terrain, Victory
from sandtable.games.gazala.state import Army, State, Unit
from sandtable.games.gazala.table import Table
from sandtable.games.gazala.units import AT, COY, MMG, MTR, UnitType

CLASSES: Final = {
    "TANK": "Tanks", "SPG": "Self-propelled guns", "CAR": "Armoured cars", "AT": "Anti-tank guns",
    "ART": "Artillery", "Coy": "Infantry", "MMG": "Infantry", "MTR": "Infantry",
}  # fmt: skip
MOST_STANDS: Final = 6
MOST_ADDED: Final = 3
COLUMNS: Final = 2
# No scenario can have a terrain of this name or symbol.
BLANK: Final = "\0"


class Makeup(NamedTuple):
    key: str
    stands: int  # Of a unit that is not a Coy.
    added: tuple[str, ...]
    quality: str
    german: bool


class Troops(NamedTuple):
    force: Force
    left: int

    @property
    def type(self) -> UnitType:
        return self.force.units[0]


class Site(NamedTuple):
    terrain: str = BLANK
    abrupt: bool = False


class Range:
    """The choices that a scenario gives, and the strips and forces made from them so far."""

    def __init__(self, table: Table) -> None:
        self.data = data = table.data
        self.reach = max(table.longest_range, 1)
        self.middle = self.reach * COLUMNS  # The target's hex.
        order = list(CLASSES)
        self._stands = [
            Choice("coy", "Infantry Coy", key, CLASSES[COY])
            if key == RIFLE
            else Choice(key.lower(), item.name, key, CLASSES[item.kind])
            for key, item in sorted(
                data.equipment.items(), key=lambda each: (order.index(each[1].kind), each[1].name)
            )
        ]
        # A carrier is only ever part of a Coy.
        self.equipment = [
            each
            for each in self._stands
            if each.item == RIFLE or data.equipment[each.item].kind != COY
        ]
        self.strip: Callable[[Site], Table] = lru_cache(32)(self._strip)
        self.force: Callable[[str, Makeup], Force] = lru_cache(64)(self._force)

    def _strip(self, site: Site) -> Table:
        data, rows = self.data, 2 * self.reach + 1
        terrain = {**data.terrain, BLANK: Terrain(symbol=BLANK, foot=1, tracked=1, wheeled=1)}
        firsts = [terrain[site.terrain].symbol if n == self.reach else BLANK for n in range(rows)]
        edges = {Grid(COLUMNS, rows).names[self.middle]: DIRECTIONS} if site.abrupt else {}
        strip = {"grid": "\n".join([f"{first} {BLANK}" for first in firsts]), "abrupt": edges}
        plan = data.north.model_copy(update={"deploy": (), "holds_boxes": False})
        changes = {"terrain": terrain, "north": plan, "south": plan, "victory": Victory()}
        return Table(data.model_copy(update={**changes, "map": Map.model_validate(strip)}))

    def _force(self, side: str, makeup: Makeup) -> Force:
        coy, added = makeup.key == RIFLE, [f"1 {key}" for key in makeup.added]
        line = {
            "coy": "MIF" if coy else None,
            "stands": added if coy else [f"{makeup.stands} {makeup.key}", *added],
            "quality": makeup.quality,
        }
        nation = "German" if makeup.german else "Other"
        scout = {"coy": "MIF", "reece": True}  # 19.2: every group has one. It stays off the map.
        group = {"id": side, "name": side, "side": side, "nation": nation, "units": [line, scout]}
        defaults = self.data.default_groups.model_copy(update={side: side})
        changes = {"groups": [Group.model_validate(group)], "default_groups": defaults}
        builder = Builder(self.data.model_copy(update=changes), side, Chooser(()), False)
        return builder.build(Establishment(self.data.figures, self.strip(Site()).notation), False)

    def troops(
        self,
        query: Query,
        role: str,
        default: str,
        fires: bool = False,
        among: list[Choice[str]] | None = None,
    ) -> Troops:
        """Ask for one unit. The attacker is North, and any other role is South."""
        query.section = role.capitalize()
        own = "" if role in ("attacker", "unit") else f"{role}-"
        key = query.pick(role, "Unit", self.equipment if among is None else among, default)
        coy, kind = key == RIFLE, self.data.equipment[key].kind
        stands = 0 if coy else query.number(f"{own}stands", "Stands", 1, MOST_STANDS, 3)
        mates = [each for each in self._stands if self._joins(key, each.item)]
        label = "Support weapons" if coy else "Other stands, lost first"
        added = query.several(f"{own}with", label, mates, most=MOST_ADDED, repeats=True)
        quality = query.pick(f"{own}quality", "Quality", plain(get_args(Quality)), "average")
        german = fires and query.flag("german", "German", kind == COY)
        side = SIDES[role != "attacker"]
        force = self.force(side, Makeup(key, stands, tuple(added), quality, german))
        whole = len(force.units[0].stands)
        left = query.number(f"{own}stands", "Stands left", 1, whole, whole) if coy else whole
        return Troops(force, left)

    def _joins(self, key: str, other: str) -> bool:
        """Say whether one unit can hold both (1.2, 1.4)."""
        first, item = self.data.equipment[key], self.data.equipment[other]
        if other in (key, RIFLE):
            return False
        if key == RIFLE:
            return item.kind in (COY, MMG, MTR, AT) or item.attached_as is not None
        return item.kind == first.kind and (item.armour is None) == (first.armour is None)

    def position(self, site: Site, north: Troops, south: Troops, offset: int) -> State:
        """Put South's unit in the middle, and North's so many hexes in front of it or behind."""
        table = self.strip(site)
        armies = Army(table, north.force, table.ends[0]), Army(table, south.force, table.ends[1])
        state = State(table, *armies, Dice(b""))
        hexes = (self.middle - offset * COLUMNS, self.middle)
        for army, troops, hex in zip(armies, (north, south), hexes, strict=True):
            army.units = [Unit(each, army) for each in troops.force.units]
            army.units[0].stands = troops.left
            army.put(army.units[0], hex)
        return state

    def alone(self, troops: Troops) -> State:
        """Return a position in which South's unit has no enemy near."""
        foe = self.force(AXIS, Makeup(RIFLE, 0, (), "average", False))
        return self.position(Site(), Troops(foe, 1), troops, self.reach)

    def encounter(
        self, query: Query, attacker: Troops, target: Troops, offset: int, assault: bool = False
    ) -> State:
        """Ask where the target stands and in what state. `offset` is as for `position`."""
        query.section = "Target's position"
        terrain = query.pick("terrain", "Terrain", plain(self.data.terrain), "open")
        abrupt = query.flag("ridge-edge", "Behind an abrupt ridge side", terrain == "ridge")
        state = self.position(Site(terrain, abrupt), attacker, target, offset)
        unit, type = state.south.units[0], target.type
        state.spot(unit)  # Concealment bars a shot, and never changes its odds (6.2).
        state.smoke = unit.bit if query.flag("smoke", "In smoke or dust") else 0
        unit.exposed = query.flag("exposed", "Exposed, after a March", not type.vehicle)
        if not assault:
            digs = type.infantry and not unit.exposed and self.data.terrain[terrain].dig_in
            unit.dug_in = query.flag("dug-in", "Dug in", digs)
            unit.garrison = query.flag("garrison", "Garrison", sight.is_entrenched(state, unit))
        unit.pinned = query.flag("pinned", "Pinned")
        if not assault:
            with_hq(query, unit)
        return state


def with_hq(query: Query, unit: Unit, when: bool = True) -> None:
    if query.flag("hq", "An HQ is in its hex", when):
        unit.army.hqs[0] = unit.type.slot
