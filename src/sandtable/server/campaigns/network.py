"""Whether, and by what address, phones can reach this computer."""

from fastapi import Request
from markupsafe import Markup

from sandtable.server.guards import is_local
from sandtable.server.running import lan_addresses


def origin(request: Request) -> str:
    """Return the start of the links that phones are given."""
    addresses = lan_addresses() if request.app.state.lan and is_local(request) else []
    if not addresses:
        return str(request.base_url).rstrip("/")
    return f"http://{addresses[0]}:{request.url.port}"


def qr_code(text: str) -> Markup:
    """Return a QR code as inline SVG, which fills the box that CSS gives it."""
    import segno

    return Markup(
        segno.make(text, micro=False).svg_inline(
            omitsize=True, light="#fff", border=3, svgclass="qr"
        )
    )
