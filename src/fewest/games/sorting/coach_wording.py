"""The shared sentences of the coach, for a game of questions and orders."""

from fewest.coach.wording import Wording
from fewest.core.messages import tr, trn


class OrderWording(Wording):
    """A question has two answers and cannot win, so some of the shared sentences never arise."""

    def tally(self, left: int) -> str:
        return trn("{count} order is still possible.", "{count} orders are still possible.", left)

    def still_needed(self, mean: str, is_exact: bool) -> str:
        if is_exact:
            return tr("Best play takes {mean} more questions on average.", mean=mean)
        return tr("Best play takes about {mean} more questions on average.", mean=mean)

    def named_the_only_one(self) -> str:
        return tr("Only one order was left, and you named it.")

    def separates(self, left: int, is_exact: bool) -> str:
        if is_exact:
            return trn(
                "A best question: each of the {count} order left would answer it differently.",
                "A best question: each of the {count} orders left would answer it differently.",
                left,
            )
        return trn(
            "A good question: each of the {count} order left would answer it differently.",
            "A good question: each of the {count} orders left would answer it differently.",
            left,
        )

    def splits_in_two(self, left: int, one: int, other: int, is_exact: bool) -> str:
        if is_exact:
            return trn(
                "A best question: it splits the {count} order {one} to {other}.",
                "A best question: it splits the {count} orders {one} to {other}.",
                left,
                one=one,
                other=other,
            )
        return trn(
            "A good question: it splits the {count} order {one} to {other}.",
            "A good question: it splits the {count} orders {one} to {other}.",
            left,
            one=one,
            other=other,
        )

    def leaves_more(self, most: int, rival: int, is_exact: bool) -> str:
        if is_exact:
            return trn(
                "This question could leave {count} order, "
                "where the best question leaves at most {rival}.",
                "This question could leave {count} orders, "
                "where the best question leaves at most {rival}.",
                most,
                rival=rival,
            )
        return trn(
            "This question could leave {count} order, "
            "where the suggested question leaves at most {rival}.",
            "This question could leave {count} orders, "
            "where the suggested question leaves at most {rival}.",
            most,
            rival=rival,
        )

    def leaves_harder_groups(self) -> str:
        return tr("It splits the orders well, but the best question leaves easier groups.")

    def seems_worse(self) -> str:
        return tr("By the coach’s estimate, the suggested question is better.")

    def traded_the_guarantee(self, total: int) -> str:
        # Translators: "The guarantee of 5" is the certainty of needing at most 5 moves in all.
        return tr(
            "This question is best on average, though it gives up the guarantee of {total}.",
            total=total,
        )

    def gave_up_the_guarantee(self, total: int) -> str:
        return tr("This question gave up the guarantee of {total}.", total=total)

    def lost_the_guarantee(self, total: int) -> str:
        return tr("This question lost the guarantee of {total} for good.", total=total)

    def won(self, used: int) -> str:
        # Translators: It is the order that was found.
        return trn("Found with {count} question.", "Found with {count} questions.", used)

    def lost(self, used: int) -> str:
        return trn("Not found after {count} question.", "Not found after {count} questions.", used)

    def stopped(self, used: int) -> str:
        return trn(
            "The game was stopped after {count} question.",
            "The game was stopped after {count} questions.",
            used,
        )

    def unfinished(self, used: int) -> str:
        return trn(
            "Not found yet after {count} question.", "Not found yet after {count} questions.", used
        )

    def moves(self, count: int) -> str:
        return trn("{count} question", "{count} questions", count)
