"""The boards and strategies of the Sorting game that the explorer shows."""

from fewest.learn.course import OPTIMAL_STRATEGIES, ExplorerBoard
from fewest.sorts import COMPARISON_SORTS

_STRATEGIES = OPTIMAL_STRATEGIES | {
    name: name.replace("-", " ").capitalize() for name in COMPARISON_SORTS
}

BOARDS = (
    ExplorerBoard("sorting", "Sorting", "sorting", {}, _STRATEGIES),
    *(
        ExplorerBoard(
            f"sorting-{n}", f"Sorting, {n} columns", "sorting", {"columns": n}, _STRATEGIES
        )
        for n in (3, 4, 6)
    ),
)
