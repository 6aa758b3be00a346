"""The parts of an attack's profile, from the conditions that the table shows."""

from typing import Final, NamedTuple

from sandtable.games.kasserine.ledger.attacks import Flak, Ranging, Save
from sandtable.games.kasserine.ledger.book import MACHINE_GUN, MAIN, CompanyType, Kind, Weapon
from sandtable.games.kasserine.ledger.entries import Company
from sandtable.games.kasserine.ledger.rolls import FACES, Check, check
from sandtable.games.kasserine.schema import AirWeapon, Figures

# Which armour a hit strikes.
FRONT: Final = 0
SIDE: Final = 1
TOP: Final = 2
CERTAIN: Final = Check(1)


class Conditions(NamedTuple):
    """Of one team's direct fire. The last four hold only if they do for all its valid targets."""

    moved: bool = False
    pinned: bool = False
    far: bool = False
    concealed: bool = False
    gone_to_ground: bool = False
    doubled: bool = False


class Cover(NamedTuple):
    """Of one team against one hit. It is `sheltered` by bulletproof terrain or its shield."""

    gone_to_ground: bool = False
    dug_in: bool = False
    sheltered: bool = False


def to_hit(
    figures: Figures,
    company: CompanyType,
    kind: Kind,
    weapon: Weapon,
    enemy: CompanyType,
    given: Conditions,
) -> tuple[int, Check]:
    """Return the dice that a team rolls, and what each needs (6.2, 6.3)."""
    moved, pinned, far, concealed, gone_to_ground, doubled = given
    need = enemy.base_score + int(far) + int(concealed) + int(concealed and gone_to_ground)
    dice, nation = weapon.rate, company.nation
    if moved and kind.heavy:
        dice = 0
    elif moved and weapon.stabiliser and nation.stabilisers and need < FACES:
        need += 1  # 13.8
    elif pinned and not moved and "hmg" in kind.traits:
        dice = figures.pinned_hmg_dice
    elif pinned or (moved and weapon.name != MACHINE_GUN):
        automatic = company.data.automatic_rifles and "rifle" in kind.traits  # 13.9
        need += int(dice == 1 and not automatic)
        dice = 1
    steady = far and not moved and weapon.name == MAIN and kind.key in nation.long_range_rerolls
    return dice * figures.double_dice if doubled else dice, check(need, failures=steady)


def armour_save(kind: Kind, anti_tank: int, firepower: int, face: int, far: bool) -> Save:
    """6.5"""
    return Save(True, anti_tank - kind.armour[face] - int(far), Check(firepower))


def soft_save(
    figures: Figures, company: CompanyType, kind: Kind, firepower: int, cover: Cover
) -> Save:
    """Return the save of a team without armour (6.7)."""
    if kind.vehicle:
        return Save(False, figures.vehicle_save, CERTAIN)
    gun = figures.hidden_gun_save if cover.gone_to_ground else figures.gun_save
    need = gun if kind.gun else figures.infantry_save
    if not cover.dug_in and not cover.sheltered:
        return Save(False, need, CERTAIN)
    shallow = company.nation.slit_trenches and not cover.sheltered  # 13.3
    return Save(False, need, check(firepower, failures=shallow))


def strike_save(striker: Kind, kind: Kind) -> Save:
    """Return what a hit in an assault does (8.4)."""
    if kind.armoured:
        return armour_save(kind, striker.assault, 1, TOP, False)
    return Save(False, FACES + 1, CERTAIN)


def ranging_score(
    enemy: CompanyType, concealed: bool, gone_to_ground: bool, hq: bool, night: bool
) -> int:
    added = int(concealed) + int(concealed and gone_to_ground) + int(hq) + int(night)
    return min(enemy.base_score + added, FACES)  # 7.3


def bombardment(figures: Figures, company: Company, kind: Kind, guns: int, need: int) -> Ranging:
    """Return the aim of so many guns (7.3, 7.4, 11.5). A repeat (7.5) has a `need` of 1."""
    hit = check(company.type.skill + int(guns == 1), successes=guns <= figures.small_battery)
    return Ranging(need, figures.ranging_attempts, "mortar" in kind.traits, company.exhausted, hit)


def air_attack(
    figures: Figures, weapon: AirWeapon, planes: int, enemy: CompanyType, hidden: bool
) -> Ranging:
    """Return a flight's aim at a team, which is `hidden` in an orchard or a town (10.6)."""
    hit = check(weapon.hit, planes >= figures.planes, planes == 1)
    return Ranging(enemy.base_score + int(hidden), 1, False, False, hit)


def flak(figures: Figures, company: CompanyType, kind: Kind) -> Flak:
    """Return the fire of an "AA" team, or else of a vehicle's machine gun (10.5)."""
    if "aa" in kind.traits:
        return Flak(kind.weapons[0].rate, Check(company.skill), Check(kind.weapons[0].firepower))
    return Flak(1, Check(company.skill), Check(figures.machine_gun_flak))
