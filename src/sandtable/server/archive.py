"""The HTTP API for records: downloading one, uploading one, and playing on from a position."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import StrictInt

from sandtable.engine import records, replays
from sandtable.engine.aid import Aid
from sandtable.engine.errors import IllegalAction
from sandtable.engine.game import Game
from sandtable.engine.jsonish import Json, dump
from sandtable.engine.ledger import KEEPER
from sandtable.engine.validation import Model
from sandtable.server import orders
from sandtable.server.access import Found, matches_of
from sandtable.server.api import Seats, seat_players
from sandtable.server.floods import limit_new_games
from sandtable.server.guards import is_local
from sandtable.store.match import HUMAN, INVITE

router = APIRouter(prefix="/api")

Player = Annotated[str, Query(max_length=200)]
RECORD_BODY: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"type": "object"}}},
    }
}


class Branch(Model):
    played: StrictInt
    seats: Seats


@router.get("/games/{game_id}/record")
async def download_record(match: Found) -> Response:
    """The record holds the dice secret only once the game is over."""
    attachment = {"Content-Disposition": f'attachment; filename="sandtable-{match.id}.json"'}
    text = await asyncio.to_thread(lambda: dump(match.game.record(secret=match.game.over)))
    return Response(text, media_type="application/json", headers=attachment)


def _opened(content: bytes) -> Game:
    game = records.load(records.parse(content, "The upload"))
    game.view()
    # Whoever has a record may know its secret.
    return game if game.over else game.with_fresh_dice()


def _preview(content: bytes) -> Json:
    game = records.load(records.parse(content, "The file"))
    return {
        "game": game.scenario.ruleset.title,
        "title": game.scenario.title,
        "to_act": None if isinstance(game, Aid) else game.to_act,
    }


@router.post("/previews/upload", dependencies=[Depends(limit_new_games)], openapi_extra=RECORD_BODY)
async def preview_record(request: Request) -> Json:
    """Check a record and store nothing, so that a page can ask who is to play it."""
    return await asyncio.to_thread(_preview, await request.body())


@router.post("/games/upload", dependencies=[Depends(limit_new_games)], openapi_extra=RECORD_BODY)
async def upload_record(request: Request, axis: Player = HUMAN, allies: Player = HUMAN) -> Json:
    """Store a record as a new game. One that is not over goes on with fresh dice."""
    game = await asyncio.to_thread(_opened, await request.body())
    if isinstance(game, Aid):
        return await matches_of(request).create(game, {KEEPER: HUMAN}, is_local(request))
    if game.over and INVITE in (axis, allies):
        raise IllegalAction("That game is over, so nobody can be invited to play it.")
    return await seat_players(request, game, {"axis": axis, "allies": allies})


@router.post("/games/{game_id}/branches", dependencies=[Depends(limit_new_games)])
async def play_on(branch: Branch, match: Found, request: Request) -> Json:
    """Start a new game, with fresh dice, from a finished one's first `played` steps."""
    if not orders.game_in(match).over:
        raise IllegalAction(
            "A game can be played on from an earlier position only once it is over."
        )
    game = await asyncio.to_thread(replays.branch, match.game, branch.played)
    return await seat_players(request, game, branch.seats)
