"""Whether, and by what address, phones can reach this computer. Nothing here sends a packet."""

import re
from functools import lru_cache
from ipaddress import ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from fastapi import Request
from markupsafe import Markup

from sandtable.server.guards import is_local

# Adapters go by their short names on Linux and macOS, and by their descriptions on Windows.
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|tailscale|wireguard|zerotier|wintun|nordlynx",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
OWN_HOTSPOT = "wi-fi direct"  # Windows calls this virtual, but phones do join it.
HALL_RANGES = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class Address(NamedTuple):
    ip: str
    adapter: str

    @property
    def virtual(self) -> bool:
        return bool(VIRTUAL.search(self.adapter)) and OWN_HOTSPOT not in self.adapter.lower()

    @property
    def wireless(self) -> bool:
        return bool(WIRELESS.search(self.adapter))

    @property
    def rank(self) -> tuple[bool, bool, bool, int]:
        """Lowest for the address that a hall's phones are most likely to share a network with."""
        within = [ip_address(self.ip) in each for each in HALL_RANGES]
        return self.virtual, not any(within), not self.wireless, [*within, True].index(True)


def addresses() -> list[Address]:
    """Return this computer's addresses on its networks, the most likely for a hall first."""
    import ifaddr

    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    return sorted(found, key=lambda address: address.rank)


def origin_at(request: Request, address: Address) -> str:
    port = request.url.port
    return f"http://{address.ip}:{port}" if port else f"http://{address.ip}"


def origin(request: Request) -> str:
    """Return the start of the links that phones are given."""
    given: str = request.app.state.public_url or str(request.base_url).rstrip("/")
    if request.app.state.public_url:
        return given
    # An address by which the server has really been reached beats any guess.
    guess = request.app.state.lan and (is_local(request) or is_loopback(given))
    found = addresses() if guess else []
    return origin_at(request, found[0]) if found else given


def is_loopback(url: str) -> bool:
    """Say whether a link would lead a phone only to itself."""
    return means_self(urlsplit(url).hostname or "")


def means_self(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.split(".")[-1] == "localhost"
    return address.is_loopback or address.is_unspecified


@lru_cache(maxsize=256)  # Live pages ask for the same few every two seconds.
def qr_code(text: str) -> Markup:
    """Return a QR code as inline SVG, which fills the box that CSS gives it."""
    import segno

    return Markup(
        segno.make(text, micro=False).svg_inline(
            omitsize=True, light="#fff", border=3, svgclass="qr"
        )
    )
