"""Tutors for five columns: ask nothing twice, stay within a number of questions, and the test."""

from dataclasses import dataclass

from fewest.coach.advice import Position
from fewest.core.messages import all_of, any_of, joined, tr, trn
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
UNKNOWN = tr("Cannot tell yet")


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
            return True, tr("{chain}, so there is no need to ask.", chain=run)
        return False, tr(
            "Follow the answers from letter to letter, starting at {letter}.", letter=run[0]
        )
    x, y = columns_of(question)
    if choice != UNKNOWN:
        return False, tr(
            "No run of answers leads from {letter} down to the other letter.", letter=choice
        )
    below, above = (outcome.count() for outcome in order_after(turns).outcomes((x, y)))
    return True, tr(
        "{letter} is bigger in {above} of the orders left, and not in {below}.",
        letter=question[0],
        above=above,
        below=below,
    )


def risk(turns: Turns, question: str, most: int, columns: int = COLUMNS) -> str | None:
    """Why the question gives up the certainty of finishing within that many, if it does."""
    order, spare = order_after(turns, columns), most - len(turns) - 1
    x, y = columns_of(question)
    if run := chain(turns, question):
        needed = book.costs(order).worst
        return tr("It was known already that {chain}.", chain=run) if needed > spare else None
    for smaller, bigger in ((x, y), (y, x)):
        outcome = order.learning(smaller, bigger)
        if (needed := book.costs(outcome).worst) > spare:
            left = trn(
                "If {bigger} is bigger than {smaller}, {count} order is left.",
                "If {bigger} is bigger than {smaller}, {count} orders are left.",
                outcome.count(),
                bigger=LETTERS[bigger],
                smaller=LETTERS[smaller],
            )
            # Translators: "They" are the orders left.
            cost = trn(
                "They can take {count} more question, which makes {total} in all.",
                "They can take {count} more questions, which makes {total} in all.",
                needed,
                total=len(turns) + 1 + needed,
            )
            return joined([left, cost])
    return None


class Attentive(Tutor):
    """Ask nothing that follows from earlier answers, and state nothing that does not."""

    def check(self, turns: Turns, move: str) -> None:
        order = order_after(turns)
        if is_question(move):
            if run := chain(turns, move):
                raise OffMethod(tr("You know that already: {chain}.", chain=run))
        elif unknown := order.open_questions():
            pair = all_of(question_text(unknown[0]))
            raise OffMethod(
                tr("That is a gamble: {pair} could still be either way round.", pair=pair)
            )
        elif move != order.statement():
            wrong = next(c for c in range(COLUMNS) if move[c] != order.statement()[c])
            raise OffMethod(
                tr(
                    "Look at {letter} again. Its value is the number of letters below it.",
                    letter=LETTERS[wrong],
                )
            )

    def advice(self, turns: Turns) -> tuple[str, str] | None:
        order = order_after(turns)
        if not order.open_questions():
            tip = tr("The order is known. The smallest letter is 0, the next 1.")
            return tip, order.statement()
        return self.next_question(turns, order)

    def next_question(self, turns: Turns, order: PartialOrder) -> tuple[str, str]:
        tip = tr("Find two letters in the picture with no way down from one to the other.")
        return tip, question_text(evenest_questions(order)[0])

    def remark(self, turns: Turns) -> str:
        move, bigger = turns[-1]
        if not is_question(move):
            return trn(
                "Right, after {count} question.", "Right, after {count} questions.", len(turns) - 1
            )
        before, order = order_after(turns[:-1]), order_after(turns)
        said = f"{bigger} > {move.replace(bigger, '')}."
        if not order.open_questions():
            return joined([said, tr("That settles the order: now state the values.")])
        settled = set(before.open_questions()) - {*order.open_questions()}
        free = [question_text(q) for q in sorted(settled) if set(question_text(q)) != set(move)]
        runs = [str(chain(turns, question)) for question in free]
        gifts = all_of(f"{run[0]} > {run[-1]}" for run in runs)
        return joined([said, tr("It follows that {facts}.", facts=gifts)]) if runs else said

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
        # Translators: {questions} is a quantity, such as "3 questions".
        tip = trn(
            "{count} order is left, and {questions}. Whichever way the next answer goes, it must "
            "leave at most {most}.",
            "{count} orders are left, and {questions}. Whichever way the next answer goes, it must "
            "leave at most {most}.",
            order.count(),
            questions=trn("{count} question", "{count} questions", spare),
            most=2 ** (spare - 1),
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
            raise OffMethod(
                tr(
                    "One letter at a time: it is {letter} that has to be placed.",
                    letter=LETTERS[new],
                )
            )
        gaps = max(rivals.index(earlier) + 1, len(rivals) - rivals.index(earlier))
        if gaps > len(rivals) // 2 + 1:
            raise OffMethod(
                trn(
                    "That can leave {gaps} of the {count} gap open to {letter}. "
                    "Ask nearer the middle of the chain.",
                    "That can leave {gaps} of the {count} gaps open to {letter}. "
                    "Ask nearer the middle of the chain.",
                    len(rivals) + 1,
                    gaps=gaps,
                    letter=LETTERS[new],
                )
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
    tip = tr("{letter} has still to be placed against {chain}.", letter=LETTERS[new], chain=names)
    middle = tr("Ask about the middle.") if len(rivals) > 2 else None
    return joined([tip, middle]), question_text((rivals[len(rivals) // 2], new))


class MastersTest(Attentive):
    """Allows any move and gives no help, then says where the seventh question was lost."""

    def check(self, turns: Turns, move: str) -> None:
        """Mistakes are for the learner to make."""

    def advice(self, turns: Turns) -> None:
        return None

    def remark(self, turns: Turns) -> str:
        if turns[-1].answer == RIGHT:
            return tr("7 questions, against the worst answers there are. You are a master.")
        spare = MASTER - len(turns)
        if spare > 0:
            return trn("{count} question left.", "{count} questions left.", spare)
        return tr("Now state the values.")

    def failure(self, turns: Turns) -> str | None:
        asked = tuple(turn for turn in turns if is_question(turn.move))
        is_known = not order_after(asked).open_questions()
        if len(asked) < len(turns):
            if turns[-1].answer == RIGHT:
                return None
            if is_known:
                return tr("Your questions settled the order, but the values do not follow it.")
            return tr("The order was still open, and this hider takes any way out.")
        if len(asked) < MASTER + is_known:
            return None
        for made, (question, _) in enumerate(asked):
            if reason := risk(asked[:made], question, MASTER):
                # Translators: {letters} is as "A or B". What was lost is the test.
                lost = tr(
                    "Question {number}, {letters}, lost it.",
                    number=made + 1,
                    letters=any_of(question),
                )
                return joined([lost, reason])
        return None
