"""Tells a friend of a game of Master Perry."""

from fewest.core.board import Board, History
from fewest.core.messages import trn
from fewest.core.sharing import Sharing
from fewest.games.perry.notation import CELLS, MASTER, PERRY, marks


class TileSharing(Sharing):
    needs_luck = True

    def boast(self, moves: int) -> str:
        return trn(
            "I found these tiles in {count} guess. Can you?",
            "I found these tiles in {count} guesses. Can you?",
            moves,
        )

    def grid(self, board: Board, history: History) -> str:
        """The marks are sorted, since many people open alike and their places would be a clue."""
        counts = ((row.count(MASTER), row.count(PERRY)) for row in (marks(a) for _, a in history))
        return "\n".join(
            "🟩" * masters + "🟨" * perrys + "⬜" * (CELLS - masters - perrys)
            for masters, perrys in counts
        )


SHARING = TileSharing()
