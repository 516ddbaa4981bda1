"""Which view of a room a request asks for. Only our own pages ask for the brief one."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from fewest.play.players import Player
from fewest.rooms.room import Room
from fewest.server.http.auth import Caller
from fewest.service.rooms.room_view import RoomSeen, RoomViews

View = Callable[[RoomViews, Player | None], RoomSeen]


async def _view(connection: HTTPConnection) -> View:
    if connection.query_params.get("brief") == "true":
        return RoomViews.brief
    return partial(RoomViews.view, on_screen=connection.query_params.get("screen") == "true")


ViewDep = Annotated[View, Depends(_view)]


async def _reply(player: Caller, view: ViewDep) -> Callable[[Room], RoomSeen]:
    return lambda room: view(RoomViews(room), player)


Reply = Annotated[Callable[[Room], RoomSeen], Depends(_reply)]
"""Turns the room that a request has changed into its reply."""
