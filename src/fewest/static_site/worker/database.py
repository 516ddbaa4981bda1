"""The browser's IndexedDB as a `KeyValueStore`, through a function of `static/site/worker.js`."""

import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from fewest.core.messages import tr
from fewest.service.storage import StorageFailed

CallDatabase = Callable[[str, str], Awaitable[str]]
"""Takes a method's name and its arguments as JSON, and gives JSON with a `value` or an `error`."""

FULL = tr(
    "That could not be saved, because this browser’s storage is full. Earlier moves are safe. "
    "Free some space on the device, and try again."
)
BLOCKED = tr(
    "Fewest cannot keep your games, because this browser blocks its storage or cannot reach it. "
    "Allow cookies and site data for this site, and reload the page."
)


class BrowserDatabase:
    def __init__(self, call: CallDatabase, on_change: Callable[[], None]) -> None:
        self._call, self._on_change = call, on_change

    async def get(self, key: str, /) -> str | None:
        text: str | None = await self._ask("get", key)
        return text

    async def scan(self, prefix: str, /) -> dict[str, str]:
        return dict(await self._ask("scan", prefix))

    async def commit(
        self, expected: Mapping[str, str | None], changes: Mapping[str, str | None], /
    ) -> bool:
        if is_made := bool(await self._ask("commit", dict(expected), dict(changes))):
            self._on_change()
        return is_made

    async def clear(self) -> None:
        await self._ask("clear")
        self._on_change()

    async def _ask(self, method: str, *arguments: object) -> Any:
        reply = json.loads(await self._call(method, json.dumps(arguments)))
        if "error" in reply:
            raise StorageFailed(FULL if reply["error"] == "QuotaExceededError" else BLOCKED)
        return reply["value"]
