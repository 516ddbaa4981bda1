"""What the service needs from a storage. `fewest.store` provides all of it in SQL.

Each method is one transaction. A method that writes returns once the change is durable, and any
method may raise `StorageFailed`. The protocols of rooms and rewards are in `rooms.storage`
and `rewards`.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from random import Random
from typing import Any, NamedTuple, Protocol

from fewest.core.messages import tr
from fewest.core.refusals import Refusal
from fewest.learn.progress import GradedGame, Progress
from fewest.learn.puzzles import Attempt, Puzzle
from fewest.play.challenges import FriendChallenge
from fewest.play.grading import GameKey, Grade, GradedReview
from fewest.play.occasions import Occasion
from fewest.play.players import Player
from fewest.play.requests import NotFound, Stale
from fewest.play.runs import Run
from fewest.play.table import ChatLine, Table
from fewest.rooms.report import ReviewedGame


class StorageFailed(Refusal):
    """The storage did not confirm the work. Repeating the request is safe."""


class GameNotInstalled(NotFound):
    def __init__(self, game: str) -> None:
        super().__init__(tr("This table's game, {game}, is no longer installed.", game=game))


class PlayHasBegun(Stale):
    def __init__(self) -> None:
        super().__init__(tr("Play has begun at this table, so it cannot be closed."))


class TableChange(NamedTuple):
    """Says that a table has been stored at this revision, or deleted."""

    table_id: str
    revision: int


class RunStorage(Protocol):
    """Daily games and challenges. A run is stored with its table."""

    def run_table_id(self, game: str, occasion: Occasion, /) -> str | None:
        """The id that a run's table must have, if this storage finds runs by their ids."""

    async def find_run(self, player: Player, game: str, occasion: Occasion, /) -> Run | None: ...
    async def daily_runs(self, player: Player, game: str, /) -> list[Run]: ...
    async def daily_secret(self, game: str, day: date, draw: Callable[[Random], str], /) -> str: ...
    async def count_runs(
        self, game: str, occasion: Occasion, /
    ) -> Mapping[tuple[str, int], int] | None:
        """How many runs had each outcome and number of moves. None if there is only one player."""

    async def keep_challenge(self, challenge: FriendChallenge, /) -> str: ...
    async def find_challenge(self, challenge_id: str, /) -> FriendChallenge | None: ...
    async def challenges_from(self, player: Player, most: int, /) -> list[str]: ...
    async def runs_at(self, occasion: Occasion, most: int, /) -> list[Run]: ...


class TableStorage(RunStorage, Protocol):
    async def add_table(self, table: Table, /) -> None:
        """Raises `Stale` if the table is a run, and its player has one on that secret already."""

    async def load_table(self, table_id: str, known: Table | None = None, /) -> Table | None:
        """The stored table. `known` is an earlier state of it, which can save replaying its log."""

    async def save_table(self, before: Table, after: Table, /) -> bool:
        """Stores `after`, unless the stored revision is no longer that of `before`.

        The same transaction awards points and ratings, and adds the table of an offered rematch.
        """

    async def discard_table(self, table: Table, /) -> TableChange: ...
    async def revision(self, table_id: str, /) -> int | None: ...
    async def revisions(self, table_ids: Collection[str], /) -> dict[str, int]: ...
    async def history(
        self, player: Player, is_over: bool, most: int, before: float, /
    ) -> list[Table]: ...
    async def messages_before(self, table_id: str, number: int, /) -> Sequence[ChatLine]: ...
    async def report_message(self, table_id: str, reporter: Player, number: int, /) -> None: ...
    async def report_name(self, table_id: str, reporter: Player, reported: Player, /) -> None: ...


class LobbyStorage(Protocol):
    async def open_tables(self) -> list[Table]: ...
    async def advertise(self, table_ids: Sequence[str], /) -> None: ...
    async def code_of(self, table_id: str, /) -> str | None: ...
    async def table_with_code(self, typed: str, /) -> str | None: ...
    async def room_with_code(self, typed: str, /) -> str | None: ...


class LearningStorage(Protocol):
    async def load_progress(self, player: Player, today: date, /) -> Progress: ...
    async def pass_step(self, player: Player, lesson: str, step: int, /) -> None: ...
    async def add_puzzle(self, puzzle: Puzzle, /) -> None:
        """Keeps the first puzzle that is stored under an id, and ignores later ones."""

    async def find_puzzle(self, puzzle_id: str, /) -> Puzzle | None: ...
    async def attempt_at(self, player: Player, puzzle_id: str, /) -> Attempt: ...
    async def try_puzzle(self, player: Player, puzzle: Puzzle, move: str | None, /) -> Attempt: ...
    async def ungraded_tables(self, player: Player, /) -> list[str]: ...


class ReviewStorage(Protocol):
    async def find_review(self, key: GameKey, /) -> GradedReview | None: ...
    async def keep_review(self, key: GameKey, review: GradedReview, /) -> None:
        """Stores the review, unless a final one is there already."""


class GradingStorage(Protocol):
    async def grades_at(self, table_ids: Collection[str], /) -> dict[GameKey, Grade]: ...
    async def add_reviewed_games(self, table_id: str, games: list[ReviewedGame], /) -> None: ...
    async def add_grading(
        self, player: Player, table: str, graded: list[GradedGame], /
    ) -> None: ...


class PlayerStorage(Protocol):
    async def rename_player(self, player: Player, name: str, /) -> None: ...
    async def erase_player(self, player: Player, /) -> None: ...
    async def records_of(self, player: Player, /) -> dict[str, Any]: ...
    async def table_ids_of(self, player: Player, /, unfinished: bool = False) -> list[str]: ...
