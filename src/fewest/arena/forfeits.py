"""How a bot loses a game without playing it out."""

from dataclasses import dataclass

from fewest.core.game import View
from fewest.core.messages import joined, tr
from fewest.core.refusals import Refusal, quoted


class BotFault(Exception):
    """What a bot did wrong. The message is written to follow the bot's name."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class Forfeit:
    name: str
    reason: str
    view: View
    """The view that the bot was given, with which its author can reproduce the fault."""

    @property
    def message(self) -> str:
        return joined([self.name, self.reason])

    def __str__(self) -> str:
        return str(self.message)


def illegal_move(move: str, why: Refusal) -> BotFault:
    values = {"move": quoted(move, 60), "why": why.message}
    # Translators: this follows a bot's name.
    return BotFault(tr("played the illegal move {move}: {why}", **values))
