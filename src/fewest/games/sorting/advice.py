"""Advice in any position of the Sorting game."""

from contextlib import suppress

from fewest.coach.advice import Advice, Goal, OutOfTime, Position
from fewest.coach.contradictions import refuse_turns_after_the_end
from fewest.core.messages import tr
from fewest.games.sorting.answers import known_order, secrets_left
from fewest.games.sorting.costs import OrderCosts
from fewest.games.sorting.estimates import evenest_questions, information_bound, mean_margin
from fewest.games.sorting.order import PartialOrder, Question, question_text
from fewest.games.sorting.rules import board_for

HINT_SECONDS = 10


def hint(position: Position, goal: Goal, seconds: float | None) -> Advice:
    board, turns = board_for(position.options), position.turns
    refuse_turns_after_the_end(board, turns)
    order = known_order(board.columns, turns)
    costs = OrderCosts(board.columns, position.engine, HINT_SECONDS if seconds is None else seconds)
    if board.is_over(turns):
        if board.is_solved(turns):
            note = tr("The game is over: the statement was right.")
        else:
            note = tr("The game is over: the statement was wrong.")
        return Advice(secrets_left(order, turns), None, (), True, 0.0, 0, note=note)
    if not order.open_questions():
        move = order.statement()
        return Advice(1, move, (move,), True, 0.0, 0, note=tr("The order is known, so state it."))
    try:
        return _exact_advice(order, goal, costs)
    except OutOfTime:
        return _heuristic_advice(order)


def _exact_advice(order: PartialOrder, goal: Goal, costs: OrderCosts) -> Advice:
    left = order.count()
    total = costs.least(order, "expected")
    worst = costs.least(order, "worst")
    best = costs.best_questions(order, goal)

    other: Goal = "worst" if goal == "expected" else "expected"
    least = worst if other == "worst" else total
    serving_both = (q for q in best if costs.asking(order, q, other, least) == least)
    move, note = best[0], None
    with suppress(OutOfTime):
        if both := next(serving_both, None):
            move = both
        elif goal == "expected":
            note = tr(
                "The best questions on average give up the guarantee of {total}.", total=worst
            )
        else:
            note = tr(
                "Keeping the guarantee of {total} takes more questions on average.", total=worst
            )
    return Advice(left, question_text(move), _listed(best), True, total / left, worst, note=note)


def _heuristic_advice(order: PartialOrder) -> Advice:
    left, best = order.count(), evenest_questions(order)
    expected = information_bound(left, "expected") / left
    # Binary insertion needs no more than this, whatever is known.
    from_scratch = sum(placed.bit_length() for placed in range(order.columns))
    enough = min(from_scratch, len(order.open_questions()), left - 1)
    note = tr(
        "There was no time for a full search. This question splits the orders most evenly, the "
        "mean is a lower bound, and the guarantee holds but may not be the least."
    )
    move, margin = question_text(best[0]), mean_margin(left)
    return Advice(left, move, _listed(best), False, expected, enough, note=note, margin=margin)


def _listed(questions: list[Question]) -> tuple[str, ...]:
    """Ten columns have only 45 questions, so this list is never cut."""
    return tuple(map(question_text, questions))
