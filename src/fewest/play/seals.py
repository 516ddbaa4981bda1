"""Commits to a game's first move, the secret or the shuffle, by publishing a salted hash of it."""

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
    """Makes a salt. Without one, anyone could hash every secret and compare."""
    return secrets.token_hex(16)
