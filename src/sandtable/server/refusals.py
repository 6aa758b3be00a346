"""The plain answer to each kind of mistake."""

import logging
from collections.abc import Mapping

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException

from sandtable.campaign.errors import Refused
from sandtable.engine.errors import IllegalAction, SandtableError
from sandtable.engine.validation import describe
from sandtable.server.access import NoSeat
from sandtable.server.campaigns.service import NoSuchEvent
from sandtable.server.matches import NoSuchGame
from sandtable.server.orders import NotYours
from sandtable.server.pages import templates
from sandtable.store.database import cause_of
from sandtable.store.games import StaleStep

KINDS = (SandtableError, HTTPException, RequestValidationError, SQLAlchemyError)
STATUS: dict[type[Exception], int] = {
    NoSeat: 401,
    NotYours: 403,
    NoSuchGame: 404,
    NoSuchEvent: 404,
    StaleStep: 409,
}


async def answer(request: Request, error: Exception) -> Response:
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
    return templates.TemplateResponse(request, "error.html", body, status)
