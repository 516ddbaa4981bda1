"""The coach of SortingCasino."""

from collections.abc import Sequence
from typing import Any

from fewest.coach.protocol import REVIEW_SECONDS, Loss
from fewest.core.game import View
from fewest.core.options import Options
from fewest.games.casino.hints import hint_steps
from fewest.games.casino.review import CONCEPTS, CasinoReview, decisions_of, review, review_text
from fewest.games.casino.rules import CASINO
from fewest.games.casino.state import Casino


class CasinoCoach:
    """Implements `Coach`. It searches nothing at length, so it ignores time limits."""

    rules = CASINO
    fault_names = CONCEPTS

    def is_quick(self, options: Options) -> bool:
        return True

    def hint_steps(self, view: View, steps: int, seconds: float) -> list[str]:
        return list(hint_steps(view)[:steps])

    def warning(self, view: View, move: str) -> None:
        return None

    def graded_seats(self, state: Casino) -> Sequence[int]:
        return range(state.seats)

    def review(self, state: Casino, seat: int, seconds: float = REVIEW_SECONDS) -> CasinoReview:
        return review(state, seat)

    def review_page(self, state: Casino, seat: int) -> dict[str, Any]:
        return {"views": [CASINO.view(state, seat)]}

    def review_text(self, review: CasinoReview) -> str:
        return review_text(review)

    def loss(self, before: Casino, after: Casino, seat: int, seconds: float) -> Loss:
        """Best play is not known, so the number of mistakes stands in for the loss."""
        decisions = decisions_of(after, seat, since=len(before.log))
        return Loss(float(sum(len(one.mistakes) for one in decisions)), exact=False)

    def warm_up(self) -> None:
        """Nothing needs compiling."""


COACHES = [CasinoCoach()]
