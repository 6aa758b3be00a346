"""Direct fire (section 6), with its value (16.6) and its smoke (7.6)."""

from collections.abc import Mapping, Sequence

from sandtable.engine.events import Roll
from sandtable.engine.lattice import points_in
from sandtable.games.kasserine import casualties, profiles, sight
from sandtable.games.kasserine.ground import BLOCKED
from sandtable.games.kasserine.ledger import attacks, exhaustion, gunnery, odds
from sandtable.games.kasserine.ledger.attacks import Save, Shot, Volley
from sandtable.games.kasserine.ledger.book import DEMOLITION, Weapon
from sandtable.games.kasserine.ledger.gunnery import FRONT, SIDE, Conditions
from sandtable.games.kasserine.ledger.rolls import rough_chance
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import Platoon, Team


class Sighting:
    """An enemy team as one shooter sees it."""

    def __init__(self, state: State, shooter: Team, team: Team, seen: int) -> None:
        self.team = team
        self.seen = seen
        self.gap = state.grid.gap(shooter.at, team.at)
        self.concealed = sight.is_concealed(state, team, seen)
        self.gone_to_ground = sight.is_gone_to_ground(team, seen)
        self.rank = profiles.preference(state, shooter, team)


class Aim:
    """One team's fire with one weapon at its valid targets, which are in the order of 6.4."""

    def __init__(
        self, state: State, team: Team, weapon: Weapon, targets: list[Sighting], defensive: bool
    ) -> None:
        figures, platoon, enemy = state.figures, team.platoon, targets[0].team.platoon
        self.team = team
        self.weapon = weapon
        self.targets = targets
        self.defensive = defensive
        self.conditions = Conditions(
            not defensive and (team.moved or team.dug or bool(platoon.assault)),
            team.is_pinned(),
            min([each.gap for each in targets]) > figures.long_range**2,
            all(each.concealed for each in targets),
            not defensive and all(each.gone_to_ground for each in targets),
            enemy.doubled,
        )
        self.dice, self.hit = gunnery.to_hit(
            figures, platoon.company.type, team.kind, weapon, enemy.company.type, self.conditions
        )
        self.hits = self.dice * rough_chance(self.hit)  # On average.
        self.value = self.hits * odds.harm(self.save(state, targets[0])) if self.hits else 0.0

    def save(self, state: State, target: Sighting) -> Save:
        team, weapon = target.team, self.weapon
        front = not self.defensive and state.grid.in_front(team.at, team.facing, self.team.at)
        face = FRONT if front else SIDE
        return profiles.save(
            state, team, weapon.anti_tank, weapon.firepower, face, self.team, target.seen
        )


def shooters(state: State, platoon: Platoon) -> list[Team]:
    """Return the teams that may shoot in their own Shooting step."""
    blasting = platoon.type.role == DEMOLITION and state.demolition_turn == state.turn
    if platoon.doubled or blasting:  # 5.3, 13.4
        return []
    return [team for team in platoon.active() if team.kind.weapons and not team.spent]


def sightings(state: State, team: Team, points: int) -> dict[str, list[Sighting]]:
    """Return the teams on some points that a team can see within range, by platoon."""
    found: dict[str, list[Sighting]] = {}
    for point in points_in(state.grid.disc(team.at, team.kind.range) & points):
        if (seen := sight.view(state, team, point)) != BLOCKED:
            enemy = state.at[point]
            found.setdefault(enemy.platoon.id, []).append(Sighting(state, team, enemy, seen))
    return found


def valid_targets(state: State, team: Team, weapon: Weapon, seen: list[Sighting]) -> list[Sighting]:
    """6.1"""
    return [
        each
        for each in seen
        if each.gap <= weapon.range * weapon.range
        and (each.team.kind.vehicle or not weapon.no_he)
        and (not weapon.forward or state.grid.in_front(team.at, team.facing, each.team.at))
    ]


def aims(
    state: State,
    teams: Sequence[Team],
    points: int,
    defensive: bool = False,
    smoke: bool = False,
    weapons: Mapping[str, str] | None = None,
) -> dict[str, list[Aim]]:
    """Return the best fire of each team at each platoon that has teams on some points.

    A team that could do no harm holds its fire, unless `weapons` names its weapon.
    """
    found: dict[str, list[Aim]] = {}
    for team in teams:
        named = weapons.get(team.id, "") if weapons else ""
        for enemy, seen in sightings(state, team, points).items():
            seen.sort(key=lambda each: each.rank)
            best: Aim | None = None
            for weapon in team.kind.weapons:
                usable = (weapon.smoke or not smoke) and named in ("", weapon.name)
                if usable and (targets := valid_targets(state, team, weapon, seen)):
                    aim = Aim(state, team, weapon, targets, defensive)
                    best = aim if best is None or aim.value > best.value else best
            if best is not None and (best.hits if smoke or named else best.value):
                found.setdefault(enemy, []).append(best)
    return found


def value(fire: Sequence[Aim]) -> float:
    return sum([aim.value for aim in fire], 0.0)


def target_of(fire: Sequence[Aim]) -> Platoon:
    return fire[0].targets[0].team.platoon


def volley(state: State, fire: Sequence[Aim]) -> Volley:
    """Return the profile of a platoon's fire. The slots are the target's teams on the table."""
    victims = target_of(fire).on_table()
    shots = [
        Shot(
            aim.dice,
            aim.hit,
            tuple([(victims.index(each.team), aim.save(state, each)) for each in aim.targets]),
        )
        for aim in fire
    ]
    return Volley(tuple(shots), profiles.targets(state, victims))


def give_away(state: State, platoon: Platoon, teams: Sequence[Team]) -> None:
    """Note that some teams have shot."""
    now = state.player_turn()
    for team in teams:
        team.shot, team.flash = True, now
    exhaustion.use(state, platoon.company)


def _open_fire(state: State, platoon: Platoon, fire: Sequence[Aim]) -> None:
    give_away(state, platoon, [aim.team for aim in fire])
    for aim in fire:
        if aim.team.kind.gun:
            nearest = min(aim.targets, key=lambda each: each.gap).team
            aim.team.facing = state.grid.bearing(aim.team.at, nearest.at)


def fire(
    state: State, platoon: Platoon, aimed: Sequence[Aim], rule: str = "6.1"
) -> tuple[list[Team], list[Team]]:
    """Shoot. Return the team that took each hit, and the teams destroyed or bailed."""
    target, profile = target_of(aimed), volley(state, aimed)
    victims = target.on_table()
    rolls: list[Roll] = []
    hits = attacks.roll_hits(state.dice, "6.3", profile, rolls)
    effects = attacks.roll_saves(state.dice, hits, profile.targets, rolls)
    text = f"{platoon.named()} fires at {target.named()}: {casualties.toll(len(hits), effects)}."
    shown = {"piece": platoon.id, "target": target.id, "teams": [aim.team.id for aim in aimed]}
    state.tell("fire", platoon.side, text, rule, *rolls, **shown)
    _open_fire(state, platoon, aimed)
    if hits:
        casualties.alarm(state, target)
    casualties.suffer(state, victims, effects)
    if not aimed[0].defensive:
        count_hits(state, target, len(hits))
    return [victims[slot] for slot, _ in hits], [victims[slot] for slot, _ in effects]


def count_hits(state: State, target: Platoon, hits: int) -> None:
    target.hits += hits
    if target.hits >= state.figures.pinning_hits:
        casualties.pin(state, target, "6.8")


def fire_smoke(state: State, platoon: Platoon, aimed: Sequence[Aim]) -> None:
    target = target_of(aimed)
    rolls: list[Roll] = []
    hits = attacks.roll_hits(state.dice, "6.3", volley(state, aimed), rolls)
    for slot, _ in hits:
        point = target.on_table()[slot].at
        lay_smoke(state, platoon.side, state.grid.disc(point, state.figures.smoke_radius))
    text = f"{platoon.named()} fires smoke at {target.named()}: *{len(hits)} on target*."
    state.tell("smoke", platoon.side, text, "7.6", *rolls, piece=platoon.id, target=target.id)
    _open_fire(state, platoon, aimed)


def lay_smoke(state: State, side: str, points: int) -> None:
    state.armies[side].smoke |= frozenset(points_in(points))
