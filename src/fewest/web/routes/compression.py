"""Sends a reply's body with gzip, to a browser that accepts it."""

import gzip
import re
from functools import lru_cache

from fastapi import Request

_CODING = re.compile(r"([\w*-]+)\s*(?:;\s*q=([01](?:\.\d*)?))?")


def accepts_gzip(request: Request) -> bool:
    codings = _CODING.findall(request.headers.get("accept-encoding", "").lower())
    weights = {name: float(weight or 1) for name, weight in codings}
    return weights.get("gzip", weights.get("*", 0)) > 0


@lru_cache(maxsize=1024)
def compressed_file(body: bytes) -> bytes:
    """Compresses each static file only once."""
    return gzip.compress(body, mtime=0)
