"""Which objective each platoon fights for, and how hard it presses."""

from typing import Final

from sandtable.engine.sides import AXIS, opponent
from sandtable.games.kasserine import reach
from sandtable.games.kasserine.ledger import clock, victory
from sandtable.games.kasserine.ledger.book import CompanyType
from sandtable.games.kasserine.scripted import worth
from sandtable.games.kasserine.scripted.forces import BATTERY, FOOT, LINE, OBSERVER, Unit, inches
from sandtable.games.kasserine.state import State

NEAR: Final = 30  # Troops this near an objective are in the fight for it.
FAR: Final = 90
GARRISON: Final = 0.6  # The strength left at an objective, for each part that threatens it.
ODDS_TO_SALLY: Final = 2.0  # What a side that is ahead wants before it leaves its ground.
LATE: Final = 8  # With this much time left, the Allies are content with a level score.
FOOTHOLD: Final = 60  # The strength that secures the first objective, beyond what its guard needs.
NIGHT_TURN: Final = 0.3  # How much of a day turn's marching a night turn allows.


class Front:
    """One objective, as the side to move sees it."""

    def __init__(self, state: State, name: str, foes: list[Unit]) -> None:
        self.name = name
        self.at = state.ground.objectives[name]
        self.region = region(state, self.at)
        self.held = victory.standing(state, name) == state.side
        self.foes = [foe for foe in foes if self.region >> foe.at & 1]
        near = [foe for foe in self.foes if state.grid.within(foe.at, self.at, NEAR)]
        self.guard = strength(near)
        # An attack waits for nobody once it has broken in, or on the first day.
        self.urgent = name in state.contested or state.now().period == 0
        self.coming = _to_come(state, state.side, self)
        self.units: list[Unit] = []


def region(state: State, point: int) -> int:
    """Return the ground that troops can count on reaching. A mined bridge is as good as down."""
    return state.grid.all if state.bridge and not state.demolition else state.ground.bank(point)


def strength(units: list[Unit]) -> float:
    return sum([unit.strength for unit in units], 0.0)


def time_left(state: State) -> float:
    """Return the turns of marching that remain, this one included."""
    turns = [state.book.turns[n] for n in state.book.played if n >= state.turn]
    return sum([NIGHT_TURN if turn.night else 1.0 for turn in turns], 0.0)


def full_strength(company: CompanyType) -> float:
    teams = [team for platoon in company.platoons for team in platoon.teams if team.kind.fighting]
    return sum([worth.worth(team.kind, company) for team in teams], 0.0)


def _to_come(state: State, side: str, front: Front) -> float:
    """Return the strength that a side has yet to receive and could bring to an objective."""
    companies = [company.type for company in clock.to_come(state, side)]
    stretches = state.ground.stretches
    able = [each for each in companies if stretches[each.data.entry] & front.region]
    return sum([full_strength(each) for each in able], 0.0)


def _menace(state: State, front: Front, fronts: list[Front]) -> float:
    """Return the enemy strength that threatens an objective which is held."""
    total, theirs = 0.0, [each.at for each in fronts if not each.held]
    for foe in front.foes:
        away = inches(state, foe.at, front.at)
        weight = min(1.0, max(0.15, (FAR - away) / (FAR - NEAR)))
        if away > NEAR and any(state.grid.within(foe.at, at, NEAR) for at in theirs):
            weight /= 2
        total += weight * foe.strength
    return total


def _groups(state: State, units: list[Unit]) -> list[list[Unit]]:
    """Return the companies, split by the river, with each one's artillery apart."""
    groups: dict[tuple[str, int, bool], list[Unit]] = {}
    for unit in units:
        key = (unit.company.id, region(state, unit.at), unit.arm in (BATTERY, OBSERVER))
        groups.setdefault(key, []).append(unit)
    return list(groups.values())


def _away(state: State, group: list[Unit], front: Front) -> float:
    line = [unit for unit in group if unit.arm in LINE] or group
    return sum([inches(state, unit.at, front.at) for unit in line]) / len(line)


def _main_effort(state: State, fronts: list[Front], units: list[Unit]) -> Front:
    """Return the objective on whose bank the troops that can choose their bank should come on."""

    def odds(front: Front) -> float:
        ours = [unit for unit in units if _is_free(state, unit) or front.region >> unit.at & 1]
        theirs = strength(front.foes) + _to_come(state, opponent(state.side), front)
        return (strength(ours) + _to_come(state, state.side, front)) / (theirs + 1)

    # The first objective is needed in any case. After it, one more will do.
    first, *others = sorted(fronts, key=lambda front: front.at)
    there = [unit for unit in units if first.region >> unit.at & 1 and not _is_free(state, unit)]
    wanted = [front for front in others if not front.held]
    if not wanted or (not first.held and strength(there) < ODDS_TO_SALLY * first.guard + FOOTHOLD):
        return first
    return max(wanted, key=odds)


def _is_free(state: State, unit: Unit) -> bool:
    """Say whether a platoon may yet come on anywhere along an edge."""
    waiting = unit.platoon.is_due() or not state.turn
    return waiting and state.book.data.map.entries[unit.company.data.entry].open


def assign(state: State, units: list[Unit], foes: list[Unit]) -> list[Front]:
    """Share a side's platoons among the objectives. Some may be cut off from all of them."""
    fronts = [Front(state, name, foes) for name in state.ground.objectives]
    spare: list[tuple[list[Unit], list[Front]]] = []
    for group in _groups(state, units):
        at = _main_effort(state, fronts, units).at if _is_free(state, group[0]) else group[0].at
        open_to = [front for front in fronts if front.region >> at & 1] or fronts
        spare.append((group, sorted(open_to, key=lambda front: _away(state, group, front))))
    short = []
    for front in [front for front in fronts if front.held]:
        need = max(GARRISON * _menace(state, front, fronts), ODDS_TO_SALLY * front.guard)
        local = [each for each in spare if each[1][0] is front and any(u.holds for u in each[0])]
        for each in sorted(local, key=lambda each: _unfit(state, each[0], front)):
            if each[0][0].arm != BATTERY and (not front.units or strength(front.units) < need):
                front.units += each[0]
                spare.remove(each)
        short += [front] if strength(front.units) < need or not front.units else []
    scores = victory.scores(state)
    lead = scores[state.side] - scores[opponent(state.side)]
    ahead = lead > 0 or (lead == 0 and time_left(state) > LATE and state.side != AXIS)
    choices = [_employ(state, group, open_to, short, ahead, spare) for group, open_to in spare]
    for (group, _), front in zip(spare, choices, strict=True):
        front.units += group
    return fronts


def _unfit(state: State, group: list[Unit], front: Front) -> float:
    """Return a number that is lowest for the best garrison: slow infantry that is near."""
    marching = [unit for unit in group if unit.arm == FOOT and not unit.transports]
    riding = [unit for unit in group if unit.arm == FOOT]
    return _away(state, group, front) + (0 if marching else 15 if riding else 30)


def _employ(
    state: State,
    group: list[Unit],
    open_to: list[Front],
    short: list[Front],
    ahead: bool,
    spare: list[tuple[list[Unit], list[Front]]],
) -> Front:
    """Return the nearest objective at which troops that garrison none can do some good."""
    held = [front for front in open_to if front.held]
    if group[0].arm in (BATTERY, OBSERVER) and open_to[0].guard:
        return open_to[0]
    for front in open_to:
        force = sum([strength(other) for other, fronts in spare if front in fronts])
        force += strength(front.units)
        enemy = strength(front.foes) + _to_come(state, opponent(state.side), front)
        if front.held and front not in short:
            continue
        if not ahead or not held or force >= (1.0 if front.held else ODDS_TO_SALLY) * enemy:
            return front
    return (held or open_to)[0]


def may_hold(state: State, unit: Unit, front: Front) -> bool:
    return unit.holds and bool(reach.bounds(state, unit.platoon) >> front.at & 1)
