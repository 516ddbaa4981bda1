"""Tokens, keys and addresses are stored only as their hashes."""

import hashlib


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
