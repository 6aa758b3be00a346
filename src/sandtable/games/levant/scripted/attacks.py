"""Choosing the attacks of a segment, and the hexes from which to make them."""

from typing import Final

from sandtable.engine.hexes import area_of, hexes_in
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.games.levant import combat, movement
from sandtable.games.levant.notation import MOVE
from sandtable.games.levant.pieces import ARTILLERY, LINE, RUSHED, SPENT, Piece
from sandtable.games.levant.scripted import goals, roads, worth
from sandtable.games.levant.scripted.appraisal import Target
from sandtable.games.levant.scripted.guard import Guard
from sandtable.games.levant.scripted.outlook import outlook
from sandtable.games.levant.scripted.picking import Stacks, destinations, placed, stacks_of
from sandtable.games.levant.scripted.quartermaster import enemy_distance
from sandtable.games.levant.state import State

WORTHWHILE: Final = {ALLIES: 0.1, AXIS: 0.3}
EFFORT: Final = 0.04  # For each unit that has to come up.
DETOUR: Final = 0.022  # For each point of Allied strength and half point of ground given up.
LARGEST: Final = 9


class Attack:
    """`posts` gives the hex of each attacker and gun."""

    def __init__(self, hex: int, value: float, posts: dict[Piece, int], air: list[Piece]) -> None:
        self.hex = hex
        self.value = value
        self.posts = posts
        self.air = air


class Planner:
    """`free` holds the hexes in which each unit that has no task yet could stand."""

    def __init__(self, state: State, marching: bool) -> None:
        self.state = state
        self.side = side = state.side
        self.stacks = stacks_of(state, side)
        self.enemies = stacks_of(state, state.enemy)
        self.contact = contact = state.presence(state.enemy).contact
        self.free: dict[Piece, int] = {}
        self.flown: list[Piece] = []
        self.fields = [
            (roads.distances(state.theatre, hex), value / 2)
            for hex, value in (goals.wanted(state, side) if marching else {}).items()
        ]
        self._remote: dict[int, float] = {}
        areas = self._marches() if marching else {}
        for unit in sorted(state.ground[side], key=lambda unit: -unit.strength - unit.type.support):
            fit = unit.type.kind == LINE or (unit.type.kind == ARTILLERY and not unit.marks & SPENT)
            if unit.at < 0 or not fit or unit.marks & RUSHED:
                continue
            if area := (areas.get(unit, 0) | 1 << unit.at) & contact:
                self.free[unit] = area

    def _marches(self) -> dict[Piece, int]:
        """Return where each unit can move, unless it must raid, or keep or seize a prize."""
        state, side = self.state, self.side
        areas = {unit: destinations(state, unit, MOVE) for unit in state.ground[side]}
        keep = worth.winning_hex(state, side)
        for unit, area in areas.items():
            garrison = keep >= 0 and (area | 1 << max(unit.at, 0)) >> keep & 1
            if garrison or worth.raids_from(state, unit, unit.at):
                areas[unit] = 0
        weakest = sorted(areas, key=lambda unit: unit.strength)
        prizes = worth.prizes(state)
        crisis = any(prizes.get(hex, 0.0) >= worth.SUDDEN_VICTORY for hex in self.enemies)
        for hex, value in prizes.items():
            if hex in self.enemies or (crisis and side == ALLIES):
                continue
            if not state.places(side) >> hex & 1:
                needed = [u for u in weakest if u.type.kind == LINE and areas[u] >> hex & 1]
            else:
                vital = side == AXIS or value > worth.CAPITAL
                needed = [u for u in weakest if u.type.kind == LINE and u.at == hex and vital]
            if needed:
                areas[needed[0]] = 0
        return areas

    def _post(self, unit: Piece, target: Target, party: list[Piece], sides: int) -> int | None:
        """Return the best hex for a unit to attack from: dry, in company, and across a retreat."""
        state, hex, theatre = self.state, target.hex, self.state.theatre
        if sides >> unit.at & 1 and not combat.attacker_bar(state, unit, hex):
            return unit.at
        watched = theatre.grid.around(area_of([other.at for other in party]))
        wet = all((other.at, hex) in theatre.rivers for other in party)
        chosen, most = None, -1.0
        for post in hexes_in(sides):
            there = [u.type for u in self.stacks.get(post, []) + party if u.at == post]
            company = len({type.index for type in there if type.kind == LINE})
            if company >= state.setting.figures.line_stack:
                continue
            if combat.attacker_bar(state, placed(unit, post), hex):
                continue
            closed = (theatre.next_to(post) & target.exits & ~watched & ~target.watched).bit_count()
            value = 3.0 * (wet and (post, hex) not in theatre.rivers) + 1.5 * (company > 0)
            value += closed * (1.0 if self.side == ALLIES and not target.havens else 0.2)
            value += 0.5 * (post in theatre.places)
            if value > most:
                chosen, most = post, value
        return chosen

    def _remoteness(self, at: int) -> float:
        if at not in self._remote:
            self._remote[at] = min([field[at] - lure for field, lure in self.fields])
        return self._remote[at]

    def _effort(self, unit: Piece, post: int) -> float:
        """Return what it costs a unit to turn aside from the nearest prize."""
        state = self.state
        if post == unit.at:
            return 0.0
        if self.side == AXIS or not self.fields:
            return EFFORT
        there, here = self._remoteness(post), self._remoteness(unit.at)
        if enemy_distance(state, self.side, unit.at) > 4:
            here -= movement.allowance(state, unit)
        return EFFORT + DETOUR * unit.strength * max(there - here, 0)

    def _guns(self, near: int, party: list[Piece]) -> dict[Piece, int]:
        """Return the guns that can fire, each from where it is or from among the attackers."""
        guns: dict[Piece, int] = {}
        escorted = area_of([unit.at for unit in party])
        for unit, area in self.free.items():
            if unit.type.kind == ARTILLERY and area & near and len(guns) < 3:
                if near >> unit.at & 1:
                    guns[unit] = unit.at
                elif area & escorted:
                    guns[unit] = hexes_in(area & escorted)[0]
        return guns

    def attack_on(self, hex: int) -> Attack | None:
        state, near = self.state, self.state.theatre.next_to(hex)
        units = [unit for unit, area in self.free.items() if area & near and unit.type.kind == LINE]
        if not units:
            return None
        target = Target(state, hex, self.side, self.enemies[hex])
        air = [u for u in combat.fullest_support(state, self.side, hex, []) if not u.type.ground]
        air = [unit for unit in air if unit not in self.flown]
        backing = air + combat.fullest_support(state, state.enemy, hex, [])
        posts: dict[Piece, int] = {}
        party: list[Piece] = []
        found, least = None, WORTHWHILE[self.side]
        effort = 0.0
        units.sort(key=lambda u: 0.0 if near >> u.at & 1 else self._effort(u, hex) / u.strength)
        for unit in units:
            post = self._post(unit, target, party, self.free[unit] & near)
            if post is None or len(party) == LARGEST:
                continue
            posts[unit] = post
            party.append(placed(unit, post))
            guns = self._guns(near, party)
            effort += self._effort(unit, post)
            value = target.value(party, backing + list(guns)) - effort
            if value > least:
                found, least = Attack(hex, value, posts | guns, air[:2]), value
        return found

    def _moved(self, attack: Attack) -> Stacks:
        stacks: Stacks = {}
        for hex, stack in self.stacks.items():
            for unit in stack:
                stacks.setdefault(attack.posts.get(unit, hex), []).append(unit)
        return stacks

    def _price(self, attack: Attack) -> float:
        """Return what it costs to take the attackers from their present posts."""
        movers = {unit.at: at for unit, at in attack.posts.items() if unit.at != at}
        if not movers:
            return 0.0
        view, hexes = outlook(self.state, self.side), {*movers, *attack.posts.values()}
        costs = []
        for stacks in (self.stacks, self._moved(attack)):
            guard = Guard(view, stacks)
            exposed = sorted(hexes) if self.side == AXIS else []
            costs.append(guard.loss() + sum([guard.risk(h, stacks.get(h, [])) for h in exposed]))
        return (costs[1] - costs[0]) * (1.0 if self.side == AXIS else 0.5)

    def plan(self) -> list[Attack]:
        """Return the best attack, then the best with the units left over, and so on."""
        options = [attack for hex in self.enemies if (attack := self.attack_on(hex))]
        chosen: list[Attack] = []
        while options:
            attack = max(options, key=lambda each: each.value)
            options.remove(attack)
            if attack.value - self._price(attack) < WORTHWHILE[self.side]:
                continue
            chosen.append(attack)
            self.flown += attack.air
            for unit in attack.posts:
                del self.free[unit]
            stale = [each for each in options if any(unit in attack.posts for unit in each.posts)]
            options = [each for each in options if each not in stale]
            options += [fresh for each in stale if (fresh := self.attack_on(each.hex))]
        return chosen
