"""The address at which a proxy or a tunnel shows the server to other devices."""

import re
from ipaddress import IPv6Address
from urllib.parse import urlsplit

from starlette.applications import Starlette

from fewest.core.messages import joined, tr
from fewest.core.refusals import Unreadable

DEFAULT_PORTS = {"http": 80, "https": 443}
EXAMPLE = "https://games.example.org"

_HOST_NAME = re.compile(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?", re.ASCII)
_LONGEST_HOST = 253


def public_url_of(app: Starlette) -> str | None:
    return getattr(app.state, "public_url", None)


def read_public_url(text: str, flag: str = "--public-url") -> str:
    """Writes the URL as a browser writes it in `Origin`. A refusal never repeats a password."""
    try:
        parts = urlsplit(text.strip())
        if parts.scheme not in DEFAULT_PORTS:
            raise _refusal(tr("{flag} must start with https:// or http://.", flag=flag))
        if "@" in parts.netloc:
            raise _refusal(tr("{flag} cannot hold a user name or a password.", flag=flag))
        if parts.path.strip("/") or parts.query or parts.fragment:
            raise _refusal(
                tr(
                    "{flag} cannot have a path or a query, since Fewest needs a host to itself.",
                    flag=flag,
                )
            )
        host, port = _read_host(parts.hostname or ""), parts.port
        if port == 0:
            raise ValueError(port)
    except Unreadable:
        raise
    except ValueError:
        raise _refusal(
            tr("{flag} needs a host and a port that other devices can open.", flag=flag)
        ) from None
    ending = "" if port in (None, DEFAULT_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{host}{ending}"


def _read_host(host: str) -> str:
    if ":" in host:
        address = IPv6Address(host)
        if address.is_unspecified or address.scope_id:
            raise ValueError(host)
        return f"[{address}]"
    if not host.isascii():
        import httpx  # Python's own codec spells some names as browsers no longer do.

        try:
            host = httpx.URL(scheme="https", host=host).raw_host.decode()
        except httpx.InvalidURL:
            raise ValueError(host) from None
    if not _HOST_NAME.fullmatch(host) or len(host) > _LONGEST_HOST or host == "0.0.0.0":
        raise ValueError(host)
    return host


def _refusal(fault: str) -> Unreadable:
    return Unreadable(joined([fault, tr("An example is {url}.", url=EXAMPLE)]))
