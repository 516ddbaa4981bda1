"""Tells a friend of a game of Mastermind, or of Bulls and Cows."""

from fewest.core.board import Board, History
from fewest.core.messages import trn
from fewest.core.sharing import Sharing
from fewest.games.mastermind.notation import read_keys
from fewest.games.mastermind.rules import CodeBoard


class CodeSharing(Sharing):
    def boast(self, moves: int) -> str:
        # Translators: The number counts guesses.
        return trn(
            "I broke this code in {count}. Can you?",
            "I broke this code in {count}. Can you?",
            moves,
        )

    def grid(self, board: Board, history: History) -> str:
        """Without the guesses, the keys say nothing about the code. Daily boards count them."""
        assert isinstance(board, CodeBoard)
        exact = "🔴" if board.red_keys else "⚫"
        rows = (read_keys(turn.answer) for turn in history)
        return "\n".join(
            exact * black + "⚪" * white + "➖" * (board.pegs - black - white)
            for black, white in rows
        )


SHARING = CodeSharing()
