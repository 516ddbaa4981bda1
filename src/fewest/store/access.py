"""Runs each transaction on one thread of its own, so that the event loop never waits for a disk."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from fewest.core.refusals import Refusal
from fewest.play.requests import Stale
from fewest.store.schema import site

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class StorageFailed(Refusal):
    """The database could not do it, and nothing has changed."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        with engine.connect() as connection:
            self.site_id: str = connection.execute(select(site.c.id)).scalar_one()

    async def run(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Result:
        """Returns once the transaction is committed."""

        def transaction() -> Result:
            with self._engine.begin() as connection:
                return work(connection, *arguments, **named)

        try:
            return await asyncio.wrap_future(self._thread.submit(transaction))
        except IntegrityError:
            raise Stale("Another move was stored first.") from None
        except DBAPIError as error:
            raise StorageFailed(f"The database failed, so nothing changed: {error.orig}.") from None

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()
