"""The API for a club's own prizes."""

from fastapi import APIRouter

from fewest.rooms import prizes
from fewest.server.http.auth import Caller
from fewest.server.rooms.room_view import RoomSeen
from fewest.server.rooms.routes import seen
from fewest.server.rooms.schemas import NewOrder, NewPrize, OrderState
from fewest.server.rooms.watchers import TheRooms

router = APIRouter(prefix="/api/rooms/{room}")


@router.post("/prizes")
async def offer_prize(room: str, body: NewPrize, player: Caller, rooms: TheRooms) -> RoomSeen:
    return seen(await rooms.direct(room, player, lambda r: prizes.offer(r, **dict(body))), player)


@router.delete("/prizes/{prize}")
async def drop_prize(room: str, prize: str, player: Caller, rooms: TheRooms) -> RoomSeen:
    return seen(await rooms.direct(room, player, lambda r: prizes.drop(r, prize)), player)


@router.post("/orders")
async def buy_prize(room: str, body: NewOrder, player: Caller, rooms: TheRooms) -> RoomSeen:
    found = await rooms.change(room, lambda r: prizes.buy(r, player, body.prize, body.had))
    return seen(found, player)


@router.patch("/orders/{number}")
async def settle_order(
    room: str, number: int, body: OrderState, player: Caller, rooms: TheRooms
) -> RoomSeen:
    found = await rooms.direct(
        room, player, lambda r: prizes.set_order_state(r, number, body.state)
    )
    return seen(found, player)
