"""What can be done with a chosen unit.

`ground` and each of `aims` is an action in which {} stands for the point or the enemy picked.
"""

from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.engine.lattice import NOWHERE, points_in
from sandtable.games.kasserine import (
    arrivals,
    artillery,
    charge,
    defaults,
    deployment,
    fire,
    orders,
    stages,
)
from sandtable.games.kasserine.commands.reading import is_legal
from sandtable.games.kasserine.commands.words import Subject
from sandtable.games.kasserine.fire import Attack, Direct, Indirect
from sandtable.games.kasserine.reach import Going, Reach
from sandtable.games.kasserine.screen import goals, odds
from sandtable.games.kasserine.screen.ruler import runs
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import CARRIED, REAR, Platoon

BADGES: Final = 8  # The most targets that are worth the time of their exact odds.
GROUND: Final = {stages.DEPLOY: "place", stages.MOVE: "move", stages.EXTRA: "extra"}
# The orders that need no pointing: their words, labels and keys.
ORDERS: Final = {
    stages.DEPLOY: [("off", "Fire from off the table", "O")],
    stages.MOVE: [
        ("go", "Move now", "G"),
        ("hold", "Hold", "H"),
        ("dig night", "Dig in", "I"),
        ("gap night", "Gap mines", ""),
        ("hold dismount night", "Dismount", ""),
        ("off", "Stay off the table", "O"),
        ("organise", "Night test", ""),
        ("rest", "Rest", "Z"),
        ("resume", "End rest", "Z"),
        ("rest next", "Rest next period", ""),
        ("resume next", "Cancel next rest", ""),
    ],
    stages.SHOOT: [
        ("go", "Fire as ordered", "G"),
        ("look", "Roll for sight", "L"),
        ("bombard repeat", "Repeat", "P"),
    ],
    stages.ASSAULT: [("go", "Charge", "G")],
}
FIRE_ORDERS: Final = {
    orders.FREE: "Fire at will",
    orders.CLOSE: "Close range only",
    orders.HOLD: "Hold fire",
    orders.BLOW: "Blow the bridge",
}


def lines(state: State, attack: Attack) -> list[list[list[int]]]:
    """Return the lines of sight that an attack uses."""
    xy = state.grid.xy
    if isinstance(attack, Direct):
        return [[xy(aim.team.at), xy(aim.targets[0].team.at)] for aim in attack.aims]
    assert isinstance(attack, Indirect)
    return [[xy(attack.mission.spotter.at), xy(attack.mission.point)]]


def targets(state: State, platoon: Platoon) -> Json:
    """Return the best attack on each enemy platoon that a platoon could fire at."""
    best: dict[str, tuple[str, Attack]] = {}
    if fire.may_fire(platoon):
        for shot in fire.direct(state, platoon):
            best[shot.target.id] = "Fire", shot
        for shell in fire.indirect(state, platoon):
            team = state.at.get(shell.mission.point)
            id = team.platoon.id if team and team.platoon.side != platoon.side else ""
            if id and (id not in best or best[id][1].value < shell.value):
                best[id] = "Bombard", shell
    found: Json = {}
    for id, (mode, attack) in sorted(best.items(), key=lambda each: -each[1][1].value):
        found[id] = {"mode": mode, "line": lines(state, attack)[0]}
        if len(found) <= BADGES:
            found[id]["chance"] = odds.attack_card(state, attack)["headline"]["chance"]
    return found


def _switches(state: State, subject: Subject) -> list[str]:
    platoons = subject.platoons
    teams = [team for platoon in platoons for team in platoon.teams]
    rides = any(team.kind.transport for team in teams)
    if state.stage == stages.DEPLOY:
        return ["mounted"] if rides and not platoons[0].company.type.force.dug_in else []
    riding = any(team.place == CARRIED for team in teams)
    arriving = any(platoon.is_due() for platoon in platoons)
    useful = {
        "gather": len(platoons) > 1 and not arriving,
        orders.DOUBLE: True,
        orders.MOUNT: any(t.kind.transport and not t.platoon.passengers(t) for t in teams)
        and not arriving,
        orders.DISMOUNT: riding,
        orders.UNLOAD: rides,
        orders.ENTRENCH: any(not team.kind.vehicle for team in teams),
        orders.NIGHT: any(state.book.turns[n].night for n in state.book.played if n >= state.turn),
        orders.MINES: state.mines != 0,
        orders.EXTRA: bool(platoons[0].company.type.nation.extra_move),
        orders.REAR: any(t.kind.transport and t.kind.armoured for t in teams)
        and not platoons[0].company.type.nation.keeps_transport,
        orders.KEEP: any(t.kind.transport and not t.kind.armoured for t in teams)
        and not platoons[0].company.type.nation.keeps_transport,
        orders.RECALL: any(team.place == REAR for team in teams),
    }
    return [name for name, wanted in useful.items() if wanted]


def _aims(state: State, subject: Subject) -> list[Json]:
    kinds = [team.kind for platoon in subject.platoons for team in platoon.teams]
    shells = any(platoon.type.artillery for platoon in subject.platoons)
    smokes, armed = any("smoke" in kind.traits for kind in kinds), any(k.weapons for k in kinds)
    if state.stage == stages.SHOOT and subject.is_single():
        choice = any(len(kind.weapons) > 1 for kind in kinds)
        both = armed and bool(artillery.guns(state, subject.platoon()))
        ways = [
            ("Fire", "shoot {}", armed),
            ("Main guns", "shoot {} main", choice),
            ("Machine guns", "shoot {} mg", choice),
            ("Bombard", "bombard {}", shells),
            ("Smoke", "smoke {}", smokes and not state.past_smoke),
            ("Direct smoke", "smoke {} direct", smokes and not state.past_smoke and both),
        ]
    else:
        charges = state.stage == stages.MOVE and any(k.strikes and not k.gun for k in kinds)
        ways = [
            ("Fire", "fire at {}", armed),
            ("Bombard", "fire bombard {}", shells),
            ("Smoke", "fire smoke {}", smokes),
            ("Assault", "assault {} night", charges),
        ]
    return [
        {"mode": mode, "text": f"{subject.name} {words}", "teams": words == "bombard {}"}
        for mode, words, able in ways
        if able and state.stage in (stages.MOVE, stages.SHOOT)
    ]


def _matters(state: State, subject: Subject, words: str) -> bool:
    """Say whether an order, if it is legal, would change anything."""
    platoons = subject.platoons
    if orders.DISMOUNT in words:
        return any(platoon.placed(CARRIED) for platoon in platoons)
    if state.stage == stages.MOVE and words in ("go", orders.HOLD):
        return any(p.order != orders.HOLDING or p.is_due() or p.adjustments for p in platoons)
    return True


def of_unit(state: State, subject: Subject) -> Json:
    name, first = subject.name, subject.platoons[0]
    offers = [each for each in ORDERS.get(state.stage, []) if _matters(state, subject, each[0])]
    if first.is_due() and first.entry != NOWHERE:
        chosen = f"off {state.grid.name(first.entry)}"
        if is_legal(state, f"{name} {chosen}"):
            offers = [
                (chosen if each[0] == "off" else each[0], each[1], each[2]) for each in offers
            ]
    firing = FIRE_ORDERS if state.stage in (stages.MOVE, stages.SHOOT) else {}
    menu: Json = {
        "aims": _aims(state, subject),
        "orders": [
            {"text": f"{name} {words}", "label": label, "key": key}
            for words, label, key in offers
            if is_legal(state, f"{name} {words}")
        ],
        "fires": [
            {"text": f"{name} fire {kind}", "label": label}
            for kind, label in firing.items()
            if is_legal(state, f"{name} fire {kind}")
        ],
    }
    mobile = not all(platoon.is_off_table() for platoon in subject.platoons)
    if state.stage == stages.DEPLOY:
        mobile = subject.is_single()
        menu["area"] = runs(state, points_in(deployment.zone(state, first.teams[0])))
    elif state.stage == stages.EXTRA:
        mobile = subject.is_single() and defaults.is_ready(state, first)
        menu["area"] = short_reach(state, first, state.figures.extra_move) if mobile else []
    prey = state.platoons.get(first.assault) if state.stage == stages.ASSAULT else None
    if prey is not None and charge.could_reach(state, first, prey):
        menu["odds"] = odds.assault_card(state, first.id, prey.id)
    if state.stage in GROUND and mobile:
        menu["ground"] = f"{name} {GROUND[state.stage]} {{}}"
        menu["switches"] = [] if state.stage == stages.EXTRA else _switches(state, subject)
        if state.stage == stages.MOVE:
            menu["posts"] = goals.posts(state, subject)
    if first.is_due():
        menu["entries"] = runs(state, points_in(arrivals.entries(state, first)))
    return menu


def short_reach(state: State, platoon: Platoon, inches: int) -> list[list[int]]:
    reach = Reach(Going(state, platoon, most=inches), platoon.active()[0])
    return runs(state, points_in(reach.points))
