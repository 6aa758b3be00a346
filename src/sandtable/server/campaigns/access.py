"""Who is asking about an event, and what every campaign page is given."""

import asyncio
import hmac
import re
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Path, Request, Response
from fastapi.responses import JSONResponse

from sandtable.campaign.entries import DESK, ENDS
from sandtable.engine.sides import NAMES
from sandtable.server import network
from sandtable.server.campaigns import forms
from sandtable.server.campaigns.service import Campaigns, Change, NoSuchEvent
from sandtable.server.pages import templates
from sandtable.store.campaigns import Campaign

EVENT_ID = re.compile(r"[0-9a-f]{8}")


def duration(seconds: int) -> str:
    hours, minutes = divmod(max(seconds, 0) // 60, 60)
    return f"{hours} h {minutes} min".removeprefix("0 h ").removesuffix(" 0 min")


def time_left(seconds: int) -> str:
    """Round up, so that a countdown agrees with a wall clock."""
    return duration(seconds + 59)


templates.env.filters["duration"] = duration
templates.env.filters["time_left"] = time_left
templates.env.filters["qr_code"] = network.qr_code


@dataclass
class Visit:
    """One request about one event. `home` is the path of the visitor's own pages."""

    request: Request
    service: Campaigns
    campaign: Campaign
    home: str
    by: str = ""  # Who the log says made this visitor's changes.

    @property
    def public(self) -> str:
        return f"/c/{self.campaign.id}"

    def player_path(self, player_id: str) -> str:
        return f"{self.public}/p/{player_id}/{self.campaign.player_key(player_id)}"

    async def page(self, name: str, **context: Any) -> Response:
        pictured = await asyncio.to_thread(self.service.store.pictured, self.campaign.id)
        common = {
            "day": self.campaign.day,
            "now": self.service.now(),
            "home": self.home,
            "public": self.public,
            "grids_api": f"/campaigns/{self.campaign.id}/grids",
            "origin": network.origin(self.request),
            "pictured": pictured,
            "ENDS": ENDS,
            "NAMES": NAMES,
        }
        return templates.TemplateResponse(self.request, f"campaign/{name}.html", common | context)

    async def change(self, make: Change, go: str | None = None) -> Response:
        """Make a change, and tell the form that sent it where to go next, if anywhere."""
        self.campaign = await self.service.change(self.campaign.id, make)
        return JSONResponse({"go": go})

    async def record(self, kind: type[Any], go: str | None = None, **values: object) -> Response:
        """Add one entry of a kind to the log."""
        return await self.change(
            lambda _, now: [forms.made(kind, at=now, by=self.by, **values)], go
        )


async def _anyone(request: Request, event_id: str) -> Visit:
    if not EVENT_ID.fullmatch(event_id):
        raise NoSuchEvent
    service: Campaigns = request.app.state.campaigns
    return Visit(request, service, await service.get(event_id), f"/c/{event_id}")


Anyone = Annotated[Visit, Depends(_anyone)]


def _check(given: str, key: str, message: str) -> None:
    if not hmac.compare_digest(given.encode(), key.encode()):
        raise HTTPException(403, message)


async def _desk(visit: Anyone, key: str) -> Visit:
    _check(key, visit.campaign.desk_key, "This is not the desk's link.")
    visit.by, visit.home = DESK, desk_path(visit.campaign)
    return visit


async def _player(visit: Anyone, player_id: str, key: str) -> Visit:
    message = "This link is not, or is no longer, a player's. Ask at the desk for a new one."
    if player_id not in visit.campaign.day.players:
        raise HTTPException(403, message)
    _check(key, visit.campaign.player_key(player_id), message)
    visit.by, visit.home = player_id, visit.player_path(player_id)
    return visit


def desk_path(campaign: Campaign) -> str:
    return f"/c/{campaign.id}/desk/{campaign.desk_key}"


Desk = Annotated[Visit, Depends(_desk)]
Phone = Annotated[Visit, Depends(_player)]
Number = Annotated[int, Path(ge=0, le=10**6)]
DESK_PREFIX = "/c/{event_id}/desk/{key}"
PHONE_PREFIX = "/c/{event_id}/p/{player_id}/{key}"
