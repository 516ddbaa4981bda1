"""This machine's addresses, with the one that other devices most likely reach first."""

import re
import subprocess
import sys
import time
from functools import lru_cache
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

import psutil

ROUTES_REMEMBERED_SECONDS = 60
LINUX_ROUTES = Path("/proc/net/route")

_TUNNEL = re.compile(r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tailscale|wireguard|zerotier", re.I)
_VIRTUAL = re.compile(r"^(docker|br-|veth|virbr|vbox|bridge\d)|vmnet|virtual|wsl", re.I)
# On Windows, VirtualBox's adapter has an ordinary name such as "Ethernet 2".
_VIRTUALBOX = "192.168.56.1"


class Network(NamedTuple):
    name: str
    address: str


def networks() -> list[Network]:
    """Lists the networks. The default route's is first, unless it is a VPN, which guests lack."""
    states = psutil.net_if_stats()
    found = tuple(
        Network(name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family.name == "AF_INET" and name in states and states[name].isup
        if not (address := ip_address(entry.address)).is_loopback and not address.is_link_local
    )
    if len(found) < 2:
        return list(found)
    defaults = _recent_default_routes(found, time.monotonic() // ROUTES_REMEMBERED_SECONDS)

    def rank(network: Network) -> tuple[bool, int, bool, bool]:
        name, address = network
        is_tunnel = bool(_TUNNEL.search(name)) or "pointopoint" in states[name].flags
        route = next((n for n, way in enumerate(defaults) if way in network), len(defaults))
        is_virtual = bool(_VIRTUAL.search(name)) or address == _VIRTUALBOX
        return is_tunnel, route, is_virtual, address.startswith("172.")

    return sorted(found, key=rank)


@lru_cache(maxsize=1)
def _recent_default_routes(found: tuple[Network, ...], period: float) -> list[str]:
    """The arguments are only the cache's key: the routes are read again when either changes."""
    return default_routes(routing_table())


def routing_table() -> str:
    """The system's own listing of its IPv4 routes. Reading it sends nothing to any network."""
    try:
        if LINUX_ROUTES.exists():
            return LINUX_ROUTES.read_text(errors="replace")
        command = ["netstat", "-rn"] if sys.platform == "win32" else ["netstat", "-rnf", "inet"]
        listed = subprocess.run(command, capture_output=True, timeout=2, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return listed.stdout.decode(errors="replace")


def default_routes(table: str) -> list[str]:
    """The interface of each default route, by name or by address, the preferred one first."""
    found: list[tuple[int, str]] = []
    for line in table.splitlines():
        match line.split():
            case [name, "00000000", _, _, _, _, metric, "00000000", *_]:  # Linux
                found.append((int(metric), name))
            case ["0.0.0.0", "0.0.0.0", *_, address, metric] if metric.isdecimal():  # Windows
                found.append((int(metric), address))
            case ["default", _, _, name, *_]:  # macOS, which lists the preferred one first
                found.append((len(found), name))
    return [interface for _, interface in sorted(found)]
