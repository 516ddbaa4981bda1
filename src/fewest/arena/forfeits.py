"""How a bot loses a game without playing it out."""

from dataclasses import dataclass

from fewest.core.game import View
from fewest.core.refusals import quoted


class BotFault(Exception):
    """What a bot did wrong. The message is written to follow the bot's name."""


@dataclass(frozen=True)
class Forfeit:
    name: str
    reason: str
    view: View
    """The view that the bot was given, with which its author can reproduce the fault."""

    def __str__(self) -> str:
        return f"{self.name} {self.reason}"


def illegal_move(move: str, why: object) -> BotFault:
    return BotFault(f"played the illegal move {quoted(move, 60)}: {why}")
