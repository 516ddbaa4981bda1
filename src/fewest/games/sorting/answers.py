"""Works out what a game's answers say about the order, or why they cannot all be true."""

from itertools import combinations

from fewest.coach.advice import Contradiction, Suspect
from fewest.coach.contradictions import accusation, clashing
from fewest.core.board import History, Turn
from fewest.core.messages import all_of, tr
from fewest.games.sorting.notation import LETTERS, RIGHT, WRONG, is_question
from fewest.games.sorting.order import PartialOrder


def known_order(columns: int, turns: History) -> PartialOrder:
    """The order as far as the answers show it. Raises `Contradiction` if no secret gives them."""
    if (order := _deduce(columns, turns)) is not None:
        return order

    def fit(some: History) -> bool:
        return _deduce(columns, some) is not None

    suspects = []
    for place, turn in enumerate(turns):
        other = _other_answer(turn)
        if fit([*turns[:place], Turn(turn.move, other), *turns[place + 1 :]]):
            suspects.append(Suspect(place + 1, (other,)))
    places = clashing(turns, fit)
    # Translators: {accusation} is a clause, such as "Turns 1 and 3 contradict each other".
    # {claims} is a list, such as "A>B, B>C and the values 10432".
    complaint = tr(
        "{accusation}: no order has {claims}.",
        accusation=accusation(places),
        claims=all_of(_claim(turns[place]) for place in places),
    )
    raise Contradiction(complaint, suspects)


def secrets_left(order: PartialOrder, turns: History) -> int:
    """Counts the orders left. A wrong statement rules out one that `order` cannot record."""
    return order.count() - sum(
        turn.answer == WRONG and not any(order.knows(b, a) for a, b in _chain(turn.move))
        for turn in turns
    )


def _deduce(columns: int, turns: History) -> PartialOrder | None:
    order = PartialOrder.of(columns)
    for turn in turns:
        for smaller, bigger in _facts(turn):
            if order.knows(bigger, smaller):
                return None
            order = order.learning(smaller, bigger)
    denied = any(
        turn.answer == WRONG and all(order.knows(*fact) for fact in _chain(turn.move))
        for turn in turns
    )
    return None if denied else order


def _facts(turn: Turn) -> list[tuple[int, int]]:
    """The (smaller, bigger) pairs of columns that a turn shows."""
    if is_question(turn.move):
        return [(LETTERS.index(_other_answer(turn)), LETTERS.index(turn.answer))]
    return _chain(turn.move) if turn.answer == RIGHT else []


def _chain(statement: str) -> list[tuple[int, int]]:
    """Every (smaller, bigger) pair of columns that the statement claims."""
    return list(combinations(sorted(range(len(statement)), key=statement.__getitem__), 2))


def _other_answer(turn: Turn) -> str:
    if is_question(turn.move):
        return turn.move.replace(turn.answer, "")
    return WRONG if turn.answer == RIGHT else RIGHT


def _claim(turn: Turn) -> str:
    if is_question(turn.move):
        return f"{turn.answer}>{_other_answer(turn)}"
    if turn.answer == RIGHT:
        # Translators: One of the claims in "no order has {claims}".
        return tr("the values {values}", values=turn.move)
    # Translators: One of the claims in "no order has {claims}".
    return tr("values other than {values}", values=turn.move)
