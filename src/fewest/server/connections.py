"""Drops connections that never finish a request's headers, and limits those of one address.

Neither reaches the application, so no middleware can do it.
"""

import asyncio
import json
from collections import Counter

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from fewest.server import limits


class GuardedProtocol(HttpToolsProtocol):
    _open: Counter[str] = Counter()  # noqa: RUF012 (one count for the whole process)
    _address: str | None = None
    _patience: asyncio.TimerHandle | None = None
    _header_bytes: int | None = None
    """Counted while the headers are arriving."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_headers()
        if address := limits.address_key(self.client[0] if self.client else None):
            self._address = address
            self._open[address] += 1
            if self._open[address] > (cap := limits.ADDRESS_CONNECTIONS).most:
                self._refuse("429 Too Many Requests", cap.refusal)

    def connection_lost(self, exc: Exception | None) -> None:
        self._release()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self._release()
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._header_bytes is None:
            return
        self._header_bytes += len(data)
        if self._header_bytes > limits.HEADER_BYTES:
            too_large = f"A request's headers have at most {limits.HEADER_BYTES:,} bytes."
            self._refuse("431 Request Header Fields Too Large", too_large)

    def on_message_begin(self) -> None:
        self._await_headers()
        self._header_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        self._header_bytes = None
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        # Any stray byte cancels uvicorn's own timer for an idle connection.
        if self.cycle.response_complete and not self.transport.is_closing():
            self._await_headers(self.timeout_keep_alive)

    def _await_headers(self, idle_seconds: float = 0) -> None:
        self._stop_waiting()
        seconds = idle_seconds + limits.REQUEST_SECONDS
        self._patience = self.loop.call_later(seconds, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._patience:
            self._patience.cancel()
            self._patience = None

    def _release(self) -> None:
        self._stop_waiting()
        if (address := self._address) is not None:
            self._address = None
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]

    def _refuse(self, status: str, why: str) -> None:
        if not self.transport.is_closing():
            body = json.dumps({"error": why})
            head = f"content-type: application/json\r\ncontent-length: {len(body)}"
            reply = f"HTTP/1.1 {status}\r\n{head}\r\nconnection: close\r\n\r\n{body}"
            self.transport.write(reply.encode())
            self.transport.close()
