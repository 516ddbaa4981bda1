"""The splits of a game in which a move must fit every earlier answer, as if it were the secret."""

from collections.abc import Sequence

from fewest.coach.plain.answers import Answers
from fewest.coach.plain.splits import Splits, Subset, members

_AS_MASK = bytes.maketrans(b"01", b"\0\xff")


class FittingSplits(Splits):
    """A subset has a bit for each move that is allowed, which is also the number of its column.

    The secrets have the lowest bits. Moves that are no secret are split along with them, since two
    positions with the same secrets may differ in which of those they allow. So no columns merge.
    """

    def __init__(self, answers: Answers, secrets: Sequence[str], deadline: float | None) -> None:
        self._of_secrets = of_secrets = (1 << len(secrets)) - 1
        others = sorted(set(answers.moves).difference(secrets))
        super().__init__(answers, [*secrets, *others], deadline)
        if others:
            self.size = lambda subset: (subset & of_secrets).bit_count()

    def _merged(self, columns: list[bytes]) -> tuple[list[int], list[bytes]]:
        by_move = dict(zip(self.answers.moves, columns, strict=True))
        numbers = {move: number for number, move in enumerate(self.secrets)}
        return [numbers[move] for move in by_move], [by_move[move] for move in numbers]

    def members(self, subset: Subset) -> list[int]:
        return members(subset & self._of_secrets)

    def split(self, subset: Subset, column: int) -> list[Subset]:
        of_secrets = subset & self._of_secrets
        return [subset & all_of for all_of in self.groups(column) if of_secrets & all_of]

    def allows(self, subset: Subset, column: int) -> bool:
        return bool(subset >> column & 1)

    def _allowed_only(self, subset: Subset, counts: int) -> int:
        return counts & int.from_bytes(
            f"{subset:b}".encode().translate(_AS_MASK)[::-1].ljust(len(self.secrets), b"\0")
        )
