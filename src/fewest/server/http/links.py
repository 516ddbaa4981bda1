"""Links that another device can open, with their QR codes."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from fastapi import Request

from fewest.server import networks
from fewest.server.http import limits
from fewest.server.http.public_url import public_url_of
from fewest.server.http.schemas import Link, LinkAtAddress

QUIET_ZONE = 3


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def lan_address() -> str | None:
    """The address at which other devices most likely reach this machine."""
    return next((network.address for network in networks.networks()), None)


def link_to(request: Request, path: str) -> Link:
    """A link for another device. It names the public URL, or a network address for localhost."""
    if public_url := public_url_of(request.app):
        local = is_loopback(urlsplit(public_url).hostname or "")
        return Link(**dict(_with_qr_code(public_url + path, None)), local=local, alternatives=[])
    base, host = str(request.base_url).rstrip("/"), request.url.hostname or ""
    local = is_loopback(host) or host == "0.0.0.0"
    choices = _addresses_to_choose_from(request, local)
    shared = next(iter(choices), None) or getattr(request.app.state, "shared_address", None)
    if local and shared:
        base, local = shared, False
    caller = request.client.host if request.client else None
    # The machine's other networks are no business of a guest.
    if limits.address_key(caller) and not any(f"//{caller}:" in site for site in choices):
        choices = {}
    others = [_with_qr_code(site + path, name) for site, name in choices.items() if site != base]
    return Link(
        **dict(_with_qr_code(base + path, choices.get(base))), local=local, alternatives=others
    )


def _addresses_to_choose_from(request: Request, local: bool) -> dict[str, str]:
    """The site's address on each network, with that network's name, the likeliest first.

    There are none unless the server listens on every network and was not reached by a host name.
    """
    if (port := getattr(request.app.state, "shared_port", None)) is None:
        return {}
    found = {f"http://{address}:{port}": name for name, address in networks.networks()}
    return found if local or str(request.base_url).rstrip("/") in found else {}


def _with_qr_code(link: str, network: str | None) -> LinkAtAddress:
    rows = segno.make_qr(link, error="m").matrix
    squares = (
        f"M{x + QUIET_ZONE} {y + QUIET_ZONE}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, dark in enumerate(row)
        if dark
    )
    size = len(rows) + 2 * QUIET_ZONE
    return LinkAtAddress(link=link, qr="".join(squares), qr_size=size, network=network)
