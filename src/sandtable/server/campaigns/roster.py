"""The desk's roster: adding, importing, changing and checking in players."""

import asyncio
from collections.abc import Iterator

from fastapi import APIRouter, Response, UploadFile

from sandtable.campaign import changes, entries, hall, people, roster
from sandtable.campaign.day import REGISTERED, WAITING, Day
from sandtable.campaign.entries import DESK, Entry
from sandtable.campaign.errors import Refused
from sandtable.campaign.roster.text import CODE_PAGES
from sandtable.engine import limits
from sandtable.engine.jsonish import Json
from sandtable.engine.sides import NAMES, SIDES
from sandtable.server.campaigns import forms
from sandtable.server.campaigns.access import DESK_PREFIX, Desk
from sandtable.server.campaigns.forms import Fields
from sandtable.server.campaigns.opening import computer_player
from sandtable.server.pages import templates

router = APIRouter(prefix=DESK_PREFIX + "/players")


@router.get("")
async def players_page(visit: Desk) -> Response:
    lonely = hall.without_opponents(visit.campaign.day)
    return await visit.page("players", lonely=lonely, code_pages=CODE_PAGES)


@router.post("")
async def add_player(visit: Desk, fields: Fields) -> Response:
    def make(day: Day, now: int) -> list[Entry]:
        added = forms.enrolment(day, now, DESK, fields)
        return [added, _check_in(added.player, now)] if "here" in fields else [added]

    return await visit.change(make)


def _check_in(player: str, now: int) -> Entry:
    return entries.StatusSet(at=now, by=DESK, player=player, status=WAITING)


@router.post("/computer")
async def add_computer(visit: Desk) -> Response:
    def make(day: Day, now: int) -> list[Entry]:
        added = computer_player(day, now)
        return [added, _check_in(added.player, now)]

    return await visit.change(make)


@router.post("/check-in")
async def check_in_all(visit: Desk) -> Response:
    def make(day: Day, now: int) -> list[Entry]:
        absent = [player.id for player in day.players.values() if player.status == REGISTERED]
        return [_check_in(each, now) for each in absent]

    return await visit.change(make)


@router.post("/preview/upload")
async def preview(visit: Desk, fields: Fields, file: UploadFile | None = None) -> Json:
    day = visit.campaign.day
    if content := await forms.content_of(file, limits.ROSTER_BYTES, "A roster"):
        rows = await asyncio.to_thread(roster.read, content, day.format, fields.get("encoding", ""))
    elif fields.get("text", "").strip():
        rows = await asyncio.to_thread(roster.from_text, fields["text"], day.format)
    else:
        raise Refused("Choose a file, or type some players.", "text")
    known = {row.number for row in rows if people.find_by_name(day, row.name)}
    page = templates.get_template("campaign/preview.html")
    return {"html": page.render(day=day, home=visit.home, rows=rows, known=known, NAMES=NAMES)}


@router.post("/import/upload")
async def accept_import(visit: Desk, fields: Fields) -> Response:
    return await visit.change(
        lambda day, now: list(_imported(day, now, fields)), f"{visit.home}/players"
    )


def _imported(day: Day, now: int, fields: dict[str, str]) -> Iterator[Entry]:
    """Yield an entry for each ticked row, or refuse with every faulty row named."""
    faults: list[Refused] = []
    for number in [name.removeprefix("take-") for name in fields if name.startswith("take-")]:
        row = {key: fields.get(f"{key}-{number}", "") for key in ("name", *SIDES)}
        try:
            if undecided := [side for side in SIDES if row[side] == "?"]:
                raise Refused("Choose a group, or none.", undecided[0])
            entry = forms.enrolment(day, now, DESK, row)
            day = changes.after(day, [entry])
            yield entry
        except Refused as fault:
            faults.append(Refused(f"Row {number}: {fault}", f"{fault.field}-{number}"))
    if faults:
        raise Refused(" ".join(map(str, faults)), faults[0].field)


@router.get("/{player}")
async def player_page(visit: Desk, player: str) -> Response:
    shown = visit.campaign.day.player(player)
    return await visit.page("player", player=shown, link=visit.player_path(player))


@router.post("/{player}")
async def change_player(visit: Desk, player: str, fields: Fields) -> Response:
    def make(day: Day, now: int) -> list[Entry]:
        return [forms.enrolment(day, now, DESK, fields, day.player(player).id)]

    return await visit.change(make, f"{visit.home}/players")


@router.post("/{player}/status")
async def set_status(visit: Desk, player: str, fields: Fields) -> Response:
    return await visit.record(entries.StatusSet, player=player, status=fields.get("status"))


@router.post("/{player}/link")
async def replace_link(visit: Desk, player: str) -> Response:
    return await visit.record(entries.LinkReplaced, player=player)


@router.post("/{player}/remove")
async def remove(visit: Desk, player: str) -> Response:
    return await visit.record(entries.Removed, f"{visit.home}/players", player=player)
