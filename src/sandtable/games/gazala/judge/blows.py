"""The tallies of a shot and of an assault."""

from sandtable.engine.actions import Action
from sandtable.games.gazala import assault, fire, shots, volley
from sandtable.games.gazala.judge import terms
from sandtable.games.gazala.judge.places import Places
from sandtable.games.gazala.judge.survey import Survey, Tally
from sandtable.games.gazala.notation import FIRE, PASS, REVEAL, SHELL
from sandtable.games.gazala.scripted import attacks, gunnery
from sandtable.games.gazala.scripted.appraisal import Foe
from sandtable.games.gazala.state import Unit


def foe_of(survey: Survey, unit: Unit) -> Foe:
    return survey.view.foes[unit.army.on_map.index(unit)]


def _stake(survey: Survey, hex: int) -> float:
    """Return the points that change hands with a hex."""
    if not survey.posts >> hex & 1:
        return 0.0
    return sum([post.ours + post.theirs for post in survey.view.posts if post.hex == hex]) / 2


def _assailants(survey: Survey, target: Unit, besides: Unit) -> int:
    """Count the other units that are Ready and near enough to assault."""
    count, grid = 0, survey.state.table.grid
    for unit in survey.army.on_map:
        if unit.ready and unit.type.assaults and unit is not besides and not unit.garrison:
            count += int(grid.distance(unit.hex, target.hex) <= unit.type.allowance + 1)
    return count


def add_shot(survey: Survey, tally: Tally, unit: Unit, target: Unit, shot: shots.Shot) -> float:
    """Add what a shot may do to its target, and return the harm."""
    state, foe = survey.state, foe_of(survey, target)
    harm, kill = gunnery.harm(shot.volley), volley.chances(shot.volley)[-1]
    tally.add(terms.SHOT, attacks.shot_value(state, target, shot))
    tally.add(terms.HARM, harm)
    tally.add(terms.KILL, kill)
    tally.add(terms.KILL_POINTS, kill * foe.profile.kill_value)
    tally.add(terms.AT_STRENGTH, harm * foe.profile.strength)
    if target.ready and survey.view.enemy_to_move:
        tally.add(terms.AT_READY, harm * foe.profile.strength)
    if target.pinned:
        tally.add(terms.AT_PINNED, harm)
    if foe.in_sights:
        tally.add(terms.AT_THREAT, harm * foe.profile.strength)
    if foe.profile.scored:
        tally.add(terms.AT_SCORER, harm)
    tally.add(terms.AT_POST, harm * _stake(survey, target.hex))
    if _assailants(survey, target, unit):
        tally.add(terms.SOFTENING, harm * foe.worth)
    return harm


def shot_tallies(survey: Survey, unit: Unit, actions: list[Action]) -> list[Tally]:
    """Return a tally for each of a unit's shots among some actions, and for its best reveal."""
    found = []
    for action in actions:
        if action.verb in (FIRE, SHELL):
            target, shot = fire.aim(survey.state, unit, action)
            found.append(survey.tally(unit, action))
            add_shot(survey, found[-1], unit, target, shot)
    if unit.type.reece:
        reveals = [action for action in actions if action.verb == REVEAL]
        reveal = attacks.best_shot(survey.state, unit, reveals)
        if reveal.action is not PASS:
            found.append(survey.tally(unit, reveal.action))
            found[-1].add(terms.ELSEWHERE, reveal.value)
    return found


def winning_chance(melee: assault.Melee) -> float:
    inflicted, total = volley.chances(melee.attack), 0.0
    for lost, chance in enumerate(volley.chances(melee.defence)):
        for killed, other in enumerate(inflicted):
            if melee.outcome(lost, killed) == assault.WON:
                total += chance * other
    return total


def assault_tally(survey: Survey, unit: Unit, action: Action, places: Places) -> Tally:
    """Return the tally of an assault, with that of the hex in which it may leave the unit."""
    state, view, start = survey.state, survey.view, action.detail
    defender = assault.defender_in(survey.army.enemy, action.place)
    melee = assault.Melee(state, unit, start, defender)
    winning = winning_chance(melee)
    tally = places[start].blank(action)
    tally.add(terms.ASSAULTING)
    tally.add(terms.ASSAULT_VALUE, attacks.assault_value(view, unit, start, action.place, 0.0))
    if (start, action.place) in state.wire:
        winning /= 2
    tally.add(terms.WINNING, winning)
    tally.add(terms.WINNING_POST, winning * _stake(survey, action.place))
    tally.add(terms.INFLICTED, gunnery.harm(melee.attack) * foe_of(survey, defender).worth)
    tally.add(terms.SUFFERED, gunnery.harm(melee.defence) * view.worth(unit))
    tally.add(terms.SECOND_WAVE, float(min(_assailants(survey, defender, unit), 2)))
    for other in survey.army.on_map:
        if (
            other.ready
            and other is not unit
            and not fire.direct_bar(state, other, other.hex, defender)
        ):
            tally.add(terms.UNSOFTENED)
            break
    if any(foe.unit.ready and foe.covers >> start & 1 for foe in view.foes):
        tally.add(terms.COVERED)
    tally.include(places[start], 1 - winning)
    tally.include(places[action.place], winning)
    return tally
