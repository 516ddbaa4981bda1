"""Reads a bot's line leniently: `{"move": "1122"}`, `"1122"`, `[1, 1, 2, 2]` or plain `1122`."""

import json

from fewest.arena.forfeits import BotFault
from fewest.core.refusals import quoted


def read_reply(line: bytes) -> str:
    text = line.decode("utf-8", "replace").strip("\ufeff \t\r")
    try:
        # Numbers stay text, since a move is its digits and not their value.
        reply = json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    except (ValueError, RecursionError):
        return text
    move = reply.get("move") if isinstance(reply, dict) else reply
    parts = move if isinstance(move, list) else [move]
    if not all(isinstance(part, str) for part in parts):
        raise BotFault(f"replied {quoted(text, 60)}, which holds no move.")
    return " ".join(map(str, parts))
