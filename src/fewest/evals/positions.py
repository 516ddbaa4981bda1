"""The outcome of one reply to a row of a dataset."""

from fewest import api
from fewest.coach.links import review_link
from fewest.datasets.rows import Row
from fewest.datasets.scoring import Scored
from fewest.evals.outcomes import SampleOutcome, is_contradicting

_WASTED_MOVE = 1.0


def position_outcome(row: Row, scored: Scored) -> SampleOutcome:
    """No reply is charged more than a wasted move, and an invalid one is charged that."""
    move, loss = scored["move"], scored["loss"]
    if move is None or loss is None:
        return SampleOutcome(0, row["expected"] + _WASTED_MOVE, _WASTED_MOVE, 1, 1, 0, 0)
    position = api.read_position(row["game"], row["options"], row["history"])
    charged = min(loss, _WASTED_MOVE)
    return SampleOutcome(
        solved=int(not loss),
        moves=row["expected"] + charged,
        loss=charged,
        replies=1,
        invalid=0,
        contradicting=int(is_contradicting(position, move, loss)),
        estimated=0,
    )


def position_link(row: Row, scored: Scored, server: str) -> str:
    """The review of the row's history and then of the reply's move, if it has one."""
    position = api.read_position(row["game"], row["options"], row["history"])
    moves = filter(None, [*(turn.move for turn in position.turns), scored["move"]])
    rules = api.guessing_coach(row["game"]).rules
    return review_link(server, rules, position.options, row["secret"], moves)
