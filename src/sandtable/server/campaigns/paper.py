"""What the desk prints and downloads, and the briefing that players read on a phone."""

import asyncio
from collections import defaultdict
from functools import cache, partial
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response

from sandtable.campaign import exports, names, people
from sandtable.campaign.day import Day, Player
from sandtable.campaign.entries import ENDS
from sandtable.campaign.standings import standings
from sandtable.engine.jsonish import Json
from sandtable.engine.options import Chooser, Options, given_options
from sandtable.server import network
from sandtable.server.campaigns.access import DESK_PREFIX, Anyone, Desk, Visit

RESULT_SLIPS = 20
MOST_RESULT_SLIPS = 500
CSV = "text/csv; charset=utf-8"

router = APIRouter()


def _roster(day: Day, only: str | None = None) -> list[Player]:
    if only is not None and only not in day.players:
        raise HTTPException(404, "There is no such player.")
    players = [player for player in day.players.values() if only in (None, player.id)]
    return sorted(players, key=lambda player: names.key(player.name))


@router.get(DESK_PREFIX + "/paper")
async def index(visit: Desk) -> Response:
    return await visit.page(
        "paper/index", slips=RESULT_SLIPS, most=MOST_RESULT_SLIPS, is_loopback=network.is_loopback
    )


@router.get(DESK_PREFIX + "/paper/sign-in")
async def sign_in_slips(visit: Desk, player: str | None = None) -> Response:
    start = network.origin(visit.request)
    humans = [each for each in _roster(visit.campaign.day, player) if not each.computer]
    links = [start + visit.player_path(each.id) for each in humans]
    codes = await asyncio.to_thread(lambda: [network.qr_code(link) for link in links])
    slips = list(zip(humans, links, codes, strict=True))
    return await visit.page("paper/sign_in", slips=slips, is_loopback=network.is_loopback)


@router.get(DESK_PREFIX + "/paper/result-slips")
async def result_slips(
    visit: Desk, count: Annotated[int, Query(ge=1, le=MOST_RESULT_SLIPS)] = RESULT_SLIPS
) -> Response:
    return await visit.page("paper/result_slips", count=count)


@router.get(DESK_PREFIX + "/paper/briefings")
async def briefings(visit: Desk) -> Response:
    return await visit.page("paper/briefings")


@router.get("/c/{event_id}/briefing/{grid}")
async def briefing(visit: Anyone, grid: int) -> Response:
    found = next((each for each in visit.campaign.day.format.grids if each.number == grid), None)
    if found is None:
        raise HTTPException(404, f"This event has no grid {grid}.")
    return await visit.page("briefing", grid=found)


@router.get(DESK_PREFIX + "/paper/score-sheets")
async def score_sheets(visit: Desk) -> Response:
    return await visit.page("paper/score_sheets")


def _force(day: Day, side: str, options: Options) -> Json | None:
    """Return a group's HQs and units as its player chose them, if the format has a builder."""
    rules = day.format.builder.rules() if day.format.builder else None
    if rules is None:
        return None
    force: Json = rules.choose(Chooser(options))[side]
    return force


@router.get(DESK_PREFIX + "/paper/army-lists")
async def army_lists(visit: Desk, player: str | None = None) -> Response:
    day = visit.campaign.day
    players = _roster(day, player)
    force = cache(partial(_force, day))  # Many players bring the same army.
    forces = await asyncio.to_thread(
        lambda: {
            (each.id, side): force(side, given_options(people.game_options(side, army)))
            for each in players
            for side, army in each.armies.items()
        }
    )
    return await visit.page("paper/army_lists", players=players, forces=forces)


@router.get(DESK_PREFIX + "/paper/standings")
async def printed_standings(visit: Desk) -> Response:
    return await visit.page("paper/standings", standings=standings(visit.campaign.day))


def _meetings(day: Day) -> dict[tuple[str, str], list[str]]:
    """Return each player's games against each other, as scores with the player's own first."""
    cells = defaultdict(list)
    for game in day.games.values():
        for end, other in () if game.void else (ENDS, ENDS[::-1]):
            text = "playing" if game.state == "playing" else "open"
            if game.result:
                final = day.final(game.result)
                text = f"{final[end]}–{final[other]}"
            cells[game.player(end), game.player(other)].append(text)
    return dict(cells)


@router.get(DESK_PREFIX + "/paper/cross-table")
async def cross_table(visit: Desk) -> Response:
    day = visit.campaign.day
    return await visit.page("paper/cross_table", standings=standings(day), meetings=_meetings(day))


def _download(visit: Visit, name: str, content: bytes, kind: str) -> Response:
    day = visit.campaign.day
    filename = f"{day.local(day.settings.start):%Y-%m-%d}-{name}"
    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return Response(content, media_type=kind, headers=headers)


@router.get(DESK_PREFIX + "/standings.csv")
async def standings_csv(visit: Desk) -> Response:
    return _download(visit, "standings.csv", exports.standings_csv(visit.campaign.day), CSV)


@router.get(DESK_PREFIX + "/games.csv")
async def games_csv(visit: Desk) -> Response:
    return _download(visit, "games.csv", exports.games_csv(visit.campaign.day), CSV)


@router.get(DESK_PREFIX + "/event.json")
async def event_json(visit: Desk) -> Response:
    store, campaign = visit.service.store, visit.campaign

    def export() -> bytes:
        # A grid that was undone may have left its picture behind.
        grids = [grid.number for grid in campaign.day.format.grids]
        found = {grid: store.picture(campaign.id, grid) for grid in grids}
        return exports.event_json(campaign.day, {grid: it for grid, it in found.items() if it})

    return _download(visit, "event.json", await asyncio.to_thread(export), "application/json")
