"""What every way of analysing a position offers: each engine, and the books."""

from abc import ABC, abstractmethod
from functools import cached_property

from fewest.coach.advice import Advice, BestMoves, Goal
from fewest.coach.study import Cost
from fewest.core.board import History
from fewest.core.messages import tr, trn
from fewest.games.mastermind.notation import EMPTY
from fewest.games.mastermind.plain.scoring import CodeList, code_list
from fewest.games.mastermind.rules import CodeBoard

DEFAULT_SECONDS = 4.0

FOUND = Advice(1, None, (), True, 0.0, 0, note=tr("The code is found; the game is over."))


class CodeAnalysis(ABC):
    """Answers questions about one position. Making one raises `Contradiction` if no secret fits.

    Each question has its own budget in seconds. One thread uses an analysis at a time.
    """

    def __init__(self, board: CodeBoard, history: History, left: int) -> None:
        self.board, self.history, self.left = board, history, left

    @abstractmethod
    def secrets(self) -> list[str]:
        """The possible secrets, lowest first, or a sample of them if there are very many."""

    @abstractmethod
    def value(self, guess: str | None = None, seconds: float | None = None) -> Cost:
        """The cost of best play from here, or of this guess followed by best play."""

    @abstractmethod
    def move(self, seconds: float | None = None) -> str:
        """The guess that `advice` gives for the mean, without working out the rest."""

    @abstractmethod
    def advice(self, goal: Goal = "expected", seconds: float | None = None) -> Advice: ...

    @cached_property
    def listed(self) -> CodeList:
        """`secrets`, ready to be scored against a guess."""
        return code_list(self.board, self.secrets())

    def advised(self, move: str, value: Cost, best: BestMoves | None = None) -> Advice:
        """The advice to play the move. `best` has the guesses that are known to be as good."""
        best = best or BestMoves.of([move])
        note = self._why(move, value.exact)
        return Advice(
            self.left,
            move,
            best.including(move),
            value.exact,
            value.mean,
            value.guaranteed,
            note=note,
            margin=value.margin,
            best_count=best.total,
        )

    def _why(self, move: str, exact: bool) -> str | None:
        """Explains what a guess that cannot win gains, since people take such advice for a bug."""
        if EMPTY not in move and self.board.fits(move, self.history):
            return None
        sizes = self.listed.group_sizes(move).values()
        if sum(sizes) < self.left:
            return tr(
                "{move} cannot be the secret, but it did best on a sample of the codes.", move=move
            )
        if max(sizes) == 1:
            return trn(
                "{move} cannot be the secret, but it tells all {count} code apart.",
                "{move} cannot be the secret, but it tells all {count} codes apart.",
                self.left,
                move=move,
            )
        figures = {"move": move, "left": self.left, "most": max(sizes)}
        if exact:
            return trn(
                "{move} cannot be the secret, but it splits the {left} codes into "
                "{count} group of at most {most}, which saves guesses later.",
                "{move} cannot be the secret, but it splits the {left} codes into "
                "{count} groups of at most {most}, which saves guesses later.",
                len(sizes),
                **figures,
            )
        return trn(
            "{move} cannot be the secret, but it splits the {left} codes into "
            "{count} group of at most {most}.",
            "{move} cannot be the secret, but it splits the {left} codes into "
            "{count} groups of at most {most}.",
            len(sizes),
            **figures,
        )
