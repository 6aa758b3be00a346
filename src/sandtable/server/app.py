"""The application: its routes and its files."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from sqlalchemy import Engine
from starlette.middleware.gzip import GZipMiddleware

from sandtable.engine import catalogue, limits
from sandtable.server import (
    aids,
    api,
    archive,
    coach,
    company,
    dice,
    editor,
    live,
    odds,
    pages,
    printing,
    refusals,
    studies,
    workbench,
)
from sandtable.server.campaigns import (
    board,
    desk,
    games,
    network_check,
    opening,
    paper,
    phones,
    pictures,
    roster,
)
from sandtable.server.campaigns.service import Campaigns
from sandtable.server.computer import Computer
from sandtable.server.devices import Devices, NoteDevices
from sandtable.server.floods import Allowance
from sandtable.server.guards import Guard
from sandtable.server.matches import Matches
from sandtable.store.campaigns import CampaignStore
from sandtable.store.games import GameStore
from sandtable.store.news import Listener

COMPRESSED_FROM = 30_000  # Bytes. No answer that holds a token is so long.
STAND_INS = ("sandtable.server", "static/js/plain")  # For the files that a game lacks.
# Windows takes these from its registry, where they are often wrong, and browsers then refuse them.
MEDIA_TYPES = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


def create_app(
    database: Engine,
    folder: Path,
    lan: bool = False,
    public_url: str = "",
    new_games: int = limits.NEW_GAMES,
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        computer = Computer()
        matches = app.state.matches = Matches(GameStore(database), computer)
        soon = asyncio.get_running_loop().call_soon_threadsafe
        listener = Listener(
            database, lambda *news: soon(matches.heard, *news), lambda: soon(matches.missed)
        )
        app.state.campaigns = Campaigns(CampaignStore(database), app.state.matches)
        tending = asyncio.create_task(app.state.campaigns.run())
        yield
        tending.cancel()
        app.state.matches.close()
        computer.close()
        listener.close()
        database.dispose()

    # The stock documentation pages load scripts from another host.
    app = FastAPI(title="Sandtable", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.folder = folder
    app.state.lan = lan
    app.state.public_url = public_url
    app.state.new_games = Allowance(new_games)
    app.state.lines = live.Lines()
    app.state.devices = Devices()
    app.add_middleware(GZipMiddleware, minimum_size=COMPRESSED_FROM, compresslevel=1)
    app.add_middleware(Guard)
    app.add_middleware(NoteDevices, devices=app.state.devices)
    for module in (api, live, company, archive, aids, coach):
        app.include_router(module.router)
    for module in (workbench, odds, studies, editor, printing):
        app.include_router(module.router)
    for module in (
        pages,
        dice,
        opening,
        desk,
        games,
        pictures,
        roster,
        phones,
        board,
        paper,
        network_check,
    ):
        app.include_router(module.router, include_in_schema=False)
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for name, ruleset in catalogue.rulesets().items():
        files = StaticFiles(directory=ruleset.folder / "static", packages=[STAND_INS])
        app.mount(f"/assets/{name}", files)
    for kind in refusals.KINDS:
        app.add_exception_handler(kind, refusals.answer)
    return app
