"""The finer points of one attack: each team's weapon, or a battery's spotter (6.1, 7.1).

A choice has a label and options. An option is the words to add to the action, and their label.
"""

from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.games.kasserine import artillery, fire, sight
from sandtable.games.kasserine.fire import Attack, Direct, Indirect
from sandtable.games.kasserine.ground import BLOCKED
from sandtable.games.kasserine.ledger.book import MACHINE_GUN, MAIN
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import Team

WEAPONS: Final = {MAIN: "Main gun", MACHINE_GUN: "Machine gun"}


def _name(team: Team) -> str:
    return f"{team.id} {team.kind.name}"


def _weapons(state: State, shot: Direct) -> list[Json]:
    platoon = shot.platoon
    able: dict[str, list[str]] = {team.id: [] for team in platoon.teams}
    for weapon in WEAPONS:
        named = dict.fromkeys(able, weapon)
        for each in fire.direct(state, platoon, shot.target, shot.smoke, named):
            for aim in each.aims:
                able[aim.team.id].append(weapon)
    choices = []
    for team in [each for each in platoon.teams if able[each.id]]:
        several = len(team.kind.weapons) > 1
        arms = [
            [f"{team.id}={name}", WEAPONS[name] if several else "Fire"] for name in able[team.id]
        ]
        options = [["", "Automatic"], *arms, [f"{team.id}=none", "Hold fire"]]
        choices.append({"label": _name(team), "options": options})
    lone = len(choices) == 1 and len(platoon.teams[0].kind.weapons) == 1
    return [] if lone else choices


def _spotters(state: State, shell: Indirect) -> list[Json]:
    options = [
        [f"by {team.id}", _name(team)]
        for team in artillery.spotters(state, shell.platoon)
        if sight.view(state, team, shell.mission.point) != BLOCKED
    ]
    return [{"label": "Spotter", "options": [["", "Automatic"], *options]}] * (len(options) > 1)


def of_attack(state: State, attack: Attack | None) -> list[Json]:
    if isinstance(attack, Direct):
        return _weapons(state, attack)
    return _spotters(state, attack) if isinstance(attack, Indirect) else []
