"""What the pages say. The two games differ in their words more than in their rules."""

from typing import NamedTuple

from fewest.core.messages import joined, tr, trc, trn
from fewest.games.mastermind.paper import key_wording
from fewest.games.mastermind.paper.examples import next_guesses
from fewest.games.mastermind.rules import CodeBoard


class SheetWording(NamedTuple):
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


def _edition(board: CodeBoard, *sizes: str) -> str:
    parts = [
        *sizes,
        trn("{count} row", "{count} rows", board.rows),
        key_wording.edition(board),
        trc("edition of a paper game", "empty holes") if board.blanks else "",
        trc("edition of a paper game", "hard mode") if board.hard_mode else "",
    ]
    return joined(filter(None, parts), " · ")


def _rules(board: CodeBoard, paragraphs: tuple[str, ...]) -> dict[str, str]:
    """Give each paragraph its heading. Hard mode comes after the example, which it continues."""
    rules = list(zip(_HEADINGS, paragraphs, strict=True))
    if board.hard_mode:
        fitting, unfitting = next_guesses(board)
        hard_mode = tr(
            "A guess must fit all earlier answers: if it were the secret, each earlier guess would "
            "have earned just what it did. After the example, {fitting} is allowed and {unfitting} "
            "is not. Rub out a guess that does not fit, and guess again.",
            fitting=fitting,
            unfitting=unfitting,
        )
        rules.insert(-1, (trc("heading in the rules", "Hard mode"), hard_mode))
    return dict(rules)


def with_colours(board: CodeBoard) -> SheetWording:
    count = len(board.symbols)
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
    guess = trn(
        "The breaker writes a guess in the first empty row, and has {count} row in which to "
        "find the code.",
        "The breaker writes a guess in the first empty row, and has {count} rows in which to "
        "find the code.",
        board.rows,
    )
    holes = tr(
        "A guess may leave holes empty, but needs at least one peg. Write _ in an empty hole. It "
        "earns no key. The code has no empty holes."
    )
    paragraphs = (
        tr(
            "Two players and a pencil. Each game takes a board from page 2 for the breaker, and a "
            "slip from page 3 for the maker."
        ),
        joined([hide, repeats]),
        joined([guess, holes]) if board.blanks else guess,
        key_wording.rule(board),
        key_wording.example(board),
        joined([key_wording.ending(board), _MATCH]),
    )
    slips = tr(
        "Cut them apart. Write a code where nobody can see, and fold the shield down over it "
        "until the game ends."
    )
    return SheetWording(
        _edition(board, trn("{count} peg", "{count} pegs", board.pegs), choice),
        _rules(board, paragraphs),
        (tr("The breaker’s boards"), key_wording.advice(board)),
        (tr("The maker’s slips"), slips),
    )


def with_digits(board: CodeBoard) -> SheetWording:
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
        key_wording.example(board),
        joined([score, _MATCH]),
    )
    boards = tr(
        "One board for each game. Write the bulls under the dot, and the cows under the diamond."
    )
    slips = tr(
        "Cut them apart. Write a number where nobody can see, and fold the shield down over it "
        "until the game ends."
    )
    return SheetWording(
        _edition(board, trn("{count} digit", "{count} digits", board.pegs)),
        _rules(board, paragraphs),
        (tr("The guesser’s boards"), boards),
        (tr("The hider’s slips"), slips),
    )
