"""Mastermind, and Bulls and Cows, as environments."""

from pathlib import Path

from fewest.agents.parts import EnvParts
from fewest.agents.picture import Picture
from fewest.games.mastermind.env import prompts, replies
from fewest.games.mastermind.env.batch import MastermindBatch
from fewest.games.mastermind.env.encoding import MastermindEncoding
from fewest.games.mastermind.key_row import key_row
from fewest.games.mastermind.manifest import MANIFESTS

_PICTURE = Picture(
    Path(__file__).parents[1],
    materials={manifest.id: manifest.colours.board for manifest in MANIFESTS},
    key_row=key_row,
)
ENV = EnvParts(
    MastermindEncoding, prompts, _PICTURE, MastermindBatch, replies.read, replies.initials
)
