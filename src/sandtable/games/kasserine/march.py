"""Teams going along their paths: bogging, mines and captures (5.4, 5.8, 13.5, 16.5)."""

from collections.abc import Sequence

from sandtable.engine.events import Roll
from sandtable.engine.lattice import set_of
from sandtable.games.kasserine import casualties, prizes, profiles
from sandtable.games.kasserine.formation import Leg
from sandtable.games.kasserine.ledger import attacks, going
from sandtable.games.kasserine.ledger.gunnery import TOP
from sandtable.games.kasserine.ledger.rolls import Check
from sandtable.games.kasserine.reach import nearest_free
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import DUE, Platoon, Team


def hazards(state: State, leg: Leg) -> list[tuple[int, str, Check]]:
    """Return each test on a leg: how many steps along it falls, its rule, and the check."""
    if leg.is_safe() or len(leg.path()) < 2:
        return []
    team, path, ground = leg.team, leg.path(), state.ground
    company, found = team.platoon.company, []
    rough = [n for n, point in enumerate(path) if ground.rough >> point & 1]
    if rough and team.kind.vehicle:
        steep = set_of(path) & ground.very_difficult != 0
        found.append((rough[0], "5.4", going.bogging(state, company, steep)))
    mined = [n for n, point in enumerate(path) if n and state.mines >> point & 1]
    if mined:
        found.append(
            (mined[0], "5.8", going.crossing_mines(company, "pioneer" in team.kind.traits))
        )
    return sorted(found)


def carry_out(state: State, platoon: Platoon, legs: Sequence[Leg], deed: str, rule: str) -> bool:
    """Move teams to their end points or as far as they get, and say whether any moved."""
    movers = [leg for leg in legs if leg.end != leg.start or leg.team.place == DUE]
    turned = [leg.team for leg in legs if leg.team.kind.vehicle and leg.facing != leg.team.facing]
    told, ends = len(state.events), set_of([leg.end for leg in movers])
    paths: dict[str, list[list[int]]] = {}
    struck = []
    for leg in legs:
        leg.team.facing = leg.facing
    for leg in movers:
        state.lift(leg.team, DUE)
    for leg in movers:
        team, end, stop = leg.team, leg.end, -1
        ends ^= 1 << end
        for steps, hazard, test in hazards(state, leg):
            passes, fails = ("keeps going", "*bogs*")
            if hazard == "5.8":
                passes, fails = ("crosses the mines", "*strikes a mine*")
            if not state.test(test, hazard, platoon.side, casualties.name(team), passes, fails):
                stop, end = steps, _stop(state, team, leg.path()[: steps + 1], ends)
                team.bogged = hazard == "5.4"
                struck += [] if team.bogged else [team]
                break
        crosses = team.bank not in (0, state.ground.bank_number(end))
        if crosses and state.bridge and set_of(leg.path()) & state.ground.bridge:
            team.free_to_cross()
        state.put(team, end)
        if state.watched:
            path = leg.path() if stop < 0 else leg.path()[: stop + 1]
            path = path[: path.index(end) + 1] if end in path else [*path, end]
            paths[team.id] = [state.grid.xy(point) for point in path]
        casualties.stir(state, team)
    for team in turned:
        casualties.stir(state, team)
    if state.watched and (movers or turned):
        tests, state.events = state.events[told:], state.events[:told]
        text = f"{platoon.named()} {deed if movers else 'turns'}."
        state.tell("move", platoon.side, text, rule, piece=platoon.id, paths=paths)
        state.events += tests
    for team in struck:
        _strike_mine(state, team)
    prizes.seize(state, [leg.team for leg in movers])
    return bool(movers or turned)


def _stop(state: State, team: Team, path: list[int], ends: int) -> int:
    taken = state.taken() | ends
    free = [point for point in path if not taken >> point & 1]
    return free[-1] if free else nearest_free(state, team, path[-1], ends)


def _strike_mine(state: State, team: Team) -> None:
    figures = state.figures
    save = profiles.save(state, team, figures.mine_anti_tank, figures.mine_firepower, TOP)
    rolls: list[Roll] = []
    effects = attacks.roll_saves(state.dice, [(0, save)], profiles.targets(state, [team]), rolls)
    text = f"The mine hits {casualties.name(team)}: {casualties.toll(1, effects)}."
    state.tell("mine", team.platoon.side, text, "5.8", *rolls, target=team.platoon.id)
    casualties.alarm(state, team.platoon)
    casualties.suffer(state, [team], effects)
    casualties.pin(state, team.platoon, "5.8")
