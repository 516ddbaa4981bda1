"""Stores JSON under a format number, and changes several entries at once beside other tabs."""

import json
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Any, NamedTuple, TypeVar

from fewest.core.messages import tr
from fewest.service.storage import StorageFailed
from fewest.static_site.worker.key_value import KeyValueStore
from fewest.static_site.worker.storage.shapes import ShapeCheck

Result = TypeVar("Result")

STORAGE_FORMAT = 1
"""Raise it when the shape of any entry changes, and upgrade older ones in `EntryFormat.read`."""


class NewerEntry(StorageFailed):
    def __init__(self) -> None:
        super().__init__(
            tr(
                "A newer Fewest has stored data in this browser, and it was left untouched. "
                "Reload the page to get that version."
            )
        )


class EntryFormat(NamedTuple):
    """One kind of entry. Each has a name, which follows the prefix in its key."""

    prefix: str
    shape: ShapeCheck

    def text_of(self, value: object) -> str:
        return json.dumps({"format": STORAGE_FORMAT, "value": value}, separators=(",", ":"))

    def read(self, text: str | None) -> Any:
        """The entry's value, or None if it is missing or damaged."""
        try:
            entry = json.loads(text or "")
            if entry["format"] == STORAGE_FORMAT:
                self.shape(entry["value"])
                return entry["value"]
            is_newer = entry["format"] > STORAGE_FORMAT
        except (ValueError, LookupError, TypeError, RecursionError):
            return None
        if is_newer:
            raise NewerEntry
        return None

    def read_all(self, texts: Mapping[str, str]) -> dict[str, Any]:
        """Each entry of this kind among the texts, by name. A damaged one has the value None."""
        own = (key for key in sorted(texts) if key.startswith(self.prefix))
        return {key.removeprefix(self.prefix): self.read(texts[key]) for key in own}

    async def get(self, store: KeyValueStore, name: str = "") -> Any:
        return self.read(await store.get(self.prefix + name))

    async def get_all(self, store: KeyValueStore) -> dict[str, Any]:
        """Every sound entry of this kind, by name."""
        found = self.read_all(await store.scan(self.prefix))
        return {name: value for name, value in found.items() if value is not None}

    async def get_some(self, store: KeyValueStore, names: Collection[str]) -> dict[str, Any]:
        """The sound entries with these names, in at most one call to the store."""
        if len(names) > 1:
            texts = await store.scan(self.prefix)
            found = {name: self.read(texts.get(self.prefix + name)) for name in names}
        else:
            found = {name: await self.get(store, name) for name in names}
        return {name: value for name, value in found.items() if value is not None}


class Transaction:
    """Changes that are stored only if every entry read through `get` is still as it was."""

    def __init__(self, store: KeyValueStore) -> None:
        self._store = store
        self.expected: dict[str, str | None] = {}
        self.changes: dict[str, str | None] = {}

    async def get(self, kind: EntryFormat, name: str = "") -> Any:
        text = self.expected[kind.prefix + name] = await self._store.get(kind.prefix + name)
        return kind.read(text)

    def put(self, kind: EntryFormat, name: str, value: object) -> None:
        self.changes[kind.prefix + name] = kind.text_of(value)

    def delete(self, kind: EntryFormat, name: str) -> None:
        self.changes[kind.prefix + name] = None


async def transact(
    store: KeyValueStore, work: Callable[[Transaction], Awaitable[Result]]
) -> Result:
    """Does the work and commits its changes. If another tab came first, it starts again."""
    while True:
        result = await work(transaction := Transaction(store))
        if not transaction.changes or await store.commit(transaction.expected, transaction.changes):
            return result
