"""Mastermind, and Bulls and Cows, in words."""

from fewest.agents.plurals import counted
from fewest.core.game import View
from fewest.core.options import Options
from fewest.games.mastermind.notation import EMPTY, read_keys
from fewest.games.mastermind.replies import mentions as mentions
from fewest.games.mastermind.rules import CodeBoard, board_for

_BULLS_AND_COWS = (
    "A guess gets a bull for each digit that is in the right place, and a cow for each "
    "digit that is in the code but in another place. You are told only how many of each."
)
_ANSWERS = {
    "counted": (
        "A guess gets a {black} key for each peg that is right in colour and place, and a white "
        "key for each further peg that is right in colour alone. A hidden peg earns at most "
        "one key. You are told only how many of each."
    ),
    "placed": (
        "Each peg of a guess gets its own key, and you are told them in the order of the pegs: b "
        "(a {black} key) if the peg is right in colour and place, w (a white key) if its colour is "
        "in another place, and - if it gets no key. A hidden peg earns at most one key: {black} "
        "keys are given first, and then white keys from the left."
    ),
    "black": (
        "A guess gets a {black} key for each peg that is right in colour and place, and nothing "
        "for a peg that is right in colour alone. You are told only how many keys."
    ),
}
_BLANKS = (
    f"A guess may leave holes empty, but needs at least one peg. Write an empty hole as {EMPTY}. "
    "It earns no key. The hidden code has no empty holes."
)
_HARD_MODE = (
    "This is hard mode: a guess must fit every answer so far. That is, if it were the hidden code, "
    "each earlier guess would have got the answer that it did get. Any other guess is invalid."
)


def rules(options: Options) -> str:
    board = board_for(options)
    example = (board.symbols * board.pegs)[: board.pegs]
    with_hole = f", or with an empty hole, {example[:-1]}{EMPTY}" if board.blanks else ""
    lines = (
        _setting(board),
        *answer_rules(board),
        f"You have {counted(board.rows, 'guess', 'guesses')}. Guessing the code earns a reward of "
        "1, and 1 more for each guess left; failing earns 0.",
        f"A move is a guess of {board.pegs} digits, such as {example}{with_hole}.",
    )
    return "\n".join(lines)


def answer_rules(board: CodeBoard) -> list[str]:
    """How a guess is answered, and which guesses a variant allows."""
    lines = (
        _BULLS_AND_COWS if board.has_digits else _ANSWERS[board.keys].format(black=_black(board)),
        _BLANKS if board.blanks else "",
        _HARD_MODE if board.hard_mode else "",
    )
    return list(filter(None, lines))


def _setting(board: CodeBoard) -> str:
    if board.has_digits:
        return (
            f"You are playing Bulls and Cows. A hidden code has {board.pegs} different digits from "
            "0 to 9, and may start with 0. The digits of a guess must differ too."
        )
    colours = ", ".join(f"{symbol} {name}" for symbol, name in board.labels.items())
    repeats = "Colours may repeat." if board.repeats else "No code or guess repeats a colour."
    return (
        f"You are playing Mastermind. A hidden code has {board.pegs} pegs, and each has one of "
        f"these colours: {colours}. {repeats}"
    )


def _black(board: CodeBoard) -> str:
    return "red" if board.red_keys else "black"


def position(view: View) -> str:
    board = board_for(view["options"])
    lines = [
        f"{number}. {turn['move']} got {keys_in_words(board, turn['answer'])}"
        for number, turn in enumerate(view["history"], 1)
    ]
    if view["phase"] != "over":
        lines.append(f"Guesses left: {view['rows'] - len(lines)}.")
    else:
        verdict = "You found the code" if view["solved"] else "No guess is left. The code was"
        lines.append(f"{verdict} {view['secret']}.")
    return "\n".join(lines)


def keys_in_words(board: CodeBoard, answer: str) -> str:
    # Placed keys stay letters, since a reply that quoted "black, white, white" would name a code.
    if board.keys == "placed":
        return answer
    black, white = read_keys(answer)
    if board.has_digits:
        return f"{counted(black, 'bull')}, {counted(white, 'cow')}"
    blacks = f"{black} {_black(board)}"
    return blacks if board.keys == "black" else f"{blacks}, {white} white"
