"""What the API's routes share: finding a game, knowing a seat by its token, and answering."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Query, Request, Response
from fastapi.security import HTTPBearer
from pydantic import Field, StrictInt

from sandtable.engine import catalogue
from sandtable.engine.errors import SandtableError
from sandtable.engine.jsonish import Json
from sandtable.engine.validation import Model
from sandtable.server import deputies, orders
from sandtable.server.matches import Matches, NoSuchGame
from sandtable.store.encoding import encode
from sandtable.store.match import Match

GAME_ID = re.compile(r"[0-9a-f]{16}")

Text = Annotated[str, Field(max_length=200)]
GivenOptions = dict[Text, Any]  # The scenario checks the values, and names those it allows.
Index = Annotated[int | None, Query(ge=0, lt=2**31)]


class AtStep(Model):
    step: StrictInt


class NoSeat(SandtableError):
    """The token is missing, or is not one of the game's."""


def matches_of(request: Request) -> Matches:
    matches: Matches = request.app.state.matches
    return matches


def checked_id(game_id: str) -> str:
    if not GAME_ID.fullmatch(game_id):
        raise NoSuchGame
    return game_id


async def _match(request: Request, game_id: str) -> Match:
    return await matches_of(request).get(checked_id(game_id))


Found = Annotated[Match, Depends(_match)]


def seat_of(match: Match, token: str | None) -> str:
    if token is None:
        raise NoSeat("This needs a seat's token, as 'Authorization: Bearer TOKEN'.")
    side = match.side_of(token)
    if side is None:
        raise NoSeat("That token is not for a seat of this game. The seat may have been moved.")
    return side


def viewer_of(match: Match, token: str | None) -> str | None:
    return None if token is None else seat_of(match, token)


class Caller:
    """One request about one game."""

    def __init__(self, request: Request, game_id: str, token: str | None) -> None:
        self.request = request
        self.matches = matches_of(request)
        self.game_id = checked_id(game_id)
        self.token = token
        self.side = ""  # Known once a change has been made.

    async def change(self, make: Callable[[Match, str], Match], step: int | None = None) -> Match:
        """Commit a change for the caller's seat, and only at a step if one is given."""

        def seated(match: Match) -> Match:
            self.side = seat_of(match, self.token)
            if step is not None:
                orders.check_step(match, step)
            return make(match, self.side)

        return await self.matches.change(self.game_id, seated)


class _Asking(HTTPBearer):
    """Both the schema's token and the caller, because each further dependency slows every move."""

    async def __call__(self, request: Request, game_id: str) -> Caller:  # type: ignore[override]
        bearer = await super().__call__(request)
        return Caller(request, game_id, bearer.credentials if bearer else None)


Asker = Annotated[Caller, Depends(_Asking(scheme_name="HTTPBearer", auto_error=False))]


def seating(match: Match, side: str | None) -> Json:
    """Return all of a view that can change without a step."""
    return {
        "id": match.id,
        "step": match.step,
        "edition": match.edition,
        "seats": match.seats,
        "delegated": match.delegated,
        "vacant": match.vacant,
        "handed_over": deputies.handed_over(match),
        "automatic": deputies.deputy(match) is not None,
        "club": match.club,
        "hints": deputies.is_coached(match, side),
        "altered": not catalogue.is_shipped(match.game.scenario),
        "rematch": match.rematch,
        "messages": len(match.chat) if side else 0,
        "dice": match.game.provenance(),
    }


def view_text(match: Match, side: str | None, since: int | None) -> str:
    return encode({**seating(match, side), **match.game.view(side, since)})


def view_of(match: Match, side: str | None, since: int | None) -> Response:
    return Response(view_text(match, side, since), media_type="application/json")


def too_many(what: str, seconds: float) -> HTTPException:
    wait = str(max(1, round(seconds)))
    return HTTPException(429, f"Too many {what}. Try again in {wait} s.", {"Retry-After": wait})
