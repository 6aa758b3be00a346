"""The Axis's chance at each objective, and so in the battle (12.4)."""

from math import log, log1p
from typing import Final

from sandtable.engine.logistic import Features, log_odds, logistic
from sandtable.engine.sides import ALLIES, AXIS, SIDES
from sandtable.games.kasserine import stages
from sandtable.games.kasserine.commands.moving import whereabouts
from sandtable.games.kasserine.judge import weights
from sandtable.games.kasserine.ledger import clock, victory
from sandtable.games.kasserine.ledger.book import HQ
from sandtable.games.kasserine.ledger.entries import CONTESTED
from sandtable.games.kasserine.scripted import strategy, worth
from sandtable.games.kasserine.scripted.forces import inches
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import TABLE, Platoon

FIGHTING: Final = 16  # Troops this near an objective take part without moving.
CLOSE: Final = 14
SHAKEN: Final = 0.6  # What is left of a team that is bailed, bogged or pinned.
FAR_BANK: Final = 0.3  # And of one that has no sure way over the river.
BEFORE_MOVING: Final = (*stages.SETTING_UP, *stages.AIR_PHASE, stages.START, stages.MOVE)


def moves_left(state: State, side: str) -> float:
    """Return the turns of marching that a side has not yet used."""
    left = strategy.time_left(state)
    if not state.turn:
        return left
    moved = SIDES.index(side) < SIDES.index(state.side) or (
        side == state.side and state.stage not in BEFORE_MOVING
    )
    return max(0.0, left - moved * (strategy.NIGHT_TURN if state.night else 1.0))


class Muster:
    """What one side has for the fight over one objective."""

    def __init__(self, state: State, side: str, at: int) -> None:
        self.moves = moves_left(state, side)
        self.strength = 0.0  # All that can come in time,
        self.armour = 0.0
        self.close = 0.0  # and that is there or nearly.
        self.teams = 0.0  # Those that count (12.4),
        self.entrenched = 0.0
        self.able = 0.0  # and that could yet.
        region = strategy.region(state, at)
        for platoon in state.armies[side].platoons:
            if platoon.teams and (point := whereabouts(state, platoon)) >= 0:
                share = 1.0 if region >> point & 1 else FAR_BANK
                self._add(state, platoon, at, inches(state, point, at), share)
        turns = [turn for turn in state.book.played if turn >= state.turn]
        for company in clock.to_come(state, side):
            share = len([turn for turn in turns if turn >= company.type.force.turn]) / len(turns)
            share *= 1.0 if state.ground.stretches[company.type.data.entry] & region else FAR_BANK
            self.strength += share * strategy.full_strength(company.type)

    def _add(self, state: State, platoon: Platoon, at: int, away: float, share: float) -> None:
        company, near = platoon.company.type, state.figures.objective_distance
        pace = max([team.kind.rates[1] for team in platoon.teams])
        share *= max(0.0, 1 - max(0.0, away - FIGHTING) / (1.5 * pace * self.moves + FIGHTING))
        for team in platoon.teams:
            if not team.kind.fighting:
                continue
            fit = 1.0 if team.is_active() and not team.is_pinned() else SHAKEN
            value = fit * worth.worth(team.kind, company)
            self.strength += share * value
            self.armour += share * value * team.kind.armoured
            if team.place != TABLE or platoon.type.role == HQ:
                continue
            gap = inches(state, team.at, at)
            self.close += value * max(0.0, 1 - gap / CLOSE)
            if gap <= near:
                self.teams += 0.5 if team.bailed else 1.0
                self.entrenched += team.dug_in
            elif self.moves:
                self.able += fit * max(0.0, 1 - (gap - near) / (team.kind.rates[1] * self.moves))


def fight(state: State, objective: str) -> Features:
    """Describe an objective. Each figure has one weight for the start, and one for the end."""
    at, standing = state.ground.objectives[objective], victory.standing(state, objective)
    axis, allies = Muster(state, AXIS, at), Muster(state, ALLIES, at)
    late = 1 / (1 + (axis.moves + allies.moves) / 4)
    figures = {
        "base": 1.0,
        "held": float(standing == AXIS),
        "contested": float(standing == CONTESTED),
        "odds": log((axis.strength + 3) / (allies.strength + 3)),
        "odds in armour": log((axis.armour + 6) / (allies.armour + 6)),
        "odds close by": log((axis.close + 2) / (allies.close + 2)),
        "Axis teams": log1p(axis.teams),
        "Allied teams": -log1p(allies.teams),
        "Allied foxholes": -log1p(allies.entrenched),
        "Axis teams in reach": log1p(axis.able),
        "Allied teams in reach": -log1p(allies.able),
    }
    features = {"base, several objectives": (1 - late) * (len(state.holders) > 1)}
    for name, value in figures.items():
        features[f"{name}, early"], features[f"{name}, late"] = value * (1 - late), value * late
    return features


def axis_at_end(state: State, objective: str) -> float:
    return logistic(weights.FIGHT, fight(state, objective))


def majority(state: State) -> float:
    """Return the chance of holding most objectives, if each were fought for apart."""
    counts = [1.0]
    for name in state.holders:
        won = axis_at_end(state, name)
        pairs = zip([*counts, 0.0], [0.0, *counts], strict=True)
        counts = [same * (1 - won) + fewer * won for same, fewer in pairs]
    half = len(state.holders) / 2
    return sum([c * (0.5 if n == half else float(n > half)) for n, c in enumerate(counts)], 0.0)


def battle(state: State) -> Features:
    """Describe a battle for several objectives, which draw on the same troops."""
    time = strategy.time_left(state)
    odds, early = log_odds(majority(state)), time / (time + strategy.LATE)
    return {"odds, late": odds * (1 - early), "odds, early": odds * early}


def axis_chance(state: State) -> float:
    return majority(state) if len(state.holders) == 1 else logistic(weights.BATTLE, battle(state))
