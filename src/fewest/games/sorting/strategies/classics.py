"""Lets the comparison sorts play: each asks what its code in `fewest.sorts` asks."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import permutations

from fewest.coach.advice import Node
from fewest.games.sorting.notation import LETTERS, VALUES
from fewest.games.sorting.order import PartialOrder, Question, question_text
from fewest.sorts import sort_by_asking

MERGE_INSERTION = "merge-insertion"
_REPORT_EVERY = 5000


def questions_asked(name: str, values: Sequence[int]) -> list[Question]:
    """List the questions that the sort asks, in turn, when the columns hide these values."""
    asked = []

    def less(x: int, y: int) -> bool:
        asked.append((x, y))
        return values[x] < values[y]

    sort_by_asking(name, len(values), less)
    return asked


def lengths(name: str, columns: int, report: Callable[[int], None]) -> Counter[int]:
    """Count the secrets that take each number of questions. `report` is told how many are done."""
    found: Counter[int] = Counter()
    for done, values in enumerate(permutations(range(columns))):
        if done % _REPORT_EVERY == 0:
            report(done)
        found[len(questions_asked(name, values))] += 1
    return found


def merge_insertion_lengths(columns: int) -> Counter[int]:
    """Count as `lengths` does, but with 135,135 runs in place of the 13! of 13 columns.

    The sort pairs the columns, sorts the winners and inserts the losers. What the inserting costs
    depends neither on which of each pair won nor on how the winners lay, so the code is run on
    the secrets with each pair and the winners already in order.
    """
    if columns < 2:
        return Counter({0: 1})
    pairs = columns // 2
    winners = range(1, 2 * pairs, 2)
    facts = [(winner - 1, winner) for winner in winners] + [(w - 2, w) for w in winners[1:]]
    on_sorted_winners = len(questions_asked(MERGE_INSERTION, range(pairs)))
    rest = Counter(
        len(questions_asked(MERGE_INSERTION, [ranking.index(c) for c in range(columns)]))
        - on_sorted_winners
        for ranking in PartialOrder.of(columns, facts).rankings()
    )
    found: Counter[int] = Counter()
    for on_winners, winner_orders in merge_insertion_lengths(pairs).items():
        for on_rest, secrets in rest.items():
            found[on_winners + on_rest] += 2**pairs * winner_orders * secrets
    return found


def tree(name: str, columns: int) -> Node:
    texts = {pair: question_text((pair[0], pair[1])) for pair in permutations(range(columns), 2)}
    root: Node = {"move": "", "next": {}}
    for values in permutations(range(columns)):
        node = root
        for x, y in questions_asked(name, values):
            node["move"], answer = texts[x, y], LETTERS[y if values[x] < values[y] else x]
            if answer not in node["next"]:
                node["next"][answer] = {"move": "", "next": {}}
            node = node["next"][answer]
        node["move"] = "".join(VALUES[value] for value in values)
    return root
