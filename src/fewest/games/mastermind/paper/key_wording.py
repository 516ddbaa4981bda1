"""What the pages say about keys, which depends on their kind and on whether they are red."""

from fewest.core.messages import joined, tr, trc, trn
from fewest.games.mastermind.notation import read_keys
from fewest.games.mastermind.paper.examples import sample
from fewest.games.mastermind.rules import CodeBoard

_RULES = {
    "counted": tr(
        "The maker writes two numbers beside the guess. Count a <b>black key</b> for each peg "
        "that is right and in the right place, and a <b>white key</b> for each other one that "
        "is right but in the wrong place. A hidden peg counts only once, and nobody says "
        "which pegs counted."
    ),
    "placed": tr(
        "The maker draws a key beside each peg that earns one. First draw a dot, the <b>black "
        "key</b>, for each peg that is right and in the right place. Then, from the left, draw a "
        "diamond, the <b>white key</b>, for each other one that is right but in the wrong place. "
        "A hidden peg counts only once."
    ),
    "black": tr(
        "The maker writes one number beside the guess. Count a <b>black key</b> for each peg that "
        "is right and in the right place. A peg in the wrong place earns nothing, and nobody says "
        "which pegs counted."
    ),
}
_RULES_IN_RED = {
    "counted": tr(
        "The maker writes two numbers beside the guess. Count a <b>red key</b> for each peg "
        "that is right and in the right place, and a <b>white key</b> for each other one that "
        "is right but in the wrong place. A hidden peg counts only once, and nobody says "
        "which pegs counted."
    ),
    "placed": tr(
        "The maker draws a key beside each peg that earns one. First draw a dot, the <b>red "
        "key</b>, for each peg that is right and in the right place. Then, from the left, draw a "
        "diamond, the <b>white key</b>, for each other one that is right but in the wrong place. "
        "A hidden peg counts only once."
    ),
    "black": tr(
        "The maker writes one number beside the guess. Count a <b>red key</b> for each peg that "
        "is right and in the right place. A peg in the wrong place earns nothing, and nobody says "
        "which pegs counted."
    ),
}


def rule(board: CodeBoard) -> str:
    return (_RULES_IN_RED if board.red_keys else _RULES)[board.keys]


def edition(board: CodeBoard) -> str:
    """The name of the variant, or nothing for the usual keys."""
    if board.keys != "black":
        return trc("edition of a paper game", "placed keys") if board.keys == "placed" else ""
    if board.red_keys:
        return trc("edition of a paper game", "red keys only")
    return trc("edition of a paper game", "black keys only")


def example(board: CodeBoard) -> str:
    secret, guess = sample(board)
    answer, codes = board.answer(secret, guess), {"secret": secret, "guess": guess}
    if board.keys == "placed":
        names = {
            "b": trc("placed key", "red") if board.red_keys else trc("placed key", "black"),
            "w": trc("placed key", "white"),
            "-": trc("placed key", "none"),
        }
        # Translators: {keys} is a list such as "black, white, white, none".
        return tr(
            "Above, the secret is {secret} and the guess is {guess}. From the left, the keys are: "
            "{keys}.",
            keys=joined((names[key] for key in answer), ", "),
            **codes,
        )
    black, white = _quantities(board, *read_keys(answer))
    if board.keys == "black":
        # Translators: {black} is a quantity, such as "1 black key".
        return tr(
            "Above, the secret is {secret} and the guess is {guess}. That earns {black}.",
            black=black,
            **codes,
        )
    # Translators: {black} and {white} are quantities, such as "1 black key" or "2 cows".
    return tr(
        "Above, the secret is {secret} and the guess is {guess}. That earns {black} and {white}.",
        black=black,
        white=white,
        **codes,
    )


def _quantities(board: CodeBoard, black: int, white: int) -> tuple[str, str]:
    if board.has_digits:
        bulls = trn("{count} bull", "{count} bulls", black)
        return bulls, trn("{count} cow", "{count} cows", white)
    whites = trn("{count} white key", "{count} white keys", white)
    if board.red_keys:
        return trn("{count} red key", "{count} red keys", black), whites
    return trn("{count} black key", "{count} black keys", black), whites


def ending(board: CodeBoard) -> str:
    if board.red_keys:
        return trn(
            "The game ends at {count} red key, or after the last row. The maker scores 1 for each "
            "guess, and 1 more if the code was not found.",
            "The game ends at {count} red keys, or after the last row. The maker scores 1 for each "
            "guess, and 1 more if the code was not found.",
            board.pegs,
        )
    return trn(
        "The game ends at {count} black key, or after the last row. The maker scores 1 for each "
        "guess, and 1 more if the code was not found.",
        "The game ends at {count} black keys, or after the last row. The maker scores 1 for each "
        "guess, and 1 more if the code was not found.",
        board.pegs,
    )


def advice(board: CodeBoard) -> str:
    """How to fill in a board."""
    if board.keys == "placed":
        return tr(
            "One board for each game. Write the guess in the circles. Draw each peg’s key, a dot "
            "or a diamond, in the box to its right."
        )
    if board.keys == "black":
        return tr("One board for each game. Write the number of keys under the dot.")
    if board.red_keys:
        return tr(
            "One board for each game. Write the red keys under the dot, and the white keys under "
            "the diamond."
        )
    return tr(
        "One board for each game. Write the black keys under the dot, and the white keys under "
        "the diamond."
    )
