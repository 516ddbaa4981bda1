"""A game's first move, the secret or the shuffle, is committed to by a salted hash."""

import hashlib
import secrets
from typing import NamedTuple


class Seal(NamedTuple):
    salt: str
    text: str

    @property
    def commitment(self) -> str:
        return hashlib.sha256(f"{self.salt}:{self.text}".encode()).hexdigest()


def new_salt() -> str:
    """Without it, anyone could hash every secret and compare."""
    return secrets.token_hex(16)
