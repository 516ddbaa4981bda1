"""Tells a friend of a Sorting game. Its answers are letters, so the grid only counts them."""

from fewest.core.messages import trn
from fewest.core.sharing import Sharing


class OrderSharing(Sharing):
    def boast(self, moves: int) -> str:
        return trn(
            "I found this order with {count} question. Can you?",
            "I found this order with {count} questions. Can you?",
            moves,
        )


SHARING = OrderSharing()
