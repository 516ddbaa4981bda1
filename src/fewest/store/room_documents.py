"""Keeps a room's document in several rows, so that a change writes only the rows that differ.

Each large list or dictionary, wherever it is in the document, has a row of `room_items` for each of
its items. The rest is the head, in `rooms.content`, where those collections are left empty.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from fewest.core.messages import tr
from fewest.store.documents import Json, UnreadableDocument
from fewest.store.schema import room_items

FEW_CHARACTERS = 1_000
FEW_ITEMS = 24
"""A collection with more is large, and its items stay whole. No dataclass may have more fields."""

Path = tuple[str | int, ...]

_ADD = insert(room_items)
_DROP = delete(room_items).where(
    room_items.c.room_id == bindparam("room"),
    room_items.c.path == bindparam("at"),
    room_items.c.position == bindparam("number"),
)


class Items(NamedTuple):
    """A collection's rows, numbered from `first`. A dictionary's items are [key, value] pairs."""

    first: int
    values: list[Any]

    def not_in(self, other: "Items") -> Iterator[tuple[int, Any]]:
        """Each position and value that `other` lacks."""
        others = dict(enumerate(other.values, other.first))
        for position, value in enumerate(self.values, self.first):
            if position not in others or others[position] != value:
                yield position, value


_NO_ITEMS = Items(0, [])


@dataclass(frozen=True)
class SplitDocument:
    head: Json
    collections: dict[Path, Items] = field(default_factory=dict)

    def joined(self) -> Json:
        document: Json = _copy(self.head)
        try:
            for path, items in sorted(self.collections.items(), key=lambda one: len(one[0])):
                collection: Any = document
                for step in path:
                    collection = collection[step]
                if isinstance(collection, dict):
                    collection.update(_copy(items.values))
                else:
                    collection.extend(_copy(items.values))
        except (LookupError, TypeError, ValueError, AttributeError):
            raise _misfit() from None
        return document

    def changed_to(self, document: Json) -> "SplitDocument":
        """Splits the next state of this document, and keeps its items' positions where it can."""
        collections: dict[Path, Items] = {}

        def without_large(value: Any, path: Path) -> Any:
            """The value, with each large collection in it emptied and noted in `collections`."""
            if not isinstance(value, dict | list):
                return value
            if len(value) <= FEW_ITEMS or not path:
                if isinstance(value, dict):
                    value = {key: without_large(one, (*path, key)) for key, one in value.items()}
                else:
                    value = [without_large(one, (*path, index)) for index, one in enumerate(value)]
                if not path or not value or len(str(value)) <= FEW_CHARACTERS:
                    return value
            values = list(map(list, value.items())) if isinstance(value, dict) else value
            first, old = self.collections.get(path, _NO_ITEMS)
            # A log drops its oldest lines, which must not renumber the rest.
            dropped = old.index(values[0]) if values[0] in old else 0
            collections[path] = Items(first + dropped, values)
            return type(value)()

        return SplitDocument(without_large(document, ()), collections)


def _copy(value: Any) -> Any:
    return json.loads(json.dumps(value))


def _misfit() -> UnreadableDocument:
    return UnreadableDocument(
        tr("The stored room's rows do not fit together, so this server cannot open it.")
    )


def read(connection: Connection, room_id: str, head: Json) -> SplitDocument:
    query = select(room_items.c.path, room_items.c.position, room_items.c.content)
    rows = connection.execute(query.filter_by(room_id=room_id).order_by("path", "position"))
    found: dict[str, Items] = {}
    for path, position, value in rows:
        if path not in found:
            found[path] = Items(position, [])
        items = found[path]
        if position != items.first + len(items.values):
            raise _misfit()
        items.values.append(value)
    return SplitDocument(head, {tuple(json.loads(path)): items for path, items in found.items()})


def write_items(
    connection: Connection, room_id: str, before: SplitDocument, after: SplitDocument
) -> None:
    """Replaces the rows that differ. The caller stores the head."""
    dropped: list[Json] = []
    added: list[Json] = []
    for path in before.collections | after.collections:
        old, new = (one.collections.get(path, _NO_ITEMS) for one in (before, after))
        if old != new:
            at = json.dumps(path)
            dropped += ({"room": room_id, "at": at, "number": n} for n, _ in old.not_in(new))
            row = {"room_id": room_id, "path": at}
            added += (row | {"position": n, "content": value} for n, value in new.not_in(old))
    if dropped:
        connection.execute(_DROP, dropped)
    if added:
        connection.execute(_ADD, added)
