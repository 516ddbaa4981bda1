"""Mastermind, and Bulls and Cows, as environments."""

from pathlib import Path

from fewest.agents.parts import EnvParts
from fewest.agents.picture import Picture
from fewest.games.mastermind.env import prompts
from fewest.games.mastermind.env.batch import MastermindBatch
from fewest.games.mastermind.env.encoding import MastermindEncoding
from fewest.games.mastermind.manifest import MANIFESTS
from fewest.games.mastermind.notation import read_keys

_PICTURE = Picture(
    Path(__file__).parents[1],
    materials={manifest.id: manifest.colours.board for manifest in MANIFESTS},
    read_keys=read_keys,
)
ENV = EnvParts(MastermindEncoding, prompts, _PICTURE, MastermindBatch)
