"""What the editor's routes and the Workbench's share: the shelf, and a scenario in a request."""

from pathlib import Path

from fastapi import HTTPException, Request

from sandtable.engine import catalogue, limits


def shelf_of(request: Request) -> Path:
    return Path(request.app.state.folder, catalogue.SHELF)


async def content_of(request: Request, most: int = limits.SCENARIO_BYTES) -> bytes:
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > most:
            megabytes = limits.SCENARIO_BYTES // 10**6
            raise HTTPException(413, f"A scenario may be at most {megabytes} MB.")
    return bytes(content)
