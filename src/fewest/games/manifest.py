"""What a game's folder offers to the rest of Fewest.

Only `rules` and `bots.py` are required. Each other part is a module with a fixed name in the same
package, and is imported when it is first used. Pages and commands leave out what a game lacks.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from fewest.core.game import Bot, Game
from fewest.core.guessing import GuessingGame
from fewest.core.messages import tr
from fewest.core.options import Options
from fewest.core.sharing import Sharing

if TYPE_CHECKING:
    from fewest.agents.dataset_parts import DatasetParts
    from fewest.agents.parts import EnvParts
    from fewest.coach.any_board.scope import CoachedBoards
    from fewest.coach.protocol import Coach
    from fewest.learn.builder import Builder
    from fewest.learn.course import ExplorerBoard
    from fewest.learn.puzzle_kind import PuzzleKind
    from fewest.learn.scene import Lesson
    from fewest.paper.pdf import DrawPages
    from fewest.paper.worksheets.drawing import PuzzleDrawing
    from fewest.terminal.ui import TerminalUI


class Colours(NamedTuple):
    """A game's colours, each written as `#rrggbb`."""

    accent: str
    accent_on_dark: str
    board: str


class Route(NamedTuple):
    """An address that a game answers itself. The function's parameters are those of the query.

    The function returns JSON data or, where a `template` is named, that template's variables.
    """

    path: str
    function: Callable[..., Any]
    template: str | None = None


@dataclass(frozen=True)
class Manifest:
    """One game. Games that share a `package` are variants, and share its parts."""

    rules: Game[Any]
    package: str
    colours: Colours
    rank: int = 100
    """Games are listed by rank, lowest first, and then by id."""

    @property
    def id(self) -> str:
        return self.rules.id

    def has(self, part: str) -> bool:
        """Whether the game's package has this module. Asking does not import it."""
        return find_spec(f"{self.package}.{part}") is not None

    def module(self, part: str) -> ModuleType:
        return import_module(f"{self.package}.{part}")

    def _read(self, part: str, name: str) -> Any:
        return getattr(self.module(part), name) if self.has(part) else None

    @property
    def bots(self) -> Mapping[str, Bot]:
        """The computer's player at each level: `BOTS` in `bots.py`."""
        bots: Mapping[str, Bot] = self.module("bots").BOTS
        return bots

    @cached_property  # Every view of a table asks for it.
    def coach(self) -> Coach | None:
        """Gives the game's hints and reviews: one of `COACHES` in `coach.py`.

        A guessing game with no `coach.py` has the coach that works on any small board.
        """
        if isinstance(self.rules, GuessingGame) and not self.has("coach"):
            from fewest.coach.any_board.coach import board_coach

            return board_coach(self.rules, partial(_find_coach, self.package, self.id))
        coaches: Sequence[Coach] = self._read("coach", "COACHES") or ()
        return next((one for one in coaches if one.rules.id == self.id), None)

    def why_uncoached(self, options: Options) -> str | None:
        """A sentence that says why there are no hints or reviews with these options, if so."""
        if self.coach is None:
            return tr("{game} has no coach, so it has no hints or reviews.", game=self.rules.title)
        boards: CoachedBoards | None = getattr(self.coach, "boards", None)
        return boards.obstacle(options) if boards else None

    @property
    def lessons(self) -> Sequence[Lesson]:
        """The game's lessons, easiest first: `LESSONS` in `lessons.py`."""
        return [one for one in self._read("lessons", "LESSONS") or () if one.game == self.id]

    @property
    def puzzles(self) -> Sequence[PuzzleKind]:
        """The game's kinds of puzzle: `PUZZLES` in `puzzles.py`."""
        return [one for one in self._read("puzzles", "PUZZLES") or () if one.game == self.id]

    @property
    def explorer(self) -> Sequence[ExplorerBoard]:
        """The boards whose strategies can be clicked through: `BOARDS` in `explorer.py`."""
        return [one for one in self._read("explorer", "BOARDS") or () if one.game == self.id]

    @property
    def builder(self) -> Builder | None:
        """Lets a player design a strategy: `BUILDER` in `builder.py`."""
        builder: Builder | None = self._read("builder", "BUILDER")
        return builder if builder and builder.game == self.id else None

    @property
    def sharing(self) -> Sharing:
        """How a guessing game is told to a friend: `SHARING` in `sharing.py`."""
        return self._read("sharing", "SHARING") or Sharing()

    @property
    def terminal(self) -> TerminalUI | None:
        """How the game looks at a prompt: `UI` in `terminal.py`."""
        ui: TerminalUI | None = self._read("terminal", "UI")
        return ui

    @property
    def commands(self) -> Mapping[str, Callable[..., None]]:
        """The game's own subcommands of `fewest`, by name: `COMMANDS` in `commands.py`."""
        return self._read("commands", "COMMANDS") or {}

    @property
    def paper(self) -> DrawPages | None:
        """Draws the pages of the paper game: `draw` in `paper.py`."""
        draw: DrawPages | None = self._read("paper", "draw")
        return draw

    @property
    def sort_player(self) -> Callable[[str, str], Callable[..., object]] | None:
        """Makes a bot of a sort, given its file and its name: `player` in `own_sorts.py`."""
        make: Callable[[str, str], Callable[..., object]] | None = self._read("own_sorts", "player")
        return make

    @property
    def worksheet(self) -> Mapping[str, PuzzleDrawing]:
        """How each kind of puzzle looks on paper, by its id: `DRAWINGS` in `worksheet.py`."""
        return self._read("worksheet", "DRAWINGS") or {}

    @property
    def env(self) -> EnvParts | None:
        """How the game becomes an environment for agents: `ENV` in `env.py`."""
        parts: EnvParts | None = self._read("env", "ENV")
        return parts

    @property
    def dataset(self) -> DatasetParts | None:
        """How a guessing game's positions become a dataset: `DATASET` in `dataset.py`."""
        parts: DatasetParts | None = self._read("dataset", "DATASET")
        return parts

    @property
    def web_folder(self) -> Path:
        """Where the game's `static/` files and `templates/` are, if it has any."""
        return Path(import_module(self.package).__path__[0], "web")

    @property
    def routes(self) -> Sequence[Route]:
        """The game's own pages and API: `ROUTES` in `web/routes.py`."""
        return (self.has("web") and self._read("web.routes", "ROUTES")) or ()


def _find_coach(package: str, game: str) -> Coach | None:
    manifests: Sequence[Manifest] = import_module(f"{package}.manifest").MANIFESTS
    return next(one.coach for one in manifests if one.id == game)
