"""What the browser offers to store things in. `static/database.js` provides it in IndexedDB."""

from collections.abc import Mapping
from typing import Protocol


class KeyValueStore(Protocol):
    """Texts by key, shared by all the site's tabs. Any method may raise `StorageFailed`."""

    async def get(self, key: str, /) -> str | None: ...
    async def scan(self, prefix: str, /) -> dict[str, str]:
        """Every entry whose key has this prefix, all as they were at one moment."""

    async def commit(
        self, expected: Mapping[str, str | None], changes: Mapping[str, str | None], /
    ) -> bool:
        """Makes all the changes, or none if a key of `expected` holds anything else by now.

        None stands for no entry. It returns whether it made them, once they are durable.
        """

    async def clear(self) -> None: ...
