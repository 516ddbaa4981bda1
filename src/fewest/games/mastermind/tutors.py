"""Four ways to break a code, each as a tutor that accepts every move the method allows."""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from random import Random

from fewest.coach.advice import Position
from fewest.core.messages import joined, tr, trn
from fewest.games.mastermind.explanations import (
    BOARD,
    clash,
    codes_left,
    colour,
    group_sizes,
    stock,
)
from fewest.games.mastermind.notation import read_keys
from fewest.games.mastermind.plain.scoring import CodeList
from fewest.games.mastermind.rules import MASTERMIND
from fewest.games.mastermind.study import CodeStudy
from fewest.learn.exercises import Turns, Tutor
from fewest.learn.scene import Choice, Figure, OffMethod

PAIRS = ("1122", "3344", "5566")


class Consistent(Tutor):
    """Guess only what could be the secret."""

    def check(self, turns: Turns, move: str) -> None:
        if reason := clash(turns, move):
            raise OffMethod(reason)

    def advice(self, turns: Turns) -> tuple[str, str]:
        left = codes_left(turns)
        code = min(left[:: 1 + len(left) // 20], key=lambda code: max(group_sizes(turns, code)))
        if not turns:
            return tr("Nothing is known yet, so any code could be the secret."), code
        return tr(
            "Some code with {pegs} fits every row. Find an order for them.", pegs=stock(code)
        ), code

    def remark(self, turns: Turns) -> str:
        if BOARD.is_solved(turns):
            return trn("Broken in {count} guess.", "Broken in {count} guesses.", len(turns))
        before, left = len(codes_left(turns[:-1])), len(codes_left(turns))
        return trn(
            "Of {codes}, {count} still fits.",
            "Of {codes}, {count} still fit.",
            left,
            codes=trn("{count} code", "{count} codes", before),
        )

    def figure(self, turns: Turns) -> Figure | None:
        """The last codes are for the learner to find, and a picture would spell them out."""
        study = CodeStudy(Position(MASTERMIND.id, MASTERMIND.settle({}), turns))
        return Figure(study.left, study.picture()) if study.left > 2 else None


class OneColour(Consistent):
    """Keep the pegs that have scored, in places still open to them; fill up with a new colour."""

    def check(self, turns: Turns, move: str) -> None:
        allowed = _with_next_colour(turns)
        if move in allowed or codes_left(turns) == (move,):
            return
        if sorted(move) != sorted(allowed[0]):
            raise OffMethod(
                joined([tr("The method asks for other colours here."), self.advice(turns)[0]])
            )
        if _keys(turns) == BOARD.pegs:
            raise OffMethod(
                joined([tr("The colours are right, but not their order."), clash(turns, move)])
            )
        for place, peg in enumerate(move):
            if peg < _next_colour(turns) and all(guess[place] != peg for guess in allowed):
                raise OffMethod(
                    # Translators: A colour's name never changes its form: "the colour red".
                    tr(
                        "The colours are right, but the black keys so far show that {colour} "
                        "is not in place {place}. Try it elsewhere.",
                        colour=colour(peg),
                        place=place + 1,
                    )
                )
        raise OffMethod(
            tr("The colours are right, but the kept pegs cannot all be in those places.")
        )

    def advice(self, turns: Turns) -> tuple[str, str]:
        guess, new = _with_next_colour(turns)[0], _next_colour(turns)
        kept = guess.replace(new, "")
        if _keys(turns) == BOARD.pegs:
            return tr(
                "The secret has {pegs}. Try an order that fits every row.", pegs=stock(guess)
            ), guess
        if not kept:
            return tr("Fill the whole row with [{peg}].", peg=new), guess
        return tr("Keep {kept}, and fill the rest with [{peg}].", kept=stock(kept), peg=new), guess

    def remark(self, turns: Turns) -> str:
        if BOARD.is_solved(turns) or _keys(turns[:-1]) == BOARD.pegs:
            return super().remark(turns)
        tried, more = _next_colour(turns[:-1]), _keys(turns) - _keys(turns[:-1])
        known = tr("Every peg is now accounted for.") if _keys(turns) == BOARD.pegs else ""
        if not more:
            # Translators: A colour's name never changes its form: "no peg of the colour red".
            return tr("No new key, so the secret has no {colour} peg.", colour=colour(tried))
        found = trn(
            "{count} new key, so the secret has [{pegs}].",
            "{count} new keys, so the secret has [{pegs}].",
            more,
            pegs=tried * more,
        )
        return joined([found, known])


def _keys(turns: Turns) -> int:
    return sum(read_keys(turns[-1].answer)) if turns else 0


def _next_colour(turns: Turns) -> str:
    return BOARD.symbols[min(len(turns), len(BOARD.symbols) - 1)]


def _with_next_colour(turns: Turns) -> list[str]:
    """Each code left, with the newest colour in place of every colour not yet tried."""
    new = _next_colour(turns)
    return sorted({"".join(min(peg, new) for peg in code) for code in codes_left(turns)})


def opening_is_over(turns: Turns) -> bool:
    """Whether the three pairs have been played, or enough of them to account for every peg."""
    return len(turns) >= len(PAIRS) or _keys_of_pairs(turns) >= BOARD.pegs


def _keys_of_pairs(turns: Turns) -> int:
    return sum(sum(read_keys(turn.answer)) for turn in turns[: len(PAIRS)])


def _is_wasted(turns: Turns, guess: str) -> bool:
    """Whether the guess can neither win nor tell any two of the codes left apart."""
    return len(group_sizes(turns, guess)) == 1 and guess not in codes_left(turns)


class Pairs(Consistent):
    """Open with the three pairs. After that, any guess will do that can tell something."""

    def check(self, turns: Turns, move: str) -> None:
        if not opening_is_over(turns):
            if move != PAIRS[len(turns)]:
                raise OffMethod(tr("The opening goes on with [{code}].", code=PAIRS[len(turns)]))
        elif _is_wasted(turns, move):
            raise OffMethod(
                tr("Every code that is left gives [{code}] the same keys: a wasted row.", code=move)
            )

    def advice(self, turns: Turns) -> tuple[str, str]:
        if not opening_is_over(turns):
            return tr("Play [{code}].", code=PAIRS[len(turns)]), PAIRS[len(turns)]
        left = codes_left(turns)
        doubtful = [s for s in BOARD.symbols if len({code.count(s) for code in left}) > 1]
        met = [set(turn.move) for turn in turns]
        pairs = [a * 2 + b * 2 for a, b in combinations(doubtful, 2) if {a, b} not in met]
        guesses = [guess for guess in pairs if not _is_wasted(turns, guess)]
        if len(left) <= 2 or not guesses:
            return super().advice(turns)
        guess = max(guesses, key=lambda guess: len(group_sizes(turns, guess)))
        tip = tr(
            "Still in doubt: {pegs}. Pair two of them that have not met.", pegs=stock(doubtful)
        )
        return tip, guess

    def remark(self, turns: Turns) -> str:
        if opening_is_over(turns[:-1]) or BOARD.is_solved(turns):
            return super().remark(turns)
        first, second = map(colour, turns[-1].move[::2])
        # Translators: A colour's name never changes its form: "of the colour red or cyan".
        said = tr("No peg is {first} or {second}.", first=first, second=second)
        if keys := _keys(turns):
            said = trn(
                "At least {count} peg is {first} or {second}.",
                "At least {count} pegs are {first} or {second}.",
                keys,
                first=first,
                second=second,
            )
        if _keys_of_pairs(turns) >= BOARD.pegs:
            return joined([said, tr("All four are accounted for, so the opening is over.")])
        if opening_is_over(turns):
            why = tr("A peg is unaccounted for, so one colour occurs three times or more.")
            return joined([said, why])
        return said


class Knuth(Consistent):
    """Make the largest group as small as can be; of such guesses, prefer one that could win."""

    def check(self, turns: Turns, move: str) -> None:
        best = _knuth_order(turns)[0]
        least, largest = (max(group_sizes(turns, guess)) for guess in (best, move))
        if largest > least:
            raise OffMethod(
                trn(
                    "With the worst answer, [{code}] leaves {count} code. "
                    "There is a guess that never leaves more than {least}.",
                    "With the worst answer, [{code}] leaves {count} codes. "
                    "There is a guess that never leaves more than {least}.",
                    largest,
                    code=move,
                    least=least,
                )
            )
        if best in codes_left(turns) and move not in codes_left(turns):
            raise OffMethod(
                tr(
                    "[{code}] splits well, but another guess does too, and could also win.",
                    code=move,
                )
            )

    def advice(self, turns: Turns) -> tuple[str, str]:
        if len(codes_left(turns)) <= 2:
            return super().advice(turns)
        tip = tr("Find each guess’s tallest bar, and play the lowest of them.")
        return tip, _knuth_order(turns)[0]

    def remark(self, turns: Turns) -> str:
        said = super().remark(turns)
        if turns[-1].move in codes_left(turns[:-1]):
            return said
        why = tr("That guess could not have won, yet no other splits the codes better.")
        return joined([said, why])

    def figure(self, turns: Turns) -> Figure | None:
        return None if self.choices(turns) else super().figure(turns)

    def choices(self, turns: Turns) -> tuple[Choice, ...]:
        """Knuth's guess, among codes that fit but split worse, each by a different margin."""
        if len(codes_left(turns)) <= 2:
            return ()
        best, largest = _knuth_order(turns)[0], _largest_groups(turns)
        lowest_last = codes_left(turns)[::-1]
        worse = {largest[guess]: guess for guess in lowest_last if largest[guess] > largest[best]}
        offered = [best, *(worse[size] for size in sorted(worse)[:: 1 + len(worse) // 3][:2])]
        Random(len(lowest_last)).shuffle(offered)
        return tuple(Choice(guess, f"[{guess}]", group_sizes(turns, guess)) for guess in offered)


def _knuth_order(turns: Turns) -> list[str]:
    largest, left = _largest_groups(turns), set(codes_left(turns))
    return sorted(largest, key=lambda guess: (largest[guess], guess not in left))


@lru_cache(maxsize=32)
def _largest_groups(turns: Turns) -> dict[str, int]:
    """For every guess, lowest first, the most codes that any answer to it leaves."""
    left = CodeList(list(codes_left(turns)))
    return {guess: max(Counter(left.answers(guess)).values()) for guess in BOARD.secrets()}
