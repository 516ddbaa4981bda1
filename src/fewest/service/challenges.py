"""Challenges to friends: sending one, taking one, and comparing the two games."""

from dataclasses import dataclass
from typing import Any

from fewest import games
from fewest.coach.advice import Position
from fewest.core.messages import tr
from fewest.core.options import Given
from fewest.play import challenges
from fewest.play.challenges import FriendChallenge
from fewest.play.occasions import Occasion
from fewest.play.players import NAMELESS, Player
from fewest.play.requests import NotFound, NotYours
from fewest.play.runs import Run
from fewest.service import days
from fewest.service.runs import RunService, setting_of
from fewest.service.storage import RunStorage
from fewest.service.tables.table_manager import TableManager
from fewest.service.tables.table_view import TableSeen

CHALLENGES_LISTED = 20
FRIENDS_LISTED = 100


@dataclass(frozen=True)
class ChallengeStanding:
    """A challenge as one player finds it. Pages must not show its secret or its moves."""

    id: str
    challenge: FriendChallenge
    is_own: bool
    own_run: Run | None
    friends: list[Run]
    """For the sender, the latest runs."""


def name_of(friend: Player) -> str:
    return tr("A friend") if friend.name == NAMELESS else friend.name


class ChallengeService:
    def __init__(self, storage: RunStorage, tables: TableManager, run_service: RunService) -> None:
        self._storage, self._tables, self._runs = storage, tables, run_service

    async def send_game(self, table_id: str, player: Player, game: int | None = None) -> str:
        """Makes a challenge of a finished game, and gives its id. Asking again gives the same."""
        table = await self._tables.get(table_id)
        challenge = challenges.from_table(table, player, game, days.today())
        return await self._storage.keep_challenge(challenge)

    async def send_secret(self, player: Player, game: str, options: Given, secret: str) -> str:
        challenge = challenges.from_secret(player, game, options, secret)
        return await self._storage.keep_challenge(challenge)

    async def find(self, challenge_id: str) -> FriendChallenge:
        if (challenge := await self._storage.find_challenge(challenge_id)) is None:
            raise NotFound(
                tr("There is no such challenge. Its link may be cut short, or its sender has left.")
            )
        return challenge

    async def take(self, challenge_id: str, player: Player) -> TableSeen:
        found, occasion = await self.find(challenge_id), Occasion("challenge", challenge_id)
        return await self._runs.table_for(player, occasion, found.game, found.options, found.secret)

    async def standing(self, challenge_id: str, player: Player | None) -> ChallengeStanding:
        challenge, occasion = await self.find(challenge_id), Occasion("challenge", challenge_id)
        own = await self._storage.find_run(player, challenge.game, occasion) if player else None
        is_own = challenge.sender == player
        friends = await self._storage.runs_at(occasion, FRIENDS_LISTED) if is_own else []
        return ChallengeStanding(challenge_id, challenge, is_own, own, friends)

    async def sent_by(self, player: Player | None) -> list[ChallengeStanding]:
        """The player's challenges, first those that were sent or played most lately."""
        ids = await self._storage.challenges_from(player, CHALLENGES_LISTED) if player else []
        return [await self.standing(challenge_id, player) for challenge_id in ids]

    async def comparison(
        self, challenge_id: str, player: Player | None, table: str = ""
    ) -> dict[str, Any]:
        """A friend's finished game beside the sender's, or beside best play if there is none.

        The sender names the friend's table. Anyone else gets their own.
        """
        standing = await self.standing(challenge_id, player)
        challenge, theirs = standing.challenge, {run.table: run for run in standing.friends}
        run = theirs.get(table, standing.own_run)
        if run is None or not run.is_over:
            raise NotYours(tr("The games can be compared once the challenge has been played."))
        state, friend = await self._runs.result_of(run)
        shown = [friend | {"name": None if run.player == player else name_of(run.player)}]
        if challenge.moves:
            options = games.game(challenge.game).settle(challenge.options)
            sent = await self._runs.shown_line(Position(challenge.game, options, challenge.turns))
            is_viewers = standing.is_own and run.player != player
            name = None if is_viewers else name_of(challenge.sender)
            shown.append(sent | {"name": name, "helped": challenge.helped})
        best = None if challenge.moves else await self._runs.best_play(challenge.game, state)
        return {**setting_of(challenge.game, state), "games": shown, "best": best}
