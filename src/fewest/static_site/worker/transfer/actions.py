"""Exports, imports and erases all that the browser's store holds."""

import asyncio
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress

from fewest import games
from fewest.core.options import either
from fewest.core.refusals import Unreadable
from fewest.core.text import counted
from fewest.static_site.worker.key_value import KeyValueStore
from fewest.static_site.worker.storage.entries import EntryFormat, Transaction, transact
from fewest.static_site.worker.storage.formats import LESSON, OWNED, PUZZLE, TABLE
from fewest.static_site.worker.storage.table_records import Record
from fewest.static_site.worker.transfer import export_file
from fewest.static_site.worker.transfer.checks import checked_puzzle, checked_table
from fewest.static_site.worker.transfer.merging import merge

_ADDED = {
    "games": ("game", "games"),
    "continued": ("game's later moves", "games' later moves"),
    "diverged": ("second version of a game", "second versions of games"),
    "steps": ("lesson step", "lesson steps"),
    "puzzles": ("puzzle", "puzzles"),
    "goodies": ("goodie", "goodies"),
}


async def export_data(store: KeyValueStore) -> str:
    """Whatever an import would refuse is set apart, so that it cannot spoil the whole file."""
    texts, damaged = await store.scan(""), dict[str, str]()

    async def sound(
        kind: EntryFormat, check: Callable[[str, Record], Record] = lambda _, value: value
    ) -> Record:
        found = {}
        for name, value in kind.read_all(texts).items():
            await asyncio.sleep(0)
            if value is not None:
                with suppress(Unreadable):
                    found[name] = check(name, value)
            if name not in found:
                damaged[kind.prefix + name] = texts[kind.prefix + name]
        return found

    tables = await sound(TABLE, checked_table)
    for record in tables.values():
        del record["revision"]  # It counts the changes in this browser only.
    lessons, puzzles = await sound(LESSON), await sound(PUZZLE, checked_puzzle)
    return export_file.written(tables, lessons, puzzles, (await sound(OWNED)).get("", {}), damaged)


async def import_data(store: KeyValueStore, content: bytes) -> str:
    """Adds all that is new in an export, or else nothing. It returns a sentence on what it did."""
    data = export_file.read(content)
    for part, check in (("tables", checked_table), ("puzzles", checked_puzzle)):
        for name, record in data[part].items():
            await asyncio.sleep(0)  # Replaying thousands of games takes seconds.
            data[part][name] = check(name, record)

    async def add(transaction: Transaction) -> Counter[str]:
        return merge(transaction, await store.scan(""), data)

    return _sentence(await transact(store, add), data)


def _sentence(added: Mapping[str, int], data: Record) -> str:
    parts = [counted(added[kind], *nouns) for kind, nouns in _ADDED.items() if kind in added]
    clauses = [f"Added {either(parts, 'and')}" if parts else "Nothing in this file was new"]
    if unlisted := sum(one["game"] not in games.manifests() for one in data["tables"].values()):
        clauses.append(f"this site cannot show {unlisted:,} of the file's games, which stay stored")
    if damaged := len(data["damaged"]):
        clauses.append(f"{counted(damaged, 'damaged entry', 'damaged entries')} stayed in the file")
    return "; ".join(clauses) + "."


async def erase_data(store: KeyValueStore) -> None:
    await store.clear()
