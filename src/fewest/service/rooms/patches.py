"""Describes how one JSON value differs from another. `web/static/room/patch.js` applies the result.

A patch is one of:

- A string, number, boolean or null, which is the new value.
- `[value]`, where that list or object is the new value.
- For an object, an object with a patch for each key whose value has changed.
- For a list, `{"pieces": [...]}`, from which the new list is joined. `[item]` is a new item,
  `[start, count]` is a run of old items, and `[start, count, patch]` patches each item of its run.

JSON Patch would take an operation for each member whose place changes, where this takes one run.
"""

import json
from typing import Any


def diff(old: Any, new: Any) -> Any:
    """The patch that turns `old` into `new`. It holds no value that is not in `new`."""
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return {key: diff(old[key], value) for key, value in new.items() if old[key] != value}
    if isinstance(old, list) and isinstance(new, list) and old:
        return {"pieces": _pieces(old, new)}
    return [new] if isinstance(new, dict | list) else new


def _identity(item: Any) -> str:
    """What an item is recognised by when it has moved: its id, or else all of it."""
    return json.dumps(item) if not isinstance(item, dict) or "id" not in item else str(item["id"])


def _pieces(old: list[Any], new: list[Any]) -> list[list[Any]]:
    places = {_identity(item): place for place, item in enumerate(old)}
    pieces: list[list[Any]] = []
    for index, item in enumerate(new):
        is_in_place = index < len(old) and old[index] == item
        if (place := index if is_in_place else places.get(_identity(item), index)) >= len(old):
            pieces.append([item])
            continue
        patch = [] if old[place] == item else [diff(old[place], item)]
        last = pieces[-1] if pieces else []
        if len(last) > 1 and last[0] + last[1] == place and last[2:] == patch:
            last[1] += 1
        else:
            pieces.append([place, 1, *patch])
    return pieces
