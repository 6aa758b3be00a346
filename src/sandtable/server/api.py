"""The HTTP API for starting, listing and playing games. docs/http.md describes it."""

import asyncio
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field, StrictInt

from sandtable.bots import STRATEGIES
from sandtable.engine import catalogue
from sandtable.engine.errors import IllegalAction, OptionError, unknown
from sandtable.engine.game import Game, new_game
from sandtable.engine.jsonish import Json
from sandtable.engine.options import Chooser, given_options
from sandtable.engine.rules import Scenario
from sandtable.engine.sides import SIDES
from sandtable.engine.validation import Model
from sandtable.server import orders
from sandtable.server.access import (
    GAME_ID,
    Asker,
    AtStep,
    Caller,
    Found,
    GivenOptions,
    Index,
    Text,
    matches_of,
    seat_of,
    view_of,
    viewer_of,
)
from sandtable.server.floods import limit_new_games
from sandtable.server.guards import is_local
from sandtable.store.match import HUMAN, INVITE, Match

router = APIRouter(prefix="/api")

PAGE = 50

GameId = Annotated[str, Field(pattern=f"^{GAME_ID.pattern}$")]
Seats = dict[Literal["axis", "allies"], Text]


class Choices(Model):
    scenario: Text
    options: GivenOptions = Field(default_factory=dict)


class NewGame(Choices):
    seats: Seats
    seed: StrictInt | None = None


class Move(AtStep):
    action: Annotated[str, Field(max_length=4000)]


class Listing(Model):
    ids: list[GameId] = Field(default_factory=list, max_length=2000)
    offset: Annotated[int, Field(ge=0, lt=2**31)] = 0


def _answer(caller: Caller, match: Match, since: int | None) -> Response:
    request = caller.request
    request.app.state.lines.answered(match, caller.side, request.query_params.get("line"))
    return view_of(match, caller.side, since)


# Routes are tried in order, and this is the busiest.
@router.post("/games/{game_id}/actions")
async def act(move: Move, caller: Asker, since: Index = None) -> Response:
    match = await caller.change(lambda match, side: orders.act(match, side, move.action), move.step)
    return _answer(caller, match, since)


@router.post("/games/{game_id}/undo")
async def undo(at: AtStep, caller: Asker, since: Index = None) -> Response:
    return _answer(caller, await caller.change(orders.undo, at.step), since)


@router.post("/games/{game_id}/auto-setup")
async def delegate(at: AtStep, caller: Asker, since: Index = None) -> Response:
    return _answer(caller, await caller.change(orders.delegate, at.step), since)


@router.post("/games/{game_id}/resign")
async def resign(caller: Asker, since: Index = None) -> Response:
    return _answer(caller, await caller.change(orders.resign), since)


@router.get("/games/{game_id}")
async def view_game(caller: Asker, since: Index = None, after: Index = None) -> Response:
    match = await caller.matches.get(caller.game_id)
    viewer_of(match, caller.token)
    if after is not None:
        match = await caller.matches.after(match.id, after)
    return view_of(match, viewer_of(match, caller.token), since)


@router.get("/scenarios")
def list_scenarios(id: Text = "") -> list[Json]:
    """Return every scenario or, given an id, only that one."""
    found = [catalogue.lookup(id)] if id else catalogue.offered()
    return [
        {"id": each.id, "title": each.title, "summary": each.summary, "map": each.map()}
        for each in found
        if each
    ]


async def offered_scenario(scenario_id: str) -> Scenario[Any]:
    """The user's own may have changed and need checking, which must not hold up the server."""
    if scenario_id in catalogue.shipped_ids():
        return catalogue.shipped(scenario_id)
    return await asyncio.to_thread(catalogue.named, scenario_id)


def form_of(scenario: Scenario[Any], choices: Choices) -> Json:
    chooser = Chooser(given_options(choices.options), lenient=True)
    forces = scenario.choose(chooser)
    return {"fields": chooser.fields, "forces": forces}


@router.post("/options")
async def describe_options(choices: Choices) -> Json:
    """Return the form for a scenario's options, keeping those given that still fit."""
    return form_of(await offered_scenario(choices.scenario), choices)


async def seat_players(request: Request, game: Game, given: Seats) -> Json:
    """Store a new game, and return its `id`, `tokens` and `invites`."""
    seats = {str(side): player for side, player in given.items()}
    if len(seats) < len(SIDES):
        raise OptionError("seats: name a player for both axis and allies.")
    for player in seats.values():
        if player not in (HUMAN, INVITE, *STRATEGIES):
            raise OptionError(unknown("seat", player, (HUMAN, INVITE, *STRATEGIES)))
    local = is_local(request) and INVITE not in seats.values()
    return await matches_of(request).create(game, seats, local)


@router.post("/games", dependencies=[Depends(limit_new_games)])
async def create_game(new: NewGame, request: Request) -> Json:
    scenario = await offered_scenario(new.scenario)
    if INVITE in new.seats.values() and new.seed is not None:
        raise OptionError("A game with an invited player takes no seed, which would show its dice.")
    return await seat_players(request, new_game(scenario, new.seed, new.options), new.seats)


@router.post("/games/list")
async def list_games(listing: Listing, request: Request) -> Json:
    """Return the games with these ids and, to this computer, those that it started."""
    found = await asyncio.to_thread(
        matches_of(request).store.summaries,
        listing.ids,
        is_local(request),
        listing.offset,
        PAGE + 1,
    )
    return {"games": found[:PAGE], "more": len(found) > PAGE}


@router.get("/games/{game_id}/check")
async def check_action(match: Found, action: Annotated[str, Query(max_length=4000)]) -> Json:
    """Say whether an action is legal and, if not, why. Nothing is played."""
    game = match.game
    try:
        text = game.parse(action).text
    except IllegalAction as refusal:
        return {"legal": False, "reason": refusal.reason, "rule": refusal.rule}
    return {"legal": True, **game.scenario.preview(game.position, text)}


@router.get("/games/{game_id}/measure")
async def measure(match: Found, start: Text, end: Text = "") -> Json:
    return match.game.scenario.measure(match.game.position, start, end)


@router.delete("/games/{game_id}", status_code=204)
async def delete_game(caller: Asker, request: Request) -> None:
    match = await caller.matches.get(caller.game_id)
    # A game between computers has no token, so this computer may delete its own without one.
    if caller.token or HUMAN in match.seats.values() or not (match.local and is_local(request)):
        seat_of(match, caller.token)
    taken = [
        side for side, seat in match.seats.items() if seat == INVITE and side not in match.vacant
    ]
    if taken or match.club:
        raise orders.NotYours(
            "A game with an invited player is theirs too, so it cannot be deleted."
        )
    await caller.matches.delete(match.id)


@router.get("/health")
async def health(request: Request) -> Json:
    """Answer 200 if the database can be read, and 503 if not."""
    await asyncio.to_thread(matches_of(request).store.edition, "")
    return {"ok": True}
