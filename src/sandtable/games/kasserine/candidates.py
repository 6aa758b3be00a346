"""The finite list of sensible actions (16.9), and the stable id of each.

At a step of its turn a side lists `done`, `next` and a `pick` for each unit. A pick lists that
unit's orders.
"""

from collections.abc import Sequence
from typing import Final

from sandtable.engine.lattice import COMPASS, NOWHERE, set_of
from sandtable.games.kasserine import aircraft, arrivals, defaults, deployment, fire, stages
from sandtable.games.kasserine.commands import moving, reading
from sandtable.games.kasserine.commands.words import ABANDONED, COVER, Words
from sandtable.games.kasserine.ledger import air
from sandtable.games.kasserine.ledger.book import Book
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import CARRIED, REAR, Platoon

PACES: Final = ("", " double", " mount double", " dismount")
FIRE_ORDERS: Final = ("fire free", "fire close", "fire hold", "fire blow")
FIXED: Final = (
    "done", "next", "back", "yes", "no", "go", "hold", "hold dismount", "dig", "gap night", "rest",
    "rest next", "resume", "off", "mines none", "demolition none", "join none", "bombard repeat",
    *FIRE_ORDERS,
)  # fmt: skip
ASSAULTS: Final = 3
LEADERS: Final = 2
TARGETS: Final = 4
TEMPLATES: Final = 3
SMOKES: Final = 2


def _spots(book: Book) -> list[tuple[int, int]]:
    table, step = book.data.map, book.figures.placing_grid
    return [
        (x, y) for x in range(0, table.length + 1, step) for y in range(0, table.width + 1, step)
    ]


def vocabulary(book: Book) -> list[str]:
    """Return every action that can be listed, in the order of their ids."""
    objectives, platoons = list(book.data.objectives), list(book.platoons)
    places = [*objectives, COVER, ABANDONED, *COMPASS, *platoons]
    weapons = sorted({name for flight in book.flights for name in flight.aircraft.weapons})
    return [
        *FIXED,
        *[f"pick {id}" for id in [*[company.id for company in book.companies], *platoons]],
        *[f"move {to}{pace} night{m}" for to in places for pace in PACES for m in ("", " mines")],
        *[f"move {to} gather{pace} night" for to in objectives for pace in PACES],
        *[f"{verb} {way}" for verb in ("extra", "advance") for way in COMPASS],
        *[f"assault {id} night" for id in platoons],
        *[f"{verb} {id}" for verb in ("shoot", "smoke", "scout") for id in platoons],
        *[f"bombard {id}" for id in book.teams],
        *[f"strike {id} {weapon}" for id in book.teams for weapon in weapons],
        *[f"{verb} {flight.id}" for verb in ("send", "attack") for flight in book.flights],
        *[f"join {n + 1}" for n in range(len(book.flights))],
        *[f"{verb} {x},{y}" for verb in ("place", "enter") for x, y in _spots(book)],
    ]


def listed(state: State) -> list[str]:
    """Return the actions to list for the side that is deciding. The first passes the decision."""
    stage, side = state.stage, state.to_act or state.side
    if state.picked:
        return ["back", *[text for text in _for_unit(state) if reading.is_legal(state, text)]]
    if stage in reading.COMMANDING:
        return ["done", *(["next"] if stage in reading.STEPS else []), *_picks(state)]
    if stage in stages.SETTING_UP:
        return ["done", f"{stage} none"]
    if stage in (stages.NAME_FLIGHT, stages.MATCH_FLIGHT):
        return [f"send {flight.type.id}" for flight in air.unpaired(state, side)]
    if stage == stages.SPARE_FLIGHT:
        return ["join none", *[f"join {n + 1}" for n in range(air.fights(state))]]
    if stage == stages.DOGFIGHT:
        return [f"attack {each.type.id}" for each in air.targets(state, aircraft.attacker(state))]
    if stage == stages.AIR_ATTACK:
        raids = aircraft.raids(state, air.aloft(state, side)[0])[:TEMPLATES]
        return ["done", "next", "no", *[f"strike {raid.team} {raid.weapon}" for _, raid in raids]]
    if stage == stages.SCOUT:
        targets = fire.scoutable(state, state.platoons[state.queue[0]])
        return ["no", *[f"scout {target.id}" for target in targets]]
    if stage == stages.CONSOLIDATE:
        return ["no", *[f"advance {way}" for way in COMPASS]]
    return ["no", "yes"]


def _picks(state: State) -> list[str]:
    waiting = [platoon for platoon in state.army().platoons if platoon.id not in state.dealt]
    ids = [platoon.id for platoon in waiting if defaults.is_ready(state, platoon)]
    if state.stage == stages.DEPLOY:
        ids = [id for id in ids if _deployments(state, state.platoons[id])]
    if state.stage == stages.MOVE:
        companies = [platoon.company.type.id for platoon in state.army().platoons if platoon.teams]
        sappers = state.book.demolition
        ids += [
            id
            for id in dict.fromkeys(companies)
            if id not in state.dealt and any(p.id != sappers for p in state.of(state.company(id)))
        ]
    return [f"pick {id}" for id in ids]


def _for_unit(state: State) -> list[str]:
    platoon, stage = state.platoons.get(state.picked), state.stage
    if platoon is None:
        paces = _paces(state, state.of(state.company(state.picked)))
        moves = [f"move {to} gather{pace} night" for to in state.holders for pace in paces]
        return ["rest", "rest next", "resume", "hold", "dig", *moves]
    if stage == stages.DEPLOY:
        return _deployments(state, platoon)
    if stage == stages.MOVE:
        entries = (
            _placings(state, "enter", arrivals.entries(state, platoon)) if platoon.is_due() else []
        )
        changes = [text for text in FIRE_ORDERS if text != platoon.fire.text()]
        return ["go", *_movements(state, platoon), *changes, "off", *entries]
    if stage == stages.SHOOT:
        return ["go", "fire hold", "fire blow", *_shots(state, platoon)]
    return ["go"] if stage == stages.ASSAULT else [f"extra {way}" for way in COMPASS]


def _deployments(state: State, platoon: Platoon) -> list[str]:
    others = state.taken() & ~set_of([team.at for team in platoon.on_table()])
    spots = _placings(state, "place", deployment.zone(state, platoon.teams[0]) & ~others)
    return ["off", *spots] if platoon.type.artillery else spots


def _placings(state: State, verb: str, points: int) -> list[str]:
    return [
        f"{verb} {x},{y}" for x, y in _spots(state.book) if points >> state.grid.point(x, y) & 1
    ]


def nearest_enemies(state: State, platoon: Platoon) -> list[Platoon]:
    """Return the enemy platoons on the table, the nearest to a platoon's guide first."""
    here, grid = moving.whereabouts(state, platoon), state.grid
    gaps = {
        enemy: min([grid.gap(here, team.at) for team in teams])
        for enemy in state.enemy(platoon.side).platoons
        if (teams := enemy.on_table())
    }
    return sorted(gaps, key=lambda enemy: gaps[enemy])


def _paces(state: State, platoons: Sequence[Platoon]) -> list[str]:
    teams = [team for platoon in platoons for team in platoon.teams]
    useful = (
        True,
        not state.night,
        any(t.kind.transport and (t.place == REAR or not t.platoon.passengers(t)) for t in teams),
        any(team.place == CARRIED for team in teams),
    )
    return [pace for pace, wanted in zip(PACES, useful, strict=True) if wanted]


def _movements(state: State, platoon: Platoon) -> list[str]:
    enemies, here = nearest_enemies(state, platoon), moving.whereabouts(state, platoon)
    texts = ["hold", "dig", "gap night", *(["hold dismount"] if platoon.placed(CARRIED) else [])]
    texts += [f"assault {enemy.id} night" for enemy in enemies[:ASSAULTS]]
    names = [*state.holders, *[enemy.id for enemy in enemies[:LEADERS]], COVER, *COMPASS]
    names += [ABANDONED] if "" in state.prizes.values() else []
    paces, seen = _paces(state, [platoon]), [here, NOWHERE]
    for name in names if here != NOWHERE else []:
        to = Words(state, [name]).destination(here)
        if to not in seen:
            seen.append(to)
            mined = state.mines and set_of([to, *state.grid.trace(here, to)]) & state.mines
            for switch in ("", " mines") if mined else ("",):
                texts += [f"move {name}{pace} night{switch}" for pace in paces]
    return texts


def _shots(state: State, platoon: Platoon) -> list[str]:
    texts = [f"shoot {each.target.id}" for each in fire.direct(state, platoon)[:TARGETS]]
    for each in fire.indirect(state, platoon)[:TEMPLATES]:
        repeats = each.mission.point == each.battery.repeat
        texts.append(f"bombard {'repeat' if repeats else state.at[each.mission.point].id}")
    smokes: list[str] = []
    if not state.past_smoke and any("smoke" in team.kind.traits for team in platoon.teams):
        for enemy in nearest_enemies(state, platoon):
            if len(smokes) < SMOKES and reading.is_legal(state, f"smoke {enemy.id}"):
                smokes.append(f"smoke {enemy.id}")
    return texts + smokes
