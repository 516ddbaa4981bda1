"""What the terminal needs to know of a game. Each game's file here has one `FACE`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from fewest.core.game import View
from fewest.core.options import Given

if TYPE_CHECKING:
    from rich.console import RenderableType


class Face(ABC):
    @abstractmethod
    def seating(self, options: Given, role: str | None, secret: str | None) -> tuple[int, int]:
        """How many seats there are, and which is the user's."""

    @abstractmethod
    def help(self, view: View) -> str:
        """How to play, and how to type a move."""

    @abstractmethod
    def board(self, view: View, names: Sequence[str]) -> "RenderableType": ...

    @abstractmethod
    def prompt(self, view: View) -> str: ...

    @abstractmethod
    def outcome(self, view: View, names: Sequence[str]) -> str:
        """A sentence on how a finished game ended."""

    @abstractmethod
    def script_line(
        self, before: View, after: View, to_move: Sequence[int]
    ) -> dict[str, Any] | None:
        """What `--json` prints for a move, given the user's view on either side of it."""

    @abstractmethod
    def won(self, view: View, winners: Sequence[int]) -> bool:
        """The `won` of the last line of `--json`."""

    def news(self, view: View, names: Sequence[str]) -> "RenderableType | None":
        """The move just made, if the next board would not show it."""
        return None

    def expand(self, view: View, typed: str) -> str:
        """Turns what a person typed into notation."""
        return typed

    def forced(self, view: View) -> str | None:
        """A move that a person need not be asked for."""
        return None
