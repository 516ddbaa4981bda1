"""Moves on a command line: joins the words that the shell split, and names a move's symbols."""

from collections.abc import Callable, Sequence

from fewest import games
from fewest.core.board import Board
from fewest.core.messages import joined
from fewest.core.options import Given
from fewest.core.refusals import Refusal

_MOST_WORDS = 24
"""No move or answer has more, so a longer run of words is not searched."""


def board_of(game: str, given: Given) -> Board:
    rules = games.guessing_game(game)
    return rules.board(rules.settle(given))


def whole_moves(board: Board, words: Sequence[str]) -> list[str]:
    """Joins the fewest words that make a move. A word that starts none is left to be refused."""
    moves, start = [], 0
    while start < len(words):
        ends = range(start + 1, min(start + _MOST_WORDS, len(words)) + 1)
        end = next((end for end in ends if _reads(board.read_move, words[start:end])), start + 1)
        moves.append(" ".join(words[start:end]))
        start = end
    return moves


def whole_turns(board: Board, words: Sequence[str]) -> list[str]:
    """Joins the words of each turn, so that `red red blue blue=1 black` needs no quotes."""
    turns, start = [], 0
    while start < len(words):
        end = start + _turn_length(board, words[start : start + 3 * _MOST_WORDS])
        turns.append(" ".join(words[start:end]))
        start = end
    return turns


def _turn_length(board: Board, words: Sequence[str]) -> int:
    """How many words the first turn has. Its answer ends where the next move begins."""
    signs = [place for place, word in enumerate(words) if "=" in word]
    if not signs or (signs[0] and _stands_alone(board, words)):
        return 1
    if len(signs) == 1:
        ends, before_a_move = range(signs[0] + 1, len(words) + 1), [len(words)]
    else:
        ends, rest = range(signs[0] + 1, signs[1] + 1), words[signs[1]].partition("=")[0]
        before_a_move = [
            end for end in ends if _reads(board.read_move, [*words[end : signs[1]], rest])
        ]
    readable = [end for end in ends if _reads(board.read_turn, words[:end])]
    both = [end for end in readable if end in before_a_move]
    # Where no end suits both, the likeliest is taken, so that the refusal cites the faulty words.
    unspaced = [end for end in readable if end == ends[0]]
    return [*both, *unspaced, *before_a_move, *readable, ends[0]][0]


def _stands_alone(board: Board, words: Sequence[str]) -> bool:
    """Whether the first word is a turn that needs no `=`, or a move whose answer is missing."""
    is_move = _reads(board.read_move, words[:1]) and not words[1].startswith("=")
    return is_move or _reads(board.read_turn, words[:1])


def _reads(read: Callable[[str], object], words: Sequence[str]) -> bool:
    try:
        read(" ".join(words))
    except Refusal:
        return False
    return True


def named(board: Board, move: str) -> str:
    """The move, followed by its symbols' names if the player has chosen them."""
    if not (names := board.own_names):
        return move
    return joined([move, " (", joined(names.get(symbol, symbol) for symbol in move), ")"], "")


def legend(board: Board) -> str:
    return joined((joined(pair, " = ") for pair in board.own_names.items()), ", ")
