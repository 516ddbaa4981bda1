"""Merges an export into what is stored. It loses nothing, and a second time it changes nothing."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from itertools import count

from fewest.learn.puzzles import day_of
from fewest.play.goodies import goodie, of_kind
from fewest.static_site.worker.storage.entries import EntryFormat, Transaction
from fewest.static_site.worker.storage.formats import (
    DAILY_PREFIX,
    GRADING,
    LESSON,
    OWNED,
    PREVIEW_PREFIX,
    PUZZLE,
    SUMMARY,
    TABLE,
)
from fewest.static_site.worker.storage.learning import puzzle_in
from fewest.static_site.worker.storage.table_records import Record, put_record


def merge(transaction: Transaction, texts: Mapping[str, str], data: Record) -> Counter[str]:
    """Puts into the transaction what `data` adds to the stored `texts`, and counts it by kind."""
    for derived in (SUMMARY, GRADING):
        derived.read_all(texts)  # This refuses an entry of a newer format.
    added = _merge_tables(transaction, _sound(TABLE, texts), data["tables"])
    added["steps"] = _merge_lessons(transaction, _sound(LESSON, texts), data["lessons"])
    added["puzzles"] = _merge_puzzles(transaction, _sound(PUZZLE, texts), data["puzzles"])
    owned = OWNED.read(texts.get(OWNED.prefix)) or {}
    added["goodies"] = _merge_goodies(transaction, owned, data["goodies"])
    transaction.expected |= {key: texts.get(key) for key in transaction.changes}
    return +added


def _sound(kind: EntryFormat, texts: Mapping[str, str]) -> Record:
    """A damaged entry counts as missing, so an import mends it."""
    return {name: value for name, value in kind.read_all(texts).items() if value is not None}


def _derived_id(*parts: object) -> str:
    """An id for a copy. It is the same in every tab, so two imports at once make one copy."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


def _merge_tables(transaction: Transaction, stored: Record, imported: Record) -> Counter[str]:
    added = Counter[str]()
    copies: dict[Hashable, list[str]] = defaultdict(list)
    for table_id, record in stored.items():
        copies[_opening(record)].append(table_id)
    for table_id, record in imported.items():
        related = copies[_opening(record)]
        if any(_continues(stored[other], record) for other in related):
            continue
        revision = len(record["log"])
        if earlier := next((other for other in related if _continues(record, stored[other])), None):
            table_id, revision = earlier, max(revision, stored[earlier]["revision"] + 1)
            added["continued"] += 1
        else:
            # A daily game is found by the start of its id.
            start = f"{record['origin'][:40]}_" if table_id.startswith(DAILY_PREFIX) else ""
            spare_ids = (start + _derived_id(record["origin"], n) for n in count())
            while table_id in stored:
                table_id = next(spare_ids)
            added["diverged" if related else "games"] += 1
            related.append(table_id)
        stored[table_id] = record | {"revision": revision}
        put_record(transaction, table_id, stored[table_id])
        transaction.delete(GRADING, table_id)
        transaction.changes[PREVIEW_PREFIX + table_id] = None
    return added


def _opening(record: Record) -> Hashable:
    """What all the copies of one table have in common, wherever they were played on."""
    return record["origin"], record["created"], record["game"], record["games"], *record["seats"]


def _continues(record: Record, earlier: Record) -> bool:
    """Whether the record holds all that `earlier` does. A later release may have more options."""
    ours, theirs = (one["options"] | one["terms"] for one in (record, earlier))
    is_alike = all(ours[name] == theirs[name] for name in ours.keys() & theirs.keys())
    return is_alike and record["log"][: len(earlier["log"])] == earlier["log"]


def _merge_lessons(transaction: Transaction, stored: Record, imported: Record) -> int:
    added = 0
    for lesson, steps in imported.items():
        if new := set(steps).difference(passed := stored.get(lesson, ())):
            transaction.put(LESSON, lesson, sorted({*passed, *new}))
            added += len(new)
    return added


def _merge_puzzles(transaction: Transaction, stored: Record, imported: Record) -> int:
    """Two browsers draw different puzzles for a day, and the one that got further keeps the day.

    The other, if it was tried, is kept as an ordinary puzzle.
    """
    before = dict(stored)
    # What another browser has set aside may be the very puzzle that has its day here.
    days = {_spare_id(day, record): day for day, record in stored.items() if day_of(day)}
    for puzzle_id, record in sorted(imported.items(), key=lambda one: one[0] not in days):
        _keep_puzzle(stored, days.get(puzzle_id, puzzle_id), record)
    changed = {name: record for name, record in stored.items() if record != before.get(name)}
    for puzzle_id, record in changed.items():
        transaction.put(PUZZLE, puzzle_id, record)
    displaced = [before[name] for name in changed if name in before]
    return sum(record not in displaced for record in changed.values())


def _keep_puzzle(stored: Record, puzzle_id: str, record: Record) -> None:
    rivals = stored.get(puzzle_id, record), record
    # The sort is stable, so the stored one wins a tie.
    stored[puzzle_id], other = sorted(rivals, key=_advance, reverse=True)
    is_tried = other["tries"] or other["outcome"] != "open"
    if is_tried and puzzle_in(puzzle_id, other) != puzzle_in(puzzle_id, stored[puzzle_id]):
        _keep_puzzle(stored, _spare_id(puzzle_id, other), other)


def _advance(record: Record) -> tuple[bool, bool, int]:
    """Ranks attempts: solved, then missed, then open with the most tries."""
    is_open = record["outcome"] == "open"
    return record["outcome"] == "solved", not is_open, len(record["tries"]) * is_open


def _spare_id(puzzle_id: str, record: Record) -> str:
    return _derived_id(puzzle_id, record["kind"], record["position"])


def _merge_goodies(transaction: Transaction, owned: Record, imported: Record) -> int:
    """What is worn here stays on. A new goodie is worn only if none of its kind is."""
    new = [name for name in imported if name not in owned]
    for name in new:
        alike = (owned[one.id] for one in of_kind(goodie(name).kind) if one.id in owned)
        is_free = not any(one["worn"] for one in alike)
        owned[name] = imported[name] | {"worn": imported[name]["worn"] and is_free}
    if new:
        transaction.put(OWNED, "", owned)
    return len(new)
