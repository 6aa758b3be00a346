"""One side's reading of a position: what each unit is worth, and what each hex offers it."""

from typing import Final

from sandtable.games.gazala import sight
from sandtable.games.gazala.scripted import gunnery, objectives, tasks
from sandtable.games.gazala.scripted.gunnery import hexes_of
from sandtable.games.gazala.state import Army, State, Unit

# A unit's worth, besides the points for destroying it.
STRENGTH_AT_END: Final = 0.38  # Of its strength, which counts for less as the turns run out.
CLAIM: Final = 0.24  # Of an objective that an enemy unit is on, and less for each hex away:
CLAIM_PER_HEX: Final = 0.65
OWN_CLAIM: Final = 0.08  # Of the best objective that one of ours could score.

# How much of an enemy's shot is feared.
FIRE_THIS_TURN: Final = 0.25
FIRE_NEXT_TURN: Final = 0.45
ASSAULTED: Final = 0.4
PINNED: Final = 0.65
OTHER_TARGET: Final = 0.5  # Each other unit in its sights draws some of the fire.
CAUTION_AHEAD: Final = 0.9
CAUTION_AT_END: Final = 0.8  # When not ahead, caution falls to this by the last turn.

# Early on the fire fight matters more than the ground. Urgency rises to 1 by the last turn.
URGENCY_PER_TURN: Final = 0.4
URGENCY_OF_SCORES: Final = 0.45

LAST_PULL: Final = 0.35  # On the last turn, getting nearer is of little use.
NEXT_SHOT: Final = 0.5  # The share of next turn's best shot that a hex is credited with.
HOLDING: Final = 0.1  # The share of an objective's stake that is won by being there early.
ONE_SIDED: Final = 0.3  # The same where one side attacks and the other defends,
LAST_DITCH: Final = 0.6  # and for a defender if its loss would end the game.
SECOND_UNIT: Final = 0.12
IN_THE_WAY: Final = 1.0  # Filling an objective hex with units that cannot score there.
STACKED: Final = 0.06  # A stack blocks the way, and one assault routs both units.


class Foe:
    """An enemy unit on the map, as a threat and as a target."""

    def __init__(self, unit: Unit, worth: float) -> None:
        self.unit = unit
        self.worth = worth
        self.profile = gunnery.profile(unit)
        self.stance = gunnery.stance_of(unit)
        self.covers = gunnery.view(unit.army.table, unit.hex, self.profile.range)
        self.charges = 0  # The hexes that it is near enough to assault.
        if unit.type.assaults and not unit.garrison:
            self.charges = unit.army.table.grid.within(unit.hex, unit.type.allowance + 1)
        self.in_sights = (self.covers & unit.army.enemy.held).bit_count()


class Appraisal:
    def __init__(self, state: State, army: Army) -> None:
        self.state = state
        self.army = army
        self.table = state.table
        turns = state.table.turns
        self.last_turn = state.turn >= turns
        self.time_left = (turns - state.turn) / turns
        self.posts = objectives.posts(army)
        ours, theirs = objectives.standing(state, army), objectives.standing(state, army.enemy)
        self.ahead = ours > theirs
        # The game also ends when the scores add up to enough (16.2).
        scored = min((ours + theirs) / state.table.figures.total_points, 1.0)
        self.urgency = max(URGENCY_PER_TURN ** (turns - state.turn), URGENCY_OF_SCORES * scored**3)
        boldest = CAUTION_AT_END + (1 - CAUTION_AT_END) * self.time_left
        self.caution = CAUTION_AHEAD if self.ahead else boldest
        self.tasks = tasks.Tasks(state, army, self.ahead, self.urgency)
        self.foes = [Foe(unit, worth(state, unit, True)) for unit in army.enemy.on_map]
        self.enemy_to_move = has_impulse(state, army.enemy)
        self.to_move_again = has_impulse(state, army)

    def worth(self, unit: Unit) -> float:
        return worth(self.state, unit, False)

    def fear(self, unit: Unit) -> float:
        """Return the price that this side now puts on losing one of its units."""
        return self.caution * self.worth(unit)

    def places(self, unit: Unit, area: int) -> dict[int, float]:
        """Return the value of ending the turn in each hex of an area, however it is reached."""
        values = self.progress(unit, area)
        if not self.last_turn:
            for hex, shot in self.shots_from(unit, area, False).items():
                values[hex] += NEXT_SHOT * shot
        own, fear = gunnery.profile(unit), self.fear(unit)
        later = 0.0 if self.last_turn else FIRE_NEXT_TURN
        for foe in self.foes:
            if not (foe.covers | foe.charges) & area:
                continue
            weight = later * PINNED if foe.unit.pinned else later
            if foe.unit.ready and self.enemy_to_move:
                weight += FIRE_THIS_TURN
            others = foe.in_sights - int(foe.covers & unit.bit != 0)
            weight *= fear / (1 + OTHER_TARGET * others)
            hexes = hexes_of(foe.covers & area)
            harms = gunnery.fire_on(foe.profile, foe.unit.hex, own, hexes, 0)
            for index, hex in enumerate(hexes):
                values[hex] -= weight * harms[index]
            if foe.charges & area:
                overrun = weight * ASSAULTED * gunnery.overrun(foe.profile, own)
                for hex in hexes_of(foe.charges & area):
                    values[hex] -= overrun
        return values

    def progress(self, unit: Unit, area: int) -> dict[int, float]:
        """Return what each hex of an area does for the unit's task and for the score."""
        task = self.tasks.of(unit)
        distances, standoff = task.distances, task.standoff
        pull = task.pull * (LAST_PULL if self.last_turn else 1.0)
        values = {
            hex: pull * (standoff - distances[hex]) if distances[hex] > standoff else 0.0
            for hex in hexes_of(area)
        }
        army = self.army
        for hex in hexes_of(area & (army.full | army.held & ~unit.bit)):
            values[hex] -= STACKED
        for post in self.posts:
            if post.bit & area:
                values[post.hex] += self.holding(unit, post)
        return values

    def holding(self, unit: Unit, post: objectives.Post) -> float:
        """Return what the unit adds by being in an objective hex."""
        stake = tasks.stake(unit, post)
        others = [
            tasks.stake(each, post) for each in self.army.within(post.bit) if each is not unit
        ]
        if others:
            fills = len(others) + 1 >= self.table.figures.stacking
            if fills and max([stake, *others]) < post.ours + tasks.DENIAL * post.theirs:
                return -IN_THE_WAY
            stake = max(stake - max(others), SECOND_UNIT * stake)
        if not unit.type.assaults and not self.last_turn:
            stake *= SECOND_UNIT  # It would not hold against an assault.
        early = ONE_SIDED if post.defended or post.attacked else HOLDING
        if post.ends_game:
            early = LAST_DITCH if post.defended else 1.0
        return stake * (early + (1 - early) * self.urgency)

    def shots_from(self, unit: Unit, area: int, now: bool, moved: bool = False) -> dict[int, float]:
        """Return the best direct fire from each hex that has any, `now` or next turn."""
        state, table, own = self.state, self.table, gunnery.profile(unit)
        best: dict[int, float] = {}
        for foe in self.foes:
            target = foe.unit
            starts = gunnery.view(table, target.hex, own.range) & area
            if not starts:
                continue
            if sight.is_concealed(state, target):
                starts &= table.grid.within(target.hex, table.spotting_range)
            if now and state.smoke:
                starts = sight.seen(state, target.hex, starts)
            stance = foe.stance + gunnery.MOVED * moved if now else foe.stance & ~gunnery.EXPOSED
            hexes = hexes_of(starts)
            harms = gunnery.fire_from(own, hexes, foe.profile, target.hex, stance)
            for index, hex in enumerate(hexes):
                value = foe.worth * harms[index]
                if value > best.get(hex, 0.0):
                    best[hex] = value
        return best


def has_impulse(state: State, army: Army) -> bool:
    """Say whether an army may still give orders this turn, after the impulse under way."""
    later = [side for side, _ in state.impulses[state.impulse + 1 :]]
    return not state.impulses or army.side in later


def worth(state: State, unit: Unit, hostile: bool) -> float:
    """Return what a unit's destruction would cost its side, in points."""
    own = gunnery.profile(unit)
    fighting = own.strength * (STRENGTH_AT_END + (1 - state.turn / state.table.turns))
    claim = 0.0
    if hostile and unit.bit:
        for post in objectives.posts(unit.army):
            if post.hex == unit.hex:
                claim = max(claim, CLAIM * (own.scored.get(post.hex, 0) + post.theirs))
            elif post.hex in own.scored:
                distance = state.table.grid.distance(unit.hex, post.hex)
                claim = max(claim, CLAIM * own.scored[post.hex] * CLAIM_PER_HEX**distance)
    else:
        claim = OWN_CLAIM * own.best_scored
    return own.kill_value + fighting + claim
