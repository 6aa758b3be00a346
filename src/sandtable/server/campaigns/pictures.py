"""What a club brings to a grid: a picture of its map, or the event's copy of its scenario."""

import asyncio
from typing import Any

from fastapi import APIRouter, HTTPException, Response, UploadFile

from sandtable.campaign.day import Day
from sandtable.campaign.errors import Refused
from sandtable.engine import limits
from sandtable.engine.jsonish import Json
from sandtable.engine.rules import Scenario
from sandtable.server.api import Choices, form_of
from sandtable.server.campaigns import forms
from sandtable.server.campaigns.access import DESK_PREFIX, Anyone, Desk, Number, Visit

router = APIRouter()

GRID_PREFIX = "/api/campaigns/{event_id}/grids/{grid}"

# SVG is left out because it can carry scripts.
SIGNATURES = {
    b"\x89PNG": "image/png",
    b"\xff\xd8\xff": "image/jpeg",
    b"GIF8": "image/gif",
    b"RIFF": "image/webp",
}


def _media_type(content: bytes) -> str | None:
    return next((kind for start, kind in SIGNATURES.items() if content.startswith(start)), None)


def check(day: Day, grid: int, content: bytes) -> None:
    if grid not in [each.number for each in day.format.grids]:
        raise Refused(f"This format has no grid {grid}.")
    if not _media_type(content):
        raise Refused("A picture must be a PNG, JPEG, WebP or GIF file.", "file")


@router.get("/c/{event_id}/pictures/{grid}")
async def picture(visit: Anyone, grid: Number) -> Response:
    content = await asyncio.to_thread(visit.service.store.picture, visit.campaign.id, grid)
    if content is None:
        raise HTTPException(404, "That grid has no picture.")
    return Response(content, media_type=_media_type(content))


@router.post(DESK_PREFIX + "/pictures/{grid}/upload")
async def set_picture(visit: Desk, grid: Number, file: UploadFile) -> Json:
    content = await forms.content_of(file, limits.PICTURE_BYTES, "A picture")
    check(visit.campaign.day, grid, content)
    await asyncio.to_thread(visit.service.store.set_picture, visit.campaign.id, grid, content)
    return {}


@router.post(DESK_PREFIX + "/pictures/{grid}/remove")
async def remove_picture(visit: Desk, grid: Number) -> Json:
    await asyncio.to_thread(visit.service.store.set_picture, visit.campaign.id, grid, None)
    return {}


def _rules(visit: Visit, number: int) -> Scenario[Any]:
    for grid in visit.campaign.day.format.grids:
        if grid.number == number and (rules := grid.rules()):
            return rules
    raise HTTPException(404, f"This event has no scenario on grid {number}.")


@router.get(GRID_PREFIX + "/map")
def grid_map(visit: Anyone, grid: Number) -> Json:
    return _rules(visit, grid).map()


@router.post(GRID_PREFIX + "/options")
def grid_options(visit: Anyone, grid: Number, choices: Choices) -> Json:
    return form_of(_rules(visit, grid), choices)
