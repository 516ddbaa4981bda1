"""Who is asking: the holder of a bearer token, or of the browser's cookie."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Response
from fastapi.requests import HTTPConnection

from fewest.core.messages import tr
from fewest.play.players import Player
from fewest.play.requests import NotYours
from fewest.server.http import limits
from fewest.server.http.dependencies import Services, services_of
from fewest.server.http.public_url import public_url_of
from fewest.service.hashing import hashed
from fewest.service.storage import StorageFailed
from fewest.store import players
from fewest.store.players import Banned, Unauthenticated

COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
TOKENS_REMEMBERED = 20_000


class TokenCache:
    """Remembers whose each token is, until any player is renamed, banned or deleted."""

    def __init__(self, services: Services) -> None:
        self._store = services.store
        self._known: dict[str, tuple[Player, bool]] = {}
        services.table_manager.on_any_change.append(self._forget)

    def _forget(self) -> None:
        self._known = {}

    async def find(self, token: str) -> tuple[Player, bool] | None:
        if len(self._known) > TOKENS_REMEMBERED:
            self._forget()
        # If the cache is cleared during the read, the answer lands in the discarded dictionary.
        known, key = self._known, hashed(token)
        if key not in known and (found := await self._store.read(players.with_token, token)):
            known[key] = found
        return known.get(key)


def address_of(connection: HTTPConnection) -> str | None:
    """The key that the limits count the caller under, or None if they leave the caller out."""
    host = connection.client.host if connection.client else None
    return limits.counted_as(host, is_public=bool(public_url_of(connection.app)))


def address_to_ban(connection: HTTPConnection) -> str | None:
    """It is never this machine's, which the host shares with all whose address a tunnel hides."""
    return limits.address_key(connection.client.host if connection.client else None)


def cookie_name(connection: HTTPConnection) -> str:
    # Cookies ignore the port, so two servers on one machine would overwrite each other's.
    return f"fewest-{connection.app.state.services.store.site_id}"


def is_from_our_page(connection: HTTPConnection) -> bool:
    try:
        origin = urlsplit(connection.headers.get("origin", ""))
    except ValueError:
        return False
    # Some tunnels put their own target in Host.
    is_public = origin.geturl() == public_url_of(connection.app)
    return is_public or origin.netloc == connection.headers.get("host")


def is_from_another_site(connection: HTTPConnection) -> bool:
    return "origin" in connection.headers and not is_from_our_page(connection)


def is_from_a_browser(connection: HTTPConnection) -> bool:
    """Whether a person will read the reply. A page's GET has no Origin, but it has a Referer."""
    headers = connection.headers
    return "origin" in headers or "referer" in headers or "text/html" in headers.get("accept", "")


def uses_https(connection: HTTPConnection) -> bool | None:
    """Whether the browser uses HTTPS. It is None if a tunnel may have hidden that."""
    if connection.url.scheme == "https":
        return True
    public_url, headers = public_url_of(connection.app) or "", connection.headers
    if not public_url.startswith("https:"):
        return False
    if "origin" in headers:
        return headers["origin"] == public_url
    return True if f"https://{headers.get('host')}" == public_url else None


def set_cookie(connection: HTTPConnection, response: Response, token: str) -> None:
    secure = bool(uses_https(connection))
    response.set_cookie(
        cookie_name(connection), token, COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax"
    )


def _bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    # Any other scheme is meant for a proxy that asks for a password.
    return token.strip() if scheme.lower() == "bearer" else None


def token_of(connection: HTTPConnection) -> str:
    """The token that `identify` goes by. It is empty if the request has none."""
    return _bearer_token(connection) or connection.cookies.get(cookie_name(connection), "")


async def is_still_signed_in(connection: HTTPConnection) -> bool:
    """Checks a socket's token again, since its device may have signed out since it opened."""
    tokens: TokenCache = connection.app.state.tokens
    try:
        return await tokens.find(token_of(connection)) is not None
    except StorageFailed:
        return True  # Nobody can sign out while the database is down.


async def identify(connection: HTTPConnection) -> tuple[Player, bool] | None:
    """The player whom the request names, if any, and whether they are banned."""
    tokens: TokenCache = connection.app.state.tokens
    found = None
    if (token := _bearer_token(connection)) is not None:
        if not (found := await tokens.find(token)):
            raise Unauthenticated(
                tr("This token is not known here. Send Authorization: Bearer TOKEN.")
            )
    elif cookie := connection.cookies.get(cookie_name(connection)):
        if is_from_another_site(connection):
            raise NotYours(tr("Another site may not act with your cookie."))
        if found := await tokens.find(cookie):
            connection.state.cookie_token = cookie  # A page renews it.
    if found:
        limiter = (await services_of(connection)).limiter
        limiter.spend(limits.REQUESTS, found[0].id)
        # The middleware counted it against the address, before anyone knew whose it was.
        limiter.refund(limits.ANONYMOUS_REQUESTS, address_of(connection))
    return found


async def visitor(connection: HTTPConnection) -> Player | None:
    """The player, or None for someone who has not said who they are."""
    found = await identify(connection)
    return found[0] if found else None


async def owner(connection: HTTPConnection) -> Player:
    """A known player. Even a banned one may see, export and delete their own data."""
    return (await _known(connection))[0]


async def caller(connection: HTTPConnection) -> Player:
    """A known player who is not banned."""
    player, is_banned = await _known(connection)
    if is_banned:
        raise Banned
    return player


async def _known(connection: HTTPConnection) -> tuple[Player, bool]:
    if (found := await identify(connection)) is None:
        if is_from_a_browser(connection):
            raise Unauthenticated(
                tr(
                    "Fewest does not know this browser. Start or join a game first, "
                    "and make sure that cookies are allowed."
                )
            )
        raise Unauthenticated(
            tr("Say who you are: POST /api/players, then send Authorization: Bearer TOKEN.")
        )
    return found


Visitor = Annotated[Player | None, Depends(visitor)]
Owner = Annotated[Player, Depends(owner)]
Caller = Annotated[Player, Depends(caller)]
