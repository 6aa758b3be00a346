"""Platoons' losses, and the tests of morale and recovery that follow (4.2, section 9)."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from sandtable.engine.aid_forms import Form
from sandtable.engine.options import NO, YES
from sandtable.engine.words import counted
from sandtable.games.kasserine.ledger import captures, going, morale
from sandtable.games.kasserine.ledger.entries import Company
from sandtable.games.kasserine.ledger.rolls import Check
from sandtable.games.kasserine.umpire import asking
from sandtable.games.kasserine.umpire.battle import Battle, Deed, Platoon, require

MORALE: Final = "morale"
SURVIVOR: Final = "sole survivor"
RALLY: Final = "rally"
REMOUNT: Final = "remount"
FREE: Final = "free a vehicle"


class Due(NamedTuple):
    kind: str
    platoon: Platoon

    def name(self) -> str:
        return f"{self.platoon.title}, {self.kind}"

    def check(self, near_hq: bool) -> Check:
        company = self.platoon.company
        if self.kind in (MORALE, SURVIVOR):
            return morale.morale(company, near_hq)
        return going.skill(company) if self.kind == FREE else morale.motivation(company, near_hq)


def require_losses(battle: Battle) -> None:
    require(battle.losses, "This aid was started without platoon losses and morale.")


def suffer(battle: Battle, platoon: Platoon, destroyed: int, bailed: int) -> None:
    """Take off so many fighting teams, and leave `bailed` of the rest bailed out."""
    if destroyed or bailed > platoon.count("bailed"):
        platoon.put("shaken", True)
    platoon.put("destroyed", platoon.count("destroyed") + destroyed)
    platoon.put("bailed", bailed)
    settle(battle, platoon)


def settle(battle: Battle, platoon: Platoon) -> None:
    for part in ("bailed", "bogged"):
        platoon.put(part, min(platoon.count(part), platoon.standing()))
    if not platoon.standing() and not platoon.is_hq and not platoon.has("broken"):
        _break(battle, platoon)


def _break(battle: Battle, platoon: Platoon) -> None:
    morale.break_platoon(battle, platoon.company, platoon.title)
    _clear_away(battle, platoon)


def _clear_away(battle: Battle, platoon: Platoon) -> None:
    """Abandon its bailed vehicles. Only the table knows which transports were empty (13.5)."""
    platoon.put("broken", True)
    company, known = platoon.company, battle.fates()
    teams = [team for team in platoon.type.teams if team.id not in known]
    for team in [each for each in teams if each.kind.fighting][: platoon.count("bailed")]:
        if captures.is_left_behind(company, team.kind, True, False):
            captures.abandon(battle, team.id)
    left = [t for t in teams if captures.is_left_behind(company, t.kind, False, False)]
    platoon.put("leaving", bool(left) and not platoon.has("off"))


def record(battle: Battle, form: Form) -> Deed:
    form.heading("Record losses and pins", "Record", "9.1")
    require_losses(battle)
    platoon = asking.platoon(form, "platoon", "Platoon", battle.fighting(asking.side(form)))
    destroyed = form.number("destroyed", "Teams destroyed", 0, platoon.standing())
    left, bailed, pinned = platoon.standing() - destroyed, 0, platoon.has("pinned")
    if platoon.is_armoured():
        bailed = form.number("bailed", "Now bailed out", 0, left, platoon.count("bailed"))
    else:
        pinned = form.flag("pinned", "Pinned", YES if pinned else NO)
    dug = not platoon.is_armoured() and form.flag(
        "dug", "Dug in", YES if platoon.has("dug") else NO
    )

    def deed() -> None:
        facts = [
            f"*{destroyed} destroyed*, {left} left",
            *[f"*{bailed} bailed out*"] * (bailed > 0),
        ]
        text = f"{platoon.title}: {', '.join(facts + ['*pinned*'] * pinned)}."
        battle.tell("losses", platoon.company.type.side, text, "")
        platoon.put("pinned", pinned)
        platoon.put("dug", dug)
        suffer(battle, platoon, destroyed, bailed)

    return deed


def wavering(battle: Battle, side: str) -> list[Company]:
    return [company for company in battle.in_play(side) if morale.company_must_test(company)]


def starting_tests(battle: Battle, side: str) -> list[Due]:
    platoons = battle.fighting(side)
    alone = [p for p in platoons if p.standing() == 1 and p.count("destroyed") and not p.is_hq]
    return [
        *[Due(SURVIVOR, p) for p in alone if p.kinds()[0].infantry],
        *[Due(RALLY, p) for p in platoons if p.has("pinned")],
        *[Due(REMOUNT, p) for p in platoons for _ in range(p.count("bailed"))],
        *[Due(FREE, p) for p in platoons for _ in range(p.count("bogged"))],
    ]


def morale_tests(battle: Battle) -> list[Due]:
    return [
        Due(MORALE, p)
        for p in battle.fighting()
        if p.has("shaken") and not p.is_hq
        if morale.platoon_must_test(p.count("destroyed"), p.standing() - p.count("bailed"))
    ]


def end_step(battle: Battle) -> None:
    for platoon in battle.platoons:
        platoon.put("shaken", False)
        platoon.put("hits", 0)


def _take(battle: Battle, due: Due, near_hq: bool) -> None:
    kind, platoon = due
    company, who = platoon.company, platoon.title
    if kind in (MORALE, SURVIVOR):
        rule = "9.1" if kind == MORALE else "9.2"
        if not morale.platoon_holds(battle, company, who, near_hq, rule):
            _break(battle, platoon)
    elif kind == RALLY:
        platoon.put("pinned", not morale.rally(battle, company, who, near_hq))
    elif kind == REMOUNT:
        done = morale.remount(battle, company, f"A vehicle of {who}", near_hq)
        platoon.put("bailed", platoon.count("bailed") - done)
    else:
        who, side = f"A vehicle of {who}", company.type.side
        done = battle.test(due.check(False), "5.4", side, who, "is *freed*", "stays bogged")
        platoon.put("bogged", platoon.count("bogged") - done)


def _tests(battle: Battle, form: Form, companies: Sequence[Company], dues: Sequence[Due]) -> Deed:
    form.button = f"Roll {counted(len(companies) + len(dues), 'test')}"
    helped = [p for kind, p in dues if kind != FREE and p.company.hq and not p.is_hq]  # 2.5
    near = asking.ticks(form, "near", "Near their HQ", [(p.id, p.title) for p in helped])
    tests = {f"{c.type.title}, morale": morale.morale(c, False) for c in companies if c.hq}
    tests |= {due.name(): due.check(due.platoon.id in near) for due in dues}
    if tests:
        asking.offer(form, "Chance to pass", tests)
    else:
        form.button = "Break it"

    def deed() -> None:
        for company in companies:
            asking.expect(battle, form, f"{company.type.title}, morale")
            if not morale.company_holds(battle, company):
                for platoon in battle.of(company):
                    if not platoon.has("broken"):
                        _clear_away(battle, platoon)
        for due in dues:
            if not due.platoon.has("broken"):
                asking.expect(battle, form, due.name())
                _take(battle, due, due.platoon.id in near)

    return deed


def start(battle: Battle, form: Form) -> Deed:
    form.heading("Starting step", "", "4.2")
    side = asking.side(form)
    asking.at_step(battle, form, f"{side}.start")
    return _tests(battle, form, wavering(battle, side), starting_tests(battle, side))


def test_morale(battle: Battle, form: Form) -> Deed:
    form.heading("Platoon morale", "", "9.1")
    require(battle.notes.step.endswith(".morale"), "Morale is tested at a step's end.", "9.1")
    form.ends_step = True
    return _tests(battle, form, [], morale_tests(battle))
