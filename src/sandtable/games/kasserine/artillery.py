"""Bombardments and their smoke (section 7)."""

from sandtable.engine.events import Roll
from sandtable.engine.lattice import NOWHERE, points_in
from sandtable.games.kasserine import orders, shooting, sight, templates
from sandtable.games.kasserine.ground import BLOCKED
from sandtable.games.kasserine.ledger import attacks, gunnery, odds
from sandtable.games.kasserine.ledger.attacks import Ranging
from sandtable.games.kasserine.ledger.book import HQ
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.templates import Shell
from sandtable.games.kasserine.units import OFF, TABLE, Platoon, Team


class Mission:
    """A bombardment that could be fired."""

    def __init__(self, point: int, spotter: Team, ranging: Ranging, worth: float) -> None:
        self.point = point
        self.spotter = spotter
        self.ranging = ranging
        self.value = worth * odds.accuracy(ranging)


def guns(state: State, platoon: Platoon) -> list[Team]:
    """Return the guns with which a platoon may bombard (7.1)."""
    if not platoon.type.artillery or platoon.doubled or platoon.assault:
        return []
    return [
        team
        for team in platoon.teams
        if team.kind.bombardment is not None
        and team.is_active()
        and not (team.moved or team.dug or team.is_pinned())
        and (
            team.place == OFF
            or (team.place == TABLE and not state.ground.terrain(team.at).stops_bombarding)
        )
    ]


def is_in_action(state: State, platoon: Platoon) -> bool:
    """Say whether a battery has halted where it can bombard, with an enemy in range (16.1)."""
    if platoon.order.kind in (orders.MOVE, orders.ASSAULT) or not platoon.type.artillery:
        return False
    for gun in platoon.active():
        shot = gun.kind.bombardment
        if shot is None or state.ground.terrain(gun.at).stops_bombarding:
            continue
        if state.grid.disc(gun.at, shot.range) & state.enemy(platoon.side).held:
            return True
    return False


def spotters(state: State, platoon: Platoon) -> list[Team]:
    """7.1: the observer, the guns and the HQ. The Americans have no others (13.9)."""
    found = []
    for id in (f"{platoon.id}-obs", platoon.id, platoon.company.type.platoons[0].id):
        if (unit := state.platoons.get(id)) is not None:
            busy = unit.type.role == HQ and unit.fired
            for team in unit.active():
                if not (team.moved or team.dug or team.spent or team.kind.transport):
                    found += [] if busy and team.shot else [team]
    return found


class Battery:
    """A platoon that has guns able to bombard, at one moment."""

    def __init__(self, state: State, platoon: Platoon, firing: list[Team], smoke: bool) -> None:
        grid, figures = state.grid, state.figures
        self.state = state
        self.platoon = platoon
        self.guns = firing
        self.smoke = smoke
        self.spotters = spotters(state, platoon)
        self.in_range = grid.all
        for gun in firing:
            shot = gun.kind.bombardment
            assert shot is not None
            self.in_range &= grid.disc(gun.at, shot.range)
            self.in_range &= ~grid.disc(gun.at, figures.least_bombardment)
        shot = firing[0].kind.bombardment
        assert shot is not None
        self.shell = Shell(state, platoon.side, shot.anti_tank, shot.firepower, gunnery.TOP)
        friends = state.armies[platoon.side].held
        self.unsafe = 0 if smoke else grid.around(friends, figures.danger_close, True)
        fresh = state.book.after(platoon.ranged_turn) == state.turn
        self.repeat = platoon.ranged if fresh else NOWHERE  # 7.5

    def ranging(self, need: int) -> Ranging:
        company, kind = self.platoon.company, self.guns[0].kind
        return gunnery.bombardment(self.state.figures, company, kind, len(self.guns), need)

    def _need(self, point: int, spotter: Team, seen: int) -> int:
        if point == self.repeat:
            return 1
        state, target = self.state, self.state.at[point]
        return gunnery.ranging_score(
            target.platoon.company.type,
            sight.is_concealed(state, target, seen),
            sight.is_gone_to_ground(target, seen),
            spotter.platoon.type.role == HQ,
            state.night,
        )

    def mission(self, point: int) -> Mission | None:
        """Return the best mission on an enemy team's point, or on the point to repeat."""
        if not (self.in_range & ~self.unsafe) >> point & 1:
            return None
        spotter, need = self._spot(point)
        if spotter is None:
            return None
        return Mission(point, spotter, self.ranging(need), self.shell.worth(point))

    def _spot(self, point: int) -> tuple[Team | None, int]:
        best, least = None, 99
        for spotter in self.spotters:
            seen = sight.view(self.state, spotter, point)
            if seen != BLOCKED and (need := self._need(point, spotter, seen)) < least:
                best, least = spotter, need
        return best, least

    def has_target(self) -> bool:
        points = points_in(self.in_range & self.state.enemy(self.platoon.side).held)
        return any(self._spot(point)[0] is not None for point in points)

    def missions(self, targets: list[Platoon]) -> list[Mission]:
        """Return the missions on these platoons, and any repeat, the best first."""
        if not self.spotters:
            return []
        state, legal = self.state, self.in_range & ~self.unsafe
        points = [team.at for platoon in targets for team in platoon.on_table()]
        if self.repeat != NOWHERE and self.repeat not in points and not self.smoke:
            under = [team.platoon for team in self.shell.victims(self.repeat)]
            points += [self.repeat] if any(each in targets for each in under) else []
        if state.night:
            legal &= self._lit(targets)
        found = [self.mission(point) for point in points if legal >> point & 1]
        missions = [mission for mission in found if mission is not None]
        return missions if self.smoke else sorted(missions, key=lambda each: -each.value)

    def _lit(self, targets: list[Platoon]) -> int:
        """Return the points that darkness does not hide from every spotter."""
        state, points = self.state, 0
        for spotter in self.spotters:
            points |= state.grid.disc(spotter.at, sight.vision(state, spotter.platoon))
        lately = state.player_turn() - 1
        for platoon in targets:
            for team in platoon.on_table():
                if team.flash >= lately:
                    points |= 1 << team.at
        return points

    def fire(self, mission: Mission) -> None:
        state, platoon, point = self.state, self.platoon, mission.point
        there = state.at.get(point)
        aim = there.platoon.named() if there else state.grid.name(point)
        shown = {"piece": platoon.id, "spotter": mission.spotter.id}
        again = " again" if mission.ranging.need == 1 else ""
        if self.smoke:
            rolls: list[Roll] = []
            ranged = attacks.roll_ranging(state.dice, "7.3", mission.ranging, rolls) >= 0
            outcome = "on target" if ranged else "fails to range in"
            text = f"{platoon.named()} fires smoke at {aim}{again}: *{outcome}*."
            state.tell("smoke", platoon.side, text, "7.6", *rolls, **shown, at=state.grid.xy(point))
            if ranged:
                shooting.lay_smoke(state, platoon.side, templates.area(state, point))
        else:
            deed = f"{platoon.named()} bombards {aim}{again}"
            ranged = self.shell.fall(point, mission.ranging, deed, ("7.3", "7.4"), shown)
        if ranged:
            platoon.ranged, platoon.ranged_turn = point, state.turn
        platoon.laboured = True
        mission.spotter.spent = mission.spotter.spent or mission.spotter.platoon.type.role == HQ
        shooting.give_away(state, platoon, self.guns)


def battery(state: State, platoon: Platoon, smoke: bool = False) -> Battery | None:
    firing = [gun for gun in guns(state, platoon) if not smoke or "smoke" in gun.kind.traits]
    return Battery(state, platoon, firing, smoke) if firing else None
