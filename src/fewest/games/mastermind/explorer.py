"""The boards and strategies of Mastermind, and of Bulls and Cows, that the explorer shows."""

from fewest.core.messages import tr, trc
from fewest.learn.course import OPTIMAL_STRATEGIES, ExplorerBoard

_FOR_DIGITS = OPTIMAL_STRATEGIES | {
    "knuth": tr("Knuth: smallest worst group"),
    "expected-size": tr("Smallest expected group"),
    "entropy": tr("Most information"),
    "most-parts": tr("Most groups"),
    "consistent": tr("Lowest code that fits"),
}
_FOR_PEGS = _FOR_DIGITS | {
    "pairs": trc("Mastermind method", "Pairs"),
    "one-colour": tr("One colour at a time"),
}

BOARDS = (
    ExplorerBoard("mastermind", tr("Mastermind"), "mastermind", {}, _FOR_PEGS),
    ExplorerBoard("mastermind-3", tr("Mastermind, 3 pegs"), "mastermind", {"pegs": 3}, _FOR_PEGS),
    ExplorerBoard("bulls-and-cows", tr("Bulls and Cows"), "bulls-and-cows", {}, _FOR_DIGITS),
    ExplorerBoard(
        "bulls-and-cows-3",
        tr("Bulls and Cows, 3 digits"),
        "bulls-and-cows",
        {"digits": 3},
        _FOR_DIGITS,
    ),
)
