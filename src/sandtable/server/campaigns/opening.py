"""Starting an event: a club's day, a campaign against the computer, or one from a file."""

import asyncio
import secrets
from datetime import datetime, timedelta
from random import Random
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response, UploadFile

from sandtable.campaign import changes, entries, exports, formats
from sandtable.campaign.day import WAITING, Day
from sandtable.campaign.entries import DESK, Army, Settings
from sandtable.campaign.errors import Refused
from sandtable.campaign.formats import Format
from sandtable.engine import limits
from sandtable.engine.errors import unknown
from sandtable.engine.hexes import column_name
from sandtable.engine.jsonish import Json
from sandtable.server.campaigns import forms, pictures
from sandtable.server.campaigns.access import Visit, desk_path
from sandtable.server.campaigns.forms import Fields
from sandtable.server.campaigns.service import Campaigns
from sandtable.server.guards import is_local
from sandtable.server.pages import templates

router = APIRouter(prefix="/campaigns")

DEFAULT_TIMES = {"start": (9, 30), "last_start": (16, 30), "end": (17, 30)}
SOLO_LASTS = timedelta(days=365)  # A campaign played alone ends by its number of games.


async def _service(request: Request) -> Campaigns:
    service: Campaigns = request.app.state.campaigns
    return service


Service = Annotated[Campaigns, Depends(_service)]


@router.get("")
async def campaigns(request: Request, service: Service) -> Response:
    now = datetime.fromtimestamp(service.now()).astimezone()
    # Once today's last start has passed, the day being set up must be a later one.
    date = now + timedelta(days=(now.hour, now.minute) > DEFAULT_TIMES["last_start"])
    context = {
        "events": await asyncio.to_thread(service.store.local) if is_local(request) else [],
        "formats": formats.shipped(),
        "times": {name: date.replace(hour=h, minute=m) for name, (h, m) in DEFAULT_TIMES.items()},
        "defaults": Settings.model_construct(),
        "title": f"Club day, {date.day} {date:%B %Y}",
        "first_groups": _first_groups,
    }
    return templates.TemplateResponse(request, "campaign/opening.html", context)


def _first_groups(format: Format) -> dict[str, Army]:
    return {group.side: Army(group=group.id) for group in reversed(format.groups)}


def _shipped(fields: dict[str, str]) -> Format:
    name = fields.get("format", "")
    if name not in formats.shipped():
        raise Refused(unknown("format", name, formats.shipped()), "format")
    return formats.shipped()[name]


def _open(format: Format, settings: Settings, now: int) -> Day:
    opened = entries.Opened(
        at=now, by=DESK, format=format, settings=settings, seed=secrets.randbits(32)
    )
    return changes.replay([opened])


@router.post("/new/upload")
async def open_day(
    request: Request, service: Service, fields: Fields, file: UploadFile | None = None
) -> Json:
    content = await forms.content_of(file, limits.SCENARIO_BYTES, "A format")
    format = await asyncio.to_thread(formats.parse, content) if content else _shipped(fields)
    day = _open(format, forms.settings_of(fields), service.now())
    return {"go": desk_path(await service.create(day, {}, is_local(request))) + "/players"}


@router.post("/solo")
async def open_solo(request: Request, service: Service, fields: Fields) -> Json:
    format, now = _shipped(fields), service.now()
    start = datetime.fromtimestamp(now)
    times = {"start": start, "last_start": start + SOLO_LASTS, "end": start + SOLO_LASTS}
    chosen = {name: moment.isoformat() for name, moment in times.items()}
    chosen |= {
        "title": f"{format.title} against the computer",
        "games_each": fields.get("games_each", ""),
    }
    chosen |= dict.fromkeys(("waivers", "on_screen", "reconstruction"), "on")
    day = _open(format, forms.settings_of(chosen), now)
    you = forms.enrolment(day, now, DESK, fields)
    day = changes.after(day, [you])
    for _ in range(
        forms.whole(fields, "opponents", "The number of opponents", 1, format.max_players - 1)
    ):
        day = changes.after(day, [computer_player(day, now)])
    present = [
        entries.StatusSet(at=now, by=DESK, player=each, status=WAITING) for each in day.players
    ]
    campaign = await service.create(day, {}, is_local(request))
    campaign = await service.change(campaign.id, lambda _day, _now: present)
    return {"go": Visit(request, service, campaign, "").player_path(you.player)}


def computer_player(day: Day, now: int) -> entries.Enrolled:
    """Return the entry for a computer player with a drawn group of each side."""
    number = changes.fresh_number(day, entries.Enrolled)
    groups = Random(f"{day.seed}/{number}").sample(day.format.groups, len(day.format.groups))
    armies = {group.side: Army(group=group.id) for group in groups}
    taken = {player.name.casefold() for player in day.players.values()}
    # Letters, because a number would run into the score in "Computer 1 11".
    candidates = (f"Computer {column_name(n)}" for n in range(number + 1))
    name = next(each for each in candidates if each.casefold() not in taken)
    return entries.Enrolled(
        at=now, by=DESK, player=f"p{number}", name=name, armies=armies, computer=True
    )


@router.post("/load/upload")
async def load_event(request: Request, service: Service, file: UploadFile) -> Json:
    content = await forms.content_of(file, limits.RECORD_BYTES, "An event's file")
    day, pictured = await asyncio.to_thread(exports.load_event, content)
    for grid, picture in pictured.items():
        pictures.check(day, grid, picture)
    return {"go": desk_path(await service.create(day, pictured, is_local(request)))}
