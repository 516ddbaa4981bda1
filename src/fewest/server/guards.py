"""Middleware that limits what comes in, and tells browsers to trust only this server."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fewest.core.limits import BODY_BYTES
from fewest.server.errors import problem

_TOO_LARGE = f"A request body has at most {BODY_BYTES:,} bytes."
_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > BODY_BYTES:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # Files are checked for changes, so that an upgrade never mixes old and new modules.
                headers["cache-control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        declared = Headers(scope=scope).get("content-length", "")
        too_large = declared.isdecimal() and int(declared) > BODY_BYTES
        respond = problem(413, _TOO_LARGE) if too_large else self.app
        return await respond(scope, receive_within_limit, send_with_headers)
