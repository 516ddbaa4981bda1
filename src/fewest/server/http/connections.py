"""Drops connections that never finish a request's headers, and limits those of one address.

Neither reaches the application, so no middleware can do it.
"""

import asyncio
import json
from collections import Counter
from typing import cast

from fastapi import FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from fewest.server.http import limits
from fewest.server.http.public_url import public_url_of
from fewest.service.logs import log

# The parser takes this much at a time, so that a limit is noticed in the middle of a large read.
PIECE_BYTES = 4_096


class GuardedProtocol(HttpToolsProtocol):
    _open: Counter[str] = Counter()  # noqa: RUF012 (one count for the whole process)
    _address: str | None = None
    _deadline: asyncio.TimerHandle | None = None
    _header_bytes: int | None = None
    """The bytes in a row that were not body. Trailers after a body count as headers do."""
    _is_parsing = True

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_headers()
        if address := self._counted_as():
            self._address = address
            self._open[address] += 1
            if self._open[address] > (cap := limits.ADDRESS_CONNECTIONS).most:
                self._refuse("429 Too Many Requests", cap.refusal)

    def _counted_as(self) -> str | None:
        """A trusted proxy is not counted, since it carries the connections of every address."""
        host = self.client[0] if self.client else None
        if isinstance(self.app, ProxyHeadersMiddleware) and host in self.app.trusted_hosts:
            return None
        is_public = bool(public_url_of(cast(FastAPI, self.config.app)))
        return limits.counted_as(host, is_public)

    def connection_lost(self, exc: Exception | None) -> None:
        self._release()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self._is_parsing = False
        self._release()
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        start = 0
        while start < len(data) and self._is_parsing and not self.transport.is_closing():
            allowed = limits.HEADER_BYTES - (self._header_bytes or 0)
            piece = data[start : start + min(PIECE_BYTES, allowed)]
            start += len(piece)
            super().data_received(piece)
            if self._header_bytes is not None:
                self._header_bytes += len(piece)
                if self._header_bytes >= limits.HEADER_BYTES:
                    self._refuse_headers()

    def _refuse_headers(self) -> None:
        self._is_parsing = False
        too_large = f"A request's headers have at most {limits.HEADER_BYTES:,} bytes."
        is_idle = self.cycle is None or self.cycle.response_complete
        self._refuse("431 Request Header Fields Too Large", too_large, linger=is_idle)

    def on_message_begin(self) -> None:
        self._await_headers()
        self._header_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        self._header_bytes = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._header_bytes = None
        super().on_message_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        # Any stray byte cancels uvicorn's own timer for an idle connection.
        if self.cycle.response_complete and not self.transport.is_closing():
            self._await_headers(self.timeout_keep_alive)

    def _await_headers(self, idle_seconds: float = 0) -> None:
        self._stop_waiting()
        seconds = idle_seconds + limits.REQUEST_SECONDS
        self._deadline = self.loop.call_later(seconds, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _release(self) -> None:
        self._stop_waiting()
        if (address := self._address) is not None:
            self._address = None
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]

    def _refuse(self, status: str, why: str, linger: bool = False) -> None:
        """Replies and closes. `linger` lets the client finish sending, so it gets the reply."""
        if not self.transport.is_closing():
            log.warning("Refused a connection with %s: %s", status[:3], why)
            body = json.dumps({"error": why})
            head = f"content-type: application/json\r\ncontent-length: {len(body)}"
            reply = f"HTTP/1.1 {status}\r\n{head}\r\nconnection: close\r\n\r\n{body}"
            self.transport.write(reply.encode())
            if linger:
                self.transport.write_eof()
                self._await_headers()
            else:
                self.transport.close()
