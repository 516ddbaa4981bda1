"""How a guessing game is told to a friend: in a challenge, and in a daily game's result."""

from fewest.core.board import Board, History, count_moves
from fewest.core.messages import trn


class Sharing:
    """These defaults suit any game. A game's `sharing.py` may replace them."""

    needs_luck = False
    """Whether best play often loses, so that a lost game should not break a streak."""

    def boast(self, moves: int) -> str:
        """What a challenge says for a sender who found the secret."""
        return trn(
            "I found this secret in {count} move. Can you?",
            "I found this secret in {count} moves. Can you?",
            moves,
        )

    def grid(self, board: Board, history: History) -> str:
        """A finished game in emoji, which must not help anyone to find the secret."""
        return "⬜" * count_moves(board, history) + ("✅" if board.is_solved(history) else "❌")
