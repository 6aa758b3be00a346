"""The designer's front page, and the users' own scenarios."""

import asyncio
import os
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response

from sandtable.engine import catalogue
from sandtable.engine.errors import ScenarioError
from sandtable.engine.jsonish import Json
from sandtable.server.guards import is_local
from sandtable.server.pages import templates
from sandtable.server.shelving import content_of, shelf_of

router = APIRouter(include_in_schema=False)


@router.get("/workbench")
def workbench(request: Request) -> Response:
    from sandtable.authoring.files import own_files

    shelf, entries = shelf_of(request), catalogue.shelved()

    def shown(text: object) -> str:
        """Leave out where the host keeps his files, and any bytes of a name that are not text."""
        return str(text).replace(f"{shelf}{os.sep}", "").encode(errors="replace").decode()

    context = {
        "entries": entries,
        "drafts": {draft.path: id for id, draft in own_files().items()},
        "shelf": shelf.absolute(),
        "local": is_local(request),
        "shown": shown,
    }
    return templates.TemplateResponse(request, "workbench.html", context)


@router.get("/workbench/download")
def download(scenario: Annotated[str, Query(max_length=200)]) -> Response:
    from sandtable.engine.drafts.loading import draft_at

    try:
        draft = draft_at(catalogue.path_of(scenario))
    except ScenarioError:
        raise HTTPException(404, "There is no such scenario.") from None
    headers = {"Content-Disposition": f'attachment; filename="{draft.name}.toml"'}
    return Response(draft.text, media_type="application/toml; charset=utf-8", headers=headers)


@router.post("/api/workbench/upload")
async def upload(request: Request, name: Annotated[str, Query(max_length=255)] = "") -> Json:
    """Put the TOML file that is the body on the shelf."""
    from sandtable.authoring.uploads import shelve

    if not is_local(request):
        raise HTTPException(403, "Only the computer that runs Sandtable may add a scenario.")
    content = await content_of(request)
    try:
        made = await asyncio.to_thread(shelve, shelf_of(request), name or "scenario.toml", content)
    except OSError as error:
        raise HTTPException(422, f"The scenario could not be saved: {error.strerror}.") from None
    return {"scenarios": [each.id for each in made]}
