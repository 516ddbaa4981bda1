"""Puts the service together on SQL and a pool of processes, and hands it to each route."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection
from sqlalchemy import Engine

from fewest.server.http.limits import RateLimiter
from fewest.server.pool import WorkerPool
from fewest.service.players import PlayerService
from fewest.service.rooms.assignment_service import AssignmentService
from fewest.service.rooms.gradebook import GradebookService
from fewest.service.rooms.homework_service import HomeworkService
from fewest.service.rooms.pupil_service import PupilService
from fewest.service.rooms.room_manager import RoomManager
from fewest.service.rooms.room_service import RoomService
from fewest.service.solo import SoloServices
from fewest.service.tables.bot_runner import BotRunner
from fewest.service.tables.lobby import LobbyService
from fewest.service.tables.table_manager import RETRY_SECONDS
from fewest.store import notifications
from fewest.store.storage import SqlStorage

ADVERTISE_SECONDS = 15.0
ERASE_SECONDS = 60.0


class Services(SoloServices):
    """Everything that lives as long as the server. It must be made while the event loop runs."""

    def __init__(self, engine: Engine) -> None:
        self.store = store = SqlStorage(engine)
        self.limiter = RateLimiter()
        self.pool = pool = WorkerPool()
        super().__init__(store, pool, BotRunner(pool, asyncio.to_thread))
        tables = self.table_manager
        self.room_manager = rooms = RoomManager(store, tables)
        self.gradebook = GradebookService(store, rooms, self.grading)
        self.lobby = LobbyService(store, tables)
        self.assignments = AssignmentService(store, rooms)
        self.homework = HomeworkService(store, rooms, self.learning)
        self.players = PlayerService(store, tables, rooms, self.homework)
        self.rooms = RoomService(rooms, self.learning, self.grading, pool)
        self.pupils = PupilService(rooms, store)
        follow_other_processes = partial(notifications.follow, store, tables.notify)
        tables.repeat(follow_other_processes, RETRY_SECONDS, at_once=True)
        tables.repeat(self.lobby.advertise, ADVERTISE_SECONDS)
        tables.repeat(store.erase_traces, ERASE_SECONDS)

    async def close(self) -> None:
        self.pool.close()
        await self.table_manager.close()
        self.store.close()


async def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


ServicesDep = Annotated[Services, Depends(services_of)]
