"""What a game provides in order to become an environment."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from fewest.agents.batch import GameBatch
from fewest.agents.encoding import Encoding
from fewest.agents.picture import Picture
from fewest.agents.replies import Mention
from fewest.coach.protocol import Coach
from fewest.core.board import Board, History
from fewest.core.game import Bot, Game, View
from fewest.core.options import Options


class Prompts(Protocol):
    """The game in words, for language models. A module with these functions will do."""

    def rules(self, options: Options) -> str:
        """Explain the rules, the reward and how to write a move."""

    def position(self, view: View) -> str:
        """Describe the whole position, so that a model needs no earlier prompt."""

    def mentions(self, text: str, view: View) -> Iterable[Mention]:
        """Find everything in a reply that has the shape of a move, whether legal or not."""


def _any_fitting(board: Board, history: History, random: Random) -> str | None:
    return random.choice(fitting) if (fitting := board.fitting(history)) else None


@dataclass(frozen=True)
class EnvParts:
    """A game's `env` module provides this as `ENV`."""

    encoding: Callable[[Options, bool | None], Encoding]
    """Makes the encoding from the game's options and the setting `by_piece`."""
    prompts: Prompts
    picture: Picture | None = None
    """Draws the frames of `rgb_array`. Without it, that render mode is refused."""
    batch: Callable[[Any, int], GameBatch] | None = None
    """Makes the batch of a native vector environment, from the encoding and the number of games."""
    read: Callable[[str, View], str] | None = None
    """Reads a move that a reply holds, in place of the game's rules."""
    shorthand: Callable[[str, View], Mention | None] | None = None
    """Finds, at the start of a marked move, a form that could be an ordinary word elsewhere."""
    fitting_secret: Callable[[Any, History, Random], str | None] = _any_fitting
    """Draws a secret that fits a board's turns, each as likely. The default tries every secret."""


class EnvGame(Protocol):
    """What the environments read from a game's manifest."""

    @property
    def rules(self) -> Game[Any]: ...

    @property
    def bots(self) -> Mapping[str, Bot]: ...

    @property
    def coach(self) -> Coach | None: ...

    @property
    def env(self) -> EnvParts | None: ...

    def why_uncoached(self, options: Options) -> str | None: ...
