"""What Mastermind's lessons and puzzles say of codes and keys, on the usual board."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from fewest.core.text import counted
from fewest.games.mastermind.notation import COLOURS, read_keys
from fewest.games.mastermind.rules import MASTERMIND, answer, board_for
from fewest.learn.exercises import Turns

BOARD = board_for(MASTERMIND.settle({}))


@lru_cache(maxsize=256)
def codes_left(turns: Turns) -> tuple[str, ...]:
    return tuple(BOARD.fitting(turns))


def group_sizes(turns: Turns, guess: str) -> tuple[int, ...]:
    """How many of the codes left give each answer to the guess, in the order of the answers."""
    groups = Counter(answer(code, guess) for code in codes_left(turns))
    return tuple(groups[keys] for keys in sorted(groups))


def colour(symbol: str) -> str:
    return COLOURS[BOARD.symbols.index(symbol)]


def stock(symbols: Iterable[str]) -> str:
    """Pegs whatever their order. They are drawn, since "1 black" would read as a key."""
    return f"[{''.join(sorted(symbols))}]"


def spoken_keys(keys: str) -> str:
    counts = zip(read_keys(keys), ("black key", "white key"), strict=True)
    return " and ".join(counted(count, name) for count, name in counts if count) or "no key"


def clash(turns: Turns, code: str) -> str | None:
    """Names the first row that rules the code out."""
    for row, (guess, keys) in enumerate(turns, 1):
        if (earned := BOARD.answer(code, guess)) != keys:
            return (
                f"If [{code}] were the secret, row {row} would have earned "
                f"{spoken_keys(earned)}. It earned {spoken_keys(keys)}."
            )
    return None


def could_be_secret(turns: Turns, choice: str) -> tuple[bool, str]:
    code = choice.strip("[]")
    reason = clash(turns, code)
    return reason is None, reason or f"As the secret, [{code}] gives every row the keys it has."


def faulty_keys(secret: str, guess: str, keys: str) -> str:
    """Points at the mistake, and leaves the counting to the learner."""
    given, truth = read_keys(keys), answer(secret, guess)
    if given.black != truth.black:
        return "Count the black keys again: one for each peg that matches the peg above it."
    if given.white < truth.white:
        return (
            "The black keys are right, but a white one is missing. Leave out the matched places, "
            "and pair the other pegs by colour."
        )
    spare = Counter(guess) - Counter(secret)
    if repeated := next((symbol for symbol in spare if symbol in secret), None):
        return (
            f"Too many white keys. The guess has [{repeated * guess.count(repeated)}], but the "
            f"secret has only [{repeated * secret.count(repeated)}], and a peg earns one key."
        )
    return "Too many white keys. A peg that has earned a black key cannot earn a white one too."


def keys_explained(secret: str, guess: str) -> str:
    exact = Counter(s for s, g in zip(secret, guess, strict=True) if s == g)
    shared = Counter(secret) & Counter(guess)
    parts = (
        (exact, "In the right place: {}."),
        (shared - exact, "In the wrong place: {}."),
        (Counter(guess) - shared, "With no partner left in the secret: {}."),
    )
    said = [words.format(stock(pegs.elements())) for pegs, words in parts if pegs]
    return f"{' '.join(said)} That makes {spoken_keys(BOARD.answer(secret, guess))}."
