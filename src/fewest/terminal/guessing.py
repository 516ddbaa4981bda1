"""What the guessing games share in the terminal."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any

from fewest.core.game import Game, View
from fewest.core.guessing import GuessingGame
from fewest.core.options import Given
from fewest.core.refusals import Unreadable, quoted
from fewest.core.text import counted
from fewest.terminal.ui import TerminalUI

_SEATS = {"hide": 0, "seek": 1}


class GuessingUI(TerminalUI):
    @abstractmethod
    def example(self, view: View) -> str:
        """Return a legal secret, for prompts and help to show."""

    def seating(self, options: Given, role: str | None, secret: str | None) -> tuple[int, int]:
        role = "seek" if role is None else role.lower()
        if role not in _SEATS:
            raise Unreadable(f"role must be seek or hide, not {quoted(role)}.")
        return 2, _SEATS[role]

    def prompt(self, view: View) -> str:
        if view["phase"] == "hide":
            return f"Your secret, such as {self.example(view)}"
        if view["phase"] == "answer":
            return f"Your answer to {view['pending']}"
        return self.seek_prompt(view)

    def seek_prompt(self, view: View) -> str:
        return f"Guess {len(view['history']) + 1}"

    def effort(self, view: View) -> str:
        """Say how many moves the seeker used."""
        return counted(len(view["history"]), "guess", "guesses")

    def outcome(self, view: View, names: Sequence[str]) -> str:
        seeker = names[1 - view["hider"]]
        if view["solved"]:
            return f"{seeker} found {view['secret']} with {self.effort(view)}."
        return f"{seeker} did not find the secret. It was {view['secret']}."

    def script_line(
        self, before: View, after: View, to_move: Sequence[int]
    ) -> dict[str, Any] | None:
        if after["pending"] and not after["options"].get("devious"):
            return {"move": after["pending"]}
        return after["history"][-1] if after["history"] != before["history"] else None

    def won(self, view: View, winners: Sequence[int]) -> bool:
        return bool(view["solved"])


class PlainGuessingUI(GuessingUI):
    """Shows the history as text, for a guessing game that has no `terminal.py`."""

    def __init__(self, game: Game[Any]) -> None:
        if not isinstance(game, GuessingGame):
            raise Unreadable(f"{game.title} cannot be played in the terminal.")
        self._game = game

    def example(self, view: View) -> str:
        return self._game.board(view["options"]).random_secret(Random(0))

    def help(self, view: View) -> str:
        return f"{self._game.summary}\nA secret looks like this: {self.example(view)}."

    def board(self, view: View, names: Sequence[str]) -> str:
        lines = [f"Secret: {view['secret'] or '?'}"]
        for number, turn in enumerate(view["history"], 1):
            lines.append(f"{number:>4}  {turn['move']}   {turn['answer']}")
        return "\n".join(lines)
