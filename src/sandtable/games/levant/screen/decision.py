"""The decision in hand, as one side sees it."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.hexes import hexes_in
from sandtable.engine.jsonish import Json
from sandtable.games.levant import flow, movement, notation, sequence, victory
from sandtable.games.levant.orders import PieceOrder, PlaceOrder
from sandtable.games.levant.reach import spread
from sandtable.games.levant.routines import ROUTINES
from sandtable.games.levant.screen import logistics, odds, offers, prompts, proposals
from sandtable.games.levant.state import State

MOVING: Final = (sequence.MOVEMENT, sequence.EXPLOITATION)
CHORES: Final = ("supply", "landing", "destruction")  # The routines that are only bookkeeping.


def decision(state: State, side: str | None) -> Json:
    stage = "" if state.result else flow.waiting_on(state)[0]
    deciding = side is not None and side == state.to_act
    proposal, card = list[Json](), odds.standing_card(state, stage)
    if deciding and stage in proposals.PROPOSED:
        proposal, after = proposals.propose(state, stage)
        if stage in (sequence.COMBAT, sequence.ATTACKERS) and not state.party:
            card = odds.present_card(after)
            card["title"] += ", as proposed"
    return {
        "prompt": prompts.prompt(state, side),
        "stage": stage,
        "actions": offers.offers(state, stage) if deciding else [],
        "proposal": proposal,
        "routine": _routine(stage) if deciding else None,
        "odds": card,
        "notes": _notes(state, stage) if deciding else {},
        "room": _room(state) if deciding and stage in MOVING else {},
        "supply": logistics.logistics(state),
        "allowances": {
            unit.type.id: movement.allowance(state, unit) / 2
            for unit in state.units
            if unit.type.ground and unit.at >= 0
        },
        "surrender_needs": victory.surrender_needs(state),
    }


def _room(state: State) -> Json:
    """Return how many more line and support units fit in each friendly hex, and in `any` other."""
    presence, figures = state.presence(state.side), state.setting.figures
    room = {"any": [figures.line_stack, figures.support_stack]}
    for hex in hexes_in(presence.occupied):
        lines, supports = presence.lines.get(hex, 0), presence.supports.get(hex, 0)
        room[state.theatre.names[hex]] = [room["any"][0] - lines, room["any"][1] - supports]
    return room


def preview(state: State, action: Action) -> Json:
    """Return, for a move, the cost of each hex that it could go on to.

    For the end of movement, return the moves that the computer would make first.
    """
    if action.verb == notation.DONE and flow.waiting_on(state)[0] in MOVING:
        return {"moves": proposals.other_moves(state)}
    if action.verb not in offers.MOVES:
        return {}
    piece, names = state.pieces([action.piece])[0], state.theatre.names
    how, reach = (
        movement.going(state, piece, action.verb),
        movement.reach(state, piece, action.verb),
    )
    path = action.path if isinstance(action, notation.Detour) else reach.path(action.place)
    spent = action.cost if isinstance(action, notation.Detour) else reach.costs[action.place]
    onward = spread(state.theatre, action.place, how._replace(budget=how.budget - spent)).costs
    return {
        "path": [names[hex] for hex in path],
        "onward": {
            names[hex]: (spent + cost) / 2
            for hex, cost in onward.items()
            if spent + cost <= how.budget and not how.zoc >> action.place & 1
        },
    }


def _routine(stage: str) -> Json | None:
    """Return the standing instruction that would take this decision off a player's hands."""
    found = [each for each in ROUTINES if stage in each.stages]
    if not found:
        return None
    name = found[0].name
    return {"name": name, "label": found[0].label, "chores": [*CHORES] if name in CHORES else []}


def _notes(state: State, stage: str) -> Json:
    """Return why each piece that has nothing to do cannot take the stage's first order."""
    order, notes = flow.STAGES[stage].orders[0], dict[str, Json]()
    busy = {action.piece for action in state.legal}
    if isinstance(order, PieceOrder | PlaceOrder) and stage != sequence.TRANSFER:
        for piece in state.own(state.to_act or ""):
            if piece.type.index not in busy and (bar := order.bar(state, piece)):
                barred = {"text": f"{piece.type.name} {bar[0]}.", "rule": bar[1]}
                notes[piece.type.id] = {"barred": barred}
    return notes
