"""Which boards this coach takes. The pages ask before they offer a hint or a review."""

from functools import lru_cache
from itertools import islice

from fewest.coach.plain.answers import MOST_ANSWERS, Answers
from fewest.core.board import Board, Turn
from fewest.core.guessing import GuessingGame
from fewest.core.messages import tr
from fewest.core.options import Options
from fewest.core.refusals import Unreadable

MOST_SECRETS = 1_000
MOST_MOVES = 2_000

_ANSWERS_TRIED = 10_000

SOLVES_SEVERAL = tr(
    "The coach cannot help on this board, because one guess can find several secrets."
)

_OWN_RULES = {
    "is_counted": tr(
        "The coach cannot help on this board, because not all of its moves are counted."
    ),
    "ends": tr(
        "The coach cannot help on this board, because a wrong guess can end the game at once."
    ),
    "check_move": tr(
        "The coach cannot help on this board, because earlier turns can forbid a move."
    ),
}
"""The solver assumes the defaults of these methods of `Board`."""


class CoachedBoards:
    """Looks at each of a game's boards once."""

    def __init__(self, rules: GuessingGame) -> None:
        self._obstacle = lru_cache(256)(lambda key: obstacle_on(rules.board(dict(key))))
        self._answers = lru_cache(4)(lambda key: Answers(rules.board(dict(key))))

    def obstacle(self, options: Options) -> str | None:
        """A sentence that says why the coach does not take this board, if it does not."""
        return self._obstacle(tuple(options.items()))

    def check(self, options: Options) -> None:
        if obstacle := self.obstacle(options):
            raise Unreadable(obstacle)

    def answers(self, options: Options) -> Answers:
        """The table of answers that the board's positions share. Other boards are refused."""
        self.check(options)
        return self._answers(tuple(options.items()))


def obstacle_on(board: Board) -> str | None:
    """On a larger board it tries only some secrets and moves, since the server itself runs this."""
    for method, sentence in _OWN_RULES.items():
        if getattr(type(board), method) is not getattr(Board, method):
            return sentence
    if board.secret_count > MOST_SECRETS:
        return tr(
            "This board has {secrets} secrets, and the coach of this game takes at most {most}.",
            secrets=board.secret_count,
            most=MOST_SECRETS,
        )
    secrets, moves = list(board.secrets()), list(islice(board.moves(), MOST_MOVES + 1))
    if len(moves) > MOST_MOVES:
        return tr(
            "This board has more than the {most} moves that its coach can take.", most=MOST_MOVES
        )
    step = 1 + len(secrets) * len(moves) // _ANSWERS_TRIED
    by_move = [[Turn(move, board.answer(one, move)) for one in secrets] for move in moves[::-step]]
    by_secret = [[Turn(move, board.answer(one, move)) for move in moves] for one in secrets[::step]]
    if any(sum(map(board.solves, turns)) > 1 for turns in by_move):
        return SOLVES_SEVERAL
    if not all(any(map(board.solves, turns)) for turns in by_secret):
        return tr("The coach cannot help on this board, because it has no guess for every secret.")
    given = {turn.answer for turns in by_move + by_secret for turn in turns}
    if len(given) > MOST_ANSWERS:
        return tr(
            "This board has more than the {most} answers that its coach can take.",
            most=MOST_ANSWERS,
        )
    return None
