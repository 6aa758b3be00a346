"""What every request passes through, and who counts as sitting at this computer."""

from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sandtable.engine import limits

POLICY = "Content-Security-Policy"
HEADERS = {
    POLICY: (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none';"
        " object-src 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
OWN_NAMES = ("localhost", "127.0.0.1", "::1")
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


class Guard:
    """Refuses oversized bodies and other sites' requests, and sets the headers of every answer."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        received = 0
        limit, too_large = _limit(scope)

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413, too_large)
            return message

        async def headed(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                # An answer may bring its own policy, as a study's report does for its styles.
                headers.update(HEADERS | {POLICY: headers.get(POLICY, HEADERS[POLICY])})
            await send(message)

        await (_refusal(scope) or self._app)(scope, counted, headed)


def _limit(scope: Scope) -> tuple[int, str]:
    """Return the largest body for a path, and the words for it. An upload's route may ask less."""
    if scope["path"].endswith("/upload"):
        most = limits.RECORD_BYTES
        return most + limits.REQUEST_BYTES, f"An upload may be at most {most // 10**6} MB."
    return limits.REQUEST_BYTES, f"A request may be at most {limits.REQUEST_BYTES // 1024} KB."


def _refusal(scope: Scope) -> JSONResponse | None:
    headers = Headers(scope=scope)
    limit, too_large = _limit(scope)
    if int(headers.get("content-length", 0)) > limit:
        return JSONResponse({"detail": too_large}, 413)
    # Browsers name the asking site only to a secure address, so elsewhere compare its origin.
    site, origin = headers.get("sec-fetch-site"), headers.get("origin", "")
    hosts = (headers.get("host"), headers.get("x-forwarded-host"))
    foreign = (
        site in ("cross-site", "same-site")
        if site
        else origin.partition("://")[2] not in ("", *hosts)
    )
    if foreign and scope["method"] not in ("GET", "HEAD"):
        return JSONResponse({"detail": "Another site may not act for you here."}, 403)
    return None


def is_local(request: Request) -> bool:
    """Say whether a request comes straight from this computer, by one of its own names."""
    if request.app.state.public_url:  # A tunnel can make a stranger look as if he were here.
        return False
    if request.client is None or any(name in request.headers for name in PROXY_HEADERS):
        return False
    return request.url.hostname in OWN_NAMES and ip_address(request.client.host).is_loopback
