"""What a game offers to the explorer, the page on which whole strategies are clicked through."""

from typing import Any, NamedTuple

OPTIMAL_STRATEGIES = {"optimal": "Best on average", "optimal-worst": "Best at worst"}


class ExplorerBoard(NamedTuple):
    """A board that is small enough to be solved while someone waits."""

    id: str
    title: str
    game: str
    options: dict[str, Any]
    strategies: dict[str, str]
    """The title of each strategy, keyed by the name that `solve` takes."""
