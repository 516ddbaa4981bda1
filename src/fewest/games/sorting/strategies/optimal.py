"""Holds an optimal strategy as a graph of shapes, which is far smaller than its tree."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from fewest.coach.advice import Goal, Node
from fewest.games.sorting.notation import LETTERS
from fewest.games.sorting.order import PartialOrder, Question, question_text
from fewest.games.sorting.searching import NO_CAP, OrderSearcher, Pause, ShapeLabels, ShapeT


@dataclass(frozen=True)
class StrategyNode:
    """The question to ask in a shape. Branch 0 follows if its first item is the smaller."""

    question: Question
    branches: tuple[tuple["StrategyNode", ShapeLabels], ...]
    lengths: Counter[int]
    """This counts the shape's orders that take each number of questions."""


_SORTED = StrategyNode((0, 0), (), Counter({0: 1}))


class OptimalStrategy:
    """A strategy that is the best for its goal from every position that it can reach."""

    def __init__(
        self, columns: int, goal: Goal, searcher: OrderSearcher[ShapeT], pause: Pause
    ) -> None:
        nodes: dict[ShapeT, StrategyNode] = {}

        def node_for(order: PartialOrder) -> tuple[StrategyNode, ShapeLabels]:
            shape, labels = searcher.shape_of(order)
            if labels.columns and shape not in nodes:
                question = searcher.least(shape, goal, NO_CAP, pause).question
                branches = tuple(map(node_for, searcher.order_of(shape).outcomes(question)))
                lengths = branches[0][0].lengths + branches[1][0].lengths
                longer = Counter({length + 1: count for length, count in lengths.items()})
                nodes[shape] = StrategyNode(question, branches, longer)
            return nodes.get(shape, _SORTED), labels

        self._start = PartialOrder.of(columns)
        self._root, self._labels = node_for(self._start)
        self.lengths = self._root.lengths
        x, y = (self._labels.columns[item] for item in self._root.question)
        self.first = question_text((x, y))

    def tree(self) -> Node:
        return _unfold(self._root, self._start, *self._labels)


def _unfold(
    node: StrategyNode, order: PartialOrder, columns: Sequence[int], upside_down: bool
) -> Node:
    if not node.branches:
        return {"move": order.statement(), "next": {}}
    x, y = (columns[item] for item in node.question)
    smaller, bigger = (y, x) if upside_down else (x, y)
    after = {}
    for following, labels in node.branches:
        after[LETTERS[bigger]] = _unfold(
            following,
            order.learning(smaller, bigger),
            [columns[item] for item in labels.columns],
            upside_down != labels.upside_down,
        )
        smaller, bigger = bigger, smaller
    return {"move": question_text((x, y)), "next": after}
