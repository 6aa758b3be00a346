"""Shots, bombardments, air attacks and strikes, from the conditions that are ticked (17.4)."""

from collections.abc import Sequence
from typing import Final

from sandtable.engine.aid_forms import Form
from sandtable.engine.events import Roll
from sandtable.engine.options import YES
from sandtable.engine.sides import opponent
from sandtable.engine.words import counted
from sandtable.games.kasserine.ledger import air, attacks, exhaustion, going, gunnery, morale, odds
from sandtable.games.kasserine.ledger.attacks import (
    BAILED,
    DESTROYED,
    Barrage,
    Hit,
    Ranging,
    Save,
    Shot,
    Target,
    Volley,
)
from sandtable.games.kasserine.ledger.book import MAIN, Kind
from sandtable.games.kasserine.umpire import asking, losses
from sandtable.games.kasserine.umpire.battle import Battle, Deed, Platoon, require

CONDITIONS: Final = {
    "moved": "Shooter moved",
    "far": "Long range",
    "concealed": "Concealed",
    "ground": "Gone to ground",
    "doubled": "Target doubled",
    "flank": "Side armour",
    "dug": "Dug in",
    "cover": "Other bulletproof cover",
    "near": "Target near its HQ",
    "hq": "An HQ spots",
    "repeat": "Repeat",
    "hidden": "In orchard or town",
}


def _kind(form: Form, name: str, label: str, kinds: Sequence[Kind]) -> Kind:
    listed = [(kind.key, kind.name, kind) for kind in kinds]
    return kinds[0] if len(kinds) == 1 else asking.one_of(form, name, label, listed)


def _attackers(form: Form, platoons: list[Platoon]) -> tuple[Platoon, Kind, int]:
    platoon = asking.platoon(form, "platoon", "Attacker", platoons)
    kind = _kind(form, "kind", "Its teams", [kind for kind in platoon.kinds() if kind.fighting])
    active = platoon.standing() - max(platoon.count("bailed"), platoon.count("bogged"))
    require(active, f"{platoon.title} has no active team.", "2.1")
    usual = len([team for team in platoon.type.teams if team.kind is kind])
    return platoon, kind, form.number("teams", "Teams attacking", 1, active, usual)


class Victims:
    """Teams of one kind in one platoon. Those that are bailed are hit last (6.4)."""

    def __init__(
        self, battle: Battle, form: Form, side: str, label: str, conditions: Sequence[str]
    ) -> None:
        on_table = [each for each in battle.fighting(opponent(side)) if not each.has("off")]
        self.battle = battle
        self.form = form
        self.platoon = platoon = asking.platoon(form, "target", "Target", on_table)
        self.kind = kind = _kind(form, "victims", "Its teams", platoon.kinds())
        listed = len([team for team in platoon.type.teams if team.kind is kind])
        most = platoon.standing() if kind.fighting else listed
        count = form.number("targets", label, 1, most, listed)
        idle = ("dug", "cover") if kind.vehicle else ()
        idle_too = () if kind.armoured else ("flank", "near")
        choices = [(c, CONDITIONS[c]) for c in conditions if c not in idle and c not in idle_too]
        usual = ["dug"] if platoon.has("dug") and "dug" in dict(choices) else []
        self.ticked = asking.ticks(form, "conditions", "Conditions", choices, usual)
        self.records = form.flag("record", "Record the result", YES)
        fit = most - platoon.count("bailed") if kind.fighting else most
        nerve = morale.motivation(platoon.company, "near" in self.ticked and not platoon.is_hq)
        self.targets = tuple([Target(n >= fit, nerve) for n in range(count)])

    def save(self, anti_tank: int, firepower: int, face: int) -> Save:
        ticked, company = self.ticked, self.platoon.company.type
        if self.kind.armoured:
            return gunnery.armour_save(self.kind, anti_tank, firepower, face, "far" in ticked)
        cover = gunnery.Cover("ground" in ticked, "dug" in ticked, "cover" in ticked)
        return gunnery.soft_save(self.battle.figures, company, self.kind, firepower, cover)

    def hits(self, save: Save) -> tuple[Hit, ...]:
        return tuple([(slot, save) for slot in range(len(self.targets))])

    def offer(self, title: str, chances: odds.Losses) -> None:
        listed = {_toll(*result): p for result, p in sorted(chances.items()) if p}
        self.form.roll(title, listed, ["to hit"])

    def suffer(self, deed: str, hits: list[Hit], rolls: list[Roll], pinning: int) -> None:
        """Roll the saves and record them. The platoon is pinned by `pinning` hits in a step."""
        battle, platoon = self.battle, self.platoon
        self.form.expect(battle.dice, "a save, then any test that it calls for, hit by hit")
        fates = dict(attacks.roll_saves(battle.dice, hits, self.targets, rolls))
        dead = [slot for slot, fate in fates.items() if fate == DESTROYED]
        bailed = [s for s, fate in fates.items() if fate == BAILED and not self.targets[s].bailed]
        result = f"{counted(len(hits), 'hit')}, *{_toll(len(dead), len(bailed)).lower()}*"
        side = opponent(platoon.company.type.side)
        battle.tell("fire", side, f"{deed} {platoon.title}: {result}.", self.form.rule, *rolls)
        if not self.records:
            return
        if pinning and hits:
            platoon.put("hits", min(platoon.count("hits") + len(hits), pinning))
            if platoon.count("hits") == pinning and not platoon.is_armoured():
                platoon.put("pinned", True)
                battle.tell("pinned", opponent(side), f"{platoon.title} is *pinned*.", "6.8")
        if self.kind.fighting:
            wrecked = len([slot for slot in dead if self.targets[slot].bailed])
            out = platoon.count("bailed") + len(bailed) - wrecked
            losses.suffer(battle, platoon, len(dead), out)


def _toll(destroyed: int, bailed: int) -> str:
    parts = [f"{destroyed} destroyed"] * (destroyed > 0) + [f"{bailed} bailed"] * (bailed > 0)
    return ", ".join(parts) or "No loss"


def _volley(victims: Victims, platoon: Platoon, shots: list[Shot], verb: str, pinning: int) -> Deed:
    battle, form, volley = victims.battle, victims.form, Volley(tuple(shots), victims.targets)
    score = asking.needs(shots[0].hit)
    victims.offer(f"{shots[0].dice * len(shots)} × {score}", odds.volley_losses(volley))

    def deed() -> None:
        rolls: list[Roll] = []
        form.expect(battle.dice, f"to hit on {score}")
        hits = attacks.roll_hits(battle.dice, form.rule, volley, rolls)
        victims.suffer(f"{platoon.title} {verb}", hits, rolls, pinning)
        if victims.records:
            exhaustion.use(battle, platoon.company)

    return deed


def _template(victims: Victims, ranging: Ranging, save: Save, deed: str) -> None:
    dice, form = victims.battle.dice, victims.form
    rolls: list[Roll] = []
    form.expect(dice, f"to range in on {ranging.need}+")
    attempt, hits = attacks.roll_ranging(dice, form.rule, ranging, rolls), []
    if attempt >= 0:
        form.expect(dice, f"to hit on {asking.needs(ranging.hit_after(attempt))}")
        hits = attacks.roll_template(
            dice, form.rule, _barrage(victims, ranging, save), attempt, rolls
        )
    victims.suffer(deed, hits, rolls, 1)


def _barrage(victims: Victims, ranging: Ranging, save: Save) -> Barrage:
    return Barrage(ranging, tuple([save for _ in victims.targets]), victims.targets)


def _side(battle: Battle, form: Form, title: str, rule: str) -> str:
    form.heading(title, "Roll", rule)
    losses.require_losses(battle)
    return asking.side(form)


def shoot(battle: Battle, form: Form) -> Deed:
    side = _side(battle, form, "Shoot", "6.3")
    armed = [p for p in battle.fighting(side) if p.kinds()[0].weapons and not p.has("off")]
    platoon, kind, teams = _attackers(form, armed)
    arms = [(w.name, "Main" if w.name == MAIN else "MG", w) for w in kind.weapons]
    weapon = kind.weapons[0] if len(arms) == 1 else asking.one_of(form, "weapon", "Weapon", arms)
    asked = ("moved", "far", "concealed", "ground", "doubled", "flank", "dug", "cover", "near")
    victims = Victims(battle, form, side, "Valid targets", asked)
    require(victims.kind.vehicle or not weapon.no_he, "This gun can hit only vehicles.", "6.1")
    on, pinned = victims.ticked, platoon.has("pinned") and not kind.armoured
    concealed = "concealed" in on or "dug" in on or battle.night  # 3.6, 11.1
    given = gunnery.Conditions(
        "moved" in on, pinned, "far" in on, concealed, "ground" in on, "doubled" in on
    )
    own, enemy = platoon.company.type, victims.platoon.company.type
    dice, hit = gunnery.to_hit(battle.figures, own, kind, weapon, enemy, given)
    require(dice, "A heavy gun that moved cannot shoot.", "6.2")
    face = gunnery.SIDE if "flank" in on else gunnery.FRONT
    shot = Shot(dice, hit, victims.hits(victims.save(weapon.anti_tank, weapon.firepower, face)))
    return _volley(victims, platoon, [shot] * teams, "shoots at", battle.figures.pinning_hits)


def strike(battle: Battle, form: Form) -> Deed:
    side = _side(battle, form, "Strike in an assault", "8.4")
    able = [p for p in battle.fighting(side) if p.kinds()[0].strikes and not p.has("off")]
    platoon, kind, teams = _attackers(form, able)
    victims = Victims(battle, form, side, "Teams within reach", ("near",))
    save = gunnery.strike_save(kind, victims.kind)
    shot = Shot(1, going.skill(platoon.company), victims.hits(save))
    return _volley(victims, platoon, [shot] * teams, "strikes at", 0)


def bombard(battle: Battle, form: Form) -> Deed:
    side = _side(battle, form, "Bombard", "7.4")
    batteries = [p for p in battle.fighting(side) if p.type.artillery and not p.has("pinned")]
    platoon, kind, guns = _attackers(form, batteries)
    asked = ("repeat", "hq", "concealed", "ground", "dug", "cover", "near")
    victims = Victims(battle, form, side, "Under the template", asked)
    on, enemy, shell = victims.ticked, victims.platoon.company.type, kind.bombardment
    assert shell is not None
    concealed = "concealed" in on or "dug" in on or battle.night
    need = gunnery.ranging_score(enemy, concealed, "ground" in on, "hq" in on, battle.night)
    need = 1 if "repeat" in on else need
    ranging = gunnery.bombardment(battle.figures, platoon.company, kind, guns, need)
    save = victims.save(shell.anti_tank, shell.firepower, gunnery.TOP)
    victims.offer(f"Ranges in on {need}+", odds.barrage_losses(_barrage(victims, ranging, save)))

    def deed() -> None:
        _template(victims, ranging, save, f"{platoon.title} bombards")
        if victims.records:
            exhaustion.use(battle, platoon.company)

    return deed


def raid(battle: Battle, form: Form) -> Deed:
    side = _side(battle, form, "Attack from the air", "10.6")
    flight = asking.flight(form, "flight", "Flight overhead", air.aloft(battle, side))
    arms = [(name, name.title(), arm) for name, arm in flight.type.aircraft.weapons.items()]
    arm = asking.one_of(form, "weapon", "Weapon", arms)
    asked = ("hidden", "ground", "dug", "cover", "near")
    victims = Victims(battle, form, side, "Under the template", asked)
    enemy, hidden = victims.platoon.company.type, "hidden" in victims.ticked
    ranging = gunnery.air_attack(battle.figures, arm, flight.planes, enemy, hidden)
    face = gunnery.TOP if arm.armour == "top" else gunnery.SIDE
    save = victims.save(arm.anti_tank, arm.firepower, face)
    chances = odds.barrage_losses(_barrage(victims, ranging, save))
    victims.offer(f"Ranges in on {ranging.need}+", chances)

    def deed() -> None:
        _template(victims, ranging, save, f"{flight.type.title} attacks")
        flight.aloft = not victims.records

    return deed
