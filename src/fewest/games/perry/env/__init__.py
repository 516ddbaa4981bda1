"""Master Perry as an environment."""

from functools import partial
from pathlib import Path

from fewest.agents.parts import EnvParts
from fewest.agents.picture import Picture
from fewest.core.game import View
from fewest.games.perry.bots import guess_from_memory
from fewest.games.perry.env import prompts
from fewest.games.perry.env.encoding import PerryEncoding
from fewest.games.perry.manifest import MANIFESTS
from fewest.games.perry.notation import CELLS, marks, tiles


def _board_map(view: View) -> list[object]:
    """List each cell's established tile, or else the tile of the first guess."""
    first = tiles(view["history"][0]["move"]) if view["history"] else [None] * CELLS
    return [cell["tile"] or tile for cell, tile in zip(view["cells"], first, strict=True)]


_PICTURE = Picture(
    Path(__file__).parents[1],
    material=MANIFESTS[0].colours.board,
    board_map=_board_map,
    tiles=tiles,
    marks=marks,
)
ENV = EnvParts(
    PerryEncoding, prompts, _PICTURE, fitting_secret=partial(guess_from_memory, recall=1)
)
