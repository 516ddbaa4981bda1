"""Mastermind, and Bulls and Cows, in words."""

import re
from collections.abc import Iterator

from fewest.agents.plurals import counted
from fewest.agents.replies import Mention, digit_rows, runs
from fewest.core.game import View
from fewest.core.options import Options
from fewest.games.mastermind.notation import COLOURS, read_keys
from fewest.games.mastermind.rules import board_for


def rules(options: Options) -> str:
    board = board_for(options)
    if "digits" in options:
        setting = (
            f"You are playing Bulls and Cows. A hidden code has {board.pegs} different digits from "
            "0 to 9, and may start with 0. The digits of a guess must differ too.\n"
            "A guess gets a bull for each digit that is in the right place, and a cow for each "
            "digit that is in the code but in another place."
        )
    else:
        colours = ", ".join(f"{s} {name}" for s, name in zip(board.symbols, COLOURS, strict=False))
        repeats = "Colours may repeat." if board.repeats else "No code or guess repeats a colour."
        setting = (
            f"You are playing Mastermind. A hidden code has {board.pegs} pegs, and each has one of "
            f"these colours: {colours}. {repeats}\n"
            "A guess gets a black key for each peg that is right in colour and place, and a white "
            "key for each further peg that is right in colour alone. A hidden peg earns at most "
            "one key."
        )
    return (
        f"{setting} You are told only how many of each.\n"
        f"You have {counted(board.rows, 'guess', 'guesses')}. Guessing the code earns a reward of "
        "1, and 1 more for each guess left; failing earns 0.\n"
        f"A move is a guess of {board.pegs} digits, such as "
        f"{(board.symbols * board.pegs)[: board.pegs]}."
    )


def position(view: View) -> str:
    lines = [
        f"{number}. {turn['move']} got {_keys(view, turn['answer'])}"
        for number, turn in enumerate(view["history"], 1)
    ]
    if view["phase"] != "over":
        lines.append(f"Guesses left: {view['rows'] - len(lines)}.")
    else:
        verdict = "You found the code" if view["solved"] else "No guess is left. The code was"
        lines.append(f"{verdict} {view['secret']}.")
    return "\n".join(lines)


def _keys(view: View, answer: str) -> str:
    black, white = read_keys(answer)
    if "digits" in view["options"]:
        return f"{counted(black, 'bull')}, {counted(white, 'cow')}"
    return f"{black} black, {white} white"


def mentions(text: str, view: View) -> Iterator[Mention]:
    """Digits and names do not mix, or "1 black, 2 white" would be a code."""
    # A gloss such as "red (1)" is blanked rather than cut, so that offsets stay the same.
    text = re.sub(r"(?<=[a-z]) ?\(\d\)", lambda gloss: " " * len(gloss[0]), text)
    yield from digit_rows(text, view["pegs"])
    yield from runs(text, "|".join(COLOURS), r"[ ,\-]+(?:and )?", view["pegs"])
