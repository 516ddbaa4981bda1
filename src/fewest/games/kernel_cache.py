"""Keeps Numba from looking for its cache in a folder that cannot be written.

Numba tries a folder by making a temporary file in it. On Windows, Python takes the refusal for a
clash of names, and tries again two billion times (https://github.com/python/cpython/issues/66305).
"""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numba

# Numba makes these attributes at run time, from its NUMBA_* environment variables.
_config: Any = numba.config


@contextmanager
def writable_cache(source_folder: Path) -> Iterator[None]:
    """Kernels that are declared inside are cached in the first place that can be written.

    The places are Numba's own: NUMBA_CACHE_DIR, beside the source, and the user's cache folder.
    """
    locators = []
    if _config.CACHE_DIR and _is_writable(Path(_config.CACHE_DIR)):
        locators.append("UserProvidedCacheLocator")
    elif _is_writable(source_folder / "__pycache__"):
        locators.append("InTreeCacheLocator")
    chosen_by_user = _config.CACHE_LOCATOR_CLASSES
    _config.CACHE_LOCATOR_CLASSES = chosen_by_user or ",".join([*locators, "UserWideCacheLocator"])
    try:
        yield
    finally:
        _config.CACHE_LOCATOR_CLASSES = chosen_by_user


@cache
def _is_writable(folder: Path) -> bool:
    """Only trying tells, since `os.access` ignores Windows' access control lists."""
    probe = folder / f"{uuid.uuid4().hex[:16]}.probe"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe.touch()
        probe.unlink()
    except OSError:
        return False
    return True
