"""The API for a club's own prizes."""

from fastapi import APIRouter

from fewest.rooms import prizes
from fewest.server.http.auth import Caller
from fewest.server.http.dependencies import ServicesDep
from fewest.server.rooms.routes import seen
from fewest.server.rooms.schemas import NewOrder, NewPrize, OrderState
from fewest.service.rooms.room_view import RoomSeen

router = APIRouter(prefix="/api/rooms/{room}")


@router.post("/prizes")
async def offer_prize(room: str, body: NewPrize, player: Caller, services: ServicesDep) -> RoomSeen:
    return seen(
        await services.room_manager.direct(room, player, lambda r: prizes.offer(r, **dict(body))),
        player,
    )


@router.delete("/prizes/{prize}")
async def drop_prize(room: str, prize: str, player: Caller, services: ServicesDep) -> RoomSeen:
    return seen(
        await services.room_manager.direct(room, player, lambda r: prizes.drop(r, prize)), player
    )


@router.post("/orders")
async def buy_prize(room: str, body: NewOrder, player: Caller, services: ServicesDep) -> RoomSeen:
    found = await services.room_manager.change(
        room, lambda r: prizes.buy(r, player, body.prize, body.had)
    )
    return seen(found, player)


@router.patch("/orders/{number}")
async def settle_order(
    room: str, number: int, body: OrderState, player: Caller, services: ServicesDep
) -> RoomSeen:
    found = await services.room_manager.direct(
        room, player, lambda r: prizes.set_order_state(r, number, body.state)
    )
    return seen(found, player)
