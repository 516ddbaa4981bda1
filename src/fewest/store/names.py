"""Keeps a name that a room has given, such as "Team 2", translatable in `players.name`."""

import json

from fewest.core.messages import Message
from fewest.core.stored_messages import from_stored, to_stored

_MARK = "\n"
"""No name that someone types has a line break."""


def to_column(name: str) -> str:
    return _MARK + json.dumps(to_stored(name)) if isinstance(name, Message) else name


def from_column(stored: str) -> str:
    return from_stored(json.loads(stored)) if stored.startswith(_MARK) else stored
