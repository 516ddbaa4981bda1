"""The shared sentences of the coach, for games whose secrets are codes."""

from fewest.coach.wording import Wording
from fewest.core.messages import tr, trn


class CodeWording(Wording):
    def tally(self, left: int) -> str:
        return trn("{count} code is still possible.", "{count} codes are still possible.", left)

    def named_the_only_one(self) -> str:
        return tr("Only one code was left, and you named it.")

    def named_one_of(self, left: int) -> str:
        return trn(
            "This was one of {count} code that fitted, and it was the right one.",
            "This was one of {count} codes that fitted, and it was the right one.",
            left,
        )

    def won_with_a_worse_move(self, left: int) -> str:
        return trn(
            "This was one of {count} code that fitted, and it was the right one, "
            "though another guess was better on average.",
            "This was one of {count} codes that fitted, and it was the right one, "
            "though another guess was better on average.",
            left,
        )

    def missed_in_the_last_row(self, left: int) -> str:
        return trn(
            "This was one of {count} code that fitted, and no last guess can do better.",
            "This was one of {count} codes that fitted, and no last guess can do better.",
            left,
        )

    def tells_apart(self, left: int) -> str:
        return trn(
            "This guess cannot win, but it tells all {count} code apart.",
            "This guess cannot win, but it tells all {count} codes apart.",
            left,
        )

    def tells_apart_within(self, left: int, more: int) -> str:
        # Translators: {left} is at least 3.
        return trn(
            "This guess cannot win, but it tells all {left} codes apart within {count} more guess.",
            "This guess cannot win, but it tells all {left} codes apart "
            "within {count} more guesses.",
            more,
            left=left,
        )

    def separates(self, left: int, is_exact: bool) -> str:
        if is_exact:
            return trn(
                "A best guess: each of the {count} code left would answer it differently.",
                "A best guess: each of the {count} codes left would answer it differently.",
                left,
            )
        return trn(
            "A good guess: each of the {count} code left would answer it differently.",
            "A good guess: each of the {count} codes left would answer it differently.",
            left,
        )

    def splits_in_two(self, left: int, one: int, other: int, is_exact: bool) -> str:
        if is_exact:
            return trn(
                "A best guess: it splits the {count} code {one} to {other}.",
                "A best guess: it splits the {count} codes {one} to {other}.",
                left,
                one=one,
                other=other,
            )
        return trn(
            "A good guess: it splits the {count} code {one} to {other}.",
            "A good guess: it splits the {count} codes {one} to {other}.",
            left,
            one=one,
            other=other,
        )

    def splits(self, left: int, groups: int, most: int, is_exact: bool) -> str:
        if is_exact:
            return trn(
                "A best guess: it splits {left} codes into {count} group of at most {most}.",
                "A best guess: it splits {left} codes into {count} groups of at most {most}.",
                groups,
                left=left,
                most=most,
            )
        return trn(
            "A good guess: it splits {left} codes into {count} group of at most {most}.",
            "A good guess: it splits {left} codes into {count} groups of at most {most}.",
            groups,
            left=left,
            most=most,
        )

    def leaves_more(self, most: int, rival: int, is_exact: bool) -> str:
        if is_exact:
            return trn(
                "This guess could leave {count} code, where the best guess leaves at most {rival}.",
                "This guess could leave {count} codes, "
                "where the best guess leaves at most {rival}.",
                most,
                rival=rival,
            )
        return trn(
            "This guess could leave {count} code, "
            "where the suggested guess leaves at most {rival}.",
            "This guess could leave {count} codes, "
            "where the suggested guess leaves at most {rival}.",
            most,
            rival=rival,
        )

    def leaves_harder_groups(self) -> str:
        return tr("It splits the codes well, but the best guess leaves easier groups.")
