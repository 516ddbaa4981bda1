"""What the guessing games share in the terminal."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any

from fewest.core.game import Game, View
from fewest.core.guessing import GuessingGame
from fewest.core.messages import joined, tr, translated, trn
from fewest.core.options import Given
from fewest.core.refusals import Unreadable, quoted
from fewest.terminal.ui import TerminalUI

_SEATS = {"hide": 0, "seek": 1}


class GuessingUI(TerminalUI):
    @abstractmethod
    def example(self, view: View) -> str:
        """Return a legal secret, for prompts and help to show."""

    def seating(self, options: Given, role: str | None, secret: str | None) -> tuple[int, int]:
        role = "seek" if role is None else role.lower()
        if role not in _SEATS:
            raise Unreadable(tr("role must be seek or hide, not {role}.", role=quoted(role)))
        return 2, _SEATS[role]

    def prompt(self, view: View) -> str:
        if view["phase"] == "hide":
            return tr("Your secret, such as {example}", example=self.example(view))
        if view["phase"] == "answer":
            return tr("Your answer to {move}", move=view["pending"])
        return self.seek_prompt(view)

    def seek_prompt(self, view: View) -> str:
        return tr("Guess {number}", number=len(view["history"]) + 1)

    def effort(self, view: View) -> str:
        """Say how many moves the seeker used."""
        return trn("{count} guess", "{count} guesses", len(view["history"]))

    def outcome(self, view: View, names: Sequence[str]) -> str:
        seeker = 1 - view["hider"]
        values = {"name": names[seeker], "secret": view["secret"], "effort": self.effort(view)}
        if view["solved"] and seeker == view["seat"]:
            # Translators: {effort} is such as "4 guesses" or "7 questions".
            return tr("You found {secret} with {effort}.", **values)
        if view["solved"]:
            # Translators: {effort} is such as "4 guesses" or "7 questions".
            return tr("{name} found {secret} with {effort}.", **values)
        if seeker == view["seat"]:
            return tr("You did not find the secret. It was {secret}.", **values)
        return tr("{name} did not find the secret. It was {secret}.", **values)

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
            raise Unreadable(tr("{title} cannot be played in the terminal.", title=game.title))
        self._game = game

    def example(self, view: View) -> str:
        return self._game.board(view["options"]).random_secret(Random(0))

    def help(self, view: View) -> str:
        example = tr("A secret looks like this: {example}.", example=self.example(view))
        return joined([self._game.summary, example], "\n")

    def board(self, view: View, names: Sequence[str]) -> str:
        lines: list[str] = [translated(tr("Secret: {secret}", secret=view["secret"] or "?"))]
        for number, turn in enumerate(view["history"], 1):
            lines.append(f"{number:>4}  {turn['move']}   {turn['answer']}")
        return "\n".join(lines)
