"""The logger, and the place (a route, a table or a room) that each of its entries names."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from fewest.core.refusals import Refusal

log = logging.getLogger("fewest")

current_place: ContextVar[Callable[[], str]] = ContextVar("place", default=lambda: "server")


@contextmanager
def working_on(describe: Callable[[], str]) -> Iterator[None]:
    """Names the place for every entry that is logged in the block, or in a task started there."""
    token = current_place.set(describe)
    try:
        yield
    finally:
        current_place.reset(token)


@contextmanager
def bugs_logged(message: str) -> Iterator[None]:
    """Logs a bug in the block and carries on after it. A refusal is left to the caller."""
    try:
        yield
    except Refusal:
        raise
    except Exception:
        log.exception(message)
