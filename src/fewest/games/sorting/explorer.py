"""The boards and strategies of the Sorting game that the explorer shows."""

from fewest.core.messages import trc, trn
from fewest.learn.course import OPTIMAL_STRATEGIES, ExplorerBoard

STRATEGIES: dict[str, str] = {
    **OPTIMAL_STRATEGIES,
    "bubble-sort": trc("strategy", "Bubble sort"),
    "cocktail-sort": trc("strategy", "Cocktail sort"),
    "insertion-sort": trc("strategy", "Insertion sort"),
    "gnome-sort": trc("strategy", "Gnome sort"),
    "binary-insertion-sort": trc("strategy", "Binary insertion sort"),
    "selection-sort": trc("strategy", "Selection sort"),
    "cycle-sort": trc("strategy", "Cycle sort"),
    "merge-sort": trc("strategy", "Merge sort"),
    "natural-merge-sort": trc("strategy", "Natural merge sort"),
    "quick-sort": trc("strategy", "Quick sort"),
    "heap-sort": trc("strategy", "Heap sort"),
    "intro-sort": trc("strategy", "Intro sort"),
    "tree-sort": trc("strategy", "Tree sort"),
    "merge-insertion": trc("strategy", "Merge insertion"),
}

BOARDS = (
    ExplorerBoard("sorting", trc("the game", "Sorting"), "sorting", {}, STRATEGIES),
    *(
        ExplorerBoard(
            f"sorting-{n}",
            trn("Sorting, {count} column", "Sorting, {count} columns", n),
            "sorting",
            {"columns": n},
            STRATEGIES,
        )
        for n in (3, 4, 6)
    ),
)
