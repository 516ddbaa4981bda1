"""How a bot loses a game without playing it out."""

from dataclasses import dataclass

from fewest.core.game import View
from fewest.core.refusals import quoted


class BotFault(Exception):
    """What a bot did wrong, as words that follow its name."""


@dataclass(frozen=True)
class Forfeit:
    name: str
    reason: str
    view: View
    """What the bot was shown, so that its author can show it the same again."""

    def __str__(self) -> str:
        return f"{self.name} {self.reason}"


def illegal_move(move: str, why: object) -> BotFault:
    return BotFault(f"played the illegal move {quoted(move, 60)}: {why}")
