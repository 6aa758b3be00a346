"""Listening on a port and serving until told to stop."""

import errno
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from sandtable.engine import limits
from sandtable.engine.errors import SandtableError
from sandtable.server.garbage import collect_sparingly

OPEN_FILES = 10_240


def allow_many_connections() -> None:
    """A shell's usual limit of 256 or 1,024 open files would be spent by a few hundred pages."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
        if 0 <= soft < most:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def listen(port: int, lan: bool) -> socket.socket:
    try:
        if lan:  # Windows and macOS would let another server keep this port's loopback address.
            socket.create_server(("127.0.0.1", port)).close()
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        another = "another with --port (or PORT=... for make run)"
        if error.errno == errno.EADDRINUSE:
            raise SandtableError(
                f"Port {port} is already in use. If Sandtable is running already, open"
                f" http://127.0.0.1:{port}\nIf not, pick {another}."
            ) from None
        cause = str(error.strerror).partition(" (while")[0]
        raise SandtableError(f"Port {port} cannot be used: {cause}.\nPick {another}.") from None
    # asyncio does not set this on a socket made elsewhere, and small answers then wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app,
            loop="sandtable.server.windows:new_loop" if sys.platform == "win32" else "auto",
            log_level="warning",  # So there is no access log.
            proxy_headers=False,
            timeout_keep_alive=130,  # Longer than a proxy's, so that it never reuses a closed line.
            ws="websockets-sansio",
            ws_max_size=limits.REQUEST_BYTES,
            ws_ping_interval=120,  # Only to drop dead lines: live.py keeps the others awake.
            ws_per_message_deflate=False,  # It would keep 300 KB for each open page.
        )
        super().__init__(config)
        self._app = app
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        allow_many_connections()
        sys.setswitchinterval(0.001)  # A commit waits for the GIL after each of its statements.
        await super().startup(sockets)
        if self.started:
            collect_sparingly()
            self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.matches.close()  # uvicorn waits for open requests, long polls too.
        await super().shutdown(sockets)
