"""What the terminal needs to know about a game. A game's `terminal.py` provides it as `UI`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from fewest.core.game import View
from fewest.core.options import Given

if TYPE_CHECKING:
    from rich.console import RenderableType


class TerminalUI(ABC):
    """Each `view` is the user's, and `names` holds the players' translated names by seat.

    A method may return a `Message`. Text inside one of Rich's objects must be translated already.
    """

    @abstractmethod
    def seating(self, options: Given, role: str | None, secret: str | None) -> tuple[int, int]:
        """Return the number of seats and the user's seat, or refuse a flag that does not apply."""

    @abstractmethod
    def help(self, view: View) -> str:
        """Explain how to play, and how to type a move."""

    @abstractmethod
    def board(self, view: View, names: Sequence[str]) -> "RenderableType":
        """Draw the position."""

    @abstractmethod
    def prompt(self, view: View) -> str:
        """Say what the user should type next."""

    @abstractmethod
    def outcome(self, view: View, names: Sequence[str]) -> str:
        """Say in a sentence how a finished game ended."""

    @abstractmethod
    def script_line(
        self, before: View, after: View, to_move: Sequence[int]
    ) -> dict[str, Any] | None:
        """Return what `--json` prints for a move, given the views before and after it."""

    def won(self, view: View, winners: Sequence[int]) -> bool:
        """Return the `won` field of the last line that `--json` prints."""
        return view["seat"] in winners

    def last_move(self, view: View, names: Sequence[str]) -> "RenderableType | None":
        """Describe the move just made, if the next board would not show it."""
        return None

    def expand(self, view: View, typed: str) -> str:
        """Turn the short form that a person typed into standard notation."""
        return typed

    def forced_move(self, view: View) -> str | None:
        """Return the only possible move, if the user need not be asked for it."""
        return None
