"""The bodies of requests, and the server's own replies. Their names are public, in OpenAPI."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from fewest.core.messages import translated

Count = Annotated[int, Field(ge=0, lt=2**31)]

_adapter_for: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def to_json(reply: object) -> str:
    """One of the service's replies, written as a route writes it, in the caller's language."""
    return _adapter_for(type(reply)).dump_json(translated(reply)).decode()


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewPlayer(Body):
    name: str


class LinkKey(Body):
    key: str = Field(description="What follows the # in a private link.")


class NewTable(Body):
    game: str
    options: dict[str, Any] | None = None
    seats: list[str] = Field(description='Each is "me", "open", "easy", "medium" or "hard".')
    games: int = 1


class Undo(Body):
    version: Count = Field(description="The version of the table that the caller last saw.")


class Move(Undo):
    move: str
    seat: Count | None = Field(None, description="On a shared device; by default the next to move.")


class OneSeat(Body):
    seat: Count


class BotSeat(OneSeat):
    level: str


class Remark(Body):
    text: str


class ChatMode(Body):
    mode: str = Field(description="free, presets or off")


class Report(Body):
    message: Count | None = Field(None, description="The number of a chat message.")
    seat: Count | None = Field(None, description="Or a seat, for its nickname.")


class Problem(BaseModel):
    error: str


class Done(BaseModel):
    ok: bool = True


class Named(BaseModel):
    id: str
    name: str


class Identity(Named):
    token: str


class LinkAtAddress(BaseModel):
    link: str
    qr: str = Field(description="An SVG path of the link's QR code, one unit to a module.")
    qr_size: int
    network: str | None = Field(None, description="The name of the server's network interface.")


class Link(LinkAtAddress):
    local: bool = Field(description="Whether only the server's own machine can open the link.")
    alternatives: list[LinkAtAddress] = Field(
        [], description="The link at the server's other addresses, for a caller on that machine."
    )


class Invitation(Link):
    code: str | None = Field(description="Null once the match is over.")
