"""The objects that live as long as the server, and how a route gets them."""

from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection
from sqlalchemy import Engine

from fewest.server.coach.pool import WorkerPool
from fewest.service.rooms.room_manager import RoomManager
from fewest.service.tables.table_manager import TableManager
from fewest.store.transactions import Store


class Services:
    def __init__(self, engine: Engine) -> None:
        self.store, self.pool = Store(engine), WorkerPool()
        self.table_manager = TableManager(self.store)
        self.room_manager = RoomManager(self.table_manager)


async def _services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


ServicesDep = Annotated[Services, Depends(_services_of)]
