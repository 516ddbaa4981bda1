"""The sentences whose grammar depends on what a game calls its moves and its secrets."""

from fewest.core.messages import joined, tr, trn


class Wording:
    """Speaks of guesses and secrets. A game with other words overrides the sentences that it meets.

    `is_exact` chooses between what is proven best, and what is only estimated to be good.
    """

    # A position.

    def tally(self, left: int) -> str:
        return trn("{count} secret is still possible.", "{count} secrets are still possible.", left)

    def still_needed(self, mean: str, is_exact: bool) -> str:
        if is_exact:
            return tr("Best play takes {mean} more guesses on average.", mean=mean)
        return tr("Best play takes about {mean} more guesses on average.", mean=mean)

    def what_is_counted(self) -> str:
        return tr("What is left is counted in secrets.")

    # A move that won, or could have.

    def named_the_only_one(self) -> str:
        return tr("Only one secret was left, and you named it.")

    def named_one_of(self, left: int) -> str:
        return trn(
            "This was one of {count} secret that fitted, and it was the right one.",
            "This was one of {count} secrets that fitted, and it was the right one.",
            left,
        )

    def won_with_a_worse_move(self, left: int) -> str:
        return trn(
            "This was one of {count} secret that fitted, and it was the right one, "
            "though another guess was better on average.",
            "This was one of {count} secrets that fitted, and it was the right one, "
            "though another guess was better on average.",
            left,
        )

    def missed_in_the_last_row(self, left: int) -> str:
        return trn(
            "This was one of {count} secret that fitted, and no last guess can do better.",
            "This was one of {count} secrets that fitted, and no last guess can do better.",
            left,
        )

    # A move that cannot win, and is worth making.

    def tells_apart(self, left: int) -> str:
        return trn(
            "This guess cannot win, but it tells all {count} secret apart.",
            "This guess cannot win, but it tells all {count} secrets apart.",
            left,
        )

    def tells_apart_within(self, left: int, more: int) -> str:
        # Translators: {left} is at least 3.
        return trn(
            "This guess cannot win, but it tells all {left} secrets apart "
            "within {count} more guess.",
            "This guess cannot win, but it tells all {left} secrets apart "
            "within {count} more guesses.",
            more,
            left=left,
        )

    # A best move.

    def separates(self, left: int, is_exact: bool) -> str:
        if is_exact:
            return trn(
                "A best guess: each of the {count} secret left would answer it differently.",
                "A best guess: each of the {count} secrets left would answer it differently.",
                left,
            )
        return trn(
            "A good guess: each of the {count} secret left would answer it differently.",
            "A good guess: each of the {count} secrets left would answer it differently.",
            left,
        )

    def splits_in_two(self, left: int, one: int, other: int, is_exact: bool) -> str:
        if is_exact:
            return trn(
                "A best guess: it splits the {count} secret {one} to {other}.",
                "A best guess: it splits the {count} secrets {one} to {other}.",
                left,
                one=one,
                other=other,
            )
        return trn(
            "A good guess: it splits the {count} secret {one} to {other}.",
            "A good guess: it splits the {count} secrets {one} to {other}.",
            left,
            one=one,
            other=other,
        )

    def splits(self, left: int, groups: int, most: int, is_exact: bool) -> str:
        if is_exact:
            return trn(
                "A best guess: it splits {left} secrets into {count} group of at most {most}.",
                "A best guess: it splits {left} secrets into {count} groups of at most {most}.",
                groups,
                left=left,
                most=most,
            )
        return trn(
            "A good guess: it splits {left} secrets into {count} group of at most {most}.",
            "A good guess: it splits {left} secrets into {count} groups of at most {most}.",
            groups,
            left=left,
            most=most,
        )

    def does_well_on_a_sample(self, is_exact: bool) -> str:
        if is_exact:
            return tr("A best guess, by the coach’s estimate.")
        return tr("A good guess, by the coach’s estimate.")

    # A move that lost something.

    def leaves_more(self, most: int, rival: int, is_exact: bool) -> str:
        if is_exact:
            return trn(
                "This guess could leave {count} secret, "
                "where the best guess leaves at most {rival}.",
                "This guess could leave {count} secrets, "
                "where the best guess leaves at most {rival}.",
                most,
                rival=rival,
            )
        return trn(
            "This guess could leave {count} secret, "
            "where the suggested guess leaves at most {rival}.",
            "This guess could leave {count} secrets, "
            "where the suggested guess leaves at most {rival}.",
            most,
            rival=rival,
        )

    def has_fewer_answers(self, answers: int, rival: int, is_exact: bool) -> str:
        if is_exact:
            return trn(
                "This guess has {count} possible answer, where the best guess has {rival}.",
                "This guess has {count} possible answers, where the best guess has {rival}.",
                answers,
                rival=rival,
            )
        return trn(
            "This guess has {count} possible answer, where the suggested guess has {rival}.",
            "This guess has {count} possible answers, where the suggested guess has {rival}.",
            answers,
            rival=rival,
        )

    def leaves_harder_groups(self) -> str:
        return tr("It splits the secrets well, but the best guess leaves easier groups.")

    def seems_worse(self) -> str:
        return tr("By the coach’s estimate, the suggested guess is better.")

    # A move that raised the number of moves that are sure to be enough, which was `total`.

    def traded_the_guarantee(self, total: int) -> str:
        # Translators: "The guarantee of 5" is the certainty of needing at most 5 moves in all.
        return tr(
            "This guess is best on average, though it gives up the guarantee of {total}.",
            total=total,
        )

    def gave_up_the_guarantee(self, total: int) -> str:
        return tr("This guess gave up the guarantee of {total}.", total=total)

    def lost_the_guarantee(self, total: int) -> str:
        return tr("This guess lost the guarantee of {total} for good.", total=total)

    # The whole game.

    def won(self, used: int) -> str:
        # Translators: It is the secret that was found.
        return trn("Found with {count} guess.", "Found with {count} guesses.", used)

    def lost(self, used: int) -> str:
        return trn("Not found after {count} guess.", "Not found after {count} guesses.", used)

    def stopped(self, used: int) -> str:
        return trn(
            "The game was stopped after {count} guess.",
            "The game was stopped after {count} guesses.",
            used,
        )

    def unfinished(self, used: int) -> str:
        return trn(
            "Not found yet after {count} guess.", "Not found yet after {count} guesses.", used
        )

    def moves(self, count: int) -> str:
        return trn("{count} guess", "{count} guesses", count)

    def balance(self, used: int, remaining: str, is_done: bool, par: str, changes: str) -> str:
        """The equation that adds up a review. `changes` is the loss and the luck, with signs."""
        # Translators: A term of a sum, as in "3 guesses + 1.50 still needed = 4.34 par + …".
        needed = None if is_done else tr("{amount} still needed", amount=remaining)
        # Translators: A term of a sum. Par is what best play achieves on average.
        total = joined([tr("{amount} par", amount=par), changes])
        return joined([joined([self.moves(used), needed], " + "), total], " = ")
