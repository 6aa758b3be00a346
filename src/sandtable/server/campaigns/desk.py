"""The organiser's desk: the hall, its tables, the settings and the log."""

import asyncio

from fastapi import APIRouter, Response

from sandtable.campaign import changes, entries, hall, own_grids
from sandtable.campaign.day import Day
from sandtable.campaign.entries import DESK, Entry, Pairing
from sandtable.campaign.errors import Refused
from sandtable.campaign.standings import standings
from sandtable.server.campaigns import forms, screen
from sandtable.server.campaigns.access import DESK_PREFIX, Desk, Number
from sandtable.server.campaigns.forms import Fields, made

NEWEST_ENTRIES = 100

router = APIRouter(prefix=DESK_PREFIX)


@router.get("")
async def hall_page(visit: Desk) -> Response:
    day, now = visit.campaign.day, visit.service.now()
    return await visit.page(
        "hall",
        queue=hall.queue(day, now),
        standstill=hall.standstill(day, now),
        proposals=hall.sound_proposals(day, now),
        latest=hall.last_result(day),
        lonely=hall.without_opponents(day),
        standings=standings(day),
        matches=await screen.in_play(visit.service.matches, day),
        trouble=visit.service.trouble.get(visit.campaign.id),
    )


@router.post("/pause")
async def pause(visit: Desk, fields: Fields) -> Response:
    return await visit.record(entries.Paused, paused=fields.get("paused"))


@router.post("/close")
async def close(visit: Desk, fields: Fields) -> Response:
    return await visit.record(entries.Closed, closed=fields.get("closed"))


@router.post("/start-now")
async def start_now(visit: Desk) -> Response:
    def make(day: Day, now: int) -> list[Entry]:
        settings = day.settings.model_copy(
            update={"start": min(now - now % 60, day.settings.start)}
        )
        return [entries.Configured(at=now, by=DESK, settings=settings)]

    return await visit.change(make)


@router.post("/approve")
async def approve(visit: Desk, fields: Fields) -> Response:
    """Seat the proposals that the desk was shown, named as "table north south"."""

    def make(day: Day, now: int) -> list[Entry]:
        offered = {
            f"{each.table} {each.north} {each.south}": each
            for each in hall.sound_proposals(day, now)
        }
        wanted = fields.get("pairings", "").split(",")
        if not offered.keys() >= set(wanted):
            raise Refused("The hall has changed, and that pairing is no longer proposed.")
        return changes.seatings(day, now, DESK, [offered[name] for name in wanted])

    return await visit.change(make)


@router.post("/seat")
async def seat_by_hand(visit: Desk, fields: Fields) -> Response:
    def make(day: Day, now: int) -> list[Entry]:
        if not all(fields.get(name) for name in ("table", "north", "south")):
            raise Refused("Choose a table and both players.")
        pairing = made(
            Pairing,
            table=fields["table"],
            north=fields["north"],
            south=fields["south"],
            axis=fields["south" if fields.get("axis") == "south" else "north"],
            reason=fields.get("reason", "").strip(),
        )
        number = changes.fresh_number(day, entries.Seated)
        return [entries.Seated(at=now, by=DESK, game=number, pairing=pairing, by_hand=True)]

    return await visit.change(make)


@router.get("/settings")
async def settings_page(visit: Desk) -> Response:
    day = visit.campaign.day
    times = {name: day.local(getattr(day.settings, name)) for name in forms.TIMES}
    own = await asyncio.to_thread(own_grids.on_offer, day.format)
    return await visit.page("settings", times=times, own=own)


@router.post("/settings")
async def configure(visit: Desk, fields: Fields) -> Response:
    settings = forms.settings_of(fields, visit.campaign.day.settings.utc_offset)
    return await visit.record(entries.Configured, visit.home, settings=settings)


@router.post("/tables")
async def add_table(visit: Desk, fields: Fields) -> Response:
    def make(day: Day, now: int) -> list[Entry]:
        table = changes.fresh_number(day, entries.TableAdded)
        grid = fields.get("grid", "")  # A grid's number, or a scenario's id.
        new = own_grids.grid_of(day, grid) if "/" in grid else None
        number = new.number if new else grid
        return [made(entries.TableAdded, at=now, by=DESK, table=table, grid=number, new=new)]

    return await visit.change(make)


@router.post("/tables/{table}")
async def close_table(visit: Desk, table: Number, fields: Fields) -> Response:
    return await visit.record(entries.TableClosed, table=table, closed=fields.get("closed"))


@router.get("/log")
async def log_page(visit: Desk, whole: bool = False) -> Response:
    numbers = list(reversed(visit.campaign.day.trail))
    shown = numbers if whole else numbers[:NEWEST_ENTRIES]
    return await visit.page("log", numbers=shown, can_undo=changes.can_undo)


@router.post("/log/{number}/undo")
async def undo(visit: Desk, number: Number, fields: Fields) -> Response:
    def make(day: Day, now: int) -> list[Entry]:
        undone = changes.undo_entries(day, number, now)
        assert isinstance(undone[0], entries.Undone)
        later = [day.trail[n] for n in undone[0].entries[1:] if changes.can_undo(day, n)]
        if later and "anyway" not in fields:
            raise Refused(f"This also undoes what followed from it: {' '.join(later)}", "anyway")
        return undone

    return await visit.change(make)
