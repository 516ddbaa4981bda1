"""What Mastermind's lessons and puzzles say of codes and keys, on the usual board."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from fewest.core.messages import all_of, joined, tr, trn
from fewest.games.mastermind.notation import read_keys
from fewest.games.mastermind.rules import MASTERMIND, answer, board_for
from fewest.learn.exercises import Turns

BOARD = board_for(MASTERMIND.settle({}))


@lru_cache(maxsize=256)
def codes_left(turns: Turns) -> tuple[str, ...]:
    if not turns:
        return tuple(BOARD.secrets())
    move, keys = turns[-1]
    return tuple(code for code in codes_left(turns[:-1]) if BOARD.answer(code, move) == keys)


def group_sizes(turns: Turns, guess: str) -> tuple[int, ...]:
    """How many of the codes left give each answer to the guess, in the order of the answers."""
    groups = Counter(answer(code, guess) for code in codes_left(turns))
    return tuple(groups[keys] for keys in sorted(groups))


def colour(symbol: str) -> str:
    return BOARD.labels[symbol]


def stock(symbols: Iterable[str]) -> str:
    """Pegs whatever their order. They are drawn, since "1 black" would read as a key."""
    return f"[{''.join(sorted(symbols))}]"


def spoken_keys(keys: str) -> str:
    black, white = read_keys(keys)
    blacks = [trn("{count} black key", "{count} black keys", black)] if black else []
    whites = [trn("{count} white key", "{count} white keys", white)] if white else []
    # Translators: A quantity that stands where "2 black keys" can, so "zero keys" may suit better.
    return all_of(blacks + whites or [tr("no key")])


def clash(turns: Turns, code: str) -> str | None:
    """Names the first row that rules the code out."""
    for row, (guess, keys) in enumerate(turns, 1):
        if (earned := BOARD.answer(code, guess)) != keys:
            # Translators: Square brackets draw a code as pegs. Keep them, in every message.
            return tr(
                "If [{code}] were the secret, row {row} would have earned {keys}. "
                "It earned {real_keys}.",
                code=code,
                row=row,
                keys=spoken_keys(earned),
                real_keys=spoken_keys(keys),
            )
    return None


def could_be_secret(turns: Turns, choice: str) -> tuple[bool, str]:
    code = choice.strip("[]")
    if reason := clash(turns, code):
        return False, reason
    return True, tr("As the secret, [{code}] gives every row the keys it has.", code=code)


def faulty_keys(secret: str, guess: str, keys: str) -> str:
    """Points at the mistake, and leaves the counting to the learner."""
    given, truth = read_keys(keys), answer(secret, guess)
    if given.black != truth.black:
        return tr("Count the black keys again: one for each peg that matches the peg above it.")
    if given.white < truth.white:
        return tr(
            "The black keys are right, but a white one is missing. Leave out the matched places, "
            "and pair the other pegs by colour."
        )
    spare = Counter(guess) - Counter(secret)
    if repeated := next((symbol for symbol in spare if symbol in secret), None):
        return tr(
            "Too many white keys. The guess has [{guessed}], but the secret has only [{hidden}], "
            "and a peg earns one key.",
            guessed=repeated * guess.count(repeated),
            hidden=repeated * secret.count(repeated),
        )
    return tr("Too many white keys. A peg that has earned a black key cannot earn a white one too.")


def keys_explained(secret: str, guess: str) -> str:
    exact = Counter(s for s, g in zip(secret, guess, strict=True) if s == g)
    shared = Counter(secret) & Counter(guess)
    near, spare = shared - exact, Counter(guess) - shared
    parts = (
        (exact, tr("In the right place: {pegs}.", pegs=stock(exact.elements()))),
        (near, tr("In the wrong place: {pegs}.", pegs=stock(near.elements()))),
        (spare, tr("With no partner left in the secret: {pegs}.", pegs=stock(spare.elements()))),
    )
    total = tr("That makes {keys}.", keys=spoken_keys(BOARD.answer(secret, guess)))
    return joined([*(sentence for pegs, sentence in parts if pegs), total])
