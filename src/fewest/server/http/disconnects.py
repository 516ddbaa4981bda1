"""Stops working on a request whose client has gone, which FastAPI does not do by itself."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from fastapi import Request
from starlette.requests import ClientDisconnect

Reply = TypeVar("Reply")


async def while_connected(request: Request, work: Coroutine[Any, Any, Reply]) -> Reply:
    """Does the work, or cancels it once the client goes. The body must have been read."""

    async def disconnected() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, watching = asyncio.create_task(work), asyncio.create_task(disconnected())
    try:
        await asyncio.wait([working, watching], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        watching.result()  # It raises if the request broke a limit.
        raise ClientDisconnect
    finally:
        working.cancel()
        watching.cancel()
