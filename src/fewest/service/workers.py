"""How the service has solver work done. The server's pool of processes is one way."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Protocol, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

RESULTS_REMEMBERED = 128


class Workers(Protocol):
    """Work may be sent to another process, so it, its arguments and its result must pickle."""

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result: ...
    def prepare(self, work: Callable[[str], None], name: str) -> None:
        """Starts work that nobody waits for, unless it has been started for this name before."""


async def run_within(
    workers: Workers,
    seconds: float,
    work: Callable[[*Arguments, float], Result],
    *arguments: *Arguments,
) -> Result:
    """Runs work that takes the seconds left as its last argument.

    Time in the queue counts, so a busy coach estimates rather than falls behind.
    """
    return await workers.run(_run_by, time.time() + seconds, work, arguments)


def _run_by(deadline: float, work: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
    return work(*arguments, max(0.1, deadline - time.time()))


class ResultCache:
    """Works a result out once for all who ask, as when a whole class opens the same link."""

    def __init__(self) -> None:
        self._tasks: dict[Hashable, asyncio.Task[Any]] = {}

    async def get(self, key: Hashable, start: Callable[[], Coroutine[Any, Any, Result]]) -> Result:
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(start())
            if len(self._tasks) > RESULTS_REMEMBERED:
                del self._tasks[next(iter(self._tasks))]
        try:
            result: Result = await asyncio.shield(self._tasks[key])
        except Exception:
            self._tasks.pop(key, None)
            raise
        return result
