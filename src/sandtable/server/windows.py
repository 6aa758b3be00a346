"""An event loop for Windows that outlasts a dropped connection.

asyncio's own closes the listening socket for good if a client vanishes while it is being accepted
(CPython issue 93821), as a phone on a hall's Wi-Fi may. Its other loop holds only 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")
# ERROR_NETNAME_DELETED, ERROR_SEM_TIMEOUT, ERROR_CONNECTION_ABORTED, and Winsock's aborted,
# reset and not connected.
CLIENT_GONE = (64, 121, 1236, 10053, 10054, 10057)


def _is_client_gone(error: object) -> bool:
    return getattr(error, "winerror", None) in CLIENT_GONE


async def next_client(accept: Callable[[], Awaitable[T]]) -> T:
    while True:
        try:
            return await accept()
        except OSError as error:
            if not _is_client_gone(error):
                raise


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Spare the console a traceback for each tab that is closed."""
    if not _is_client_gone(context.get("exception")):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            accept = super().accept
            return asyncio.create_task(next_client(lambda: accept(listener)))

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report)
        return loop
