"""SortingCasino as an environment."""

from pathlib import Path
from textwrap import wrap

from fewest.agents.parts import EnvParts
from fewest.agents.picture import Picture
from fewest.games.casino.cards import CARDS
from fewest.games.casino.env import prompts
from fewest.games.casino.env.encoding import CasinoEncoding
from fewest.games.casino.env.layout import table_layout, takings
from fewest.games.casino.manifest import MANIFESTS

_PICTURE = Picture(
    Path(__file__).parents[1],
    material=MANIFESTS[0].colours.board,
    cards=CARDS,
    table_layout=table_layout,
    takings=takings,
    wrap=wrap,
)
ENV = EnvParts(CasinoEncoding, prompts, _PICTURE)
