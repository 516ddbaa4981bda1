"""A client for one table on a running server. It uses only the public API."""

import asyncio
import json
import re
import ssl
import time
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, quote, urlsplit

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from fewest.core.messages import tr
from fewest.core.refusals import Refusal, Unreadable, quoted

REQUEST_SECONDS = 20.0
RETRY_SECONDS = 0.5
REPLY_BYTES = 2**24

_TEMPORARY_STATUSES = (408, 429, 502, 503, 504)

TableJson = dict[str, Any]


class ServerRefusal(Refusal):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class ServerUnreachable(Refusal):
    """The request failed in a way that may pass, so it is worth repeating."""


def locate(address: str, code: str | None) -> tuple[str, str]:
    """Splits a link, or an address and a code, into the server's URL and the table's route."""
    try:
        link = urlsplit(address if "://" in address else f"http://{address}")
        is_sound = link.scheme in ("http", "https") and link.hostname and link.port != 0
    except ValueError:
        is_sound = False
    if not is_sound:
        raise Unreadable(
            tr("{address} is not the address of a server or a table.", address=quoted(address, 80))
        )
    code = code or parse_qs(link.query).get("code", [""])[0]
    table = re.search(r"/tables/(\w+)", link.path, re.ASCII)
    if bool(table) == bool(code):
        raise Unreadable(tr("Give a table's link, or the server's address and the table's code."))
    server = f"{link.scheme}://{link.netloc}"
    return server, f"tables/{table[1]}" if table else f"codes/{quote(code, safe='')}"


class ApiClient:
    def __init__(self, server: str, token: str | None) -> None:
        self.server, self.token = server, token
        self.patience = 0.0
        """For how many seconds a request is repeated while the server is unreachable."""
        self._socket: ClientConnection | None = None
        self._tls = ssl.create_default_context()  # It trusts what the system does, as sockets do.

    async def request(self, route: str, body: object = None) -> TableJson:
        """Sends a GET, or a POST if there is a body. Retries are safe: no move is played twice."""
        deadline = time.monotonic() + self.patience
        while True:
            try:
                return await asyncio.to_thread(self._send, route, body)
            except ServerUnreachable:
                if time.monotonic() >= deadline:
                    raise
            await asyncio.sleep(RETRY_SECONDS)

    async def next_after(self, table: TableJson) -> TableJson:
        """Waits for a later version of the table. It polls if no WebSocket can be opened."""
        route = f"tables/{table['id']}"
        while True:
            with suppress(OSError, WebSocketException):
                self._socket = self._socket or await connect(
                    f"ws{self.server.removeprefix('http')}/api/{route}/live",
                    additional_headers={"Authorization": f"Bearer {self.token}"},
                    max_size=REPLY_BYTES,
                )
                async for text in self._socket:
                    latest: TableJson = json.loads(text)
                    if latest.get("version", 0) > table["version"]:
                        return latest
            await self.close()
            await asyncio.sleep(RETRY_SECONDS)
            if (latest := await self.request(route))["version"] != table["version"]:
                return latest

    async def close(self) -> None:
        if self._socket:
            socket, self._socket = self._socket, None
            socket.transport.abort()  # a polite close would wait behind the unread updates
            await socket.wait_closed()

    def _send(self, route: str, body: object) -> TableJson:
        try:
            with httpx.stream(
                "GET" if body is None else "POST",
                f"{self.server}/api/{route}",
                json=body,
                headers={"Authorization": f"Bearer {self.token}"} if self.token else {},
                timeout=REQUEST_SECONDS,
                follow_redirects=True,
                verify=self._tls,
            ) as response:
                content = next(response.iter_bytes(REPLY_BYTES), b"")
        except (httpx.InvalidURL, httpx.LocalProtocolError, ValueError):
            raise Unreadable(
                tr("The address or the token holds a character that it cannot.")
            ) from None
        except (httpx.HTTPError, ImportError) as error:  # A SOCKS proxy needs another package.
            cause = re.sub(r"^\[\w+ -?\d+\] |\.$", "", str(error))
            raise ServerUnreachable(
                tr("Cannot reach {server}: {cause}.", server=self.server, cause=cause)
            ) from None
        return self._read(response.status_code, content)

    def _read(self, status: int, content: bytes) -> TableJson:
        reply = None
        with suppress(ValueError, RecursionError):
            reply = json.loads(content)
        if not isinstance(reply, dict):
            reply = {}
        if status in _TEMPORARY_STATUSES:
            bare = tr("{server} answers {status}.", server=self.server, status=str(status))
            raise ServerUnreachable(str(reply["error"]) if "error" in reply else bare)
        if status >= 400 and "error" in reply:
            raise ServerRefusal(status, str(reply["error"]))
        if status >= 400 or not reply.keys() & {"view", "token"}:
            raise Unreadable(
                tr("{server} does not answer as a Fewest server does.", server=self.server)
            )
        return reply
