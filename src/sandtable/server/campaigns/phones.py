"""A player's own page, and signing up."""

from fastapi import APIRouter, Response

from sandtable.campaign import entries, hall
from sandtable.campaign.day import Day
from sandtable.campaign.entries import SIGN_UP, Entry
from sandtable.campaign.errors import Refused
from sandtable.campaign.standings import standings
from sandtable.engine.jsonish import Json
from sandtable.server.campaigns import forms
from sandtable.server.campaigns.access import PHONE_PREFIX, Anyone, Phone
from sandtable.server.campaigns.forms import Fields

router = APIRouter()


@router.get("/c/{event_id}/join")
async def join_page(visit: Anyone) -> Response:
    return await visit.page("join")


@router.post("/c/{event_id}/join")
async def join(visit: Anyone, fields: Fields) -> Json:
    added: list[entries.Enrolled] = []

    def make(day: Day, now: int) -> list[entries.Enrolled]:
        if not day.settings.sign_up:
            raise Refused("Signing up from phones is switched off. Ask at the desk.")
        added.append(forms.enrolment(day, now, SIGN_UP, _own(fields)))
        return added

    await visit.change(make)
    return {"go": visit.player_path(added[0].player)}


@router.get(PHONE_PREFIX)
async def own_page(visit: Phone) -> Response:
    day = visit.campaign.day
    waits = {player.id: why for player, why in hall.queue(day, visit.service.now())}
    return await visit.page(
        "phone", me=day.players[visit.by], why=waits.get(visit.by), standings=standings(day)
    )


@router.post(PHONE_PREFIX + "/status")
async def set_status(visit: Phone, fields: Fields) -> Response:
    return await visit.record(entries.StatusSet, player=visit.by, status=fields.get("status"))


@router.post(PHONE_PREFIX + "/groups")
async def change_groups(visit: Phone, fields: Fields) -> Response:
    def make(day: Day, now: int) -> list[Entry]:
        me = day.player(visit.by)
        # The name and the borrowing of armies are the desk's business.
        kept = {f"borrowed_{side}": army.borrowed for side, army in me.armies.items()}
        return [forms.enrolment(day, now, me.id, _own(fields) | kept | {"name": me.name}, me.id)]

    return await visit.change(make, visit.home)


def _own(fields: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in fields.items() if not name.startswith("borrowed_")}
