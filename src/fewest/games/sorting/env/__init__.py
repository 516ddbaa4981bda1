"""The Sorting game as an environment."""

from pathlib import Path

from fewest.agents.parts import EnvParts
from fewest.agents.picture import Picture
from fewest.core.game import View
from fewest.games.sorting.env import prompts
from fewest.games.sorting.env.batch import SortingBatch
from fewest.games.sorting.env.encoding import SortingEncoding
from fewest.games.sorting.manifest import MANIFESTS
from fewest.games.sorting.notation import describe_turn, is_question


def _answers(view: View) -> list[str]:
    return [describe_turn(**turn) for turn in view["history"] if is_question(turn["move"])]


_PICTURE = Picture(Path(__file__).parents[1], accent=MANIFESTS[0].colours.accent, answers=_answers)
ENV = EnvParts(SortingEncoding, prompts, _PICTURE, SortingBatch)
