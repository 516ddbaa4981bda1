"""One position of a guessing game as its coach sees it. Each game has a subclass of `Study`."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from fewest.coach.advice import Advice, Position
from fewest.coach.currency import Currency
from fewest.coach.wording import Wording
from fewest.core.board import Board
from fewest.core.messages import decimal, joined, tr
from fewest.core.refusals import Unreadable

SECRETS_LISTED = 24


class Cost(NamedTuple):
    """What play from a position costs. Lower is better.

    `mean` is the mean number of further moves or, where the aim is to win at all, minus the chance
    to win. `guaranteed` is the number of moves that is always enough, if it is known. `margin` is
    how far an estimated `mean` could be from the truth.
    """

    mean: float
    guaranteed: int | None
    exact: bool
    margin: float = 0.0


class MoveRemark(NamedTuple):
    """A sentence for the player, and the id of the kind of mistake that it points out."""

    text: str
    fault: str | None = None


class Group(NamedTuple):
    """The secrets that a move would not tell apart."""

    answer: str
    secrets: int


def losses_from_totals(totals: Mapping[str, int], left: int) -> dict[str, float]:
    """Takes each move's least total of moves over the secrets that are left."""
    least = min(totals.values())
    return {move: (total - least) / left for move, total in totals.items()}


class Study(ABC):
    """Puts a position into numbers, pictures and words.

    Making one raises `Contradiction` if no secret fits the position.
    """

    currency: ClassVar[Currency]
    wording: ClassVar[Wording] = Wording()
    moves_word: ClassVar[str] = "guesses"
    """What the arena's plots, which are in English, call the moves."""
    left_note: ClassVar[str] = ""
    """A few words that follow the number of secrets left in `fewest hint`."""

    board: Board
    """The subclass sets it from the position's options."""
    left: int
    """How many secrets are still possible. The subclass sets it too."""
    caveat: str | None = None
    """A sentence that says what `left` does not count, if it leaves anything out."""

    def __init__(self, position: Position) -> None:
        self.position = position

    @property
    def is_devious(self) -> bool:
        """Whether the hider holds no secret, and chooses its answers to hinder the seeker."""
        return bool(self.position.options.get("devious"))

    @property
    def is_last_row(self) -> bool:
        """Whether the board has room for only one more move."""
        return len(self.position.turns) + 1 == self.board.limit

    @property
    def is_sampled(self) -> bool:
        """Whether so many secrets are left that `split` is estimated from a sample of them."""
        return False

    def tally(self) -> str:
        """A sentence that says how much is still possible."""
        return self.wording.tally(self.left)

    @abstractmethod
    def advice(self, seconds: float) -> Advice:
        """The advice that is best on average, found within about that many seconds."""

    def move_hint(self, advice: Advice, move: str) -> list[str]:
        """The last step of a hint: the advised move, and a remark on it, which may be empty."""
        heuristic = None if advice.exact else tr("This is a good move, but not proven best.")
        return [move, joined([heuristic, advice.note])]

    def outlook(self, advice: Advice) -> str:
        """Sentences on how much is still possible, and on what best play makes of it."""
        sentences = [self.tally()]
        if advice.expected and self.left > 1:
            sentences.append(self.wording.still_needed(decimal(advice.expected, 2), advice.exact))
            if advice.margin:
                margin = self.currency.write_margin(advice.margin)
                sentences.append(tr("That estimate could be off by {margin}.", margin=margin))
            if advice.guaranteed is not None:
                # Translators: {moves} is a number of guesses or of questions.
                sentences.append(tr("Safe play needs at most {moves}.", moves=advice.guaranteed))
        return joined(sentences)

    def cost(self, advice: Advice) -> Cost:
        """The cost of best play from this position."""
        return Cost(advice.expected or 0.0, advice.guaranteed, advice.exact, advice.margin)

    @abstractmethod
    def cost_with(self, move: str, seconds: float) -> Cost:
        """The cost of making this move, and playing best afterwards."""

    def losses(self, seconds: float | None) -> dict[str, float]:
        """The exact loss of every legal move, in the board's order. It may raise `OutOfTime`."""
        raise Unreadable(tr("This game has too many moves to value them all."))

    def step(self, move: str) -> int:
        """What making the move adds to the cost."""
        return 1

    def share_kept(self, move: str, best: Cost, played: Cost) -> float:
        """The share of the chance to win that the move keeps, where that is at stake."""
        return 1.0

    def seconds_wanted(self) -> float | None:
        """How long to try for an exact value, or None to take a share of what time there is."""
        return None

    @abstractmethod
    def secrets(self) -> Sequence[str]:
        """The secrets that are still possible. Callers ask only when they are few."""

    @abstractmethod
    def split(self, move: str) -> list[Group]:
        """How the answers to this move would divide the secrets that are left."""

    @abstractmethod
    def picture(self) -> dict[str, Any] | None:
        """What is known, as data for this game's diagram."""

    def fact(self) -> str:
        """Something that the player could deduce now, and could not before the last answer."""
        if self.position.turns and (certain := self.certainties()):
            old = type(self)(self.position.before(-1)).certainties()
            if news := [sentence for claim, sentence in certain.items() if claim not in old]:
                return news[0]
        return self.tip()

    @abstractmethod
    def certainties(self) -> dict[Hashable, str]:
        """Sentences that hold for every secret left, the most useful first.

        Each key stands for what its sentence claims, and is the same in every position.
        """

    @abstractmethod
    def tip(self) -> str:
        """What to tell the player when the last answer made nothing new certain."""

    def tells_nothing(self, move: str) -> bool:
        """Whether every secret left is sure to give this move the same answer."""
        if self.is_sampled:
            return any(turn.move == move for turn in self.position.turns)
        return len(self.split(move)) == 1

    @abstractmethod
    def objection(self, move: str) -> MoveRemark | None:
        """What earlier answers already say against the move."""

    def group_of(self, move: str, answer: str) -> str:
        """The label in `split` of the group that gave this answer."""
        return answer
