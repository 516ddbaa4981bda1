"""The requests that the solo pages make, at the server's own addresses. The player is implied."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from fewest.core.messages import tr
from fewest.core.refusals import MistypedLink, Unreadable
from fewest.play import leaving, requests, self_timing
from fewest.play.table import open_table
from fewest.service.coach import read_moves
from fewest.service.solo import SoloServices
from fewest.service.tables.table_manager import TABLE_ID, NoSuchTable
from fewest.service.tables.table_service import new_table
from fewest.service.tables.table_view import TableSeen
from fewest.static_site.worker.key_value import KeyValueStore
from fewest.static_site.worker.storage import PLAYER
from fewest.web.pages.coach import answers_to

Routes = dict[str, Callable[..., Any]]
"""Keyed by method and path. Parameters are named in the path, the query or the body."""


def _check_seats(seats: list[str]) -> list[str]:
    if "open" in seats:
        raise Unreadable(tr("A seat for another device needs a server."))
    return seats


async def open_linked_table(services: SoloServices, table_id: str, terms: Any) -> None:
    """Opens the table whose terms are in the address of its page, unless it is open already."""
    with suppress(NoSuchTable):
        await services.table_manager.get(table_id)
        return
    match terms:
        case {"game": str(game), "options": dict(given), "seats": list(seats), "games": int(n)} if (
            TABLE_ID.fullmatch(table_id) and all(isinstance(seat, str) for seat in seats)
        ):
            table = open_table(table_id, PLAYER, game, given, _check_seats(seats), n, time.time())
        case _:
            raise MistypedLink
    with suppress(requests.Stale):  # Another tab has just opened it.
        await services.tables.add(table)


def table_routes(services: SoloServices) -> Routes:
    tables = services.tables

    async def add(game: str, options: Any, seats: list[str], games: int) -> TableSeen:
        return await tables.add(new_table(PLAYER, game, options, _check_seats(seats), games))

    return {
        "POST /api/tables": add,
        "GET /api/tables/{id}": lambda id: tables.view(id, PLAYER),
        "POST /api/tables/{id}/moves": lambda id, move, version, seat=None: tables.move(
            id, PLAYER, move, version, seat
        ),
        "POST /api/tables/{id}/undo": lambda id, version: tables.apply(
            id, PLAYER, requests.undo, version
        ),
        "POST /api/tables/{id}/resign": lambda id: tables.apply(id, PLAYER, leaving.resign),
        "PUT /api/tables/{id}/self-timing": lambda id: tables.apply(
            id, PLAYER, self_timing.turn_on
        ),
    }


def run_routes(services: SoloServices) -> Routes:
    daily, challenges = services.daily, services.challenges

    async def sent(keeping: Awaitable[str]) -> dict[str, str]:
        """The page makes the link, since only it knows where the site is."""
        challenge_id = await keeping
        return {"id": challenge_id, "text": (await challenges.find(challenge_id)).text}

    return {
        "POST /api/daily/{game}": lambda game, options: daily.start(PLAYER, game, options),
        "GET /api/coach/daily/{game}/{day}": lambda game, day: daily.result(PLAYER, game, day),
        "POST /api/tables/{id}/challenge": lambda id, game: sent(
            challenges.send_game(id, PLAYER, game)
        ),
        "POST /api/challenges": lambda game, options, secret: sent(
            challenges.send_secret(PLAYER, game, options, secret)
        ),
        "POST /api/challenges/{id}": lambda id: challenges.take(id, PLAYER),
        "GET /api/coach/challenges/{id}": lambda id: challenges.comparison(id, PLAYER),
    }


def coach_routes(services: SoloServices) -> Routes:
    coach = services.coach

    async def review_table(id: str, game: int | None = None, seat: int | None = None) -> Any:
        return await coach.review_table(id, PLAYER, game, seat)

    return {
        "GET /api/coach/tables/{id}/review": review_table,
        "POST /api/coach/tables/{id}/hints": lambda id, version, step, seat=None: coach.hint(
            id, PLAYER, version, step, seat
        ),
        "POST /api/coach/tables/{id}/warnings": lambda id, move, version, seat=None: coach.warn(
            id, PLAYER, move, version, seat
        ),
        "POST /api/coach/review": coach.review_moves,
        "POST /api/coach/help": lambda game, options, moves: coach.help_at_a_board(
            game, options, moves
        ),
        "POST /api/coach/read": read_moves,
        "POST /api/coach/answers": answers_to,
        "POST /api/coach/warm/{name}": lambda: None,
    }


def learning_routes(services: SoloServices) -> Routes:
    learning = services.learning

    async def new_puzzle(kind: str, grade: str) -> dict[str, str]:
        return {"id": (await learning.new_puzzle(kind, grade)).id}

    async def grade_some() -> dict[str, int]:
        return {"waiting": await learning.grade_some(PLAYER)}

    return {
        "POST /api/learn/lessons/{id}": lambda id, step, deal, moves: learning.play_step(
            PLAYER, id, step, deal, moves
        ),
        "POST /api/learn/puzzles": new_puzzle,
        "GET /api/learn/puzzles/{id}": lambda id: learning.view_puzzle(id, PLAYER),
        "POST /api/learn/puzzles/{id}": lambda id, move: learning.try_puzzle(id, PLAYER, move),
        "POST /api/learn/fork": lambda game, options, moves, move: learning.fork(
            game, options, moves, move
        ),
        "POST /api/learn/gradings": grade_some,
    }


def own_routes(services: SoloServices, store: KeyValueStore) -> Routes:
    rewards = services.rewards

    def transfer() -> Any:
        from fewest.static_site.worker import transfer

        return transfer

    return {
        "GET /api/me/rewards": lambda: rewards.of_player(PLAYER),
        "GET /api/goodies": lambda: rewards.shop(PLAYER),
        "POST /api/goodies/{name}/buy": lambda name: rewards.buy(PLAYER, name),
        "POST /api/goodies/{name}/wear": lambda name: rewards.wear(PLAYER, name),
        "POST /api/goodies/{name}/take-off": lambda name: rewards.take_off(PLAYER, name),
        "GET /api/me/export": lambda: transfer().export_data(store),
        "POST /api/me/import": lambda file: transfer().import_data(store, file),
        "DELETE /api/me": lambda: transfer().erase_data(store),
    }
