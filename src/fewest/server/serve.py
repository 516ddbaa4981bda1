"""Takes a port, and serves on it until stopped."""

import errno
import gc
import logging
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from fewest.core.languages import ENGLISH, speaking
from fewest.core.limits import BODY_BYTES
from fewest.core.messages import tr
from fewest.core.refusals import Unreadable, quoted
from fewest.server import log_handler, networks
from fewest.server.http import limits, links
from fewest.server.http.connections import GuardedProtocol
from fewest.server.lifecycle import SiteServer
from fewest.terminal.output import say

BACKLOG = 2048
PORTS_CAN_OVERLAP = sys.platform != "linux"


class PortBusy(Unreadable):
    pass


def listen(host: str, port: int) -> socket.socket:
    """Binds the port. This comes before the app is loaded, so that a busy port fails at once."""
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (OSError, UnicodeError):
        raise Unreadable(tr("There is no host {host} to listen on.", host=quoted(host))) from None
    try:
        if PORTS_CAN_OVERLAP and port:
            _check_overlap(family, address[0], port)
        listener = socket.create_server(address, family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortBusy(
                tr("Port {port} is already in use; choose another with --port.", port=str(port))
            ) from None
        cause = os.strerror(error.errno or 0)
        raise Unreadable(
            tr(
                "Cannot listen on {host}, port {port}: {cause}.",
                host=host,
                port=str(port),
                cause=cause,
            )
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Otherwise a client that stops reading keeps its connection for ever.
        listener.setsockopt(
            socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, limits.UNREAD_SECONDS * 1000
        )
    return listener


def _check_overlap(family: socket.AddressFamily, host: object, port: int) -> None:
    """Fails if another server has this port on an address that overlaps `host`.

    Windows and macOS let one server listen on every address and another on just one of them, and
    visitors then reach either. They do refuse the very same address, so each is tried in turn.
    """
    everywhere, loopback = ("::", "::1") if family == socket.AF_INET6 else ("0.0.0.0", "127.0.0.1")
    overlapping = [loopback if host == everywhere else everywhere]
    if host == "0.0.0.0":
        overlapping += [network.address for network in networks.networks()]
    for other in overlapping:
        with socket.socket(family) as probe:
            if sys.platform != "win32":  # The closed connections of an earlier run do not count.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            if family == socket.AF_INET6:
                probe.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
            try:
                probe.bind((other, port))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise


def addresses(host: str, port: int) -> tuple[str, str | None]:
    """The site's address on this machine, and the one for other devices if they can reach it."""

    def url(name: str) -> str:
        return f"http://{f'[{name}]' if ':' in name else name}:{port}"

    if links.is_loopback(host):
        return url(host), None
    if own := {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host):
        lan = links.lan_address() if host == "0.0.0.0" else socket.gethostname()
        return url(own), lan and url(lan)
    return url(host), url(host)


def allow_many_connections() -> None:
    """Raises the limit on open files, since the usual 1,024 is less than a few classes need."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 3 * limits.SOCKETS.most
        if soft != resource.RLIM_INFINITY and soft < wanted:
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def tune_garbage_collector() -> None:
    """Tunes the garbage collector, whose walk of 2,000 sockets stops games for half a second.

    The collector now takes young objects in small steps, and walks them all only after a million
    more have been made. It never walks the modules, which stay for good.
    """
    gc.freeze()
    gc.set_threshold(1_000, 4, 250)


def run(
    app: FastAPI,
    listener: socket.socket,
    open_browser: bool,
    public_url: str | None = None,
    proxy_headers: bool = True,
) -> None:
    handler = log_handler.LogHandler(sys.stderr)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    allow_many_connections()

    host, port = listener.getsockname()[:2]
    address, shared = addresses(host, port)
    if public_url:
        app.state.public_url = public_url
    elif host == "0.0.0.0":
        # A laptop can change networks while it serves, so each link looks its address up.
        app.state.shared_port = port
    else:
        app.state.shared_address = shared
    say(tr("Fewest is at {address} (Ctrl-C stops it)", address=address))
    if public_url:
        say(tr("Invitations lead to {address}", address=public_url))
    elif shared:
        say(tr("Anyone on your network can open {address}", address=shared))
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    config = uvicorn.Config(
        app,
        http=GuardedProtocol,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=proxy_headers,
        backlog=BACKLOG,
        timeout_keep_alive=limits.IDLE_CONNECTION_SECONDS,
        timeout_graceful_shutdown=3,
        ws_max_size=BODY_BYTES,
        # Compression would keep some 100 KB for each socket, to shrink messages of 1 KB.
        ws_per_message_deflate=False,
    )
    tune_garbage_collector()
    # Each request has its own language, and the server's own tasks must not inherit the command's.
    with suppress(KeyboardInterrupt), speaking(ENGLISH):
        SiteServer(app, config, on_stop=handler.flush).run([listener])
