"""Tutors for five columns: ask nothing twice, stay within a number of questions, and the test."""

from dataclasses import dataclass

from fewest.coach.advice import Position
from fewest.core.options import either
from fewest.core.text import counted
from fewest.games.sorting import book
from fewest.games.sorting.answers import known_order
from fewest.games.sorting.costs import OrderCosts
from fewest.games.sorting.estimates import evenest_questions
from fewest.games.sorting.notation import LETTERS, RIGHT, columns_of, is_question
from fewest.games.sorting.order import PartialOrder, question_text
from fewest.games.sorting.rules import SORTING
from fewest.games.sorting.study import OrderStudy
from fewest.learn.exercises import Turns, Tutor
from fewest.learn.scene import Figure, OffMethod

COLUMNS = 5
MASTER = 7
UNKNOWN = "Cannot tell yet"


def order_after(turns: Turns, columns: int = COLUMNS) -> PartialOrder:
    return known_order(columns, [turn for turn in turns if is_question(turn.move)])


def diagram(turns: Turns, columns: int = COLUMNS) -> Figure:
    study = OrderStudy(Position(SORTING.id, SORTING.settle({"columns": columns}), turns))
    return Figure(study.left, study.picture())


def chain(turns: Turns, question: str) -> str | None:
    """The shortest run of answers that settles the question, as in "C > A > B"."""
    runs = list(question)
    for run in runs:
        if len(run) > 1 and run[-1] in question:
            return " > ".join(run)
        runs += [run + move.replace(bigger, "") for move, bigger in turns if bigger == run[-1]]
    return None


def which_is_bigger(question: str, turns: Turns, choice: str) -> tuple[bool, str]:
    if run := chain(turns, question):
        if choice == run[0]:
            return True, f"{run}, so there is no need to ask."
        return False, f"Follow the answers from letter to letter, starting at {run[0]}."
    x, y = columns_of(question)
    if choice != UNKNOWN:
        return False, f"No run of answers leads from {choice} down to the other letter."
    below, above = (outcome.count() for outcome in order_after(turns).outcomes((x, y)))
    return True, f"{question[0]} is bigger in {above} of the orders left, and not in {below}."


def risk(turns: Turns, question: str, most: int, columns: int = COLUMNS) -> str | None:
    """Why the question gives up the certainty of finishing within that many, if it does."""
    order, spare = order_after(turns, columns), most - len(turns) - 1
    x, y = columns_of(question)
    if run := chain(turns, question):
        needed = book.costs(order).worst
        return f"It was known already that {run}." if needed > spare else None
    for smaller, bigger in ((x, y), (y, x)):
        outcome = order.learning(smaller, bigger)
        if (needed := book.costs(outcome).worst) > spare:
            return (
                f"If {LETTERS[bigger]} is bigger than {LETTERS[smaller]}, {outcome.count()} orders "
                f"are left. They can take {counted(needed, 'more question')}, "
                f"which makes {len(turns) + 1 + needed} in all."
            )
    return None


class Attentive(Tutor):
    """Ask nothing that follows from earlier answers, and state nothing that does not."""

    def check(self, turns: Turns, move: str) -> None:
        order = order_after(turns)
        if is_question(move):
            if run := chain(turns, move):
                raise OffMethod(f"You know that already: {run}.")
        elif unknown := order.open_questions():
            pair = either(question_text(unknown[0]), "and")
            raise OffMethod(f"That is a gamble: {pair} could still be either way round.")
        elif move != order.statement():
            wrong = next(c for c in range(COLUMNS) if move[c] != order.statement()[c])
            raise OffMethod(
                f"Look at {LETTERS[wrong]} again. Its value is the number of letters below it."
            )

    def advice(self, turns: Turns) -> tuple[str, str] | None:
        order = order_after(turns)
        if not order.open_questions():
            return "The order is known. The smallest letter is 0, the next 1.", order.statement()
        return self.next_question(turns, order)

    def next_question(self, turns: Turns, order: PartialOrder) -> tuple[str, str]:
        tip = "Find two letters in the picture with no way down from one to the other."
        return tip, question_text(evenest_questions(order)[0])

    def remark(self, turns: Turns) -> str:
        move, bigger = turns[-1]
        if not is_question(move):
            return f"Right, after {counted(len(turns) - 1, 'question')}."
        before, order = order_after(turns[:-1]), order_after(turns)
        said = f"{bigger} > {move.replace(bigger, '')}."
        if not order.open_questions():
            return f"{said} That settles the order: now state the values."
        settled = set(before.open_questions()) - {*order.open_questions()}
        free = [question_text(q) for q in sorted(settled) if set(question_text(q)) != set(move)]
        runs = [str(chain(turns, question)) for question in free]
        gifts = either([f"{run[0]} > {run[-1]}" for run in runs], "and")
        return f"{said} It follows that {gifts}." if runs else said

    def figure(self, turns: Turns) -> Figure | None:
        return diagram(turns)


@dataclass(frozen=True)
class Within(Attentive):
    """Ask only what keeps the certainty of needing no more than `most` questions."""

    most: int

    def check(self, turns: Turns, move: str) -> None:
        super().check(turns, move)
        if is_question(move) and (reason := risk(turns, move, self.most)):
            raise OffMethod(reason)

    def next_question(self, turns: Turns, order: PartialOrder) -> tuple[str, str]:
        if self.most > MASTER:
            tip, question = _inserting(order)
            if risk(turns, question, self.most) is None:
                return tip, question
        spare = self.most - len(turns)
        tip = (
            f"{order.count()} orders are left, and {counted(spare, 'question')}. "
            f"Whichever way the next answer goes, it must leave at most {2 ** (spare - 1)}."
        )
        return tip, question_text(OrderCosts(order.columns).best_questions(order, "worst")[0])


class Inserting(Attentive):
    """Binary insertion: halve the gaps that are open to the first letter not yet placed."""

    def check(self, turns: Turns, move: str) -> None:
        super().check(turns, move)
        if not is_question(move):
            return
        (new, rivals), (earlier, later) = _unplaced(order_after(turns)), sorted(columns_of(move))
        if later != new:
            raise OffMethod(f"One letter at a time: it is {LETTERS[new]} that has to be placed.")
        gaps = max(rivals.index(earlier) + 1, len(rivals) - rivals.index(earlier))
        if gaps > len(rivals) // 2 + 1:
            raise OffMethod(
                f"That can leave {gaps} of the {len(rivals) + 1} gaps open to {LETTERS[new]}. "
                "Ask nearer the middle of the chain."
            )

    def next_question(self, turns: Turns, order: PartialOrder) -> tuple[str, str]:
        return _inserting(order)


def _unplaced(order: PartialOrder) -> tuple[int, list[int]]:
    """The first letter not yet in the chain, and those it has still to meet, smallest first."""
    new = min(later for _, later in order.open_questions())
    rivals = [earlier for earlier, later in order.open_questions() if later == new]
    return new, sorted(rivals, key=lambda column: order.below[column].bit_count())


def _inserting(order: PartialOrder) -> tuple[str, str]:
    new, rivals = _unplaced(order)
    names = " < ".join(LETTERS[column] for column in rivals)
    tip = f"{LETTERS[new]} has still to be placed against {names}."
    middle = " Ask about the middle." if len(rivals) > 2 else ""
    return tip + middle, question_text((rivals[len(rivals) // 2], new))


class MastersTest(Attentive):
    """Allows any move and gives no help, then says where the seventh question was lost."""

    def check(self, turns: Turns, move: str) -> None:
        """Mistakes are for the learner to make."""

    def advice(self, turns: Turns) -> None:
        return None

    def remark(self, turns: Turns) -> str:
        if turns[-1].answer == RIGHT:
            return f"{MASTER} questions, against the worst answers there are. You are a master."
        spare = MASTER - len(turns)
        return f"{counted(spare, 'question')} left." if spare > 0 else "Now state the values."

    def failure(self, turns: Turns) -> str | None:
        asked = tuple(turn for turn in turns if is_question(turn.move))
        is_known = not order_after(asked).open_questions()
        if len(asked) < len(turns):
            if turns[-1].answer == RIGHT:
                return None
            if is_known:
                return "Your questions settled the order, but the values do not follow it."
            return "The order was still open, and this hider takes any way out."
        if len(asked) < MASTER + is_known:
            return None
        for made, (question, _) in enumerate(asked):
            if reason := risk(asked[:made], question, MASTER):
                return f"Question {made + 1}, {either(question)}, lost it. {reason}"
        return None
