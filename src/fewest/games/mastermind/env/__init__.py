"""Mastermind, and Bulls and Cows, as environments."""

from pathlib import Path
from random import Random

from fewest.agents.parts import EnvParts
from fewest.agents.picture import Picture
from fewest.core.board import History
from fewest.games.mastermind import prompts, replies
from fewest.games.mastermind.env.batch import MastermindBatch
from fewest.games.mastermind.env.encoding import MastermindEncoding
from fewest.games.mastermind.key_row import key_row
from fewest.games.mastermind.manifest import MANIFESTS
from fewest.games.mastermind.plain.filter import CodeFilter
from fewest.games.mastermind.rules import CodeBoard


def _fitting_secret(board: CodeBoard, history: History, random: Random) -> str:
    return random.choice(CodeFilter(board).codes_left(history)[1])


_PICTURE = Picture(
    Path(__file__).parents[1],
    materials={manifest.id: manifest.colours.board for manifest in MANIFESTS},
    key_row=key_row,
)
ENV = EnvParts(
    MastermindEncoding,
    prompts,
    _PICTURE,
    MastermindBatch,
    replies.read,
    replies.initials,
    _fitting_secret,
)
