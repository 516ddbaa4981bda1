"""Who is asking: the holder of a bearer token, or of the browser's cookie."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Response
from fastapi.requests import HTTPConnection

from fewest.core.refusals import Refusal
from fewest.play.players import Player
from fewest.play.requests import NotYours
from fewest.server.hall import Hall
from fewest.store import players

COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


class Unknown(Refusal):
    """The request carries no valid token."""


async def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(hall_of)]


def _cookie_name(hall: Hall) -> str:
    # Cookies ignore the port, so two servers on one machine would overwrite each other's.
    return f"fewest-{hall.store.site_id}"


def is_from_our_page(connection: HTTPConnection) -> bool:
    try:
        origin = urlsplit(connection.headers.get("origin", ""))
    except ValueError:
        return False
    return origin.netloc == connection.headers.get("host")


def remember(connection: HTTPConnection, response: Response, hall: Hall, token: str) -> None:
    secure = connection.url.scheme == "https"
    response.set_cookie(
        _cookie_name(hall), token, COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax"
    )


async def visitor(connection: HTTPConnection, hall: TheHall) -> Player | None:
    """None for someone who has not said who they are."""
    if header := connection.headers.get("authorization"):
        scheme, _, token = header.partition(" ")
        player = await hall.store.run(players.with_token, token.strip())
        if scheme.lower() != "bearer" or player is None:
            raise Unknown("This token is not known here. Send Authorization: Bearer TOKEN.")
        return player
    if not (cookie := connection.cookies.get(_cookie_name(hall))):
        return None
    if "origin" in connection.headers and not is_from_our_page(connection):
        raise NotYours("Another site may not act with your cookie.")
    return await hall.store.run(players.with_token, cookie)


Visitor = Annotated[Player | None, Depends(visitor)]


async def caller(player: Visitor) -> Player:
    if player is None:
        raise Unknown("Say who you are: POST /api/players, then send Authorization: Bearer TOKEN.")
    return player


Caller = Annotated[Player, Depends(caller)]
