"""Takes a port, and serves on it until stopped."""

import errno
import logging
import os
import socket
import threading
import webbrowser
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from fewest.core.limits import BODY_BYTES
from fewest.core.refusals import Unreadable, quoted

BACKLOG = 2048


class PortBusy(Unreadable):
    pass


def listen(host: str, port: int) -> socket.socket:
    """Binding comes before everything else, so that a busy port fails at once."""
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (OSError, UnicodeError):
        raise Unreadable(f"There is no host {quoted(host)} to listen on.") from None
    try:
        listener = socket.create_server(address, family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortBusy(f"Port {port} is already in use; choose another with --port.") from None
        cause = os.strerror(error.errno or 0)
        raise Unreadable(f"Cannot listen on {host}, port {port}: {cause}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _WithoutTracebacks(logging.Formatter):
    def formatException(self, ei: "logging._SysExcInfoType") -> str:
        return super().formatException(ei) if os.environ.get("FEWEST_DEBUG") else repr(ei[1])


def run(app: ASGIApp, listener: socket.socket, open_browser: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutTracebacks("fewest: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])

    host, port = listener.getsockname()[:2]
    address = f"http://{f'[{host}]' if ':' in host else host}:{port}"
    print(f"Fewest is at {address} (Ctrl-C stops it)", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        backlog=BACKLOG,
        ws_max_size=BODY_BYTES,
        timeout_graceful_shutdown=3,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
