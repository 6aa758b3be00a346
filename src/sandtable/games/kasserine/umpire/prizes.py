"""Abandoned and captured vehicles (13.5)."""

from sandtable.engine.aid_figures import Choice, Figure
from sandtable.engine.aid_forms import Form
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.kasserine.ledger import captures
from sandtable.games.kasserine.ledger.book import TeamType
from sandtable.games.kasserine.umpire import asking
from sandtable.games.kasserine.umpire.battle import (
    CREWED,
    REMOVED,
    Battle,
    Deed,
    Platoon,
    require,
)
from sandtable.games.kasserine.umpire.figures import NONE


def describe(battle: Battle) -> dict[str, Figure]:
    captors = [
        id
        for company in battle.book.companies
        if company.nation.captures
        for id in (company.id, *[platoon.id for platoon in company.platoons])
    ]
    fates = [(NONE, "Abandoned"), (CREWED, "In German use"), (REMOVED, "Gone")]
    fates += [(id.lower(), f"Captured by {id}") for id in captors]
    return {
        f"prize.{id.lower()}": Choice(captures.name(battle, id), fates) for id in battle.fates()
    }


def _unclaimed(battle: Battle, teams: list[TeamType]) -> list[TeamType]:
    known = battle.fates()
    return [team for team in teams if team.kind.vehicle and team.id not in known]


def leaving(battle: Battle) -> list[Platoon]:
    return [platoon for platoon in battle.platoons if platoon.has("leaving")]


def leave(battle: Battle, form: Form) -> Deed:
    form.heading("Empty transports", "Abandon them", "13.5")
    platoons = leaving(battle)
    require(platoons, "No broken platoon has transports to account for.", "13.5")
    left: list[TeamType] = []
    for platoon in platoons:
        teams = [t for t in _unclaimed(battle, platoon.type.teams) if t.kind.transport]
        left += teams[: form.number(platoon.id, platoon.title, 0, len(teams), len(teams))]

    def deed() -> None:
        for platoon in platoons:
            platoon.put("leaving", False)
        for team in left:
            captures.abandon(battle, team.id)
        if not left:
            battle.tell("step", ALLIES, "No transport is abandoned.", "")

    return deed


def abandon(battle: Battle, form: Form) -> Deed:
    form.heading("Allied vehicles are abandoned", "Abandon them", "13.5")
    groups = []
    for company in [c for c in battle.companies if c.arrived and c.type.side == ALLIES]:
        teams = _unclaimed(battle, [team for p in company.type.platoons for team in p.teams])
        for kind in dict.fromkeys([team.kind for team in teams]):
            title = f"{kind.name}, {company.type.title}"
            groups.append(
                (f"{company.type.id}-{kind.key}", title, [t for t in teams if t.kind is kind])
            )
    vehicles = asking.one_of(form, "vehicles", "Vehicles", groups)
    count = form.number("count", "How many", 1, len(vehicles))

    def deed() -> None:
        for team in vehicles[:count]:
            captures.abandon(battle, team.id)

    return deed


def capture(battle: Battle, form: Form) -> Deed:
    form.heading("Capture a vehicle", "Capture it", "13.5")
    free = [(id, captures.name(battle, id), id) for id, by in battle.prizes.items() if not by]
    vehicle = asking.one_of(form, "vehicle", "Abandoned vehicle", free)
    able = [c for c in battle.in_play(AXIS) if captures.may_capture(battle, c, vehicle)]
    company, platoon = asking.unit(battle, form, able)

    def deed() -> None:
        captures.capture(battle, vehicle, platoon.type.id if platoon else company.type.id)

    return deed


def crew(battle: Battle) -> None:
    surviving = [c.type.id for c in battle.in_play(AXIS)] + [p.type.id for p in battle.fighting()]
    for vehicle, captor in captures.crew(battle, surviving).items():
        battle.notes.figures[f"prize.{vehicle.lower()}"] = CREWED if captor else REMOVED
