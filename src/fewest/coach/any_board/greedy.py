"""What stands in for a search that runs out of time: a quick strategy, and a bound below it."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from operator import itemgetter

from fewest.coach.advice import Node
from fewest.coach.any_board.scope import SOLVES_SEVERAL
from fewest.coach.bounds import fullest_tree_total
from fewest.coach.plain.answers import WIN, Answers
from fewest.core.messages import tr
from fewest.core.refusals import Unreadable

_TRIED = 24
"""For each group, about this many moves that can win are tried, and as many others."""

_TRIED_LATE = 1
"""The same, once the time for trying has run out."""


class AnswerColumns:
    """For each move, its answers from the secrets of one position, as the solver numbers them."""

    def __init__(self, answers: Answers, secrets: Sequence[str]) -> None:
        self.answers, self.secrets = answers, secrets
        table, width = b"".join(map(answers.row, secrets)), len(answers.moves)
        self.columns = [table[move::width] for move in range(width)]
        if any(column.count(WIN) > 1 for column in self.columns):
            raise Unreadable(SOLVES_SEVERAL)
        self._winners = [answers.row(secret).find(WIN) for secret in secrets]
        if -1 in self._winners:
            missed = secrets[self._winners.index(-1)]
            raise Unreadable(tr("No guess finds the secret {secret}.", secret=missed))

    def evenest(self) -> int:
        """The fewest secrets that a move can leave, if it gets its least helpful answer."""
        return min(
            max((column.count(answer) for answer in set(column) - {WIN}), default=0)
            for column in set(self.columns)
        )

    def lower_bound(self, first: str | None = None) -> int:
        """A total that no strategy is below, starting with the move if one is given.

        Each move finds at most one secret, and has no more other answers than the best move has.
        """
        branching = max(len(set(column) - {WIN}) for column in self.columns)
        if first is None:
            return fullest_tree_total(len(self.secrets), branching)
        sizes = Counter(self.columns[self.answers.moves.index(first)])
        groups = (size for answer, size in sizes.items() if answer != WIN)
        return len(self.secrets) + sum(fullest_tree_total(size, branching) for size in groups)

    def greedy_tree(self, first: str | None, seconds: float) -> Node:
        """A strategy that always takes the move, among a sample, with the smallest groups.

        It starts with the move if one is given. After so many seconds the samples become tiny.
        """
        board, moves = self.answers.board, self.answers.moves
        deadline = time.monotonic() + seconds
        root: Node = {}
        # A game whose answers tell little is too deep for recursion.
        waiting = [(root, list(range(len(self.secrets))))]
        while waiting:
            node, group = waiting.pop()
            if node is root and first is not None:
                move = moves.index(first)
            else:
                move = self._choose(group, _TRIED if time.monotonic() < deadline else _TRIED_LATE)
            parts = defaultdict(list)
            for secret in group:
                parts[self.columns[move][secret]].append(secret)
            parts.pop(WIN, None)
            node.update(move=moves[move], next={})
            for part in parts.values():
                answer = board.answer(self.secrets[part[0]], moves[move])
                waiting.append((node["next"].setdefault(answer, {}), part))
        return root

    def _choose(self, group: list[int], tried: int) -> int:
        if len(group) <= 2:
            return self._winners[group[0]]
        among = itemgetter(*group)

        def crowding(move: int) -> int:
            sizes = Counter(among(self.columns[move]))
            return sum(size * size for answer, size in sizes.items() if answer != WIN)

        winners = [self._winners[secret] for secret in _spread(group, tried)]
        return min([*winners, *_spread(range(len(self.columns)), tried)], key=crowding)


def _spread(items: Sequence[int], count: int) -> Sequence[int]:
    """About `count` of the items at even steps, the middle one among them."""
    step = -(-len(items) // count)
    return items[len(items) // 2 % step :: step]
