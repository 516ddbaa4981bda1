"""Links that another device can open, with their QR codes."""

from ipaddress import ip_address

import psutil
import segno
from fastapi import Request

from fewest.server.messages import Link

QUIET_ZONE = 3


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def lan_address() -> str | None:
    """This machine's address on the local network. Those that start with 172 are often virtual."""
    states = psutil.net_if_stats()
    found = [
        address.address
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family.name == "AF_INET" and name in states and states[name].isup
    ]
    usable = [a for a in found if not is_loopback(a) and not ip_address(a).is_link_local]
    return min(usable, key=lambda a: (a[:8] != "192.168.", a[:4] == "172."), default=None)


def link_to(request: Request, path: str) -> Link:
    """A host who sits at the server browses to localhost, which is no use to a friend's phone."""
    base = str(request.base_url).rstrip("/")
    local = is_loopback(request.url.hostname or "")
    if local and (shared := getattr(request.app.state, "shared_address", None)):
        base, local = shared, False
    rows = segno.make_qr(base + path, error="m").matrix
    squares = (
        f"M{x + QUIET_ZONE} {y + QUIET_ZONE}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, dark in enumerate(row)
        if dark
    )
    size = len(rows) + 2 * QUIET_ZONE
    return Link(link=base + path, qr="".join(squares), qr_size=size, local=local)
