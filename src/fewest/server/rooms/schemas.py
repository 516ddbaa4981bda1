"""The bodies of requests to a room, and of replies other than the room itself."""

from typing import Annotated, Any, Literal

from pydantic import Field

from fewest.rooms.moderation import DEEDS
from fewest.server.http.schemas import Body, Count, Move

Score = Annotated[int, Field(ge=-9_999, le=9_999)]

_LANGUAGE = "Such as es: the default for the room's pages. With null it is each browser's own."


class NewRoom(Body):
    title: str
    kind: str = Field("class", description="class or club")
    language: str | None = Field(None, description=_LANGUAGE)


class Settings(Body):
    title: str | None = None
    chat: str | None = Field(None, description="free, presets or off")
    approve: bool | None = Field(None, description="Whether a nickname waits for the host.")
    open: bool | None = Field(None, description="Whether new people can come in.")
    language: str | None = Field(None, description=_LANGUAGE)


class Arrival(Body):
    name: str | None = None
    member: str | None = Field(None, description="Or the id of a name on the list.")
    code: str | None = Field(None, max_length=100, description="Or a pupil code.")


class Ruling(Body):
    deed: str = Field(description=", ".join(DEEDS))
    members: list[str]
    reason: str = ""


class MemberEdit(Body):
    name: str | None = None
    team: str | None = Field(None, description="A team's name; empty for none.")


class TeamCount(Body):
    count: Count


class NewTournament(Body):
    game: str
    options: dict[str, Any] | None = None
    format: str = Field("swiss", description="round-robin, swiss or knockout")
    rounds: Count | None = None
    games_each: Count = Field(1, description="How often each seat hides, or leads, in a match.")
    teams: bool = Field(False, description="Whether each team shares one seat.")


class NewRound(Body):
    number: Count
    extra: bool = Field(False, description="Makes a Swiss one round longer.")


class OneMatch(Body):
    round: Count
    table: Count = Field(description="Its place in the round, from 1.")


class MatchResult(OneMatch):
    scores: list[Score] | None = None
    absent: list[Count] = Field([], description="The seats that forfeit.")


class NewChallenge(Body):
    """A game, a kind of puzzle or a lesson."""

    game: str | None = None
    options: dict[str, Any] | None = None
    secret: str | None = Field(None, description="By default it is drawn at random.")
    puzzle: str | None = None
    grade: str = "easy"
    lesson: str | None = None


class OneAssignment(Body):
    assignment: str | None = Field(None, description="Its id. Without it, the room's challenge.")


class OneEvent(Body):
    event: Count | None = Field(None, description="Its number.")


class Proposal(Move):
    table: str


class NewPrize(Body):
    name: str
    price: int = Field(ge=1, le=9_999)
    stock: int | None = Field(None, ge=0, le=9_999)


class NewOrder(Body):
    prize: str
    had: Count = Field(description="How many orders the caller has made so far.")


class OrderState(Body):
    state: Literal["open", "handed", "cancelled"]
