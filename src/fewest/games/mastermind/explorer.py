"""The boards and strategies of Mastermind, and of Bulls and Cows, that the explorer shows."""

from fewest.learn.course import OPTIMAL_STRATEGIES, ExplorerBoard

_FOR_DIGITS = OPTIMAL_STRATEGIES | {
    "knuth": "Knuth: smallest worst group",
    "expected-size": "Smallest expected group",
    "entropy": "Most information",
    "most-parts": "Most groups",
    "consistent": "Lowest code that fits",
}
_FOR_PEGS = _FOR_DIGITS | {"pairs": "Pairs", "one-colour": "One colour at a time"}

BOARDS = (
    ExplorerBoard("mastermind", "Mastermind", "mastermind", {}, _FOR_PEGS),
    ExplorerBoard("mastermind-3", "Mastermind, 3 pegs", "mastermind", {"pegs": 3}, _FOR_PEGS),
    ExplorerBoard("bulls-and-cows", "Bulls and Cows", "bulls-and-cows", {}, _FOR_DIGITS),
    ExplorerBoard(
        "bulls-and-cows-3", "Bulls and Cows, 3 digits", "bulls-and-cows", {"digits": 3}, _FOR_DIGITS
    ),
)
