"""The scenario editor: its pages, and the requests that open, check and save a draft."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from fastapi import APIRouter, HTTPException, Request, Response

from sandtable.engine import catalogue, limits
from sandtable.engine.errors import ScenarioError, unknown
from sandtable.engine.jsonish import Json, dump
from sandtable.engine.validation import checked
from sandtable.server.guards import is_local
from sandtable.server.pages import templates
from sandtable.server.shelving import content_of, shelf_of

if TYPE_CHECKING:
    from sandtable.authoring.files import Work

T = TypeVar("T")
MOST_WAITING = 8  # Visitors' requests. The host's own always join the queue.
MOST_BYTES = 3 * limits.SCENARIO_BYTES  # A file's text, and its data spelt as JSON.

router = APIRouter(include_in_schema=False)
# One thread, so that drafts can take no more than that from play, and saves never overlap.
_worker = ThreadPoolExecutor(1, "editor")
_waiting: set[Request] = set()


async def _in_turn(request: Request, job: Callable[[], T]) -> T:
    if len(_waiting) >= MOST_WAITING and not is_local(request):
        raise HTTPException(429, "The editor is busy. Try again in a moment.")
    _waiting.add(request)
    try:
        return await asyncio.get_running_loop().run_in_executor(_worker, job)
    finally:
        _waiting.discard(request)


async def _answer(request: Request, job: Callable[[], Json]) -> Response:
    """Even spelling out a large answer is too slow for the event loop."""
    return Response(await _in_turn(request, lambda: dump(job())), media_type="application/json")


async def _with_work(request: Request, job: "Callable[[Path, Work], Json]") -> Response:
    content = await content_of(request, MOST_BYTES)

    def run() -> Json:
        from sandtable.authoring.files import Conflict, Work

        try:
            sent = json.loads(content)
        except (ValueError, RecursionError):
            raise HTTPException(400, "The request's body cannot be read.") from None
        try:
            return job(shelf_of(request), checked(Work, sent, ScenarioError))
        except Conflict as conflict:
            raise HTTPException(409, str(conflict)) from None

    return await _answer(request, run)


def _editable() -> list[str]:
    rulesets = catalogue.rulesets().items()
    return [name for name, each in rulesets if (each.folder / "static/editor/main.js").is_file()]


def _choices(local: bool) -> Json:
    from sandtable.authoring.files import own_files

    offered = catalogue.offered()
    ids = {each.id for each in offered}
    own = own_files() if local else {}
    others = [each for each in offered if each.id not in own]
    return {
        "games": [
            (catalogue.rulesets()[name], [each for each in others if each.ruleset.name == name])
            for name in _editable()
        ],
        "own": [(name, each.own.get("title") or name, name in ids) for name, each in own.items()],
    }


@router.get("/editor")
async def page(request: Request, scenario: str = "", game: str = "") -> Response:
    local, name = is_local(request), scenario.partition("/")[0] or game
    if not name:
        choices = await _in_turn(request, lambda: _choices(local))
        return templates.TemplateResponse(request, "editor_start.html", choices)
    if name not in _editable():
        raise HTTPException(404, unknown("game for the editor", name, _editable()))
    context = {"ruleset": catalogue.rulesets()[name], "local": local}
    return templates.TemplateResponse(request, "editor.html", context)


@router.get("/api/editor/open")
async def open_scenario(request: Request, scenario: str = "", game: str = "") -> Response:
    def run() -> Json:
        from sandtable.authoring import files

        if not scenario:
            return files.blank(game)
        return files.opened(scenario, is_local(request))

    return await _answer(request, run)


@router.post("/api/editor/read/upload")
async def read(request: Request) -> Response:
    content = await content_of(request, MOST_BYTES)

    def run() -> Json:
        from sandtable.authoring import files

        return files.read(content)

    return await _answer(request, run)


@router.post("/api/editor/check/upload")
async def check(request: Request) -> Response:
    def run(shelf: Path, work: "Work") -> Json:
        from sandtable.authoring import files

        faults = [{"key": each.key, "message": each.message} for each in files.faults(work)]
        return {"faults": faults, "name": files.free_name(shelf, work)}

    return await _with_work(request, run)


@router.post("/api/editor/text/upload")
async def text(request: Request) -> Response:
    def run(shelf: Path, work: "Work") -> Json:
        from sandtable.authoring import files

        name = work.name or files.free_name(shelf, work)
        return {"text": files.text_of(work, name), "name": name}

    return await _with_work(request, run)


@router.post("/api/editor/save/upload")
async def save(request: Request) -> Response:
    if not is_local(request):
        raise HTTPException(403, "Only the host's own computer may save. Download the file.")

    def run(shelf: Path, work: "Work") -> Json:
        from sandtable.authoring import files

        return files.save(shelf, work)

    return await _with_work(request, run)


@router.post("/api/editor/remove")
async def remove(request: Request, scenario: str = "") -> Response:
    if not is_local(request):
        raise HTTPException(403, "Only the host's own computer may remove a scenario.")

    def run() -> Json:
        from sandtable.authoring import files

        return files.remove(shelf_of(request), scenario)

    return await _answer(request, run)
