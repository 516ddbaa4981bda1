"""The API for finding a table, filling its seats, leaving it and playing again."""

import time
from collections.abc import Callable
from contextlib import suppress

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from fewest.play import leaving, seating, self_timing, terms
from fewest.play.requests import NotFound, check_host
from fewest.play.table import Seat
from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor, address_of, limiter_of
from fewest.server.http.dependencies import Services, ServicesDep
from fewest.server.http.links import link_to
from fewest.server.http.schemas import BotSeat, Done, Invitation, OneSeat, OpenTable
from fewest.server.tables.routes import new_table_id
from fewest.service.tables.table_view import TableSeen, view_table
from fewest.store import lobby, tables

router = APIRouter(prefix="/api")


async def with_code(
    request: Request,
    services: Services,
    code: str,
    find: Callable[[Connection, str], str | None],
    what: str,
) -> str:
    limiter, address = limiter_of(request), address_of(request)
    limiter.spend(limits.WRONG_CODES, address)
    if (found := await services.store.read(find, code)) is None:
        raise NotFound(f"No {what} has this code. Check it with your host.")
    limiter.refund(limits.WRONG_CODES, address)
    return found


@router.get("/lobby")
async def open_tables(services: ServicesDep) -> list[OpenTable]:
    return [
        OpenTable(
            id=table.id,
            game=table.match.game.id,
            title=table.match.game.title,
            host=table.host.name,
            terms=terms.in_words(table.match, table.terms),
            seats=len(table.seats),
            open=table.seats.count(Seat()),
        )
        for table in await services.store.read(lobby.open_tables)
    ]


@router.get("/codes/{code}")
async def find_table(
    code: str, player: Visitor, services: ServicesDep, request: Request
) -> TableSeen:
    table_id = await with_code(request, services, code, lobby.with_code, "table")
    return view_table(await services.table_manager.get(table_id), player)


@router.get("/tables/{id}/invitation")
async def invitation(id: str, _: Visitor, services: ServicesDep, request: Request) -> Invitation:
    table = await services.table_manager.get(id)
    link = link_to(request, f"/tables/{table.id}")
    return Invitation(**link.model_dump(), code=await services.store.run(lobby.code_of, table.id))


@router.delete("/tables/{id}")
async def close(id: str, player: Caller, services: ServicesDep) -> Done:
    """The host withdraws the offer, before play begins."""
    check_host(table := await services.table_manager.get(id), player, "close the table")
    services.table_manager.notify(await services.store.run(tables.discard, table))
    if table.follows:
        # Reading the earlier table tells its watchers that the offer is gone.
        with suppress(NotFound):
            await services.table_manager.get(table.follows)
    return Done()


@router.post("/tables/{id}/bots")
async def seat_bot(id: str, body: BotSeat, player: Caller, services: ServicesDep) -> TableSeen:
    """The host gives an open seat to the computer."""
    table = await services.table_manager.change(
        id, lambda table: seating.seat_bot(table, player, body.seat, body.level, time.time())
    )
    return view_table(table, player)


@router.post("/tables/{id}/start")
async def start(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """The host starts without the seats that are still open."""
    return view_table(
        await services.table_manager.change(id, lambda t: seating.start(t, player, time.time())),
        player,
    )


@router.post("/tables/{id}/remove")
async def remove(id: str, body: OneSeat, player: Caller, services: ServicesDep) -> TableSeen:
    table = await services.table_manager.change(
        id, lambda t: leaving.remove(t, player, body.seat, time.time())
    )
    return view_table(table, player)


@router.post("/tables/{id}/resign")
async def resign(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """Gives up the match, or before it starts, the seat."""
    return view_table(
        await services.table_manager.change(id, lambda t: leaving.resign(t, player, time.time())),
        player,
    )


@router.post("/tables/{id}/call")
async def call(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """Whoever has kept the table waiting must move or answer, or is out."""
    return view_table(
        await services.table_manager.change(id, lambda t: leaving.call(t, player, time.time())),
        player,
    )


@router.post("/tables/{id}/here")
async def answer_call(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    table = await services.table_manager.change(
        id, lambda t: leaving.answer_call(t, player, time.time())
    )
    return view_table(table, player)


@router.post("/tables/{id}/rematch")
async def rematch(id: str, player: Caller, services: ServicesDep, request: Request) -> TableSeen:
    """Offers a rematch, or accepts the offer. The reply is the new table."""
    now = time.time()
    limiter_of(request).spend(limits.NEW_TABLES, address_of(request))
    # The new table is stored together with the offer.
    old = await services.table_manager.change(
        id, lambda t: seating.offer_rematch(t, player, new_table_id(), now)
    )
    new = await services.table_manager.change(
        old.rematch or "", lambda table: seating.accept_rematch(table, old, player, now)
    )
    return view_table(new, player)


@router.put("/tables/{id}/self-timing")
async def time_own_windows(id: str, player: Caller, services: ServicesDep) -> TableSeen:
    """From now on the server waits in each response window until the caller has responded."""
    table = await services.table_manager.change(
        id, lambda t: self_timing.turn_on(t, player, time.time())
    )
    return view_table(table, player)
