"""The API for a club's own prizes."""

from fastapi import APIRouter

from fewest.rooms import prizes
from fewest.server.http.auth import Caller
from fewest.server.http.dependencies import ServicesDep
from fewest.server.rooms.schemas import NewOrder, NewPrize, OrderState
from fewest.service.rooms.room_view import RoomSeen

router = APIRouter(prefix="/api/rooms/{room}")


@router.post("/prizes")
async def offer_prize(room: str, body: NewPrize, player: Caller, services: ServicesDep) -> RoomSeen:
    return await services.rooms.as_host(room, player, prizes.offer, **dict(body))


@router.delete("/prizes/{prize}")
async def drop_prize(room: str, prize: str, player: Caller, services: ServicesDep) -> RoomSeen:
    return await services.rooms.as_host(room, player, prizes.drop, prize)


@router.post("/orders")
async def buy_prize(room: str, body: NewOrder, player: Caller, services: ServicesDep) -> RoomSeen:
    return await services.rooms.as_player(room, player, prizes.buy, body.prize, body.had)


@router.patch("/orders/{number}")
async def settle_order(
    room: str, number: int, body: OrderState, player: Caller, services: ServicesDep
) -> RoomSeen:
    return await services.rooms.as_host(room, player, prizes.set_order_state, number, body.state)
