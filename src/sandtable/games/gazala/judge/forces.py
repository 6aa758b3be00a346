"""What one army has, what it threatens and what it may claim."""

from functools import lru_cache
from typing import Final

from sandtable.games.gazala import scoring, sight, stages
from sandtable.games.gazala.groups import Force
from sandtable.games.gazala.scripted import gunnery, objectives
from sandtable.games.gazala.scripted.gunnery import Profile
from sandtable.games.gazala.state import AMBUSH, RESERVE, UNCOMMITTED, Army, State, Unit
from sandtable.games.gazala.table import Table
from sandtable.games.gazala.units import FOOT, TANK, UnitType

PER_HEX: Final = 0.75  # What is left of a unit's influence for each hex away.
FADING: Final = [PER_HEX**hexes for hexes in range(32)]


def strength(army: Army) -> float:
    """Return the strength of the units that are on the map or may yet come."""
    total = 0.0
    for unit in army.units:
        if unit.bit or unit.place in (RESERVE, AMBUSH):
            total += gunnery.strength(unit.type, unit.stands)
    return total


@lru_cache(8192)
def _bites(firer: Profile, enemy: Force) -> list[float]:
    """Return the strength that a close shot would take from each enemy unit, when whole."""
    table, bites = firer.table, []
    start, end = (0, table.grid.columns) if firer.north else (table.grid.columns, 0)
    for kind in enemy.units:
        target = _whole(table, not firer.north, kind)
        bites.append(gunnery.fire_on(firer, start, target, [end], 0)[0] * target.strength)
    return bites


@lru_cache(1024)
def _whole(table: Table, north: bool, kind: UnitType) -> Profile:
    return Profile(table, north, kind, len(kind.stands))


def match(unit: Unit) -> float:
    """Return what a unit's fire would do to the enemy's units, on average."""
    bites = _bites(gunnery.profile(unit), unit.army.enemy.force)
    return sum(bites) / len(bites)


def _fading(hexes: int) -> float:
    return FADING[min(max(hexes, 0), len(FADING) - 1)]


class Fighter:
    """A unit on the map."""

    def __init__(self, state: State, unit: Unit, has_orders: bool) -> None:
        self.unit = unit
        self.profile = gunnery.profile(unit)
        self.bounty = self.profile.kill_value
        self.stance = gunnery.stance_of(unit)
        self.hidden = sight.is_concealed(state, unit)
        under_way = unit is state.mover and (
            state.stage != stages.REACT or state.then != stages.IMPULSE
        )
        self.acts = under_way or (unit.ready and has_orders)
        self.fit = 0.6 if unit.pinned else 1.0


class Side:
    def __init__(self, state: State, army: Army) -> None:
        self.state = state
        self.army = army
        self.orders = 0
        for index in range(state.impulse, len(state.impulses)):
            side, hq = state.impulses[index]
            if side == army.side:
                begun = index == state.impulse and not state.ties
                self.orders += state.points if begun else army.force.ratings[hq]
        if not state.impulses:
            self.orders = sum(army.force.ratings)
        self.fighters = [Fighter(state, unit, self.orders > 0) for unit in army.on_map]
        self.kills = scoring.kill_points(army)
        self.score = scoring.raw_score(state, army)
        self.standing = objectives.standing(state, army)
        self.waiting = [
            unit
            for unit in army.units
            if unit.place in (RESERVE, AMBUSH)
            or (unit.place == UNCOMMITTED and state.stage == stages.COMMIT)
        ]

    def force(self, enemy: "Side") -> list[float]:
        """Return what the army is made of, and how well that suits the enemy's."""
        coys = tanks = guns = others = pinned = ready = dug = frail = batteries = 0.0
        reserve = hidden = spare_coys = suited = suited_later = 0.0
        slots = [each.unit.type.slot for each in enemy.fighters]
        slots += [unit.type.slot for unit in enemy.waiting]
        for fighter in self.fighters:
            unit, power = fighter.unit, fighter.profile.strength
            kind = unit.type
            if kind.coy:
                coys += unit.stands
            elif kind.kind == TANK:
                tanks += power
            elif kind.indirect_range:
                batteries += power
            elif kind.gun:
                guns += power
            else:
                others += power
            pinned += power if unit.pinned else 0.0
            ready += power if fighter.acts else 0.0
            dug += power if unit.dug_in or unit.garrison else 0.0
            frail += fighter.bounty / unit.stands
            suited += _mean_bite(fighter.profile, enemy.army.force, slots)
        for unit in self.waiting:
            profile = gunnery.profile(unit)
            hidden += profile.strength if unit.place == AMBUSH else 0.0
            reserve += 0.0 if unit.place == AMBUSH else profile.strength
            spare_coys += unit.stands if unit.type.coy else 0
            suited_later += _mean_bite(profile, enemy.army.force, slots)
        strengths = [coys / 2, tanks, guns, batteries, others, pinned, ready / 2, dug, frail / 2]
        strengths += [reserve / 2, hidden, spare_coys / 2, 2 * suited, 2 * suited_later]
        return [each / 5 for each in [*strengths, float(len(self.fighters))]]

    def threats(self, enemy: "Side") -> list[float]:
        """Return what its fire and assaults could do this turn, and next."""
        table = self.state.table
        now = later = points_now = points_later = looming = storm_now = storm_later = 0.0
        for fighter in self.fighters:
            unit, own = fighter.unit, fighter.profile
            kind, bites = unit.type, _bites(own, enemy.army.force)
            covers = gunnery.view(table, unit.hex, own.range)
            shot = points = near = storm = 0.0
            for foe in enemy.fighters:
                hex = foe.unit.hex
                distance = table.grid.distance(unit.hex, hex)
                spotted = not foe.hidden or distance <= table.spotting_range
                if distance <= own.range and spotted and covers & foe.unit.bit:
                    harm = gunnery.fire_on(own, unit.hex, foe.profile, [hex], foe.stance)[0]
                    shot = max(shot, harm * foe.profile.strength)
                    points = max(points, harm * foe.bounty)
                if kind.assaults and distance <= kind.allowance + 1 and not unit.garrison:
                    overrun = gunnery.overrun(own, foe.profile) + (0.2 if foe.unit.pinned else 0.0)
                    storm = max(storm, overrun * (foe.profile.strength + foe.bounty))
                if kind.indirect_range:
                    near = max(near, own.strength / 6 * _fading(distance - kind.indirect_range))
                else:
                    near = max(near, bites[foe.unit.type.slot] * _fading(distance - 2))
            if fighter.acts:
                now += shot
                points_now += points
                storm_now += storm
            later += fighter.fit * shot
            points_later += fighter.fit * points
            storm_later += fighter.fit * storm
            looming += fighter.fit * near
        found = [now, later, points_now, points_later, looming, storm_now / 2, storm_later / 2]
        return [each / 2 for each in found]

    def influence(self, hex: int) -> float:
        way = objectives.distances(self.state.table, FOOT, hex)
        total = 0.0
        for fighter in self.fighters:
            unit = fighter.unit
            if way[unit.hex] == 0 or not unit.garrison:
                power = fighter.profile.strength * (1.0 if unit.type.assaults else 0.4)
                total += power * fighter.fit * _fading(way[unit.hex])
        return total

    def claims(self, enemy: "Side") -> list[float]:
        """Return the objectives' points, each weighted by a different sort of claim on them."""
        state, army = self.state, self.army
        table = state.table
        control = secure = solid = vacant = contested = backed = at_once = storming = denied = 0.0
        for post in objectives.posts(army):
            ours, theirs = self.influence(post.hex), enemy.influence(post.hex)
            share = ours / (ours + theirs + 0.5)
            way = objectives.distances(table, FOOT, post.hex)
            held = reach = dash = stands = chargers = 0.0
            for fighter in self.fighters:
                unit = fighter.unit
                kind, distance = unit.type, way[unit.hex]
                points = float(fighter.profile.scored.get(post.hex, 0))
                moves = table.turns - state.turn + int(fighter.acts)
                if not distance:
                    held = max(held, points)
                    stands += unit.stands * fighter.fit * (1.0 if kind.assaults else 0.3)
                elif not unit.garrison and distance <= moves * 2 * kind.speed:
                    reach = max(reach, points * fighter.fit * _fading(distance // 2))
                    if fighter.acts and distance <= 2 * kind.speed:
                        dash = max(dash, points * _fading(distance - kind.speed))
                    if fighter.acts and kind.assaults and distance <= kind.allowance + 1:
                        chargers += unit.stands
            control += (post.ours + post.theirs) * share / 2
            if stands:
                secure += held * share
                solid += held * stands / (stands + 3)
                denied += post.theirs * stands / (stands + 3)
            elif post.bit & army.enemy.held:
                contested += reach
                storming += (post.ours + post.theirs) * chargers / (chargers + 4) / 2
            else:
                vacant += reach
                at_once += dash
            backed += 0.0 if held else reach * share
        return [control, secure, solid, denied, vacant, contested, backed, at_once, storming]


def _mean_bite(firer: Profile, enemy: Force, slots: list[int]) -> float:
    bites, total = _bites(firer, enemy), 0.0
    for slot in slots:
        total += bites[slot]
    return total / max(len(slots), 1)
