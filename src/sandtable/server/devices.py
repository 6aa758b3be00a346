"""The other devices that have reached the server."""

import time
from collections.abc import Callable

from starlette.types import ASGIApp, Receive, Scope, Send

from sandtable.server.network import Address, means_self

MOST_DEVICES = 500


class Devices:
    """When each other device last reached the server, which is the only proof that one can."""

    def __init__(self) -> None:
        self.clock: Callable[[], float] = time.time
        self._seen: dict[str, float] = {}  # Oldest first.

    def note(self, host: str) -> None:
        if not means_self(host):
            self._seen.pop(host, None)
            self._seen[host] = self.clock()
            if len(self._seen) > MOST_DEVICES:
                del self._seen[next(iter(self._seen))]

    def latest(self, own: list[Address]) -> list[tuple[str, int]]:
        """Return each device with the seconds since its last request, latest first."""
        now, skipped = self.clock(), {address.ip for address in own}
        seen = reversed(self._seen.items())
        return [(host, max(int(now - at), 0)) for host, at in seen if host not in skipped]


class NoteDevices:
    def __init__(self, app: ASGIApp, devices: Devices) -> None:
        self._app = app
        self._devices = devices

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if client := scope.get("client"):
            self._devices.note(client[0])
        await self._app(scope, receive, send)
