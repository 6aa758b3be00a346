"""Getting SPs and REPLs to where they will be wanted, and keeping them from the enemy."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.hexes import hexes_in
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.levant import flow, notation, stores
from sandtable.games.levant.notation import MOVE, RAIL, STRATEGIC
from sandtable.games.levant.pieces import CADRE, MSU, SP, Piece
from sandtable.games.levant.scripted import roads, worth
from sandtable.games.levant.scripted.guard import Guard
from sandtable.games.levant.scripted.outlook import outlook
from sandtable.games.levant.scripted.picking import best, destinations, done, order, stacks_of
from sandtable.games.levant.scripted.quartermaster import enemy_distance, hunger, thirst
from sandtable.games.levant.state import State

# What is left of a unit's need for each SP that is near it already.
SERVED: Final = {ALLIES: 0.5, AXIS: 0.8}
BOTHER: Final = 1.25  # How much better a new depot must be.
RESERVE: Final = 0.3  # What is left of a city's need for each REPL that waits there already.
SLIGHT: Final = 0.15


class Demand:
    """Where one more SP or REPL would be of use."""

    def __init__(self, state: State, store: Piece) -> None:
        self.state = state
        self.store = store
        theatre, side = state.theatre, store.side
        # A Supply Line is seldom straight, and the units will have moved on.
        self.radius = state.setting.figures.supply_line - 2 if store.type.kind == SP else 0
        others = [
            s.at
            for s in state.stores
            if s.side == side and s.type.kind == store.type.kind and s is not store
        ]
        others = [at for at in others if theatre.is_hex(at)]
        self.needs: dict[int, float] = {}
        for unit in state.units:
            if unit.side == side and theatre.is_hex(unit.at) and (need := self._need(unit)):
                self.needs[unit.at] = self.needs.get(unit.at, 0.0) + need
        for at in self.needs:
            near = theatre.grid.within(at, self.radius)
            self.needs[at] *= SERVED[side] ** sum([near >> other & 1 for other in others])

    def _need(self, unit: Piece) -> float:
        if self.store.type.kind != SP:
            prize = worth.prizes(self.state).get(unit.at, 0.0)
            urgency = 1 + prize / (3 * enemy_distance(self.state, unit.side, unit.at))
            return urgency * worth.loss_weight(unit) if unit.reduced and not unit.oos else 0.0
        return thirst(self.state, unit) + (hunger(self.state, unit) if unit.oos else 0.0)

    def at(self, hex: int) -> float:
        distance, radius = self.state.theatre.grid.distance, self.radius
        ranges = [(distance(at, hex), need) for at, need in self.needs.items()]
        return sum([need * (1 - 0.04 * far) for far, need in ranges if far <= radius])


def _cadres(state: State, side: str) -> bool:
    return any(unit.at == CADRE for unit in state.ground[side])


def usefulness(demand: Demand, hex: int) -> float:
    """Return what a store is worth in a hex."""
    state, store = demand.state, demand.store
    danger = enemy_distance(state, store.side, hex)
    value = demand.at(hex)
    if store.type.kind != SP and state.theatre.cities >> hex & 1:
        # Here it can bring back a cadre, or wait for the siege.
        room = not state.presence(store.side).full_of_lines >> hex & 1
        value += 1.2 * (danger > 1 and room and _cadres(state, store.side))
        waiting = [s for s in state.stores if s.at == hex and s.type.kind != SP and s is not store]
        value += worth.prizes(state).get(hex, 0.0) / (10 + 2 * danger) * RESERVE ** len(waiting)
    guarded = state.presence(store.side).occupied >> hex & 1
    return value * min(1.0, 0.6 * guarded + 0.2 * danger)


def _safe(guard: Guard, hex: int) -> bool:
    return hex in guard.stacks or not guard.can_enter(hex)


def _depot(state: State, store: Piece, guard: Guard, reached: int) -> int:
    """Return where a store should be. Only an MSU sets out for a place beyond one move."""
    theatre, demand = state.theatre, Demand(state, store)
    sites = (state.places(store.side) | guard.occupied) & reached
    if store.marks & MSU:
        sites |= state.places(store.side)
    chosen, most = store.at, 0.0
    if theatre.is_hex(store.at) and _safe(guard, store.at):
        most = BOTHER * usefulness(demand, store.at) + SLIGHT
    for hex in hexes_in(sites):
        value = usefulness(demand, hex)
        if not reached >> hex & 1:
            value *= 0.8 * 0.97 ** theatre.distance(store.at, hex)
        if value > most and _safe(guard, hex):
            chosen, most = hex, value
    return chosen


def _haul(state: State, store: Piece, guard: Guard) -> Action | None:
    areas = {verb: destinations(state, store, verb) for verb in (MOVE, STRATEGIC, RAIL)}
    reached = areas[MOVE] | areas[STRATEGIC] | areas[RAIL]
    end = _depot(state, store, guard, reached) if reached else store.at
    if end == store.at:
        return None
    if not reached >> end & 1:
        far = roads.distances(state.theatre, end)
        nearer = sorted([(far[hex], hex) for hex in hexes_in(reached) if far[hex] < far[store.at]])
        end = next((hex for _, hex in nearer if _safe(guard, hex)), end)
    verbs = [verb for verb, area in areas.items() if area >> end & 1]
    return order(state, verbs[0], store, end) if verbs else None


def haul(state: State) -> Action | None:
    if state.side == ALLIES and not worth.segments_left(state, ALLIES):
        return None
    guard = Guard(outlook(state, state.side), stacks_of(state, state.side))
    for store in flow.distinct([s for s in state.stores if s.side == state.side and s.at >= 0]):
        if action := _haul(state, store, guard):
            return action
    return None


def _wants_lorries(state: State, sp: Piece) -> float:
    """Return how badly an SP needs to be able to move."""
    theatre = state.theatre
    if sp.at in theatre.boxes:
        return (2.0 if theatre.boxes[sp.at].sea else 3.0) * bool(theatre.entries[sp.at])
    distance = enemy_distance(state, sp.side, sp.at)
    if sp.side == ALLIES:
        return 1.5 if distance > 4 else 0.5
    prizes = worth.prizes(state)
    if prizes.get(sp.at) == max(prizes.values()):  # The last stronghold will need its dump.
        return 0.0
    return 1.5 if distance <= 3 else 1.0


def _converting(state: State, sp: Piece, _: int) -> float:
    own = stores.sps(state, sp.side)
    waiting = max([_wants_lorries(state, other) for other in own if other.dump], default=0.0)
    if sp.dump:
        return _wants_lorries(state, sp)
    # Unload at the front only to free the lorries for an SP that is still in a box.
    all_used = len([other for other in own if other.marks & MSU]) >= state.setting.msus[sp.side]
    parked = sp.at in state.theatre.places and 1 < enemy_distance(state, sp.side, sp.at) <= 4
    return 0.1 if all_used and waiting >= 2 and parked else -1.0


def convert(state: State) -> Action:
    if worth.segments_left(state, state.side) < 2:  # Too late to haul an SP and spend it.
        return done(state)
    return best(state, notation.CONVERT, _converting)


def _denying(state: State, sp: Piece, _: int) -> float:
    """The enemy keeps half of a dump, rounded down (6.15), so one SP is never worth burning."""
    here = [other for other in stores.sps(state, sp.side) if other.at == sp.at]
    if len(here) < 2 or not state.theatre.is_hex(sp.at) or state.stack(sp.at, sp.side):
        return -1.0
    guard = Guard(outlook(state, sp.side), stacks_of(state, sp.side))
    return 1.0 if guard.can_enter(sp.at) and enemy_distance(state, sp.side, sp.at) <= 2 else -1.0


def destroy(state: State) -> Action:
    return best(state, notation.DESTROY, _denying)


def _siting(state: State, store: Piece, hex: int) -> float:
    return 1 + usefulness(Demand(state, store), hex)


def place(state: State) -> Action:
    """Place what an event or the turn brings, and accept all other arrivals."""
    return best(state, notation.PLACE, _siting)
