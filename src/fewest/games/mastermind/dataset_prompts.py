"""The wordings of a dataset's prompts, for Mastermind and for Bulls and Cows."""

from collections.abc import Sequence

from fewest.agents.dice import Dice
from fewest.core.board import Turn
from fewest.core.options import Options
from fewest.games.mastermind.notation import EMPTY
from fewest.games.mastermind.prompts import answer_rules, keys_in_words
from fewest.games.mastermind.rules import CodeBoard, board_for

_PEG_SETTINGS = (
    "You are playing Mastermind. The hidden code is a row of {pegs} pegs, and each has one of "
    "these colours: {colours}.",
    "A friend has hidden {pegs} coloured pegs in a row, and you must find their colours and their "
    "order. The colours are {colours}.",
    "A lock opens to a secret code of {pegs} pegs. Every peg is in a colour from this list: "
    "{colours}.",
)
_DIGIT_SETTINGS = (
    "You are playing Bulls and Cows. The hidden code has {pegs} different digits from 0 to 9.",
    "A friend has written down a secret code of {pegs} digits, from 0 to 9, with none used twice.",
    "A lock opens to a hidden code of {pegs} digits. They run from 0 to 9, and all differ.",
)
_HISTORIES = (
    ("The game so far:", "{number}. {guess} got {keys}"),
    ("These guesses have been made:", "Guess {number}: {guess}. Result: {keys}."),
    ("You have tried these, with the answers shown:", "- {guess} -> {keys}"),
)
_AIMS = (
    "Every code that fits the answers is equally likely. Which guess should come next, so that the "
    "code is guessed in the fewest guesses on average?",
    "Choose your next guess so as to minimise the expected number of guesses, counting the one "
    "that wins. The code was drawn at random.",
    "The code was chosen at random, and the game ends when you guess it. Find the next guess that "
    "ends it soonest on average.",
)


def prompt(options: Options, history: Sequence[Turn], dice: Dice) -> str:
    board = board_for(options)
    by_name = not board.has_digits and dice.chance(0.5)
    heading, line = dice.pick(_HISTORIES)
    turns = (
        line.format(
            number=number,
            guess=_named(board, move) if by_name else move,
            keys=keys_in_words(board, answer),
        )
        for number, (move, answer) in enumerate(history, 1)
    )
    any_guess = "" if board.hard_mode else " A guess need not fit the earlier answers."
    paragraphs = (
        "\n".join([_setting(board, by_name, dice), *answer_rules(board)]),
        "\n".join([heading, *turns]),
        f"{dice.pick(_AIMS)}{any_guess}\n"
        'You may reason first. End your reply with a line that starts with "Move:", followed by '
        f"{board.pegs} {'colour names' if by_name else 'digits'}.",
    )
    return "\n\n".join(paragraphs)


def _setting(board: CodeBoard, by_name: bool, dice: Dice) -> str:
    if board.has_digits:
        setting = dice.pick(_DIGIT_SETTINGS).format(pegs=board.pegs)
        return f"{setting} It may start with 0. The digits of a guess must differ too."
    numbered = map("{} {}".format, board.symbols, board.names)
    colours = ", ".join(board.names if by_name else numbered)
    repeats = "Colours may repeat." if board.repeats else "No code or guess repeats a colour."
    return f"{dice.pick(_PEG_SETTINGS).format(pegs=board.pegs, colours=colours)} {repeats}"


def _named(board: CodeBoard, move: str) -> str:
    names = dict(zip(board.symbols, board.names, strict=True))
    return " ".join(names.get(symbol, EMPTY) for symbol in move)
