"""Uvicorn's server, with a listener that survives on Windows and a quiet way to stop."""

import asyncio
import socket
import sys
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from fewest.server.http.connections import GuardedProtocol
from fewest.service.logs import log

ACCEPTS_BY_ITSELF = sys.platform == "win32"
ACCEPT_RETRY_SECONDS = 0.05


async def keep_accepting(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """Accepts connections until it is cancelled.

    On Windows, asyncio's own server closes the listener for good when one client resets its
    connection while it is being accepted (https://github.com/python/cpython/issues/93821).
    """
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        connection = None
        try:
            connection, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(protocol, connection)
        except OSError as error:
            log.warning("A connection could not be accepted: %s.", error.strerror)
            if connection:
                connection.close()
            await asyncio.sleep(ACCEPT_RETRY_SECONDS)


class SiteServer(uvicorn.Server):
    def __init__(self, app: FastAPI, config: uvicorn.Config, on_stop: Callable[[], None]) -> None:
        super().__init__(config)
        self._app, self._on_stop = app, on_stop
        self._accepting: list[asyncio.Task[None]] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        def protocol() -> GuardedProtocol:
            return GuardedProtocol(self.config, self.server_state, self.lifespan.state)

        await super().startup([] if ACCEPTS_BY_ITSELF else sockets)
        if ACCEPTS_BY_ITSELF:
            self._accepting = [
                asyncio.create_task(keep_accepting(listener, protocol))
                for listener in sockets or ()
            ]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._accepting:
            task.cancel()
        await asyncio.gather(*self._accepting, return_exceptions=True)
        # Uvicorn waits for every request, so those that wait for a solver or a bot are let go.
        self._app.state.services.pool.close()
        self._app.state.services.table_manager.stop()
        await super().shutdown(sockets)
        if self.force_exit:  # After a second Ctrl-C, Uvicorn would leave the database open.
            await self.lifespan.shutdown()
        self._on_stop()
