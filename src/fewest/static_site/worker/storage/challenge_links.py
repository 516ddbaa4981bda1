"""With no server to keep a challenge, its id is the challenge itself, scrambled.

The scrambling only keeps the secret from being read by accident. Links that were sent must keep
working, so a change to this format needs a new `_FORMAT`.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from hashlib import shake_128

from fewest.play.challenges import FriendChallenge, from_secret
from fewest.play.players import NAMELESS, Player

_FORMAT = "1"
_CHECK_BYTES = 4
_MOST_BYTES = 10_000
_SENDER = Player("friend", NAMELESS)


def _scrambled(data: bytes, key: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(data, shake_128(key).digest(len(data)), strict=True))


def write(challenge: FriendChallenge) -> str:
    usual = challenge.rules.settle({})
    options = {name: value for name, value in challenge.options.items() if value != usual[name]}
    fields = challenge.game, options, challenge.secret, challenge.moves, challenge.helped
    packed = zlib.compress(json.dumps(fields, separators=(",", ":")).encode(), wbits=-15)
    check = shake_128(packed).digest(_CHECK_BYTES)
    return _FORMAT + urlsafe_b64encode(check + _scrambled(packed, check)).decode().rstrip("=")


def read(text: str) -> FriendChallenge | None:
    """The challenge, or None if the text is not a whole one that the rules allow."""
    try:
        data = urlsafe_b64decode(text.removeprefix(_FORMAT) + "==")
        check = data[:_CHECK_BYTES]
        packed = _scrambled(data[_CHECK_BYTES:], check)
        if shake_128(packed).digest(_CHECK_BYTES) != check:
            return None
        match json.loads(zlib.decompressobj(wbits=-15).decompress(packed, _MOST_BYTES)):
            case [str(game), dict(options), str(secret), list(moves), bool(helped)]:
                hidden = from_secret(_SENDER, game, options, secret)
                challenge = replace(hidden, moves=tuple(map(str, moves)), helped=helped)
                return replace(challenge, moves=tuple(turn.move for turn in challenge.turns))
    except (ValueError, zlib.error, RecursionError):
        return None
    return None
