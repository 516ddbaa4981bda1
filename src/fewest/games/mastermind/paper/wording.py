"""What the pages say. The two games differ in their words more than in their rules."""

from typing import NamedTuple

from fewest.core.messages import joined, tr, trc, trn
from fewest.games.mastermind.rules import CodeBoard, answer


class Wording(NamedTuple):
    """`boards` and `slips` are each a page's title and its advice."""

    edition: str
    rules: dict[str, str]
    boards: tuple[str, str]
    slips: tuple[str, str]


_HEADINGS = (
    trc("heading in the rules", "What you need"),
    trc("heading in the rules", "Hide"),
    trc("heading in the rules", "Guess"),
    trc("heading in the rules", "Answer"),
    trc("heading in the rules", "Example"),
    trc("heading in the rules", "Score"),
)
_MATCH = tr("Agree on an even number of games, and change roles after each. The higher total wins.")


def sample(board: CodeBoard) -> tuple[str, str]:
    """Choose a secret and a guess that earn both kinds of key, where the board is big enough."""
    secret = (board.symbols * board.pegs)[: board.pegs]
    guess = secret[::-1] if board.pegs == 2 else secret[0] + secret[2] + secret[1] + secret[3:]
    if 3 < board.pegs < len(board.symbols):
        guess = guess[:-1] + board.symbols[board.pegs]
    return secret, guess


def _example(board: CodeBoard, black: str, white: str) -> str:
    secret, guess = sample(board)
    # Translators: {black} and {white} are quantities, such as "1 black key" or "2 cows".
    return tr(
        "Above, the secret is {secret} and the guess is {guess}. That earns {black} and {white}.",
        secret=secret,
        guess=guess,
        black=black,
        white=white,
    )


def _edition(board: CodeBoard, *sizes: str) -> str:
    return joined([*sizes, trn("{count} row", "{count} rows", board.rows)], " · ")


def with_colours(board: CodeBoard) -> Wording:
    count, keys = len(board.symbols), answer(*sample(board))
    colours = choice = trn("{count} colour", "{count} colours", count)
    repeats = tr("A colour may appear more than once.")
    if not board.repeats:
        choice = trn("{count} colour, no repeats", "{count} colours, no repeats", count)
        repeats = tr("No colour may appear twice, in the code or in a guess.")
    # Translators: {colours} is a quantity, such as "6 colours".
    hide = trn(
        "The maker writes a code of {count} peg out of {colours} on the slip, and folds the "
        "shield over it. Write each colour as its number.",
        "The maker writes a code of {count} pegs out of {colours} on the slip, and folds the "
        "shield over it. Write each colour as its number.",
        board.pegs,
        colours=colours,
    )
    score = trn(
        "The game ends at {count} black key, or after the last row. The maker scores 1 for each "
        "guess, and 1 more if the code was not found.",
        "The game ends at {count} black keys, or after the last row. The maker scores 1 for each "
        "guess, and 1 more if the code was not found.",
        board.pegs,
    )
    paragraphs = (
        tr(
            "Two players and a pencil. Each game takes a board from page 2 for the breaker, and a "
            "slip from page 3 for the maker."
        ),
        joined([hide, repeats]),
        trn(
            "The breaker writes a guess in the first empty row, and has {count} row in which to "
            "find the code.",
            "The breaker writes a guess in the first empty row, and has {count} rows in which to "
            "find the code.",
            board.rows,
        ),
        tr(
            "The maker writes two numbers beside the guess. Count a <b>black key</b> for each peg "
            "that is right and in the right place, and a <b>white key</b> for each other one that "
            "is right but in the wrong place. A hidden peg counts only once, and nobody says "
            "which pegs counted."
        ),
        _example(
            board,
            trn("{count} black key", "{count} black keys", keys.black),
            trn("{count} white key", "{count} white keys", keys.white),
        ),
        joined([score, _MATCH]),
    )
    boards = tr(
        "One board for each game. Write the black keys under the dot, and the white keys under "
        "the diamond."
    )
    slips = tr(
        "Cut them apart. Write a code where nobody can see, and fold the shield down over it "
        "until the game ends."
    )
    return Wording(
        _edition(board, trn("{count} peg", "{count} pegs", board.pegs), choice),
        dict(zip(_HEADINGS, paragraphs, strict=True)),
        (tr("The breaker’s boards"), boards),
        (tr("The maker’s slips"), slips),
    )


def with_digits(board: CodeBoard) -> Wording:
    keys = answer(*sample(board))
    repeats = tr("A digit may appear more than once.")
    if not board.repeats:
        repeats = tr("No digit may appear twice, in the number or in a guess.")
    hide = trn(
        "The hider writes a number of {count} digit from 0 to 9 on the slip, and folds the shield "
        "over it. It may start with 0.",
        "The hider writes a number of {count} digits from 0 to 9 on the slip, and folds the shield "
        "over it. It may start with 0.",
        board.pegs,
    )
    score = trn(
        "The game ends at {count} bull, or after the last row. The hider scores 1 for each guess, "
        "and 1 more if the number was not found.",
        "The game ends at {count} bulls, or after the last row. The hider scores 1 for each guess, "
        "and 1 more if the number was not found.",
        board.pegs,
    )
    paragraphs = (
        tr(
            "Two players and a pencil. Each game takes a board from page 2 for the guesser, and a "
            "slip from page 3 for the hider."
        ),
        joined([hide, repeats]),
        trn(
            "The guesser writes a guess in the first empty row, and has {count} row in which to "
            "find the number.",
            "The guesser writes a guess in the first empty row, and has {count} rows in which to "
            "find the number.",
            board.rows,
        ),
        tr(
            "The hider writes two numbers beside the guess. Count a <b>bull</b> for each digit "
            "that is right and in the right place, and a <b>cow</b> for each other one that is "
            "right but in the wrong place. A hidden digit counts only once, and nobody says which "
            "digits counted."
        ),
        _example(
            board,
            trn("{count} bull", "{count} bulls", keys.black),
            trn("{count} cow", "{count} cows", keys.white),
        ),
        joined([score, _MATCH]),
    )
    boards = tr(
        "One board for each game. Write the bulls under the dot, and the cows under the diamond."
    )
    slips = tr(
        "Cut them apart. Write a number where nobody can see, and fold the shield down over it "
        "until the game ends."
    )
    return Wording(
        _edition(board, trn("{count} digit", "{count} digits", board.pegs)),
        dict(zip(_HEADINGS, paragraphs, strict=True)),
        (tr("The guesser’s boards"), boards),
        (tr("The hider’s slips"), slips),
    )
