"""The codes of the worked examples."""

from fewest.core.board import Turn
from fewest.games.mastermind.notation import EMPTY
from fewest.games.mastermind.rules import CodeBoard


def sample(board: CodeBoard) -> tuple[str, str]:
    """Choose a secret and a guess that earn both kinds of key, where the board is big enough."""
    secret = (board.symbols * board.pegs)[: board.pegs]
    guess = secret[::-1] if board.pegs == 2 else secret[0] + secret[2] + secret[1] + secret[3:]
    if board.blanks:
        guess = guess[:-1] + EMPTY
    elif 3 < board.pegs < len(board.symbols):
        guess = guess[:-1] + board.symbols[board.pegs]
    return secret, guess


def next_guesses(board: CodeBoard) -> tuple[str, str]:
    """A guess that hard mode allows after the sample, and one that it forbids.

    Each is the secret with a small change, and is the secret or the sample only if it must be.
    """
    secret, guess = sample(board)
    turn = Turn(guess, board.answer(secret, guess))
    others = board.symbols if board.repeats else board.symbols[board.pegs :]
    changed = [secret[:at] + new + secret[at + 1 :] for at in range(board.pegs) for new in others]
    swapped = [secret.translate(str.maketrans(a + b, b + a)) for a in secret for b in secret]
    codes = sorted([*changed, *swapped], key=lambda code: code in (secret, guess))
    fits = {code: board.fits(code, [turn]) for code in codes}
    return max(fits, key=fits.__getitem__), min(fits, key=fits.__getitem__)
