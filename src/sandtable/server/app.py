"""The application: its routes, its files, and the plain answer to each kind of mistake."""

import asyncio
import logging
import mimetypes
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from sandtable.campaign.errors import Refused
from sandtable.engine import catalogue, limits
from sandtable.engine.errors import IllegalAction, SandtableError
from sandtable.engine.validation import describe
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
    previews,
    printing,
    studies,
    workbench,
)
from sandtable.server.access import NoSeat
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
from sandtable.server.campaigns.service import Campaigns, NoSuchEvent
from sandtable.server.computer import Computer
from sandtable.server.floods import Allowance
from sandtable.server.guards import Guard
from sandtable.server.matches import Matches, NoSuchGame
from sandtable.server.network import Devices, NoteDevices
from sandtable.server.orders import NotYours
from sandtable.store.campaigns import CampaignStore
from sandtable.store.database import cause_of
from sandtable.store.games import GameStore, StaleStep
from sandtable.store.news import Listener

COMPRESSED_FROM = 30_000  # Bytes. No answer that holds a token is so long.
STATUS: dict[type[Exception], int] = {
    NoSeat: 401,
    NotYours: 403,
    NoSuchGame: 404,
    NoSuchEvent: 404,
    StaleStep: 409,
}

# Windows takes this from its registry, where it is often wrong, and browsers then refuse modules.
mimetypes.add_type("text/javascript", ".js")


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
    for module in (api, live, company, archive, previews, aids, coach):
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
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for name, ruleset in catalogue.rulesets().items():
        app.mount(f"/assets/{name}", StaticFiles(directory=ruleset.folder / "static"))
    for kind in (SandtableError, HTTPException, RequestValidationError, SQLAlchemyError):
        app.add_exception_handler(kind, _answer)
    return app


async def _answer(request: Request, error: Exception) -> Response:
    status, body = STATUS.get(type(error), 422), {"detail": str(error)}
    headers: Mapping[str, str] | None = None
    if isinstance(error, IllegalAction):
        body.update(reason=error.reason, rule=error.rule)
    elif isinstance(error, NoSeat):
        headers = {"WWW-Authenticate": "Bearer"}
    elif isinstance(error, Refused):
        body["field"] = error.field
    elif isinstance(error, HTTPException) and error.status_code == 400 and error.__cause__:
        deep = isinstance(error.__cause__, RecursionError)
        fault = "is nested too deeply" if deep else "cannot be read"
        status, body = 400, {"detail": f"The request's body {fault}."}
    elif isinstance(error, HTTPException):
        status, body, headers = error.status_code, {"detail": error.detail}, error.headers
    elif isinstance(error, RequestValidationError):
        plain = isinstance(error.body, bytes)
        cause = (
            "Send it as 'Content-Type: application/json'." if plain else describe(error.errors())
        )
        body = {"detail": f"The request is malformed. {cause}"}
    elif isinstance(error, SQLAlchemyError):
        logging.getLogger("sandtable").error("The database failed: %s", cause_of(error))
        status, body = 503, {"detail": "The database failed, so this may not have been saved."}
    if request.method != "GET" or request.url.path.startswith("/api/"):
        return JSONResponse(body, status, headers)
    return pages.templates.TemplateResponse(request, "error.html", body, status)
