"""Exports, imports and erases all that the browser's store holds."""

import asyncio
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress

from fewest import games
from fewest.core.messages import all_of, joined, tr, trn
from fewest.core.refusals import Unreadable
from fewest.static_site.worker.key_value import KeyValueStore
from fewest.static_site.worker.storage.entries import EntryFormat, Transaction, transact
from fewest.static_site.worker.storage.formats import LESSON, OWNED, PUZZLE, TABLE
from fewest.static_site.worker.storage.table_records import Record
from fewest.static_site.worker.transfer import export_file
from fewest.static_site.worker.transfer.checks import checked_puzzle, checked_table
from fewest.static_site.worker.transfer.merging import merge

_ADDED: dict[str, Callable[[int], str]] = {
    "games": lambda count: trn("{count} game", "{count} games", count),
    "continued": lambda count: trn(
        "{count} game's later moves", "{count} games' later moves", count
    ),
    "diverged": lambda count: trn(
        "{count} second version of a game", "{count} second versions of games", count
    ),
    "steps": lambda count: trn("{count} lesson step", "{count} lesson steps", count),
    "puzzles": lambda count: trn("{count} puzzle", "{count} puzzles", count),
    "goodies": lambda count: trn("{count} goodie", "{count} goodies", count),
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
    """Adds all that is new in an export, or else nothing. It says what it did."""
    data = export_file.read(content)
    for part, check in (("tables", checked_table), ("puzzles", checked_puzzle)):
        for name, record in data[part].items():
            await asyncio.sleep(0)  # Replaying thousands of games takes seconds.
            data[part][name] = check(name, record)

    async def add(transaction: Transaction) -> Counter[str]:
        return merge(transaction, await store.scan(""), data)

    return _report(await transact(store, add), data)


def _report(added: Mapping[str, int], data: Record) -> str:
    parts = [amount(added[kind]) for kind, amount in _ADDED.items() if kind in added]
    sentences = [
        tr("Added {things}.", things=all_of(parts))
        if parts
        else tr("Nothing in this file was new.")
    ]
    if unlisted := sum(one["game"] not in games.manifests() for one in data["tables"].values()):
        sentences.append(
            trn(
                "This site cannot show {count} of the file's games, which stays stored.",
                "This site cannot show {count} of the file's games, which stay stored.",
                unlisted,
            )
        )
    if damaged := len(data["damaged"]):
        sentences.append(
            trn(
                "{count} damaged entry stayed in the file.",
                "{count} damaged entries stayed in the file.",
                damaged,
            )
        )
    return joined(sentences)


async def erase_data(store: KeyValueStore) -> None:
    await store.clear()
