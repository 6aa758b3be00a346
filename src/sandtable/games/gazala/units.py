"""What a unit is, whatever befalls it: its stands, class and movement (1.2, 1.3, 1.4, 5.1)."""

from typing import Final

from sandtable.games.gazala.notation import Orders
from sandtable.games.gazala.schema import Equipment, Figures

COY: Final = "Coy"
MMG: Final = "MMG"
MTR: Final = "MTR"
AT: Final = "AT"
ART: Final = "ART"
TANK: Final = "TANK"

FOOT: Final = "foot"
TRACKED: Final = "tracked"  # Half-tracks pay the same.
WHEELED: Final = "wheeled"

COY_MOBILITY: Final = {"MIF": WHEELED, "AIF": TRACKED, "FIF": FOOT}


class Stand:
    """A vehicle, a weapon or a platoon, and whether it is a Coy's attached support weapon."""

    def __init__(self, item: Equipment, attached: bool = False) -> None:
        self.item = item
        self.attached = attached
        self.guns = [item.gun] if item.second_gun is None else [item.gun, item.second_gun]
        self.flame = item.gun.flame
        self.indirect_range = item.gun.indirect_range
        self.front, self.side = item.armour or (0, 0)


class Draft:
    """A unit of a combat group while its options are being chosen."""

    def __init__(self, stands: list[Stand], quality: str, transport: str) -> None:
        self.stands = stands
        self.quality = quality
        self.transport = transport  # MIF, AIF or FIF, for a Coy or what was detached from one.
        self.reece = False
        self.scout = False
        self.label = stands[0].item.short
        self.ordinal = 0  # Tells apart the units of a group that share a label.

    @property
    def title(self) -> str:
        if not self.ordinal:
            return self.label
        # "Pz III 2" would read as another mark of tank.
        return f"{self.label} {'' if self.stands[0].item.kind == COY else '#'}{self.ordinal}"

    @property
    def name(self) -> str:
        """The unit's one word in the notation."""
        word = self.label.replace(" ", "")
        return f"{word}-{self.ordinal}" if self.ordinal else word


class UnitType:
    """One unit as its group's list gives it. Every game with that list shares this."""

    def __init__(
        self, draft: Draft, side: str, nation: str, figures: Figures, orders: Orders
    ) -> None:
        first = draft.stands[0].item
        self.figures = figures
        self.orders = orders
        self.slot = orders.slot
        self.name = draft.name
        self.id = f"{side}-{draft.name}"
        self.title = draft.title
        self.label = draft.label
        self.ordinal = draft.ordinal
        self.stands = tuple(draft.stands)
        self.transport = draft.transport
        self.quality = draft.quality
        self.drv: int = getattr(figures.drv, draft.quality)
        self.crack = draft.quality == "crack"
        self.reece = draft.reece

        self.kind: str = first.kind
        self.coy = self.kind == COY
        self.infantry = self.kind in (COY, MMG, MTR)
        self.gun = self.kind in (AT, ART)
        self.vehicle = not (self.infantry or self.gun)
        self.armoured = first.armour is not None
        self.german_coy = self.coy and nation == "German"  # SR3
        self.assaults = self.kind in (COY, TANK)  # 3.4
        self.tags = self._tags()
        # What firepower.py and the scripted player have worked out.
        self.direct_fire: dict[int, object] = {}
        self.profiles: list[object] = [None] * (2 * len(self.stands) + 2)

        guns = [gun for stand in draft.stands for gun in stand.guns]
        self.range = 0 if self.kind == MTR else max([gun.range for gun in guns])  # 8.1
        indirect = self.kind in (ART, MTR)
        self.indirect_range = max([gun.indirect_range for gun in guns]) if indirect else 0

        self.defective = "DM" in first.traits
        self.low_speed = "LS" in first.traits
        if self.vehicle:
            self.march_mobility = WHEELED if first.running_gear == "wheeled" else TRACKED
            self.speed = first.speed
        else:
            on_foot = self.infantry and draft.transport == "FIF"
            self.march_mobility = (
                COY_MOBILITY.get(draft.transport, WHEELED) if self.coy or on_foot else WHEELED
            )
            self.speed = figures.foot_speed if on_foot else figures.transport_speed
        # How it moves in an Advance, an assault or a retreat (3.2).
        self.mobility = self.march_mobility if self.vehicle else FOOT
        self.allowance = self.speed if self.vehicle else 0 if self.gun else figures.foot_speed

    def _tags(self) -> frozenset[str]:
        """Return the selectors by which a scenario's data can name this unit."""
        fits = {
            "any": True,
            "coy": self.coy,
            "not_coy": not self.coy,
            "infantry": self.infantry,
            "gun": self.gun,
            "anti_tank": self.kind == AT,
            "coy_or_gun": self.coy or self.gun,
            "armoured": self.armoured,
            "soft": not self.armoured,
            "tank": self.kind == TANK and not self.reece,  # 16.1
            "reece": self.reece,
        }
        return frozenset([tag for tag, fit in fits.items() if fit])
