"""What a legal action would do, worked out on a copy of the game that has no dice."""

from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.engine.lattice import NOWHERE
from sandtable.games.kasserine import assault, command, fire, formation, orders, stages
from sandtable.games.kasserine.commands import firing, moving, reading
from sandtable.games.kasserine.commands.words import Subject, Words
from sandtable.games.kasserine.fire import Attack, Indirect
from sandtable.games.kasserine.ledger import air, exhaustion, going
from sandtable.games.kasserine.ledger.rolls import chance
from sandtable.games.kasserine.screen import choices, menus, odds, prompts
from sandtable.games.kasserine.screen.plans import Outlook, note, percent
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import Platoon

MOVING: Final = (*orders.KINDS, "to", "enter")
PREVIEWED: Final = [*MOVING, "fire", "place", "mines", "demolition"]
SHOOTING: Final = ("shoot", "bombard", "smoke")


def preview(state: State, text: str) -> Json:
    # What an order would do now is what it would do as a standing order.
    words = [word for word in text.lower().split() if word != "now"]
    unit = state.picked
    if words[0] not in reading.VERBS and words[0] not in reading.UNIT_VERBS:
        unit = words.pop(0)
    verb, rest = words[0], Words(state, words[1:])
    if verb == "pick":
        subject = Subject(state, words[1])
        return {**_outlook(Outlook(state), subject), **menus.of_unit(state, subject)}
    if verb == "strike":
        team, flight = rest.enemy_team(), air.aloft(state, state.side)[0]
        card = odds.raid_card(state, flight, team, rest.take("a weapon"))
        return {"odds": card, "template": state.grid.xy(team.at)}
    if verb == "advance":
        return _short_move(state, assault.striker(state), rest, state.figures.consolidation)
    if verb == "extra":
        platoon = Subject(state, unit).platoon()
        shown = _short_move(state, platoon, rest, state.figures.extra_move)
        test = going.extra_move(platoon.company, command.is_near_hq(state, platoon))
        shown["notes"].insert(0, note(f"{percent(chance(test))} to press on", "13.8"))
        return shown
    if verb in SHOOTING:
        attack = firing.finder(state, Subject(state, unit).platoon(), verb, rest)()
        return {**_attack(state, attack), "choices": choices.of_attack(state, attack)}
    if verb not in PREVIEWED or "blow" in words:
        return {}
    outlook = Outlook(state)
    twin = outlook.state
    reading.prepare(twin, " ".join([unit, *words] if verb in reading.UNIT_VERBS else words))()
    if verb == "mines":
        return {"mines": [state.grid.xy(corner) for corner in twin.sections]}
    if verb == "demolition":
        sappers = twin.platoons.get(state.book.demolition)
        return prompts.posted(state, sappers.point() if sappers else NOWHERE)
    subject = Subject(twin, unit)
    if verb == "place":
        return {"plans": [_placed(twin, subject.platoon())]}
    shown = _outlook(outlook, subject)
    if subject.is_single() and verb in ("fire", orders.ASSAULT):
        aimed = _ordered(outlook.state, outlook.state.platoons[subject.platoon().id], verb)
        shown = {**shown, **aimed, "notes": [*aimed.get("notes", []), *shown["notes"]]}
    return shown


def _placed(state: State, platoon: Platoon) -> Json:
    teams = {t.id: {"at": state.grid.xy(t.at), "facing": t.facing} for t in platoon.on_table()}
    unmoved: Json = {"path": [], "inches": 0, "double": False, "route": [], "halts": []}
    return {"piece": platoon.id, "teams": teams, **unmoved}


def _outlook(outlook: Outlook, subject: Subject) -> Json:
    """Return a unit's ordered moves and, for one platoon, who could then fire at whom."""
    for platoon in subject.platoons:
        outlook.follow_order(platoon.id, subject.team.id if subject.team else "")
    shown, state = outlook.shown(), outlook.state
    if not subject.is_single():
        return {**shown, "area": []}
    id = subject.platoon().id
    if state.stage in (stages.MOVE, stages.SHOOT):
        shown["targets"] = menus.targets(state, state.platoons[id])
    if state.stage == stages.MOVE and (threats := outlook.threats(id)):
        shown["notes"].append(note(f"{', '.join(threats)} could fire at it", "6.1"))
    return shown


def _short_move(state: State, platoon: Platoon, words: Words, inches: int) -> Json:
    outlook, order = Outlook(state), platoon.order
    if words.left or order.kind != orders.MOVE:
        order = moving.manner(orders.MOVE, words)._replace(to=words.destination(platoon.point()))
    teams = outlook.state.platoons[platoon.id].active()
    outlook.make(formation.plan(outlook.state, teams, order, most=inches), order)
    shown = outlook.shown()
    return {"plans": shown["plans"], "notes": shown["notes"]}


def _attack(state: State, attack: Attack | None) -> Json:
    if attack is None:
        return {
            "notes": [note("It has no such shot in this turn, but the order will stand", "16.6")]
        }
    shown: Json = {"odds": odds.attack_card(state, attack), "lines": menus.lines(state, attack)}
    if isinstance(attack, Indirect):
        shown["template"] = state.grid.xy(attack.mission.point)
    company = attack.platoon.company
    tires = exhaustion.would_exhaust(state, company)
    return {**shown, "notes": [note(f"Firing exhausts {company.type.id}", "11.5")] if tires else []}


def _ordered(state: State, platoon: Platoon, verb: str) -> Json:
    """Return the odds of a standing order, from where the platoon's move will leave it."""
    if verb == orders.ASSAULT:
        if not platoon.assault:
            return {"notes": [note("It closes in, and charges once it can reach", "16.1")]}
        return {"odds": odds.assault_card(state, platoon.id, platoon.assault)}
    kind, target = platoon.fire.kind, state.platoons.get(platoon.fire.target)
    if target is None:
        return {}
    if not fire.may_fire(platoon):
        return _attack(state, None)
    if kind == orders.BOMBARD:
        missions = fire.indirect(state, platoon, target)
        return _attack(state, missions[0] if missions else None)
    if kind == orders.SMOKE:
        return _attack(state, fire.smoke_on(state, platoon, target))
    return _attack(state, fire.best(state, platoon, target))
