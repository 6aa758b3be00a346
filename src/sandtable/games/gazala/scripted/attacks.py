"""The expected value in points of a shot, a reveal, a smoke screen and an assault."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.games.gazala import assault, fire, morale, reece, shots, sight, volley
from sandtable.games.gazala.notation import FIRE, PASS, REVEAL, SHELL
from sandtable.games.gazala.scripted import gunnery, objectives
from sandtable.games.gazala.scripted.appraisal import FIRE_THIS_TURN, Appraisal, worth
from sandtable.games.gazala.scripted.choice import Choice
from sandtable.games.gazala.state import State, Unit

STILL_READY: Final = 1.4  # A target that has yet to act may be Pinned or killed first.
LAST_WOUNDS: Final = 0.3  # On the last turn little but a kill is of use.
SPOTTING: Final = 0.06  # Of a concealed unit's worth.
PROBING: Final = 0.1  # Closing a hex to ambush, divided by its distance.
ROUTED: Final = 0.15  # Of the worth of a unit that is Pinned by an assault.
BLOODIED: Final = 0.85  # Of its own losses in an assault.
EVICTION: Final = 0.4  # Of what the enemy scores in a hex, until the last turn.


def shot_value(state: State, target: Unit, shot: shots.Shot) -> float:
    harm = gunnery.harm(shot.volley)
    if state.turn >= state.table.data.turns:
        harm = LAST_WOUNDS * harm + (1 - LAST_WOUNDS) * volley.chances(shot.volley)[-1]
    return harm * worth(state, target, True) * (STILL_READY if target.ready else 1.0)


def fire_orders(state: State, unit: Unit) -> list[Action]:
    """Return the shots and reveals that a unit can make from where it stands."""
    actions = fire.direct_orders(state, unit)
    if unit.type.indirect_range:
        actions += fire.shell_orders(state, unit)
    if unit.type.reece:
        actions += reece.reveal_orders(state, unit)
    return actions


def best_shot(state: State, unit: Unit, actions: list[Action]) -> Choice:
    """Return the best of a unit's fire and reveals among some actions, or a pass."""
    best = Choice(PASS, 0.0)
    for action in actions:
        if action.verb in (FIRE, SHELL):
            target, shot = fire.aim(state, unit, action)
            best.consider(action, shot_value(state, target, shot))
        elif action.verb == REVEAL:
            best.consider(action, _reveal_value(state, unit, action.place))
    return best


def _reveal_value(state: State, unit: Unit, hex: int) -> float:
    enemy, bit = unit.army.enemy, 1 << hex
    if enemy.held & bit:
        hidden = [each for each in enemy.within(bit) if sight.is_concealed(state, each)]
        return SPOTTING * sum([worth(state, each, True) for each in hidden])
    if state.table.ground.close_ambush & bit:
        return PROBING / max(state.table.grid.distance(unit.hex, hex), 1)
    return 0.0


def best_smoke(view: Appraisal, unit: Unit) -> Choice:
    """Return the smoke that best blinds an enemy who has yet to fire, or a pass."""
    state, best = view.state, Choice(PASS, 0.0)
    threats = [foe for foe in view.foes if foe.unit.ready and foe.in_sights]
    if not threats or not view.enemy_to_move or unit.moved:
        return best
    firer = max(threats, key=lambda foe: foe.profile.strength).unit
    targets = [
        (shot_value(state, each, shots.direct(state, firer, firer.hex, each)), each.bit)
        for each in view.army.on_map
        if not fire.direct_bar(state, firer, firer.hex, each)
    ]
    if not targets:
        return best
    worst, beside = max(targets)[0], state.table.grid.within(firer.hex, 1)
    for action in fire.smoke_orders(state, unit):
        if beside >> action.place & 1:
            smoke = state.smoke | 1 << action.place
            seen = state.table.ground.sight.seen(firer.hex, view.army.held, smoke)
            left = max([value for value, bit in targets if bit & seen], default=0.0)
            best.consider(action, FIRE_THIS_TURN * (worst - left))
    return best


def assault_value(view: Appraisal, unit: Unit, start: int, hex: int, entering: float) -> float:
    """Return the value of assaulting a hex, where `entering` is the gain of then being in it."""
    state, enemy = view.state, view.army.enemy
    defender = assault.defender_in(enemy, hex)
    melee = assault.Melee(state, unit, start, defender)
    ours, theirs = BLOODIED * view.fear(unit), worth(state, defender, True)
    prize = entering + _spoils(view, defender)
    trapped = assault.never_retreats(defender)
    value = -ours * gunnery.harm(melee.defence)
    inflicted = volley.chances(melee.attack)
    for lost, chance in enumerate(volley.chances(melee.defence)):
        for killed, other in enumerate(inflicted):
            share = gunnery.loss(killed, defender.stands)
            outcome = melee.outcome(lost, killed)
            if outcome == assault.WON:
                gain = prize + theirs * (1.0 if trapped else min(share + ROUTED, 1.0))
            else:
                gain = theirs * share - (ours * ROUTED if outcome == assault.REPULSED else 0.0)
            value += chance * other * gain
    if (start, hex) in state.wire:
        value *= morale.dr_number(unit.type.drv) / 6
    return value


def _spoils(view: Appraisal, defender: Unit) -> float:
    """Return what else the enemy loses with the defender's hex."""
    state, enemy = view.state, defender.army
    spoils, scored = 0.0, 0
    for unit in enemy.within(defender.bit):
        points = objectives.points(state.table, enemy.end, unit.type.tags)
        scored = max(scored, points.get(unit.hex, 0))
        trapped = assault.never_retreats(unit)
        if unit is not defender:
            spoils += worth(state, unit, True) * (1.0 if trapped else ROUTED)
        if trapped:
            spoils += state.table.data.victory.captured_hq * enemy.hqs.count(unit.type.slot)
    return spoils + scored * (1.0 if view.last_turn else EVICTION)
